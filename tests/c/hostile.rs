//! Gives every export in the header NULL, zero and out-of-range arguments, from a generated program,
//! on a small stack.

use std::fmt::Write;
use std::process::Command;

use crate::header::{Function, HEADER, functions};
use crate::toolchain::*;

/// The handle that a type such as `const rsshogi_board *` points to.
fn handle(kind: &str) -> Option<&str> {
    let name = kind.trim_start_matches("const ").trim_end_matches([' ', '*']);
    HEADER.contains(&format!("typedef struct {name} {name};")).then_some(name)
}

/// A harmless value, and then the bad ones.
fn values(kind: &str, index: usize) -> Vec<String> {
    let numbers: &[&str] = match kind {
        _ if kind.ends_with("**") => return vec![format!("&h{index}"), "NULL".into()],
        _ if handle(kind).is_some() => return vec![format!("h{index}"), "NULL".into()],
        _ if kind.ends_with('*') => {
            let noise = format!("memset(block({index}), 0xff, BLOCK)");
            return vec![format!("block({index})"), "NULL".into(), noise];
        }
        // A length that overstates its buffer is the one thing that cannot be checked.
        "size_t" => &["1", "0"],
        "rsshogi_move" | "rsshogi_apery_move" => &["0x0a15", "0", "0x3fff", "0xffff"],
        "rsshogi_move32" | "rsshogi_apery_move32" => &["0x110a15", "0", "0xff0a15", "UINT32_MAX"],
        "int32_t" | "rsshogi_status" | "rsshogi_game_result" => {
            &["1", "0", "-1", "81", "INT32_MIN", "INT32_MAX"]
        }
        "uint32_t" => &["0", "1", "0x80000000", "UINT32_MAX"],
        "int64_t" => &["1", "0", "INT64_MIN", "INT64_MAX"],
        "double" => &["1", "0", "-1", "1e308", "(1e308 * 10 * 0)"],
        "uint64_t" => &["1", "0", "UINT64_MAX"],
        _ => panic!("no test values for {kind}"),
    };
    numbers.iter().map(|&number| number.into()).collect()
}

fn call(function: &Function, arguments: &[String], code: &mut String) -> std::fmt::Result {
    let kinds = || function.parameters.iter().enumerate();
    let handles = || kinds().filter_map(|(index, kind)| Some((index, kind, handle(kind)?)));
    let call = format!("{}({})", function.name, arguments.join(", "));
    writeln!(code, "{{")?;
    for (index, kind, name) in handles() {
        let value = if kind.ends_with("**") { "NULL".into() } else { format!("make_{name}()") };
        writeln!(code, "{name} *h{index} = {value};")?;
    }
    let lacks_handle = handles().any(|(index, ..)| arguments[index] == "NULL");
    match handle(&function.returns) {
        Some(name) => writeln!(code, "{name}_free({call});")?,
        None if function.returns == "void" => writeln!(code, "{call};")?,
        None if function.returns.ends_with('*') => {
            writeln!(code, "CHECK(({call} == NULL) == {});", u8::from(lacks_handle))?
        }
        None if lacks_handle => writeln!(code, "CHECK({call} < RSSHOGI_ERROR_INTERNAL);")?,
        None => writeln!(code, "CHECK({call} != RSSHOGI_ERROR_INTERNAL);")?,
    }
    for (index, _, name) in handles() {
        writeln!(code, "{name}_free(h{index});")?;
    }
    writeln!(code, "}}")
}

fn program() -> String {
    let (mut code, mut main) = (String::from("#include \"hostile.h\"\n"), String::new());
    for function in functions() {
        let kinds = function.parameters.iter().enumerate();
        let choices: Vec<_> = kinds.map(|(index, kind)| values(kind, index)).collect();
        let column =
            |at: usize| choices.iter().map(|values| values[at].clone()).collect::<Vec<_>>();
        // All NULL and zero, and then each value in turn among harmless ones.
        let mut cases = vec![column(1)];
        if !function.name.ends_with("_free") && !function.name.ends_with("_unchecked") {
            cases.push(column(0));
            for (index, values) in choices.iter().enumerate() {
                for value in &values[1..] {
                    let mut arguments = column(0);
                    arguments[index] = value.clone();
                    cases.push(arguments);
                }
            }
        }
        code += &format!("static void try_{}(void) {{\n", function.name);
        cases.iter().for_each(|arguments| call(&function, arguments, &mut code).unwrap());
        code += "}\n";
        main += &format!("try_{}();\n", function.name);
    }
    format!("{code}static void try_all(void) {{\n{main}}}\n")
}

#[test]
fn no_export_crashes_or_leaks_on_bad_arguments() {
    let source = scratch().join("hostile.c");
    std::fs::write(&source, program()).unwrap();
    let (program, folder) = (build(&source, Linking::Shared), tempfile::tempdir().unwrap());
    let output = run(Command::new(&program).current_dir(&folder), "");
    assert_eq!((&*String::from_utf8_lossy(&output.stderr), output.status.code()), ("", Some(0)));
    assert!(String::from_utf8(output.stdout).unwrap().parse::<usize>().unwrap() > 2000);
    under_valgrind(&program, &[], folder.path());
}

#[test]
#[cfg(target_os = "linux")]
fn the_library_can_be_unloaded_after_the_solver_has_run_threads() {
    let (program, folder) = (scratch().join("unload"), project().join("include"));
    let mut compile = compiler(false);
    compile.arg("-I").arg(folder).arg(project().join("tests/c/unload.c"));
    succeed(compile.args(["-ldl", "-pthread", "-o"]).arg(&program));
    succeed(Command::new(program).arg(libraries().join("librsshogi.so")));
}
