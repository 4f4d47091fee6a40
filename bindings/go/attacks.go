package rsshogi

/*
#cgo noescape rsshogi_board_occupied
#cgo nocallback rsshogi_board_occupied
#cgo noescape rsshogi_board_pieces
#cgo nocallback rsshogi_board_pieces
#cgo noescape rsshogi_board_checkers
#cgo nocallback rsshogi_board_checkers
#cgo noescape rsshogi_board_pinned
#cgo nocallback rsshogi_board_pinned
#cgo noescape rsshogi_board_attackers
#cgo nocallback rsshogi_board_attackers
#cgo noescape rsshogi_piece_attacks
#cgo nocallback rsshogi_piece_attacks
#cgo noescape rsshogi_board_attackers_within
#cgo nocallback rsshogi_board_attackers_within
#include <rsshogi.h>
*/
import "C"

import (
	"iter"
	"math/bits"
	"runtime"
)

// A Bitboard is a set of squares.
type Bitboard struct {
	Low  uint64 // Bit n is square n.
	High uint64 // Bit n is square 64+n.
}

func (s *Bitboard) c() *C.rsshogi_bitboard { return as[C.rsshogi_bitboard](s) }

// Has reports whether the set holds a square.
func (s Bitboard) Has(square Square) bool {
	if square < 64 {
		return s.Low>>square&1 != 0
	}
	return s.High>>(square-64)&1 != 0
}

// BitboardOf returns the set of one square, which is empty for NoSquare.
func BitboardOf(square Square) Bitboard {
	return Bitboard{1 << square, 1 << (square - 64) & highSquares}
}

const highSquares = 1<<17 - 1

// And returns the squares in both sets.
func (s Bitboard) And(other Bitboard) Bitboard {
	return Bitboard{s.Low & other.Low, s.High & other.High}
}

// Or returns the squares in either set.
func (s Bitboard) Or(other Bitboard) Bitboard {
	return Bitboard{s.Low | other.Low, s.High | other.High}
}

// Xor returns the squares in just one of the sets.
func (s Bitboard) Xor(other Bitboard) Bitboard {
	return Bitboard{s.Low ^ other.Low, s.High ^ other.High}
}

// Not returns the other squares of the board.
func (s Bitboard) Not() Bitboard { return Bitboard{^s.Low, ^s.High & highSquares} }

// First returns the lowest square, or NoSquare.
func (s Bitboard) First() Square {
	if s.Low != 0 {
		return Square(bits.TrailingZeros64(s.Low))
	}
	return Square(64 + bits.TrailingZeros64(s.High|(highSquares+1)))
}

// Len returns the number of squares.
func (s Bitboard) Len() int { return bits.OnesCount64(s.Low) + bits.OnesCount64(s.High) }

// All yields the squares in rising order.
func (s Bitboard) All() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for half, word := range [...]uint64{s.Low, s.High} {
			for ; word != 0; word &= word - 1 {
				if !yield(Square(64*half + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// Occupied returns the squares that hold a piece.
func (b *Board) Occupied() (set Bitboard, err error) {
	defer runtime.KeepAlive(b)
	err = check(C.rsshogi_board_occupied(b.c(), set.c()))
	return set, err
}

// Pieces returns a side's pieces of one kind, or all of them for NoKind.
func (b *Board) Pieces(color Color, kind Kind) (set Bitboard, err error) {
	defer runtime.KeepAlive(b)
	err = check(C.rsshogi_board_pieces(b.c(), C.int32_t(color), C.int32_t(kind), set.c()))
	return set, err
}

// Checkers returns the pieces that give check to the side to move.
func (b *Board) Checkers() (set Bitboard, err error) {
	defer runtime.KeepAlive(b)
	err = check(C.rsshogi_board_checkers(b.c(), set.c()))
	return set, err
}

// Pinned returns the pieces of a side that alone shield its king from a slider.
func (b *Board) Pinned(color Color) (set Bitboard, err error) {
	defer runtime.KeepAlive(b)
	err = check(C.rsshogi_board_pinned(b.c(), C.int32_t(color), set.c()))
	return set, err
}

// Attackers returns the pieces of a side that attack a square, pinned or not.
func (b *Board) Attackers(color Color, square Square) (set Bitboard, err error) {
	defer runtime.KeepAlive(b)
	err = check(C.rsshogi_board_attackers(b.c(), C.int32_t(color), C.int32_t(square), set.c()))
	return set, err
}

// AttackersWithin is [Board.Attackers] as if only the squares of occupied held pieces.
func (b *Board) AttackersWithin(color Color, square Square, occupied Bitboard) (set Bitboard, err error) {
	defer runtime.KeepAlive(b)
	err = check(C.rsshogi_board_attackers_within(b.c(), C.int32_t(color), C.int32_t(square), occupied.c(), set.c()))
	return set, err
}

// Attacks returns what the piece attacks from a square, up to and including occupied squares.
func (p Piece) Attacks(from Square, occupied Bitboard) (set Bitboard, err error) {
	err = check(C.rsshogi_piece_attacks(C.int32_t(p), C.int32_t(from), occupied.c(), set.c()))
	return set, err
}
