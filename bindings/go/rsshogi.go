// Package rsshogi calls librsshogi, a shogi core: boards and legal moves, the move encodings of
// YaneuraOu and Apery, training data, game records, USI, FEEN and opening books. The header
// rsshogi.h gives the details of each call.
//
// # Handles
//
// A type with a Close method owns memory outside the Go heap, which Close releases at once. The
// collector releases a forgotten handle, but it does not see that memory and may take long. Closing
// twice is harmless. Every other method of a closed, zero or nil handle gives [ErrClosed]: as its
// error or, if it has none to return, in a panic. [Board.Plain] has the methods that can fail in no
// other way.
//
// Methods that only read a handle may run in many goroutines at once; one that changes or closes it
// needs it to itself. The race detector cannot see a breach of this rule.
//
// # Names
//
// An enum or a set of flags gives its name to String, and [Parse] reads it back. To %d and
// to JSON it is a number; [AsText] makes it text. The comment after a constant is its name in C.
//
// # Errors
//
// Every failure matches a [Status] under errors.Is. Where there is more to say, it is an [*Error]
// or a [*BatchError]. A call that fails changes nothing, batch calls aside.
//
// # Lists
//
// A method named Append... adds to a slice as the built-in append does, and allocates only if the
// result does not fit. It may overwrite all of the slice's spare capacity.
package rsshogi

// #include <rsshogi.h>
import "C"

// Version returns the library's version, as "major.minor.patch".
func Version() string { return C.GoString(C.rsshogi_version()) }

// CPUTier names the code in use: "portable", "avx2" or "avx512".
func CPUTier() string { return C.GoString(C.rsshogi_cpu_tier()) }
