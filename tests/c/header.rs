//! The committed header is fresh, valid, documented and complete.

use std::collections::BTreeSet;
use std::process::Command;

use crate::toolchain::*;

pub const HEADER: &str = include_str!("../../include/rsshogi.h");

/// The declarations of the header, each on one line, with no comments.
pub fn declarations() -> Vec<String> {
    let body =
        HEADER.split("extern \"C\" {").nth(1).unwrap().split("#ifdef __cplusplus").next().unwrap();
    let (mut found, mut current) = (Vec::new(), String::new());
    for line in
        body.lines().map(str::trim).filter(|line| !line.starts_with("//") && *line != "#endif")
    {
        current = format!("{current} {line}").trim().to_owned();
        let is_closed = current.matches('{').count() == current.matches('}').count();
        if current.starts_with("#define") || (current.ends_with(';') && is_closed) {
            found.push(std::mem::take(&mut current));
        }
    }
    found
}

pub struct Function {
    pub returns: String,
    pub name: String,
    /// Their types.
    pub parameters: Vec<String>,
}

pub fn functions() -> Vec<Function> {
    let split = |declarator: &str| {
        let (kind, name) = declarator.split_at(declarator.rfind([' ', '*']).unwrap() + 1);
        (kind.trim().to_owned(), name.to_owned())
    };
    let parse = |declaration: String| {
        let (head, parameters) = declaration.strip_suffix(");")?.split_once('(')?;
        let parameters = parameters.split(", ").filter(|&parameter| parameter != "void");
        let (returns, name) = split(head);
        Some(Function {
            returns,
            name,
            parameters: parameters.map(|parameter| split(parameter).0).collect(),
        })
    };
    declarations().into_iter().filter_map(parse).collect()
}

#[test]
fn it_is_fresh() {
    let generated = include_str!(concat!(env!("OUT_DIR"), "/rsshogi.h"));
    assert!(HEADER.lines().eq(generated.lines()), "include/rsshogi.h is stale: run `make header`");
}

#[test]
fn it_compiles_alone_as_c99_and_cpp17() {
    for (is_cpp, language) in [(false, "c"), (true, "c++")] {
        let header = project().join("include/rsshogi.h");
        succeed(compiler(is_cpp).args(["-fsyntax-only", "-x", language]).arg(header));
    }
}

/// MSVC reads a file in the system's code page, and warns of what does not fit.
#[test]
fn all_headers_are_ascii() {
    let parts = std::fs::read_dir(project().join("include/rsshogi")).unwrap();
    let whole = ["rsshogi.h", "rsshogi.hpp"].map(|name| project().join("include").join(name));
    for path in parts.map(|part| part.unwrap().path()).chain(whole) {
        let text = std::fs::read_to_string(&path).unwrap();
        assert_eq!(text.lines().find(|line| !line.is_ascii()), None, "{}", path.display());
    }
}

#[test]
fn every_item_and_field_is_documented() {
    let lines: Vec<_> = HEADER.lines().skip_while(|line| !line.starts_with("// ====")).collect();
    let lines = lines.split(|&line| line == "#ifdef __cplusplus").next().unwrap();
    let starts_item = |line: &str| {
        line.trim_start_matches("  ").len() + 2 >= line.len()
            && line.trim().starts_with(|c: char| c == '#' || c.is_alphabetic())
    };
    let bare =
        lines.windows(2).filter(|pair| starts_item(pair[1]) && !pair[0].trim().starts_with("//"));
    assert_eq!(bare.map(|pair| pair[1]).collect::<Vec<_>>(), [""; 0]);
}

#[test]
#[cfg(target_os = "linux")]
fn it_declares_exactly_what_the_library_exports() {
    let listing = succeed(
        Command::new("nm").args(["-D", "--defined-only"]).arg(libraries().join("librsshogi.so")),
    );
    let exported: BTreeSet<_> =
        listing.lines().map(|line| line.rsplit(' ').next().unwrap().to_owned()).collect();
    let declared: BTreeSet<_> = functions().into_iter().map(|function| function.name).collect();
    assert_eq!(exported.symmetric_difference(&declared).next(), None);
    assert!(exported.iter().all(|name| name.starts_with("rsshogi_")) && exported.len() > 100);
}

#[test]
fn the_cpp_wrapper_uses_every_function_and_constant() {
    let parts = std::fs::read_dir(project().join("include/rsshogi")).unwrap();
    let paths = parts.map(|part| part.unwrap().path());
    let paths = paths.chain([project().join("include/rsshogi.hpp")]);
    let wrapper: String = paths.map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let used: BTreeSet<_> = wrapper.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let constants = declarations()
        .into_iter()
        .filter_map(|line| Some(line.strip_prefix("#define ")?.split(' ').next()?.to_owned()));
    let names = functions().into_iter().map(|function| function.name).chain(constants);
    assert_eq!(names.filter(|name| !used.contains(name.as_str())).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn its_inline_accessors_agree_with_the_exports() {
    let passed = succeed(&mut Command::new(build("tests/c/inline.c", Linking::Shared)));
    assert!(passed.parse::<usize>().unwrap() > 1_000_000);
}
