package rsshogi

// #include <rsshogi.h>
import "C"

import (
	"runtime"
	"unsafe"
)

// A Record is one game: headers, a start position and a tree of moves.
type Record struct{ handle }

// A RecordFormat is a format of game records.
type RecordFormat int32

// The formats.
const (
	// KIF, and a BOD diagram alone.
	RecordKIF RecordFormat = 0 // RSSHOGI_RECORD_KIF
	// KI2.
	RecordKI2 RecordFormat = 1 // RSSHOGI_RECORD_KI2
	// CSA. Games written one after another need a line "/" between them.
	RecordCSA RecordFormat = 2 // RSSHOGI_RECORD_CSA
	// JSON Kifu Format.
	RecordJKF RecordFormat = 3 // RSSHOGI_RECORD_JKF
	// One USI `position` line, or one SFEN, for each game.
	RecordUSI RecordFormat = 4 // RSSHOGI_RECORD_USI
)

// An Encoding is a character encoding.
type Encoding int32

// The encodings.
const (
	// When reading: judge the encoding from the bytes. As an answer: none of those below.
	EncodingUnknown Encoding = 0 // RSSHOGI_ENCODING_UNKNOWN
	// UTF-8.
	EncodingUTF8 Encoding = 1 // RSSHOGI_ENCODING_UTF8
	// Shift_JIS as Windows extends it (CP932).
	EncodingShiftJIS Encoding = 2 // RSSHOGI_ENCODING_SHIFT_JIS
	// EUC-JP.
	EncodingEUCJP Encoding = 3 // RSSHOGI_ENCODING_EUC_JP
	// UTF-16, little-endian.
	EncodingUTF16LE Encoding = 4 // RSSHOGI_ENCODING_UTF16LE
	// UTF-16, big-endian.
	EncodingUTF16BE Encoding = 5 // RSSHOGI_ENCODING_UTF16BE
)

// WriteFlags are the options of [Record.Encode].
type WriteFlags uint32

// The options.
const (
	// Write Shift_JIS, not UTF-8. JKF refuses it.
	WriteShiftJIS WriteFlags = 1 // RSSHOGI_WRITE_SHIFT_JIS
	// Write CSA as V2.2, not V3.0.
	WriteCSAV22 WriteFlags = 2 // RSSHOGI_WRITE_CSA_V2_2
	// Write what follows another game in a CSA or USI file.
	WriteLaterGame WriteFlags = 4 // RSSHOGI_WRITE_LATER_GAME
)

// Losses is a set of things that a format could not hold.
type Losses uint32

// The losses.
const (
	// Only the main line was written.
	LossVariations Losses = 1 // RSSHOGI_LOSS_VARIATIONS
	// Comments were left out.
	LossComments Losses = 2 // RSSHOGI_LOSS_COMMENTS
	// Bookmarks were left out.
	LossBookmarks Losses = 4 // RSSHOGI_LOSS_BOOKMARKS
	// Evaluations were left out.
	LossEvaluations Losses = 8 // RSSHOGI_LOSS_EVALUATIONS
	// Times were left out, or cut to whole seconds.
	LossTimes Losses = 16 // RSSHOGI_LOSS_TIMES
	// A header was left out.
	LossHeaders Losses = 32 // RSSHOGI_LOSS_HEADERS
	// An ending or a result was left out, or became the nearest that the format has.
	LossEnding Losses = 64 // RSSHOGI_LOSS_ENDING
	// The start position's move number became 1.
	LossMoveNumber Losses = 128 // RSSHOGI_LOSS_MOVE_NUMBER
	// Text was altered: '?' for a character outside Shift_JIS, a space for a line break in a
	// header, or a space before a comment that would be read as an evaluation.
	LossCharacters Losses = 256 // RSSHOGI_LOSS_CHARACTERS
)

// NewRecord returns a record with no moves. Start is nil for the even game.
func NewRecord(start *Position) (*Record, error) {
	var record *C.rsshogi_record
	var detail C.rsshogi_error
	err := explain(C.rsshogi_record_new(start.c(), &record, &detail), &detail)
	return newRecord(record, err)
}

// ParseRecord reads a file of one game, in any format. For more games, use a [RecordReader].
func ParseRecord(data []byte, encoding Encoding) (*Record, error) {
	var record *C.rsshogi_record
	var detail C.rsshogi_error
	err := explain(C.rsshogi_record_parse(unsafe.Pointer(unsafe.SliceData(data[:])), size(data), C.int32_t(encoding), &record, &detail), &detail)
	return newRecord(record, err)
}

func newRecord(record *C.rsshogi_record, err error) (*Record, error) {
	if record == nil {
		return nil, err
	}
	return &Record{own(unsafe.Pointer(record), func() { C.rsshogi_record_free(record) })}, nil
}

func (r *Record) c() *C.rsshogi_record {
	if r == nil {
		return nil
	}
	return (*C.rsshogi_record)(r.get())
}

// Close releases the record. The error is always nil.
func (r *Record) Close() error {
	if r != nil {
		r.release()
	}
	return nil
}

