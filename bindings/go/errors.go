package rsshogi

// #include <rsshogi.h>
import "C"

import (
	"bytes"
	"fmt"
	"slices"
)

// A Status is a cause of failure, for use with errors.Is.
type Status int32

// The causes of failure.
const (
	// A bug in rsshogi; please report it.
	ErrInternal Status = -1 // RSSHOGI_ERROR_INTERNAL
	// The handle is closed, zero or nil.
	ErrClosed Status = -2 // RSSHOGI_ERROR_NULL
	// An argument is out of range.
	ErrArgument Status = -3 // RSSHOGI_ERROR_ARGUMENT
	// An unknown flag is set.
	ErrFlags Status = -4 // RSSHOGI_ERROR_FLAGS
	// The buffer is too small.
	ErrBufferTooSmall Status = -5 // RSSHOGI_ERROR_BUFFER_TOO_SMALL
	// Out of memory.
	ErrOutOfMemory Status = -6 // RSSHOGI_ERROR_OUT_OF_MEMORY
	// A stated limit is exceeded.
	ErrLimit Status = -7 // RSSHOGI_ERROR_LIMIT
	// Reading or writing failed.
	ErrIO Status = -8 // RSSHOGI_ERROR_IO
	// The text does not fit its character encoding.
	ErrEncoding Status = -9 // RSSHOGI_ERROR_ENCODING
	// The text is malformed.
	ErrSyntax Status = -10 // RSSHOGI_ERROR_SYNTAX
	// The value is not a move.
	ErrMalformedMove Status = -11 // RSSHOGI_ERROR_MALFORMED_MOVE
	// The value is none, null, resign, win or end, not a move on the board.
	ErrSpecialMove Status = -12 // RSSHOGI_ERROR_SPECIAL_MOVE
	// The pieces that the move names are not those on the board.
	ErrMoveMismatch Status = -13 // RSSHOGI_ERROR_MOVE_MISMATCH
	// The side to move has no piece on the origin square.
	ErrNoSuchPiece Status = -14 // RSSHOGI_ERROR_NO_SUCH_PIECE
	// The side to move has no such piece in hand.
	ErrNotInHand Status = -15 // RSSHOGI_ERROR_NOT_IN_HAND
	// The piece cannot reach the destination.
	ErrUnreachable Status = -16 // RSSHOGI_ERROR_UNREACHABLE
	// The destination is occupied.
	ErrOccupied Status = -17 // RSSHOGI_ERROR_OCCUPIED
	// The piece cannot promote with this move.
	ErrCannotPromote Status = -18 // RSSHOGI_ERROR_CANNOT_PROMOTE
	// A piece could never move again.
	ErrDeadPiece Status = -19 // RSSHOGI_ERROR_DEAD_PIECE
	// Two pawns of one side are on one file.
	ErrTwoPawns Status = -20 // RSSHOGI_ERROR_TWO_PAWNS
	// Mate by dropping a pawn is forbidden.
	ErrPawnDropMate Status = -21 // RSSHOGI_ERROR_PAWN_DROP_MATE
	// The mover's king is left in check.
	ErrKingInCheck Status = -22 // RSSHOGI_ERROR_KING_IN_CHECK
	// More than one move fits the text.
	ErrAmbiguousMove Status = -23 // RSSHOGI_ERROR_AMBIGUOUS_MOVE
	// There is no move to take back.
	ErrNoHistory Status = -24 // RSSHOGI_ERROR_NO_HISTORY
	// There are more pieces of a kind than a set has.
	ErrTooManyPieces Status = -25 // RSSHOGI_ERROR_TOO_MANY_PIECES
	// One side has two kings.
	ErrTwoKings Status = -26 // RSSHOGI_ERROR_TWO_KINGS
	// The side not to move is in check.
	ErrWaitingSideInCheck Status = -27 // RSSHOGI_ERROR_WAITING_SIDE_IN_CHECK
	// A king is missing.
	ErrMissingKing Status = -28 // RSSHOGI_ERROR_MISSING_KING
	// A packed position has a king square above 80.
	ErrPackedKingSquare Status = -29 // RSSHOGI_ERROR_PACKED_KING_SQUARE
	// A packed position has both kings on one square.
	ErrPackedKingsOverlap Status = -30 // RSSHOGI_ERROR_PACKED_KINGS_OVERLAP
	// A code of a packed position runs past its 256 bits.
	ErrPackedOverrun Status = -31 // RSSHOGI_ERROR_PACKED_OVERRUN
	// A packed position has an unassigned code.
	ErrPackedCode Status = -32 // RSSHOGI_ERROR_PACKED_CODE
	// The pieces of a packed position do not add up to a set.
	ErrPackedMaterial Status = -33 // RSSHOGI_ERROR_PACKED_MATERIAL
	// The score does not fit the format.
	ErrScore Status = -34 // RSSHOGI_ERROR_SCORE
	// The game result is undecided or out of range.
	ErrResult Status = -35 // RSSHOGI_ERROR_RESULT
	// The move number is out of range.
	ErrMoveNumber Status = -36 // RSSHOGI_ERROR_MOVE_NUMBER
	// The data is cut short.
	ErrTruncated Status = -37 // RSSHOGI_ERROR_TRUNCATED
	// The data is damaged.
	ErrCorrupt Status = -38 // RSSHOGI_ERROR_CORRUPT
	// The format or its version is not recognised.
	ErrUnknownFormat Status = -39 // RSSHOGI_ERROR_UNKNOWN_FORMAT
	// The data is in another format than the one named.
	ErrWrongFormat Status = -40 // RSSHOGI_ERROR_WRONG_FORMAT
	// The target format cannot hold the data.
	ErrUnrepresentable Status = -41 // RSSHOGI_ERROR_UNREPRESENTABLE
	// The file is not sorted.
	ErrUnsorted Status = -42 // RSSHOGI_ERROR_UNSORTED
	// There is no such item.
	ErrNotFound Status = -43 // RSSHOGI_ERROR_NOT_FOUND
	// The position is not one of standard shogi.
	ErrNotShogi Status = -44 // RSSHOGI_ERROR_NOT_SHOGI
	// The call does not fit the state of the handle.
	ErrState Status = -45 // RSSHOGI_ERROR_STATE
	// The text is not the one spelling that its format allows.
	ErrNotCanonical Status = -46 // RSSHOGI_ERROR_NOT_CANONICAL
	// There are more pieces than squares.
	ErrOverfull Status = -47 // RSSHOGI_ERROR_OVERFULL
)

