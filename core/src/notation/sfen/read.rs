//! Reading SFEN.

use std::fmt::Display;
use std::hint::select_unpredictable;

use super::cells::{self, Progress};
use crate::board::{Board, Faults, validate};
use crate::notation::usi_move;
use crate::support::text::{quote, without_bom};
use crate::support::{Error, Result, Status};
use crate::types::{Color, Hand, MAX_MOVE_NUMBER, Piece, Position};

/// Reads one SFEN, with or without a leading `sfen`. It refuses two kings of a side and more pieces
/// than a set has, but not a position that is only unplayable.
pub fn parse(text: &[u8]) -> Result<Position> {
    let mut reader = Reader::new(text, 0);
    reader.whole_text()?;
    reader.check_set()?;
    Ok(reader.position)
}

/// [`parse`] for an SFEN that starts at byte `start` of a line. Also returns where it ends.
pub fn parse_start(text: &[u8], start: usize) -> Result<(Position, usize)> {
    let mut reader = Reader::new(text, start);
    reader.fields()?;
    reader.check_set()?;
    Ok((reader.position, reader.at))
}

/// Reads one SFEN into `board`, or says why it is malformed or unplayable.
#[inline]
pub fn load(text: &[u8], board: &mut Board) -> Result<()> {
    let mut reader = Reader::new(text, 0);
    reader.whole_text()?;
    let position = &reader.position;
    let loaded =
        position.boxed_with(reader.on_board).and_then(|boxed| board.set_counted(position, boxed));
    loaded.map_err(|_| validate::explain(position, Faults::NONE))
}

/// URLs put `_` between the fields.
fn is_separator(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == b'_'
}

struct Reader<'a> {
    text: &'a [u8],
    at: usize,
    position: Position,
    on_board: Hand,
}

impl<'a> Reader<'a> {
    #[inline(always)]
    fn new(text: &'a [u8], at: usize) -> Self {
        Self { text, at, position: Position::EMPTY, on_board: Hand::EMPTY }
    }

    #[inline(always)]
    fn whole_text(&mut self) -> Result<()> {
        self.at = self.text.len() - without_bom(self.text).len();
        self.fields()?;
        if self.next_field() {
            let rest = quote(self.field());
            return Err(self.error(format_args!("unexpected {rest} after the SFEN")));
        }
        Ok(())
    }

    #[inline(always)]
    fn fields(&mut self) -> Result<()> {
        self.next_field();
        if self.text[self.at..].starts_with(b"sfen") && self.field().len() == 4 {
            self.at += 4;
            self.next_field();
        }
        self.board()?;
        self.turn()?;
        self.hands()?;
        self.move_number()
    }

    #[inline(always)]
    fn board(&mut self) -> Result<()> {
        let progress = Progress::read(&self.text[self.at..], &mut self.position.squares);
        (self.at, self.on_board) = (self.at + progress.length, progress.material());
        if progress.place() == (9, 9) && self.peek().is_none_or(is_separator) {
            return Ok(());
        }
        Err(self.board_error(progress))
    }

    #[cold]
    fn board_error(&self, progress: Progress) -> Error {
        let (rank, squares) = progress.place();
        let byte = self.peek().filter(|&byte| !is_separator(byte));
        self.error(match byte {
            Some(byte) if cells::is_foreign(byte) => {
                format!("{} is not a piece letter", self.character())
            }
            _ if progress.is_after_plus => {
                "'+' must be followed by a piece that can promote".into()
            }
            None if progress.length == 0 => "the board is missing".into(),
            None if squares == 9 => format!("the board has {rank} ranks, not 9"),
            Some(b'/') if (rank, squares) == (9, 9) => "the board has more than 9 ranks".into(),
            None | Some(b'/') => format!("rank {rank} ends after {squares} of its 9 squares"),
            Some(_) => format!("rank {rank} has more than 9 squares"),
        })
    }

    #[inline(always)]
    fn turn(&mut self) -> Result<()> {
        self.next_field();
        match self.field() {
            &[letter @ (b'b' | b'w')] => self.position.turn = Color::white_if(letter == b'w'),
            [] => return Err(self.error("the side to move is missing")),
            other => {
                let side = quote(other);
                return Err(self.error(format_args!("the side to move is {side}, not b or w")));
            }
        }
        self.at += 1;
        Ok(())
    }

