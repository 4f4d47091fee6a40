package rsshogi

// #include <rsshogi.h>
import "C"

// A View reads a board in place, with no call to the library, and follows every change to it. Using it
// after the board is closed panics, as does an argument out of range.
type View struct {
	board handle
	raw   *C.rsshogi_view
}

// View returns the board's view.
func (b *Board) View() (View, error) {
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

// PieceAt returns the piece on a square, or NoPiece, which it does for NoSquare too.
func (v View) PieceAt(square Square) Piece { return Piece(v.c().squares[square]) }

// HandCount returns how many of a kind a side holds.
func (v View) HandCount(color Color, kind Kind) int { return int(v.c().hands[color][kind]) }

// Turn returns the side to move.
func (v View) Turn() Color { return Color(v.c().turn) }

// MoveNumber returns the number of the next ply.
func (v View) MoveNumber() int { return int(v.c().move_number) }

// King returns the square of a side's king, or NoSquare.
func (v View) King(color Color) Square { return Square(v.c().kings[color]) }

// InCheck reports whether the side to move is in check.
func (v View) InCheck() bool { return v.c().in_check != 0 }

// Keys returns the two halves of the hash.
func (v View) Keys() Keys { return *as[Keys](&v.c().keys) }

// Hash returns the Zobrist hash.
func (v View) Hash() uint64 { return uint64(v.c().keys.board ^ v.c().keys.hands) }
