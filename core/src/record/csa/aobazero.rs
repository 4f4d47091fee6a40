//! AobaZero's comments: `[v=win rate,][r=raw win rate,]total,move,visits,move,visits...`.

/// The win rate and the list of candidates, if the line has that form.
#[inline]
pub fn aobazero_search(line: &str) -> Option<(Option<&str>, &str)> {
    #[inline(always)]
    fn field<'a>(text: &'a str, name: &str) -> (Option<&'a str>, &'a str) {
        let found = text.strip_prefix(name).and_then(|rest| rest.split_once(','));
        found.map_or((None, text), |(value, rest)| (Some(value), rest))
    }
    let (value, rest) = field(line.trim_ascii_start(), "v=");
    let rest = field(rest, "r=").1;
    let (total, list) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    let list = list.strip_prefix(',')?.trim_ascii_end();
    let is_move =
        matches!(list.as_bytes(), [b'0'..=b'9', _, _, _, b'A'..=b'Z', b'A'..=b'Z', b',', ..]);
    (is_move && total.parse::<u32>().is_ok()).then_some((value, list))
}
