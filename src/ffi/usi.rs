//! The USI protocol
//!
//! One handle holds one line, of either direction, as a command and its fields. To read a line:
//! rsshogi_usi_parse, rsshogi_usi_command, the getters, rsshogi_usi_free. To write one:
//! rsshogi_usi_new, the setters, rsshogi_usi_to_string. Each field is a number, a flag (the number 1),
//! a text, or moves; the wrong getter or setter for it gives RSSHOGI_ERROR_ARGUMENT.

use super::boundary::{
    array, borrow, borrow_mut, free_handle, guard, guard_detail, guard_detail_into, guard_mut,
    guard_new, guard_ref, new_handle, output, text_bytes, text_str, write_or_count, write_text,
};
use super::library::{rsshogi_error, rsshogi_status};
use super::pieces::rsshogi_move;
use crate::ffi::c_char;
use rsshogi_core::usi::Message;

/// One line of the protocol.
pub struct rsshogi_usi(Message);

/// The longest line, in bytes.
pub const RSSHOGI_USI_MAX_LINE: usize = 16777216;

/// A blank line, a banner or a command of the draft. STRING holds the line.
pub const RSSHOGI_USI_UNKNOWN: i32 = 0;
/// "usi".
pub const RSSHOGI_USI_USI: i32 = 1;
/// "isready".
pub const RSSHOGI_USI_ISREADY: i32 = 2;
/// "setoption": NAME, and VALUE unless the option is a button.
pub const RSSHOGI_USI_SETOPTION: i32 = 3;
/// "usinewgame".
pub const RSSHOGI_USI_USINEWGAME: i32 = 4;
/// "position": SFEN and MOVES, which are checked; a pass is RSSHOGI_MOVE_NULL. To play it, give the
/// line to rsshogi_board_set_usi_position.
pub const RSSHOGI_USI_POSITION: i32 = 5;
/// "go": the clock, the limits, PONDER, INFINITE, MATE and SEARCHMOVES.
pub const RSSHOGI_USI_GO: i32 = 6;
/// "stop".
pub const RSSHOGI_USI_STOP: i32 = 7;
/// "ponderhit": the clock fields of "go" may follow.
pub const RSSHOGI_USI_PONDERHIT: i32 = 8;
/// "gameover": RESULT, which some programs leave out.
pub const RSSHOGI_USI_GAMEOVER: i32 = 9;
/// "quit".
pub const RSSHOGI_USI_QUIT: i32 = 10;
/// "id": NAME or AUTHOR.
pub const RSSHOGI_USI_ID: i32 = 11;
/// "option": NAME, TYPE, and what the type takes.
pub const RSSHOGI_USI_OPTION: i32 = 12;
/// "usiok".
pub const RSSHOGI_USI_USIOK: i32 = 13;
/// "readyok".
pub const RSSHOGI_USI_READYOK: i32 = 14;
/// "info": any of the fields of a search.
pub const RSSHOGI_USI_INFO: i32 = 15;
/// "bestmove": BESTMOVE, and PONDER_MOVE if a real move follows "ponder".
pub const RSSHOGI_USI_BESTMOVE: i32 = 16;
/// "checkmate": MOVES if there is a mate, else RESULT.
pub const RSSHOGI_USI_CHECKMATE: i32 = 17;

