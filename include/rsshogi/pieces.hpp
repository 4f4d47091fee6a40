// Colours, squares and pieces.
#ifndef RSSHOGI_PIECES_HPP
#define RSSHOGI_PIECES_HPP

#include "calls.hpp"

namespace rsshogi {

enum class Color : std::int32_t { black = RSSHOGI_BLACK, white = RSSHOGI_WHITE };

constexpr Color opponent(Color color) noexcept {
    return color == Color::black ? Color::white : Color::black;
}

enum class GameResult : std::int32_t {
    draw = RSSHOGI_DRAW,
    black_won = RSSHOGI_BLACK_WON,
    white_won = RSSHOGI_WHITE_WON,
    undecided = RSSHOGI_UNDECIDED,
};

// From Square{0}, which is 1a, to Square{80}, which is 9i.
enum class Square : std::int32_t { none = RSSHOGI_NO_SQUARE };

// Both count from 1: 7g is make_square(7, 7). Off the board, it is Square::none.
constexpr Square make_square(int file, int rank) noexcept {
    const bool on_board = file >= 1 && file <= 9 && rank >= 1 && rank <= 9;
    return on_board ? Square{rsshogi_square_at(file, rank)} : Square::none;
}
constexpr int file_of(Square square) noexcept { return rsshogi_square_file(detail::raw(square)); }
constexpr int rank_of(Square square) noexcept { return rsshogi_square_rank(detail::raw(square)); }
// Turned half a circle for White.
constexpr Square seen_by(Square square, Color color) noexcept {
    return Square{rsshogi_square_seen_by(detail::raw(square), detail::raw(color))};
}
constexpr Square mirrored(Square square) noexcept {
    return Square{rsshogi_square_mirrored(detail::raw(square))};
}

enum class Kind : std::int32_t {
    none = RSSHOGI_NO_PIECE,
    pawn = RSSHOGI_PAWN,
    lance = RSSHOGI_LANCE,
    knight = RSSHOGI_KNIGHT,
    silver = RSSHOGI_SILVER,
    bishop = RSSHOGI_BISHOP,
    rook = RSSHOGI_ROOK,
    gold = RSSHOGI_GOLD,
    king = RSSHOGI_KING,
    promoted_pawn = RSSHOGI_PROMOTED_PAWN,
    promoted_lance = RSSHOGI_PROMOTED_LANCE,
    promoted_knight = RSSHOGI_PROMOTED_KNIGHT,
    promoted_silver = RSSHOGI_PROMOTED_SILVER,
    horse = RSSHOGI_HORSE,
    dragon = RSSHOGI_DRAGON,
};

enum class Piece : std::int32_t { none = RSSHOGI_NO_PIECE };

constexpr Piece make_piece(Color color, Kind kind) noexcept {
    if (kind == Kind::none) return Piece::none;
    return Piece{detail::raw(kind) + RSSHOGI_WHITE_PIECE * detail::raw(color)};
}
constexpr Kind kind_of(Piece piece) noexcept {
    return Kind{detail::raw(piece) % RSSHOGI_WHITE_PIECE};
}
constexpr Color color_of(Piece piece) noexcept {
    return Color{detail::raw(piece) / RSSHOGI_WHITE_PIECE};
}

constexpr bool is_promoted(Kind kind) noexcept {
    return rsshogi_piece_is_promoted(detail::raw(kind));
}
// Unchanged if it cannot promote.
constexpr Kind promoted(Kind kind) noexcept {
    return Kind{rsshogi_piece_promoted(detail::raw(kind))};
}
// What its captor gets.
constexpr Kind in_hand(Kind kind) noexcept {
    return Kind{rsshogi_piece_in_hand(detail::raw(kind))};
}

// A hand as one number, to keep in a hash table.
enum class Hand : std::int32_t {};

inline bool covers(Hand hand, Hand other) {
    return detail::must<bool>(rsshogi_hand_covers(detail::raw(hand), detail::raw(other)));
}

}  // namespace rsshogi

#endif
