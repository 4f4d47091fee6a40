//! Colours, squares, pieces, results and moves
//!
//! A square is `9 * (file - 1) + (rank - 1)`: 1a is 0, 7g is 60, 9i is 80.
//! A piece is `kind + 16 * colour`, or 0 for an empty square.

/// Sente, who moves first in an even game, towards rank 1.
pub const RSSHOGI_BLACK: i32 = 0;
/// Gote.
pub const RSSHOGI_WHITE: i32 = 1;

/// No square, as for a missing king.
pub const RSSHOGI_NO_SQUARE: i32 = 81;

/// An empty square, or no kind.
pub const RSSHOGI_NO_PIECE: i32 = 0;
/// P, FU.
pub const RSSHOGI_PAWN: i32 = 1;
/// L, KY.
pub const RSSHOGI_LANCE: i32 = 2;
/// N, KE.
pub const RSSHOGI_KNIGHT: i32 = 3;
/// S, GI.
pub const RSSHOGI_SILVER: i32 = 4;
/// B, KA.
pub const RSSHOGI_BISHOP: i32 = 5;
/// R, HI.
pub const RSSHOGI_ROOK: i32 = 6;
/// G, KI. The last of the kinds that a hand can hold.
pub const RSSHOGI_GOLD: i32 = 7;
/// K, OU.
pub const RSSHOGI_KING: i32 = 8;
/// +P, TO. Promotion adds 8 to a kind.
pub const RSSHOGI_PROMOTED_PAWN: i32 = 9;
/// +L, NY.
pub const RSSHOGI_PROMOTED_LANCE: i32 = 10;
/// +N, NK.
pub const RSSHOGI_PROMOTED_KNIGHT: i32 = 11;
/// +S, NG.
pub const RSSHOGI_PROMOTED_SILVER: i32 = 12;
/// +B, UM.
pub const RSSHOGI_HORSE: i32 = 13;
/// +R, RY.
pub const RSSHOGI_DRAGON: i32 = 14;
/// Added to a kind to make it White's piece.
pub const RSSHOGI_WHITE_PIECE: i32 = 16;

/// Who won, in every function and whatever a file stores: one of the next four.
pub type rsshogi_game_result = i32;
/// Nobody won.
pub const RSSHOGI_DRAW: rsshogi_game_result = 0;
/// Black won.
pub const RSSHOGI_BLACK_WON: rsshogi_game_result = 1;
/// White won.
pub const RSSHOGI_WHITE_WON: rsshogi_game_result = 2;
/// Not over, or not known. PSV and HCPE refuse it.
pub const RSSHOGI_UNDECIDED: rsshogi_game_result = 3;

/// YaneuraOu's Move16, as PSV stores it. Bits 0-6: destination. Bits 7-13: origin, or the kind
/// dropped. Bit 14: drop. Bit 15: promotion.
pub type rsshogi_move = u16;
/// YaneuraOu's Move: a Move16 with, in bits 16-20, the piece as it stands after the move.
pub type rsshogi_move32 = u32;
/// Apery's and cshogi's 16-bit move, as HCPE stores it. Bits 0-6: destination. Bits 7-13: origin,
/// or 80 plus the kind dropped. Bit 14: promotion. Plain moves equal their Move16, but drops and
/// promotions do not, and one read as the other is often another well-formed move.
pub type rsshogi_apery_move = u16;
/// Apery's and cshogi's 32-bit move: an AperyMove with the kind before the move in bits 16-19 (0
/// for a drop) and the kind captured in bits 20-23.
pub type rsshogi_apery_move32 = u32;

/// No move. This and the next four special values are the same in all four encodings.
pub const RSSHOGI_MOVE_NONE: rsshogi_move = 0x0000;
/// A pass.
pub const RSSHOGI_MOVE_NULL: rsshogi_move = 0x0081;
/// Resignation.
pub const RSSHOGI_MOVE_RESIGN: rsshogi_move = 0x0102;
/// Declaring a win.
pub const RSSHOGI_MOVE_WIN: rsshogi_move = 0x0183;
/// An end marker.
pub const RSSHOGI_MOVE_END: rsshogi_move = 0x0204;
