//! Holds the header's constants, which cbindgen needs as literals, to the core's values.
//!
//! A constant that is neither here nor in a family has no twin in the core: an export reads or writes
//! it by its name. `build.rs` makes the `RSSHOGI_ERROR_*` from the core's list.

use rsshogi_core::board::{self, EnteringKingRule as Rule, Faults, MoveClass, Repetition, Unmet};
use rsshogi_core::book::{self, Bound, Score};
use rsshogi_core::dataset::{Count, Endings};
use rsshogi_core::feen::{self, Token};
use rsshogi_core::mate;
use rsshogi_core::notation::{csa_move, sfen};
use rsshogi_core::record::{self, Record};
use rsshogi_core::training::formats::hcpe3;
use rsshogi_core::training::{label, nnue, planes};
use rsshogi_core::types::{Color, Ending, GameResult, Handicap, Kind, Move, Piece, Square};
use rsshogi_core::usi::{self, Command, Field};

use super::book::{entry::*, reader::*, writer::*};
use super::record::{file::*, tree::*, viewer::*};
use super::training::{
    counts::*, dataset::*, features::*, games::*, labels::*, nnue::*, packed_planes::*,
};
use super::{
    board::*, feen::*, movegen::*, moves::*, pieces::*, position::*, rules::*, search::*,
    solver::*, usi::*,
};

/// `same!(CONSTANT = value, ...)` or `same!(Type: CONSTANT Member, ...)`, with `=> method` after the
/// type if a member is no number.
macro_rules! same {
    ($($constant:ident = $value:expr),*) => {
        $(const _: () = assert!($constant as i64 == $value as i64);)*
    };
    ($type:ty: $($constant:ident $member:ident),*) => { same!($($constant = <$type>::$member),*); };
    ($type:ty => $number:ident: $($constant:ident $member:ident),*) => {
        same!($($constant = <$type>::$member.$number()),*);
    };
}

/// `build.rs` writes a `same!` for each constant that this file does not name, by the first family that
/// has its prefix. `Rest` and `REST` stand for the rest of its name.
macro_rules! family {
    ($prefix:ident, $value:expr) => {};
}
include!(concat!(env!("OUT_DIR"), "/families.rs"));

family!(RSSHOGI_HANDICAP_, Handicap::Rest);
family!(RSSHOGI_FAULT_, Faults::REST.bits());
family!(RSSHOGI_REPETITION_, Repetition::Rest);
family!(RSSHOGI_UNMET_, Unmet::REST.bits());
family!(RSSHOGI_MOVE_, Move::REST.bits());
family!(RSSHOGI_USI_FIELD_, Field::Rest);
family!(RSSHOGI_USI_, Command::Rest);
family!(RSSHOGI_RECORD_, record::Format::Rest);
family!(RSSHOGI_LOSS_, record::Losses::REST.bits());
family!(RSSHOGI_NOTATION_, record::Notation::Rest);
family!(RSSHOGI_FEEN_MAX_, feen::MAX_REST);
family!(RSSHOGI_FEEN_, Token::REST);
family!(RSSHOGI_BOOK_BOUND_, Bound::Rest);
family!(RSSHOGI_BOOK_LOSS_, book::Losses::REST.bits());
family!(RSSHOGI_HCPE3_END_, hcpe3::REST);
family!(RSSHOGI_VERDICT_, mate::Verdict::Rest);
family!(RSSHOGI_MATE_, mate::Requests::REST.bits());
family!(RSSHOGI_ENDED_, Endings::REST.bits());
// But for RSSHOGI_ENDING_NONE.
family!(RSSHOGI_ENDING_, Ending::Rest);
// But for RSSHOGI_COUNT_GAMES, RSSHOGI_COUNT_POSITIONS, RSSHOGI_COUNT_KEPT, RSSHOGI_COUNT_BAD and
// RSSHOGI_COUNT_WRITTEN.
family!(RSSHOGI_COUNT_, RSSHOGI_COUNT_WRITTEN_TO_TEST + 1 + Count::Rest as i32);

