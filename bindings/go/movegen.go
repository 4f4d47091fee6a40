package rsshogi

/*
#cgo noescape rsshogi_board_legal_moves
#cgo nocallback rsshogi_board_legal_moves
#cgo noescape rsshogi_board_legal_moves32
#cgo nocallback rsshogi_board_legal_moves32
#cgo noescape rsshogi_board_legal_apery_moves
#cgo nocallback rsshogi_board_legal_apery_moves
#cgo noescape rsshogi_board_legal_apery_moves32
#cgo nocallback rsshogi_board_legal_apery_moves32
#cgo noescape rsshogi_board_pseudo_legal_moves
#cgo nocallback rsshogi_board_pseudo_legal_moves
#cgo noescape rsshogi_board_generate_moves
#cgo nocallback rsshogi_board_generate_moves
#cgo noescape rsshogi_board_generate_recaptures
#cgo nocallback rsshogi_board_generate_recaptures
#cgo noescape rsshogi_board_generate_moves32
#cgo nocallback rsshogi_board_generate_moves32
#cgo noescape rsshogi_board_generate_recaptures32
#cgo nocallback rsshogi_board_generate_recaptures32
#include <rsshogi.h>
*/
import "C"

import (
	"runtime"
	"slices"
)

// MaxMoves is room for the moves of any board. A list with this much spare capacity fills fastest.
const MaxMoves = 1024 // RSSHOGI_MAX_MOVES

// A MoveClass selects among the legal moves.
type MoveClass int32

// The classes of legal moves.
const (
	MovesAll      MoveClass = 0 // RSSHOGI_MOVES_ALL
	MovesCaptures MoveClass = 1 // RSSHOGI_MOVES_CAPTURES
	// Drops and quiet promotions too.
	MovesQuiets MoveClass = 2 // RSSHOGI_MOVES_QUIETS
	MovesChecks MoveClass = 3 // RSSHOGI_MOVES_CHECKS
	// All when in check, and otherwise none.
	MovesEvasions MoveClass = 4 // RSSHOGI_MOVES_EVASIONS
)

// MoveFlags narrow a move list.
type MoveFlags uint32

// SkipNonPromotions leaves out the non-promotions that engines never search.
const SkipNonPromotions MoveFlags = 1 // RSSHOGI_SKIP_NON_PROMOTIONS

// AppendLegalMoves appends every legal move.
func (b *Board) AppendLegalMoves(dst []Move) ([]Move, error) {
	defer runtime.KeepAlive(b)
	out := spare(dst)
	n := C.rsshogi_board_legal_moves(b.c(), array[C.uint16_t](out), size(out))
	if n == tooSmall {
		return b.AppendLegalMoves(slices.Grow(dst, MaxMoves))
	}
	return extend(dst, n)
}

// AppendLegalMoves32 is [Board.AppendLegalMoves] for Move32.
func (b *Board) AppendLegalMoves32(dst []Move32) ([]Move32, error) {
	defer runtime.KeepAlive(b)
	out := spare(dst)
	n := C.rsshogi_board_legal_moves32(b.c(), array[C.uint32_t](out), size(out))
	if n == tooSmall {
		return b.AppendLegalMoves32(slices.Grow(dst, MaxMoves))
	}
	return extend(dst, n)
}

// AppendLegalAperyMoves is [Board.AppendLegalMoves] for AperyMove.
func (b *Board) AppendLegalAperyMoves(dst []AperyMove) ([]AperyMove, error) {
	defer runtime.KeepAlive(b)
	out := spare(dst)
	n := C.rsshogi_board_legal_apery_moves(b.c(), array[C.uint16_t](out), size(out))
	if n == tooSmall {
		return b.AppendLegalAperyMoves(slices.Grow(dst, MaxMoves))
	}
	return extend(dst, n)
}

// AppendLegalAperyMoves32 is [Board.AppendLegalMoves] for AperyMove32.
func (b *Board) AppendLegalAperyMoves32(dst []AperyMove32) ([]AperyMove32, error) {
	defer runtime.KeepAlive(b)
	out := spare(dst)
	n := C.rsshogi_board_legal_apery_moves32(b.c(), array[C.uint32_t](out), size(out))
	if n == tooSmall {
		return b.AppendLegalAperyMoves32(slices.Grow(dst, MaxMoves))
	}
	return extend(dst, n)
}

// AppendPseudoLegalMoves appends the legal moves, and those whose only fault is to leave the king
// in check or to mate by dropping a pawn.
func (b *Board) AppendPseudoLegalMoves(dst []Move) ([]Move, error) {
	defer runtime.KeepAlive(b)
	out := spare(dst)
	n := C.rsshogi_board_pseudo_legal_moves(b.c(), array[C.uint16_t](out), size(out))
	if n == tooSmall {
		return b.AppendPseudoLegalMoves(slices.Grow(dst, MaxMoves))
	}
	return extend(dst, n)
}

// AppendMoves appends the legal moves of one class.
func (b *Board) AppendMoves(dst []Move, class MoveClass, flags MoveFlags) ([]Move, error) {
	defer runtime.KeepAlive(b)
	out := spare(dst)
	n := C.rsshogi_board_generate_moves(b.c(), C.int32_t(class), array[C.uint16_t](out), size(out), C.uint32_t(flags))
	if n == tooSmall {
		return b.AppendMoves(slices.Grow(dst, MaxMoves), class, flags)
	}
	return extend(dst, n)
}

// AppendRecaptures appends the legal captures on one square.
func (b *Board) AppendRecaptures(dst []Move, square Square, flags MoveFlags) ([]Move, error) {
	defer runtime.KeepAlive(b)
	out := spare(dst)
	n := C.rsshogi_board_generate_recaptures(b.c(), C.int32_t(square), array[C.uint16_t](out), size(out), C.uint32_t(flags))
	if n == tooSmall {
		return b.AppendRecaptures(slices.Grow(dst, MaxMoves), square, flags)
	}
	return extend(dst, n)
}

// AppendMoves32 is [Board.AppendMoves] for Move32.
func (b *Board) AppendMoves32(dst []Move32, class MoveClass, flags MoveFlags) ([]Move32, error) {
	defer runtime.KeepAlive(b)
	out := spare(dst)
	n := C.rsshogi_board_generate_moves32(b.c(), C.int32_t(class), array[C.uint32_t](out), size(out), C.uint32_t(flags))
	if n == tooSmall {
		return b.AppendMoves32(slices.Grow(dst, MaxMoves), class, flags)
	}
	return extend(dst, n)
}

// AppendRecaptures32 is [Board.AppendRecaptures] for Move32.
func (b *Board) AppendRecaptures32(dst []Move32, square Square, flags MoveFlags) ([]Move32, error) {
	defer runtime.KeepAlive(b)
	out := spare(dst)
	n := C.rsshogi_board_generate_recaptures32(b.c(), C.int32_t(square), array[C.uint32_t](out), size(out), C.uint32_t(flags))
	if n == tooSmall {
		return b.AppendRecaptures32(slices.Grow(dst, MaxMoves), square, flags)
	}
	return extend(dst, n)
}
