//! Writing moves with fixed-width stores.
//!
//! A loop over destinations mispredicts its exit. So a whole row of candidate moves is stored, the
//! real ones first, and the length advances by their count. The next row overwrites the rest.

#![allow(unsafe_code)]

use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::ops::Deref;

use super::MoveClass;
use crate::board::Board;
use crate::types::Move;

/// No board, even without kings, has more than 531 drops and 364 board moves.
const MOST_MOVES: usize = 895;
/// With room for the longest row after the last move.
pub const MAX_MOVES: usize = 1024;

pub type MoveBuffer = [MaybeUninit<Move>; MAX_MOVES];
pub const EMPTY_BUFFER: MoveBuffer = [MaybeUninit::uninit(); MAX_MOVES];

/// Eight 16-bit values, which the compiler keeps in one vector register.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Row(pub [u16; 8]);

impl Row {
    #[inline(always)]
    pub fn plus(mut self, term: u16) -> Self {
        for lane in &mut self.0 {
            *lane = lane.wrapping_add(term);
        }
        self
    }

    #[inline(always)]
    pub fn times(mut self, factor: u16) -> Self {
        for lane in &mut self.0 {
            *lane = lane.wrapping_mul(factor);
        }
        self
    }
}

/// Takes the moves of one board, each once. That keeps it within [`MAX_MOVES`], since safe code
/// cannot make a board that is not playable.
pub(super) struct Sink<'a> {
    start: *mut u16,
    /// The entries before it are initialised.
    end: *mut u16,
    buffer: PhantomData<&'a mut MoveBuffer>,
}

impl<'a> Sink<'a> {
    #[inline(always)]
    pub fn new(buffer: &'a mut MoveBuffer) -> Self {
        let start = buffer.as_mut_ptr().cast();
        Self { start, end: start, buffer: PhantomData }
    }

    /// Stores all of `moves`, each plus `term`, and keeps the first `count`.
    #[inline(always)]
    pub fn add<const N: usize>(&mut self, moves: &[u16; N], term: u16, count: usize) {
        const { assert!(MOST_MOVES + N <= MAX_MOVES) };
        debug_assert!(count <= N && self.len() + count <= MOST_MOVES);
        let mut moves = *moves;
        for mv in &mut moves {
            *mv = mv.wrapping_add(term);
        }
        // SAFETY: a board has at most `MOST_MOVES`, so the buffer has room for `N` more.
        unsafe {
            self.end.cast::<[u16; N]>().write(moves);
            self.end = self.end.add(count);
        }
    }

    #[inline(always)]
    pub fn add_if(&mut self, mv: Move, keep: bool) {
        self.add(&[mv.bits()], 0, keep.into());
    }

    #[inline(always)]
    fn len(&self) -> usize {
        (self.end.addr() - self.start.addr()) / size_of::<Move>()
    }

    #[inline(always)]
    pub fn finish(self) -> &'a mut [Move] {
        // SAFETY: these entries of the borrowed buffer were written, and a `Move` is a `u16`.
        unsafe { std::slice::from_raw_parts_mut(self.start.cast(), self.len()) }
    }
}

/// The legal moves as a value. Hot code lends a [`MoveBuffer`] instead, which is never copied.
pub struct MoveList {
    buffer: MoveBuffer,
    len: usize,
}

impl MoveList {
    #[inline(always)]
    pub(super) fn of(board: &Board) -> Self {
        let mut list = Self { buffer: EMPTY_BUFFER, len: 0 };
        list.len = board.generate(MoveClass::All, false, &mut list.buffer).len();
        list
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline(always)]
    fn deref(&self) -> &[Move] {
        // SAFETY: `generate` wrote the first `len` entries of this buffer.
        unsafe { std::slice::from_raw_parts(self.buffer.as_ptr().cast(), self.len) }
    }
}
