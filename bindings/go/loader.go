package rsshogi

// #include <rsshogi.h>
import "C"

import (
	"runtime"
	"unsafe"
)

// A Loader gives a [Dataset] as shuffled batches of network inputs and targets, epoch after epoch.
type Loader struct{ handle }

// InOrder makes a [Loader] give the positions in the order of the files.
const InOrder Flags = 2048 // RSSHOGI_LOADER_IN_ORDER

// LoaderOptions give the order of a [Loader], and its share of the data.
type LoaderOptions struct {
	size            uint32
	Flags           Flags // InOrder; EnteringKing and CompactLabels for dlshogi; MoverFirst for NNUE.
	Seed            uint64
	Rank, WorldSize uint32
	Mirror          float64 // The chance that a position has left and right swapped.
}

func (o *LoaderOptions) c() *C.rsshogi_loader_options {
	o.size = C.sizeof_rsshogi_loader_options
	return as[C.rsshogi_loader_options](o)
}

// A LoaderPlace is where a [Loader] stands. With all but Epoch 0, it is the start of that epoch.
type LoaderPlace struct{ Epoch, Block, Row, Check uint64 }

// DlshogiArrays take a batch. One that is empty is not written. Of the three forms of features1 and
// features2, the first that is not empty is.
type DlshogiArrays struct {
	Floats          [2][]float32
	Bytes, Bits     [2][]byte
	Policy          []float32
	Labels          []int64
	Results, Values []float32
}

// NNUEArrays take a batch. One that is empty is not written.
type NNUEArrays struct {
	Indices, Buckets   []int32
	Results, Scores    []float32
	Turns, MoveNumbers []int32
}

func newLoader(code C.int32_t, raw **C.rsshogi_loader, detail *C.rsshogi_error) (*Loader, error) {
	if code < 0 {
		return nil, explain(code, detail)
	}
	loader := *raw
	return &Loader{own(unsafe.Pointer(loader), func() { C.rsshogi_loader_free(loader) })}, nil
}

// DlshogiLoader opens a loader for dlshogi. The usual temperature of its policy is 1.
func (d *Dataset) DlshogiLoader(temperature float64, options LoaderOptions) (*Loader, error) {
	defer runtime.KeepAlive(d)
	var raw *C.rsshogi_loader
	var detail C.rsshogi_error
	return newLoader(C.rsshogi_loader_open_dlshogi(d.c(), C.double(temperature), options.c(), &raw, &detail), &raw, &detail)
}

// NNUELoader opens a loader for an NNUE network.
func (d *Dataset) NNUELoader(set FeatureSet, options LoaderOptions) (*Loader, error) {
	defer runtime.KeepAlive(d)
	var raw *C.rsshogi_loader
	var detail C.rsshogi_error
	return newLoader(C.rsshogi_loader_open_nnue(d.c(), C.int32_t(set), options.c(), &raw, &detail), &raw, &detail)
}

func (l *Loader) c() *C.rsshogi_loader {
	if l == nil {
		return nil
	}
	return (*C.rsshogi_loader)(l.get())
}

// Close ends the loader's threads and releases it. The error is always nil.
func (l *Loader) Close() error {
	if l != nil {
		l.release()
	}
	return nil
}

// roomFor reports whether each length is 0 or at least count.
func roomFor(count int, lengths ...int) bool {
	for _, length := range lengths {
		if length != 0 && length < count {
			return false
		}
	}
	return count >= 0
}

// NextDlshogi writes up to count positions and returns how many. At the end of an epoch it returns 0
// and io.EOF once, and then begins the next.
func (l *Loader) NextDlshogi(count int, out DlshogiArrays) (int, error) {
	defer runtime.KeepAlive(l)
	if !roomFor(count, len(out.Labels), len(out.Results), len(out.Values)) {
		return 0, ErrBufferTooSmall
	}
	var form C.int32_t = C.RSSHOGI_PLANES_BITS
	first, second := out.Bits[0], out.Bits[1]
	if len(out.Floats[0]) > 0 {
		form, first, second = C.RSSHOGI_PLANES_FLOATS, bytesOf(out.Floats[0]), bytesOf(out.Floats[1])
	} else if len(out.Bytes[0]) > 0 {
		form, first, second = C.RSSHOGI_PLANES_BYTES, out.Bytes[0], out.Bytes[1]
	}
	var detail C.rsshogi_error
	code := C.rsshogi_loader_next_dlshogi(l.c(), C.size_t(count), form,
		unsafe.Pointer(unsafe.SliceData(first[:])), size(first), unsafe.Pointer(unsafe.SliceData(second[:])), size(second),
		floats(out.Policy), size(out.Policy), array[C.int64_t](out.Labels), floats(out.Results), floats(out.Values), &detail)
	return itemsRead(code, count, &detail)
}

// NextNNUE is [Loader.NextDlshogi] for NNUE.
func (l *Loader) NextNNUE(count int, out NNUEArrays) (int, error) {
	defer runtime.KeepAlive(l)
	if !roomFor(count, len(out.Buckets), len(out.Results), len(out.Scores), len(out.Turns), len(out.MoveNumbers)) {
		return 0, ErrBufferTooSmall
	}
	var detail C.rsshogi_error
	code := C.rsshogi_loader_next_nnue(l.c(), C.size_t(count), array[C.int32_t](out.Indices), size(out.Indices),
		array[C.int32_t](out.Buckets), floats(out.Results), floats(out.Scores),
		array[C.int32_t](out.Turns), array[C.int32_t](out.MoveNumbers), &detail)
	return itemsRead(code, count, &detail)
}

// Tell returns the place after the last batch.
func (l *Loader) Tell() (LoaderPlace, error) {
	defer runtime.KeepAlive(l)
	var place LoaderPlace
	err := check(C.rsshogi_loader_tell(l.c(), as[C.rsshogi_loader_place](&place)))
	return place, err
}

// SeekTo goes to a place that was saved with the same files and options.
func (l *Loader) SeekTo(place LoaderPlace) error {
	defer runtime.KeepAlive(l)
	var detail C.rsshogi_error
	return explain(C.rsshogi_loader_seek(l.c(), as[C.rsshogi_loader_place](&place), &detail), &detail)
}

// Count returns a count so far. It is exact at the end of an epoch.
func (l *Loader) Count(what Count) (int64, error) {
	defer runtime.KeepAlive(l)
	return largeCount(C.rsshogi_loader_count(l.c(), C.int32_t(what)))
}
