//! CSA, from the oldest files to V3.0, with floodgate's comments.

pub(super) mod aobazero;
mod date;
mod joined;
mod keys;
mod read;
mod server;
mod summary;
mod write;

pub use read::read;
pub use server::ServerLog;
pub use write::{declaration_length, write};

/// Whether a trimmed line begins with a version, a position or a move of CSA.
pub fn is_statement(line: &str) -> bool {
    let bytes = line.as_bytes();
    let word = line.trim_ascii_end().as_bytes();
    starts_with_move(bytes)
        || is_version(word)
        || matches!(word, [b'P', b'I' | b'+' | b'-'])
        || matches!(bytes, [b'P', b'I' | b'+' | b'-', b'0'..=b'9' | b',', ..])
        || matches!(bytes, [b'P', b'1'..=b'9', b' ' | b'*' | b'+' | b'-', ..])
}

/// Whether a CSA move is written anywhere in `line`.
pub fn has_move(line: &str) -> bool {
    line.as_bytes().windows(7).any(starts_with_move)
}

fn starts_with_move(bytes: &[u8]) -> bool {
    bytes.first_chunk::<7>().is_some_and(|text| {
        matches!(text[0], b'+' | b'-')
            && text[1..5].iter().all(u8::is_ascii_digit)
            && text[5..].iter().all(u8::is_ascii_alphabetic)
    })
}

fn is_version(word: &[u8]) -> bool {
    matches!(word, [b'V' | b'v', b'1'..=b'9'] | [b'V' | b'v', b'1'..=b'9', b'.', b'0'..=b'9'])
}
