/* rsshogi: a shogi core behind a C ABI. MIT licence.
 * Generated from src/ffi by `make header`; do not edit.
 *
 * These rules hold for every function.
 *
 * Results    Zero or more is success. A negative value is an RSSHOGI_ERROR_* status.
 * Failure    The handle and the outputs stay as they were. Batch calls are the exception:
 *            they do the good records and still return an error.
 * Detail     A last `rsshogi_error *` may be NULL, and is written only on failure.
 * Pointers   Each is NULL or valid for what its type and length say. A NULL that is not
 *            allowed, a value out of range and any bit pattern as a move give a status.
 *            Only functions named `_unchecked` have further preconditions.
 * Text in    A pointer and a length in bytes, UTF-8. Pass RSSHOGI_NUL_TERMINATED as the
 *            length of a C string. NULL with length 0 is an empty text or array.
 * Text out   `out, capacity`: returns the length, not counting the NUL it adds. NULL with
 *            capacity 0 asks for that length. Too small is an error, never a cut.
 * Buffers    The caller's, with a capacity in elements. They are never kept, and must not
 *            overlap an input. Entries between the count and the capacity may be overwritten.
 * Ownership  What a `_new`, `_clone`, `_parse` or `_open` gives is released by its `_free`,
 *            which accepts NULL. Never call free() on it.
 * Threads    There is no init call. Calls on a `const` handle may run at once; a call that
 *            changes a handle needs it to itself.
 */

#ifndef RSSHOGI_H
#define RSSHOGI_H

#include <stddef.h>
#include <stdint.h>

/* As the length of a text: it ends at its first NUL. */
#define RSSHOGI_NUL_TERMINATED SIZE_MAX