// OK is the status of a good record in a [BatchError].
const OK Status = 0 // RSSHOGI_OK

func (s Status) Error() string {
	if s == ErrClosed {
		return "the handle is closed, or was never opened"
	}
	return C.GoString(C.rsshogi_status_message(C.rsshogi_status(s)))
}

// An Error is a failure with its place.
type Error struct {
	Status  Status
	Line    int    // From 1; 0 if it does not apply.
	Offset  int64  // Bytes into the input.
	Item    int64  // The ply or record, from 1; 0 if it does not apply.
	Message string // The place and the cause, in words.
}

func (e *Error) Error() string { return e.Message }

// Unwrap returns the status.
func (e *Error) Unwrap() error { return e.Status }

// A BatchError says that a batch had bad records. The good ones were still done.
type BatchError struct {
	First    int      // The index of the first bad record.
	Statuses []Status // One for each record of the batch.
}

func (e *BatchError) Error() string {
	return fmt.Sprintf("record %d: %v", e.First+1, e.Unwrap())
}

// Unwrap returns the status of the first bad record.
func (e *BatchError) Unwrap() error { return e.Statuses[e.First] }

// Making an interface of a negative number allocates, and a search meets illegal moves all the time.
var boxed = func() (errs [128]error) {
	for i := range errs {
		errs[i] = Status(-i)
	}
	return errs
}()

func check(code C.int32_t) error {
	switch {
	case code >= 0:
		return nil
	case -int(code) < len(boxed):
		return boxed[-code]
	}
	return Status(code)
}

// explain is check for a call that describes its failure.
func explain(code C.int32_t, detail *C.rsshogi_error) error {
	if code >= 0 || Status(code) == ErrClosed {
		return check(code)
	}
	return newError(detail)
}

func explained[T integer](code C.int32_t, detail *C.rsshogi_error) (T, error) {
	return T(max(code, 0)), explain(code, detail)
}

func newError(detail *C.rsshogi_error) *Error {
	message, _, _ := bytes.Cut(as[[len(detail.message)]byte](&detail.message)[:], []byte{0})
	return &Error{
		Status:  Status(detail.status),
		Line:    int(detail.line),
		Offset:  int64(detail.offset),
		Item:    int64(detail.item),
		Message: string(message),
	}
}

// batchError blames the first bad record, or returns other if no record is to blame.
func batchError(statuses []Status, other error) error {
	first := slices.IndexFunc(statuses, func(s Status) bool { return s != OK })
	if first < 0 {
		return other
	}
	return &BatchError{First: first, Statuses: statuses}
}
