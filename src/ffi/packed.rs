//! Positions in 32 bytes
//!
//! Neither form holds a move number, and both need both kings. Pieces missing from the set are kept
//! in the "piece box", which dlshogi cannot read. Decoding checks the king squares, the codes, the
//! length and the material. Loading a board also checks the rules.

use super::board::rsshogi_board;
use super::boundary::{
    borrow, borrow_mut, guard, guard_detail, guard_detail_into, guard_into, layout, output,
};
use super::library::{rsshogi_error, rsshogi_status};
use super::position::rsshogi_position_state;
use rsshogi_core::packed::{Block, Hcp, PackedSfen};

layout!(PackedSfen, 32);
layout!(Hcp, 32);

/// Not `guard_into`: a `Result` that carries the block costs an eighth of the time.
#[inline(always)]
unsafe fn pack<B: Block>(board: *const rsshogi_board, out: *mut B) -> rsshogi_status {
    guard(|| {
        // SAFETY: the contract.
        let (board, out) = unsafe { (borrow(board)?, output(out)?) };
        out.write(B::of_board(board, board.both_kings()?));
        Ok(())
    })
}

#[inline(always)]
unsafe fn load<B: Block>(
    board: *mut rsshogi_board,
    source: *const B,
    game_ply: u32,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    let call = || {
        // SAFETY: the contract.
        let (board, source) = unsafe { (borrow_mut(board)?, borrow(source)?) };
        source.load(board, game_ply).map_err(|status| source.explain(status))
    };
    // SAFETY: the contract.
    unsafe { guard_detail(error, call) }
}

/// Packs the current position as PackedSfen.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_to_packed_sfen(
    board: *const rsshogi_board,
    out: *mut PackedSfen,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { pack(board, out) }
}

/// Loads a PackedSfen with the move number `game_ply`; 0 is read as 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_set_packed_sfen(
    board: *mut rsshogi_board,
    source: *const PackedSfen,
    game_ply: u32,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { load(board, source, game_ply, error) }
}

/// Packs a state as PackedSfen. It needs one king of each side and no more pieces than a set has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_position_state_to_packed_sfen(
    state: *const rsshogi_position_state,
    out: *mut PackedSfen,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_into(state, out, |state| PackedSfen::encode(&state.try_into()?)) }
}

/// Unpacks a PackedSfen, playable or not. The move number becomes 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_position_state_from_packed_sfen(
    source: *const PackedSfen,
    out: *mut rsshogi_position_state,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_detail_into(out, error, || Ok((&borrow(source)?.decode_explained()?).into())) }
}

/// Packs the current position as HCP.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_to_hcp(
    board: *const rsshogi_board,
    out: *mut Hcp,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { pack(board, out) }
}

/// Loads an HCP with the move number `game_ply`; 0 is read as 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_set_hcp(
    board: *mut rsshogi_board,
    source: *const Hcp,
    game_ply: u32,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { load(board, source, game_ply, error) }
}

/// Packs a state as HCP. It needs one king of each side and no more pieces than a set has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_position_state_to_hcp(
    state: *const rsshogi_position_state,
    out: *mut Hcp,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_into(state, out, |state| Hcp::encode(&state.try_into()?)) }
}

/// Unpacks an HCP, playable or not. The move number becomes 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_position_state_from_hcp(
    source: *const Hcp,
    out: *mut rsshogi_position_state,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_detail_into(out, error, || Ok((&borrow(source)?.decode_explained()?).into())) }
}
