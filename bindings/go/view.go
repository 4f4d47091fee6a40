package rsshogi

// #include <rsshogi.h>
import "C"

import "runtime"

// A View reads a board in place, with no call to the library, and follows every change to it. Using it
// after the board is closed panics, as does an argument out of range.
type View struct {
	board handle
	raw   *C.rsshogi_view
}

// View returns the board's view.
func (b *Board) View() (View, error) {
	defer runtime.KeepAlive(b)
	raw := C.rsshogi_board_view(b.c())
	if raw == nil {
		return View{}, ErrClosed
	}
	return View{b.handle, raw}, nil
}

func (v View) c() *C.rsshogi_view {
	if v.board.get() == nil {
		panic(ErrClosed)
	}
	return v.raw
}

// held keeps the board from the collector until a value has been read from it. It costs less than
// a defer, which would stop these methods from being inlined.
func held[T any](v View, value T) T {
	runtime.KeepAlive(v.board.shared)
	return value
}

// PieceAt returns the piece on a square, or NoPiece, which it does for NoSquare too.
func (v View) PieceAt(square Square) Piece { return held(v, Piece(v.c().squares[square])) }

// HandCount returns how many of a kind a side holds.
func (v View) HandCount(color Color, kind Kind) int { return held(v, int(v.c().hands[color][kind])) }

// Turn returns the side to move.
func (v View) Turn() Color { return held(v, Color(v.c().turn)) }

// MoveNumber returns the number of the next ply.
func (v View) MoveNumber() int { return held(v, int(v.c().move_number)) }

// King returns the square of a side's king, or NoSquare.
func (v View) King(color Color) Square { return held(v, Square(v.c().kings[color])) }

// InCheck reports whether the side to move is in check.
func (v View) InCheck() bool { return held(v, v.c().in_check != 0) }

// Keys returns the two halves of the hash.
func (v View) Keys() Keys { return held(v, Keys{uint64(v.c().keys.board), uint64(v.c().keys.hands)}) }

// Hash returns the Zobrist hash.
func (v View) Hash() uint64 { return held(v, uint64(v.c().keys.board^v.c().keys.hands)) }
