//! The tables that let the codec take several codes at a step, built at compile time.

use super::codes::{self, Code, Codes, OWNERS};
use super::machine::Machine;
use crate::support::const_for;
use crate::types::{Hand, Kind, Piece};

pub const BOARD_WINDOW: u32 = 12;
pub const HAND_WINDOW: u32 = 10;

pub static PACKED_SFEN: Tables = Tables::new(&codes::PACKED_SFEN, &codes::HCP);
pub static HCP: Tables = Tables::new(&codes::HCP, &codes::PACKED_SFEN);

/// Up to eight whole board codes at the start of a window.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub(super) struct Squares {
    pub pieces: [Piece; 8],
    /// The sum of their [`WEIGHTS`].
    pub weight: u64,
}

/// The same codes. Apart, since the next step waits only for this, and it fits the first cache.
#[derive(Clone, Copy)]
#[repr(C, align(2))]
pub(super) struct BoardStep {
    pub len: u8,
    pub count: u8,
}

/// The whole hand and box codes at the start of a window.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(super) struct HandStep {
    /// To Black's hand, to White's, and to those and the box together.
    pub gains: [Hand; OWNERS],
    /// The bits that differ in the other format, whose codes have the same lengths.
    pub flips: u16,
    /// The places of the first and last code in the order of writing. If the codes between are out
    /// of order, `first` is 0.
    pub first: u8,
    pub last: u8,
}

/// Several codes, joined.
#[derive(Clone, Copy)]
pub(super) struct Runs<Bits, const N: usize> {
    pub bits: [Bits; N],
    pub lens: [u8; N],
}

/// The kinds in hand whose codes are looked up together, in the order of writing.
pub(super) const HAND_GROUPS: [[Kind; 2]; 4] = [
    [Kind::PAWN, Kind::NONE],
    [Kind::LANCE, Kind::KNIGHT],
    [Kind::SILVER, Kind::GOLD],
    [Kind::BISHOP, Kind::ROOK],
];

/// By group, and by the first kind's count plus eight times the second's.
pub(super) type HandRuns = [Runs<u64, 64>; HAND_GROUPS.len()];

pub struct Tables {
    pub(super) squares: [Squares; 1 << BOARD_WINDOW],
    pub(super) board_steps: [BoardStep; 1 << BOARD_WINDOW],
    /// By the window's bits with a 1 above them, which shows where a short last window ends.
    pub(super) hand_steps: [HandStep; 2 << HAND_WINDOW],
    /// The bits that each of those takes, apart as a [`BoardStep`] is. 0 if it has no code.
    pub(super) hand_lens: [u8; 2 << HAND_WINDOW],
    pub(super) machine: Machine,
    /// By two bytes of the mailbox.
    pub(super) pairs: Runs<u16, { Piece::TABLE << 8 }>,
    pub(super) runs: [HandRuns; OWNERS],
}

/// By piece: itself as a [`Hand`], and in the lowest byte the bits it takes beyond one.
pub(super) static WEIGHTS: [u64; Piece::TABLE] = {
    let mut table = [0; Piece::TABLE];
    const_for!(index in 1..Piece::TABLE => {
        let piece = Piece::at(index);
        let extra = codes::HCP.on_board(piece).len.saturating_sub(1);
        table[index] = Hand::one(piece.kind()).bits() | extra as u64;
    });
    table
};

/// One code, what it stands for, and its counterpart.
#[derive(Clone, Copy)]
struct Symbol {
    meaning: usize,
    code: Code,
    other: Code,
}

/// The symbol that each byte starts with; its length is 0 if there is none.
struct Prefixes([Symbol; 256]);

impl Prefixes {
    const EMPTY: Self = Self([Symbol { meaning: 0, code: Code::NONE, other: Code::NONE }; 256]);

    const fn insert(&mut self, meaning: usize, code: Code, other: Code) {
        const_for!(rest in 0..256usize >> code.len => {
            self.0[code.bits as usize | rest << code.len] = Symbol { meaning, code, other };
        });
    }
}

