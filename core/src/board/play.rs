//! Playing moves and taking them back. Drops, captures and promotions take no branch.

use std::hint::select_unpredictable;

use super::{Board, Keys, attacks};
use crate::support::Status;
use crate::support::cpu::tiered;
use crate::types::{Bitboard, Hand, Kind, MAX_MOVE_NUMBER, Move, Move32, Piece, Position, Square};

/// A move, and what is kept of the position before it.
#[derive(Clone, Copy)]
pub(super) struct Undo {
    pub threats: Bitboard,
    pub keys: Keys,
    /// The mover's.
    pub hand: Hand,
    pub mv: Move32,
    /// `Square::NONE` for a drop.
    pub from: Square,
    /// The piece that moves.
    pub before: Piece,
    pub captured: Piece,
    pub in_check: bool,
}

/// What a move does to the pieces.
#[derive(Clone, Copy)]
pub struct Change {
    /// `Square::NONE` for a drop.
    pub from: Square,
    pub to: Square,
    pub before: Piece,
    pub after: Piece,
    pub captured: Piece,
    /// `Kind::NONE` for a board move.
    pub dropped: Kind,
}

impl Change {
    #[inline(always)]
    fn new(mv: Move, before: Piece, captured: Piece) -> Self {
        Self {
            from: mv.origin(),
            to: mv.to(),
            before,
            after: before.promoted_if(mv.is_promotion()),
            captured,
            dropped: select_unpredictable(mv.is_drop(), mv.dropped(), Kind::NONE),
        }
    }

    /// The kind that enters or leaves the mover's hand, and its count before and after.
    #[inline(always)]
    pub fn in_hand(&self, hand_after: Hand) -> (Kind, u8, u8) {
        let (gained, is_drop) = (self.captured.kind().in_hand(), self.dropped != Kind::NONE);
        let kind = select_unpredictable(is_drop, self.dropped, gained);
        let after = hand_after.count(kind);
        (kind, after + u8::from(is_drop) - u8::from(gained != Kind::NONE), after)
    }
}

impl Undo {
    #[inline(always)]
    fn change(&self) -> Change {
        let decoded = Change::new(self.mv.narrow(), self.before, self.captured);
        Change { from: self.from, after: self.mv.piece_after(), ..decoded }
    }

    #[inline(always)]
    pub fn is_pass(&self) -> bool {
        self.mv.narrow() == Move::NULL
    }

    #[inline(always)]
    fn restore(&self, position: &mut Position) {
        position.turn = !position.turn;
        position.move_number -= 1;
        position.hands[position.turn] = self.hand;
        if !self.is_pass() {
            let change = self.change();
            let origin =
                select_unpredictable(self.mv.narrow().is_drop(), Piece::NONE, change.before);
            position.squares[change.from] = origin;
            position.squares[change.to] = change.captured;
        }
    }
}

tiered! {
    fn push_checked(board: &mut Board, mv: Move) -> Result<Move32, Status> {
        board.check_move(mv)?;
        board.play(mv)
    }
}

tiered! {
    fn push_unchecked(board: &mut Board, mv: Move) -> Result<Move32, Status> {
        board.play(mv)
    }
}

impl Board {
    /// Plays `mv`, or names the rule it breaks and changes nothing.
    #[inline(always)]
    pub fn push(&mut self, mv: Move) -> Result<Move32, Status> {
        push_checked(self, mv)
    }

    /// Plays a move known to be legal. It fails only when memory or move numbers run out.
    ///
    /// # Safety
    /// `mv` is legal. Any other may leave a board with more moves than a [`MoveBuffer`] holds.
    ///
    /// [`MoveBuffer`]: super::MoveBuffer
    #[inline(always)]
    #[allow(unsafe_code)]
    pub unsafe fn push_unchecked(&mut self, mv: Move) -> Result<Move32, Status> {
        push_unchecked(self, mv)
    }

