package rsshogi

/*
#cgo noescape rsshogi_board_hash_after
#cgo nocallback rsshogi_board_hash_after
#cgo noescape rsshogi_board_keys
#cgo nocallback rsshogi_board_keys
#cgo noescape rsshogi_board_last_change
#cgo nocallback rsshogi_board_last_change
#cgo noescape rsshogi_board_see_at_least
#cgo nocallback rsshogi_board_see_at_least
#cgo noescape rsshogi_board_mate_within
#cgo nocallback rsshogi_board_mate_within
#cgo noescape rsshogi_board_keys_after
#cgo nocallback rsshogi_board_keys_after
#cgo noescape rsshogi_board_partial_keys
#cgo nocallback rsshogi_board_partial_keys
#cgo noescape rsshogi_board_update_partial_keys
#cgo nocallback rsshogi_board_update_partial_keys
#cgo noescape rsshogi_board_check_info
#cgo nocallback rsshogi_board_check_info
#cgo noescape rsshogi_board_see
#cgo nocallback rsshogi_board_see
#include <rsshogi.h>
*/
import "C"

import "runtime"

// MaxMatePlies is the longest mate that [Board.AppendMate] looks for.
const MaxMatePlies = 15 // RSSHOGI_MAX_MATE_PLIES

// Keys are the two halves of the hash, which is Board ^ Hands.
type Keys struct {
	Board uint64 // The pieces on the board and the side to move.
	Hands uint64
}

// PartialKeys are keys of parts of the board, for correction histories.
type PartialKeys struct {
	Pawns       uint64    // The unpromoted pawns.
	MinorPieces uint64    // The lances, knights, silvers and all that move as a gold.
	NonPawns    [2]uint64 // By colour: all its pieces but the unpromoted pawns.
	Material    uint64    // How many there are of each piece.
}

// A CheckInfo settles, once for a position, which of its moves give check.
type CheckInfo struct {
	Squares     [16]Bitboard // By kind: from where the mover's piece would attack the enemy king.
	Discoverers Bitboard     // The mover's pieces that uncover a check by leaving their line.
	king        int32
	_           uint32
}

// GivesCheck reports whether a legal move gives check, with no call to the library.
func (info *CheckInfo) GivesCheck(move Move32) bool {
	from, to, king := move.Origin(), move.Destination(), Square(info.king)
	return info.Squares[move.After().Kind()].Has(to) || info.Discoverers.Has(from) &&
		(from.File()-king.File())*(to.Rank()-king.Rank()) != (to.File()-king.File())*(from.Rank()-king.Rank())
}

// A Change is what a move did: enough to update an NNUE accumulator.
type Change struct {
	From, To              Square // From is NoSquare for a drop.
	Before, After         Piece  // The piece that moved, as it was and as it is.
	Captured              Piece
	HandKind              Kind  // The kind that entered or left the mover's hand.
	HandBefore, HandAfter uint8 // How many of it the mover held, and holds.
}

// A Hand is one side's hand as a number, to keep in a hash table.
type Hand int32

// Covers reports whether the hand has at least as many of every kind as the other.
func (h Hand) Covers(other Hand) (bool, error) {
	return truth(C.rsshogi_hand_covers(C.int32_t(h), C.int32_t(other)))
}

// Hand returns the hand of a side.
func (b *Board) Hand(color Color) (Hand, error) {
	defer runtime.KeepAlive(b)
	return value[Hand](C.rsshogi_board_hand(b.c(), C.int32_t(color)))
}

// GivesCheck reports whether a legal move gives check.
func (b *Board) GivesCheck(move Move) (bool, error) {
	defer runtime.KeepAlive(b)
	return truth(C.rsshogi_board_gives_check(b.c(), move.c()))
}

// HashAfter returns the hash after a legal move or MoveNull, without playing it.
func (b *Board) HashAfter(move Move) (hash uint64, err error) {
	defer runtime.KeepAlive(b)
	err = check(C.rsshogi_board_hash_after(b.c(), move.c(), (*C.uint64_t)(&hash)))
	return hash, err
}

