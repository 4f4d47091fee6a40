package rsshogi

/*
#cgo noescape rsshogi_board_dlshogi_packed
#cgo nocallback rsshogi_board_dlshogi_packed
#include <rsshogi.h>
*/
import "C"

import "runtime"

// The bytes of a position's planes, as the bits that dlshogi sends to the GPU.
const (
	PackedFeatures1Size             = 628 // RSSHOGI_PACKED_FEATURES1_SIZE
	PackedFeatures2Size             = 8   // RSSHOGI_PACKED_FEATURES2_SIZE
	PackedFeatures2EnteringKingSize = 15  // RSSHOGI_PACKED_FEATURES2_ENTERING_KING_SIZE
)

// DlshogiPacked writes dlshogi's input planes as bits. It takes EnteringKing.
func (b *Board) DlshogiPacked(features1, features2 []byte, flags Flags) error {
	defer runtime.KeepAlive(b)
	return check(C.rsshogi_board_dlshogi_packed(b.c(),
		array[C.uint8_t](features1), size(features1), array[C.uint8_t](features2), size(features2), flags.c()))
}

// PSVToDlshogiPacked writes them for each record, in the manner of [PSVToHCPE].
func PSVToDlshogiPacked(features1, features2 []byte, src []PSV, flags Flags) error {
	return batch(len(src), func(each statuses) C.int32_t {
		return C.rsshogi_psv_to_dlshogi_packed(array[C.rsshogi_psv](src), size(src),
			array[C.uint8_t](features1), size(features1), array[C.uint8_t](features2), size(features2), each, flags.c())
	})
}

// HCPEToDlshogiPacked writes them for each record, in the manner of [PSVToHCPE].
func HCPEToDlshogiPacked(features1, features2 []byte, src []HCPE, flags Flags) error {
	return batch(len(src), func(each statuses) C.int32_t {
		return C.rsshogi_hcpe_to_dlshogi_packed(array[C.rsshogi_hcpe](src), size(src),
			array[C.uint8_t](features1), size(features1), array[C.uint8_t](features2), size(features2), each, flags.c())
	})
}
