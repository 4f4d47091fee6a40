//! The `rsshogi` program. Its code is a crate of its own, which the Python package also carries.

use std::process::ExitCode;

fn main() -> ExitCode {
    rsshogi_command::main(&std::env::args_os().collect::<Vec<_>>()).into()
}
