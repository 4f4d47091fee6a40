package rsshogi

// #include <rsshogi.h>
import "C"

import "unsafe"

// A BookWriter takes entries in any order. Call Finish to keep the file: Close alone discards it.
type BookWriter struct{ handle }

// BookLosses is a set of things that a book format could not hold.
type BookLosses uint32

// The losses.
//@const BookLosses RSSHOGI_BOOK_LOSS_ BookLoss

// CreateBook begins a file, which takes its name only in Finish.
func CreateBook(path string, format BookFormat) (*BookWriter, error) {
	var writer *C.rsshogi_book_writer
	var detail C.rsshogi_error
	if code := C.rsshogi_book_writer_open(chars(path), length(path), C.int32_t(format), &writer, &detail); code < 0 {
		return nil, explain(code, &detail)
	}
	return &BookWriter{own(unsafe.Pointer(writer))}, nil
}

//@handle w BookWriter book_writer

// Add adds an entry. It refuses an unplayable position and an illegal move, and can then go on.
func (w *BookWriter) Add(entry BookEntry) error {
	var raw *C.rsshogi_book_entry
	if err := check(C.rsshogi_book_entry_new(entry.Position.c(), &raw)); err != nil {
		return err
	}
	defer C.rsshogi_book_entry_free(raw)
	if err := entry.fill(raw); err != nil {
		return err
	}
	var detail C.rsshogi_error
	return explain(C.rsshogi_book_writer_add(w.c(), raw, &detail), &detail)
}

// SetMetadata sets what [Book.Metadata] will return.
func (w *BookWriter) SetMetadata(m BookMetadata) error {
	return check(C.rsshogi_book_writer_set_metadata(w.c(), chars(m.Title), length(m.Title),
		chars(m.Description), length(m.Description), C.uint32_t(m.DepthKind)))
}

// Finish writes the book, and returns what the format could not hold. The writer must still be closed.
func (w *BookWriter) Finish() (BookLosses, error) {
	var detail C.rsshogi_error
	return explained[BookLosses](C.rsshogi_book_writer_finish(w.c(), &detail), &detail)
}
