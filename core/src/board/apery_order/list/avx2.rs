//! Without an instruction that packs words, a table's shuffle packs them eight at a time.

use std::arch::x86_64::*;
use std::mem::{MaybeUninit, transmute};

use super::{Buffer, List};
use crate::board::apery_order::rows::{ORIGINS, ROW, candidates, most_candidates};
use crate::support::const_for;
use crate::support::cpu::{Avx2, Cpu};
use crate::types::{Bitboard, Color, Mailbox, Piece, Square};

/// By a bit for each of eight words: the shuffle that moves those to the front.
static PACKED: [__m128i; 256] = {
    let mut table = [[0; 8]; 256];
    const_for!(kept in 1..table.len() => {
        const_for!(place in 1..8 => { table[kept][place] = table[kept & (kept - 1)][place - 1] });
        table[kept][0] = word_at(kept.trailing_zeros() as usize);
    });
    // SAFETY: both types are plain numbers.
    unsafe { transmute(table) }
};

/// By a number of kinds: the shuffles that give each of a file's drops its square, and its kind.
static DEALT: [[[__m256i; 3]; 2]; 8] = {
    let mut table = [[[0; 48]; 2]; 8];
    const_for!(kinds in 1..table.len() => {
        const_for!(drop in 0..48 => {
            table[kinds][0][drop] = word_at(drop / kinds % 8);
            table[kinds][1][drop] = word_at(drop % kinds);
        });
    });
    // SAFETY: both types are plain numbers.
    unsafe { transmute(table) }
};

/// The numbers of a word's two bytes.
const fn word_at(place: usize) -> u16 {
    0x0100 + 0x0202 * place as u16
}

/// Adds the words of each group that have a bit in its byte of `kept`.
#[inline(always)]
fn add_kept(
    _: Avx2,
    list: &mut List<impl Cpu>,
    kept: u128,
    groups: usize,
    group: impl Fn(usize) -> __m128i,
) {
    let (room, mut count) = (list.room(8 * groups), 0);
    for index in 0..groups {
        let kept = usize::from((kept >> (8 * index)) as u8);
        // SAFETY: the proof is of AVX2, and no group moves the end by more than eight.
        unsafe {
            _mm_storeu_si128(room.add(count).cast(), _mm_shuffle_epi8(group(index), PACKED[kept]));
        }
        count += kept.count_ones() as usize;
    }
    list.len += count;
}

#[inline(always)]
pub fn add_squares(cpu: Avx2, list: &mut List<impl Cpu>, set: Bitboard, first: u16, stride: u16) {
    // SAFETY: the proof is of AVX2, and a bitboard is plain numbers.
    unsafe {
        let all = |word: u16| _mm_set1_epi16(word as i16);
        // Square `n` is bit `n + 1`.
        let lanes = _mm_mullo_epi16(_mm_setr_epi16(-1, 0, 1, 2, 3, 4, 5, 6), all(stride));
        let first = _mm_add_epi16(lanes, all(first));
        let group = |index| _mm_add_epi16(first, all(8 * stride * index as u16));
        add_kept(cpu, list, transmute::<Bitboard, u128>(set), Square::COUNT.div_ceil(8), group);
    }
}

#[inline(always)]
pub fn add_drops(_: Avx2, list: &mut List<impl Cpu>, us: Color, targets: Bitboard, kinds: [u8; 3]) {
    let (room, mut count) = (list.room(6 * Square::COUNT + 48), 0);
    let first_ranks = [[0, 1, 2], [8, 7, 0]][us];
    for zone in 0..3 {
        let (rank, kinds) = (first_ranks[zone], usize::from(kinds[zone]) % 64);
        let held = kinds.count_ones() as usize;
        let on_file = |file| (targets.files_from(file) >> rank) as usize;
        // SAFETY: the proof is of AVX2, the types are plain numbers, and no square moves the end by
        // more than six.
        unsafe {
            let origins = transmute::<[u16; 8], __m128i>(ORIGINS[kinds]);
            let mut drops = _mm_add_epi16(origins, _mm_set1_epi16(rank));
            // The last two ranks go square by square, and the seven others a file at a time.
            if zone < 2 {
                for file in 0..9 {
                    _mm_storeu_si128(room.add(count).cast(), drops);
                    drops = _mm_add_epi16(drops, _mm_set1_epi16(9));
                    count += held * (on_file(file) & 1);
                }
                continue;
            }
            let [by_square, mut origins] = DEALT[held];
            for part in &mut origins {
                *part = _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(drops), *part);
            }
            let mut all = _mm256_broadcastsi128_si256(_mm_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7));
            for file in 0..9 {
                let kept = on_file(file) & 0x7f;
                let squares = _mm256_shuffle_epi8(all, _mm256_broadcastsi128_si256(PACKED[kept]));
                for part in 0..3 {
                    let squares = _mm256_shuffle_epi8(squares, by_square[part]);
                    let drops = _mm256_add_epi16(squares, origins[part]);
                    _mm256_storeu_si256(room.add(count + 16 * part).cast(), drops);
                }
                all = _mm256_add_epi16(all, _mm256_set1_epi16(9));
                count += held * kept.count_ones() as usize;
            }
        }
    }
    list.len += count;
}

