//! The two sides, and which of them won.

use std::fmt;
use std::ops::{Index, IndexMut, Not};

use crate::support::{Status, numbered};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Color {
    #[default]
    Black,
    White,
}

impl Color {
    pub const ALL: [Self; 2] = [Self::Black, Self::White];

    #[inline(always)]
    pub const fn white_if(white: bool) -> Self {
        Self::ALL[white as usize]
    }

    #[inline(always)]
    pub const fn is_white(self) -> bool {
        self as u8 != 0
    }

    /// What a step forward adds to a square's number, wrapping.
    #[inline(always)]
    pub(crate) const fn forward_step(self) -> u16 {
        (2 * self as u16).wrapping_sub(1)
    }
}

impl Not for Color {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::white_if(!self.is_white())
    }
}

impl<T> Index<Color> for [T; 2] {
    type Output = T;

    #[inline(always)]
    fn index(&self, color: Color) -> &T {
        &self[color as usize]
    }
}

impl<T> IndexMut<Color> for [T; 2] {
    #[inline(always)]
    fn index_mut(&mut self, color: Color) -> &mut T {
        &mut self[color as usize]
    }
}

numbered!(Color, Self::ALL);

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["Black", "White"][*self])
    }
}

/// Always absolute. Formats that store the mover's view convert at their edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum GameResult {
    Draw,
    BlackWon,
    WhiteWon,
    #[default]
    Undecided,
}

impl GameResult {
    #[inline]
    pub(crate) fn won_by(winner: Color) -> Self {
        [Self::BlackWon, Self::WhiteWon][winner]
    }

    #[inline]
    pub(crate) fn winner(self) -> Option<Color> {
        match self {
            Self::BlackWon => Some(Color::Black),
            Self::WhiteWon => Some(Color::White),
            Self::Draw | Self::Undecided => None,
        }
    }
}

impl TryFrom<i32> for GameResult {
    type Error = Status;

    #[inline]
    fn try_from(value: i32) -> Result<Self, Status> {
        let all = [Self::Draw, Self::BlackWon, Self::WhiteWon, Self::Undecided];
        all.get(value as usize).copied().ok_or(Status::Result)
    }
}