// Keys returns the two halves of the hash.
func (b *Board) Keys() (keys Keys, err error) {
	defer runtime.KeepAlive(b)
	err = check(C.rsshogi_board_keys(b.c(), as[C.rsshogi_keys](&keys)))
	return keys, err
}

// KeysAfter returns them after a legal move or MoveNull, without playing it.
func (b *Board) KeysAfter(move Move) (keys Keys, err error) {
	defer runtime.KeepAlive(b)
	err = check(C.rsshogi_board_keys_after(b.c(), move.c(), as[C.rsshogi_keys](&keys)))
	return keys, err
}

// PartialKeys computes the partial keys from all the pieces.
func (b *Board) PartialKeys() (keys PartialKeys, err error) {
	defer runtime.KeepAlive(b)
	err = check(C.rsshogi_board_partial_keys(b.c(), as[C.rsshogi_partial_keys](&keys)))
	return keys, err
}

// UpdatePartialKeys turns the partial keys from before the last move into the present ones.
func (b *Board) UpdatePartialKeys(keys *PartialKeys) error {
	defer runtime.KeepAlive(b)
	return check(C.rsshogi_board_update_partial_keys(b.c(), as[C.rsshogi_partial_keys](keys)))
}

// CheckInfo returns the checking squares and the discoverers.
func (b *Board) CheckInfo() (info CheckInfo, err error) {
	defer runtime.KeepAlive(b)
	err = check(C.rsshogi_board_check_info(b.c(), as[C.rsshogi_check_info](&info)))
	return info, err
}

// RepetitionDistance returns how many plies back lies what [Board.Repetition] judges by, or 0.
func (b *Board) RepetitionDistance(maxPlies uint32) (int, error) {
	defer runtime.KeepAlive(b)
	return value[int](C.rsshogi_board_repetition_distance(b.c(), C.uint32_t(maxPlies)))
}

// LastChange returns what the last move did.
func (b *Board) LastChange() (change Change, err error) {
	defer runtime.KeepAlive(b)
	err = check(C.rsshogi_board_last_change(b.c(), as[C.rsshogi_change](&change)))
	return change, err
}

// SEEAtLeast reports whether a legal move gains at least threshold by static exchange evaluation.
// Values is indexed by kind; nil means the library's own, where a pawn is 100.
func (b *Board) SEEAtLeast(move Move, threshold int, values *[16]int32) (bool, error) {
	defer runtime.KeepAlive(b)
	return truth(C.rsshogi_board_see_at_least(b.c(), move.c(), i32(threshold), as[C.int32_t](values)))
}

// SEE returns what that exchange gains.
func (b *Board) SEE(move Move, values *[16]int32) (int, error) {
	defer runtime.KeepAlive(b)
	var gain C.int32_t
	err := check(C.rsshogi_board_see(b.c(), move.c(), as[C.int32_t](values), &gain))
	return int(gain), err
}

// MateInOne returns a move that mates, or MoveNone.
func (b *Board) MateInOne() (Move, error) {
	defer runtime.KeepAlive(b)
	return value[Move](C.rsshogi_board_mate_in_one(b.c()))
}

// AppendMate appends the shortest mate by consecutive checks within plies, an odd number, if there
// is one. It gives up with ErrLimit after nodeLimit moves. It plays on the board and then restores
// it, so it needs the board to itself.
func (b *Board) AppendMate(dst []Move, plies uint32, nodeLimit uint64) ([]Move, error) {
	defer runtime.KeepAlive(b)
	var line [MaxMatePlies]Move
	n, err := value[int](C.rsshogi_board_mate_within(b.c(), C.uint32_t(plies), C.uint64_t(nodeLimit),
		array[C.rsshogi_move](line[:]), size(line[:])))
	return append(dst, line[:n]...), err
}
