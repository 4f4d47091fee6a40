package rsshogi

/*
#cgo noescape rsshogi_book_probe
#cgo nocallback rsshogi_book_probe
#include <rsshogi.h>
*/
import "C"

import (
	"runtime"
	"slices"
	"unsafe"
)

// A Book is an open opening book. Many goroutines may probe one.
type Book struct{ handle }

// A BookFormat is a format of opening books.
type BookFormat int32

// The formats.
const (
	// For a writer: by the path's extension.
	BookUnspecified BookFormat = 0 // RSSHOGI_BOOK_UNSPECIFIED
	// YaneuraOu's text book, .db.
	BookDB2016 BookFormat = 1 // RSSHOGI_BOOK_DB2016
	// YaneuraOu's binary book, .ybb.
	BookYBB BookFormat = 2 // RSSHOGI_BOOK_YBB
	// NativeBook 4, .book.
	BookNative BookFormat = 3 // RSSHOGI_BOOK_NATIVE
	// ShogiGUI's book, .sbk.
	BookSBK BookFormat = 4 // RSSHOGI_BOOK_SBK
	// Apery's book, .bin.
	BookApery BookFormat = 5 // RSSHOGI_BOOK_APERY
)

// BookFlags are the options of opening a book.
type BookFlags uint32

// The options of opening.
const (
	// Index a DB2016 file, so that it need not be sorted.
	BookIndex BookFlags = 1 // RSSHOGI_BOOK_INDEX
	// Read the whole file into memory.
	BookLoad BookFlags = 2 // RSSHOGI_BOOK_LOAD
)

// ProbeFlags are the options of looking a position up.
type ProbeFlags uint32

// The options of looking up.
const (
	// After a miss, try the sides swapped.
	ProbeFlip             ProbeFlags = 256 // RSSHOGI_BOOK_FLIP
	ProbeIgnoreMoveNumber ProbeFlags = 512 // RSSHOGI_BOOK_IGNORE_MOVE_NUMBER
)

// BookMetadata is what a NativeBook says of itself.
type BookMetadata struct {
	Title, Description string
	DepthKind          uint32 // 0 unspecified, 1 search depth, 2 distance by retrograde analysis.
}

// OpenBook opens a file of any format.
func OpenBook(path string, flags BookFlags) (*Book, error) {
	var book *C.rsshogi_book
	var detail C.rsshogi_error
	if code := C.rsshogi_book_open(chars(path), length(path), C.uint32_t(flags), &book, &detail); code < 0 {
		return nil, explain(code, &detail)
	}
	return &Book{own(unsafe.Pointer(book), func() { C.rsshogi_book_free(book) })}, nil
}

// ParseBook opens a copy of data. It takes BookIndex.
func ParseBook(data []byte, flags BookFlags) (*Book, error) {
	// C may not keep Go's memory.
	if flags&C.RSSHOGI_BOOK_BORROW != 0 {
		return nil, ErrFlags
	}
	var book *C.rsshogi_book
	var detail C.rsshogi_error
	if code := C.rsshogi_book_open_memory(unsafe.Pointer(unsafe.SliceData(data[:])), size(data), C.uint32_t(flags), &book, &detail); code < 0 {
		return nil, explain(code, &detail)
	}
	return &Book{own(unsafe.Pointer(book), func() { C.rsshogi_book_free(book) })}, nil
}

func (b *Book) c() *C.rsshogi_book {
	if b == nil {
		return nil
	}
	return (*C.rsshogi_book)(b.get())
}

// Close releases the book. The error is always nil.
func (b *Book) Close() error {
	if b != nil {
		b.release()
	}
	return nil
}

// AppendMoves appends the book's legal moves for a board, if it has any.
func (b *Book) AppendMoves(dst []BookMove, board *Board, flags ProbeFlags) ([]BookMove, error) {
	defer runtime.KeepAlive(b)
	defer runtime.KeepAlive(board)
	var detail C.rsshogi_error
	for {
		// With no room at all, the library would take the call for a request to count.
		dst = slices.Grow(dst, 1)
		out := spare(dst)
		n := C.rsshogi_book_probe(b.c(), board.c(), C.uint32_t(flags), array[C.rsshogi_book_move](out), size(out), &detail)
		if n != tooSmall {
			return dst[:len(dst)+int(max(n, 0))], explain(n, &detail)
		}
		dst = slices.Grow(dst, 2*len(out)+16)
	}
}

