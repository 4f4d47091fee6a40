// FEEN: a position of any two-player board game. For shogi, see Board and state_from_feen().
#ifndef RSSHOGI_FEEN_HPP
#define RSSHOGI_FEEN_HPP

#include "flags.hpp"
#include "pieces.hpp"

namespace rsshogi {

inline constexpr std::size_t feen_max_squares = RSSHOGI_FEEN_MAX_SQUARES;
inline constexpr std::size_t feen_max_dimensions = RSSHOGI_FEEN_MAX_DIMENSIONS;

enum class FeenMarks : std::uint32_t {
    none = 0,
    enhanced = RSSHOGI_FEEN_ENHANCED,
    diminished = RSSHOGI_FEEN_DIMINISHED,
    terminal = RSSHOGI_FEEN_TERMINAL,
    derived = RSSHOGI_FEEN_DERIVED,
};
template <>
inline constexpr bool is_bit_set<FeenMarks> = true;

// `FeenPiece{}` is an empty square.
struct FeenPiece {
    char letter = 0;
    FeenMarks marks = FeenMarks::none;

    friend constexpr bool operator==(FeenPiece a, FeenPiece b) noexcept {
        return a.letter == b.letter && a.marks == b.marks;
    }
    friend constexpr bool operator!=(FeenPiece a, FeenPiece b) noexcept { return !(a == b); }
};

struct FeenHeld {
    FeenPiece piece;
    int count;
};

using FeenRank = rsshogi_feen_rank;

// Squares are numbered from 0 in writing order. Color::black is the first side.
class Feen : public detail::Handle<rsshogi_feen, rsshogi_feen_free> {
public:
    using Handle::Handle;
    Feen(const Feen &other) : Handle(rsshogi_feen_clone(other.get())) {}
    Feen(Feen &&) noexcept = default;
    Feen &operator=(const Feen &other) { return *this = Feen(other); }
    Feen &operator=(Feen &&) noexcept = default;

    static Result<Feen> parse(std::string_view text) {
        return detail::explained_output<Feen, rsshogi_feen *>(rsshogi_feen_parse, text.data(),
                                                              text.size());
    }
    // It sorts the hands and adds up their repeats.
    static Result<Feen> parse_repairing(std::string_view text) {
        return detail::explained_output<Feen, rsshogi_feen *>(rsshogi_feen_parse_repairing,
                                                              text.data(), text.size());
    }
    // An empty board from the size of each axis, outermost first.
    static Result<Feen> from_shape(const std::vector<std::uint32_t> &shape) {
        return detail::explained_output<Feen, rsshogi_feen *>(rsshogi_feen_new, shape.data(),
                                                              shape.size());
    }
    Result<std::string> to_string() const { return detail::text(rsshogi_feen_to_string, get()); }

    int dimensions() const { return detail::must<int>(rsshogi_feen_dimensions(get())); }
    // Empty for an irregular board.
    std::vector<std::uint32_t> shape() const {
        return detail::list<std::uint32_t>(rsshogi_feen_shape, get());
    }
    std::vector<FeenRank> ranks() const {
        return detail::list<FeenRank>(rsshogi_feen_ranks, get());
    }
    std::vector<FeenPiece> squares() const {
        std::vector<FeenPiece> all;
        for (auto code : detail::list<std::int32_t>(rsshogi_feen_squares, get()))
            all.push_back(decode(code));
        return all;
    }
    Result<FeenPiece> piece_at(std::int32_t square) const {
        const auto code = detail::result<std::int32_t>(rsshogi_feen_piece_at(get(), square));
        if (!code) return code.error();
        return decode(*code);
    }
    int piece_count() const { return detail::must<int>(rsshogi_feen_piece_count(get())); }
    std::vector<std::int32_t> terminal_squares(Color side) const {
        return detail::list<std::int32_t>(rsshogi_feen_terminal_squares, get(), detail::raw(side));
    }
    std::vector<FeenHeld> hand(Color side) const {
        std::vector<FeenHeld> all;
        for (auto held :
             detail::list<rsshogi_feen_held>(rsshogi_feen_hand, get(), detail::raw(side))) {
            all.push_back({decode(held.piece), held.count});
        }
        return all;
    }
    Result<int> hand_count(Color side, FeenPiece piece) const {
        return detail::result<int>(
            rsshogi_feen_hand_count(get(), detail::raw(side), encode(piece)));
    }
    char style(Color side) const {
        return detail::must<char>(rsshogi_feen_style(get(), detail::raw(side)));
    }
    Color turn() const { return detail::must<Color>(rsshogi_feen_turn(get())); }

    Result<> set_piece(std::int32_t square, FeenPiece piece) {
        return detail::result(rsshogi_feen_set_piece(get(), square, encode(piece)));
    }
    Result<> set_hand_count(Color side, FeenPiece piece, int count) {
        return detail::result(
            rsshogi_feen_set_hand_count(get(), detail::raw(side), encode(piece), count));
    }
    Result<> set_style(Color side, char letter) {
        return detail::result(rsshogi_feen_set_style(get(), detail::raw(side), letter));
    }
    void set_turn(Color side) { detail::must(rsshogi_feen_set_turn(get(), detail::raw(side))); }

private:
    static constexpr std::int32_t letter_bits = 0xff;

    static std::int32_t encode(FeenPiece piece) {
        return (piece.letter & letter_bits) | static_cast<std::int32_t>(piece.marks);
    }
    static FeenPiece decode(std::int32_t code) {
        return {static_cast<char>(code & letter_bits), static_cast<FeenMarks>(code & ~letter_bits)};
    }
};

}  // namespace rsshogi

#endif
