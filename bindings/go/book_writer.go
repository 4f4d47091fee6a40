package rsshogi

// #include <rsshogi.h>
import "C"

import (
	"runtime"
	"unsafe"
)

// A BookWriter takes entries in any order. Call Finish to keep the file: Close alone discards it.
type BookWriter struct{ handle }

// BookLosses is a set of things that a book format could not hold.
type BookLosses uint32

// The losses.
const (
	// Replies, which only DB2016 has.
	BookLossReplies BookLosses = 1 // RSSHOGI_BOOK_LOSS_REPLIES
	// Counts, which only DB2016 has.
	BookLossCounts BookLosses = 2 // RSSHOGI_BOOK_LOSS_COUNTS
	// Comments, in YBB; blanks at the ends of their lines, in DB2016.
	BookLossComments BookLosses = 4 // RSSHOGI_BOOK_LOSS_COMMENTS
	// Move numbers: all in NativeBook, and those above 65535 in YBB.
	BookLossMoveNumbers BookLosses = 8 // RSSHOGI_BOOK_LOSS_MOVE_NUMBERS
	// Mate scores and bounds, outside NativeBook. A mate in n plies becomes 32000 - n.
	BookLossScoreKinds BookLosses = 16 // RSSHOGI_BOOK_LOSS_SCORE_KINDS
	// Scores and depths beyond 16 bits, which YBB clamps.
	BookLossRange BookLosses = 32 // RSSHOGI_BOOK_LOSS_RANGE
	// Absent scores and depths, which YBB writes as 0.
	BookLossAbsence BookLosses = 64 // RSSHOGI_BOOK_LOSS_ABSENCE
	// None, resign and win as moves, which only DB2016 has.
	BookLossSpecialMoves BookLosses = 128 // RSSHOGI_BOOK_LOSS_SPECIAL_MOVES
	// The title, description and depth kind, which only NativeBook has.
	BookLossMetadata BookLosses = 256 // RSSHOGI_BOOK_LOSS_METADATA
	// Repeats. Entries of one position merge under the lowest move number; of two equal moves the
	// later wins, and their counts add up.
	BookLossRepeats BookLosses = 512 // RSSHOGI_BOOK_LOSS_REPEATS
	// Scores, in SBK.
	BookLossScores BookLosses = 1024 // RSSHOGI_BOOK_LOSS_SCORES
	// Depths, in SBK and Apery's book.
	BookLossDepths BookLosses = 2048 // RSSHOGI_BOOK_LOSS_DEPTHS
	// Marks and game counts, which only SBK has.
	BookLossAnnotations BookLosses = 4096 // RSSHOGI_BOOK_LOSS_ANNOTATIONS
)

// CreateBook begins a file, which takes its name only in Finish.
func CreateBook(path string, format BookFormat) (*BookWriter, error) {
	var writer *C.rsshogi_book_writer
	var detail C.rsshogi_error
	if code := C.rsshogi_book_writer_open(chars(path), length(path), C.int32_t(format), &writer, &detail); code < 0 {
		return nil, explain(code, &detail)
	}
	return &BookWriter{own(unsafe.Pointer(writer), func() { C.rsshogi_book_writer_free(writer) })}, nil
}

func (w *BookWriter) c() *C.rsshogi_book_writer {
	if w == nil {
		return nil
	}
	return (*C.rsshogi_book_writer)(w.get())
}

// Close releases the writer. The error is always nil.
func (w *BookWriter) Close() error {
	if w != nil {
		w.release()
	}
	return nil
}

// Add adds an entry. It refuses an unplayable position and an illegal move, and can then go on.
func (w *BookWriter) Add(entry BookEntry) error {
	defer runtime.KeepAlive(w)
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
	defer runtime.KeepAlive(w)
	return check(C.rsshogi_book_writer_set_metadata(w.c(), chars(m.Title), length(m.Title),
		chars(m.Description), length(m.Description), C.uint32_t(m.DepthKind)))
}

// SetAuthor sets what [Book.Author] will return.
func (w *BookWriter) SetAuthor(author string) error {
	defer runtime.KeepAlive(w)
	return check(C.rsshogi_book_writer_set_author(w.c(), chars(author), length(author)))
}

// Finish writes the book, and returns what the format could not hold. The writer must still be closed.
func (w *BookWriter) Finish() (BookLosses, error) {
	defer runtime.KeepAlive(w)
	var detail C.rsshogi_error
	return explained[BookLosses](C.rsshogi_book_writer_finish(w.c(), &detail), &detail)
}
