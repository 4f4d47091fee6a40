package rsshogi

// #include <rsshogi.h>
import "C"

import (
	"io"
	"runtime"
	"unsafe"
)

// A DatasetReader streams a training file of any size and format as records or as games. A bad
// record or game makes one read fail; the next goes on after it.
type DatasetReader struct{ handle }

// OpenDataset opens a file. It takes CheckRules, RepairResults and DlshogiFilter.
func OpenDataset(path string, format DatasetFormat, flags Flags) (*DatasetReader, error) {
	var reader *C.rsshogi_dataset_reader
	var detail C.rsshogi_error
	code := C.rsshogi_dataset_reader_open(chars(path), length(path), C.int32_t(format), flags.c(), &reader, &detail)
	if code < 0 {
		return nil, explain(code, &detail)
	}
	return &DatasetReader{own(unsafe.Pointer(reader), func() { C.rsshogi_dataset_reader_free(reader) })}, nil
}

// NewDatasetReader is [OpenDataset] over a copy of data. The format must be named.
func NewDatasetReader(data []byte, format DatasetFormat, flags Flags) (*DatasetReader, error) {
	var reader *C.rsshogi_dataset_reader
	var detail C.rsshogi_error
	code := C.rsshogi_dataset_reader_open_memory(unsafe.Pointer(unsafe.SliceData(data[:])), size(data), C.int32_t(format), flags.c(), &reader, &detail)
	if code < 0 {
		return nil, explain(code, &detail)
	}
	return &DatasetReader{own(unsafe.Pointer(reader), func() { C.rsshogi_dataset_reader_free(reader) })}, nil
}

func (r *DatasetReader) c() *C.rsshogi_dataset_reader {
	if r == nil {
		return nil
	}
	return (*C.rsshogi_dataset_reader)(r.get())
}

// Close releases the reader. The error is always nil.
func (r *DatasetReader) Close() error {
	if r != nil {
		r.release()
	}
	return nil
}

// ReadPSV reads up to len(dst) records and returns how many. At the end it returns 0 and io.EOF.
// A game gives one record for each ply.
func (r *DatasetReader) ReadPSV(dst []PSV) (int, error) {
	defer runtime.KeepAlive(r)
	var detail C.rsshogi_error
	code := C.rsshogi_dataset_reader_read_psv(r.c(), array[C.rsshogi_psv](dst), size(dst), &detail)
	return itemsRead(code, len(dst), &detail)
}

// ReadHCPE is [DatasetReader.ReadPSV] for HCPE.
func (r *DatasetReader) ReadHCPE(dst []HCPE) (int, error) {
	defer runtime.KeepAlive(r)
	var detail C.rsshogi_error
	code := C.rsshogi_dataset_reader_read_hcpe(r.c(), array[C.rsshogi_hcpe](dst), size(dst), &detail)
	return itemsRead(code, len(dst), &detail)
}

// ReadGame returns the next game, or io.EOF. PSV and HCPE files hold none, and give ErrState.
func (r *DatasetReader) ReadGame() (Game, error) {
	defer runtime.KeepAlive(r)
	var raw C.rsshogi_dataset_game
	var detail C.rsshogi_error
	if _, err := itemsRead(C.rsshogi_dataset_reader_read_game(r.c(), &raw, &detail), 1, &detail); err != nil {
		return Game{}, err
	}
	game := newGame(&raw)
	plies, candidates := array[C.rsshogi_dataset_ply](game.Plies), array[C.rsshogi_dataset_candidate](game.Candidates)
	return game, check(min(
		C.rsshogi_dataset_reader_plies(r.c(), plies, size(game.Plies)),
		C.rsshogi_dataset_reader_candidates(r.c(), candidates, size(game.Candidates))))
}

func itemsRead(code C.int32_t, wanted int, detail *C.rsshogi_error) (int, error) {
	if code == 0 && wanted > 0 {
		return 0, io.EOF
	}
	return explained[int](code, detail)
}
