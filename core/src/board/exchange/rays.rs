//! The first round of an exchange on the AVX2 tier, with no branch.
//!
//! A square's rays have 32 squares at most, so a vector holds their pieces, each ray from near to far.
//! A mask with a bit for each is then cut at every ray's first blocker by one subtraction:
//!
//! ```text
//! pieces     . . R P | S . B . | p r . .     three rays, and which pieces could capture along them
//! attacks    0 0 1 0 | 1 0 1 0 | 0 1 0 0
//! stops      0 0 0 1 | 0 0 0 1 | 1 0 0 1     the other pieces, and each ray's end
//! in sight   1 1 1 1 | 1 1 1 1 | 1 0 0 0     stops ^ (stops - starts)
//! ```

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::hint::select_unpredictable;

use crate::board::attacks::{self, DIRECTIONS};
use crate::support::const_for;
use crate::support::cpu::{Avx2, Avx512};
use crate::types::{Color, Kind, Mailbox, Piece, Square};

const LANES: usize = 32;
/// The mailbox is read sixteen squares at a time.
const PARTS: usize = 6;

/// It fills one cache line. The lanes past the last ray are on `Square::NONE`.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Rays {
    squares: [Square; LANES],
    /// The [`POWERS`] that a piece needs to capture from each lane.
    needs: [u8; LANES],
}

/// What it takes to come from each of the [`DIRECTIONS`]: from next door, and from afar. Only a rook
/// comes from afar along a rank, and so that needs no bit of its own.
const NEEDS: [[u8; 2]; 8] =
    [[1, 32], [2, 64], [4, 96], [4, 96], [8, 128], [16, 128], [8, 128], [16, 128]];

static POWERS: [u8; Piece::TABLE] = {
    let (mut table, centre) = ([0; _], Square::at(40));
    const_for!(piece in 0..Piece::TABLE => {
        const_for!(at in 0..16 => {
            let ((files, ranks), steps) = (DIRECTIONS[at / 2], 1 + at as i8 % 2);
            let Some(from) = centre.offset(steps * files, steps * ranks) else { continue };
            let captures = attacks::reach(Piece::at(piece), from).bits() >> centre.index() & 1;
            table[piece] |= NEEDS[at / 2][at % 2] * captures as u8;
        });
    });
    table
};

static RAYS: [Rays; Square::TABLE] = {
    let mut table = [Rays { squares: [Square::NONE; _], needs: [0xff; _] }; _];
    const_for!(centre in 0..Square::COUNT => {
        let (rays, mut lane) = (&mut table[centre], 0);
        const_for!(direction in 0..8 => {
            let ((files, ranks), first, mut last) = (DIRECTIONS[direction], lane, Square::at(centre));
            while let Some(square) = last.offset(files, ranks) {
                rays.needs[lane] = NEEDS[direction][(lane > first) as usize];
                (rays.squares[lane], last, lane) = (square, square, lane + 1);
            }
        });
    });
    table
};

/// By square and colour: from where its knights capture.
static JUMPS: [[[Square; 2]; 2]; Square::TABLE] = {
    let mut table = [[[Square::NONE; _]; _]; _];
    const_for!(at in 0..4 * Square::COUNT => {
        let Some(from) = Square::at(at / 4).offset([1, -1][at % 2], [2, -2][at / 2 % 2]) else { continue };
        table[at / 4][at / 2 % 2][at % 2] = from;
    });
    table
};

/// Who would take part if a piece of `us` came from `from` to `to`.
pub struct FirstRound {
    /// How many of the enemy would.
    pub enemies: u32,
    /// If that is one: its kind, and whether it stands behind one of ours.
    pub enemy: Kind,
    pub is_blocked: bool,
    pub is_guarded: bool,
}

