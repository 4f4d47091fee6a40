//! floodgate's comments. Other programs filter games by them, so they are written back in its form.

use std::fmt::{self, Write};

use super::summary::Summary;
use crate::record::output::Output;
use crate::record::{Record, copy_text};
use crate::support::Status;
use crate::types::Color;

/// Each with the header that it becomes.
const SETTINGS: [(&str, &str); 2] = [("Max_Moves:", "最大手数"), ("Increment:", "加算時間")];
const RATINGS: [(&str, &str); 2] = [("black_rate:", "先手レート"), ("white_rate:", "後手レート")];
const PAIRING: &str = "rating:";

/// What the comments say beyond the headers.
#[derive(Debug, Default)]
pub struct ServerLog {
    /// The accounts whose ratings are given.
    accounts: [String; 2],
    pairing: String,
    pub(super) summary: Option<Summary>,
}

impl ServerLog {
    pub fn try_clone(&self) -> Result<Self, Status> {
        Ok(Self {
            accounts: [copy_text(&self.accounts[0])?, copy_text(&self.accounts[1])?],
            pairing: copy_text(&self.pairing)?,
            summary: self.summary.as_ref().map(Summary::try_clone).transpose()?,
        })
    }
}

impl Record {
    /// By colour. One that is absent is 0.
    pub fn ratings(&self) -> [f64; 2] {
        RATINGS
            .map(|(_, key)| self.headers.get(key).and_then(|text| text.parse().ok()).unwrap_or(0.0))
    }
}

/// Takes a comment, without its `'`, if it is a setting or a rating.
pub fn read(record: &mut Record, comment: &str) -> Result<(), Status> {
    let after = |(name, key): (&str, &'static str)| Some((key, comment.strip_prefix(name)?));
    if let Some((key, value)) = SETTINGS.into_iter().find_map(after) {
        record.headers.push(key, value.rsplit(':').next().unwrap_or_default().trim())?;
    } else if let Some(pairing) = comment.strip_prefix(PAIRING) {
        record.server.pairing = copy_text(pairing)?;
    }
    for color in Color::ALL {
        if let Some((key, rest)) = after(RATINGS[color]) {
            let (account, rating) = rest.rsplit_once(':').unwrap_or(("", rest));
            record.server.accounts[color] = copy_text(account)?;
            record.headers.push(key, rating.trim())?;
        }
    }
    Ok(())
}

/// Writes a header in floodgate's form, if it has one.
pub fn write(record: &Record, key: &str, value: &str, out: &mut Output) -> Option<fmt::Result> {
    value.parse::<f64>().ok()?;
    if let Some((name, _)) = SETTINGS.iter().find(|(_, known)| *known == key) {
        return Some(writeln!(out, "'{name}{value}"));
    }
    let color = Color::ALL.into_iter().find(|&color| RATINGS[color].1 == key)?;
    let player = record.headers.players()[color];
    let account = match record.server.accounts[color].as_str() {
        "" if !player.contains([':', '\n', '\r']) => player,
        account => account,
    };
    Some(writeln!(out, "'{}{account}:{value}", RATINGS[color].0))
}

pub fn write_pairing(record: &Record, out: &mut Output) -> fmt::Result {
    match record.server.pairing.as_str() {
        "" => Ok(()),
        pairing => writeln!(out, "'{PAIRING}{pairing}"),
    }
}