same! {
    RSSHOGI_NO_SQUARE = Square::NONE.index(), RSSHOGI_RECORD_ROOT = Record::ROOT,
    RSSHOGI_WHITE_PIECE = Piece::new(Color::White, Kind::PAWN).index() - Kind::PAWN.index(),
    RSSHOGI_MAX_MOVES = board::MAX_MOVES, RSSHOGI_MAX_MATE_PLIES = board::MAX_MATE_PLIES,
    RSSHOGI_USI_MAX_LINE = usi::MAX_LINE, RSSHOGI_MAX_SFEN = sfen::MAX_TEXT,
    RSSHOGI_BOOK_MARK_BLUNDER = book::MARKS.len(), RSSHOGI_HANDICAP_NONE = Handicap::Even,
    RSSHOGI_LABEL_COUNT = label::LABELS, RSSHOGI_COMPACT_LABEL_COUNT = label::COMPACT_LABELS,
    RSSHOGI_FEATURES1_SIZE = planes::PLANES_1 * Square::COUNT,
    RSSHOGI_FEATURES2_SIZE = planes::PLANES_2 * Square::COUNT,
    RSSHOGI_FEATURES2_ENTERING_KING_SIZE = planes::PLANES_2_ENTERING_KING * Square::COUNT,
    RSSHOGI_HALFKP_SIZE = 2 * nnue::PIECES,
    RSSHOGI_HALFKP_INPUT_COUNT = nnue::FeatureSet::HalfKp.input_count(),
    RSSHOGI_BOOK_SCORE_NONE = Score::Unknown.parts().0,
    RSSHOGI_BOOK_SCORE_CP = Score::Centipawns(1, Bound::Exact).parts().0,
    RSSHOGI_BOOK_SCORE_MATE = Score::Mate(1, Bound::Exact).parts().0,
    RSSHOGI_BOOK_SCORE_DECIDED = Score::Decided(1).parts().0,
    RSSHOGI_MAX_MOVE_TEXT = csa_move::LENGTH + 1
}
same! { Color: RSSHOGI_BLACK Black, RSSHOGI_WHITE White }
same! {
    Kind => index: RSSHOGI_NO_PIECE NONE, RSSHOGI_PAWN PAWN, RSSHOGI_LANCE LANCE,
    RSSHOGI_KNIGHT KNIGHT, RSSHOGI_SILVER SILVER, RSSHOGI_BISHOP BISHOP, RSSHOGI_ROOK ROOK,
    RSSHOGI_GOLD GOLD, RSSHOGI_KING KING, RSSHOGI_PROMOTED_PAWN PROMOTED_PAWN,
    RSSHOGI_PROMOTED_LANCE PROMOTED_LANCE, RSSHOGI_PROMOTED_KNIGHT PROMOTED_KNIGHT,
    RSSHOGI_PROMOTED_SILVER PROMOTED_SILVER, RSSHOGI_HORSE HORSE, RSSHOGI_DRAGON DRAGON
}
same! {
    GameResult: RSSHOGI_DRAW Draw, RSSHOGI_BLACK_WON BlackWon, RSSHOGI_WHITE_WON WhiteWon,
    RSSHOGI_UNDECIDED Undecided
}
same! {
    Rule: RSSHOGI_RULE_NONE None, RSSHOGI_RULE_24_POINTS Points24,
    RSSHOGI_RULE_24_POINTS_HANDICAP Points24Handicap, RSSHOGI_RULE_27_POINTS Points27,
    RSSHOGI_RULE_27_POINTS_HANDICAP Points27Handicap, RSSHOGI_RULE_TRY Try
}
// Where USI runs words together.
same! {
    Command: RSSHOGI_USI_ISREADY IsReady, RSSHOGI_USI_SETOPTION SetOption,
    RSSHOGI_USI_USINEWGAME UsiNewGame, RSSHOGI_USI_PONDERHIT PonderHit,
    RSSHOGI_USI_GAMEOVER GameOver, RSSHOGI_USI_USIOK UsiOk, RSSHOGI_USI_READYOK ReadyOk,
    RSSHOGI_USI_BESTMOVE BestMove
}
same! {
    Field: RSSHOGI_USI_FIELD_MOVESTOGO MovesToGo, RSSHOGI_USI_FIELD_MOVETIME MoveTime,
    RSSHOGI_USI_FIELD_SEARCHMOVES SearchMoves, RSSHOGI_USI_FIELD_SELDEPTH SelDepth,
    RSSHOGI_USI_FIELD_MULTIPV MultiPv, RSSHOGI_USI_FIELD_LOWERBOUND LowerBound,
    RSSHOGI_USI_FIELD_UPPERBOUND UpperBound, RSSHOGI_USI_FIELD_HASHFULL HashFull,
    RSSHOGI_USI_FIELD_CPULOAD CpuLoad, RSSHOGI_USI_FIELD_TBHITS TbHits,
    RSSHOGI_USI_FIELD_CURRMOVE CurrMove, RSSHOGI_USI_FIELD_CURRMOVENUMBER CurrMoveNumber,
    RSSHOGI_USI_FIELD_CURRLINE_CPU CurrLineCpu, RSSHOGI_USI_FIELD_CURRLINE CurrLine,
    RSSHOGI_USI_FIELD_BESTMOVE BestMove
}
same! {
    book::Format: RSSHOGI_BOOK_DB2016 Db2016, RSSHOGI_BOOK_YBB Ybb, RSSHOGI_BOOK_NATIVE Native,
    RSSHOGI_BOOK_SBK Sbk, RSSHOGI_BOOK_APERY Apery
}
const _: () = {
    assert!(matches!(MoveClass::NUMBERED[RSSHOGI_MOVES_ALL as usize], MoveClass::All));
    assert!(matches!(MoveClass::NUMBERED[RSSHOGI_MOVES_CAPTURES as usize], MoveClass::Captures));
    assert!(matches!(MoveClass::NUMBERED[RSSHOGI_MOVES_QUIETS as usize], MoveClass::Quiets));
    assert!(matches!(MoveClass::NUMBERED[RSSHOGI_MOVES_CHECKS as usize], MoveClass::Checks));
    assert!(matches!(MoveClass::NUMBERED[RSSHOGI_MOVES_EVASIONS as usize], MoveClass::Evasions));
};

