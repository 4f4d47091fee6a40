//! What the writers share: the text being built, what it had to leave out, and its encoding.

use std::fmt::{self, Write};

use encoding_rs::{EncoderResult, SHIFT_JIS};

use super::notes::search_in;
use super::{Format, Notes, Record, csa, jkf, kif, usi};
use crate::support::{Error, Result, Status};

bitflags::bitflags! {
    /// What a format could not hold, as a set.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Losses: u32 {
        const VARIATIONS = 1;
        const COMMENTS = 2;
        const BOOKMARKS = 4;
        const EVALUATIONS = 8;
        const TIMES = 16;
        const HEADERS = 32;
        const ENDING = 64;
        const MOVE_NUMBER = 128;
        const CHARACTERS = 256;
    }
}

impl Losses {
    /// Each loss in words.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        const NAMES: [&str; 9] = [
            "variations",
            "comments",
            "bookmarks",
            "evaluations",
            "times, or their fractions of a second",
            "headers",
            "the exact ending",
            "the number of the first move",
            "some characters of names or comments",
        ];
        self.iter().map(|loss| NAMES[loss.bits().ilog2() as usize])
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct WriteOptions {
    /// In place of UTF-8. JKF refuses it.
    pub shift_jis: bool,
    /// CSA V2.2 in place of V3.0.
    pub old_csa: bool,
}

impl Record {
    pub fn write(&self, format: Format, options: WriteOptions) -> Result<(Vec<u8>, Losses)> {
        let mut out = Output { text: String::new(), losses: Losses::default(), options };
        match format {
            Format::Kif | Format::Ki2 => kif::write(self, format, &mut out),
            Format::Csa => csa::write(self, &mut out),
            Format::Usi => usi::write(self, &mut out),
            Format::Jkf if options.shift_jis => {
                return Err(Error::new(Status::Encoding, "JKF is JSON, which is always UTF-8"));
            }
            Format::Jkf => {
                jkf::check_depth(self)?;
                jkf::write(self, &mut out)
            }
        }
        .map_err(|_| Status::OutOfMemory)?;
        let bytes = if options.shift_jis { out.shift_jis()? } else { out.text.into_bytes() };
        Ok((bytes, out.losses))
    }
}

/// Writing to it fails only for lack of memory.
pub struct Output {
    text: String,
    losses: Losses,
    pub options: WriteOptions,
}

impl Write for Output {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.text.try_reserve(text.len()).map_err(|_| fmt::Error)?;
        self.text.push_str(text);
        Ok(())
    }
}

impl Output {
    pub fn lose_if(&mut self, lost: bool, loss: Losses) {
        if lost {
            self.losses |= loss;
        }
    }

    /// Writes `text` and tells how many columns it takes, a wide character being two.
    pub fn measure(&mut self, text: impl fmt::Display) -> Result<usize, fmt::Error> {
        let start = self.text.len();
        write!(self, "{text}")?;
        Ok(self.text[start..].chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum())
    }

    /// Writes a user's text so that it cannot leave its line.
    pub fn inline(&mut self, text: &str) -> fmt::Result {
        for (index, piece) in text.split(['\n', '\r']).enumerate() {
            if index > 0 {
                self.losses |= Losses::CHARACTERS;
                self.write_char(' ')?;
            }
            self.write_str(piece)?;
        }
        Ok(())
    }

    /// A time for the formats that have no fractions.
    pub fn whole_seconds(&mut self, milliseconds: u32) -> u64 {
        self.lose_if(!milliseconds.is_multiple_of(1000), Losses::TIMES);
        u64::from(milliseconds / 1000)
    }

    /// Hands `write` each line that a format stores as a comment, in two parts: first the search
    /// line, then the comment, then an analyser's score.
    pub fn comments(
        &mut self,
        search: &str,
        notes: &Notes,
        mut write: impl FnMut(&mut Self, &str, &str) -> fmt::Result,
    ) -> fmt::Result {
        if !search.is_empty() {
            write(self, "* ", search)?;
        }
        for line in notes.comment_lines() {
            // A space keeps a comment from being read as the search line.
            let indent = search.is_empty() && search_in(line).is_some();
            self.lose_if(indent, Losses::CHARACTERS);
            write(self, if indent { " " } else { "" }, line)?;
        }
        notes.analysis_line().map_or(Ok(()), |line| write(self, "", &line))
    }

    fn shift_jis(&mut self) -> Result<Vec<u8>, Status> {
        // No character is longer in Shift_JIS than in UTF-8; the encoder wants room for one more.
        let (mut bytes, room) = (Vec::new(), self.text.len() + 4);
        bytes.try_reserve_exact(room)?;
        // Filled once: given a `Vec`, the encoder would go over all its spare room in every call.
        bytes.resize(room, 0);
        let (mut encoder, mut length) = (SHIFT_JIS.new_encoder(), 0);
        // The encoder would turn ¥ and ‾ into ASCII, and knows the wave dash only as ～.
        for piece in self.text.split_inclusive(['¥', '‾', '〜']) {
            let plain = piece.trim_end_matches(['¥', '‾', '〜']);
            let stand_in = match &piece[plain.len()..] {
                "" => "",
                "〜" => "～",
                _ => "\u{fffd}",
            };
            for mut rest in [plain, stand_in] {
                while !rest.is_empty() {
                    let room = &mut bytes[length..];
                    let (result, read, written) =
                        encoder.encode_from_utf8_without_replacement(rest, room, false);
                    (rest, length) = (&rest[read..], length + written);
                    match result {
                        EncoderResult::InputEmpty => {}
                        EncoderResult::OutputFull => return Err(Status::Internal),
                        EncoderResult::Unmappable(_) => {
                            self.losses |= Losses::CHARACTERS;
                            bytes[length] = b'?';
                            length += 1;
                        }
                    }
                }
            }
        }
        bytes.truncate(length);
        Ok(bytes)
    }
}
