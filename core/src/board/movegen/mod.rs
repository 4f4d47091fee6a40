//! Move generation. The order is the same on every tier.

mod checks;
mod drops;
mod empty_squares;
mod pieces;
mod rows;
mod sink;
mod sparse;
#[cfg(target_arch = "x86_64")]
mod wide;

use drops::add_drops;
use pieces::PieceMoves;
use sink::Sink;
pub use sink::{EMPTY_BUFFER, MAX_MOVES, MoveBuffer, MoveList};
pub(super) use sparse::endings;

use super::{Board, attacks};
use crate::support::cpu::{Cpu, tiered};
use crate::support::{Status, numbered};
use crate::types::{Bitboard, Kind, Move, Square};

/// A part of the legal moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveClass {
    All,
    Captures,
    /// Drops included.
    Quiets,
    Checks,
    /// All of them in check, none otherwise.
    Evasions,
    /// The captures on one square.
    Recaptures(Square),
}

impl MoveClass {
    pub const NUMBERED: [Self; 5] =
        [Self::All, Self::Captures, Self::Quiets, Self::Checks, Self::Evasions];
}

numbered!(MoveClass, Self::NUMBERED);

/// Defines a kernel that writes a list of moves.
macro_rules! generator {
    ($top:ident, $name:ident($cpu:ident, $board:ident, $sink:ident $(, $argument:ident: $type:ty)*) $body:block) => {
        tiered! {
            up_to $top;
            fn $name<'a>(
                $cpu: impl Cpu, $board: &Board, buffer: &'a mut MoveBuffer $(, $argument: $type)*
            ) -> &'a mut [Move] {
                let mut moves = Sink::new(buffer);
                let $sink = &mut moves;
                $body
                moves.finish()
            }
        }
    };
}

generator!(Avx512, all(cpu, board, sink) { board.add_legal(cpu, sink, Bitboard::ALL, false) });
generator!(Avx512, onto(cpu, board, sink, targets: &Bitboard, prune: bool) {
    board.add_legal(cpu, sink, *targets, prune)
});
generator!(Avx512, captures(_cpu, board, sink, prune: bool) { board.add_captures(sink, prune) });
generator!(Avx2, evasions(_cpu, board, sink, targets: &Bitboard, prune: bool) {
    board.add_evasions(sink, *targets, prune)
});
generator!(Avx512, checks(cpu, board, sink, prune: bool) { board.add_checks(cpu, sink, prune) });
generator!(Avx2, recaptures(_cpu, board, sink, to: Square, prune: bool) {
    board.add_recaptures(sink, to, prune)
});

