//! Book entries
//!
//! An entry is a position with its moves and comments. Lookups and cursors give entries, and a writer
//! takes them. An entry owns all its data, and outlives its book.

use crate::ffi::boundary::{
    borrow, borrow_mut, free_handle, guard, guard_into, layout, new_handle, text_str,
    write_or_count, write_text,
};
use crate::ffi::c_char;
use crate::ffi::library::rsshogi_status;
use crate::ffi::pieces::rsshogi_move;
use crate::ffi::position::rsshogi_position_state;
use rsshogi_core::book::{BookMove, Entry, Score, clean_text};
use rsshogi_core::support::Status;
use rsshogi_core::types::Move;

/// One position of a book.
pub struct rsshogi_book_entry(pub(super) Entry);

/// A score kind: there is no score, and `score` is 0.
pub const RSSHOGI_BOOK_SCORE_NONE: u8 = 0;
/// Centipawns. DB2016 and YBB have no other kind: their mates lie near 32000 and -32000.
pub const RSSHOGI_BOOK_SCORE_CP: u8 = 1;
/// Plies to mate, this move included; negative if the mover loses.
pub const RSSHOGI_BOOK_SCORE_MATE: u8 = 2;
/// 1 for a win or -1 for a loss, at an unknown distance.
pub const RSSHOGI_BOOK_SCORE_DECIDED: u8 = 3;
/// A bound: the score is exact.
pub const RSSHOGI_BOOK_BOUND_EXACT: u8 = 0;
/// The true score is at least this. Only for centipawns and mates.
pub const RSSHOGI_BOOK_BOUND_LOWER: u8 = 1;
/// The true score is at most this. Only for centipawns and mates.
pub const RSSHOGI_BOOK_BOUND_UPPER: u8 = 2;
/// What an SBK says of a move: nothing.
pub const RSSHOGI_BOOK_MARK_NONE: i32 = 0;
/// It is forced.
pub const RSSHOGI_BOOK_MARK_FORCED: i32 = 1;
/// It is good.
pub const RSSHOGI_BOOK_MARK_GOOD: i32 = 2;
/// It is dubious.
pub const RSSHOGI_BOOK_MARK_DUBIOUS: i32 = 3;
/// It is a blunder.
pub const RSSHOGI_BOOK_MARK_BLUNDER: i32 = 4;

/// As the index of a comment: the position's own.
pub const RSSHOGI_BOOK_POSITION_COMMENT: i32 = -1;

/// A move of a book. With all but `mv` zeroed, it is a move with nothing known about it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct rsshogi_book_move {
    /// The move.
    pub mv: rsshogi_move,
    /// The expected reply, or 0.
    pub reply: rsshogi_move,
    /// For the side to move, in the unit of `score_kind`.
    pub score: i32,
    /// The depth, if `has_depth`.
    pub depth: u32,
    /// RSSHOGI_BOOK_SCORE_*.
    pub score_kind: u8,
    /// RSSHOGI_BOOK_BOUND_*.
    pub bound: u8,
    /// 1 or 0.
    pub has_depth: u8,
    /// 1 or 0.
    pub has_count: u8,
    /// How often the move was chosen, if `has_count`.
    pub count: u64,
}
layout!(
    rsshogi_book_move, 24, mv: 0, reply: 2, score: 4, depth: 8, score_kind: 12, bound: 13,
    has_depth: 14, has_count: 15, count: 16,
);

/// What an SBK says of the games that came to a position.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct rsshogi_book_games {
    /// How many there were.
    pub count: u32,
    /// Those that Black won.
    pub black_wins: u32,
    /// Those that White won.
    pub white_wins: u32,
}
layout!(rsshogi_book_games, 12, count: 0, black_wins: 4, white_wins: 8);

impl From<&BookMove> for rsshogi_book_move {
    fn from(line: &BookMove) -> Self {
        let (score_kind, bound, score) = line.score.parts();
        Self {
            mv: line.mv.bits(),
            reply: line.reply.bits(),
            score,
            depth: line.depth.unwrap_or(0),
            score_kind,
            bound,
            has_depth: line.depth.is_some().into(),
            has_count: line.count.is_some().into(),
            count: line.count.unwrap_or(0),
        }
    }
}

impl TryFrom<&rsshogi_book_move> for BookMove {
    type Error = Status;

    fn try_from(line: &rsshogi_book_move) -> Result<Self, Status> {
        // A value without its flag is a mistake that would be lost in silence.
        let optional = |flag: u8, value: u64| match (flag, value) {
            (0, 0) => Ok(None),
            (1, _) => Ok(Some(value)),
            _ => Err(Status::Argument),
        };
        let book_move = |bits| match Move::try_from(bits)? {
            Move::NULL | Move::END => Err(Status::SpecialMove),
            mv => Ok(mv),
        };
        Ok(Self {
            mv: book_move(line.mv)?,
            reply: book_move(line.reply)?,
            score: Score::from_parts(line.score_kind, line.bound, line.score)
                .ok_or(Status::Score)?,
            depth: optional(line.has_depth, line.depth.into())?.map(|_| line.depth),
            count: optional(line.has_count, line.count)?,
            ..Self::default()
        })
    }
}