/// Text. Of an engine or an option.
pub const RSSHOGI_USI_FIELD_NAME: i32 = 0;
/// Text. Of an engine.
pub const RSSHOGI_USI_FIELD_AUTHOR: i32 = 1;
/// Text. Of "setoption". "<empty>" is read as an empty text.
pub const RSSHOGI_USI_FIELD_VALUE: i32 = 2;
/// Text. "check", "spin", "combo", "button", "string" or "filename".
pub const RSSHOGI_USI_FIELD_TYPE: i32 = 3;
/// Number. Of a spin option, or 0 or 1 for a check option.
pub const RSSHOGI_USI_FIELD_DEFAULT: i32 = 4;
/// Text. Of a combo, string or filename option.
pub const RSSHOGI_USI_FIELD_DEFAULT_TEXT: i32 = 5;
/// Number. Of a spin option.
pub const RSSHOGI_USI_FIELD_MIN: i32 = 6;
/// Number. Of a spin option.
pub const RSSHOGI_USI_FIELD_MAX: i32 = 7;
/// Text. The "var" values of a combo option, separated by "\n".
pub const RSSHOGI_USI_FIELD_CHOICES: i32 = 8;
/// Text. The start of "position", also for "startpos".
pub const RSSHOGI_USI_FIELD_SFEN: i32 = 9;
/// Moves. Of "position" or "checkmate".
pub const RSSHOGI_USI_FIELD_MOVES: i32 = 10;
/// Text. "win", "lose" or "draw" in "gameover"; "nomate", "timeout" or "notimplemented" in
/// "checkmate".
pub const RSSHOGI_USI_FIELD_RESULT: i32 = 11;
/// Number. Black's main time left. All times are milliseconds.
pub const RSSHOGI_USI_FIELD_BTIME: i32 = 12;
/// Number. White's main time left.
pub const RSSHOGI_USI_FIELD_WTIME: i32 = 13;
/// Number. The time for each move once main time is gone.
pub const RSSHOGI_USI_FIELD_BYOYOMI: i32 = 14;
/// Number. Black's increment.
pub const RSSHOGI_USI_FIELD_BINC: i32 = 15;
/// Number. White's increment.
pub const RSSHOGI_USI_FIELD_WINC: i32 = 16;
/// Number. Moves until the next time control.
pub const RSSHOGI_USI_FIELD_MOVESTOGO: i32 = 17;
/// Number. The time for this move.
pub const RSSHOGI_USI_FIELD_MOVETIME: i32 = 18;
/// Number. YaneuraOu's randomised thinking time.
pub const RSSHOGI_USI_FIELD_RTIME: i32 = 19;
/// Number. A depth at which to count leaves.
pub const RSSHOGI_USI_FIELD_PERFT: i32 = 20;
/// Flag. The last move of the position is a guess.
pub const RSSHOGI_USI_FIELD_PONDER: i32 = 21;
/// Flag. Search until "stop".
pub const RSSHOGI_USI_FIELD_INFINITE: i32 = 22;
/// Number. The time in which to solve a mating problem; INT64_MAX for "infinite".
pub const RSSHOGI_USI_FIELD_MATE: i32 = 23;
/// Moves. The only first moves to search.
pub const RSSHOGI_USI_FIELD_SEARCHMOVES: i32 = 24;
/// Number. In plies, in "go" and "info".
pub const RSSHOGI_USI_FIELD_DEPTH: i32 = 25;
/// Number. In "go" and "info".
pub const RSSHOGI_USI_FIELD_NODES: i32 = 26;
/// Number. The deepest ply reached.
pub const RSSHOGI_USI_FIELD_SELDEPTH: i32 = 27;
/// Number. The rank of this line, from 1.
pub const RSSHOGI_USI_FIELD_MULTIPV: i32 = 28;
/// Number. "score cp", for the searching side.
pub const RSSHOGI_USI_FIELD_SCORE_CP: i32 = 29;
/// Number. "score mate", in plies; negative when being mated. Absent for "mate +" and "mate -".
pub const RSSHOGI_USI_FIELD_SCORE_MATE: i32 = 30;
/// Number. 1 or -1, only where SCORE_MATE cannot show it: "mate +", "mate -", "mate +0", "mate -0".
pub const RSSHOGI_USI_FIELD_MATE_SIGN: i32 = 31;
/// Flag. The score is a lower bound.
pub const RSSHOGI_USI_FIELD_LOWERBOUND: i32 = 32;
/// Flag. The score is an upper bound.
pub const RSSHOGI_USI_FIELD_UPPERBOUND: i32 = 33;
/// Number. Nodes a second.
pub const RSSHOGI_USI_FIELD_NPS: i32 = 34;
/// Number. In thousandths.
pub const RSSHOGI_USI_FIELD_HASHFULL: i32 = 35;
/// Number. In thousandths.
pub const RSSHOGI_USI_FIELD_CPULOAD: i32 = 36;
/// Number. Tablebase hits.
pub const RSSHOGI_USI_FIELD_TBHITS: i32 = 37;
/// Number. Spent so far.
pub const RSSHOGI_USI_FIELD_TIME: i32 = 38;
/// One move. The first move now being searched.
pub const RSSHOGI_USI_FIELD_CURRMOVE: i32 = 39;
/// Number. Its number, from 1.
pub const RSSHOGI_USI_FIELD_CURRMOVENUMBER: i32 = 40;
/// Moves. A move and the line that refutes it.
pub const RSSHOGI_USI_FIELD_REFUTATION: i32 = 41;
/// Number. The thread that CURRLINE is of.
pub const RSSHOGI_USI_FIELD_CURRLINE_CPU: i32 = 42;
/// Moves. The line now being searched.
pub const RSSHOGI_USI_FIELD_CURRLINE: i32 = 43;
/// Moves. The expected line, up to its first word that is no move. The moves are not checked.
pub const RSSHOGI_USI_FIELD_PV: i32 = 44;
/// Text. The rest of the "pv", such as "rep_draw".
pub const RSSHOGI_USI_FIELD_PV_TAIL: i32 = 45;
/// Text. Free text, to the end of the line.
pub const RSSHOGI_USI_FIELD_STRING: i32 = 46;
/// One move. A move, or RSSHOGI_MOVE_RESIGN, WIN, NONE or NULL.
pub const RSSHOGI_USI_FIELD_BESTMOVE: i32 = 47;
/// One move. The predicted reply.
pub const RSSHOGI_USI_FIELD_PONDER_MOVE: i32 = 48;

