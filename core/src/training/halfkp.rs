//! YaneuraOu's HalfKP input indices.

use crate::support::Status;
use crate::types::{Color, Kind, Position, Square};

/// One index for each piece of a set but the kings.
pub const LIST: usize = 38;
pub const PER_KING_SQUARE: i32 = 1548;

/// The first number of a friend's piece on the board, by kind. An enemy's is 81 further on.
const BOARD_BASE: [i32; Kind::TABLE] =
    [0, 90, 252, 414, 576, 900, 1224, 738, 0, 738, 738, 738, 738, 1062, 1386, 0];
/// The first number of a friend's and of an enemy's piece in hand, in hand-slot order.
const HAND_BASE: [[i32; 2]; 7] =
    [[1, 20], [39, 44], [49, 54], [59, 64], [69, 74], [79, 82], [85, 88]];

/// Black's list and White's, for a position with at most a set of pieces.
pub fn indices(position: &Position) -> Result<[[i32; LIST]; 2], Status> {
    // Listed without branches: the slot of an empty square is used again.
    let (mut squares, mut count) = ([Square::NONE; Square::COUNT], 0);
    for square in Square::all() {
        squares[count] = square;
        count += usize::from(position.squares[square].kind().in_hand() != Kind::NONE);
    }
    let list_of = |friend: Color| {
        let king = position.king(friend).ok_or(Status::MissingKing)?.seen_by(friend);
        // A piece missing from the set keeps the number 0.
        let mut list = [PER_KING_SQUARE * king.index() as i32; LIST];
        let mut slots = list.iter_mut();
        for (&square, slot) in squares[..count].iter().zip(&mut slots) {
            let piece = position.squares[square];
            let place = Square::COUNT * usize::from(piece.color() != friend);
            *slot +=
                BOARD_BASE[piece.kind().index()] + (place + square.seen_by(friend).index()) as i32;
        }
        for (kind, bases) in Kind::IN_HAND.into_iter().zip(HAND_BASE) {
            for (owner, base) in [friend, !friend].into_iter().zip(bases) {
                let numbers = base..base + i32::from(position.hands[owner].count(kind));
                numbers.zip(&mut slots).for_each(|(number, slot)| *slot += number);
            }
        }
        Ok::<_, Status>(list)
    };
    Ok([list_of(Color::Black)?, list_of(Color::White)?])
}
