// The four move encodings, what needs no board, and lists of moves.
#ifndef RSSHOGI_MOVES_HPP
#define RSSHOGI_MOVES_HPP

#include <algorithm>
#include <functional>

#include "bitboard.hpp"
#include "flags.hpp"

namespace rsshogi {

inline constexpr std::size_t max_moves = RSSHOGI_MAX_MOVES;

namespace detail {

// As with an int, `Move move;` has no value, so that lists cost nothing to make. `Move{}` is none.
template <class Self, class Number>
class Encoding {
public:
    using Raw = Number;

    // cppcheck-suppress uninitMemberVar
    Encoding() = default;
    constexpr explicit Encoding(Raw raw) noexcept : raw_(raw) {}
    constexpr Raw raw() const noexcept { return raw_; }

    static constexpr Self none() noexcept { return Self(RSSHOGI_MOVE_NONE); }
    static constexpr Self null() noexcept { return Self(RSSHOGI_MOVE_NULL); }
    static constexpr Self resign() noexcept { return Self(RSSHOGI_MOVE_RESIGN); }
    static constexpr Self win() noexcept { return Self(RSSHOGI_MOVE_WIN); }
    static constexpr Self end() noexcept { return Self(RSSHOGI_MOVE_END); }

    // These check nothing: of a special or malformed value they mean nothing.
    constexpr Square to() const noexcept { return Square{rsshogi_move_to(narrow())}; }
    // Square::none for a drop.
    constexpr Square from() const noexcept { return Square{rsshogi_move_from(narrow())}; }
    // Kind::none for a move on the board.
    constexpr Kind dropped() const noexcept { return Kind{rsshogi_move_dropped(narrow())}; }
    constexpr bool promotes() const noexcept { return rsshogi_move_promotes(narrow()); }

    constexpr bool is_special() const noexcept { return rsshogi_move_is_special(narrow()); }
    constexpr bool is_drop() const noexcept {
        return has_squares() && rsshogi_move_is_drop(narrow());
    }
    constexpr bool has_squares() const noexcept { return rsshogi_move_has_squares(narrow()); }

    friend constexpr bool operator==(Self a, Self b) noexcept { return a.raw() == b.raw(); }
    friend constexpr bool operator!=(Self a, Self b) noexcept { return a.raw() != b.raw(); }
    friend constexpr bool operator<(Self a, Self b) noexcept { return a.raw() < b.raw(); }

private:
    constexpr rsshogi_move narrow() const noexcept {
        return static_cast<const Self &>(*this).as_move().raw();
    }

    Raw raw_;
};

// A part of a move. A special or malformed value has none.
template <class Part>
constexpr Part part(std::int32_t code) noexcept {
    return code < 0 ? Part::none : Part{code};
}

template <class T>
struct MoveHash {
    std::size_t operator()(T move) const noexcept { return move.raw(); }
};

}  // namespace detail

class AperyMove;

// YaneuraOu's Move16, as PSV stores it, and the move of every call that names no other.
class Move : public detail::Encoding<Move, rsshogi_move> {
public:
    using Encoding::Encoding;

    static Result<Move> make(Square from, Square to, bool promote = false) {
        return detail::result<Move>(rsshogi_move_make(detail::raw(from), detail::raw(to), promote));
    }
    static Result<Move> make_drop(Kind kind, Square to) {
        return detail::result<Move>(rsshogi_move_make_drop(detail::raw(kind), detail::raw(to)));
    }
    static Result<Move> from_usi(std::string_view text) {
        return detail::explained<Move>(rsshogi_move_from_usi, text.data(), text.size());
    }

    constexpr Move as_move() const noexcept { return *this; }

    // These give none for a special or malformed value, and make a call only then.
    constexpr Square origin() const noexcept {
        return has_squares() ? from() : detail::part<Square>(rsshogi_move_origin(raw()));
    }
    constexpr Square destination() const noexcept {
        return has_squares() ? to() : detail::part<Square>(rsshogi_move_destination(raw()));
    }
    constexpr Kind dropped_kind() const noexcept {
        return has_squares() ? dropped() : detail::part<Kind>(rsshogi_move_dropped_kind(raw()));
    }
    constexpr bool is_promotion() const noexcept {
        return has_squares() ? promotes() : rsshogi_move_is_promotion(raw()) == 1;
    }

    Result<AperyMove> to_apery_move() const;
    Result<std::string> to_usi() const {
        return detail::short_text<RSSHOGI_MAX_MOVE_TEXT>(rsshogi_move_to_usi, raw());
    }
};

// Apery's and cshogi's 16-bit move, as HCPE stores it.
class AperyMove : public detail::Encoding<AperyMove, rsshogi_apery_move> {
public:
    using Encoding::Encoding;

    constexpr Move as_move() const noexcept { return Move(rsshogi_apery_move_as_move(raw())); }
    Result<Move> to_move() const { return detail::result<Move>(rsshogi_move_from_apery(raw())); }
};

inline Result<AperyMove> Move::to_apery_move() const {
    return detail::result<AperyMove>(rsshogi_move_to_apery(raw()));
}

// YaneuraOu's Move: a Move16 and the piece as it stands after the move.
class Move32 : public detail::Encoding<Move32, rsshogi_move32> {
public:
    using Encoding::Encoding;