impl FirstRound {
    #[inline(always)]
    pub fn of(
        cpu: Avx2,
        wide: Option<Avx512>,
        mailbox: &Mailbox,
        us: Color,
        from: Square,
        to: Square,
    ) -> Self {
        let (rays, jumps) = (&RAYS[to.index()], &JUMPS[to.index()]);
        let [attacks, empty, white, left, starts] = rays.masks(cpu, wide, mailbox, from);
        let ends = starts >> 1 | 1 << 31;
        let in_sight = |stops: u32| (stops | ends) ^ (stops | ends).wrapping_sub(starts);
        let waiting = attacks & !left & in_sight(!(attacks | empty | left));
        let theirs = waiting & (white ^ (us as u32).wrapping_neg());
        let knights = |color: Color| {
            let is_knight =
                |square: Square| u32::from(mailbox[square] == Piece::new(color, Kind::KNIGHT));
            is_knight(jumps[color][0]) + is_knight(jumps[color][1])
        };
        let first = mailbox[rays.squares[theirs.trailing_zeros() as usize % LANES]];
        Self {
            enemies: theirs.count_ones() + knights(!us),
            enemy: select_unpredictable(theirs == 0, Kind::KNIGHT, first.kind()),
            is_blocked: theirs & !in_sight(waiting) != 0,
            is_guarded: (waiting != theirs)
                | (knights(us) > u32::from(mailbox[from].kind() == Kind::KNIGHT)),
        }
    }
}

impl Rays {
    /// The lanes from which a piece could capture, the empty ones, White's, that of `from`, and
    /// the first of each ray.
    #[inline(always)]
    fn masks(&self, _: Avx2, wide: Option<Avx512>, mailbox: &Mailbox, from: Square) -> [u32; 5] {
        // SAFETY: the proofs are of the instructions used. Each load is of a whole array, or lies
        // within the mailbox or the powers.
        unsafe {
            let load = |bytes: *const [u8; LANES]| _mm256_loadu_si256(bytes.cast());
            let twice =
                |bytes: *const u8| _mm256_broadcastsi128_si256(_mm_loadu_si128(bytes.cast()));
            let (squares, mut pieces) =
                (load((&raw const self.squares).cast()), _mm256_setzero_si256());
            if wide.is_some() {
                let [low, high] = [
                    _mm512_loadu_epi8(mailbox.0.as_ptr().cast()),
                    _mm512_loadu_epi8(mailbox.0.as_ptr().add(64).cast()),
                ];
                pieces = _mm512_castsi512_si256(_mm512_permutex2var_epi8(
                    low,
                    _mm512_castsi256_si512(squares),
                    high,
                ));
            }
            for part in 0..if wide.is_some() { 0 } else { PARTS } {
                // The sum has its top bit set, and so picks a zero, for a square in another part.
                let within = _mm256_xor_si256(squares, _mm256_set1_epi8(16 * part as i8));
                let places = _mm256_adds_epu8(within, _mm256_set1_epi8(0x70));
                let cells = twice(mailbox.0.as_ptr().add(16 * part).cast());
                pieces = _mm256_or_si256(pieces, _mm256_shuffle_epi8(cells, places));
            }
            let white = _mm256_slli_epi16::<3>(pieces);
            let as_black = _mm256_shuffle_epi8(twice(POWERS.as_ptr()), pieces);
            let as_white = _mm256_shuffle_epi8(twice(POWERS.as_ptr().add(16)), pieces);
            let (powers, needs) =
                (_mm256_blendv_epi8(as_black, as_white, white), load(&self.needs));
            let attacks = _mm256_cmpeq_epi8(_mm256_and_si256(powers, needs), needs);
            let empty = _mm256_cmpeq_epi8(pieces, _mm256_setzero_si256());
            let left = _mm256_cmpeq_epi8(squares, _mm256_set1_epi8(from.index() as i8));
            let is_near = _mm256_cmpeq_epi8(_mm256_min_epu8(needs, _mm256_set1_epi8(16)), needs);
            [
                _mm256_movemask_epi8(attacks) as u32,
                _mm256_movemask_epi8(empty) as u32,
                _mm256_movemask_epi8(white) as u32,
                _mm256_movemask_epi8(left) as u32,
                _mm256_movemask_epi8(is_near) as u32,
            ]
        }
    }
}
