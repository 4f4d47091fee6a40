package rsshogi

// #include <rsshogi.h>
import "C"

import (
	"runtime"
	"unicode"
	"unsafe"
)

// A FEEN is a position of any two-player board game; it knows no rules. Its squares are numbered
// from 0 in writing order. Black is the first side, in upper case.
type FEEN struct{ handle }

// A FEENPiece is an ASCII letter with marks, as in 'k' | FEENTerminal, or 0 for an empty square.
type FEENPiece int32

// The marks of a piece.
const (
	// +, which shogi uses for promotion.
	FEENEnhanced FEENPiece = 256 // RSSHOGI_FEEN_ENHANCED
	// -
	FEENDiminished FEENPiece = 512 // RSSHOGI_FEEN_DIMINISHED
	// ^, for a king or its like.
	FEENTerminal FEENPiece = 1024 // RSSHOGI_FEEN_TERMINAL
	// ', for a piece of a derived style.
	FEENDerived FEENPiece = 2048 // RSSHOGI_FEEN_DERIVED
)

// Letter returns the piece without its marks.
func (p FEENPiece) Letter() rune { return rune(p) & unicode.MaxASCII }

// The limits of a board.
const (
	MaxFEENSquares    = 1048576 // RSSHOGI_FEEN_MAX_SQUARES
	MaxFEENDimensions = 16      // RSSHOGI_FEEN_MAX_DIMENSIONS
)

// A FEENRank is a row of squares.
type FEENRank struct {
	Start, Length uint32
	Slashes       uint32 // After it: 1 ends only the rank, 2 a layer too, and so on.
}

// A FEENHeld is an item of a hand.
type FEENHeld struct {
	Piece FEENPiece
	Count int32
}

// ParseFEEN reads a FEEN strictly: a position has one spelling.
func ParseFEEN(text string) (*FEEN, error) {
	var feen *C.rsshogi_feen
	var detail C.rsshogi_error
	err := explain(C.rsshogi_feen_parse(chars(text), length(text), &feen, &detail), &detail)
	return newFEEN(feen, err)
}

// ParseFEENRepairing is [ParseFEEN], but sorts the hands and adds up their repeats.
func ParseFEENRepairing(text string) (*FEEN, error) {
	var feen *C.rsshogi_feen
	var detail C.rsshogi_error
	err := explain(C.rsshogi_feen_parse_repairing(chars(text), length(text), &feen, &detail), &detail)
	return newFEEN(feen, err)
}

// NewFEEN returns an empty board from the size of each axis, outermost first.
func NewFEEN(shape ...uint32) (*FEEN, error) {
	var feen *C.rsshogi_feen
	var detail C.rsshogi_error
	err := explain(C.rsshogi_feen_new(array[C.uint32_t](shape), size(shape), &feen, &detail), &detail)
	return newFEEN(feen, err)
}

func newFEEN(feen *C.rsshogi_feen, err error) (*FEEN, error) {
	if feen == nil {
		return nil, err
	}
	return &FEEN{own(unsafe.Pointer(feen), func() { C.rsshogi_feen_free(feen) })}, nil
}

func (f *FEEN) c() *C.rsshogi_feen {
	if f == nil {
		return nil
	}
	return (*C.rsshogi_feen)(f.get())
}

// Close releases the position. The error is always nil.
func (f *FEEN) Close() error {
	if f != nil {
		f.release()
	}
	return nil
}

// Clone returns a copy.
func (f *FEEN) Clone() (*FEEN, error) {
	defer runtime.KeepAlive(f)
	if f.c() == nil {
		return nil, ErrClosed
	}
	return newFEEN(C.rsshogi_feen_clone(f.c()), ErrOutOfMemory)
}

// Encode returns the position as text. Equal positions give equal text.
func (f *FEEN) Encode() (string, error) {
	defer runtime.KeepAlive(f)
	return readText(shortText, func(out *C.char, room C.size_t) C.int32_t {
		return C.rsshogi_feen_to_string(f.c(), out, room)
	})
}

// String returns the text, or why there is none.
func (f *FEEN) String() string { return textOrCause(f.Encode()) }

// Dimensions returns the number of axes, of an irregular board too.
func (f *FEEN) Dimensions() (int, error) {
	defer runtime.KeepAlive(f)
	return value[int](C.rsshogi_feen_dimensions(f.c()))
}

// Shape returns the size of each axis, outermost first; none for an irregular board.
func (f *FEEN) Shape() ([]uint32, error) {
	defer runtime.KeepAlive(f)
	return appendAll([]uint32(nil), func(out *C.uint32_t, room C.size_t) C.int32_t {
		return C.rsshogi_feen_shape(f.c(), out, room)
	})
}

// Ranks returns the ranks, which describe any board.
func (f *FEEN) Ranks() ([]FEENRank, error) {
	defer runtime.KeepAlive(f)
	return appendAll([]FEENRank(nil), func(out *C.rsshogi_feen_rank, room C.size_t) C.int32_t {
		return C.rsshogi_feen_ranks(f.c(), out, room)
	})
}

