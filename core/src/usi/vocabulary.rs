//! The commands and their fields. Their order gives the `RSSHOGI_USI_*` numbers, so only append.

use self::Field::*;
use crate::support::numbered;

/// How a line spells an empty text.
pub(super) const EMPTY: &str = "<empty>";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Number,
    Flag,
    Text,
    Move,
    Moves,
}

/// An enum whose variants each have a word and one more property.
macro_rules! vocabulary {
    ($name:ident, $property:ident: $type:ty, $($variant:ident $word:literal $value:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($variant,)*
        }

        impl $name {
            pub const ALL: [Self; [$($word),*].len()] = [$(Self::$variant),*];

            pub(super) fn word(self) -> &'static str {
                [$($word),*][self as usize]
            }

            pub(super) fn $property(self) -> $type {
                match self {
                    $(Self::$variant => $value,)*
                }
            }
        }

        numbered!($name, Self::ALL);
    };
}

// The fields of each command, in the order of writing.
vocabulary! {
    Command, fields: &'static [Field],
    Unknown "" &[String],
    Usi "usi" &[],
    IsReady "isready" &[],
    SetOption "setoption" &[Name, Value],
    UsiNewGame "usinewgame" &[],
    Position "position" &[Sfen, Moves],
    Go "go" &[
        Ponder, Btime, Wtime, Byoyomi, Binc, Winc, MovesToGo, MoveTime, Rtime, Depth, Nodes, Perft,
        Infinite, Mate, SearchMoves,
    ],
    Stop "stop" &[],
    PonderHit "ponderhit" &[Btime, Wtime, Byoyomi, Binc, Winc],
    GameOver "gameover" &[Result],
    Quit "quit" &[],
    Id "id" &[Name, Author],
    Option "option" &[Name, Type, Default, DefaultText, Min, Max, Choices],
    UsiOk "usiok" &[],
    ReadyOk "readyok" &[],
    Info "info" &[
        Depth, SelDepth, MultiPv, ScoreCp, ScoreMate, MateSign, LowerBound, UpperBound, Nodes, Nps,
        HashFull, CpuLoad, TbHits, Time, CurrMove, CurrMoveNumber, Refutation, CurrLineCpu,
        CurrLine, Pv, PvTail, String,
    ],
    BestMove "bestmove" &[BestMove, PonderMove],
    Checkmate "checkmate" &[Result, Moves],
}

vocabulary! {
    Field, shape: Shape,
    Name "name" Shape::Text,
    Author "author" Shape::Text,
    Value "value" Shape::Text,
    Type "type" Shape::Text,
    Default "default" Shape::Number,
    DefaultText "default" Shape::Text,
    Min "min" Shape::Number,
    Max "max" Shape::Number,
    Choices "var" Shape::Text,
    Sfen "sfen" Shape::Text,
    Moves "moves" Shape::Moves,
    Result "result" Shape::Text,
    Btime "btime" Shape::Number,
    Wtime "wtime" Shape::Number,
    Byoyomi "byoyomi" Shape::Number,
    Binc "binc" Shape::Number,
    Winc "winc" Shape::Number,
    MovesToGo "movestogo" Shape::Number,
    MoveTime "movetime" Shape::Number,
    Rtime "rtime" Shape::Number,
    Perft "perft" Shape::Number,
    Ponder "ponder" Shape::Flag,
    Infinite "infinite" Shape::Flag,
    Mate "mate" Shape::Number,
    SearchMoves "searchmoves" Shape::Moves,
    Depth "depth" Shape::Number,
    Nodes "nodes" Shape::Number,
    SelDepth "seldepth" Shape::Number,
    MultiPv "multipv" Shape::Number,
    ScoreCp "score" Shape::Number,
    ScoreMate "score" Shape::Number,
    MateSign "score" Shape::Number,
    LowerBound "lowerbound" Shape::Flag,
    UpperBound "upperbound" Shape::Flag,
    Nps "nps" Shape::Number,
    HashFull "hashfull" Shape::Number,
    CpuLoad "cpuload" Shape::Number,
    TbHits "tbhits" Shape::Number,
    Time "time" Shape::Number,
    CurrMove "currmove" Shape::Move,
    CurrMoveNumber "currmovenumber" Shape::Number,
    Refutation "refutation" Shape::Moves,
    CurrLineCpu "" Shape::Number,
    CurrLine "currline" Shape::Moves,
    Pv "pv" Shape::Moves,
    PvTail "" Shape::Text,
    String "string" Shape::Text,
    BestMove "bestmove" Shape::Move,
    PonderMove "ponder" Shape::Move,
}
