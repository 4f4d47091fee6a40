// The C calling conventions, each turned into C++ once. Nothing here is for users.
#ifndef RSSHOGI_CALLS_HPP
#define RSSHOGI_CALLS_HPP

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "result.hpp"
#include "span.hpp"

namespace rsshogi::detail {

template <class Enum>
constexpr std::underlying_type_t<Enum> raw(Enum value) noexcept {
    return static_cast<std::underlying_type_t<Enum>>(value);
}

// An array of moves, as the numbers that they are.
template <class Moves>
auto *raw_moves(Moves *moves) noexcept {
    using Raw = typename Moves::Raw;
    return reinterpret_cast<std::conditional_t<std::is_const_v<Moves>, const Raw, Raw> *>(moves);
}

// A value or a negative status.
template <class T = void>
Result<T> result(std::int32_t code) {
    if (code < 0) return Error(Status{code});
    if constexpr (std::is_void_v<T>) {
        return {};
    } else if constexpr (std::is_class_v<T>) {
        return T(static_cast<typename T::Raw>(code));
    } else {
        return static_cast<T>(code);
    }
}

// The same from a call that only misuse can make fail.
template <class T = void>
T must(std::int32_t code) {
    if (code < 0) fail(Status{code});
    return result<T>(code).value();
}

inline std::uint64_t must_count(std::int64_t code) {
    if (code < 0) fail(Status{static_cast<std::int32_t>(code)});
    return static_cast<std::uint64_t>(code);
}

// Calls `function(arguments..., &error)`.
template <class T = void, class Function, class... Arguments>
Result<T> explained(Function function, Arguments... arguments) {
    rsshogi_error error;
    const std::int32_t code = function(arguments..., &error);
    if (code < 0) return Error(error);
    return result<T>(code);
}

// Calls `function(arguments..., &out)`.
template <class T, class Function, class... Arguments>
Result<T> output(Function function, Arguments... arguments) {
    T out;
    const std::int32_t code = function(arguments..., &out);
    if (code < 0) return Error(Status{code});
    return out;
}

// Calls `function(arguments..., &out, &error)`, and makes a T of the Out.
template <class T, class Out = T, class Function, class... Arguments>
Result<T> explained_output(Function function, Arguments... arguments) {
    Out out{};
    if (auto done = explained(function, arguments..., &out); !done) return done.error();
    return T(out);
}

// The same for a call that gives a handle to a Raw, or none.
template <class T, class Raw, class Function, class... Arguments>
Result<std::optional<T>> maybe(Function function, Arguments... arguments) {
    Raw *handle = nullptr;
    const auto found = explained<bool>(function, arguments..., &handle);
    if (!found) return found.error();
    return *found ? std::optional<T>(std::in_place, handle) : std::nullopt;
}

// Calls `function(arguments..., out, capacity)` for a text of a known greatest size.
template <std::size_t Capacity, class Function, class... Arguments>
Result<std::string> short_text(Function function, Arguments... arguments) {
    char out[Capacity];
    const std::int32_t length = function(arguments..., out, Capacity);
    if (length < 0) return Error(Status{length});
    return std::string(out, static_cast<std::size_t>(length));
}

// The same for any text: one call for its length, and one to write it.
template <class Function, class... Arguments>
Result<std::string> text(Function function, Arguments... arguments) {
    std::int32_t length = function(arguments..., nullptr, 0);
    if (length < 0) return Error(Status{length});
    std::string out(static_cast<std::size_t>(length), '\0');
    length = function(arguments..., out.data(), out.size() + 1);
    if (length < 0) return Error(Status{length});
    return out;
}

// The same for a list.
template <class T, class Function, class... Arguments>
std::vector<T> list(Function function, Arguments... arguments) {
    std::vector<T> out(must<std::size_t>(function(arguments..., nullptr, 0)));
    must(function(arguments..., out.data(), out.size()));
    return out;
}

// The same for a list of moves.
template <class T, class Function, class... Arguments>
std::vector<T> moves(Function function, Arguments... arguments) {
    std::vector<T> out(must<std::size_t>(function(arguments..., nullptr, 0)));
    must(function(arguments..., raw_moves(out.data()), out.size()));
    return out;
}

// Whether `out` has room for `count` entries, or is left out.
template <class T>
bool fits_or_absent(Span<T> out, std::size_t count) noexcept {
    return out.empty() || out.size() >= count;
}

template <class T>
T *or_null(Span<T> out) noexcept {
    return out.empty() ? nullptr : out.data();
}

inline rsshogi_status *raw_statuses(Span<Status> statuses) noexcept {
    return reinterpret_cast<rsshogi_status *>(or_null(statuses));
}

// Calls `function(source, count, out, statuses, rest...)`, which trusts the sizes of the outputs.
template <class Function, class In, class Out, class... Rest>
Result<> batch(Function function, Span<In> source, Span<Out> out, Span<Status> statuses,
               Rest... rest) {
    if (out.size() < source.size() || !fits_or_absent(statuses, source.size())) {
        return Error(Status::buffer_too_small);
    }
    return result(
        function(source.data(), source.size(), out.data(), raw_statuses(statuses), rest...));
}

// The owner of a C handle.
template <class T, void (*Free)(T *)>
class Handle {
public:
    // Takes over a handle from the C API.
    explicit Handle(T *handle) : handle_(handle) {
        if (!handle) fail(Status::out_of_memory);
    }

    // For calls to the C API. It is null after a move.
    T *get() noexcept { return handle_.get(); }
    const T *get() const noexcept { return handle_.get(); }

private:
    struct Deleter {
        void operator()(T *handle) const noexcept { Free(handle); }
    };
    std::unique_ptr<T, Deleter> handle_;
};

}  // namespace rsshogi::detail

#endif