// Squares returns the piece on each square.
func (f *FEEN) Squares() ([]FEENPiece, error) {
	defer runtime.KeepAlive(f)
	return appendAll([]FEENPiece(nil), func(out *C.int32_t, room C.size_t) C.int32_t {
		return C.rsshogi_feen_squares(f.c(), out, room)
	})
}

// TerminalSquares returns the squares of a side's terminal pieces.
func (f *FEEN) TerminalSquares(side Color) ([]int, error) {
	defer runtime.KeepAlive(f)
	found, err := appendAll([]int32(nil), func(out *C.int32_t, room C.size_t) C.int32_t {
		return C.rsshogi_feen_terminal_squares(f.c(), C.int32_t(side), out, room)
	})
	squares := make([]int, len(found))
	for i, square := range found {
		squares[i] = int(square)
	}
	return squares, err
}

// PieceAt returns the piece on a square.
func (f *FEEN) PieceAt(square int) (FEENPiece, error) {
	defer runtime.KeepAlive(f)
	return value[FEENPiece](C.rsshogi_feen_piece_at(f.c(), i32(square)))
}

// SetPiece puts a piece on a square, or empties it.
func (f *FEEN) SetPiece(square int, piece FEENPiece) error {
	defer runtime.KeepAlive(f)
	return check(C.rsshogi_feen_set_piece(f.c(), i32(square), C.int32_t(piece)))
}

// PieceCount returns the number of pieces on the board and in both hands.
func (f *FEEN) PieceCount() (int, error) {
	defer runtime.KeepAlive(f)
	return value[int](C.rsshogi_feen_piece_count(f.c()))
}

// Hand returns a side's hand, in the order that FEEN writes it.
func (f *FEEN) Hand(side Color) ([]FEENHeld, error) {
	defer runtime.KeepAlive(f)
	return appendAll([]FEENHeld(nil), func(out *C.rsshogi_feen_held, room C.size_t) C.int32_t {
		return C.rsshogi_feen_hand(f.c(), C.int32_t(side), out, room)
	})
}

// HandCount returns how many of a piece a side holds.
func (f *FEEN) HandCount(side Color, piece FEENPiece) (int, error) {
	defer runtime.KeepAlive(f)
	return value[int](C.rsshogi_feen_hand_count(f.c(), C.int32_t(side), C.int32_t(piece)))
}

// SetHandCount sets how many of a piece a side holds.
func (f *FEEN) SetHandCount(side Color, piece FEENPiece, count int) error {
	defer runtime.KeepAlive(f)
	return check(C.rsshogi_feen_set_hand_count(f.c(), C.int32_t(side), C.int32_t(piece), i32(count)))
}

// Style returns a side's style, as an ASCII letter in that side's case.
func (f *FEEN) Style(side Color) (rune, error) {
	defer runtime.KeepAlive(f)
	return value[rune](C.rsshogi_feen_style(f.c(), C.int32_t(side)))
}

// SetStyle sets a side's style to an ASCII letter of either case.
func (f *FEEN) SetStyle(side Color, letter rune) error {
	defer runtime.KeepAlive(f)
	return check(C.rsshogi_feen_set_style(f.c(), C.int32_t(side), C.int32_t(letter)))
}

// Turn returns the side to move.
func (f *FEEN) Turn() (Color, error) {
	defer runtime.KeepAlive(f)
	return value[Color](C.rsshogi_feen_turn(f.c()))
}

// SetTurn sets the side to move.
func (f *FEEN) SetTurn(side Color) error {
	defer runtime.KeepAlive(f)
	return check(C.rsshogi_feen_set_turn(f.c(), C.int32_t(side)))
}

// PositionFromFEEN reads the FEEN of a shogi position. Any other gives ErrNotShogi.
func PositionFromFEEN(text string) (p Position, err error) {
	var detail C.rsshogi_error
	code := C.rsshogi_position_state_from_feen(chars(text), length(text), p.c(), &detail)
	return p, explain(code, &detail)
}

// FEEN returns the position as FEEN, which has no move number.
func (p Position) FEEN() (string, error) {
	return readText(shortText, func(out *C.char, room C.size_t) C.int32_t {
		return C.rsshogi_position_state_to_feen(p.c(), out, room)
	})
}

// SetFEEN loads the FEEN of a playable shogi position.
func (b *Board) SetFEEN(text string) error {
	defer runtime.KeepAlive(b)
	var detail C.rsshogi_error
	return explain(C.rsshogi_board_set_feen(b.c(), chars(text), length(text), &detail), &detail)
}

// FEEN returns the current position as FEEN.
func (b *Board) FEEN() (string, error) {
	defer runtime.KeepAlive(b)
	return readText(shortText, func(out *C.char, room C.size_t) C.int32_t {
		return C.rsshogi_board_to_feen(b.c(), out, room)
	})
}
