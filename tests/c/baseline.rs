//! The ABI only grows: every declaration that was ever released is still in the header, unchanged.

use crate::common::baseline::{broken, hold};
use crate::header::{HEADER, declarations, functions};

/// Constants, types, layouts and signatures. The names of parameters are no part of the ABI.
fn promises() -> Vec<String> {
    let signatures = functions().into_iter().map(|function| {
        format!("{} {}({})", function.returns, function.name, function.parameters.join(", "))
    });
    let others = declarations().into_iter().filter(|line| !line.ends_with(");"));
    let layouts = HEADER.lines().filter_map(|line| line.strip_prefix("  && ")).map(String::from);
    others.chain(signatures).chain(layouts).collect()
}

#[test]
fn nothing_released_is_removed_or_changed() {
    let baseline = hold("abi-baseline.txt", &promises());
    assert!(baseline.contains("int32_t rsshogi_board_pop(rsshogi_board *)\n"));
}

#[test]
fn a_change_is_caught_and_an_addition_is_not() {
    let (mut promises, baseline) = (promises(), promises().join("\n"));
    promises.push("#define RSSHOGI_NEW 1".into());
    assert_eq!(broken(&baseline, &promises), [""; 0]);
    for (old, new) in [
        ("RSSHOGI_ERROR_NULL -2", "RSSHOGI_ERROR_NULL -3"),
        ("int16_t score;", "int32_t score;"),
        ("sizeof(rsshogi_psv) == 40", "sizeof(rsshogi_psv) == 42"),
        ("rsshogi_board_pop(rsshogi_board *)", "rsshogi_board_pop(rsshogi_board *, uint32_t)"),
    ] {
        let changed: Vec<_> = promises.iter().map(|promise| promise.replace(old, new)).collect();
        assert!(!broken(&baseline, &changed).is_empty(), "{old}");
    }
}
