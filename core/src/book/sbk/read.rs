//! Reading SBK. Opening finds every state's position, by following the moves from the roots.

use std::ops::Range;

use prost::Message;
use prost::encoding::{WireType, decode_key, decode_varint};

use super::messages::{Book, State, move_of};
use crate::board::Board;
use crate::book::kept::{self, Kept};
use crate::book::reader::Wanted;
use crate::book::storage::{Storage, Window, at_byte};
use crate::book::{BookMove, Entry, MAX_TEXT, Metadata, clean_text};
use crate::notation::sfen;
use crate::support::fallible::TryPush;
use crate::support::lines::Place;
use crate::support::wire::corrupt;
use crate::support::{Error, Result, Status};
use crate::types::Position;

const STATE: u32 = 3;
/// A key and a length.
const LONGEST_HEAD: usize = 20;
/// A state has a comment, and its moves and analyses.
const MAX_FIELD: u64 = MAX_TEXT as u64 + (1 << 20);

/// The number of the field that `bytes` begin with, and where its content is.
fn field(bytes: &[u8]) -> Result<(u32, Range<u64>)> {
    let (mut rest, bad) = (bytes, |cause: prost::DecodeError| corrupt(cause));
    let (number, wire) = decode_key(&mut rest).map_err(bad)?;
    let length = match wire {
        WireType::LengthDelimited => decode_varint(&mut rest).map_err(bad)?,
        _ if number <= STATE => {
            return Err(corrupt(format_args!("field {number} has the wrong type")));
        }
        WireType::Varint => decode_varint(&mut rest).map(|_| 0).map_err(bad)?,
        WireType::SixtyFourBit => 8,
        WireType::ThirtyTwoBit => 4,
        WireType::StartGroup | WireType::EndGroup => return Err(corrupt("no field begins here")),
    };
    let start = (bytes.len() - rest.len()) as u64;
    Ok((number, start..start.saturating_add(length)))
}

/// It has no magic. No text begins with a description or a state, but one may with a line end, as an
/// author does. Then the next field decides, if there is one.
pub fn begins(head: &[u8]) -> bool {
    let is_later_field = |byte: &u8| matches!(byte, 0x12 | 0x1a);
    match field(head) {
        Ok((1, author)) => head.get(author.end as usize).is_some_and(is_later_field),
        _ => head.first().is_some_and(is_later_field),
    }
}

struct Stored {
    offset: u64,
    length: u32,
    /// None if no move leads to it.
    position: Option<Kept>,
}

#[derive(Default)]
pub struct Reader {
    states: Vec<Stored>,
    /// The hash and the number of each state that has a position, in that order.
    index: Vec<(u64, u32)>,
    /// The first state with a link past the last state.
    pub dangles_at: Option<u64>,
}

impl Reader {
    pub fn open(storage: &Storage, metadata: &mut Metadata) -> Result<Self> {
        let (mut reader, mut roots) = (Self::default(), Vec::new());
        let (window, mut offset) = (&mut Window::new(Window::STREAMING), 0);
        while offset < storage.length() {
            let (number, content) = field(window.from(storage, offset, LONGEST_HEAD)?)
                .map_err(|error| at_byte(offset, error))?;
            let place = format_args!("the field at byte {offset}");
            storage.check_span(offset, content.end, place)?;
            if number <= STATE && content.end > MAX_FIELD || reader.states.len() > i32::MAX as usize
            {
                let cause = format!("a field has at most {MAX_FIELD} bytes");
                return Err(at_byte(offset, Error::new(Status::Limit, cause)));
            }
            if number == STATE {
                let stored = Stored { offset, length: content.end as u32, position: None };
                let state = load(storage, window, &stored)?;
                // Damage is named now, even where no move leads.
                let checked = position_of(&state).and_then(|_| entry_of(&state, Position::EMPTY));
                checked.map_err(|error| at_byte(offset, error))?;
                if !state.sfen.is_empty() || reader.states.is_empty() {
                    roots.try_push(reader.states.len())?;
                }
                reader.states.try_push(stored)?;
            } else if number < STATE {
                let Book { author, description, .. } =
                    decode(storage, window, offset, content.end as usize)?;
                for (text, own) in
                    [(author, &mut metadata.author), (description, &mut metadata.description)]
                {
                    text.map_or(Ok(()), |text| clean_text(&text).map(|text| *own = text))?;
                }
            }
            offset += content.end;
        }
        if reader.states.is_empty() {
            let cause = "the file ends before its first state";
            return Err(at_byte(offset, Error::new(Status::Truncated, cause)));
        }
        roots.into_iter().try_for_each(|root| reader.follow(storage, root))?;
        reader.index.sort_unstable();
        Ok(reader)
    }

