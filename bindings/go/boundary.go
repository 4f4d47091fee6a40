package rsshogi

// #include <rsshogi.h>
import "C"

import (
	"math"
	"slices"
	"unsafe"
)

// as views a Go value as the C type of the same layout.
func as[To, From any](value *From) *To { return (*To)(unsafe.Pointer(value)) }

// array is the start of a slice, or NULL if it is empty. It is not for a void pointer, which must be
// spelt unsafe.Pointer(unsafe.SliceData(data[:])) in the call itself: otherwise cgo checks the whole
// allocation, and panics if the bytes are part of a struct that also holds a pointer.
func array[To, From any](items []From) *To {
	if len(items) == 0 {
		return nil
	}
	return as[To](&items[0])
}

func bytesOf[T any](items []T) []byte {
	return unsafe.Slice(array[byte](items), uintptr(len(items))*unsafe.Sizeof(items[0]))
}

func size[T any](items []T) C.size_t { return C.size_t(len(items)) }

func chars(text string) *C.char { return as[C.char](unsafe.StringData(text)) }

func length(text string) C.size_t { return C.size_t(len(text)) }

// i32 saturates, so that the library refuses a huge number instead of seeing its low bits.
func i32(n int) C.int32_t { return C.int32_t(min(max(n, math.MinInt32), math.MaxInt32)) }

func bit(yes bool) C.int32_t {
	if yes {
		return 1
	}
	return 0
}

type integer interface {
	~int | ~int32 | ~uint8 | ~uint16 | ~uint32
}

// value splits what the library returned into a result and an error.
func value[T integer](code C.int32_t) (T, error) { return T(max(code, 0)), check(code) }

func truth(code C.int32_t) (bool, error) { return code > 0, check(code) }

const tooSmall = C.RSSHOGI_ERROR_BUFFER_TOO_SMALL

// A first guess at the size of a text. A wrong guess costs two more calls.
const (
	shortText = C.RSSHOGI_MAX_SFEN
	longText  = 16 << 10
)

func readBytes(guess int, write func(*C.char, C.size_t) C.int32_t) ([]byte, C.int32_t) {
	buffer := make([]byte, guess)
	n := write(array[C.char](buffer), size(buffer))
	if n == tooSmall {
		buffer = make([]byte, max(int(write(nil, 0)), 0)+1)
		n = write(array[C.char](buffer), size(buffer))
	}
	return buffer[:max(n, 0)], n
}

func readText(guess int, write func(*C.char, C.size_t) C.int32_t) (string, error) {
	text, code := readBytes(guess, write)
	return string(text), check(code)
}

// appendAll serves a call that gives its count when passed NULL.
func appendAll[Raw, T any](dst []T, write func(*Raw, C.size_t) C.int32_t) ([]T, error) {
	n := write(nil, 0)
	if n <= 0 {
		return dst, check(n)
	}
	dst = slices.Grow(dst, int(n))
	return extend(dst, write(array[Raw](spare(dst)), C.size_t(n)))
}

func spare[T any](items []T) []T { return items[len(items):cap(items)] }

// extend takes in the items that a call wrote to the spare capacity.
func extend[T any](items []T, count C.int32_t) ([]T, error) {
	return items[:len(items)+int(max(count, 0))], check(count)
}

func textOrCause(text string, err error) string {
	if err != nil {
		return "(" + err.Error() + ")"
	}
	return text
}