impl Board {
    /// Writes the legal moves of a class. `prune` leaves out the non-promotions that engines never
    /// search: those of pawns, bishops and rooks, and of lances onto the second rank.
    #[inline(always)]
    pub fn generate<'a>(
        &self,
        class: MoveClass,
        prune: bool,
        buffer: &'a mut MoveBuffer,
    ) -> &'a mut [Move] {
        let targets = match class {
            MoveClass::Checks if self.in_check() => return self.cross_checks(prune, buffer),
            MoveClass::Checks => return checks(self, buffer, prune),
            MoveClass::Recaptures(to) => return recaptures(self, buffer, to, prune),
            MoveClass::All | MoveClass::Evasions => Bitboard::ALL,
            MoveClass::Captures => self.placement.occupied(),
            MoveClass::Quiets => !self.placement.occupied(),
        };
        match class {
            _ if self.in_check() => evasions(self, buffer, &targets, prune),
            MoveClass::Evasions => Sink::new(buffer).finish(),
            MoveClass::All if !prune => all(self, buffer),
            MoveClass::Captures => captures(self, buffer, prune),
            _ => onto(self, buffer, &targets, prune),
        }
    }

    #[inline(always)]
    pub fn legal_moves(&self) -> MoveList {
        MoveList::of(self)
    }

    /// The legal moves, and those that only leave the king in check or mate by dropping a pawn.
    pub fn generate_pseudo_legal<'a>(&self, buffer: &'a mut MoveBuffer) -> &'a mut [Move] {
        let mut moves = Sink::new(buffer);
        let (us, sink) = (self.turn(), &mut moves);
        let (ours, king) = (self.placement.of_color(us), self.kings[us]);
        PieceMoves { board: self, prune: false }.add_all(sink, ours.without(king), !ours);
        PieceMoves::add_king(sink, king, !ours);
        let pawn_targets = self.placement.drop_squares(us, Kind::PAWN);
        add_drops(self, sink, &pawn_targets.only_if(self.hand(us).has(Kind::PAWN)));
        moves.finish()
    }

    /// The squares to which the mover's king may go.
    #[inline(always)]
    pub(super) fn flights(&self, _cpu: impl Cpu) -> Bitboard {
        let (us, placement) = (self.turn(), &self.placement);
        let Some(king) = self.king(us) else { return Bitboard::EMPTY };
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = _cpu.avx512() {
            return wide::king::moves(cpu, placement, us, king);
        } else if let Some(slides) =
            super::slides::Slides::of(_cpu, placement, !us, placement.occupied().without(king))
        {
            let attacked = placement.step_attacks(!us) | slides.all();
            return attacks::neighbours(king).except(placement.of_color(us) | attacked);
        }
        placement.king_moves(us, king)
    }

    /// The evasions that give check.
    #[inline(never)]
    fn cross_checks<'a>(&self, prune: bool, buffer: &'a mut MoveBuffer) -> &'a mut [Move] {
        let (moves, mut count) = (evasions(self, buffer, &Bitboard::ALL, prune), 0);
        for index in 0..moves.len() {
            moves[count] = moves[index];
            count += usize::from(self.gives_check(moves[index]));
        }
        &mut moves[..count]
    }

    /// Out of check: the board moves that end on `targets`, and all drops.
    #[inline(always)]
    fn add_legal(&self, _cpu: impl Cpu, sink: &mut Sink, targets: Bitboard, prune: bool) {
        let (us, king) = (self.turn(), self.kings[self.turn()]);
        let ours = self.placement.of_color(us);
        let (targets, pieces) = (targets.except(ours), PieceMoves { board: self, prune });
        let movers = ours.except(self.threats).without(king);
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = _cpu.avx512() {
            return wide::add_legal(cpu, &pieces, sink, movers, targets);
        }
        pieces.add_all(sink, movers, targets);
        PieceMoves::add_king(sink, king, self.placement.king_moves(us, king) & targets);
        self.add_pinned(sink, targets, prune);
        if !self.hand(us).is_empty() {
            add_drops(self, sink, &self.pawn_drop_targets(Bitboard::ALL));
        }
    }

    /// Out of check.
    #[inline(always)]
    fn add_captures(&self, sink: &mut Sink, prune: bool) {
        let (us, king) = (self.turn(), self.kings[self.turn()]);
        let theirs = self.placement.of_color(!us);
        if (attacks::neighbours(king) & theirs).any() {
            PieceMoves::add_king(sink, king, self.placement.king_moves(us, king) & theirs);
        }
        let movers = self.placement.of_color(us).except(self.threats).without(king);
        PieceMoves { board: self, prune }.add_captures(sink, movers, theirs);
        self.add_pinned(sink, theirs, prune);
    }

    /// Out of check, where the threats are all pins.
    #[inline(always)]
    fn add_pinned(&self, sink: &mut Sink, targets: Bitboard, prune: bool) {
        for from in self.threats {
            let line = attacks::ray(self.kings[self.turn()], from);
            PieceMoves { board: self, prune }.add_one(sink, from, targets & line);
        }
    }
}

/// The number of move sequences of exactly `depth` plies.
#[allow(unsafe_code)]
pub fn perft(board: &mut Board, depth: u32) -> Result<u64, Status> {
    if depth == 0 {
        return Ok(1);
    }
    let mut buffer = EMPTY_BUFFER;
    let moves = board.generate(MoveClass::All, false, &mut buffer);
    if depth == 1 {
        return Ok(moves.len() as u64);
    }
    moves.iter().try_fold(0, |nodes, &mv| {
        // SAFETY: it was generated here, and every move since has been taken back.
        unsafe { board.push_unchecked(mv) }?;
        let below = perft(board, depth - 1);
        board.pop()?;
        Ok(nodes + below?)
    })
}
