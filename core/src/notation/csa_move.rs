//! One move in CSA: `+7776FU`. The name is that of the piece after the move.

use crate::support::{Status, const_for};
use crate::types::{Color, Kind, Move, Move32, Piece, Position, Square};

/// Of a move with its sign. No USI move is longer.
pub const LENGTH: usize = 7;

const NAMES: [&str; 15] =
    ["", "FU", "KY", "KE", "GI", "KA", "HI", "KI", "OU", "TO", "NY", "NK", "NG", "UM", "RY"];

pub(crate) fn kind_name(kind: Kind) -> &'static str {
    NAMES[kind.index()]
}

#[inline]
pub(crate) fn parse_kind(name: &[u8]) -> Option<Kind> {
    /// Gives each of the fourteen names a slot of its own.
    const fn slot(name: &[u8]) -> usize {
        (name[0] as usize * 3 + name[1] as usize) % 64
    }
    static KINDS: [Kind; 64] = {
        let mut table = [Kind::NONE; 64];
        const_for!(kind in 1..NAMES.len() => {
            let entry = &mut table[slot(NAMES[kind].as_bytes())];
            assert!(entry.index() == 0);
            *entry = Kind::at(kind);
        });
        table
    };
    let name: &[u8; 2] = name.try_into().ok()?;
    Some(KINDS[slot(name)]).filter(|&kind| kind_name(kind).as_bytes() == name)
}

/// The special values have no CSA move text.
pub fn write(wide: Move32) -> Result<[u8; LENGTH], Status> {
    let (mv, piece) = (wide.narrow().playable()?, wide.piece_after());
    let digits = |square: Square| [b'0' + square.file(), b'0' + square.rank()];
    let from = if mv.is_drop() { *b"00" } else { digits(mv.from()) };
    let (to, name) = (digits(mv.to()), kind_name(piece.kind()).as_bytes());
    Ok([b"+-"[piece.color()], from[0], from[1], to[0], to[1], name[0], name[1]])
}

/// Checks that the side and the piece are those of `position`, but not the rules.
#[inline(always)]
pub fn parse(text: &[u8], position: &Position) -> Result<Move, Status> {
    let &[sign @ (b'+' | b'-'), from_file, from_rank, file, rank, ref name @ ..] = text else {
        return Err(Status::Syntax);
    };
    let square = |file: u8, rank: u8| {
        Square::new(file.wrapping_sub(b'0'), rank.wrapping_sub(b'0')).ok_or(Status::Syntax)
    };
    let (to, kind) = (square(file, rank)?, parse_kind(name).ok_or(Status::Syntax)?);
    let mv = if [from_file, from_rank] == *b"00" {
        kind.fits_hand().then(|| Move::drop(kind, to))
    } else {
        let from = square(from_file, from_rank)?;
        let promote = kind.is_promoted() & (position.squares[from].kind() == kind.unpromoted());
        (from != to).then(|| Move::normal(from, to, promote))
    };
    let piece = Piece::new(Color::white_if(sign == b'-'), kind);
    position.narrow(Move32::new(mv.ok_or(Status::Syntax)?, piece))
}
