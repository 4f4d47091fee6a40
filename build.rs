//! Generates `rsshogi.h` into `OUT_DIR`, by one cbindgen run for each public module of `src/ffi`, and
//! the checks that hold it to the core.

use std::path::{Path, PathBuf};
use std::{env, fs};

use cbindgen::Config;

/// Sections whose structs are defined in the core, and where.
const SHARED_STRUCTS: [(&str, &str); 2] = [
    ("src/ffi/packed.rs", "core/src/packed/block.rs"),
    ("src/ffi/psv_hcpe.rs", "core/src/training/layout.rs"),
];

fn main() {
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    println!("cargo::rerun-if-changed=src/ffi");
    // The tests compile C for the same target.
    println!("cargo::rustc-env=TARGET={}", env::var("TARGET").unwrap());

    let statuses = out_dir.join("statuses.rs");
    fs::write(&statuses, status_constants()).unwrap();

    println!("cargo::rerun-if-changed=cbindgen.toml");
    let config = Config::from_file("cbindgen.toml").unwrap();
    let mut sections = Vec::new();
    find_sections(Path::new("src/ffi/mod.rs"), &mut sections);
    let mut body = String::new();
    let (mut layouts, mut checks) = (String::new(), String::new());
    let constants = read("src/ffi/constants.rs");
    for path in &sections {
        let mut sources = vec![path.clone()];
        let shared = SHARED_STRUCTS.iter().filter(|(section, _)| path == Path::new(section));
        sources.extend(shared.map(|(_, core)| PathBuf::from(core)));
        if path.ends_with("library.rs") {
            sources.push(statuses.clone());
        }
        let source = read(path);
        body += &banner(&source);
        body += &declarations(&sources, config.clone());
        layouts += &layout_checks(&source, &config);
        checks.extend(source.lines().filter_map(|line| family_check(line, &constants)));
    }
    fs::write(out_dir.join("families.rs"), checks).unwrap();
    let header = format!(
        "{preamble}\n#ifdef __cplusplus\nextern \"C\" {{\n#endif\n{body}\n\
         #ifdef __cplusplus\n}}\n#endif\n\n{inline}\n\
         // The layouts that the library was compiled with. If one differs, this does not compile.\n\
         typedef char rsshogi_layout_check[(1\n{layouts}) ? 1 : -1];\n\n#endif\n",
        preamble = with_version(&read("src/ffi/preamble.h")),
        inline = read("src/ffi/inline.h"),
    );
    fs::write(out_dir.join("rsshogi.h"), header).unwrap();
}

fn read(path: impl AsRef<Path>) -> String {
    let path = path.as_ref();
    println!("cargo::rerun-if-changed={}", path.display());
    fs::read_to_string(path).unwrap().replace('\r', "")
}

fn with_version(template: &str) -> String {
    let mut text = template.replace("@VERSION@", env!("CARGO_PKG_VERSION"));
    let mut number = 0;
    for part in ["MAJOR", "MINOR", "PATCH"] {
        let value = env::var(format!("CARGO_PKG_VERSION_{part}")).unwrap();
        text = text.replace(&format!("@{part}@"), &value);
        number = 1000 * number + value.parse::<u32>().unwrap();
    }
    text.replace("@NUMBER@", &number.to_string())
}

/// A constant for each line `Name = -1: c"message",` of the status list.
fn status_constants() -> String {
    let constant = |line: &str| {
        let (name, rest) = line.trim().split_once(" = -")?;
        let (code, message) = rest.strip_suffix("\",")?.split_once(": c\"")?;
        let name: String = name
            .chars()
            .flat_map(|c| c.is_uppercase().then_some('_').into_iter().chain(c.to_uppercase()))
            .collect();
        let (first, rest) = message.split_at(1);
        let doc = first.to_uppercase() + rest;
        Some(format!("/// {doc}.\npub const RSSHOGI_ERROR{name}: rsshogi_status = -{code};\n"))
    };
    read("core/src/support/status.rs").lines().filter_map(constant).collect()
}

/// For a line that declares a constant: what a `family!(PREFIX, value);` in `constants` says of it.
fn family_check(line: &str, constants: &str) -> Option<String> {
    let (name, _) = line.strip_prefix("pub const ")?.split_once(':')?;
    let mut words = constants.split(|c: char| !c.is_alphanumeric() && c != '_');
    let (rest, value) = constants.lines().find_map(|line| {
        let family = line.strip_prefix("family!(")?.strip_suffix(");").expect("one line");
        let (prefix, value) = family.split_once(", ")?;
        Some((name.strip_prefix(prefix)?, value))
    })?;
    let capitalised = |word: &str| word[..1].to_owned() + &word[1..].to_lowercase();
    let camel: String = rest.split('_').map(capitalised).collect();
    let value = value.replace("REST", rest).replace("Rest", &camel);
    words.all(|word| word != name).then(|| format!("same!({name} = {value});\n"))
}

/// The files behind the `pub mod` lines of a `mod.rs`, in the order written.
fn find_sections(module: &Path, sections: &mut Vec<PathBuf>) {
    for line in read(module).lines() {
        let Some(name) = line.strip_prefix("pub mod ") else { continue };
        let path = module.with_file_name(name.trim_end_matches(';'));
        if path.is_dir() {
            find_sections(&path.join("mod.rs"), sections);
        } else {
            sections.push(path.with_extension("rs"));
        }
    }
}

fn banner(source: &str) -> String {
    let rule = format!("// {}\n", "=".repeat(97));
    let doc = source.lines().map_while(|line| line.strip_prefix("//!"));
    let text: String = doc.map(|line| format!("//{line}\n")).collect();
    format!("\n{rule}{text}{rule}\n")
}

fn declarations(sources: &[PathBuf], config: Config) -> String {
    let mut builder = cbindgen::Builder::new().with_config(config);
    for path in sources {
        builder = builder.with_src(path);
        // cbindgen leaves out a type that no function of the same run uses.
        for line in fs::read_to_string(path).unwrap().lines() {
            if let Some(rest) = line.strip_prefix("pub type ").or(line.strip_prefix("pub struct "))
            {
                builder = builder.include_item(rest.split([' ', '(', ';']).next().unwrap());
            }
        }
    }
    let mut text = Vec::new();
    builder.generate().unwrap().write(&mut text);
    format!("{}\n", String::from_utf8(text).unwrap().trim())
}

/// The C form of each `layout!(name, size, field: offset, ...)`.
fn layout_checks(source: &str, config: &Config) -> String {
    let renames = &config.export.rename;
    let mut checks = String::new();
    for call in source.split("\nlayout!(").skip(1) {
        let mut arguments = call.split(')').next().unwrap().split(',').map(str::trim);
        let (name, size) = (arguments.next().unwrap(), arguments.next().unwrap());
        let name = renames.get(name).map_or(name, String::as_str);
        checks += &format!("  && sizeof({name}) == {size}\n");
        for (field, offset) in arguments.filter_map(|argument| argument.split_once(": ")) {
            checks += &format!("  && offsetof({name}, {field}) == {offset}\n");
        }
    }
    checks
}
