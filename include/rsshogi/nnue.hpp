// The inputs of an NNUE network, from a live board or from records.
#ifndef RSSHOGI_NNUE_HPP
#define RSSHOGI_NNUE_HPP

#include "board.hpp"

namespace rsshogi {

enum class FeatureSet : std::int32_t {
    halfkp = RSSHOGI_NNUE_HALFKP,
    halfkp_vm = RSSHOGI_NNUE_HALFKP_VM,
    halfka1 = RSSHOGI_NNUE_HALFKA1,
    halfka2 = RSSHOGI_NNUE_HALFKA2,
    halfka_hm1 = RSSHOGI_NNUE_HALFKA_HM1,
    halfka_hm2 = RSSHOGI_NNUE_HALFKA_HM2,
    k_p = RSSHOGI_NNUE_K_P,
    k_a2 = RSSHOGI_NNUE_K_A2,
    halfkp_factored = RSSHOGI_NNUE_HALFKP_FACTORED,
};

// Indices are below this.
inline std::size_t input_count(FeatureSet set) {
    return detail::must<std::size_t>(rsshogi_nnue_input_count(detail::raw(set)));
}

// How many of them one side has.
inline std::size_t index_count(FeatureSet set) {
    return detail::must<std::size_t>(rsshogi_nnue_index_count(detail::raw(set)));
}

namespace detail {

template <class Function, class Source>
Result<> to_nnue(Function function, Span<Source> source, FeatureSet set, Span<std::int32_t> indices,
                 Span<std::int32_t> buckets, Flags flags, Span<Status> statuses) {
    if (!fits_or_absent(buckets, source.size()) || !fits_or_absent(statuses, source.size())) {
        return Error(Status::buffer_too_small);
    }
    return result(function(source.data(), source.size(), raw(set), indices.data(), indices.size(),
                           or_null(buckets), raw_statuses(statuses), raw(flags)));
}

}  // namespace detail

// Both sides' indices for each record, and its layer stack.
inline Result<> to_nnue(Span<const Psv> source, FeatureSet set, Span<std::int32_t> indices,
                        Span<std::int32_t> buckets = {}, Flags flags = Flags::none,
                        Span<Status> statuses = {}) {
    return detail::to_nnue(rsshogi_psv_to_nnue, source, set, indices, buckets, flags, statuses);
}
inline Result<> to_nnue(Span<const Hcpe> source, FeatureSet set, Span<std::int32_t> indices,
                        Span<std::int32_t> buckets = {}, Flags flags = Flags::none,
                        Span<Status> statuses = {}) {
    return detail::to_nnue(rsshogi_hcpe_to_nnue, source, set, indices, buckets, flags, statuses);
}

// The active inputs as one side sees them. The board must have both kings.
class NnueIndices {
public:
    NnueIndices(const Board &board, FeatureSet set, Color color) {
        size_ = detail::must<std::size_t>(rsshogi_board_nnue_indices(
            board.get(), detail::raw(set), detail::raw(color), indices_, RSSHOGI_NNUE_MAX_INDICES));
    }

    std::size_t size() const noexcept { return size_; }
    const std::int32_t *data() const noexcept { return indices_; }
    const std::int32_t *begin() const noexcept { return indices_; }
    const std::int32_t *end() const noexcept { return indices_ + size_; }

private:
    std::int32_t indices_[RSSHOGI_NNUE_MAX_INDICES];
    std::size_t size_;
};

// What the last move did to them, for both sides.
class NnueDeltas {
public:
    NnueDeltas(const Board &board, FeatureSet set) {
        detail::must(rsshogi_board_nnue_deltas(board.get(), detail::raw(set), sides_, 2));
    }

    // Its king has moved, so every index has changed.
    bool needs_refresh(Color color) const noexcept { return of(color).refresh != 0; }
    Span<const std::int32_t> removed(Color color) const noexcept {
        return {of(color).removed, of(color).count};
    }
    Span<const std::int32_t> added(Color color) const noexcept {
        return {of(color).added, of(color).count};
    }

private:
    const rsshogi_nnue_delta &of(Color color) const noexcept {
        return sides_[color == Color::white];
    }

    rsshogi_nnue_delta sides_[2];
};

}  // namespace rsshogi

#endif
