//! Compiling and running C and C++ against the libraries that `cargo test` has built.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

#[derive(Clone, Copy, Debug)]
pub enum Linking {
    Shared,
    Static,
    /// By `dlopen`. The library then finds the program's own functions first.
    AtRunTime,
}

pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn scratch() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR"))
}

/// The libraries are beside this test program.
pub fn libraries() -> PathBuf {
    std::env::current_exe().unwrap().parent().unwrap().to_owned()
}

/// A compiler that accepts only strict C99 or C++17, with no warning.
pub fn compiler(is_cpp: bool) -> Command {
    let mut build = cc::Build::new();
    build
        .target(env!("TARGET"))
        .host(env!("TARGET"))
        .opt_level(0)
        .debug(false)
        .cargo_metadata(false);
    build.cpp(is_cpp).std(if is_cpp { "c++17" } else { "c99" }).include(project().join("include"));
    let mut command = build.get_compiler().to_command();
    command.args(["-Wall", "-Wextra", "-pedantic", "-Werror", "-pthread"]);
    command
}

/// Builds a source file, given from the project's root or absolutely, into a program.
pub fn build(source: impl AsRef<Path>, linking: Linking) -> PathBuf {
    let source = project().join(source);
    let test = std::thread::current().name().unwrap_or_default().replace("::", "-");
    let program =
        scratch().join(format!("{test}-{}-{linking:?}", source.file_stem().unwrap().display()));
    let mut command = compiler(source.extension().unwrap() == "cpp");
    command.arg(&source).arg("-I").arg(project().join("tests/c")).arg("-o").arg(&program);
    match linking {
        Linking::Shared => {
            command.arg("-L").arg(libraries()).arg("-lrsshogi");
            command.arg(format!("-Wl,-rpath,{}", libraries().display()))
        }
        Linking::AtRunTime => command.args(["-rdynamic", "-ldl"]),
        Linking::Static => command.arg(libraries().join("librsshogi.a")).args(["-ldl", "-lm"]),
    };
    succeed(&mut command);
    program
}

pub fn run(command: &mut Command, input: &str) -> Output {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

/// The standard output of a command that must succeed.
pub fn succeed(command: &mut Command) -> String {
    let output = run(command, "");
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    assert!(output.status.success(), "{command:?}: {}\n{out}{errors}", output.status);
    out
}

/// Runs a program under Valgrind, which must find no error and no leak. Only CI insists on having it.
pub fn under_valgrind(program: &Path, arguments: &[&Path], folder: &Path) {
    if Command::new("valgrind").arg("--version").output().is_err() {
        assert!(std::env::var_os("CI").is_none(), "Valgrind is not installed");
        // Not `eprintln!`, whose output the test runner hides.
        let note = b"SKIPPED: the checks of memory: install Valgrind\n";
        return std::io::stderr().write_all(note).unwrap();
    }
    // Rust keeps one block for each thread, by an inner pointer, which Valgrind calls "possibly lost".
    let options = [
        "--quiet",
        "--error-exitcode=99",
        "--leak-check=full",
        "--errors-for-leak-kinds=definite,indirect",
    ];
    succeed(
        Command::new("valgrind").args(options).arg(program).args(arguments).current_dir(folder),
    );
}