/// Reads one line, with or without its line end. An unknown command is not an error, and unknown
/// words in "go" and "info" are skipped; a malformed field is an error that names it. Free text may be
/// in CP932, as Windows engines write it, and comes out as UTF-8.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_usi_parse(
    text: *const c_char,
    length: usize,
    out: *mut *mut rsshogi_usi,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_detail_into(out, error, || {
            Ok(new_handle(rsshogi_usi(Message::parse(text_bytes(text, length)?)?))?)
        })
    }
}

/// A line to fill in, for a command RSSHOGI_USI_*. NULL if there is no such command, or no memory.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_usi_new(command: i32) -> *mut rsshogi_usi {
    guard_new(|| Ok(rsshogi_usi(Message::new(command.try_into()?))))
}

/// Releases a line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_usi_free(usi: *mut rsshogi_usi) {
    // SAFETY: the contract.
    unsafe { free_handle(usi) }
}

/// The command, RSSHOGI_USI_*.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_usi_command(usi: *const rsshogi_usi) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(usi, |usi| Ok(usi.0.command() as i32)) }
}

/// 1 if the line has a field, RSSHOGI_USI_FIELD_*, else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_usi_has(usi: *const rsshogi_usi, field: i32) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(usi, |usi| Ok(usi.0.has(field.try_into()?))) }
}

/// Writes a number and returns 1; or, if the field is absent, leaves `out` alone and returns 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_usi_number(
    usi: *const rsshogi_usi,
    field: i32,
    out: *mut i64,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        let (usi, out) = (borrow(usi)?, output(out)?);
        Ok(usi.0.number(field.try_into()?)?.map(|number| out.write(number)).is_some())
    })
}

/// Writes a text; an empty one if the field is absent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_usi_text(
    usi: *const rsshogi_usi,
    field: i32,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(usi, |usi| write_text(usi.0.text(field.try_into()?)?, out, capacity)) }
}

/// Writes moves and returns their count; 0 if the field is absent. NULL with capacity 0 asks for the
/// count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_usi_moves(
    usi: *const rsshogi_usi,
    field: i32,
    out: *mut rsshogi_move,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        let moves = borrow(usi)?.0.moves(field.try_into()?)?;
        write_or_count(moves.iter().map(|mv| mv.bits()), out, capacity)
    })
}

/// Sets a number, or a flag (0 removes it). The setters refuse a field that the command does not have.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_usi_set_number(
    usi: *mut rsshogi_usi,
    field: i32,
    value: i64,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_mut(usi, |usi| usi.0.set_number(field.try_into()?, value)) }
}

/// Sets a text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_usi_set_text(
    usi: *mut rsshogi_usi,
    field: i32,
    text: *const c_char,
    length: usize,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_detail(error, || {
            borrow_mut(usi)?.0.set_text(field.try_into()?, text_str(text, length)?)
        })
    }
}

/// Sets the moves of a field.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_usi_set_moves(
    usi: *mut rsshogi_usi,
    field: i32,
    moves: *const rsshogi_move,
    count: usize,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_mut(usi, |usi| usi.0.set_moves(field.try_into()?, array(moves, count)?)) }
}

/// Writes the line, with no line end. It refuses a line that would not read back the same, such as
/// one that lacks a required field or whose text holds a line end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_usi_to_string(
    usi: *const rsshogi_usi,
    out: *mut c_char,
    capacity: usize,
    error: *mut rsshogi_error,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_detail(error, || Ok(write_text(borrow(usi)?.0.write()?, out, capacity)?)) }
}
