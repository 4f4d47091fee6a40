// A view of an array, since C++17 has no std::span.
#ifndef RSSHOGI_SPAN_HPP
#define RSSHOGI_SPAN_HPP

#include <cstddef>
#include <iterator>
#include <type_traits>
#include <utility>

namespace rsshogi {

// Made from {pointer, size}, or from an array, vector, MoveList or std::span.
template <class T>
class Span {
    template <class Range>
    using Element = std::remove_pointer_t<decltype(std::data(std::declval<Range &>()))>;

public:
    constexpr Span() noexcept = default;
    constexpr Span(T *data, std::size_t size) noexcept : data_(data), size_(size) {}
    template <class Range,
              class = std::enable_if_t<std::is_convertible_v<Element<Range> (*)[], T (*)[]>>>
    constexpr Span(Range &&range) noexcept : Span(std::data(range), std::size(range)) {}

    constexpr T *data() const noexcept { return data_; }
    constexpr std::size_t size() const noexcept { return size_; }
    constexpr bool empty() const noexcept { return size_ == 0; }
    constexpr T *begin() const noexcept { return data_; }
    constexpr T *end() const noexcept { return data_ + size_; }
    constexpr T &operator[](std::size_t index) const noexcept { return data_[index]; }

private:
    T *data_ = nullptr;
    std::size_t size_ = 0;
};

}  // namespace rsshogi

#endif
