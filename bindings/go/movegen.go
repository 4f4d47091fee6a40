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
#include <rsshogi.h>
*/
import "C"

import "slices"

// MaxMoves is room for the moves of any board. A list with this much spare capacity fills fastest.
const MaxMoves = C.RSSHOGI_MAX_MOVES

// A MoveClass selects among the legal moves.
type MoveClass int32

// The classes of legal moves.
const (
	MovesAll      MoveClass = C.RSSHOGI_MOVES_ALL
	MovesCaptures MoveClass = C.RSSHOGI_MOVES_CAPTURES
	MovesQuiets   MoveClass = C.RSSHOGI_MOVES_QUIETS // Drops and quiet promotions too.
	MovesChecks   MoveClass = C.RSSHOGI_MOVES_CHECKS
	MovesEvasions MoveClass = C.RSSHOGI_MOVES_EVASIONS // All when in check, and otherwise none.
)

// MoveFlags narrow a move list.
type MoveFlags uint32

// SkipNonPromotions leaves out the non-promotions that engines never search.
const SkipNonPromotions MoveFlags = C.RSSHOGI_SKIP_NON_PROMOTIONS

// AppendLegalMoves appends every legal move.
func (b *Board) AppendLegalMoves(dst []Move) ([]Move, error) {
	return appendMoves(dst, b, moveList{source: legal})
}

// AppendLegalMoves32 is [Board.AppendLegalMoves] for Move32.
func (b *Board) AppendLegalMoves32(dst []Move32) ([]Move32, error) {
	return appendMoves(dst, b, moveList{source: legal32})
}

// AppendLegalAperyMoves is [Board.AppendLegalMoves] for AperyMove.
func (b *Board) AppendLegalAperyMoves(dst []AperyMove) ([]AperyMove, error) {
	return appendMoves(dst, b, moveList{source: legalApery})
}

// AppendLegalAperyMoves32 is [Board.AppendLegalMoves] for AperyMove32.
func (b *Board) AppendLegalAperyMoves32(dst []AperyMove32) ([]AperyMove32, error) {
	return appendMoves(dst, b, moveList{source: legalApery32})
}

// AppendPseudoLegalMoves appends the legal moves, and those whose only fault is to leave the king
// in check or to mate by dropping a pawn.
func (b *Board) AppendPseudoLegalMoves(dst []Move) ([]Move, error) {
	return appendMoves(dst, b, moveList{source: pseudoLegal})
}

// AppendMoves appends the legal moves of one class.
func (b *Board) AppendMoves(dst []Move, class MoveClass, flags MoveFlags) ([]Move, error) {
	return appendMoves(dst, b, moveList{ofClass, C.int32_t(class), C.uint32_t(flags)})
}

// AppendRecaptures appends the legal captures on one square.
func (b *Board) AppendRecaptures(dst []Move, square Square, flags MoveFlags) ([]Move, error) {
	return appendMoves(dst, b, moveList{recaptures, C.int32_t(square), C.uint32_t(flags)})
}

// A moveList describes a call. A closure would be shorter, but would force the caller's array onto
// the heap.
type moveList struct {
	source   int
	argument C.int32_t
	flags    C.uint32_t
}

const (
	legal = iota
	legal32
	legalApery
	legalApery32
	pseudoLegal
	ofClass
	recaptures
)

func appendMoves[M any](dst []M, b *Board, list moveList) ([]M, error) {
	n := writeMoves(spare(dst), b.c(), list)
	if n == tooSmall {
		dst = slices.Grow(dst, MaxMoves)
		n = writeMoves(spare(dst), b.c(), list)
	}
	return extend(dst, n)
}

func writeMoves[M any](out []M, board *C.rsshogi_board, list moveList) C.int32_t {
	narrow, wide, room := array[C.uint16_t](out), array[C.uint32_t](out), size(out)
	switch list.source {
	case legal:
		return C.rsshogi_board_legal_moves(board, narrow, room)
	case legal32:
		return C.rsshogi_board_legal_moves32(board, wide, room)
	case legalApery:
		return C.rsshogi_board_legal_apery_moves(board, narrow, room)
	case legalApery32:
		return C.rsshogi_board_legal_apery_moves32(board, wide, room)
	case pseudoLegal:
		return C.rsshogi_board_pseudo_legal_moves(board, narrow, room)
	case ofClass:
		return C.rsshogi_board_generate_moves(board, list.argument, narrow, room, list.flags)
	default:
		return C.rsshogi_board_generate_recaptures(board, list.argument, narrow, room, list.flags)
	}
}
