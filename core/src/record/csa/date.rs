//! Dates in the one form that CSA allows.

use crate::notation::japanese::Scanner;

/// `2026/01/15 19:07:12` for `2026/01/15(木) 19:07:12`, `2026年1月15日` and the like. The year must
/// come first, since the order of day and month is otherwise unknown.
pub fn tidy(value: &str) -> Option<String> {
    let mut text = Scanner(value);
    let year = field(&mut text, "/-.年／").filter(|year| (1000..=9999).contains(year))?;
    let month = field(&mut text, "/-.月／").filter(|month| (1..=12).contains(month))?;
    let day = text.number().filter(|day| (1..=31).contains(day))?;
    let date = format!("{year}/{month:02}/{day:02}");
    Some(match time(text.0) {
        Some([hour, minute, second]) => format!("{date} {hour:02}:{minute:02}:{second:02}"),
        None => date,
    })
}

fn time(rest: &str) -> Option<[u32; 3]> {
    let mut text = Scanner(rest.trim_start_matches(|c: char| !c.is_numeric()));
    let hour = field(&mut text, ":：時")?;
    let minute = text.number()?;
    let second = text.attempt(|text| text.take(|c| ":：分".find(c)).and_then(|_| text.number()));
    let has = |words: [&str; 3]| words.iter().any(|word| rest.contains(word));
    let hour = match hour {
        ..12 if has(["PM", "pm", "午後"]) => hour + 12,
        12 if has(["AM", "am", "午前"]) => 0,
        _ => hour,
    };
    let second = second.unwrap_or(0);
    (hour < 24 && minute < 60 && second < 60).then_some([hour, minute, second])
}

/// A number, and one of the characters that may end it.
fn field(text: &mut Scanner, ends: &str) -> Option<u32> {
    text.spaces();
    let number = text.number()?;
    text.take(|c| ends.find(c))?;
    text.spaces();
    Some(number)
}
