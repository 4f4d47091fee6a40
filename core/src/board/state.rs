//! The board: what it holds, loading it, and reading it.

use std::hint::black_box;
use std::mem::offset_of;

use super::play::Undo;
use super::{Faults, Keys, Placement, validate};
use crate::support::Status;
use crate::support::cpu::tiered;
use crate::types::{Bitboard, Color, Hand, Kind, Move32, Piece, Position, Square};

/// A playable position and the moves that led to it.
///
/// C reads the fields up to `in_check` in place, so their layout is fixed for good.
#[repr(C)]
pub struct Board {
    pub(super) position: Position,
    pub(super) keys: Keys,
    /// `Square::NONE` for a missing king.
    pub(super) kings: [Square; 2],
    pub(super) in_check: bool,
    /// The pieces out of play. No move changes it.
    pub(super) boxed: Hand,
    pub(super) placement: Placement,
    /// The checkers and the pinned pieces of the side to move.
    pub(super) threats: Bitboard,
    pub(super) history: Vec<Undo>,
}

tiered! {
    fn load(cpu: impl Cpu, board: &mut Board, position: &Position, boxed: Hand, waived: Faults) -> Result<(), Status> {
        // Kept in memory: choosing a colour's bitboard among registers would take a branch.
        let placement = &Placement::of_on(cpu, &position.squares);
        let placement = black_box(placement);
        validate::placement_faults(placement, position.turn).difference(waived).check()?;
        let king = |color| placement.pieces(color, Kind::KING).first();
        let kings = [king(Color::Black), king(Color::White)];
        board.threats = placement.threats(position.turn, kings[position.turn]);
        board.keys = Keys::of(position);
        board.position = *position;
        board.placement = *placement;
        board.kings = kings;
        board.in_check = board.checkers().any();
        board.boxed = boxed;
        board.history.clear();
        Ok(())
    }
}

impl Board {
    /// Where the squares, hands, turn, move number, keys, kings and check lie.
    pub const VIEW_OFFSETS: [usize; 7] = [
        offset_of!(Self, position.squares),
        offset_of!(Self, position.hands),
        offset_of!(Self, position.turn),
        offset_of!(Self, position.move_number),
        offset_of!(Self, keys),
        offset_of!(Self, kings),
        offset_of!(Self, in_check),
    ];

    /// The initial position.
    pub fn new() -> Self {
        Self::from_position(&Position::INITIAL).expect("the initial position is playable")
    }

    pub fn from_position(position: &Position) -> Result<Self, Status> {
        let mut board = Self {
            position: Position::EMPTY,
            placement: Placement::of(&Position::EMPTY.squares),
            threats: Bitboard::EMPTY,
            keys: Keys { board: 0, hands: 0 },
            in_check: false,
            boxed: Hand::FULL_SET,
            kings: [Square::NONE; 2],
            history: Vec::new(),
        };
        board.set_position(position, Faults::NONE).map(|()| board)
    }

    /// Starts afresh from `position`, or names its first fault and changes nothing.
    #[inline]
    pub fn set_position(&mut self, position: &Position, waived: Faults) -> Result<(), Status> {
        load(self, position, position.boxed()?, waived & Faults::WAIVABLE)
    }

    /// [`set_position`](Self::set_position) for a reader that has already found `position.boxed()`.
    #[inline]
    pub fn set_counted(&mut self, position: &Position, boxed: Hand) -> Result<(), Status> {
        debug_assert_eq!(position.boxed(), Ok(boxed));
        load(self, position, boxed, Faults::NONE)
    }

    /// Loads a diagram whose waiting side may be in check, as after a foul, to have moves checked.
    pub fn set_for_judging(&mut self, position: &Position) -> Result<(), Status> {
        let waived = Faults::WAIVABLE | Faults::WAITING_SIDE_IN_CHECK;
        load(self, position, position.boxed()?, waived)
    }

    pub fn try_clone(&self) -> Result<Self, Status> {
        let mut copy = self.without_history();
        copy.copy_from(self).map(|()| copy)
    }

