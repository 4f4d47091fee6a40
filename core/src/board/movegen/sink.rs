//! Writing moves with fixed-width stores.
//!
//! A loop over destinations mispredicts its exit. So a whole row of candidate moves is stored, the
//! real ones first, and the length advances by their count. The next row overwrites the rest.

#![allow(unsafe_code)]

use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::ops::{Deref, DerefMut};

use crate::types::Move;

/// No board, even without kings, has more than 531 drops and 364 board moves.
const MOST_MOVES: usize = 895;
/// With room for the longest row after the last move.
pub const MAX_MOVES: usize = 1024;

pub type MoveBuffer = [MaybeUninit<Move>; MAX_MOVES];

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

/// Takes the moves of one board, each once. That is what keeps it within [`MAX_MOVES`].
pub struct Sink<'a> {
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
        debug_assert!(count <= N && self.finish().0 + count <= MOST_MOVES);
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
    pub fn finish(&self) -> Written {
        Written((self.end.addr() - self.start.addr()) / size_of::<Move>())
    }
}

/// Proof that a [`Sink`] has initialised this many moves.
#[derive(Clone, Copy)]
pub struct Written(usize);

impl Written {
    #[inline(always)]
    pub fn count(self) -> usize {
        self.0
    }
}

/// Moves on the stack.
pub struct MoveList {
    buffer: MoveBuffer,
    len: usize,
}

impl MoveList {
    #[inline(always)]
    pub const fn new() -> Self {
        Self { buffer: [const { MaybeUninit::uninit() }; MAX_MOVES], len: 0 }
    }

    /// Replaces the list by what `generate` writes into the buffer it is given.
    #[inline(always)]
    pub fn fill(&mut self, generate: impl FnOnce(&mut MoveBuffer) -> Written) -> &mut [Move] {
        self.len = generate(&mut self.buffer).0;
        self
    }
}

impl Default for MoveList {
    fn default() -> Self {
        Self::new()
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline(always)]
    fn deref(&self) -> &[Move] {
        let moves = &self.buffer[..self.len];
        // SAFETY: `len` came from the `Sink` that wrote this buffer.
        unsafe { std::slice::from_raw_parts(moves.as_ptr().cast(), moves.len()) }
    }
}

impl DerefMut for MoveList {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Move] {
        let moves = &mut self.buffer[..self.len];
        // SAFETY: as in `deref`.
        unsafe { std::slice::from_raw_parts_mut(moves.as_mut_ptr().cast(), moves.len()) }
    }
}
