// Sets of squares.
#ifndef RSSHOGI_BITBOARD_HPP
#define RSSHOGI_BITBOARD_HPP

#include "pieces.hpp"

namespace rsshogi {

using Bitboard = rsshogi_bitboard;

constexpr bool contains(Bitboard set, Square square) noexcept {
    const auto index = static_cast<std::uint32_t>(square);
    return index < RSSHOGI_NO_SQUARE && ((index < 64 ? set.low : set.high) >> index % 64 & 1) != 0;
}

inline Bitboard attacks(Piece piece, Square square, Bitboard occupied = {}) {
    return *detail::output<Bitboard>(rsshogi_piece_attacks, detail::raw(piece), detail::raw(square),
                                     &occupied);
}

// Empty for Square::none.
constexpr Bitboard bitboard_of(Square square) noexcept {
    return rsshogi_bitboard_of(detail::raw(square));
}
constexpr bool any(Bitboard set) noexcept { return rsshogi_bitboard_any(set); }
constexpr int count(Bitboard set) noexcept { return rsshogi_bitboard_count(set); }
// The lowest square, or Square::none.
constexpr Square first(Bitboard set) noexcept { return Square{rsshogi_bitboard_first(set)}; }

// For `for (Square square : squares_of(set))`, in rising order.
class Squares {
public:
    constexpr explicit Squares(Bitboard set) noexcept : left_(set) {}

    constexpr Squares begin() const noexcept { return *this; }
    constexpr Squares end() const noexcept { return Squares({}); }
    constexpr Square operator*() const noexcept { return first(left_); }
    constexpr Squares &operator++() noexcept { return rsshogi_bitboard_pop(&left_), *this; }
    constexpr bool operator!=(Squares other) const noexcept {
        return any(rsshogi_bitboard_xor(left_, other.left_));
    }

private:
    Bitboard left_;
};

constexpr Squares squares_of(Bitboard set) noexcept { return Squares(set); }

// Bitboard is the C struct, so no lookup finds these by their arguments, and a program may have its
// own. `using namespace rsshogi::bitboard_operators;` brings them in.
namespace bitboard_operators {

constexpr Bitboard operator&(Bitboard a, Bitboard b) noexcept { return rsshogi_bitboard_and(a, b); }
constexpr Bitboard operator|(Bitboard a, Bitboard b) noexcept { return rsshogi_bitboard_or(a, b); }
constexpr Bitboard operator^(Bitboard a, Bitboard b) noexcept { return rsshogi_bitboard_xor(a, b); }
constexpr Bitboard operator~(Bitboard set) noexcept { return rsshogi_bitboard_not(set); }
constexpr Bitboard &operator&=(Bitboard &a, Bitboard b) noexcept { return a = a & b; }
constexpr Bitboard &operator|=(Bitboard &a, Bitboard b) noexcept { return a = a | b; }
constexpr Bitboard &operator^=(Bitboard &a, Bitboard b) noexcept { return a = a ^ b; }
constexpr bool operator!=(Bitboard a, Bitboard b) noexcept { return any(a ^ b); }
constexpr bool operator==(Bitboard a, Bitboard b) noexcept { return !any(a ^ b); }

}  // namespace bitboard_operators

}  // namespace rsshogi

#endif
