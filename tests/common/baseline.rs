//! Lists of what was released, which only grow. `make baseline` adds what is new.

use super::data_path;

pub fn broken<'a>(baseline: &'a str, promises: &[String]) -> Vec<&'a str> {
    baseline.lines().filter(|&line| !promises.iter().any(|promise| promise == line)).collect()
}

/// Holds today's `promises` to a file of tests/data, and returns its text.
pub fn hold(name: &str, promises: &[String]) -> String {
    let path = data_path(name);
    let mut baseline = std::fs::read_to_string(&path).unwrap();
    assert_eq!(broken(&baseline, promises), [""; 0], "programs written against these would break");
    if std::env::var_os("RSSHOGI_EXTEND_BASELINE").is_some() {
        let is_new = |promise: &&String| !baseline.lines().any(|line| line == *promise);
        let new: String =
            promises.iter().filter(is_new).map(|promise| format!("{promise}\n")).collect();
        baseline += &new;
        std::fs::write(path, &baseline).unwrap();
    }
    baseline
}