    static Result<Move32> make(Move move, Piece piece) {
        return detail::result<Move32>(rsshogi_move32_make(move.raw(), detail::raw(piece)));
    }

    // Unchecked, as to() is.
    constexpr Move as_move() const noexcept { return Move(rsshogi_move32_as_move(raw())); }
    constexpr Piece before() const noexcept { return Piece{rsshogi_move32_before(raw())}; }
    constexpr Piece after() const noexcept { return Piece{rsshogi_move32_after(raw())}; }

    Piece piece() const noexcept { return detail::part<Piece>(rsshogi_move32_piece(raw())); }

    Result<Move> to_move() const { return detail::result<Move>(rsshogi_move_from_move32(raw())); }
    Result<AperyMove> to_apery_move() const {
        return detail::result<AperyMove>(rsshogi_apery_move_from_move32(raw()));
    }
    Result<std::string> to_csa() const {
        return detail::short_text<RSSHOGI_MAX_MOVE_TEXT>(rsshogi_move32_to_csa, raw());
    }
};

// Apery's and cshogi's 32-bit move: an AperyMove, the kind moved and the kind captured.
class AperyMove32 : public detail::Encoding<AperyMove32, rsshogi_apery_move32> {
public:
    using Encoding::Encoding;

    static Result<AperyMove32> make(AperyMove move, Kind moved, Kind captured) {
        return detail::result<AperyMove32>(
            rsshogi_apery_move32_make(move.raw(), detail::raw(moved), detail::raw(captured)));
    }

    // Unchecked, as to() is.
    constexpr Move as_move() const noexcept { return Move(rsshogi_apery_move32_as_move(raw())); }
    constexpr Kind moved() const noexcept { return Kind{rsshogi_apery_move32_moved(raw())}; }
    constexpr Kind captured() const noexcept { return Kind{rsshogi_apery_move32_captured(raw())}; }

    Kind moved_kind() const noexcept {
        return detail::part<Kind>(rsshogi_apery_move32_moved_kind(raw()));
    }
    Kind captured_kind() const noexcept {
        return detail::part<Kind>(rsshogi_apery_move32_captured_kind(raw()));
    }

    Result<Move> to_move() const {
        return detail::result<Move>(rsshogi_move_from_apery_move32(raw()));
    }
    Result<AperyMove> to_apery_move() const {
        return detail::result<AperyMove>(rsshogi_apery_move_from_apery_move32(raw()));
    }
};

static_assert(sizeof(Move) == 2 && sizeof(AperyMove) == 2 && std::is_trivial_v<Move>);
static_assert(sizeof(Move32) == 4 && sizeof(AperyMove32) == 4 && std::is_trivial_v<Move32>);

// Converts `source[i]` to `out[i]`. Malformed moves become none; `statuses`, if given, says which.
inline Result<> convert(Span<const Move> source, Span<AperyMove> out, Span<Status> statuses = {}) {
    return detail::batch(rsshogi_moves_to_apery,
                         Span(detail::raw_moves(source.data()), source.size()),
                         Span(detail::raw_moves(out.data()), out.size()), statuses);
}
inline Result<> convert(Span<const AperyMove> source, Span<Move> out, Span<Status> statuses = {}) {
    return detail::batch(rsshogi_moves_from_apery,
                         Span(detail::raw_moves(source.data()), source.size()),
                         Span(detail::raw_moves(out.data()), out.size()), statuses);
}

// The moves of one position, on the stack.
template <class T = Move>
class MoveList {
public:
    using value_type = T;

    MoveList() noexcept {}
    MoveList(const MoveList &other) noexcept { *this = other; }
    MoveList &operator=(const MoveList &other) noexcept {
        if (this != &other) std::copy(other.begin(), other.end(), moves_);
        size_ = other.size_;
        return *this;
    }

    std::size_t size() const noexcept { return size_; }
    bool empty() const noexcept { return size_ == 0; }
    bool contains(T move) const noexcept { return std::find(begin(), end(), move) != end(); }

    T *data() noexcept { return moves_; }
    T *begin() noexcept { return moves_; }
    T *end() noexcept { return moves_ + size_; }
    T &operator[](std::size_t index) noexcept { return moves_[index]; }
    const T *data() const noexcept { return moves_; }
    const T *begin() const noexcept { return moves_; }
    const T *end() const noexcept { return moves_ + size_; }
    const T &operator[](std::size_t index) const noexcept { return moves_[index]; }

private:
    friend class Board;

    // A constructor, so that the list is sure to be made where the caller keeps it.
    template <class Generate>
    MoveList(std::in_place_t, Generate generate) {
        size_ = detail::must<std::size_t>(generate(detail::raw_moves(moves_)));
    }

    T moves_[max_moves];
    std::size_t size_ = 0;
};

}  // namespace rsshogi

template <>
struct std::hash<rsshogi::Move> : rsshogi::detail::MoveHash<rsshogi::Move> {};
template <>
struct std::hash<rsshogi::Move32> : rsshogi::detail::MoveHash<rsshogi::Move32> {};
template <>
struct std::hash<rsshogi::AperyMove> : rsshogi::detail::MoveHash<rsshogi::AperyMove> {};
template <>
struct std::hash<rsshogi::AperyMove32> : rsshogi::detail::MoveHash<rsshogi::AperyMove32> {};

#endif
