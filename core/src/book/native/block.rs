//! The positions of an expanded block.

use std::cmp::Ordering;

use crate::book::entry::MAX_MOVES;
use crate::book::{BookMove, Score};
use crate::support::fallible::{TryPush, collect};
use crate::support::wire::{Cursor, Put, corrupt, unzigzag, zigzag};
use crate::support::{Error, Result, Status};
use crate::types::Move;

/// The moves of a position as they are stored: ascending, each with its display rank.
#[derive(Default)]
pub struct Ranked(pub Vec<(u32, BookMove)>);

impl Ranked {
    pub fn push(
        &mut self,
        bits: u16,
        score: Option<Score>,
        depth: Option<u32>,
        rank: u32,
    ) -> Result<()> {
        let mv = Move::try_from(bits).and_then(Move::playable);
        let mv = mv.map_err(|_| corrupt(format_args!("{bits:#06x} is not a move")))?;
        if self.0.last().is_some_and(|(_, previous)| previous.mv >= mv) {
            return Err(corrupt("the moves of a position do not ascend"));
        }
        let score = score.ok_or_else(|| corrupt(format_args!("the score of {mv} is malformed")))?;
        Ok(self.0.try_push((rank, BookMove { mv, score, depth, ..BookMove::default() }))?)
    }

    pub fn in_display_order(mut self) -> Result<Vec<BookMove>> {
        self.0.sort_unstable_by_key(|&(rank, _)| rank);
        if !self.0.iter().map(|&(rank, _)| rank).eq(0..self.0.len() as u32) {
            return Err(corrupt("the display ranks of a position are not 0, 1, 2 and so on"));
        }
        Ok(collect(self.0.into_iter().map(|(_, line)| line))?)
    }
}

#[derive(Default)]
pub struct Block {
    pub bytes: Vec<u8>,
    at: usize,
    /// Positions not yet read.
    left: u64,
    /// Of the position last read.
    pub key: [u8; 32],
}

impl Block {
    /// Starts on new `bytes`, whose index row promises this first key and count.
    pub fn start(&mut self, key: [u8; 32], count: u64) {
        (self.at, self.left, self.key) = (0, count, key);
    }

    pub fn is_done(&self) -> bool {
        self.left == 0
    }

    /// Reads the next position, and its moves if its key is `wanted`. An error ends the block.
    #[inline]
    pub fn next(&mut self, wanted: impl FnOnce(&[u8; 32]) -> bool) -> Result<Option<Ranked>> {
        let mut bytes = Cursor(&self.bytes[self.at..]);
        let read = read_key(&mut bytes, &mut self.key, self.at == 0).and_then(|()| {
            let mut moves = wanted(&self.key).then(Ranked::default);
            read_moves(&mut bytes, moves.as_mut())?;
            if self.left == 1 && !bytes.0.is_empty() {
                return Err(corrupt("the block goes on after its last position"));
            }
            Ok(moves)
        });
        self.at = self.bytes.len() - bytes.0.len();
        self.left = if read.is_ok() { self.left - 1 } else { 0 };
        read.map_err(|error| match error.status() {
            Status::Truncated => corrupt("the block ends within a position"),
            _ => error,
        })
    }
}

#[inline(always)]
fn read_key(bytes: &mut Cursor, key: &mut [u8; 32], is_first: bool) -> Result<()> {
    let shared = usize::from(bytes.u8()?);
    let old = key.get_mut(shared..).filter(|rest| !rest.is_empty());
    let old = old.ok_or_else(|| corrupt("a key shares more than 31 bytes"))?;
    let new = bytes.take(old.len())?;
    match (is_first, new[0].cmp(&old[0])) {
        (true, _) if shared == 0 && new == old => {}
        (true, _) => return Err(corrupt("the first key is not the one in the index")),
        (false, Ordering::Greater) => old.copy_from_slice(new),
        (false, _) => return Err(Error::new(Status::Unsorted, "the keys do not ascend")),
    }
    Ok(())
}

#[inline(always)]
fn read_moves(bytes: &mut Cursor, mut moves: Option<&mut Ranked>) -> Result<()> {
    let count = bytes.varint()?;
    if count as usize > MAX_MOVES {
        return Err(corrupt(format_args!("a position has {count} moves")));
    }
    for _ in 0..count {
        let (bits, [kind, bound]) = (bytes.u16()?, bytes.array()?);
        let value = if kind == 0 { 0 } else { unzigzag(bytes.varint()?) };
        let depth = match bytes.u8()? {
            0 => None,
            1 => Some(bytes.varint()?),
            _ => return Err(corrupt("a depth flag is neither 0 nor 1")),
        };
        let rank = bytes.varint()?;
        if let Some(moves) = &mut moves {
            moves.push(bits, Score::from_parts(kind, bound, value), depth, rank)?;
        }
    }
    Ok(())
}

/// Appends a position. `previous` is the key before it in the block, or empty.
pub fn write(
    block: &mut Vec<u8>,
    previous: &[u8],
    key: &[u8],
    moves: &[(u32, &BookMove)],
) -> Result<(), Status> {
    let shared = previous.iter().zip(key).take_while(|(a, b)| a == b).count();
    block.put(&[shared as u8])?;
    block.put(&key[shared..])?;
    block.put_varint(moves.len() as u32)?;
    for &(rank, line) in moves {
        let (kind, bound, value) = line.score.parts();
        block.put_u16s(&[line.mv.bits()])?;
        block.put(&[kind, bound])?;
        if line.score != Score::Unknown {
            block.put_varint(zigzag(value))?;
        }
        block.put(&[line.depth.is_some().into()])?;
        line.depth.map_or(Ok(()), |depth| block.put_varint(depth))?;
        block.put_varint(rank)?;
    }
    Ok(())
}
