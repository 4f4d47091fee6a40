// Positions as plain data, playable or not, and their texts and packed forms.
#ifndef RSSHOGI_POSITION_HPP
#define RSSHOGI_POSITION_HPP

#include "moves.hpp"

namespace rsshogi {

using PositionState = rsshogi_position_state;
using PackedSfen = rsshogi_packed_sfen;
using Hcp = rsshogi_hcp;
using Psv = rsshogi_psv;
using Hcpe = rsshogi_hcpe;

enum class Faults : std::uint32_t {
    none = 0,
    too_many_pieces = RSSHOGI_FAULT_TOO_MANY_PIECES,
    two_kings = RSSHOGI_FAULT_TWO_KINGS,
    two_pawns = RSSHOGI_FAULT_TWO_PAWNS,
    dead_piece = RSSHOGI_FAULT_DEAD_PIECE,
    waiting_side_in_check = RSSHOGI_FAULT_WAITING_SIDE_IN_CHECK,
};
template <>
inline constexpr bool is_bit_set<Faults> = true;

inline Result<PositionState> state_from_sfen(std::string_view text) {
    return detail::explained_output<PositionState>(rsshogi_position_state_from_sfen, text.data(),
                                                   text.size());
}
inline Result<PositionState> state_from_feen(std::string_view text) {
    return detail::explained_output<PositionState>(rsshogi_position_state_from_feen, text.data(),
                                                   text.size());
}
inline Result<PositionState> state_from_bod(std::string_view text) {
    return detail::explained_output<PositionState>(rsshogi_position_state_from_bod, text.data(),
                                                   text.size());
}
inline Result<PositionState> state_from_csa(std::string_view text) {
    return detail::explained_output<PositionState>(rsshogi_position_state_from_csa, text.data(),
                                                   text.size());
}
inline Result<PositionState> unpack(const PackedSfen &packed) {
    return detail::explained_output<PositionState>(rsshogi_position_state_from_packed_sfen,
                                                   &packed);
}
inline Result<PositionState> unpack(const Hcp &packed) {
    return detail::explained_output<PositionState>(rsshogi_position_state_from_hcp, &packed);
}

inline Result<std::string> to_sfen(const PositionState &state) {
    return detail::text(rsshogi_position_state_to_sfen, &state);
}
inline Result<std::string> to_feen(const PositionState &state) {
    return detail::text(rsshogi_position_state_to_feen, &state);
}
inline Result<std::string> to_bod(const PositionState &state) {
    return detail::text(rsshogi_position_state_to_bod, &state);
}
inline Result<std::string> to_csa(const PositionState &state) {
    return detail::text(rsshogi_position_state_to_csa, &state);
}
inline Result<std::string> to_svg(const PositionState &state, Move last_move = Move::none(),
                                  Color viewer = Color::black) {
    return detail::text(rsshogi_position_state_to_svg, &state, last_move.raw(),
                        detail::raw(viewer));
}
inline Result<PackedSfen> to_packed_sfen(const PositionState &state) {
    return detail::output<PackedSfen>(rsshogi_position_state_to_packed_sfen, &state);
}
inline Result<Hcp> to_hcp(const PositionState &state) {
    return detail::output<Hcp>(rsshogi_position_state_to_hcp, &state);
}

inline Result<bool> is_in_check(const PositionState &state) {
    return detail::result<bool>(rsshogi_position_state_is_in_check(&state));
}
inline Result<Faults> faults(const PositionState &state) {
    return detail::result<Faults>(rsshogi_position_state_faults(&state));
}
inline Result<std::string> describe_faults(const PositionState &state) {
    return detail::text(rsshogi_position_state_describe_faults, &state);
}

}  // namespace rsshogi

#endif