// Clone returns a copy with the same node numbers.
func (r *Record) Clone() (*Record, error) {
	defer runtime.KeepAlive(r)
	if r.c() == nil {
		return nil, ErrClosed
	}
	return newRecord(C.rsshogi_record_clone(r.c()), ErrOutOfMemory)
}

// Format returns the format that the record was read from, or ErrNotFound if it was built.
func (r *Record) Format() (RecordFormat, error) {
	defer runtime.KeepAlive(r)
	return value[RecordFormat](C.rsshogi_record_format(r.c()))
}

// Encoding returns the encoding that the record was read in, or ErrNotFound if it was built.
func (r *Record) Encoding() (Encoding, error) {
	defer runtime.KeepAlive(r)
	return value[Encoding](C.rsshogi_record_encoding(r.c()))
}

// Warnings returns what was doubtful in the file, but did not stop the reading.
func (r *Record) Warnings() (warnings []*Error, err error) {
	defer runtime.KeepAlive(r)
	for {
		var detail C.rsshogi_error
		if found, err := truth(C.rsshogi_record_warning(r.c(), i32(len(warnings)), &detail)); !found {
			return warnings, err
		}
		warnings = append(warnings, newError(&detail))
	}
}

// Encode returns the record as a file, and what the format could not hold.
func (r *Record) Encode(format RecordFormat, flags WriteFlags) ([]byte, Losses, error) {
	defer runtime.KeepAlive(r)
	var losses C.uint32_t
	data, code := readBytes(longText, func(out *C.char, room C.size_t) C.int32_t {
		return C.rsshogi_record_write(r.c(), C.int32_t(format), C.uint32_t(flags), out, room, &losses)
	})
	return data, Losses(losses), check(code)
}

// A Header is a fact about a game. Every format has KIF's keys, such as "先手", "後手" and "棋戦".
type Header struct{ Key, Value string }

// Headers returns the headers in their order.
func (r *Record) Headers() ([]Header, error) {
	defer runtime.KeepAlive(r)
	count, err := value[int](C.rsshogi_record_header_count(r.c()))
	headers := make([]Header, count)
	for i := 0; i < count && err == nil; i++ {
		headers[i].Key, err = readText(shortText, func(out *C.char, room C.size_t) C.int32_t {
			return C.rsshogi_record_header_key(r.c(), i32(i), out, room)
		})
		if err == nil {
			headers[i].Value, err = r.headerValue(i32(i))
		}
	}
	return headers, err
}

// Header returns the value of the first header with a key, or ErrNotFound.
func (r *Record) Header(key string) (string, error) {
	defer runtime.KeepAlive(r)
	index := C.rsshogi_record_find_header(r.c(), chars(key), length(key))
	if index < 0 {
		return "", check(index)
	}
	return r.headerValue(index)
}

func (r *Record) headerValue(index C.int32_t) (string, error) {
	defer runtime.KeepAlive(r)
	return readText(shortText, func(out *C.char, room C.size_t) C.int32_t {
		return C.rsshogi_record_header_value(r.c(), index, out, room)
	})
}

// SetHeader replaces the value of the first header with a key, or adds one.
func (r *Record) SetHeader(key, value string) error {
	defer runtime.KeepAlive(r)
	return check(C.rsshogi_record_set_header(r.c(), chars(key), length(key), chars(value), length(value)))
}

// RemoveHeader removes the first header with a key, or returns ErrNotFound.
func (r *Record) RemoveHeader(key string) error {
	defer runtime.KeepAlive(r)
	index := C.rsshogi_record_find_header(r.c(), chars(key), length(key))
	if index < 0 {
		return check(index)
	}
	return check(C.rsshogi_record_remove_header(r.c(), index))
}

// A RecordReader gives the games of a file that may hold several.
type RecordReader struct{ handle }

// NewRecordReader reads from a copy of data.
func NewRecordReader(data []byte, encoding Encoding) (*RecordReader, error) {
	var reader *C.rsshogi_record_reader
	var detail C.rsshogi_error
	code := C.rsshogi_record_reader_open(unsafe.Pointer(unsafe.SliceData(data[:])), size(data), C.int32_t(encoding), &reader, &detail)
	if code < 0 {
		return nil, explain(code, &detail)
	}
	return &RecordReader{own(unsafe.Pointer(reader), func() { C.rsshogi_record_reader_free(reader) })}, nil
}

func (r *RecordReader) c() *C.rsshogi_record_reader {
	if r == nil {
		return nil
	}
	return (*C.rsshogi_record_reader)(r.get())
}

// Close releases the reader. The error is always nil.
func (r *RecordReader) Close() error {
	if r != nil {
		r.release()
	}
	return nil
}

// Next returns a game for the caller to close, or io.EOF. After a bad game it goes on with the next.
func (r *RecordReader) Next() (*Record, error) {
	defer runtime.KeepAlive(r)
	var record *C.rsshogi_record
	var detail C.rsshogi_error
	_, err := itemsRead(C.rsshogi_record_reader_next(r.c(), &record, &detail), 1, &detail)
	return newRecord(record, err)
}
