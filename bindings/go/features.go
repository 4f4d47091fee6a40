package rsshogi

/*
#cgo noescape rsshogi_board_legal_move_labels
#cgo nocallback rsshogi_board_legal_move_labels
#cgo noescape rsshogi_board_dlshogi_features
#cgo nocallback rsshogi_board_dlshogi_features
#include <rsshogi.h>
*/
import "C"

import (
	"runtime"
	"slices"
)

// The sizes of a network's inputs and outputs.
const (
	// Labels are below this.
	LabelCount = 2187 // RSSHOGI_LABEL_COUNT
	// Compact labels are below this.
	CompactLabelCount = 1496 // RSSHOGI_COMPACT_LABEL_COUNT
	// Floats in a position's features1.
	Features1Size = 5022 // RSSHOGI_FEATURES1_SIZE
	// Floats in its features2.
	Features2Size = 4617 // RSSHOGI_FEATURES2_SIZE
	// The same with EnteringKing.
	Features2EnteringKingSize = 9639 // RSSHOGI_FEATURES2_ENTERING_KING_SIZE
	// Indices in its HalfKP input.
	HalfKPSize = 76 // RSSHOGI_HALFKP_SIZE
	// HalfKP indices are below this.
	HalfKPInputCount = 125388 // RSSHOGI_HALFKP_INPUT_COUNT
)

// Label returns dlshogi's policy label for a move by the side given.
func (m Move) Label(turn Color) (int, error) {
	return value[int](C.rsshogi_move_label(m.c(), C.int32_t(turn)))
}

// LabelToCompact returns the compact label, or ErrNotFound for a label that no move has.
func LabelToCompact(label int) (int, error) {
	return value[int](C.rsshogi_label_to_compact(i32(label)))
}

// LabelFromCompact returns the label that a compact label stands for.
func LabelFromCompact(compact int) (int, error) {
	return value[int](C.rsshogi_label_from_compact(i32(compact)))
}

// MoveFromLabel returns the legal move that has a label.
func (b *Board) MoveFromLabel(label int) (Move, error) {
	defer runtime.KeepAlive(b)
	return value[Move](C.rsshogi_board_move_from_label(b.c(), i32(label)))
}

// AppendLegalMoveLabels appends the legal moves and the label of each. It takes CompactLabels.
func (b *Board) AppendLegalMoveLabels(moves []Move, labels []uint16, flags Flags) ([]Move, []uint16, error) {
	defer runtime.KeepAlive(b)
	n := C.rsshogi_board_legal_move_labels(b.c(), array[C.rsshogi_move](spare(moves)),
		array[C.uint16_t](spare(labels)), min(size(spare(moves)), size(spare(labels))), flags.c())
	if n == tooSmall {
		return b.AppendLegalMoveLabels(slices.Grow(moves, MaxMoves), slices.Grow(labels, MaxMoves), flags)
	}
	moves, _ = extend(moves, n)
	labels, err := extend(labels, n)
	return moves, labels, err
}

// DlshogiFeatures writes dlshogi's input planes. It takes EnteringKing.
func (b *Board) DlshogiFeatures(features1, features2 []float32, flags Flags) error {
	defer runtime.KeepAlive(b)
	return check(C.rsshogi_board_dlshogi_features(b.c(),
		floats(features1), size(features1), floats(features2), size(features2), flags.c()))
}

// A DlshogiBatch is room for dlshogi's inputs and targets, one record's after another. A target
// that is nil is not written. Slices that overlap are refused with ErrArgument.
type DlshogiBatch struct {
	Features1 []float32
	Features2 []float32
	Labels    []int64   // The label of the best move.
	Results   []float32 // 1 if the side to move won, 0 if it lost, 0.5 for a draw.
	Values    []float32 // The score as a chance of winning.
}

// NewDlshogiBatch makes room for count records, to be filled with these flags.
func NewDlshogiBatch(count int, flags Flags) DlshogiBatch {
	size2 := Features2Size
	if flags&EnteringKing != 0 {
		size2 = Features2EnteringKingSize
	}
	return DlshogiBatch{
		Features1: make([]float32, count*Features1Size),
		Features2: make([]float32, count*size2),
		Labels:    make([]int64, count),
		Results:   make([]float32, count),
		Values:    make([]float32, count),
	}
}

// The library checks the room for the features, but takes that for the targets on trust.
func (d DlshogiBatch) holds(count int) bool {
	return (d.Labels == nil || len(d.Labels) >= count) &&
		(d.Results == nil || len(d.Results) >= count) &&
		(d.Values == nil || len(d.Values) >= count)
}

func floats(items []float32) *C.float { return array[C.float](items) }

// PSVToDlshogi fills a batch, in the manner of [PSVToHCPE]. It takes CheckRules, EnteringKing and
// CompactLabels.
func PSVToDlshogi(dst DlshogiBatch, src []PSV, flags Flags) error {
	if !dst.holds(len(src)) {
		return ErrBufferTooSmall
	}
	return batch(len(src), func(each statuses) C.int32_t {
		return C.rsshogi_psv_to_dlshogi(array[C.rsshogi_psv](src), size(src),
			floats(dst.Features1), size(dst.Features1), floats(dst.Features2), size(dst.Features2),
			array[C.int64_t](dst.Labels), floats(dst.Results), floats(dst.Values), each, flags.c())
	})
}

// PSVToHalfKP writes HalfKPSize indices for each record, in the manner of [PSVToHCPE]. It takes
// CheckRules and MoverFirst.
func PSVToHalfKP(dst []int32, src []PSV, flags Flags) error {
	return batch(len(src), func(each statuses) C.int32_t {
		return C.rsshogi_psv_to_halfkp(array[C.rsshogi_psv](src), size(src),
			array[C.int32_t](dst), size(dst), each, flags.c())
	})
}

// HCPEToDlshogi is [PSVToDlshogi] for HCPE.
func HCPEToDlshogi(dst DlshogiBatch, src []HCPE, flags Flags) error {
	if !dst.holds(len(src)) {
		return ErrBufferTooSmall
	}
	return batch(len(src), func(each statuses) C.int32_t {
		return C.rsshogi_hcpe_to_dlshogi(array[C.rsshogi_hcpe](src), size(src),
			floats(dst.Features1), size(dst.Features1), floats(dst.Features2), size(dst.Features2),
			array[C.int64_t](dst.Labels), floats(dst.Results), floats(dst.Values), each, flags.c())
	})
}

// HCPEToHalfKP is [PSVToHalfKP] for HCPE.
func HCPEToHalfKP(dst []int32, src []HCPE, flags Flags) error {
	return batch(len(src), func(each statuses) C.int32_t {
		return C.rsshogi_hcpe_to_halfkp(array[C.rsshogi_hcpe](src), size(src),
			array[C.int32_t](dst), size(dst), each, flags.c())
	})
}
