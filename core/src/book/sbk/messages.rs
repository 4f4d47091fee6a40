//! SBK's messages, and its move words.
//!
//! Numbers are `required`, so that zeros are written too: some readers take an absent link for none.

use prost::Message;

use crate::support::Status;
use crate::types::{Kind, Move, Position, Square};

/// A file is one of these. Joined ones read as one, so it is read and written a field at a time.
#[derive(Message)]
pub struct Book {
    #[prost(string, optional, tag = "1")]
    pub author: Option<String>,
    #[prost(string, optional, tag = "2")]
    pub description: Option<String>,
    #[prost(message, repeated, tag = "3")]
    pub states: Vec<State>,
}

#[derive(Message)]
pub struct State {
    /// Its place in the file.
    #[prost(int32, required, tag = "1")]
    pub id: i32,
    /// ShogiGUI's hash is not published. It makes its own if all are 0.
    #[prost(uint64, required, tag = "2")]
    pub board_key: u64,
    #[prost(uint32, required, tag = "3")]
    pub hand_key: u32,
    #[prost(int32, required, tag = "4")]
    pub games: i32,
    #[prost(int32, required, tag = "5")]
    pub black_wins: i32,
    #[prost(int32, required, tag = "6")]
    pub white_wins: i32,
    #[prost(string, tag = "7")]
    pub sfen: String,
    #[prost(string, tag = "8")]
    pub comment: String,
    #[prost(message, repeated, tag = "9")]
    pub moves: Vec<Link>,
    #[prost(message, repeated, tag = "10")]
    pub analyses: Vec<Analysis>,
}

#[derive(Message)]
pub struct Link {
    #[prost(int32, required, tag = "1")]
    pub word: i32,
    #[prost(int32, required, tag = "2")]
    pub mark: i32,
    #[prost(int32, required, tag = "3")]
    pub weight: i32,
    /// -1 for none.
    #[prost(int32, required, tag = "4")]
    pub next: i32,
}

/// An engine's verdict on a position.
#[derive(Clone, PartialEq, Eq, Message)]
pub struct Analysis {
    #[prost(int32, required, tag = "1")]
    pub score: i32,
    #[prost(int32, required, tag = "2")]
    pub depth: i32,
    #[prost(int32, required, tag = "3")]
    pub selective_depth: i32,
    #[prost(int64, required, tag = "4")]
    pub nodes: i64,
    /// As it is shown, in Japanese.
    #[prost(string, tag = "5")]
    pub variation: String,
    #[prost(string, tag = "6")]
    pub engine: String,
}

const PROMOTION: u32 = 1 << 19;
const WHITE: u32 = 0x9000_0000;

/// SBK counts the kinds as a hand does, from 1, and adds 8 for a promoted one.
fn number_of(kind: Kind) -> u32 {
    let unpromoted = Kind::IN_HAND.iter().position(|&own| own == kind.in_hand());
    unpromoted.map_or(0, |index| index as u32 + 1) | kind.index() as u32 & 8
}

pub fn move_of(word: i32) -> Result<Move, Status> {
    let digit = |shift: u32| (word >> shift) as u8 & 15;
    let square = |shift| Square::new(digit(shift + 4), digit(shift)).ok_or(Status::Corrupt);
    if word & 0xff == 0 {
        let kind =
            Kind::IN_HAND.get(usize::from(digit(24)).wrapping_sub(1)).ok_or(Status::Corrupt)?;
        return Ok(Move::drop(*kind, square(8)?));
    }
    Move::try_from(Move::normal(square(0)?, square(8)?, word as u32 & PROMOTION != 0).bits())?
        .playable()
}

/// For a legal move.
pub fn word_of(mv: Move, position: &Position) -> i32 {
    let digits = |square: Square| u32::from(square.file() << 4 | square.rank());
    let (from, kind) = if mv.is_drop() {
        (0, mv.dropped())
    } else {
        (digits(mv.from()), position.squares[mv.from()].kind())
    };
    let flags = (PROMOTION * u32::from(mv.is_promotion())) | (WHITE * position.turn as u32);
    (from
        | digits(mv.to()) << 8
        | number_of(position.squares[mv.to()].kind()) << 20
        | number_of(kind) << 24
        | flags) as i32
}
