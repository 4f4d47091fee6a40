//! From bytes to records, one game at a time.

use std::borrow::Cow;

use encoding_rs::Encoding;

use super::detect::format_of;
use super::doubt::{Doubt, check_empty};
use super::{Format, MAX_BYTES, Record, csa, jkf, kif, usi};
use crate::support::lines::{Lines, Place, trim_start};
use crate::support::text::{decode, into_string, quote};
use crate::support::{Error, Result, Status, archive};

/// The games of a file. After a bad one it goes on with the next.
pub struct Games<'a> {
    text: Cow<'a, str>,
    format: Format,
    encoding: &'static Encoding,
    doubt: Option<Doubt>,
    next: Place,
}

impl<'a> Games<'a> {
    pub fn new(bytes: &'a [u8], encoding: Option<&'static Encoding>) -> Result<Self> {
        Self::check_size(bytes.len() as u64)?;
        archive::refuse(bytes)?;
        let decoded = decode(bytes, encoding)?;
        let (doubt, text, encoding) = (Doubt::of(&decoded), decoded.text, decoded.encoding);
        let format = format_of(&text).ok_or_else(|| not_a_record(&text, encoding))?;
        Ok(Self { text, format, encoding, doubt, next: Place::START })
    }

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn check_size(bytes: u64) -> Result<()> {
        if bytes > MAX_BYTES as u64 {
            let cause = format!("a record file may have at most {} MiB", MAX_BYTES >> 20);
            return Err(Error::new(Status::Limit, cause));
        }
        Ok(())
    }

    pub fn into_owned(self) -> Result<Games<'static>, Status> {
        let Self { text, format, encoding, doubt, next } = self;
        Ok(Games { text: into_string(text)?.into(), format, encoding, doubt, next })
    }

    /// From 0 to 1.
    pub fn fraction_read(&self) -> f64 {
        (self.next.offset as f64 / self.text.len() as f64).min(1.0)
    }

    /// The game of a file that has exactly one. `reader` is what the caller offers for more.
    pub fn only(mut self, reader: &str) -> Result<Record> {
        let record = self.next().ok_or_else(|| not_a_record(&self.text, self.encoding))??;
        let place = self.next;
        let cause = format_args!("a second game begins; read them one by one with {reader}");
        self.next().map_or(Ok(record), |_| Err(place.mark(Error::new(Status::WrongFormat, cause))))
    }
}

impl Iterator for Games<'_> {
    type Item = Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        self.text.get(self.next.offset as usize..).filter(|rest| !rest.is_empty())?;
        let mut lines = Lines::new(&self.text);
        lines.seek(self.next);
        let start = lines.clone();
        let game = match self.format {
            Format::Kif | Format::Ki2 => kif::read(&mut lines),
            Format::Csa => csa::read(&mut lines),
            Format::Usi => usi::read(&mut lines),
            Format::Jkf => jkf::read(&self.text, &mut lines).map(Some),
        };
        self.next = lines.place();
        let end = self.next.offset;
        let game = game.transpose()?.and_then(|mut record| {
            let own_lines = start.clone().take_while(|(place, _)| place.offset < end);
            check_empty(&record, self.format, own_lines)?;
            record.source = Some((self.format, self.encoding));
            Ok(record)
        });
        let doubt = self.doubt.and_then(|doubt| Some((doubt, doubt.place(start, end)?)));
        Some(match (game, doubt) {
            (game, None) => game,
            (Err(error), Some((doubt, _))) => Err(doubt.add_to(error, self.encoding)),
            (Ok(mut record), Some((doubt, place))) => {
                record.warn_of_encoding(place, doubt.describe(self.encoding));
                Ok(record)
            }
        })
    }
}

fn not_a_record(text: &str, encoding: &'static Encoding) -> Error {
    let hint = if text.is_ascii() { "" } else { " (--encoding names another)" };
    let cause = match Lines::new(trim_start(text)).next() {
        None => "the text is empty".into(),
        Some((_, first)) => {
            format!("read as {}{hint}, it begins {}", encoding.name(), quote(first))
        }
    };
    Error::new(Status::UnknownFormat, format!("not a KIF, KI2, CSA, JKF or USI record: {cause}"))
}
