//! A board handle that frees itself.

use rsshogi::ffi::board::*;
use rsshogi::ffi::movegen::rsshogi_board_legal_moves;
use rsshogi::ffi::moves::{rsshogi_move_from_usi, rsshogi_move_to_usi};
use rsshogi::ffi::play::{rsshogi_board_pop, rsshogi_board_push};
use rsshogi::ffi::position::*;

use super::{Failure, detailed, list_out, text_out, value_out};

pub const START: &str = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1";

pub struct Board(pub *mut rsshogi_board);

impl Board {
    pub fn new() -> Self {
        Self(rsshogi_board_new())
    }

    /// From an SFEN or a whole `position` line.
    pub fn from(line: &str) -> Self {
        let board = Self::new();
        board.set_usi_position(line).unwrap_or_else(|failure| panic!("{line}: {failure:?}"));
        board
    }

    pub fn set_sfen(&self, sfen: &str) -> Result<i32, Failure> {
        detailed(|error| unsafe {
            rsshogi_board_set_sfen(self.0, sfen.as_ptr().cast(), sfen.len(), error)
        })
    }

    pub fn set_usi_position(&self, line: &str) -> Result<i32, Failure> {
        detailed(|error| unsafe {
            rsshogi_board_set_usi_position(self.0, line.as_ptr().cast(), line.len(), error)
        })
    }

    pub fn sfen(&self) -> String {
        text_out(|out, capacity| unsafe { rsshogi_board_to_sfen(self.0, out, capacity) }).unwrap()
    }

    pub fn state(&self) -> rsshogi_position_state {
        value_out(|out| unsafe { rsshogi_board_to_position_state(self.0, out) }).unwrap()
    }

    pub fn turn(&self) -> i32 {
        unsafe { rsshogi_board_turn(self.0) }
    }

    pub fn hash(&self) -> u64 {
        value_out(|out| unsafe { rsshogi_board_hash(self.0, out) }).unwrap()
    }

    pub fn in_check(&self) -> bool {
        unsafe { rsshogi_board_is_in_check(self.0) == 1 }
    }

    pub fn legal_moves(&self) -> Vec<u16> {
        list_out(|out, capacity| unsafe { rsshogi_board_legal_moves(self.0, out, capacity) })
    }

    /// The Move32, or a status.
    pub fn push(&self, mv: u16) -> i32 {
        unsafe { rsshogi_board_push(self.0, mv) }
    }

    pub fn pop(&self) -> i32 {
        unsafe { rsshogi_board_pop(self.0) }
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::new()
    }
}

impl Drop for Board {
    fn drop(&mut self) {
        unsafe { rsshogi_board_free(self.0) }
    }
}

/// The Move16 of a USI text.
pub fn mv(text: &str) -> u16 {
    detailed(|error| unsafe { rsshogi_move_from_usi(text.as_ptr().cast(), text.len(), error) })
        .unwrap() as u16
}

/// The USI text of a Move16.
pub fn usi(mv: u16) -> String {
    text_out(|out, capacity| unsafe { rsshogi_move_to_usi(mv, out, capacity) }).unwrap()
}

pub fn state_of(sfen: &str) -> rsshogi_position_state {
    let (text, none) = (sfen.as_ptr().cast(), std::ptr::null_mut());
    value_out(|out| unsafe { rsshogi_position_state_from_sfen(text, sfen.len(), out, none) })
        .unwrap()
}

pub fn sfen_of(state: &rsshogi_position_state) -> String {
    text_out(|out, capacity| unsafe { rsshogi_position_state_to_sfen(state, out, capacity) })
        .unwrap()
}