/// An entry with no moves yet. If the state's move number is 0, the entry has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_entry_new(
    state: *const rsshogi_position_state,
    out: *mut *mut rsshogi_book_entry,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_into(state, out, |state| {
            new_handle(rsshogi_book_entry(Entry::new(state.try_into()?, state.move_number)))
        })
    }
}

/// Releases an entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_entry_free(entry: *mut rsshogi_book_entry) {
    // SAFETY: the contract.
    unsafe { free_handle(entry) }
}

/// The entry's position. Its move number is 0 if the book gives none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_entry_to_position_state(
    entry: *const rsshogi_book_entry,
    out: *mut rsshogi_position_state,
) -> rsshogi_status {
    let state = |rsshogi_book_entry(entry): &rsshogi_book_entry| {
        Ok(rsshogi_position_state { move_number: entry.move_number(), ..(&entry.position).into() })
    };
    // SAFETY: the contract.
    unsafe { guard_into(entry, out, state) }
}

/// Lists the moves in the book's order. NULL with capacity 0 asks for their count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_entry_moves(
    entry: *const rsshogi_book_entry,
    out: *mut rsshogi_book_move,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        write_or_count(borrow(entry)?.0.moves.iter().map(Into::into), out, capacity)
    })
}

/// Appends a move and returns its index. It may also be none, resign or win, which only DB2016 holds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_entry_add_move(
    entry: *mut rsshogi_book_entry,
    book_move: *const rsshogi_book_move,
) -> i32 {
    guard(|| {
        // SAFETY: the contract.
        let (entry, line) = unsafe { (&mut borrow_mut(entry)?.0, borrow(book_move)?) };
        entry.push(line.try_into()?)?;
        Ok(entry.moves.len() - 1)
    })
}

/// Writes the comment of a move, or RSSHOGI_BOOK_POSITION_COMMENT. It is empty if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_entry_comment(
    entry: *const rsshogi_book_entry,
    index: i32,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    guard(|| {
        // SAFETY: the contract.
        let entry = &unsafe { borrow(entry) }?.0;
        let comment = match index {
            RSSHOGI_BOOK_POSITION_COMMENT => &entry.comment,
            _ => &entry.moves.get(index as usize).ok_or(Status::Argument)?.comment,
        };
        // SAFETY: the contract.
        unsafe { write_text(comment, out, capacity) }
    })
}

/// Sets the comment of a move, or RSSHOGI_BOOK_POSITION_COMMENT. Line ends become LF.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_entry_set_comment(
    entry: *mut rsshogi_book_entry,
    index: i32,
    text: *const c_char,
    length: usize,
) -> rsshogi_status {
    guard(|| {
        // SAFETY: the contract.
        let (entry, text) = unsafe { (&mut borrow_mut(entry)?.0, text_str(text, length)?) };
        let comment = match index {
            RSSHOGI_BOOK_POSITION_COMMENT => &mut entry.comment,
            _ => &mut entry.moves.get_mut(index as usize).ok_or(Status::Argument)?.comment,
        };
        *comment = clean_text(text)?;
        Ok(())
    })
}

/// A move's RSSHOGI_BOOK_MARK_*.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_entry_mark(
    entry: *const rsshogi_book_entry,
    index: i32,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        Ok(borrow(entry)?.0.moves.get(index as usize).ok_or(Status::Argument)?.mark)
    })
}

/// Sets a move's RSSHOGI_BOOK_MARK_*.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_entry_set_mark(
    entry: *mut rsshogi_book_entry,
    index: i32,
    mark: i32,
) -> rsshogi_status {
    guard(|| {
        // SAFETY: the contract.
        let line = unsafe { borrow_mut(entry) }?.0.moves.get_mut(index as usize);
        line.ok_or(Status::Argument)?.mark = BookMove::mark_of(mark)?;
        Ok(())
    })
}

/// The games of the position, or zeros.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_entry_games(
    entry: *const rsshogi_book_entry,
    out: *mut rsshogi_book_games,
) -> rsshogi_status {
    let games = |&rsshogi_book_entry(Entry { games: [count, black_wins, white_wins], .. }): &_| {
        Ok(rsshogi_book_games { count, black_wins, white_wins })
    };
    // SAFETY: the contract.
    unsafe { guard_into(entry, out, games) }
}

/// Sets the games of the position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_entry_set_games(
    entry: *mut rsshogi_book_entry,
    games: *const rsshogi_book_games,
) -> rsshogi_status {
    guard(|| {
        // SAFETY: the contract.
        let (entry, games) = unsafe { (borrow_mut(entry)?, borrow(games)?) };
        entry.0.games = [games.count, games.black_wins, games.white_wins];
        Ok(())
    })
}
