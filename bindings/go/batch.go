package rsshogi

// #include <rsshogi.h>
import "C"

import (
	"slices"
	"unsafe"
)

// Flags are the options of the calls on training data. Each call names those that it takes.
type Flags uint32

// The flags.
const (
	// CheckRules checks the position's rules and the move's legality, besides the encoding.
	CheckRules Flags = 1 // RSSHOGI_CHECK_RULES
	// IgnoreMoveField goes wherever CheckRules does. It says that Best is no move, as where a tool
	// keeps a second score there: it is copied unchecked.
	IgnoreMoveField Flags = 262144 // RSSHOGI_IGNORE_MOVE_FIELD
	// CompactLabels gives compact labels.
	CompactLabels Flags = 256 // RSSHOGI_LABELS_COMPACT
	// EnteringKing adds dlshogi's entering-king planes to features2.
	EnteringKing Flags = 512 // RSSHOGI_FEATURES_ENTERING_KING
	// MoverFirst puts the HalfKP list of the side to move first, instead of Black's.
	MoverFirst Flags = 1024 // RSSHOGI_HALFKP_MOVER_FIRST
	// Flip swaps the sides: the board turns half a circle, and the winner changes over.
	Flip Flags = 4096 // RSSHOGI_TRANSFORM_FLIP
	// Mirror swaps left and right.
	Mirror Flags = 8192 // RSSHOGI_TRANSFORM_MIRROR
	// RepairResults corrects PSV result bytes as the Python package rsshogi 1.7 writes them.
	RepairResults Flags = 65536 // RSSHOGI_DATASET_REPAIR_RESULTS
	// DlshogiFilter leaves out the plies that dlshogi does, when games are read as records.
	DlshogiFilter Flags = 131072 // RSSHOGI_DATASET_DLSHOGI_FILTER
	// DropTorn has [AppendDataset] remove a torn last game.
	DropTorn Flags = 524288 // RSSHOGI_DATASET_DROP_TORN
)

func (f Flags) c() C.uint32_t { return C.uint32_t(f) }

type statuses = *C.rsshogi_status

// batch asks for each record's status only once one is known to be bad, to spare good batches.
func batch(count int, run func(statuses) C.int32_t) error {
	err := check(run(nil))
	if err == nil {
		return nil
	}
	each := make([]Status, count)
	run(array[C.rsshogi_status](each))
	return batchError(each, err)
}

// convert serves a call that makes dst[i] from src[i].
func convert[RawDst, RawSrc, Dst, Src any](dst []Dst, src []Src, run func(*RawDst, *RawSrc, statuses) C.int32_t) error {
	if len(dst) < len(src) {
		return ErrBufferTooSmall
	}
	if overlap(dst[:len(src)], src) {
		src = slices.Clone(src)
	}
	return batch(len(src), func(each statuses) C.int32_t {
		return run(array[RawDst](dst), array[RawSrc](src), each)
	})
}

// overlap compares two slices of one length.
func overlap[A, B any](a []A, b []B) bool {
	if len(a) == 0 {
		return false
	}
	last := len(a) - 1
	return uintptr(unsafe.Pointer(&a[0])) <= uintptr(unsafe.Pointer(&b[last])) &&
		uintptr(unsafe.Pointer(&b[0])) <= uintptr(unsafe.Pointer(&a[last]))
}

// PSVToHCPE makes dst[i] from src[i]. Bad records are zeroed in dst, and listed in a [*BatchError].
// It takes CheckRules.
func PSVToHCPE(dst []HCPE, src []PSV, flags Flags) error {
	return convert(dst, src, func(out *C.rsshogi_hcpe, in *C.rsshogi_psv, each statuses) C.int32_t {
		return C.rsshogi_psv_to_hcpe(in, size(src), out, each, flags.c())
	})
}

// HCPEToPSV is the reverse of [PSVToHCPE]. GamePly becomes 0.
func HCPEToPSV(dst []PSV, src []HCPE, flags Flags) error {
	return convert(dst, src, func(out *C.rsshogi_psv, in *C.rsshogi_hcpe, each statuses) C.int32_t {
		return C.rsshogi_hcpe_to_psv(in, size(src), out, each, flags.c())
	})
}

// PSVToPositions unpacks records, in the manner of [PSVToHCPE].
func PSVToPositions(dst []Position, src []PSV, flags Flags) error {
	return convert(dst, src, func(out *C.rsshogi_position_state, in *C.rsshogi_psv, each statuses) C.int32_t {
		return C.rsshogi_psv_to_position_states(in, size(src), out, each, flags.c())
	})
}

// HCPEToPositions unpacks records, in the manner of [PSVToHCPE].
func HCPEToPositions(dst []Position, src []HCPE, flags Flags) error {
	return convert(dst, src, func(out *C.rsshogi_position_state, in *C.rsshogi_hcpe, each statuses) C.int32_t {
		return C.rsshogi_hcpe_to_position_states(in, size(src), out, each, flags.c())
	})
}

// TransformPSV applies Flip, Mirror or both, in the manner of [PSVToHCPE]. Dst may be src.
func TransformPSV(dst, src []PSV, flags Flags) error {
	return convert(dst, src, func(out, in *C.rsshogi_psv, each statuses) C.int32_t {
		return C.rsshogi_psv_transform(in, size(src), out, each, flags.c())
	})
}

// TransformHCPE is [TransformPSV] for HCPE.
func TransformHCPE(dst, src []HCPE, flags Flags) error {
	return convert(dst, src, func(out, in *C.rsshogi_hcpe, each statuses) C.int32_t {
		return C.rsshogi_hcpe_transform(in, size(src), out, each, flags.c())
	})
}

// TransformPositions is [TransformPSV] for positions, without CheckRules.
func TransformPositions(dst, src []Position, flags Flags) error {
	return convert(dst, src, func(out, in *C.rsshogi_position_state, each statuses) C.int32_t {
		return C.rsshogi_position_state_transform(in, size(src), out, each, flags.c())
	})
}

// MovesToApery converts moves, in the manner of [PSVToHCPE].
func MovesToApery(dst []AperyMove, src []Move) error {
	return convert(dst, src, func(out *C.rsshogi_apery_move, in *C.rsshogi_move, each statuses) C.int32_t {
		return C.rsshogi_moves_to_apery(in, size(src), out, each)
	})
}

// MovesFromApery is the reverse of [MovesToApery].
func MovesFromApery(dst []Move, src []AperyMove) error {
	return convert(dst, src, func(out *C.rsshogi_move, in *C.rsshogi_apery_move, each statuses) C.int32_t {
		return C.rsshogi_moves_from_apery(in, size(src), out, each)
	})
}
