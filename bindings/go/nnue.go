package rsshogi

/*
#cgo noescape rsshogi_board_nnue_indices
#cgo nocallback rsshogi_board_nnue_indices
#cgo noescape rsshogi_board_nnue_deltas
#cgo nocallback rsshogi_board_nnue_deltas
#include <rsshogi.h>
*/
import "C"

import (
	"runtime"
	"slices"
)

// A FeatureSet names the inputs of an NNUE network.
type FeatureSet int32

// The feature sets, under YaneuraOu's names.
const (
	HalfKP    FeatureSet = 0 // RSSHOGI_NNUE_HALFKP
	HalfKPVM  FeatureSet = 1 // RSSHOGI_NNUE_HALFKP_VM
	HalfKA1   FeatureSet = 2 // RSSHOGI_NNUE_HALFKA1
	HalfKA2   FeatureSet = 3 // RSSHOGI_NNUE_HALFKA2
	HalfKAHM1 FeatureSet = 4 // RSSHOGI_NNUE_HALFKA_HM1
	HalfKAHM2 FeatureSet = 5 // RSSHOGI_NNUE_HALFKA_HM2
	KP        FeatureSet = 6 // RSSHOGI_NNUE_K_P
	KA2       FeatureSet = 7 // RSSHOGI_NNUE_K_A2
	// nnue-pytorch's HalfKP^. A side's 39th input has the value 38.
	HalfKPFactored FeatureSet = 8 // RSSHOGI_NNUE_HALFKP_FACTORED
)

// MaxNNUEIndices is room for one side's indices in any feature set.
const MaxNNUEIndices = 80 // RSSHOGI_NNUE_MAX_INDICES

// InputCount returns the number that indices are below.
func (s FeatureSet) InputCount() (int, error) {
	return value[int](C.rsshogi_nnue_input_count(C.int32_t(s)))
}

// IndexCount returns how many indices one side has.
func (s FeatureSet) IndexCount() (int, error) {
	return value[int](C.rsshogi_nnue_index_count(C.int32_t(s)))
}

// PSVToNNUE is [PSVToHalfKP] for any feature set. buckets is empty, or gets each record's layer stack.
func PSVToNNUE(indices, buckets []int32, src []PSV, set FeatureSet, flags Flags) error {
	if !roomFor(len(src), len(buckets)) {
		return ErrBufferTooSmall
	}
	return batch(len(src), func(each statuses) C.int32_t {
		return C.rsshogi_psv_to_nnue(array[C.rsshogi_psv](src), size(src), C.int32_t(set),
			array[C.int32_t](indices), size(indices), array[C.int32_t](buckets), each, flags.c())
	})
}

// HCPEToNNUE is [PSVToNNUE] for HCPE.
func HCPEToNNUE(indices, buckets []int32, src []HCPE, set FeatureSet, flags Flags) error {
	if !roomFor(len(src), len(buckets)) {
		return ErrBufferTooSmall
	}
	return batch(len(src), func(each statuses) C.int32_t {
		return C.rsshogi_hcpe_to_nnue(array[C.rsshogi_hcpe](src), size(src), C.int32_t(set),
			array[C.int32_t](indices), size(indices), array[C.int32_t](buckets), each, flags.c())
	})
}

// An NNUEDelta is what a move did to one side's indices.
type NNUEDelta struct {
	refresh, count uint32
	removed, added [40]int32
}

// NeedsRefresh reports whether the side's king has moved, so that every index has changed.
func (d *NNUEDelta) NeedsRefresh() bool { return d.refresh != 0 }

// Removed returns the indices that went.
func (d *NNUEDelta) Removed() []int32 { return d.removed[:d.count] }

// Added returns the indices that came.
func (d *NNUEDelta) Added() []int32 { return d.added[:d.count] }

// AppendNNUEIndices appends the active inputs as a side sees them.
func (b *Board) AppendNNUEIndices(dst []int32, set FeatureSet, color Color) ([]int32, error) {
	defer runtime.KeepAlive(b)
	out := spare(dst)
	n := C.rsshogi_board_nnue_indices(b.c(), C.int32_t(set), C.int32_t(color), array[C.int32_t](out), size(out))
	if n == tooSmall {
		return b.AppendNNUEIndices(slices.Grow(dst, MaxNNUEIndices), set, color)
	}
	return extend(dst, n)
}

// NNUEDeltas writes what the last move did to them, by colour.
func (b *Board) NNUEDeltas(set FeatureSet, out *[2]NNUEDelta) error {
	defer runtime.KeepAlive(b)
	return check(C.rsshogi_board_nnue_deltas(b.c(), C.int32_t(set), as[C.rsshogi_nnue_delta](out), C.size_t(len(out))))
}