same! {
    RSSHOGI_SOLVER_MIN_BYTES = mate::MIN_TABLE_BYTES, RSSHOGI_SOLVER_MAX_PLIES = mate::MAX_PLIES,
    RSSHOGI_SOLVER_MAX_THREADS = mate::MAX_THREADS, RSSHOGI_PACKED_FEATURES1_SIZE = planes::BYTES_1,
    RSSHOGI_PACKED_FEATURES2_SIZE = planes::PLANES_2.div_ceil(8),
    RSSHOGI_PACKED_FEATURES2_ENTERING_KING_SIZE = planes::PLANES_2_ENTERING_KING.div_ceil(8)
}
same! { nnue::FeatureSet:
    RSSHOGI_NNUE_HALFKP HalfKp, RSSHOGI_NNUE_HALFKP_VM HalfKpVm, RSSHOGI_NNUE_HALFKA1 HalfKa1,
    RSSHOGI_NNUE_HALFKA2 HalfKa2, RSSHOGI_NNUE_HALFKA_HM1 HalfKaHm1,
    RSSHOGI_NNUE_HALFKA_HM2 HalfKaHm2, RSSHOGI_NNUE_K_P Kp, RSSHOGI_NNUE_K_A2 Ka2,
    RSSHOGI_NNUE_HALFKP_FACTORED HalfKpFactored
}
const _: () = assert!(RSSHOGI_NNUE_MAX_INDICES >= nnue::MOST_INDICES);
