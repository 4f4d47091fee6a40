//! A piece as FEEN writes it: a letter with marks.

use std::fmt::{self, Write};

use crate::support::Status;
use crate::types::Color;

/// The ASCII letter in the low byte and the marks above it, or 0 for an empty square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token(u16);

impl Token {
    pub const NONE: Self = Self(0);
    /// `+`
    pub const ENHANCED: u16 = 0x100;
    /// `-`
    pub const DIMINISHED: u16 = 0x200;
    /// `^`
    pub const TERMINAL: u16 = 0x400;
    /// `'`
    pub const DERIVED: u16 = 0x800;

    /// `letter` may be of either case.
    pub fn new(side: Color, letter: u8, marks: u16) -> Self {
        let letter =
            if side.is_white() { letter.to_ascii_lowercase() } else { letter.to_ascii_uppercase() };
        Self(u16::from(letter) | marks)
    }

    /// Takes a piece off the front of `text`. On failure `text` is left at the byte in the way.
    pub fn take(text: &mut &[u8]) -> Option<Self> {
        let mark = |text: &mut &[u8], sign: u8, mark: u16| {
            text.strip_prefix(&[sign]).map(|rest| *text = rest).map(|()| mark)
        };
        let state = mark(text, b'+', Self::ENHANCED).or_else(|| mark(text, b'-', Self::DIMINISHED));
        let letter = *text.first().filter(|byte| byte.is_ascii_alphabetic())?;
        *text = &text[1..];
        let marks = [state, mark(text, b'^', Self::TERMINAL), mark(text, b'\'', Self::DERIVED)];
        Some(Self(u16::from(letter) | marks.into_iter().flatten().sum::<u16>()))
    }

    pub fn bits(self) -> u16 {
        self.0
    }

    pub(crate) fn is_none(self) -> bool {
        self == Self::NONE
    }

    /// In upper case.
    pub(crate) fn letter(self) -> u8 {
        (self.0 as u8).to_ascii_uppercase()
    }

    /// Black stands for the first side.
    pub(crate) fn side(self) -> Color {
        Color::white_if((self.0 as u8).is_ascii_lowercase())
    }

    pub(crate) fn marks(self) -> u16 {
        self.0 & !0xff
    }

    pub fn has(self, mark: u16) -> bool {
        self.0 & mark != 0
    }

    /// The length of its text.
    pub(crate) fn width(self) -> usize {
        1 + self.marks().count_ones() as usize
    }

    /// What orders equal counts in a hand.
    pub(crate) fn hand_order(self) -> impl Ord {
        let state = (!self.has(Self::DIMINISHED), !self.has(Self::ENHANCED));
        let suffixes = (self.has(Self::TERMINAL), self.has(Self::DERIVED));
        (self.letter(), self.side().is_white(), state, suffixes)
    }
}

/// Accepts 0, the empty square.
impl TryFrom<i32> for Token {
    type Error = Status;

    fn try_from(value: i32) -> Result<Self, Status> {
        let token = Self(value as u16);
        let is_piece = (0..2 * i32::from(Self::DERIVED)).contains(&value)
            && token.letter().is_ascii_alphabetic()
            && !(token.has(Self::ENHANCED) && token.has(Self::DIMINISHED));
        if is_piece || value == 0 { Ok(token) } else { Err(Status::Argument) }
    }
}

/// An empty square is a dot.
impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = if self.is_none() { '.' } else { char::from(self.0 as u8) };
        let mark = |mark, sign| self.has(mark).then_some(sign);
        let signs = [
            mark(Self::ENHANCED, '+'),
            mark(Self::DIMINISHED, '-'),
            Some(letter),
            mark(Self::TERMINAL, '^'),
            mark(Self::DERIVED, '\''),
        ];
        signs.into_iter().flatten().try_for_each(|sign| f.write_char(sign))
    }
}
