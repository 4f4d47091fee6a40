// Labels, network inputs and symmetries, and calls on batches of records.
//
// In a batch, output i comes from `source[i]`. The good records are done even if the call fails:
// the outputs of the bad ones are zeroed, and `statuses`, if given, says why.
#ifndef RSSHOGI_TRAINING_HPP
#define RSSHOGI_TRAINING_HPP

#include "board.hpp"

namespace rsshogi {

inline constexpr std::size_t label_count = RSSHOGI_LABEL_COUNT;
inline constexpr std::size_t compact_label_count = RSSHOGI_COMPACT_LABEL_COUNT;
inline constexpr std::size_t features1_size = RSSHOGI_FEATURES1_SIZE;
inline constexpr std::size_t features2_size = RSSHOGI_FEATURES2_SIZE;
inline constexpr std::size_t features2_entering_king_size = RSSHOGI_FEATURES2_ENTERING_KING_SIZE;
inline constexpr std::size_t packed_features1_size = RSSHOGI_PACKED_FEATURES1_SIZE;
inline constexpr std::size_t packed_features2_size = RSSHOGI_PACKED_FEATURES2_SIZE;
inline constexpr std::size_t packed_features2_entering_king_size =
    RSSHOGI_PACKED_FEATURES2_ENTERING_KING_SIZE;
inline constexpr std::size_t halfkp_size = RSSHOGI_HALFKP_SIZE;
inline constexpr std::size_t halfkp_input_count = RSSHOGI_HALFKP_INPUT_COUNT;

// Where to_dlshogi() writes. The last three may be left empty.
struct DlshogiBatch {
    Span<float> features1, features2;
    Span<std::int64_t> labels = {};
    Span<float> results = {}, values = {};
};

// Where dlshogi's planes go as bits.
struct PackedPlanes {
    Span<std::uint8_t> features1, features2;
};

namespace detail {

template <class Function, class Source>
Result<> to_packed(Function function, Span<Source> source, PackedPlanes out, Flags flags,
                   Span<Status> statuses) {
    if (!fits_or_absent(statuses, source.size())) return Error(Status::buffer_too_small);
    return result(function(source.data(), source.size(), out.features1.data(), out.features1.size(),
                           out.features2.data(), out.features2.size(), raw_statuses(statuses),
                           raw(flags)));
}

template <class Function, class Source>
Result<> to_dlshogi(Function function, Span<Source> source, const DlshogiBatch &out, Flags flags,
                    Span<Status> statuses) {
    const std::size_t count = source.size();
    if (!fits_or_absent(out.labels, count) || !fits_or_absent(out.results, count) ||
        !fits_or_absent(out.values, count) || !fits_or_absent(statuses, count)) {
        return Error(Status::buffer_too_small);
    }
    return result(function(source.data(), count, out.features1.data(), out.features1.size(),
                           out.features2.data(), out.features2.size(), or_null(out.labels),
                           or_null(out.results), or_null(out.values), raw_statuses(statuses),
                           raw(flags)));
}

template <class Function, class Source>
Result<> to_halfkp(Function function, Span<Source> source, Span<std::int32_t> out, Flags flags,
                   Span<Status> statuses) {
    if (!fits_or_absent(statuses, source.size())) return Error(Status::buffer_too_small);
    return result(function(source.data(), source.size(), out.data(), out.size(),
                           raw_statuses(statuses), raw(flags)));
}

}  // namespace detail

inline Result<int> move_label(Move move, Color turn) {
    return detail::result<int>(rsshogi_move_label(move.raw(), detail::raw(turn)));
}
inline Result<int> label_to_compact(int label) {
    return detail::result<int>(rsshogi_label_to_compact(label));
}
inline Result<int> label_from_compact(int compact) {
    return detail::result<int>(rsshogi_label_from_compact(compact));
}

inline Result<> dlshogi_features(const Board &board, Span<float> features1, Span<float> features2,
                                 Flags flags = Flags::none) {
    return detail::result(rsshogi_board_dlshogi_features(board.get(), features1.data(),
                                                         features1.size(), features2.data(),
                                                         features2.size(), detail::raw(flags)));
}

inline Result<> to_dlshogi(Span<const Psv> source, const DlshogiBatch &out,
                           Flags flags = Flags::none, Span<Status> statuses = {}) {
    return detail::to_dlshogi(rsshogi_psv_to_dlshogi, source, out, flags, statuses);
}
inline Result<> to_dlshogi(Span<const Hcpe> source, const DlshogiBatch &out,
                           Flags flags = Flags::none, Span<Status> statuses = {}) {
    return detail::to_dlshogi(rsshogi_hcpe_to_dlshogi, source, out, flags, statuses);
}

inline Result<> dlshogi_packed(const Board &board, PackedPlanes out, Flags flags = Flags::none) {
    return detail::result(rsshogi_board_dlshogi_packed(board.get(), out.features1.data(),
                                                       out.features1.size(), out.features2.data(),
                                                       out.features2.size(), detail::raw(flags)));
}
inline Result<> to_dlshogi_packed(Span<const Psv> source, PackedPlanes out,
                                  Flags flags = Flags::none, Span<Status> statuses = {}) {
    return detail::to_packed(rsshogi_psv_to_dlshogi_packed, source, out, flags, statuses);
}
inline Result<> to_dlshogi_packed(Span<const Hcpe> source, PackedPlanes out,
                                  Flags flags = Flags::none, Span<Status> statuses = {}) {
    return detail::to_packed(rsshogi_hcpe_to_dlshogi_packed, source, out, flags, statuses);
}

inline Result<> to_halfkp(Span<const Psv> source, Span<std::int32_t> out, Flags flags = Flags::none,
                          Span<Status> statuses = {}) {
    return detail::to_halfkp(rsshogi_psv_to_halfkp, source, out, flags, statuses);
}
inline Result<> to_halfkp(Span<const Hcpe> source, Span<std::int32_t> out,
                          Flags flags = Flags::none, Span<Status> statuses = {}) {
    return detail::to_halfkp(rsshogi_hcpe_to_halfkp, source, out, flags, statuses);
}

inline Result<> convert(Span<const Psv> source, Span<Hcpe> out, Flags flags = Flags::none,
                        Span<Status> statuses = {}) {
    return detail::batch(rsshogi_psv_to_hcpe, source, out, statuses, detail::raw(flags));
}
inline Result<> convert(Span<const Hcpe> source, Span<Psv> out, Flags flags = Flags::none,
                        Span<Status> statuses = {}) {
    return detail::batch(rsshogi_hcpe_to_psv, source, out, statuses, detail::raw(flags));
}
inline Result<> convert(Span<const Psv> source, Span<PositionState> out, Flags flags = Flags::none,
                        Span<Status> statuses = {}) {
    return detail::batch(rsshogi_psv_to_position_states, source, out, statuses, detail::raw(flags));
}
inline Result<> convert(Span<const Hcpe> source, Span<PositionState> out, Flags flags = Flags::none,
                        Span<Status> statuses = {}) {
    return detail::batch(rsshogi_hcpe_to_position_states, source, out, statuses,
                         detail::raw(flags));
}

// By Flags::flip, Flags::mirror or both.
inline Result<Move> transform(Move move, Flags flags) {
    return detail::result<Move>(rsshogi_move_transform(move.raw(), detail::raw(flags)));
}
inline Result<> transform(Span<const PositionState> source, Span<PositionState> out, Flags flags,
                          Span<Status> statuses = {}) {
    return detail::batch(rsshogi_position_state_transform, source, out, statuses,
                         detail::raw(flags));
}
inline Result<> transform(Span<const Psv> source, Span<Psv> out, Flags flags,
                          Span<Status> statuses = {}) {
    return detail::batch(rsshogi_psv_transform, source, out, statuses, detail::raw(flags));
}
inline Result<> transform(Span<const Hcpe> source, Span<Hcpe> out, Flags flags,
                          Span<Status> statuses = {}) {
    return detail::batch(rsshogi_hcpe_transform, source, out, statuses, detail::raw(flags));
}

// Stamps a game's result onto its records.
inline Result<> set_result(Span<Psv> records, GameResult result) {
    return detail::result(
        rsshogi_psv_set_result(records.data(), records.size(), detail::raw(result)));
}
inline Result<> set_result(Span<Hcpe> records, GameResult result) {
    return detail::result(
        rsshogi_hcpe_set_result(records.data(), records.size(), detail::raw(result)));
}

}  // namespace rsshogi

#endif
