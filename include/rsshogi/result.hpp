// Statuses, errors, and the Result that holds a value or an error.
#ifndef RSSHOGI_RESULT_HPP
#define RSSHOGI_RESULT_HPP

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <optional>
#include <stdexcept>
#include <utility>

#include "../rsshogi.h"

namespace rsshogi {

enum class Status : std::int32_t {
    ok = RSSHOGI_OK,
    internal = RSSHOGI_ERROR_INTERNAL,
    null = RSSHOGI_ERROR_NULL,
    argument = RSSHOGI_ERROR_ARGUMENT,
    flags = RSSHOGI_ERROR_FLAGS,
    buffer_too_small = RSSHOGI_ERROR_BUFFER_TOO_SMALL,
    out_of_memory = RSSHOGI_ERROR_OUT_OF_MEMORY,
    limit = RSSHOGI_ERROR_LIMIT,
    io = RSSHOGI_ERROR_IO,
    encoding = RSSHOGI_ERROR_ENCODING,
    syntax = RSSHOGI_ERROR_SYNTAX,
    malformed_move = RSSHOGI_ERROR_MALFORMED_MOVE,
    special_move = RSSHOGI_ERROR_SPECIAL_MOVE,
    move_mismatch = RSSHOGI_ERROR_MOVE_MISMATCH,
    no_such_piece = RSSHOGI_ERROR_NO_SUCH_PIECE,
    not_in_hand = RSSHOGI_ERROR_NOT_IN_HAND,
    unreachable = RSSHOGI_ERROR_UNREACHABLE,
    occupied = RSSHOGI_ERROR_OCCUPIED,
    cannot_promote = RSSHOGI_ERROR_CANNOT_PROMOTE,
    dead_piece = RSSHOGI_ERROR_DEAD_PIECE,
    two_pawns = RSSHOGI_ERROR_TWO_PAWNS,
    pawn_drop_mate = RSSHOGI_ERROR_PAWN_DROP_MATE,
    king_in_check = RSSHOGI_ERROR_KING_IN_CHECK,
    ambiguous_move = RSSHOGI_ERROR_AMBIGUOUS_MOVE,
    no_history = RSSHOGI_ERROR_NO_HISTORY,
    too_many_pieces = RSSHOGI_ERROR_TOO_MANY_PIECES,
    two_kings = RSSHOGI_ERROR_TWO_KINGS,
    waiting_side_in_check = RSSHOGI_ERROR_WAITING_SIDE_IN_CHECK,
    missing_king = RSSHOGI_ERROR_MISSING_KING,
    packed_king_square = RSSHOGI_ERROR_PACKED_KING_SQUARE,
    packed_kings_overlap = RSSHOGI_ERROR_PACKED_KINGS_OVERLAP,
    packed_overrun = RSSHOGI_ERROR_PACKED_OVERRUN,
    packed_code = RSSHOGI_ERROR_PACKED_CODE,
    packed_material = RSSHOGI_ERROR_PACKED_MATERIAL,
    score = RSSHOGI_ERROR_SCORE,
    result = RSSHOGI_ERROR_RESULT,
    move_number = RSSHOGI_ERROR_MOVE_NUMBER,
    truncated = RSSHOGI_ERROR_TRUNCATED,
    corrupt = RSSHOGI_ERROR_CORRUPT,
    unknown_format = RSSHOGI_ERROR_UNKNOWN_FORMAT,
    wrong_format = RSSHOGI_ERROR_WRONG_FORMAT,
    unrepresentable = RSSHOGI_ERROR_UNREPRESENTABLE,
    unsorted = RSSHOGI_ERROR_UNSORTED,
    not_found = RSSHOGI_ERROR_NOT_FOUND,
    not_shogi = RSSHOGI_ERROR_NOT_SHOGI,
    state = RSSHOGI_ERROR_STATE,
    not_canonical = RSSHOGI_ERROR_NOT_CANONICAL,
    overfull = RSSHOGI_ERROR_OVERFULL,
};

// The cause of a failure and, where the call reads text or a file, its place.
class Error {
public:
    explicit Error(Status status) noexcept : status_(status) {}
    explicit Error(const rsshogi_error &detail)
        : status_(Status{detail.status}), detail_(std::make_shared<rsshogi_error>(detail)) {}

    Status status() const noexcept { return status_; }
    const char *message() const noexcept {
        return detail_ ? detail_->message
                       : rsshogi_status_message(static_cast<rsshogi_status>(status_));
    }
    // The line and the item (a ply or record) count from 1, and are 0 if they do not apply.
    std::uint32_t line() const noexcept { return detail_ ? detail_->line : 0; }
    std::uint64_t item() const noexcept { return detail_ ? detail_->item : 0; }
    std::uint64_t offset() const noexcept { return detail_ ? detail_->offset : 0; }

private:
    Status status_;
    // Apart, so that a Result with no detail stays in registers.
    std::shared_ptr<const rsshogi_error> detail_;
};

class Exception : public std::runtime_error {
public:
    explicit Exception(Error error) : runtime_error(error.message()), error_(std::move(error)) {}
    const Error &error() const noexcept { return error_; }

private:
    Error error_;
};

namespace detail {

[[noreturn]] inline void fail(const Error &error) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    throw Exception(error);
#else
    std::fprintf(stderr, "rsshogi: %s\n", error.message());
    std::abort();
#endif
}

[[noreturn]] inline void fail(Status status) { fail(Error(status)); }

class ResultBase {
public:
    explicit operator bool() const noexcept { return status() == Status::ok; }
    Status status() const noexcept { return error_.status(); }
    const Error &error() const noexcept { return error_; }

protected:
    explicit ResultBase(Error error = Error(Status::ok)) noexcept : error_(std::move(error)) {}
    void require() const {
        if (!*this) fail(error_);
    }

private:
    Error error_;
};

}  // namespace detail

// Test it, or take its value: value(), * and -> throw the error if there is one.
template <class T = void>
class [[nodiscard]] Result : public detail::ResultBase {
public:
    Result(T value) : value_(std::move(value)) {}
    Result(Error error) noexcept : ResultBase(std::move(error)) {}

    T &value() & { return require(), *value_; }
    const T &value() const & { return require(), *value_; }
    // Not a reference, which would dangle in a range-for over a temporary.
    T value() && { return require(), *std::move(value_); }
    T value_or(T other) const & { return value_.value_or(std::move(other)); }
    T value_or(T other) && { return std::move(value_).value_or(std::move(other)); }

    T &operator*() & { return value(); }
    const T &operator*() const & { return value(); }
    T operator*() && { return std::move(*this).value(); }
    T *operator->() { return &value(); }
    const T *operator->() const { return &value(); }

private:
    std::optional<T> value_;
};

template <>
class [[nodiscard]] Result<void> : public detail::ResultBase {
public:
    Result() = default;
    Result(Error error) noexcept : ResultBase(std::move(error)) {}

    void value() const { require(); }
};

// A Result that may be ignored with no warning, from a call that a search knows will succeed.
template <class T>
class Discardable : public Result<T> {
public:
    explicit Discardable(Result<T> result) : Result<T>(std::move(result)) {}
};

}  // namespace rsshogi

#endif
