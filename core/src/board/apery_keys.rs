//! The keys of Apery, which its books and cshogi use.

use crate::support::const_for;
use crate::types::{Color, Kind, Position, Square};

const COUNTS: usize = 19;
const HANDS_START: usize = 31 * Square::COUNT;
const TURN: usize = HANDS_START + Kind::IN_HAND.len() * COUNTS;

static DRAWS: [u64; TURN + 1] = mersenne_twister();

/// The first outputs of MT19937-64 with its default seed.
const fn mersenne_twister<const N: usize>() -> [u64; N] {
    const WORDS: usize = 312;
    const LOW: u64 = (1 << 31) - 1;
    let mut state = [5489u64; WORDS];
    const_for!(i in 1..WORDS => {
        let last = state[i - 1];
        state[i] = (last ^ last >> 62).wrapping_mul(6364136223846793005).wrapping_add(i as u64);
    });
    let mut draws = [0; N];
    const_for!(i in 0..N => {
        let joined = state[i % WORDS] & !LOW | state[(i + 1) % WORDS] & LOW;
        let mut x = state[(i + WORDS / 2) % WORDS] ^ joined >> 1;
        x ^= (joined & 1) * 0xb502_6f5a_a966_19e9;
        state[i % WORDS] = x;
        x ^= x >> 29 & 0x5555_5555_5555_5555;
        x ^= x << 17 & 0x71d6_7fff_eda6_0000;
        x ^= x << 37 & 0xfff7_eee0_0000_0000;
        draws[i] = x ^ x >> 43;
    });
    draws
}

/// The key of an Apery book. It leaves out the hand of the side that waits.
///
/// ```
/// use rsshogi_core::{board::apery_keys, types::Position};
///
/// assert_eq!(apery_keys::book_key(&Position::INITIAL), 0xeebe_8ee7_e1ad_7e15);
/// ```
pub fn book_key(position: &Position) -> u64 {
    let mut key = if position.turn.is_white() { DRAWS[TURN] } else { 0 };
    for square in 0..Square::COUNT {
        let piece = position.squares[Square::at(square)].index();
        key ^= if piece == 0 { 0 } else { DRAWS[Square::COUNT * piece + square] };
    }
    for (slot, kind) in Kind::IN_HAND.into_iter().enumerate() {
        let count = usize::from(position.hands[position.turn].count(kind));
        key ^= DRAWS[HANDS_START + COUNTS * slot + count.min(COUNTS - 1)];
    }
    key
}

/// The hash of Apery's search, which cshogi calls `zobrist_hash`. Its lowest bit is the turn.
pub fn search_key(position: &Position) -> u64 {
    const HANDS_START: usize = 15 * Square::COUNT;
    let draw = |index: usize, color: Color| DRAWS[2 * index + color as usize] & !1;
    let mut key = position.turn as u64;
    for square in 0..Square::COUNT {
        let piece = position.squares[Square::at(square)];
        let term = draw(Square::COUNT * piece.kind().index() + square, piece.color());
        key = key.wrapping_add(if piece.is_none() { 0 } else { term });
    }
    for (slot, kind) in Kind::IN_HAND.into_iter().enumerate() {
        for color in Color::ALL {
            let count = position.hands[color].count(kind);
            key = key.wrapping_add(draw(HANDS_START + slot, color).wrapping_mul(count.into()));
        }
    }
    key
}
