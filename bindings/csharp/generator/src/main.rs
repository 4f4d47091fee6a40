//! Writes the generated C# sources into the folder given.

mod constants;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The core's files that define structs of the C ABI.
const SHARED_STRUCTS: [&str; 2] = ["core/src/packed/block.rs", "core/src/training/layout.rs"];

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::args_os().nth(1).ok_or("usage: generator FOLDER")?);
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
    let mut sources = SHARED_STRUCTS.map(|file| project.join(file)).to_vec();
    find_sources(&project.join("src/ffi"), &mut sources)?;
    sources.sort();

    let header = fs::read_to_string(project.join("include/rsshogi.h"))?;
    let constants = constants::parse(&header);
    let native = out.join("NativeMethods.g.cs");
    sources
        .iter()
        .fold(csbindgen::Builder::new(), |builder, file| builder.input_extern_file(file))
        .method_filter(|name| name.starts_with("rsshogi_"))
        .csharp_dll_name("rsshogi")
        .csharp_namespace("Rsshogi.Native")
        .csharp_class_accessibility("public")
        .csharp_type_rename(c_name)
        .csharp_file_footer(constants::raw(&constants))
        .generate_csharp_file(&native)?;
    fs::write(&native, mend(&fs::read_to_string(&native)?))?;
    Ok(fs::write(out.join("Enums.g.cs"), constants::enums(&constants))?)
}

fn find_sources(folder: &Path, sources: &mut Vec<PathBuf>) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            find_sources(&path, sources)?;
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            sources.push(path);
        }
    }
    Ok(())
}

fn c_name(rust: String) -> String {
    match rust.as_str() {
        "PackedSfen" => "rsshogi_packed_sfen".into(),
        "Hcp" | "Psv" | "Hcpe" => format!("rsshogi_{}", rust.to_lowercase()),
        _ => rust,
    }
}

/// csbindgen gets the size of an array of arrays, or of structs, wrong.
fn mend(code: &str) -> String {
    const BITBOARDS: &str = "fixed byte/* rsshogi_bitboard, this length is invalid so must keep \
                             pointer and can't edit from C# */ squares[16];";
    code.replace("fixed byte hands[2];", "fixed byte hands[2 * 8];")
        .replace(BITBOARDS, "fixed ulong squares[32];")
}