    /// Becomes a copy of `source`, history included, keeping its own memory.
    pub fn copy_from(&mut self, source: &Self) -> Result<(), Status> {
        self.history.try_reserve_exact(source.plies().saturating_sub(self.plies()))?;
        let mut history = std::mem::take(&mut self.history);
        history.clone_from(&source.history);
        *self = Self { history, ..*source };
        Ok(())
    }

    /// The current position as a fresh start. It allocates nothing.
    pub fn without_history(&self) -> Self {
        Self { history: Vec::new(), ..*self }
    }

    #[inline(always)]
    pub fn position(&self) -> &Position {
        &self.position
    }

    #[inline(always)]
    pub fn placement(&self) -> &Placement {
        &self.placement
    }

    #[inline(always)]
    pub fn turn(&self) -> Color {
        self.position.turn
    }

    #[inline(always)]
    pub fn piece_at(&self, square: Square) -> Piece {
        self.position.squares[square]
    }

    #[inline(always)]
    pub fn hand(&self, color: Color) -> Hand {
        self.position.hands[color]
    }

    /// The pieces of a set that are neither on the board nor in a hand, kings aside.
    #[inline(always)]
    pub fn boxed(&self) -> Hand {
        self.boxed
    }

    #[inline(always)]
    pub fn king(&self, color: Color) -> Option<Square> {
        Some(self.kings[color]).filter(|&square| square != Square::NONE)
    }

    /// By colour, with `Square::NONE` for a missing one.
    #[inline(always)]
    pub fn kings(&self) -> [Square; 2] {
        self.kings
    }

    #[inline(always)]
    pub fn both_kings(&self) -> Result<[Square; 2], Status> {
        let is_missing = (self.kings[0] == Square::NONE) | (self.kings[1] == Square::NONE);
        if is_missing { Err(Status::MissingKing) } else { Ok(self.kings) }
    }

    /// The pieces of exactly `kind`, of both colours.
    pub fn of_kind(&self, kind: Kind) -> Bitboard {
        let alike = self.placement.moving_as(kind);
        if kind != Kind::GOLD && !(Kind::PROMOTED_PAWN..=Kind::PROMOTED_SILVER).contains(&kind) {
            return alike;
        }
        let exact = alike.into_iter().filter(|&square| self.piece_at(square).kind() == kind);
        exact.fold(Bitboard::EMPTY, Bitboard::with)
    }

    #[inline(always)]
    pub fn checkers(&self) -> Bitboard {
        self.threats & self.placement.of_color(!self.turn())
    }

    #[inline(always)]
    pub fn in_check(&self) -> bool {
        self.in_check
    }

    /// The pieces of `color` that alone shield its king from a slider.
    pub fn pinned(&self, color: Color) -> Bitboard {
        self.placement.slider_threats(color, self.kings[color]) & self.placement.of_color(color)
    }

    /// The pieces of `color` within `occupied` that attack `square` when only `occupied` blocks.
    pub fn attackers(&self, color: Color, square: Square, occupied: Bitboard) -> Bitboard {
        self.placement.attackers(color, square, occupied) & occupied
    }

    pub fn is_mated(&self) -> bool {
        let us = self.turn();
        self.in_check() && self.placement.is_mated(us, self.kings[us], self.hand(us))
    }

    #[inline(always)]
    pub fn keys(&self) -> Keys {
        self.keys
    }

    #[inline(always)]
    pub fn hash(&self) -> u64 {
        self.keys.hash()
    }

    /// How many moves can be taken back.
    #[inline(always)]
    pub fn plies(&self) -> usize {
        self.history.len()
    }

    /// The moves played, oldest first.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move32> + DoubleEndedIterator {
        self.history.iter().map(|undo| undo.mv)
    }

    /// The keys of every position of the game, the present one last.
    pub fn game_keys(&self) -> impl DoubleEndedIterator<Item = Keys> {
        self.history.iter().map(|undo| undo.keys).chain([self.keys])
    }

    #[inline]
    pub fn last_move(&self) -> Option<Move32> {
        self.moves().next_back()
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::new()
    }
}