    /// Gives a position to each state that has none yet, and that legal moves lead to from `root`.
    fn follow(&mut self, storage: &Storage, root: usize) -> Result<()> {
        let (window, mut pending) =
            (&mut Window::default(), vec![(root, Kept::new(&Position::INITIAL))]);
        while let Some((number, reached)) = pending.pop() {
            if self.states[number].position.is_some() {
                continue;
            }
            let state = load(storage, window, &self.states[number])?;
            let position = position_of(&state)?.map_or_else(|| reached.position(), Ok)?;
            self.states[number].position = Some(Kept::new(&position));
            self.index.try_push((kept::hash(&position) as u64, number as u32))?;
            let Ok(mut board) = Board::from_position(&position) else { continue };
            for link in state.moves.iter().rev() {
                let (mv, next) = (move_of(link.word)?, self.states.get(link.next as usize));
                if link.next >= 0 && next.is_none() {
                    self.dangles_at.get_or_insert(self.states[number].offset);
                }
                if next.is_some_and(|next| next.position.is_none()) && board.check_move(mv).is_ok()
                {
                    board.push(mv)?;
                    pending.try_push((link.next as usize, Kept::new(board.position())))?;
                    board.pop()?;
                }
            }
        }
        Ok(())
    }

    pub fn unreached(&self) -> u64 {
        (self.states.len() - self.index.len()) as u64
    }

    fn entry(&self, storage: &Storage, window: &mut Window, at: usize) -> Result<Option<Entry>> {
        let stored = &self.states[at];
        let Some(position) = &stored.position else { return Ok(None) };
        let entry = entry_of(&load(storage, window, stored)?, position.position()?);
        entry.map(Some).map_err(|error| at_byte(stored.offset, error))
    }

    /// Of several states of one position, the first that has moves.
    pub fn find(&self, storage: &Storage, wanted: &Wanted) -> Result<Option<Entry>> {
        let (hash, mut found) = (kept::hash(wanted.position), None);
        let from = &self.index[self.index.partition_point(|row| row.0 < hash as u64)..];
        for &(_, number) in from.iter().take_while(|row| row.0 == hash as u64) {
            let entry = self.entry(storage, &mut Window::default(), number as usize)?;
            match entry.filter(|entry| kept::hash(&entry.position) == hash) {
                Some(entry) if !entry.moves.is_empty() => return Ok(Some(entry)),
                entry => found = found.or(entry),
            }
        }
        Ok(found)
    }

    /// The first entry from state `next` on, which it moves past that.
    pub fn next(
        &self,
        storage: &Storage,
        (next, window): &mut (usize, Window),
    ) -> Result<Option<(Place, Entry)>> {
        while let Some(stored) = self.states.get(*next) {
            *next += 1;
            if let Some(entry) = self.entry(storage, window, *next - 1)? {
                return Ok(Some((Place::at(stored.offset), entry)));
            }
        }
        Ok(None)
    }
}

fn decode(storage: &Storage, window: &mut Window, offset: u64, length: usize) -> Result<Book> {
    Book::decode(window.exact(storage, offset, length, "a field")?)
        .map_err(|cause| at_byte(offset, corrupt(cause)))
}

fn load(storage: &Storage, window: &mut Window, stored: &Stored) -> Result<State> {
    let state = decode(storage, window, stored.offset, stored.length as usize)?.states.pop();
    state.ok_or_else(|| at_byte(stored.offset, corrupt("the file has changed since it was opened")))
}

fn position_of(state: &State) -> Result<Option<Position>> {
    let position =
        (!state.sfen.is_empty()).then(|| sfen::parse(state.sfen.as_bytes())).transpose()?;
    Ok(position.map(|position| Position { move_number: 1, ..position }))
}

fn entry_of(state: &State, position: Position) -> Result<Entry> {
    let mut entry = Entry::new(position, 0);
    (entry.comment, entry.analyses) = (clean_text(&state.comment)?, state.analyses.clone());
    entry.games =
        [state.games, state.black_wins, state.white_wins].map(|count| count.max(0) as u32);
    for link in &state.moves {
        let mv = move_of(link.word)
            .map_err(|_| corrupt(format_args!("{:#010x} is not a move", link.word)))?;
        let mark = BookMove::mark_of(link.mark)
            .map_err(|_| corrupt(format_args!("{} is not a mark", link.mark)))?;
        entry.push(BookMove {
            mv,
            mark,
            count: Some(link.weight.max(0) as u64),
            ..BookMove::default()
        })?;
    }
    Ok(entry)
}
