//! How tightly the enemy king is held: what a check must add to that in order to mate.
//!
//! Every set errs on the attacker's side, so that it holds after any one move and no mate is ruled out.

use super::lines::{Line, Parts};
use super::{Board, attacks};
use crate::support::cpu::Cpu;
use crate::types::{Bitboard, Color, Kind, Square};

pub struct Net {
    pub king: Square,
    /// What our steppers attack.
    pub stepped_on: Bitboard,
    /// What our sliders attack, seeing through the king and our own pieces.
    pub slid_over: Bitboard,
    /// What the enemy's steppers attack, but for its king and those that may be pinned.
    pub defended: Bitboard,
    /// The neighbours that the king can step to.
    pub flights: Bitboard,
}

impl Net {
    #[inline(always)]
    pub fn around(cpu: impl Cpu, board: &Board, us: Color, king: Square) -> Self {
        let (placement, theirs) = (board.placement(), board.placement().of_color(!us));
        let slid_over = slider_attacks(cpu, board, us, theirs.without(king));
        let lines = attacks::reach_by_kind(!us, king);
        let pinning = slid_over & (lines[Kind::ROOK.index()] | lines[Kind::BISHOP.index()]);
        // By colour, not by side, so that every shift is by a constant.
        let still = pinning.with(king) & theirs;
        let steps = [
            placement.step_attacks_of(Color::Black, placement.of_color(Color::Black).except(still)),
            placement.step_attacks_of(Color::White, placement.of_color(Color::White).except(still)),
        ];
        let (stepped_on, defended) = (steps[us], steps[!us]);
        let flights = attacks::neighbours(king).except(theirs | stepped_on | slid_over);
        Self { king, stepped_on, slid_over, defended, flights }
    }

    /// What any of our pieces attack.
    #[inline(always)]
    pub fn guarded(&self) -> Bitboard {
        self.stepped_on | self.slid_over
    }
}

#[inline(always)]
fn slider_attacks(_cpu: impl Cpu, board: &Board, color: Color, blockers: Bitboard) -> Bitboard {
    let placement = board.placement();
    #[cfg(target_arch = "x86_64")]
    if let Some(slides) = super::slides::Slides::of(_cpu, placement, color, blockers) {
        return slides.all();
    }
    let (mut attacked, blockers) = (Bitboard::EMPTY, Parts::of(blockers));
    for from in placement.sliders() & placement.of_color(color) {
        let piece = board.piece_at(from);
        attacked |= Line::attacks(from, piece.kind().slides_diagonally(), blockers)
            & attacks::reach(piece, from);
    }
    attacked
}
