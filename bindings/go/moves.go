package rsshogi

/*
#cgo noescape rsshogi_move_from_usi
#cgo nocallback rsshogi_move_from_usi
#cgo noescape rsshogi_move_to_usi
#cgo nocallback rsshogi_move_to_usi
#include <rsshogi.h>
*/
import "C"

import "fmt"

// A Move is YaneuraOu's Move16, as PSV stores it.
type Move uint16

// A Move32 is YaneuraOu's Move: a [Move] and the piece as it stands afterwards.
type Move32 uint32

// An AperyMove is the 16-bit move of Apery and cshogi, as HCPE stores it.
type AperyMove uint16

// An AperyMove32 is an [AperyMove] with the kinds moved and captured.
type AperyMove32 uint32

// The special values. They are the same in all four encodings, and conversions keep them.
const (
	// No move.
	MoveNone Move = 0 // RSSHOGI_MOVE_NONE
	// A pass.
	MoveNull Move = 129 // RSSHOGI_MOVE_NULL
	// Resignation.
	MoveResign Move = 258 // RSSHOGI_MOVE_RESIGN
	// Declaring a win.
	MoveWin Move = 387 // RSSHOGI_MOVE_WIN
	// An end marker.
	MoveEnd Move = 516 // RSSHOGI_MOVE_END
)

// NewMove returns the move from one square to another.
func NewMove(from, to Square, promote bool) (Move, error) {
	return value[Move](C.rsshogi_move_make(C.int32_t(from), C.int32_t(to), bit(promote)))
}

// NewDrop returns the move that drops a kind.
func NewDrop(kind Kind, to Square) (Move, error) {
	return value[Move](C.rsshogi_move_make_drop(C.int32_t(kind), C.int32_t(to)))
}

// ParseMove reads USI text such as "7g7f", "8h2b+", "P*5e" or "resign".
func ParseMove(usi string) (Move, error) {
	var detail C.rsshogi_error
	return explained[Move](C.rsshogi_move_from_usi(chars(usi), length(usi), &detail), &detail)
}

// USI returns the move as USI text.
func (m Move) USI() (string, error) {
	var text [C.RSSHOGI_MAX_MOVE_TEXT]byte
	n, err := value[int](C.rsshogi_move_to_usi(m.c(), array[C.char](text[:]), size(text[:])))
	return string(text[:n]), err
}

// String returns the USI text, or the number of a malformed move.
func (m Move) String() string { return show(m, nil, "Move", uint32(m)) }

// From returns the origin, or NoSquare for a drop.
func (m Move) From() (Square, error) { return value[Square](C.rsshogi_move_origin(m.c())) }

// To returns the destination.
func (m Move) To() (Square, error) { return value[Square](C.rsshogi_move_destination(m.c())) }

// Dropped returns the kind dropped, or NoKind for a move on the board.
func (m Move) Dropped() (Kind, error) { return value[Kind](C.rsshogi_move_dropped_kind(m.c())) }

// IsPromotion reports whether the move promotes.
func (m Move) IsPromotion() (bool, error) { return truth(C.rsshogi_move_is_promotion(m.c())) }

// AperyMove converts the move.
func (m Move) AperyMove() (AperyMove, error) {
	return value[AperyMove](C.rsshogi_move_to_apery(m.c()))
}

// Move32 adds the piece as it stands after the move. [Board.Move32FromMove] finds it on a board.
func (m Move) Move32(after Piece) (Move32, error) {
	return value[Move32](C.rsshogi_move32_make(m.c(), C.int32_t(after)))
}

// Transform applies Flip, Mirror or both.
func (m Move) Transform(flags Flags) (Move, error) {
	return value[Move](C.rsshogi_move_transform(m.c(), flags.c()))
}

// Move converts the move.
func (m Move32) Move() (Move, error) { return value[Move](C.rsshogi_move_from_move32(m.c())) }

// AperyMove converts the move.
func (m Move32) AperyMove() (AperyMove, error) {
	return value[AperyMove](C.rsshogi_apery_move_from_move32(m.c()))
}

// Piece returns the piece as it stands after the move.
func (m Move32) Piece() (Piece, error) { return value[Piece](C.rsshogi_move32_piece(m.c())) }

// CSA returns the move as CSA text, such as "+7776FU".
func (m Move32) CSA() (string, error) {
	return readText(C.RSSHOGI_MAX_MOVE_TEXT, func(out *C.char, room C.size_t) C.int32_t {
		return C.rsshogi_move32_to_csa(m.c(), out, room)
	})
}

// String returns the USI text, or the number of a malformed move.
func (m Move32) String() string {
	move, err := m.Move()
	return show(move, err, "Move32", uint32(m))
}

// Move converts the move.
func (m AperyMove) Move() (Move, error) { return value[Move](C.rsshogi_move_from_apery(m.c())) }

// AperyMove32 adds the kind before the move and the kind captured, each NoKind if there is none.
func (m AperyMove) AperyMove32(moved, captured Kind) (AperyMove32, error) {
	return value[AperyMove32](C.rsshogi_apery_move32_make(m.c(), C.int32_t(moved), C.int32_t(captured)))
}

// String returns the USI text, or the number of a malformed move.
func (m AperyMove) String() string {
	move, err := m.Move()
	return show(move, err, "AperyMove", uint32(m))
}

// Move converts the move.
func (m AperyMove32) Move() (Move, error) {
	return value[Move](C.rsshogi_move_from_apery_move32(m.c()))
}

// AperyMove converts the move.
func (m AperyMove32) AperyMove() (AperyMove, error) {
	return value[AperyMove](C.rsshogi_apery_move_from_apery_move32(m.c()))
}

// Moved returns the kind before the move, or NoKind for a drop.
func (m AperyMove32) Moved() (Kind, error) {
	return value[Kind](C.rsshogi_apery_move32_moved_kind(m.c()))
}

// Captured returns the kind captured, or NoKind.
func (m AperyMove32) Captured() (Kind, error) {
	return value[Kind](C.rsshogi_apery_move32_captured_kind(m.c()))
}

// String returns the USI text, or the number of a malformed move.
func (m AperyMove32) String() string {
	move, err := m.Move()
	return show(move, err, "AperyMove32", uint32(m))
}

func show(move Move, err error, encoding string, bits uint32) string {
	if text, malformed := move.USI(); err == nil && malformed == nil {
		return text
	}
	return fmt.Sprintf("%s(%#x)", encoding, bits)
}

func (m Move) c() C.rsshogi_move                { return C.rsshogi_move(m) }
func (m Move32) c() C.rsshogi_move32            { return C.rsshogi_move32(m) }
func (m AperyMove) c() C.rsshogi_apery_move     { return C.rsshogi_apery_move(m) }
func (m AperyMove32) c() C.rsshogi_apery_move32 { return C.rsshogi_apery_move32(m) }