impl Tables {
    const fn new(codes: &Codes, other: &Codes) -> Self {
        let no_step = HandStep { gains: [Hand::EMPTY; OWNERS], flips: 0, first: 0, last: 0 };
        let mut tables = Self {
            squares: [Squares { pieces: [Piece::NONE; 8], weight: 0 }; _],
            board_steps: [BoardStep { len: 0, count: 0 }; _],
            hand_steps: [no_step; _],
            hand_lens: [0; _],
            machine: Machine::new(codes.middle_kinds()),
            pairs: Runs { bits: [0; _], lens: [0; _] },
            runs: [[Runs { bits: [0; _], lens: [0; _] }; _]; _],
        };
        tables.fill_board(codes);
        tables.fill_hands(codes, other);
        const_for!(owner in 0..OWNERS => { tables.fill_runs(codes, owner) });
        tables
    }

    const fn fill_board(&mut self, codes: &Codes) {
        let (mut prefixes, mut by_piece) = (Prefixes::EMPTY, [Code::NONE; Piece::TABLE]);
        const_for!(piece in 0..Piece::TABLE => {
            by_piece[piece] = codes.on_board(Piece::at(piece));
            if by_piece[piece].len > 0 {
                prefixes.insert(piece, by_piece[piece], Code::NONE);
            }
        });
        const_for!(at in 0..Piece::TABLE * Piece::TABLE => {
            let (low, high) = (at % Piece::TABLE, at / Piece::TABLE);
            let (first, second) = (by_piece[low], by_piece[high]);
            self.pairs.lens[low | high << 8] = (first.len + second.len) as u8;
            self.pairs.bits[low | high << 8] = (first.bits | second.bits << first.len) as u16;
        });
        const_for!(window in 0..self.squares.len() => {
            let (squares, step) = (&mut self.squares[window], &mut self.board_steps[window]);
            while step.count < 8 {
                let Symbol { meaning, code, .. } = prefixes.0[(window >> step.len) % 256];
                if step.len as u32 + code.len > BOARD_WINDOW {
                    break;
                }
                squares.pieces[step.count as usize] = Piece::at(meaning);
                squares.weight += WEIGHTS[meaning];
                step.len += code.len as u8;
                step.count += 1;
            }
        });
    }

    const fn fill_runs(&mut self, codes: &Codes, owner: usize) {
        let mut slot = 0;
        const_for!(group in 0..HAND_GROUPS.len() => {
            let runs = &mut self.runs[owner][group];
            let [firsts, seconds] = HAND_GROUPS[group];
            let [firsts, seconds] = [Hand::FULL_SET.count(firsts), Hand::FULL_SET.count(seconds)];
            const_for!(first in 0..firsts as usize + 1 => {
                const_for!(second in 0..seconds as usize + 1 => {
                    let at = first + 8 * second;
                    const_for!(piece in 0..first + second => {
                        let code = codes.off_board(owner, slot + (piece >= first) as usize);
                        runs.bits[at] |= (code.bits as u64) << runs.lens[at];
                        runs.lens[at] += code.len as u8;
                    });
                });
            });
            slot += if seconds == 0 { 1 } else { 2 };
        });
    }

    const fn fill_hands(&mut self, codes: &Codes, other: &Codes) {
        let mut prefixes = Prefixes::EMPTY;
        const_for!(place in 0..OWNERS * 7 => {
            let (owner, slot) = (place / 7, place % 7);
            let code = codes.off_board(owner, slot);
            prefixes.insert(place, code, other.off_board(owner, slot));
        });
        const_for!(window in 1..self.hand_steps.len() => {
            let (step, len) = (&mut self.hand_steps[window], &mut self.hand_lens[window]);
            loop {
                let Symbol { meaning, code, other } = prefixes.0[(window >> *len) % 256];
                if code.len == 0 || *len as u32 + code.len > window.ilog2() {
                    break;
                }
                let (owner, place) = (meaning / 7, meaning as u8 + 1);
                let one = Hand::one(Kind::IN_HAND[meaning % 7]);
                step.gains[2] = step.gains[2].plus(one);
                if owner < 2 {
                    step.gains[owner] = step.gains[owner].plus(one);
                }
                step.flips |= ((code.bits ^ other.bits) << *len) as u16;
                if *len == 0 {
                    step.first = place;
                } else if place < step.last {
                    step.first = 0;
                }
                step.last = place;
                *len += code.len as u8;
            }
        });
    }
}