#ifdef __cplusplus
extern "C" {
#endif

// =================================================================================================
// The library, statuses and errors
// =================================================================================================

// `RSSHOGI_OK`, or a negative `RSSHOGI_ERROR_*`.
typedef int32_t rsshogi_status;

// The place and cause of a failure.
typedef struct {
  // What the call returned.
  rsshogi_status status;
  // From 1; 0 if it does not apply.
  uint32_t line;
  // Bytes into the input (into its UTF-8 form, for a transcoded record).
  uint64_t offset;
  // The ply or record, from 1; 0 if it does not apply.
  uint64_t item;
  // UTF-8, NUL-terminated, cut at a character boundary.
  char message[232];
} rsshogi_error;

// Success.
#define RSSHOGI_OK 0

// A bug in rsshogi; please report it.
#define RSSHOGI_ERROR_INTERNAL -1

// A required pointer is NULL.
#define RSSHOGI_ERROR_NULL -2

// An argument is out of range.
#define RSSHOGI_ERROR_ARGUMENT -3

// An unknown flag is set.
#define RSSHOGI_ERROR_FLAGS -4

// The buffer is too small.
#define RSSHOGI_ERROR_BUFFER_TOO_SMALL -5

// Out of memory.
#define RSSHOGI_ERROR_OUT_OF_MEMORY -6

// A stated limit is exceeded.
#define RSSHOGI_ERROR_LIMIT -7

// Reading or writing failed.
#define RSSHOGI_ERROR_IO -8

// The text does not fit its character encoding.
#define RSSHOGI_ERROR_ENCODING -9

// The text is malformed.
#define RSSHOGI_ERROR_SYNTAX -10

// The value is not a move.
#define RSSHOGI_ERROR_MALFORMED_MOVE -11

// The value is none, null, resign, win or end, not a move on the board.
#define RSSHOGI_ERROR_SPECIAL_MOVE -12

// The pieces that the move names are not those on the board.
#define RSSHOGI_ERROR_MOVE_MISMATCH -13

// The side to move has no piece on the origin square.
#define RSSHOGI_ERROR_NO_SUCH_PIECE -14

// The side to move has no such piece in hand.
#define RSSHOGI_ERROR_NOT_IN_HAND -15

// The piece cannot reach the destination.
#define RSSHOGI_ERROR_UNREACHABLE -16

// The destination is occupied.
#define RSSHOGI_ERROR_OCCUPIED -17

// The piece cannot promote with this move.
#define RSSHOGI_ERROR_CANNOT_PROMOTE -18

// A piece could never move again.
#define RSSHOGI_ERROR_DEAD_PIECE -19

// Two pawns of one side are on one file.
#define RSSHOGI_ERROR_TWO_PAWNS -20

// Mate by dropping a pawn is forbidden.
#define RSSHOGI_ERROR_PAWN_DROP_MATE -21

// The mover's king is left in check.
#define RSSHOGI_ERROR_KING_IN_CHECK -22

// More than one move fits the text.
#define RSSHOGI_ERROR_AMBIGUOUS_MOVE -23

// There is no move to take back.
#define RSSHOGI_ERROR_NO_HISTORY -24

// There are more pieces of a kind than a set has.
#define RSSHOGI_ERROR_TOO_MANY_PIECES -25

// One side has two kings.
#define RSSHOGI_ERROR_TWO_KINGS -26

// The side not to move is in check.
#define RSSHOGI_ERROR_WAITING_SIDE_IN_CHECK -27

// A king is missing.
#define RSSHOGI_ERROR_MISSING_KING -28

// A packed position has a king square above 80.
#define RSSHOGI_ERROR_PACKED_KING_SQUARE -29

// A packed position has both kings on one square.
#define RSSHOGI_ERROR_PACKED_KINGS_OVERLAP -30

// A code of a packed position runs past its 256 bits.
#define RSSHOGI_ERROR_PACKED_OVERRUN -31

// A packed position has an unassigned code.
#define RSSHOGI_ERROR_PACKED_CODE -32

// The pieces of a packed position do not add up to a set.
#define RSSHOGI_ERROR_PACKED_MATERIAL -33

// The score does not fit the format.
#define RSSHOGI_ERROR_SCORE -34

// The game result is undecided or out of range.
#define RSSHOGI_ERROR_RESULT -35

// The move number is out of range.
#define RSSHOGI_ERROR_MOVE_NUMBER -36

// The data is cut short.
#define RSSHOGI_ERROR_TRUNCATED -37

// The data is damaged.
#define RSSHOGI_ERROR_CORRUPT -38

// The format or its version is not recognised.
#define RSSHOGI_ERROR_UNKNOWN_FORMAT -39

// The data is in another format than the one named.
#define RSSHOGI_ERROR_WRONG_FORMAT -40

// The target format cannot hold the data.
#define RSSHOGI_ERROR_UNREPRESENTABLE -41

// The file is not sorted.
#define RSSHOGI_ERROR_UNSORTED -42

// There is no such item.
#define RSSHOGI_ERROR_NOT_FOUND -43

// The position is not one of standard shogi.
#define RSSHOGI_ERROR_NOT_SHOGI -44

// The call does not fit the state of the handle.
#define RSSHOGI_ERROR_STATE -45

// The version, as "major.minor.patch". The text is static.
const char *rsshogi_version(void);

// The code in use: "portable", "avx2" or "avx512". The text is static. The environment variable
// RSSHOGI_CPU forces any tier the CPU has. All tiers give the same results in the same order.
const char *rsshogi_cpu_tier(void);

// A status in words; "success" for any value from zero up. The text is static.
const char *rsshogi_status_message(rsshogi_status status);

// =================================================================================================
// Colours, squares, pieces, results and moves
//
// A square is `9 * (file - 1) + (rank - 1)`: 1a is 0, 7g is 60, 9i is 80.
// A piece is `kind + 16 * colour`, or 0 for an empty square.
// =================================================================================================

// Sente, who moves first in an even game, towards rank 1.
#define RSSHOGI_BLACK 0

// Gote.
#define RSSHOGI_WHITE 1

// No square, as for a missing king.
#define RSSHOGI_NO_SQUARE 81

// An empty square, or no kind.
#define RSSHOGI_NO_PIECE 0

// P, FU.
#define RSSHOGI_PAWN 1

// L, KY.
#define RSSHOGI_LANCE 2

// N, KE.
#define RSSHOGI_KNIGHT 3

// S, GI.
#define RSSHOGI_SILVER 4

// B, KA.
#define RSSHOGI_BISHOP 5

// R, HI.
#define RSSHOGI_ROOK 6

// G, KI. The last of the kinds that a hand can hold.
#define RSSHOGI_GOLD 7

// K, OU.
#define RSSHOGI_KING 8

// +P, TO. Promotion adds 8 to a kind.
#define RSSHOGI_PROMOTED_PAWN 9

// +L, NY.
#define RSSHOGI_PROMOTED_LANCE 10

// +N, NK.
#define RSSHOGI_PROMOTED_KNIGHT 11

// +S, NG.
#define RSSHOGI_PROMOTED_SILVER 12

// +B, UM.
#define RSSHOGI_HORSE 13

// +R, RY.
#define RSSHOGI_DRAGON 14

// Added to a kind to make it White's piece.
#define RSSHOGI_WHITE_PIECE 16

// Who won, in every function and whatever a file stores: one of the next four.
typedef int32_t rsshogi_game_result;

// YaneuraOu's Move16, as PSV stores it. Bits 0-6: destination. Bits 7-13: origin, or the kind
// dropped. Bit 14: drop. Bit 15: promotion.
typedef uint16_t rsshogi_move;

// YaneuraOu's Move: a Move16 with, in bits 16-20, the piece as it stands after the move.
typedef uint32_t rsshogi_move32;

// Apery's and cshogi's 16-bit move, as HCPE stores it. Bits 0-6: destination. Bits 7-13: origin,
// or 80 plus the kind dropped. Bit 14: promotion. Plain moves equal their Move16, but drops and
// promotions do not, and one read as the other is often another well-formed move.
typedef uint16_t rsshogi_apery_move;

// Apery's and cshogi's 32-bit move: an AperyMove with the kind before the move in bits 16-19 (0
// for a drop) and the kind captured in bits 20-23.
typedef uint32_t rsshogi_apery_move32;

// Nobody won.
#define RSSHOGI_DRAW 0

// Black won.
#define RSSHOGI_BLACK_WON 1

// White won.
#define RSSHOGI_WHITE_WON 2

// Not over, or not known. PSV and HCPE refuse it.
#define RSSHOGI_UNDECIDED 3

// No move. This and the next four special values are the same in all four encodings.
#define RSSHOGI_MOVE_NONE 0

// A pass.
#define RSSHOGI_MOVE_NULL 129

// Resignation.
#define RSSHOGI_MOVE_RESIGN 258

// Declaring a win.
#define RSSHOGI_MOVE_WIN 387

// An end marker.
#define RSSHOGI_MOVE_END 516

// =================================================================================================
// The plain position state
//
// It can hold any diagram, playable or not, and needs no handle.
// =================================================================================================

// A position as plain data.
typedef struct {
  // The piece on each square.
  uint8_t squares[81];
  // The side to move.
  uint8_t turn;
  // Counts by colour and kind: `hands[RSSHOGI_WHITE][RSSHOGI_GOLD]`. `hands[c][0]` is 0.
  uint8_t hands[2][8];
  // Written as 0 and never read.
  uint8_t padding[2];
  // The number of the next ply, up to INT32_MAX. 0 is read as 1.
  uint32_t move_number;
} rsshogi_position_state;

#ifdef __cplusplus
}
#endif

// The layouts that the library was compiled with. If one differs, this does not compile.
typedef char rsshogi_layout_check[(1
  && sizeof(rsshogi_error) == 256
  && offsetof(rsshogi_error, status) == 0
  && offsetof(rsshogi_error, line) == 4
  && offsetof(rsshogi_error, offset) == 8
  && offsetof(rsshogi_error, item) == 16
  && offsetof(rsshogi_error, message) == 24
  && sizeof(rsshogi_position_state) == 104
  && offsetof(rsshogi_position_state, squares) == 0
  && offsetof(rsshogi_position_state, turn) == 81
  && offsetof(rsshogi_position_state, hands) == 82
  && offsetof(rsshogi_position_state, padding) == 98
  && offsetof(rsshogi_position_state, move_number) == 100
) ? 1 : -1];

#endif
