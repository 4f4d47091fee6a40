package rsshogi

/*
#cgo noescape rsshogi_board_to_packed_sfen
#cgo nocallback rsshogi_board_to_packed_sfen
#cgo noescape rsshogi_board_set_packed_sfen
#cgo nocallback rsshogi_board_set_packed_sfen
#cgo noescape rsshogi_board_to_hcp
#cgo nocallback rsshogi_board_to_hcp
#cgo noescape rsshogi_board_set_hcp
#cgo nocallback rsshogi_board_set_hcp
#cgo noescape rsshogi_board_to_psv
#cgo nocallback rsshogi_board_to_psv
#cgo noescape rsshogi_board_set_psv
#cgo nocallback rsshogi_board_set_psv
#cgo noescape rsshogi_board_to_hcpe
#cgo nocallback rsshogi_board_to_hcpe
#cgo noescape rsshogi_board_set_hcpe
#cgo nocallback rsshogi_board_set_hcpe
#include <rsshogi.h>
*/
import "C"

import "runtime"

// A PackedSFEN is YaneuraOu's packed position.
type PackedSFEN [32]byte

// An HCP is the HuffmanCodedPos of Apery, cshogi and dlshogi.
type HCP [32]byte

// A PSV is YaneuraOu's PackedSfenValue. A .psv file is an array of these, little-endian.
type PSV struct {
	Position    PackedSFEN
	Score       int16  // For the side to move.
	Best        Move   // MoveNone if there is none.
	GamePly     uint16 // The move number, or 0 if it is not known.
	MoverResult int8   // 1 if the side to move won, -1 if it lost, 0 for a draw.
	Padding     uint8  // Some tools keep a flag here. It is kept within the format.
}

// An HCPE is dlshogi's HuffmanCodedPosAndEval. A .hcpe file is an array of these, little-endian.
type HCPE struct {
	Position   HCP
	Score      int16     // For the side to move.
	Best       AperyMove // 0 if there is none.
	GameResult uint8     // A Result in bits 0-1. Some writers keep flags in the others.
	Padding    uint8     // Some tools keep a flag here. It is kept within the format.
}

// Targets are what a record says of its position, the same for both formats.
type Targets struct {
	Score  int32 // For the side to move.
	Result Result
	Best   Move // A legal move, MoveNone, MoveResign or MoveWin.
	_      uint16
}

func (p *PackedSFEN) c() *C.rsshogi_packed_sfen { return as[C.rsshogi_packed_sfen](p) }
func (p *HCP) c() *C.rsshogi_hcp                { return as[C.rsshogi_hcp](p) }

// PackedSFEN packs the current position.
func (b *Board) PackedSFEN() (packed PackedSFEN, err error) {
	defer runtime.KeepAlive(b)
	err = check(C.rsshogi_board_to_packed_sfen(b.c(), packed.c()))
	return packed, err
}

// SetPackedSFEN loads a packed position with a move number; 0 is read as 1.
func (b *Board) SetPackedSFEN(packed PackedSFEN, moveNumber uint32) error {
	defer runtime.KeepAlive(b)
	var detail C.rsshogi_error
	code := C.rsshogi_board_set_packed_sfen(b.c(), packed.c(), C.uint32_t(moveNumber), &detail)
	return explain(code, &detail)
}

// PackedSFEN packs the position, which needs one king of each side.
func (p Position) PackedSFEN() (packed PackedSFEN, err error) {
	err = check(C.rsshogi_position_state_to_packed_sfen(p.c(), packed.c()))
	return packed, err
}

// Unpack returns the position, playable or not, with the move number 1.
func (p PackedSFEN) Unpack() (position Position, err error) {
	var detail C.rsshogi_error
	code := C.rsshogi_position_state_from_packed_sfen(p.c(), position.c(), &detail)
	return position, explain(code, &detail)
}

// HCP packs the current position.
func (b *Board) HCP() (packed HCP, err error) {
	defer runtime.KeepAlive(b)
	err = check(C.rsshogi_board_to_hcp(b.c(), packed.c()))
	return packed, err
}

// SetHCP loads a packed position with a move number; 0 is read as 1.
func (b *Board) SetHCP(packed HCP, moveNumber uint32) error {
	defer runtime.KeepAlive(b)
	var detail C.rsshogi_error
	code := C.rsshogi_board_set_hcp(b.c(), packed.c(), C.uint32_t(moveNumber), &detail)
	return explain(code, &detail)
}

// HCP packs the position, which needs one king of each side.
func (p Position) HCP() (packed HCP, err error) {
	err = check(C.rsshogi_position_state_to_hcp(p.c(), packed.c()))
	return packed, err
}

// Unpack returns the position, playable or not, with the move number 1.
func (p HCP) Unpack() (position Position, err error) {
	var detail C.rsshogi_error
	code := C.rsshogi_position_state_from_hcp(p.c(), position.c(), &detail)
	return position, explain(code, &detail)
}

// PSV returns the current position as a record. The score is for the side to move. While the game
// goes on, pass Draw, and call [SetPSVResults] afterwards.
func (b *Board) PSV(best Move, score int, result Result) (record PSV, err error) {
	defer runtime.KeepAlive(b)
	out := as[C.rsshogi_psv](&record)
	err = check(C.rsshogi_board_to_psv(b.c(), best.c(), i32(score), C.int32_t(result), out))
	return record, err
}

// SetPSV checks a record, loads its position and returns its targets.
func (b *Board) SetPSV(record PSV) (targets Targets, err error) {
	defer runtime.KeepAlive(b)
	var detail C.rsshogi_error
	out := as[C.rsshogi_targets](&targets)
	code := C.rsshogi_board_set_psv(b.c(), as[C.rsshogi_psv](&record), out, &detail)
	return targets, explain(code, &detail)
}

// SetPSVResults stamps a game's result onto its records.
func SetPSVResults(records []PSV, result Result) error {
	return check(C.rsshogi_psv_set_result(array[C.rsshogi_psv](records), size(records), C.int32_t(result)))
}

// HCPE returns the current position as a record. The score is for the side to move. While the game
// goes on, pass Draw, and call [SetHCPEResults] afterwards.
func (b *Board) HCPE(best Move, score int, result Result) (record HCPE, err error) {
	defer runtime.KeepAlive(b)
	out := as[C.rsshogi_hcpe](&record)
	err = check(C.rsshogi_board_to_hcpe(b.c(), best.c(), i32(score), C.int32_t(result), out))
	return record, err
}

// SetHCPE checks a record, loads its position and returns its targets.
func (b *Board) SetHCPE(record HCPE) (targets Targets, err error) {
	defer runtime.KeepAlive(b)
	var detail C.rsshogi_error
	out := as[C.rsshogi_targets](&targets)
	code := C.rsshogi_board_set_hcpe(b.c(), as[C.rsshogi_hcpe](&record), out, &detail)
	return targets, explain(code, &detail)
}

// SetHCPEResults stamps a game's result onto its records.
func SetHCPEResults(records []HCPE, result Result) error {
	return check(C.rsshogi_hcpe_set_result(array[C.rsshogi_hcpe](records), size(records), C.int32_t(result)))
}