#[inline(always)]
pub fn add_piece(cpu: Avx2, list: &mut List<impl Cpu>, piece: Piece, from: Square, to: Bitboard) {
    let (moves, groups) = (candidates(piece, from), most_candidates(piece.kind()) / 8);
    // SAFETY: the proof is of AVX2, and the types are plain numbers.
    unsafe {
        let [first, second] = transmute::<[u16; ROW], [__m256i; 2]>(*moves);
        let (second, low) = (if groups > 2 { second } else { first }, _mm256_set1_epi16(0x7f));
        let mut squares =
            _mm256_packus_epi16(_mm256_and_si256(first, low), _mm256_and_si256(second, low));
        if groups > 1 {
            squares = _mm256_permute4x64_epi64::<0b11_01_10_00>(squares);
        }
        // Square `n` is bit `n + 1`. A row's padding comes round to bit 0, which is clear.
        let bits = _mm256_add_epi8(squares, _mm256_set1_epi8(1));
        let bytes = _mm256_and_si256(_mm256_srli_epi16::<3>(bits), _mm256_set1_epi8(15));
        let tests = _mm256_shuffle_epi8(_mm256_set1_epi64x(0x0180_4020_1008_0402), squares);
        let targets = _mm256_broadcastsi128_si256(transmute::<Bitboard, __m128i>(to));
        let found = _mm256_and_si256(_mm256_shuffle_epi8(targets, bytes), tests);
        let open = _mm256_movemask_epi8(_mm256_cmpeq_epi8(found, tests)) as u32;
        let group = |index| transmute::<[u16; 8], __m128i>(moves.as_chunks().0[index]);
        add_kept(cpu, list, open.into(), groups, group);
    }
}

#[inline(always)]
pub fn widen(_: Avx2, list: &mut List<impl Cpu>, squares: &Mailbox, out: &mut Buffer) {
    list.add([0; 15], 15);
    // SAFETY: the proof is of AVX2, and the types are plain numbers.
    unsafe {
        // A shuffle reaches 16 cells, and gives 0 for a negative index. So each 16 are held as they
        // differ from the 16 before, and the differences add up to a square's own piece.
        let (mut cells, mut before) = ([_mm256_setzero_si256(); 6], _mm256_setzero_si256());
        for (index, part) in cells.iter_mut().enumerate() {
            let pieces = transmute::<[Piece; 16], __m128i>(squares.0.as_chunks().0[index]);
            let now = _mm256_broadcastsi128_si256(pieces);
            (*part, before) = (_mm256_xor_si256(now, before), now);
        }
        for (out, &moves) in out.as_chunks_mut().0.iter_mut().zip(list.words().as_chunks().0) {
            let moves = transmute::<[u16; 16], __m256i>(moves);
            let moves = _mm256_permute4x64_epi64::<0b11_01_10_00>(moves);
            let to = _mm256_and_si256(moves, _mm256_set1_epi16(0x007f));
            let from = _mm256_and_si256(_mm256_add_epi16(moves, moves), _mm256_set1_epi16(0x7f00));
            let (mut both, mut pieces) = (_mm256_or_si256(to, from), _mm256_setzero_si256());
            for part in cells {
                pieces = _mm256_xor_si256(pieces, _mm256_shuffle_epi8(part, both));
                both = _mm256_sub_epi8(both, _mm256_set1_epi8(16));
            }
            let kinds = _mm256_and_si256(pieces, _mm256_set1_epi8(15));
            let upper = _mm256_maddubs_epi16(kinds, _mm256_set1_epi16(0x0110));
            let wide = [_mm256_unpacklo_epi16(moves, upper), _mm256_unpackhi_epi16(moves, upper)];
            *out = transmute::<[__m256i; 2], [MaybeUninit<u32>; 16]>(wide);
        }
    }
    list.len -= 15;
}