// Find is [Book.AppendMoves] with the comments. An absent position gives ErrNotFound.
func (b *Book) Find(board *Board, flags ProbeFlags) (BookEntry, error) {
	defer runtime.KeepAlive(b)
	defer runtime.KeepAlive(board)
	var raw *C.rsshogi_book_entry
	var detail C.rsshogi_error
	switch code := C.rsshogi_book_find(b.c(), board.c(), C.uint32_t(flags), &raw, &detail); {
	case code < 0:
		return BookEntry{}, explain(code, &detail)
	case code == 0:
		return BookEntry{}, ErrNotFound
	}
	return takeEntry(raw)
}

// Check reads the whole book, and returns its first fault of encoding, order or rules.
func (b *Book) Check() error {
	defer runtime.KeepAlive(b)
	var detail C.rsshogi_error
	return explain(C.rsshogi_book_check(b.c(), &detail), &detail)
}

// Format returns the book's format.
func (b *Book) Format() (BookFormat, error) {
	defer runtime.KeepAlive(b)
	return value[BookFormat](C.rsshogi_book_format(b.c()))
}

// Author returns an SBK's author.
func (b *Book) Author() (string, error) {
	defer runtime.KeepAlive(b)
	return readText(shortText, func(out *C.char, room C.size_t) C.int32_t {
		return C.rsshogi_book_author(b.c(), out, room)
	})
}

// AperyKey returns the key by which an Apery book holds the position.
func (b *Board) AperyKey() (key uint64, err error) {
	defer runtime.KeepAlive(b)
	err = check(C.rsshogi_board_apery_key(b.c(), (*C.uint64_t)(&key)))
	return key, err
}

// Metadata returns what a NativeBook says of itself. An SBK has a description, and other formats nothing.
func (b *Book) Metadata() (m BookMetadata, err error) {
	defer runtime.KeepAlive(b)
	kind := C.rsshogi_book_depth_kind(b.c())
	if kind < 0 {
		return m, Status(kind)
	}
	m.DepthKind = uint32(kind)
	m.Title, err = readText(shortText, func(out *C.char, room C.size_t) C.int32_t {
		return C.rsshogi_book_title(b.c(), out, room)
	})
	if err != nil {
		return m, err
	}
	m.Description, err = readText(shortText, func(out *C.char, room C.size_t) C.int32_t {
		return C.rsshogi_book_description(b.c(), out, room)
	})
	return m, err
}

// TornOffset returns where a NativeBook's last edit starts if it was never finished, and otherwise 0.
func (b *Book) TornOffset() (int64, error) {
	defer runtime.KeepAlive(b)
	offset := C.rsshogi_book_torn_offset(b.c())
	return int64(max(offset, 0)), check(C.int32_t(min(offset, 0)))
}

// A BookCursor walks over the entries of a book, in the file's order. It outlives the book.
type BookCursor struct{ handle }

// Cursor starts a walk.
func (b *Book) Cursor() (*BookCursor, error) {
	defer runtime.KeepAlive(b)
	var cursor *C.rsshogi_book_cursor
	if err := check(C.rsshogi_book_cursor_new(b.c(), &cursor)); err != nil {
		return nil, err
	}
	return &BookCursor{own(unsafe.Pointer(cursor), func() { C.rsshogi_book_cursor_free(cursor) })}, nil
}

func (c *BookCursor) c() *C.rsshogi_book_cursor {
	if c == nil {
		return nil
	}
	return (*C.rsshogi_book_cursor)(c.get())
}

// Close releases the cursor. The error is always nil.
func (c *BookCursor) Close() error {
	if c != nil {
		c.release()
	}
	return nil
}

// Next returns an entry as it is stored, or io.EOF. After damage it goes on with what follows.
func (c *BookCursor) Next() (BookEntry, error) {
	defer runtime.KeepAlive(c)
	var raw *C.rsshogi_book_entry
	var detail C.rsshogi_error
	if _, err := itemsRead(C.rsshogi_book_cursor_next(c.c(), &raw, &detail), 1, &detail); err != nil {
		return BookEntry{}, err
	}
	return takeEntry(raw)
}

// AddRoot has the walk of an Apery book also follow moves from the board's position.
func (c *BookCursor) AddRoot(board *Board) error {
	defer runtime.KeepAlive(c)
	defer runtime.KeepAlive(board)
	return check(C.rsshogi_book_cursor_add_root(c.c(), board.c()))
}

// Unreached returns, at the end, how many states of an SBK or keys of an Apery book no move leads to.
func (c *BookCursor) Unreached() (int64, error) {
	defer runtime.KeepAlive(c)
	return largeCount(C.rsshogi_book_cursor_unreached(c.c()))
}
