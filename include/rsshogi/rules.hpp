// What a Board is asked about the rules, and what it answers.
#ifndef RSSHOGI_RULES_HPP
#define RSSHOGI_RULES_HPP

#include "moves.hpp"

namespace rsshogi {

enum class Handicap : std::int32_t {
    none = RSSHOGI_HANDICAP_NONE,
    lance = RSSHOGI_HANDICAP_LANCE,
    right_lance = RSSHOGI_HANDICAP_RIGHT_LANCE,
    bishop = RSSHOGI_HANDICAP_BISHOP,
    rook = RSSHOGI_HANDICAP_ROOK,
    rook_lance = RSSHOGI_HANDICAP_ROOK_LANCE,
    two_pieces = RSSHOGI_HANDICAP_TWO_PIECES,
    three_pieces = RSSHOGI_HANDICAP_THREE_PIECES,
    four_pieces = RSSHOGI_HANDICAP_FOUR_PIECES,
    five_pieces = RSSHOGI_HANDICAP_FIVE_PIECES,
    left_five_pieces = RSSHOGI_HANDICAP_LEFT_FIVE_PIECES,
    six_pieces = RSSHOGI_HANDICAP_SIX_PIECES,
    left_seven_pieces = RSSHOGI_HANDICAP_LEFT_SEVEN_PIECES,
    right_seven_pieces = RSSHOGI_HANDICAP_RIGHT_SEVEN_PIECES,
    eight_pieces = RSSHOGI_HANDICAP_EIGHT_PIECES,
    ten_pieces = RSSHOGI_HANDICAP_TEN_PIECES,
};

enum class MoveClass : std::int32_t {
    all = RSSHOGI_MOVES_ALL,
    captures = RSSHOGI_MOVES_CAPTURES,
    quiets = RSSHOGI_MOVES_QUIETS,
    checks = RSSHOGI_MOVES_CHECKS,
    evasions = RSSHOGI_MOVES_EVASIONS,
};

// Whether a list has the non-promotions that engines never search.
enum class NonPromotions : std::uint32_t { keep = 0, skip = RSSHOGI_SKIP_NON_PROMOTIONS };

// For the side to move.
enum class Repetition : std::int32_t {
    none = RSSHOGI_REPETITION_NONE,
    draw = RSSHOGI_REPETITION_DRAW,
    win = RSSHOGI_REPETITION_WIN,
    loss = RSSHOGI_REPETITION_LOSS,
    superior = RSSHOGI_REPETITION_SUPERIOR,
    inferior = RSSHOGI_REPETITION_INFERIOR,
};

enum class KingRule : std::int32_t {
    none = RSSHOGI_RULE_NONE,
    points_24 = RSSHOGI_RULE_24_POINTS,
    points_24_handicap = RSSHOGI_RULE_24_POINTS_HANDICAP,
    points_27 = RSSHOGI_RULE_27_POINTS,
    points_27_handicap = RSSHOGI_RULE_27_POINTS_HANDICAP,
    try_rule = RSSHOGI_RULE_TRY,
};

enum class Unmet : std::uint32_t {
    none = 0,
    king_in_zone = RSSHOGI_UNMET_KING_IN_ZONE,
    no_check = RSSHOGI_UNMET_NO_CHECK,
    pieces = RSSHOGI_UNMET_PIECES,
    points = RSSHOGI_UNMET_POINTS,
    try_rule = RSSHOGI_UNMET_TRY,
    rule = RSSHOGI_UNMET_RULE,
};
template <>
inline constexpr bool is_bit_set<Unmet> = true;

struct Declaration {
    GameResult result;
    Unmet unmet;
    std::uint32_t points, points_needed, missing_points, zone_pieces;
    Move winning_move;
};

enum class GameOver : std::int32_t {
    none = RSSHOGI_OVER_NONE,
    checkmate = RSSHOGI_OVER_CHECKMATE,
    no_legal_move = RSSHOGI_OVER_NO_LEGAL_MOVE,
    repetition = RSSHOGI_OVER_REPETITION,
    perpetual_check = RSSHOGI_OVER_PERPETUAL_CHECK,
    declaration = RSSHOGI_OVER_DECLARATION,
    try_rule = RSSHOGI_OVER_TRY,
    move_limit = RSSHOGI_OVER_MOVE_LIMIT,
};

struct Outcome {
    GameOver reason;
    GameResult result;
};

// Whether the side to move declares a win.
enum class Declared : std::uint32_t { no = 0, yes = RSSHOGI_JUDGE_DECLARED };

enum class Notation : std::int32_t {
    kif = RSSHOGI_NOTATION_KIF,
    ki2 = RSSHOGI_NOTATION_KI2,
    csa = RSSHOGI_NOTATION_CSA,
    usi = RSSHOGI_NOTATION_USI,
    western = RSSHOGI_NOTATION_WESTERN,
};

// What a move changed: enough to update an NNUE accumulator.
struct Change {
    Square from, to;
    Piece before, after, captured;
    Kind hand_kind;
    int hand_before, hand_after;
};

}  // namespace rsshogi

#endif
