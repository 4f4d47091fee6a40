package rsshogi

// #include <rsshogi.h>
import "C"

import (
	"runtime"
	"unsafe"
)

// A USILine is one line of the USI protocol, of either direction, as a command and its fields.
type USILine struct{ handle }

// ParseUSILine reads a line. A banner or a blank line is CommandUnknown, not an error.
func ParseUSILine(text string) (*USILine, error) {
	var line *C.rsshogi_usi
	var detail C.rsshogi_error
	if err := explain(C.rsshogi_usi_parse(chars(text), length(text), &line, &detail), &detail); err != nil {
		return nil, err
	}
	return &USILine{own(unsafe.Pointer(line), func() { C.rsshogi_usi_free(line) })}, nil
}

// NewUSILine returns a line to fill in.
func NewUSILine(command USICommand) (*USILine, error) {
	line := C.rsshogi_usi_new(C.int32_t(command))
	if line == nil {
		return nil, ErrArgument
	}
	return &USILine{own(unsafe.Pointer(line), func() { C.rsshogi_usi_free(line) })}, nil
}

func (l *USILine) c() *C.rsshogi_usi {
	if l == nil {
		return nil
	}
	return (*C.rsshogi_usi)(l.get())
}

// Close releases the line. The error is always nil.
func (l *USILine) Close() error {
	if l != nil {
		l.release()
	}
	return nil
}

// Command returns the line's command.
func (l *USILine) Command() (USICommand, error) {
	defer runtime.KeepAlive(l)
	return value[USICommand](C.rsshogi_usi_command(l.c()))
}

// Has reports whether the line has a field or a flag.
func (l *USILine) Has(field USIField) (bool, error) {
	defer runtime.KeepAlive(l)
	return truth(C.rsshogi_usi_has(l.c(), C.int32_t(field)))
}

// Number returns a number, and whether the line has it.
func (l *USILine) Number(field USIField) (number int64, ok bool, err error) {
	defer runtime.KeepAlive(l)
	ok, err = truth(C.rsshogi_usi_number(l.c(), C.int32_t(field), (*C.int64_t)(&number)))
	return number, ok, err
}

// Text returns a text, which is empty if the line lacks it.
func (l *USILine) Text(field USIField) (string, error) {
	defer runtime.KeepAlive(l)
	return readText(shortText, func(out *C.char, room C.size_t) C.int32_t {
		return C.rsshogi_usi_text(l.c(), C.int32_t(field), out, room)
	})
}

// AppendMoves appends the moves of a field, if the line has it.
func (l *USILine) AppendMoves(dst []Move, field USIField) ([]Move, error) {
	defer runtime.KeepAlive(l)
	return appendAll(dst, func(out *C.rsshogi_move, room C.size_t) C.int32_t {
		return C.rsshogi_usi_moves(l.c(), C.int32_t(field), out, room)
	})
}

// SetNumber sets a number. For a flag, 1 sets it and 0 removes it.
func (l *USILine) SetNumber(field USIField, number int64) error {
	defer runtime.KeepAlive(l)
	return check(C.rsshogi_usi_set_number(l.c(), C.int32_t(field), C.int64_t(number)))
}

// SetText sets a text.
func (l *USILine) SetText(field USIField, text string) error {
	defer runtime.KeepAlive(l)
	var detail C.rsshogi_error
	code := C.rsshogi_usi_set_text(l.c(), C.int32_t(field), chars(text), length(text), &detail)
	return explain(code, &detail)
}

// SetMoves sets the moves of a field.
func (l *USILine) SetMoves(field USIField, moves ...Move) error {
	defer runtime.KeepAlive(l)
	return check(C.rsshogi_usi_set_moves(l.c(), C.int32_t(field), array[C.rsshogi_move](moves), size(moves)))
}

// Encode returns the line, with no line end. It refuses one that would not read back the same.
func (l *USILine) Encode() (string, error) {
	defer runtime.KeepAlive(l)
	var detail C.rsshogi_error
	text, code := readBytes(shortText, func(out *C.char, room C.size_t) C.int32_t {
		return C.rsshogi_usi_to_string(l.c(), out, room, &detail)
	})
	return string(text), explain(code, &detail)
}

// String returns the line, or why it cannot be written.
func (l *USILine) String() string { return textOrCause(l.Encode()) }
