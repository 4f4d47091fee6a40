// Enumerations whose values combine, and the flags of the calls on training data.
#ifndef RSSHOGI_FLAGS_HPP
#define RSSHOGI_FLAGS_HPP

#include "calls.hpp"

namespace rsshogi {

template <class>
inline constexpr bool is_bit_set = false;

template <class Bits, class = std::enable_if_t<is_bit_set<Bits>>>
constexpr Bits operator|(Bits a, Bits b) noexcept {
    return Bits{detail::raw(a) | detail::raw(b)};
}

// Whether `set` has every one of `bits`.
template <class Bits, class = std::enable_if_t<is_bit_set<Bits>>>
constexpr bool has(Bits set, Bits bits) noexcept {
    return (set | bits) == set;
}

// A call refuses those that mean nothing to it.
enum class Flags : std::uint32_t {
    none = 0,
    check_rules = RSSHOGI_CHECK_RULES,
    ignore_move_field = RSSHOGI_IGNORE_MOVE_FIELD,
    compact_labels = RSSHOGI_LABELS_COMPACT,
    entering_king = RSSHOGI_FEATURES_ENTERING_KING,
    mover_first = RSSHOGI_HALFKP_MOVER_FIRST,
    flip = RSSHOGI_TRANSFORM_FLIP,
    mirror = RSSHOGI_TRANSFORM_MIRROR,
    repair_results = RSSHOGI_DATASET_REPAIR_RESULTS,
    dlshogi_filter = RSSHOGI_DATASET_DLSHOGI_FILTER,
    drop_torn = RSSHOGI_DATASET_DROP_TORN,
    skip_bad = RSSHOGI_DATASET_SKIP_BAD,
    skip_in_check = RSSHOGI_DATASET_SKIP_IN_CHECK,
    skip_captures = RSSHOGI_DATASET_SKIP_CAPTURES,
    skip_draws = RSSHOGI_DATASET_SKIP_DRAWS,
    skip_unscored = RSSHOGI_DATASET_SKIP_UNSCORED,
    skip_unscored_plies = RSSHOGI_DATASET_SKIP_UNSCORED_PLIES,
    both_scored = RSSHOGI_DATASET_BOTH_SCORED,
    unique_games = RSSHOGI_DATASET_UNIQUE_GAMES,
    stop_at_mate = RSSHOGI_DATASET_STOP_AT_MATE,
    balanced = RSSHOGI_DATASET_BALANCED,
    in_order = RSSHOGI_LOADER_IN_ORDER,
};
template <>
inline constexpr bool is_bit_set<Flags> = true;

}  // namespace rsshogi

#endif
