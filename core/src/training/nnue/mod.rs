//! The input indices of NNUE networks, as YaneuraOu numbers them.
//!
//! Each side sees the board from its own end, and gives every piece a number by its kind, its owner
//! and its square or its place in a hand. A feature set says what becomes of those numbers.

mod lists;

pub use lists::lists;

use crate::board::Board;
use crate::support::{Status, numbered};
use crate::types::{Color, Kind, Piece, Square};

/// One index for each piece of a set but the kings.
pub const PIECES: usize = 38;
pub const MOST_INDICES: usize = 2 * PIECES + 1;

/// The first number of a friend's piece on the board, by kind. An enemy's is 81 further on.
const BOARD_BASE: [i32; Kind::TABLE] =
    [0, 90, 252, 414, 576, 900, 1224, 738, KING_BASE, 738, 738, 738, 738, 1062, 1386, 0];
const KING_BASE: i32 = 1548;
/// In HalfKP^, the first index for the king's square alone, and for a piece alone.
const KING_FACTOR: i32 = 1548 * 81;
const PIECE_FACTOR: i32 = KING_FACTOR + 81;
/// The first number of a friend's and of an enemy's piece in hand, by kind.
const HAND_BASE: [[i32; 2]; 8] =
    [[0, 0], [1, 20], [39, 44], [49, 54], [59, 64], [79, 82], [85, 88], [69, 74]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FeatureSet {
    HalfKp,
    HalfKpVm,
    HalfKa1,
    HalfKa2,
    HalfKaHm1,
    HalfKaHm2,
    Kp,
    Ka2,
    /// HalfKP, and then its king and each of its pieces alone.
    HalfKpFactored,
}

#[derive(Clone, Copy)]
struct Shape {
    /// What the square of the side's own king is multiplied by.
    stride: i32,
    /// A king on the four left files is mirrored to the right, and the board with it.
    mirrors: bool,
    /// For each index that a king has: the first number of a friend's, and of an enemy's.
    kings: &'static [[i32; 2]],
    inputs: usize,
    has_factors: bool,
}

impl FeatureSet {
    pub const ALL: [Self; 9] = {
        use FeatureSet::*;
        [HalfKp, HalfKpVm, HalfKa1, HalfKa2, HalfKaHm1, HalfKaHm2, Kp, Ka2, HalfKpFactored]
    };

    #[inline(always)]
    const fn shape(self) -> Shape {
        const SPLIT: [i32; 2] = [KING_BASE, KING_BASE + 81];
        const MERGED: [i32; 2] = [KING_BASE; 2];
        let (stride, mirrors, kings, inputs): (_, _, &[_], _) = match self {
            Self::HalfKp => (1548, false, &[], 1548 * 81),
            Self::HalfKpVm => (1548, true, &[], 1548 * 45),
            Self::HalfKa1 => (1710, false, &[SPLIT], 1710 * 81),
            Self::HalfKa2 => (1629, false, &[MERGED], 1629 * 81),
            Self::HalfKaHm1 => (1710, true, &[SPLIT], 1710 * 45),
            Self::HalfKaHm2 => (1629, true, &[MERGED], 1629 * 45),
            Self::Kp => (0, false, &[SPLIT], 1710),
            Self::Ka2 => (0, false, &[MERGED, [1629, 1710]], 1791),
            Self::HalfKpFactored => (1548, false, &[], PIECE_FACTOR as usize + 1548),
        };
        Shape { stride, mirrors, kings, inputs, has_factors: matches!(self, Self::HalfKpFactored) }
    }

    pub const fn input_count(self) -> usize {
        self.shape().inputs
    }

    /// How many are active for one side.
    #[inline(always)]
    pub const fn index_count(self) -> usize {
        let shape = self.shape();
        if shape.has_factors { MOST_INDICES } else { PIECES + 2 * shape.kings.len() }
    }
}

static SHAPES: [Shape; FeatureSet::ALL.len()] = {
    let mut table = [FeatureSet::HalfKp.shape(); _];
    crate::support::const_for!(set in 0..table.len() => { table[set] = FeatureSet::ALL[set].shape() });
    table
};

numbered!(FeatureSet, Self::ALL);

/// By whether they are rotated, and whether mirrored: the squares as a side sees them.
static SEEN: [[[u8; Square::TABLE]; 2]; 2] = {
    let mut table = [[[0; _]; _]; _];
    crate::support::const_for!(index in 0..Square::COUNT => {
        let (square, rotated) = (Square::at(index), Square::at(index).rotated());
        (table[0][0][index], table[0][1][index]) = (index as u8, square.mirrored().index() as u8);
        (table[1][0][index], table[1][1][index]) = (rotated.index() as u8, rotated.mirrored().index() as u8);
    });
    table
};

/// How one side numbers the pieces.
pub struct Perspective {
    shape: &'static Shape,
    friend: Color,
    kings: [Square; 2],
    is_mirrored: bool,
    seen: &'static [u8; Square::TABLE],
    /// What its king adds to every index.
    base: i32,
}

impl Perspective {
    #[inline(always)]
    pub fn new(set: FeatureSet, friend: Color, kings: [Square; 2]) -> Self {
        let (shape, king) = (&SHAPES[set as usize], kings[friend].index());
        let is_mirrored = shape.mirrors & (SEEN[friend][0][king] >= 45);
        let seen = &SEEN[friend][usize::from(is_mirrored)];
        Self { base: shape.stride * i32::from(seen[king]), shape, friend, kings, is_mirrored, seen }
    }

    #[inline(always)]
    fn on_board(&self, piece: Piece, square: Square) -> i32 {
        let owner = 81 * i32::from(piece.color() != self.friend);
        self.base + BOARD_BASE[piece.kind().index()] + owner + i32::from(self.seen[square.index()])
    }

    /// `place` counts from 0 among those of its kind.
    #[inline(always)]
    fn in_hand(&self, owner: Color, kind: Kind, place: u8) -> i32 {
        self.base
            + HAND_BASE[kind.in_hand().index()][usize::from(owner != self.friend)]
            + i32::from(place)
    }

    #[inline(always)]
    fn of_king(&self, owner: Color, square: Square) -> impl Iterator<Item = i32> {
        let start = self.base + i32::from(self.seen[square.index()]);
        self.shape.kings.iter().map(move |bases| start + bases[usize::from(owner != self.friend)])
    }

    #[inline(always)]
    fn factor_of(&self, index: i32) -> i32 {
        PIECE_FACTOR + index - self.base
    }

    /// Calls `replace` with each index that the last move removed and the one it added in its place,
    /// four times at most. Returns true instead if it changed them all.
    #[inline(always)]
    pub fn delta(&self, board: &Board, mut replace: impl FnMut(i32, i32)) -> Result<bool, Status> {
        let Some(change) = board.last_change()? else { return Ok(false) };
        let mut replace = |old, new| {
            replace(old, new);
            if self.shape.has_factors {
                replace(self.factor_of(old), self.factor_of(new));
            }
        };
        let mover = change.after.color();
        let (kind, held_before, held) = change.in_hand(board.hand(mover));
        let in_hand = self.in_hand(mover, kind, held_before.min(held));
        if change.after.kind() != Kind::KING {
            let left = self.on_board(change.before, change.from);
            let left = std::hint::select_unpredictable(change.from == Square::NONE, in_hand, left);
            replace(left, self.on_board(change.after, change.to));
        } else if mover == self.friend && self.shape.stride != 0 {
            return Ok(true);
        } else {
            self.of_king(mover, change.from)
                .zip(self.of_king(mover, change.to))
                .for_each(|(old, new)| replace(old, new));
        }
        if !change.captured.is_none() {
            replace(self.on_board(change.captured, change.to), in_hand);
        }
        Ok(false)
    }
}
