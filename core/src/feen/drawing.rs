//! A position of any shape as lines of text, layer by layer.

use std::fmt;

use super::{Feen, Token};
use crate::types::Color;

pub struct Drawing<'a>(pub &'a Feen);

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let feen = self.0;
        let shape = feen.shape();
        let (squares, pieces) = (shape.square_count(), feen.piece_count());
        writeln!(f, "shape {}; squares {squares}; pieces {pieces}", shape.name())?;

        // Marks go on both sides of a letter, so that the letters of a file line up.
        let before = |piece: &Token| usize::from(piece.has(Token::ENHANCED | Token::DIMINISHED));
        let after = |piece: &Token| piece.width() - 1 - before(piece);
        let widest = |side: &dyn Fn(&Token) -> usize| feen.squares().iter().map(side).max();
        let (left, right) = (widest(&before).unwrap_or(0), widest(&after).unwrap_or(0));

        let mut layer = vec![1; shape.dimensions().saturating_sub(2)];
        for ranks in shape.ranks().split_inclusive(|rank| rank.slashes > 1) {
            if !layer.is_empty() {
                let numbers: Vec<_> = layer.iter().rev().map(u32::to_string).collect();
                writeln!(f, "layer {}", numbers.join("."))?;
            }
            for rank in ranks {
                let mut gap = 0;
                for piece in &feen.squares()[rank.squares()] {
                    write!(f, "{:1$}{piece}", "", gap + 1 + left - before(piece))?;
                    gap = right - after(piece);
                }
                writeln!(f)?;
                if let Some(axis) = (rank.slashes as usize).checked_sub(2) {
                    layer[..axis].fill(1);
                    layer[axis] += 1;
                }
            }
        }
        for (side, name) in Color::ALL.into_iter().zip(["first", "second"]) {
            let turn = if side == feen.turn { ", to move" } else { "" };
            write!(f, "{name} side, style {}{turn}; hand:", char::from(feen.style(side)))?;
            feen.hand(side).iter().try_for_each(|held| write!(f, " {held}"))?;
            writeln!(f, "{}", if feen.hand(side).is_empty() { " none" } else { "" })?;
        }
        Ok(())
    }
}
