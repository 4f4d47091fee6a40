//! AobaZero's comments: `[v=win rate,][r=raw win rate,]total,move,visits,move,visits...`.

/// The win rate and the list of candidates, if the line has that form.
pub fn aobazero_search(line: &str) -> Option<(Option<&str>, &str)> {
    fn field<'a>(text: &'a str, name: &str) -> (Option<&'a str>, &'a str) {
        let found = text.strip_prefix(name).and_then(|rest| rest.split_once(','));
        found.map_or((None, text), |(value, rest)| (Some(value), rest))
    }
    let line = Some(line.trim_ascii())
        .filter(|line| line.starts_with(|c| matches!(c, 'v' | 'r' | '0'..='9')))?;
    let (value, rest) = field(line, "v=");
    let (total, list) = field(rest, "r=").1.split_once(',')?;
    let is_move =
        matches!(list.as_bytes(), [b'0'..=b'9', _, _, _, b'A'..=b'Z', b'A'..=b'Z', b',', ..]);
    (is_move && total.parse::<u32>().is_ok()).then_some((value, list))
}