    #[inline(always)]
    fn hands(&mut self) -> Result<()> {
        if !self.next_field() {
            return Err(self.error("the hands are missing; write - for none"));
        }
        if self.peek() == Some(b'-') && self.field().len() == 1 {
            self.at += 1;
            return Ok(());
        }
        let mut counts = [0u8; Piece::TABLE];
        while let Some(first) = self.peek().filter(|&byte| !is_separator(byte)) {
            // Whether a count comes first cannot be predicted; a second digit is rare.
            let has_count = first.is_ascii_digit();
            let mut count = select_unpredictable(has_count, first.wrapping_sub(b'0'), 1);
            self.at += usize::from(has_count);
            while let Some(digit @ b'0'..=b'9') = self.peek() {
                count = count.saturating_mul(10).saturating_add(digit - b'0');
                self.at += 1;
            }
            let piece = cells::piece_of(self.peek().unwrap_or(b' '));
            if !piece.kind().fits_hand() || count == 0 {
                return Err(self.hands_error(count == 0));
            }
            counts[piece.index()] = counts[piece.index()].saturating_add(count);
            self.at += 1;
        }
        for (hand, counts) in
            self.position.hands.iter_mut().zip(counts.as_chunks().0.iter().step_by(2))
        {
            *hand = Hand::from_bits(u64::from_le_bytes(*counts));
        }
        Ok(())
    }

    #[cold]
    fn hands_error(&self, is_zero: bool) -> Error {
        match self.peek().filter(|&byte| !is_separator(byte)) {
            None => self.error("a count in the hands has no piece letter"),
            Some(_) if is_zero => self.error("a count in the hands is 0"),
            Some(_) => self.error(format_args!("a hand cannot hold {}", self.character())),
        }
    }

    #[inline(always)]
    fn move_number(&mut self) -> Result<()> {
        self.next_field();
        let (start, mut number) = (self.at, 0u64);
        while let Some(digit @ b'0'..=b'9') = self.peek() {
            number = (10 * number + u64::from(digit - b'0')).min(u32::MAX.into());
            self.at += 1;
        }
        if number <= MAX_MOVE_NUMBER.into() && self.peek().is_none_or(is_separator) {
            self.position.move_number = (number as u32).max(1);
            return Ok(());
        }
        self.at = start;
        self.no_move_number()
    }

    fn no_move_number(&self) -> Result<()> {
        let field = self.field();
        // A `position` command may go straight on to its moves.
        if field == b"moves" || usi_move::is_shaped_like_move(field) {
            Ok(())
        } else if field.iter().all(u8::is_ascii_digit) {
            let message = format!("the move number {} is above {MAX_MOVE_NUMBER}", quote(field));
            Err(self.fail(Status::MoveNumber, message))
        } else {
            Err(self.error(format_args!("{} is not a move number", quote(field))))
        }
    }

    fn check_set(&self) -> Result<()> {
        let has_two_kings = |color| self.position.only_king(color) == Err(Status::TwoKings);
        if self.position.boxed_with(self.on_board).is_err()
            || Color::ALL.into_iter().any(has_two_kings)
        {
            return Err(validate::explain(&self.position, Faults::WAIVABLE));
        }
        Ok(())
    }

    #[inline(always)]
    fn peek(&self) -> Option<u8> {
        self.text.get(self.at).copied()
    }

    /// Skips to the next field, and tells whether there is one.
    #[inline(always)]
    fn next_field(&mut self) -> bool {
        while self.peek().is_some_and(is_separator) {
            self.at += 1;
        }
        self.at < self.text.len()
    }

    #[inline(always)]
    fn field(&self) -> &'a [u8] {
        self.text[self.at..].split(|&byte| is_separator(byte)).next().unwrap_or_default()
    }

    /// The character at the reading place, quoted.
    fn character(&self) -> String {
        let rest = &self.text[self.at..];
        let first = String::from_utf8_lossy(&rest[..rest.len().min(4)]).chars().next();
        quote(first.map(String::from).unwrap_or_default())
    }

    #[cold]
    fn error(&self, cause: impl Display) -> Error {
        self.fail(Status::Syntax, cause)
    }

    #[cold]
    fn fail(&self, status: Status, cause: impl Display) -> Error {
        Error::new(status, format_args!("SFEN, byte {}: {cause}", self.at))
            .at_offset(self.at as u64)
    }
}
