package rsshogi

/*
#cgo noescape rsshogi_board_push_usi
#cgo nocallback rsshogi_board_push_usi
#cgo noescape rsshogi_board_move_from_csa
#cgo nocallback rsshogi_board_move_from_csa
#include <rsshogi.h>
*/
import "C"

import "runtime"

// Push plays a move if it is legal. Otherwise the error is the rule it breaks, such as ErrTwoPawns.
func (b *Board) Push(move Move) error {
	defer runtime.KeepAlive(b)
	return check(C.rsshogi_board_push(b.c(), move.c()))
}

// PushMove32 is [Board.Push] for a Move32, whose piece must be the one on the board.
func (b *Board) PushMove32(move Move32) error {
	defer runtime.KeepAlive(b)
	return check(C.rsshogi_board_push_move32(b.c(), move.c()))
}

// PushAperyMove is [Board.Push] for an AperyMove.
func (b *Board) PushAperyMove(move AperyMove) error {
	defer runtime.KeepAlive(b)
	return check(C.rsshogi_board_push_apery_move(b.c(), move.c()))
}

// PushAperyMove32 is [Board.Push] for an AperyMove32, whose kinds must be those on the board.
func (b *Board) PushAperyMove32(move AperyMove32) error {
	defer runtime.KeepAlive(b)
	return check(C.rsshogi_board_push_apery_move32(b.c(), move.c()))
}

// PushUSI is [Board.Push] for USI text.
func (b *Board) PushUSI(move string) error {
	defer runtime.KeepAlive(b)
	var detail C.rsshogi_error
	return explain(C.rsshogi_board_push_usi(b.c(), chars(move), length(move), &detail), &detail)
}

// PushNull passes the turn, for a search. It is refused in check.
func (b *Board) PushNull() error {
	defer runtime.KeepAlive(b)
	return check(C.rsshogi_board_push_null(b.c()))
}

// Pop takes back the last move and returns it.
func (b *Board) Pop() (Move32, error) {
	defer runtime.KeepAlive(b)
	return value[Move32](C.rsshogi_board_pop(b.c()))
}

// CheckMove widens a move if it is legal, and otherwise returns the error that Push would.
func (b *Board) CheckMove(move Move) (Move32, error) {
	defer runtime.KeepAlive(b)
	return value[Move32](C.rsshogi_board_check_move(b.c(), move.c()))
}

// Move32FromMove converts a move about to be played, which need not be legal.
func (b *Board) Move32FromMove(move Move) (Move32, error) {
	defer runtime.KeepAlive(b)
	return value[Move32](C.rsshogi_board_move32_from_move(b.c(), move.c()))
}

// Move32FromAperyMove converts a move about to be played, which need not be legal.
func (b *Board) Move32FromAperyMove(move AperyMove) (Move32, error) {
	defer runtime.KeepAlive(b)
	return value[Move32](C.rsshogi_board_move32_from_apery_move(b.c(), move.c()))
}

// Move32FromAperyMove32 converts a move about to be played, which need not be legal.
func (b *Board) Move32FromAperyMove32(move AperyMove32) (Move32, error) {
	defer runtime.KeepAlive(b)
	return value[Move32](C.rsshogi_board_move32_from_apery_move32(b.c(), move.c()))
}

// AperyMove32FromMove converts a move about to be played, which need not be legal.
func (b *Board) AperyMove32FromMove(move Move) (AperyMove32, error) {
	defer runtime.KeepAlive(b)
	return value[AperyMove32](C.rsshogi_board_apery_move32_from_move(b.c(), move.c()))
}

// AperyMove32FromAperyMove converts a move about to be played, which need not be legal.
func (b *Board) AperyMove32FromAperyMove(move AperyMove) (AperyMove32, error) {
	defer runtime.KeepAlive(b)
	return value[AperyMove32](C.rsshogi_board_apery_move32_from_apery_move(b.c(), move.c()))
}

// AperyMove32FromMove32 converts a move about to be played, which need not be legal.
func (b *Board) AperyMove32FromMove32(move Move32) (AperyMove32, error) {
	defer runtime.KeepAlive(b)
	return value[AperyMove32](C.rsshogi_board_apery_move32_from_move32(b.c(), move.c()))
}

// MoveFromCSA reads CSA text such as "+7776FU". The move need not be legal.
func (b *Board) MoveFromCSA(text string) (Move, error) {
	defer runtime.KeepAlive(b)
	var detail C.rsshogi_error
	code := C.rsshogi_board_move_from_csa(b.c(), chars(text), length(text), &detail)
	return explained[Move](code, &detail)
}

// MoveFromJapanese reads a legal move as KI2 or KIF writes it. Previous is the move that 同 refers
// to, or MoveNone.
func (b *Board) MoveFromJapanese(text string, previous Move) (Move, error) {
	defer runtime.KeepAlive(b)
	var detail C.rsshogi_error
	code := C.rsshogi_board_move_from_japanese(b.c(), chars(text), length(text), previous.c(), &detail)
	return explained[Move](code, &detail)
}

// MoveToKI2 writes a legal move as in "▲５八金右". Previous is the move before it, or MoveNone.
func (b *Board) MoveToKI2(move, previous Move) (string, error) {
	defer runtime.KeepAlive(b)
	return readText(shortText, func(out *C.char, room C.size_t) C.int32_t {
		return C.rsshogi_board_move_to_ki2(b.c(), move.c(), previous.c(), out, room)
	})
}

// MoveToKIF writes a legal move as in "５八金(49)". Previous is the move before it, or MoveNone.
func (b *Board) MoveToKIF(move, previous Move) (string, error) {
	defer runtime.KeepAlive(b)
	return readText(shortText, func(out *C.char, room C.size_t) C.int32_t {
		return C.rsshogi_board_move_to_kif(b.c(), move.c(), previous.c(), out, room)
	})
}
