package rsshogi

// #include <rsshogi.h>
import "C"

import (
	"runtime"
	"unsafe"
)

// A DatasetWriter takes records and games, and converts them to its format. Call Finish to keep a
// file from [CreateDataset]: Close alone discards it, and leaves whatever was at the path.
type DatasetWriter struct{ handle }

// CreateDataset begins a file, which takes its name only in Finish. It takes CheckRules.
func CreateDataset(path string, format DatasetFormat, flags Flags) (*DatasetWriter, error) {
	var writer *C.rsshogi_dataset_writer
	var detail C.rsshogi_error
	code := C.rsshogi_dataset_writer_open(chars(path), length(path), C.int32_t(format), flags.c(), &writer, &detail)
	if code < 0 {
		return nil, explain(code, &detail)
	}
	return &DatasetWriter{own(unsafe.Pointer(writer), func() { C.rsshogi_dataset_writer_free(writer) })}, nil
}

// AppendDataset adds to a file in place, and creates it if need be. A torn last game is
// [ErrTruncated], unless the flags have DropTorn.
func AppendDataset(path string, format DatasetFormat, flags Flags) (*DatasetWriter, error) {
	var writer *C.rsshogi_dataset_writer
	var detail C.rsshogi_error
	code := C.rsshogi_dataset_writer_open_append(chars(path), length(path), C.int32_t(format), flags.c(), &writer, &detail)
	if code < 0 {
		return nil, explain(code, &detail)
	}
	return &DatasetWriter{own(unsafe.Pointer(writer), func() { C.rsshogi_dataset_writer_free(writer) })}, nil
}

// NewDatasetWriter begins a file in memory, for [DatasetWriter.Bytes]. The format must be named.
func NewDatasetWriter(format DatasetFormat, flags Flags) (*DatasetWriter, error) {
	var writer *C.rsshogi_dataset_writer
	var detail C.rsshogi_error
	code := C.rsshogi_dataset_writer_open_memory(C.int32_t(format), flags.c(), &writer, &detail)
	if code < 0 {
		return nil, explain(code, &detail)
	}
	return &DatasetWriter{own(unsafe.Pointer(writer), func() { C.rsshogi_dataset_writer_free(writer) })}, nil
}

func (w *DatasetWriter) c() *C.rsshogi_dataset_writer {
	if w == nil {
		return nil
	}
	return (*C.rsshogi_dataset_writer)(w.get())
}

// Close releases the writer. The error is always nil.
func (w *DatasetWriter) Close() error {
	if w != nil {
		w.release()
	}
	return nil
}

// WritePSV writes the good records, and lists any bad ones in a [*BatchError].
func (w *DatasetWriter) WritePSV(records []PSV) error {
	defer runtime.KeepAlive(w)
	return writeBatch(len(records), func(each statuses, detail *C.rsshogi_error) C.int32_t {
		return C.rsshogi_dataset_writer_write_psv(w.c(), array[C.rsshogi_psv](records), size(records), each, detail)
	})
}

// WriteHCPE is [DatasetWriter.WritePSV] for HCPE.
func (w *DatasetWriter) WriteHCPE(records []HCPE) error {
	defer runtime.KeepAlive(w)
	return writeBatch(len(records), func(each statuses, detail *C.rsshogi_error) C.int32_t {
		return C.rsshogi_dataset_writer_write_hcpe(w.c(), array[C.rsshogi_hcpe](records), size(records), each, detail)
	})
}

func writeBatch(count int, write func(statuses, *C.rsshogi_error) C.int32_t) error {
	var detail C.rsshogi_error
	each := make([]Status, count)
	code := write(array[C.rsshogi_status](each), &detail)
	// A failure to write is no fault of a record, and a caller that skips bad records must see it.
	if status := Status(code); status == OK || status == ErrIO || status == ErrState {
		return explain(code, &detail)
	}
	return batchError(each, explain(code, &detail))
}

// WriteGame writes a game, or nothing if it is bad.
func (w *DatasetWriter) WriteGame(game Game) error {
	defer runtime.KeepAlive(w)
	raw, err := game.c()
	if err != nil {
		return err
	}
	var detail C.rsshogi_error
	plies, candidates := array[C.rsshogi_dataset_ply](game.Plies), array[C.rsshogi_dataset_candidate](game.Candidates)
	return explain(C.rsshogi_dataset_writer_write_game(w.c(), raw, plies, candidates, &detail), &detail)
}

// DroppedBytes returns how much DropTorn removed.
func (w *DatasetWriter) DroppedBytes() (int64, error) {
	defer runtime.KeepAlive(w)
	n := C.rsshogi_dataset_writer_dropped_bytes(w.c())
	return int64(max(n, 0)), check(C.int32_t(min(n, 0)))
}

// Flush returns once all that a writer from [AppendDataset] has taken is on the disk.
func (w *DatasetWriter) Flush() error {
	defer runtime.KeepAlive(w)
	var detail C.rsshogi_error
	return explain(C.rsshogi_dataset_writer_flush(w.c(), &detail), &detail)
}

// Finish completes the file and gives it its name. The writer must still be closed.
func (w *DatasetWriter) Finish() error {
	defer runtime.KeepAlive(w)
	var detail C.rsshogi_error
	return explain(C.rsshogi_dataset_writer_finish(w.c(), &detail), &detail)
}

// Bytes returns a copy of the file of a finished writer from [NewDatasetWriter].
func (w *DatasetWriter) Bytes() ([]byte, error) {
	defer runtime.KeepAlive(w)
	n := C.rsshogi_dataset_writer_bytes(w.c(), nil, 0)
	if n < 0 {
		return nil, Status(n)
	}
	data := make([]byte, n)
	n = C.rsshogi_dataset_writer_bytes(w.c(), array[C.uint8_t](data), size(data))
	return data, check(C.int32_t(min(n, 0)))
}
