package rsshogi

/*
#cgo noescape rsshogi_board_to_position_state
#cgo nocallback rsshogi_board_to_position_state
#cgo noescape rsshogi_board_set_position_state
#cgo nocallback rsshogi_board_set_position_state
#include <rsshogi.h>
*/
import "C"

import "runtime"

// A Position is a diagram as plain data, playable or not.
type Position struct {
	Squares    [81]Piece
	Turn       Color
	Hands      [2][8]uint8 // Counts by colour and kind, as in Hands[White][Gold].
	_          [2]byte
	MoveNumber uint32 // Of the next ply. 0 is read as 1.
}

// Faults is a set of reasons why a position cannot be played.
type Faults uint32

// The faults.
const (
	// More pieces of a kind than a set has.
	FaultTooManyPieces Faults = 1 // RSSHOGI_FAULT_TOO_MANY_PIECES
	// Two kings of one side.
	FaultTwoKings Faults = 2 // RSSHOGI_FAULT_TWO_KINGS
	// Two pawns of one side on a file. A board can waive it.
	FaultTwoPawns Faults = 4 // RSSHOGI_FAULT_TWO_PAWNS
	// A piece that can never move. A board can waive it.
	FaultDeadPiece Faults = 8 // RSSHOGI_FAULT_DEAD_PIECE
	// The side not to move is in check.
	FaultWaitingSideInCheck Faults = 16 // RSSHOGI_FAULT_WAITING_SIDE_IN_CHECK
)

func (p *Position) c() *C.rsshogi_position_state { return as[C.rsshogi_position_state](p) }

// Position returns the current position.
func (b *Board) Position() (p Position, err error) {
	defer runtime.KeepAlive(b)
	err = check(C.rsshogi_board_to_position_state(b.c(), p.c()))
	return p, err
}

// SetPosition loads a position. FaultTwoPawns and FaultDeadPiece can be waived.
func (b *Board) SetPosition(p Position, waive Faults) error {
	defer runtime.KeepAlive(b)
	var detail C.rsshogi_error
	return explain(C.rsshogi_board_set_position_state(b.c(), p.c(), C.uint32_t(waive), &detail), &detail)
}

// PositionFromSFEN reads an SFEN. Of the faults it refuses only two kings and too many pieces.
func PositionFromSFEN(sfen string) (p Position, err error) {
	var detail C.rsshogi_error
	code := C.rsshogi_position_state_from_sfen(chars(sfen), length(sfen), p.c(), &detail)
	return p, explain(code, &detail)
}

// PositionFromBOD reads the diagram of a KIF or KI2 text, passing over other lines.
func PositionFromBOD(text string) (p Position, err error) {
	var detail C.rsshogi_error
	code := C.rsshogi_position_state_from_bod(chars(text), length(text), p.c(), &detail)
	return p, explain(code, &detail)
}

// PositionFromCSA reads the position of a CSA text, passing over other lines.
func PositionFromCSA(text string) (p Position, err error) {
	var detail C.rsshogi_error
	code := C.rsshogi_position_state_from_csa(chars(text), length(text), p.c(), &detail)
	return p, explain(code, &detail)
}

// SFEN returns the position as SFEN.
func (p Position) SFEN() (string, error) {
	return readText(shortText, func(out *C.char, room C.size_t) C.int32_t {
		return C.rsshogi_position_state_to_sfen(p.c(), out, room)
	})
}

// String returns the SFEN, or why there is none.
func (p Position) String() string { return textOrCause(p.SFEN()) }

// BOD returns the text diagram of KIF and KI2 files.
func (p Position) BOD() (string, error) {
	return readText(longText, func(out *C.char, room C.size_t) C.int32_t {
		return C.rsshogi_position_state_to_bod(p.c(), out, room)
	})
}

// CSA returns the position as CSA writes it.
func (p Position) CSA() (string, error) {
	return readText(longText, func(out *C.char, room C.size_t) C.int32_t {
		return C.rsshogi_position_state_to_csa(p.c(), out, room)
	})
}

// SVG draws the position with the viewer at the bottom. It marks lastMove, unless that is MoveNone.
func (p Position) SVG(lastMove Move, viewer Color) (string, error) {
	return readText(longText, func(out *C.char, room C.size_t) C.int32_t {
		return C.rsshogi_position_state_to_svg(p.c(), lastMove.c(), C.int32_t(viewer), out, room)
	})
}

// InCheck reports whether the side to move is in check.
func (p Position) InCheck() (bool, error) { return truth(C.rsshogi_position_state_is_in_check(p.c())) }

// Faults returns every fault; 0 if the position is playable.
func (p Position) Faults() (Faults, error) {
	return value[Faults](C.rsshogi_position_state_faults(p.c()))
}

// DescribeFaults returns every fault in words, with its place.
func (p Position) DescribeFaults() (string, error) {
	return readText(shortText, func(out *C.char, room C.size_t) C.int32_t {
		return C.rsshogi_position_state_describe_faults(p.c(), out, room)
	})
}
