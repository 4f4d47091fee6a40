package rsshogi

/*
#cgo noescape rsshogi_board_set_sfen
#cgo nocallback rsshogi_board_set_sfen
#cgo noescape rsshogi_board_set_usi_position
#cgo nocallback rsshogi_board_set_usi_position
#cgo noescape rsshogi_board_hash
#cgo nocallback rsshogi_board_hash
#include <rsshogi.h>
*/
import "C"

import (
	"runtime"
	"unsafe"
)

// A Board is a playable position and the moves that led to it. The Set methods clear that history.
type Board struct{ handle }

// A Handicap names a start position. White plays without some pieces, and moves first.
type Handicap int32

// The start positions.
const (
	// The even game (平手).
	HandicapNone Handicap = 0 // RSSHOGI_HANDICAP_NONE
	// 香落ち: the lance on 1a.
	HandicapLance Handicap = 1 // RSSHOGI_HANDICAP_LANCE
	// 右香落ち: the lance on 9a.
	HandicapRightLance Handicap = 2 // RSSHOGI_HANDICAP_RIGHT_LANCE
	// 角落ち.
	HandicapBishop Handicap = 3 // RSSHOGI_HANDICAP_BISHOP
	// 飛車落ち.
	HandicapRook Handicap = 4 // RSSHOGI_HANDICAP_ROOK
	// 飛香落ち: the rook and the lance on 1a.
	HandicapRookLance Handicap = 5 // RSSHOGI_HANDICAP_ROOK_LANCE
	// 二枚落ち: the rook and the bishop.
	HandicapTwoPieces Handicap = 6 // RSSHOGI_HANDICAP_TWO_PIECES
	// 三枚落ち: two pieces and the lance on 1a.
	HandicapThreePieces Handicap = 7 // RSSHOGI_HANDICAP_THREE_PIECES
	// 四枚落ち: two pieces and both lances.
	HandicapFourPieces Handicap = 8 // RSSHOGI_HANDICAP_FOUR_PIECES
	// 五枚落ち: four pieces and the knight on 8a.
	HandicapFivePieces Handicap = 9 // RSSHOGI_HANDICAP_FIVE_PIECES
	// 左五枚落ち: four pieces and the knight on 2a.
	HandicapLeftFivePieces Handicap = 10 // RSSHOGI_HANDICAP_LEFT_FIVE_PIECES
	// 六枚落ち: four pieces and both knights.
	HandicapSixPieces Handicap = 11 // RSSHOGI_HANDICAP_SIX_PIECES
	// 左七枚落ち: six pieces and the silver on 3a.
	HandicapLeftSevenPieces Handicap = 12 // RSSHOGI_HANDICAP_LEFT_SEVEN_PIECES
	// 右七枚落ち: six pieces and the silver on 7a.
	HandicapRightSevenPieces Handicap = 13 // RSSHOGI_HANDICAP_RIGHT_SEVEN_PIECES
	// 八枚落ち: six pieces and both silvers.
	HandicapEightPieces Handicap = 14 // RSSHOGI_HANDICAP_EIGHT_PIECES
	// 十枚落ち: eight pieces and both golds.
	HandicapTenPieces Handicap = 15 // RSSHOGI_HANDICAP_TEN_PIECES
)

// NewBoard returns a board at the initial position.
func NewBoard() (*Board, error) { return newBoard(C.rsshogi_board_new()) }

// ParseBoard returns a board at an SFEN or a USI position, as [Board.SetUSIPosition] reads them.
func ParseBoard(text string) (*Board, error) {
	b, err := NewBoard()
	if err != nil {
		return nil, err
	}
	if err := b.SetUSIPosition(text); err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}

func newBoard(board *C.rsshogi_board) (*Board, error) {
	if board == nil {
		return nil, ErrOutOfMemory
	}
	return &Board{own(unsafe.Pointer(board), func() { C.rsshogi_board_free(board) })}, nil
}

func (b *Board) c() *C.rsshogi_board {
	if b == nil {
		return nil
	}
	return (*C.rsshogi_board)(b.get())
}

// Close releases the board. The error is always nil.
func (b *Board) Close() error {
	if b != nil {
		b.release()
	}
	return nil
}

// Clone returns a copy of the board, with its history.
func (b *Board) Clone() (*Board, error) {
	defer runtime.KeepAlive(b)
	if b.c() == nil {
		return nil, ErrClosed
	}
	return newBoard(C.rsshogi_board_clone(b.c()))
}

// CopyFrom makes the board a copy of source, history included, reusing its memory.
func (b *Board) CopyFrom(source *Board) error {
	defer runtime.KeepAlive(b)
	defer runtime.KeepAlive(source)
	return check(C.rsshogi_board_copy(b.c(), source.c()))
}

