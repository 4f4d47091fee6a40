//! CSA's names for the headers.

use crate::support::Status;

/// Written with `\n` for a line break and `\\` for a backslash.
pub const NOTE: &str = "NOTE";

/// A CSA key, its KIF key, and whether V2.2 has it. Where a key stands twice, the first is written.
const KEYS: [(&str, &str, bool); 13] = [
    ("EVENT", "棋戦", true),
    ("SITE", "場所", true),
    ("START_TIME", "開始日時", true),
    ("END_TIME", "終了日時", true),
    ("OPENING", "戦型", true),
    ("TIME", "持ち時間", false),
    ("TIME+", "先手持ち時間", false),
    ("TIME-", "後手持ち時間", false),
    ("MAX_MOVES", "最大手数", false),
    ("JISHOGI", "持将棋", false),
    (NOTE, "備考", false),
    ("TIME_LIMIT", "持ち時間", true),
    ("START", "開始日時", true),
];

pub fn to_kif(key: &str) -> &str {
    KEYS.iter().find(|(csa, ..)| csa.eq_ignore_ascii_case(key)).map_or(key, |(_, kif, _)| kif)
}

/// The key of a `$` line that this version of CSA allows for the header.
pub fn to_csa<'a>(key: &'a str, value: &str, old: bool) -> Option<&'a str> {
    let shape = || value.chars().filter(|&c| !c.is_ascii_digit() && c != '.');
    let fits = |csa: &str| match csa {
        "TIME" | "TIME+" | "TIME-" => shape().eq("++".chars()),
        "TIME_LIMIT" => shape().eq(":+".chars()),
        "MAX_MOVES" | "JISHOGI" => value.parse::<u32>().is_ok(),
        _ => true,
    };
    let known =
        KEYS.iter().find(|&&(csa, kif, in_old)| kif == key && (in_old || !old) && fits(csa));
    let is_own = key.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b'_');
    known.map(|&(csa, ..)| csa).or(is_own.then_some(key))
}

pub fn is_date(csa_key: &str) -> bool {
    matches!(csa_key, "START_TIME" | "END_TIME")
}

pub fn unescape_note(value: &str) -> Result<String, Status> {
    let mut note = String::new();
    note.try_reserve_exact(value.len())?;
    for (index, piece) in value.split("\\\\").enumerate() {
        note.extend((index > 0).then_some('\\'));
        for (index, line) in piece.split("\\n").enumerate() {
            note.extend([if index > 0 { "\n" } else { "" }, line]);
        }
    }
    Ok(note)
}

pub fn escape_note(value: &str) -> Result<String, Status> {
    let mut note = String::new();
    note.try_reserve_exact(value.len() + value.matches(['\\', '\n']).count())?;
    for character in value.chars() {
        match character {
            '\\' => note.push_str("\\\\"),
            '\n' => note.push_str("\\n"),
            _ => note.push(character),
        }
    }
    Ok(note)
}
