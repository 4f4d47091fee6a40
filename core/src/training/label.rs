//! Policy labels: dlshogi's 2187, and the 1496 of them that a move can have.

use std::hint::select_unpredictable;

use crate::board::Board;
use crate::support::{Status, const_for};
use crate::types::{Color, Kind, Move, Square};

pub const LABELS: usize = 27 * Square::COUNT;
pub const COMPACT_LABELS: usize = 1496;

/// The step in files and ranks of each direction, as the mover sees it.
const DIRECTIONS: [(i8, i8); 10] =
    [(0, -1), (1, -1), (-1, -1), (1, 0), (-1, 0), (0, 1), (1, 1), (-1, 1), (1, -2), (-1, -2)];
const FIRST_KNIGHT: usize = 8;
const FIRST_PROMOTION: usize = DIRECTIONS.len();
const FIRST_DROP: usize = 2 * DIRECTIONS.len();
const NO_COMPACT: u16 = u16::MAX;

/// The direction from one square to another.
static DIRECTION: [[u8; Square::COUNT]; Square::COUNT] = {
    let mut table = [[0; Square::COUNT]; Square::COUNT];
    const_for!(from in 0..Square::COUNT => {
        const_for!(to in 0..Square::COUNT => {
            let files = (to / 9) as i8 - (from / 9) as i8;
            let ranks = (to % 9) as i8 - (from % 9) as i8;
            let jump = ranks == -2 && files.abs() == 1;
            let step = (files.signum(), if jump { ranks } else { ranks.signum() });
            const_for!(direction in 0..DIRECTIONS.len() => {
                if DIRECTIONS[direction].0 == step.0 && DIRECTIONS[direction].1 == step.1 {
                    table[from][to] = direction as u8;
                }
            });
        });
    });
    table
};

/// Whether some move has the label.
const fn occurs(label: usize) -> bool {
    let (class, to) = (label / Square::COUNT, Square::at(label % Square::COUNT));
    if class >= FIRST_DROP {
        return to.rank() > Kind::at(class - FIRST_DROP + 1).dead_ranks();
    }
    let direction = class % DIRECTIONS.len();
    let (files, ranks) = DIRECTIONS[direction];
    let mut origin = to.offset(-files, -ranks);
    if class < FIRST_PROMOTION {
        return origin.is_some() && (direction < FIRST_KNIGHT || to.rank() > 2);
    }
    while let Some(from) = origin {
        if to.in_far_zone(Color::Black) || from.in_far_zone(Color::Black) {
            return true;
        }
        origin = from.offset(-files, -ranks);
        if direction >= FIRST_KNIGHT {
            break;
        }
    }
    false
}

/// Label to compact label, and back.
static COMPACT: ([u16; LABELS], [u16; COMPACT_LABELS]) = {
    let (mut to_compact, mut to_label, mut count) = ([NO_COMPACT; LABELS], [0; COMPACT_LABELS], 0);
    const_for!(label in 0..LABELS => {
        if occurs(label) {
            (to_compact[label], to_label[count]) = (count as u16, label as u16);
            count += 1;
        }
    });
    assert!(count == COMPACT_LABELS);
    (to_compact, to_label)
};

#[inline]
pub fn of_move(mv: Move, mover: Color) -> Result<u16, Status> {
    let to = mv.playable()?.to().seen_by(mover).index();
    // Drops and board moves come in no predictable order. A drop's origin field is a valid index.
    let direction = usize::from(DIRECTION[mv.from().seen_by(mover).index()][to]);
    let moved = direction + FIRST_PROMOTION * usize::from(mv.is_promotion());
    let class = select_unpredictable(mv.is_drop(), FIRST_DROP - 1 + mv.dropped().index(), moved);
    Ok((Square::COUNT * class + to) as u16)
}

#[inline]
pub fn to_compact(label: usize) -> Result<u16, Status> {
    match *COMPACT.0.get(label).ok_or(Status::Argument)? {
        NO_COMPACT => Err(Status::NotFound),
        compact => Ok(compact),
    }
}

pub fn from_compact(compact: usize) -> Result<u16, Status> {
    COMPACT.1.get(compact).copied().ok_or(Status::Argument)
}

/// The label of a move in either numbering.
#[inline]
pub fn numbered(mv: Move, mover: Color, compact: bool) -> Result<u16, Status> {
    let label = of_move(mv, mover)?;
    if compact { to_compact(label.into()) } else { Ok(label) }
}

/// The legal move that has the label, or why there is none.
pub fn to_move(board: &Board, label: usize) -> Result<Move, Status> {
    if label >= LABELS {
        return Err(Status::Argument);
    }
    let (class, seen) = (label / Square::COUNT, Square::at(label % Square::COUNT));
    let mover = board.turn();
    let mv = if class >= FIRST_DROP {
        Move::drop(Kind::at(class - FIRST_DROP + 1), seen.seen_by(mover))
    } else {
        let direction = class % DIRECTIONS.len();
        let (files, ranks) = DIRECTIONS[direction];
        let from = std::iter::successors(Some(seen), |square| square.offset(-files, -ranks))
            .skip(1)
            .take(if direction < FIRST_KNIGHT { 8 } else { 1 })
            .map(|square| square.seen_by(mover))
            .find(|&square| !board.position().squares[square].is_none())
            .ok_or(Status::NoSuchPiece)?;
        Move::normal(from, seen.seen_by(mover), class >= FIRST_PROMOTION)
    };
    board.check_move(mv).map(|_| mv)
}