// Reserve makes room in the history for more moves. It also grows as needed.
func (b *Board) Reserve(plies int) error {
	defer runtime.KeepAlive(b)
	if plies < 0 {
		return ErrArgument
	}
	return check(C.rsshogi_board_reserve(b.c(), C.size_t(plies)))
}

// Reset loads the initial position.
func (b *Board) Reset() error {
	defer runtime.KeepAlive(b)
	return check(C.rsshogi_board_reset(b.c()))
}

// SetHandicap loads the start of a handicap game.
func (b *Board) SetHandicap(handicap Handicap) error {
	defer runtime.KeepAlive(b)
	return check(C.rsshogi_board_set_handicap(b.c(), C.int32_t(handicap)))
}

// SetSFEN loads an SFEN.
func (b *Board) SetSFEN(sfen string) error {
	defer runtime.KeepAlive(b)
	var detail C.rsshogi_error
	return explain(C.rsshogi_board_set_sfen(b.c(), chars(sfen), length(sfen), &detail), &detail)
}

// SetUSIPosition loads "position startpos moves ..." or "position sfen ... moves ..." and plays the
// moves. The words "position", "sfen" and "moves" may be left out.
func (b *Board) SetUSIPosition(line string) error {
	defer runtime.KeepAlive(b)
	var detail C.rsshogi_error
	return explain(C.rsshogi_board_set_usi_position(b.c(), chars(line), length(line), &detail), &detail)
}

// SFEN returns the current position.
func (b *Board) SFEN() (string, error) {
	defer runtime.KeepAlive(b)
	return readText(shortText, func(out *C.char, room C.size_t) C.int32_t {
		return C.rsshogi_board_to_sfen(b.c(), out, room)
	})
}

// USIPosition returns the whole game as a USI "position" line.
func (b *Board) USIPosition() (string, error) {
	defer runtime.KeepAlive(b)
	return readText(longText, func(out *C.char, room C.size_t) C.int32_t {
		return C.rsshogi_board_to_usi_position(b.c(), out, room)
	})
}

// String returns the SFEN, or why there is none.
func (b *Board) String() string { return textOrCause(b.SFEN()) }

// PieceAt returns the piece on a square, or NoPiece.
func (b *Board) PieceAt(square Square) (Piece, error) {
	defer runtime.KeepAlive(b)
	return value[Piece](C.rsshogi_board_piece_at(b.c(), C.int32_t(square)))
}

// HandCount returns how many of a kind a side holds.
func (b *Board) HandCount(color Color, kind Kind) (int, error) {
	defer runtime.KeepAlive(b)
	return value[int](C.rsshogi_board_hand_count(b.c(), C.int32_t(color), C.int32_t(kind)))
}

// Turn returns the side to move.
func (b *Board) Turn() (Color, error) {
	defer runtime.KeepAlive(b)
	return value[Color](C.rsshogi_board_turn(b.c()))
}

// MoveNumber returns the number of the next ply, as in SFEN.
func (b *Board) MoveNumber() (int, error) {
	defer runtime.KeepAlive(b)
	return value[int](C.rsshogi_board_move_number(b.c()))
}

// KingSquare returns the square of a side's king, or NoSquare.
func (b *Board) KingSquare(color Color) (Square, error) {
	defer runtime.KeepAlive(b)
	return value[Square](C.rsshogi_board_king_square(b.c(), C.int32_t(color)))
}

// InCheck reports whether the side to move is in check.
func (b *Board) InCheck() (bool, error) {
	defer runtime.KeepAlive(b)
	return truth(C.rsshogi_board_is_in_check(b.c()))
}

// IsMated reports whether the side to move is in check and has no legal move.
func (b *Board) IsMated() (bool, error) {
	defer runtime.KeepAlive(b)
	return truth(C.rsshogi_board_is_mated(b.c()))
}

// Hash returns the Zobrist hash of the pieces, the hands and the turn, the same in every release.
func (b *Board) Hash() (hash uint64, err error) {
	defer runtime.KeepAlive(b)
	err = check(C.rsshogi_board_hash(b.c(), (*C.uint64_t)(&hash)))
	return hash, err
}

// LastMove returns the move played last, or 0 if the history is empty.
func (b *Board) LastMove() (Move32, error) {
	defer runtime.KeepAlive(b)
	return value[Move32](C.rsshogi_board_last_move(b.c()))
}

// HistoryLen returns how many moves the history holds.
func (b *Board) HistoryLen() (int, error) {
	defer runtime.KeepAlive(b)
	return value[int](C.rsshogi_board_history_length(b.c()))
}

// AppendHistory appends the moves played, oldest first.
func (b *Board) AppendHistory(dst []Move32) ([]Move32, error) {
	defer runtime.KeepAlive(b)
	return appendAll(dst, func(out *C.rsshogi_move32, room C.size_t) C.int32_t {
		return C.rsshogi_board_history(b.c(), out, room)
	})
}