    /// Passes the turn, for a search. [`pop`](Self::pop) takes it back.
    #[inline]
    pub fn push_null(&mut self) -> Result<Move32, Status> {
        if self.in_check() {
            return Err(Status::KingInCheck);
        }
        let (them, pass) = (!self.turn(), Move32::new(Move::NULL, Piece::NONE));
        self.make_room()?;
        self.begin_move(pass, &Change::new(Move::NULL, Piece::NONE, Piece::NONE));
        self.keys = self.keys.after_pass();
        self.threats = self.placement.slider_threats(them, self.kings[them]);
        Ok(pass)
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Result<Move32, Status> {
        // By reference: moving it out of an `Option` splits the bitboard, and reading that stalls.
        let undo = self.history.last().ok_or(Status::NoHistory)?;
        let (mv, is_pass, change) = (undo.mv, undo.is_pass(), undo.change());
        (self.threats, self.keys, self.in_check) = (undo.threats, undo.keys, undo.in_check);
        undo.restore(&mut self.position);
        self.history.pop();
        if !is_pass {
            self.move_pieces(&change, change.from);
        }
        Ok(mv)
    }

    /// Makes room for `plies` more moves, so that playing them allocates nothing.
    pub fn reserve(&mut self, plies: usize) -> Result<(), Status> {
        Ok(self.history.try_reserve_exact(plies)?)
    }

    /// The position before the first move of the history.
    pub fn start(&self) -> Position {
        let mut position = self.position;
        self.history.iter().rev().for_each(|undo| undo.restore(&mut position));
        position
    }

    /// What the last move did; `None` for a pass.
    #[inline]
    pub fn last_change(&self) -> Result<Option<Change>, Status> {
        let undo = self.history.last().ok_or(Status::NoHistory)?;
        Ok((!undo.is_pass()).then(|| undo.change()))
    }

    /// The keys after a pass, or after a move whose piece is there.
    #[inline]
    pub fn keys_after(&self, mv: Move) -> Result<Keys, Status> {
        if mv == Move::NULL {
            return Ok(self.keys.after_pass());
        }
        self.position.widen(mv.playable()?)?;
        Ok(self.keys.after(&self.change(mv)))
    }

    /// What a move whose piece is there would do.
    #[inline(always)]
    pub fn change(&self, mv: Move) -> Change {
        Change::new(mv, self.position.moving_piece(mv), self.piece_at(mv.to()))
    }

    #[inline(always)]
    fn play(&mut self, mv: Move) -> Result<Move32, Status> {
        if !self.has_room() {
            return self.make_room_and_play(mv);
        }
        let (us, change) = (self.turn(), self.change(mv));
        let played = Move32::new(mv, change.after);
        self.begin_move(played, &change);

        self.position.squares[change.from] = Piece::NONE;
        self.position.squares[change.to] = change.after;
        let hand = self.hand(us).plus(Hand::one(change.captured.kind()));
        self.position.hands[us] = hand.minus(Hand::one(change.dropped));
        self.keys = self.keys.after(&change);
        self.move_pieces(&change, change.to);

        // Of the steppers, only the one just moved can give check.
        let king = self.kings[!us];
        let stepper = attacks::steps(change.after.opposite(), king) & Bitboard::of(change.to);
        self.threats = stepper | self.placement.slider_threats(!us, king);
        self.in_check = (self.threats & self.placement.of_color(us)).any();
        Ok(played)
    }

    /// Records the position for `pop`, and hands the turn over.
    #[inline(always)]
    fn begin_move(&mut self, mv: Move32, change: &Change) {
        let (hand, in_check) = (self.hand(self.turn()), self.in_check());
        self.history.push(Undo {
            threats: self.threats,
            keys: self.keys,
            hand,
            mv,
            from: change.from,
            before: change.before,
            captured: change.captured,
            in_check,
        });
        self.position.turn = !self.turn();
        self.position.move_number += 1;
    }

    #[inline(always)]
    fn has_room(&self) -> bool {
        self.history.len() != self.history.capacity() && self.position.move_number < MAX_MOVE_NUMBER
    }

    #[inline(always)]
    fn make_room(&mut self) -> Result<(), Status> {
        if self.has_room() {
            Ok(())
        } else if self.position.move_number >= MAX_MOVE_NUMBER {
            Err(Status::MoveNumber)
        } else {
            // Growing by a quarter keeps a long game under 64 bytes a ply.
            self.reserve((self.plies() / 4).max(8))
        }
    }

    /// Apart, so that `play` calls nothing and keeps its values in registers.
    #[cold]
    #[inline(never)]
    fn make_room_and_play(&mut self, mv: Move) -> Result<Move32, Status> {
        self.make_room()?;
        push_unchecked(self, mv)
    }

    /// Updates the bitboards in either direction. If the mover is a king, it ends on `king_square`.
    #[inline(always)]
    fn move_pieces(&mut self, change: &Change, king_square: Square) {
        self.placement.toggle(change.from, change.before, change.to, change.after, change.captured);
        let king = &mut self.kings[change.after.color()];
        *king = select_unpredictable(change.after.kind() == Kind::KING, king_square, *king);
    }
}
