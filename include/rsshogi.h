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
 * Buffers    The caller's, with a capacity in elements. They must not overlap an input, and
 *            only RSSHOGI_BOOK_BORROW makes a call keep one. Entries between the count and the
 *            capacity may be overwritten.
 * Ownership  What a `_new`, `_clone`, `_parse` or `_open` gives is released by its `_free`,
 *            which accepts NULL. Never call free() on it.
 * Threads    There is no init call. Calls on a `const` handle may run at once; a call that
 *            changes a handle needs it to itself.
 */

#ifndef RSSHOGI_H
#define RSSHOGI_H

#include <stddef.h>
#include <stdint.h>

/* The version of this header. rsshogi_version() gives that of the library. */
#define RSSHOGI_VERSION "0.1.0"

/* Its first part. */
#define RSSHOGI_VERSION_MAJOR 0

/* Its second part. */
#define RSSHOGI_VERSION_MINOR 1

/* Its third part. */
#define RSSHOGI_VERSION_PATCH 0

/* For #if: 1000000 * major + 1000 * minor + patch. */
#define RSSHOGI_VERSION_NUMBER 1000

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

// The text is not the one spelling that its format allows.
#define RSSHOGI_ERROR_NOT_CANONICAL -46

// There are more pieces than squares.
#define RSSHOGI_ERROR_OVERFULL -47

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
// Moves without a board
//
// Each function returns its value (a move fits 24 bits) or a status. A malformed value is refused;
// special values pass through every conversion unchanged. Widening a move needs a board.
// =================================================================================================

// Room for any move as USI or CSA text, with its NUL.
#define RSSHOGI_MAX_MOVE_TEXT 8

// The Move16 from one square to another. `promote` is 0 or 1.
int32_t rsshogi_move_make(int32_t from, int32_t to, int32_t promote);

// The Move16 that drops `kind`, from RSSHOGI_PAWN to RSSHOGI_GOLD.
int32_t rsshogi_move_make_drop(int32_t kind, int32_t to);

// The origin square, or RSSHOGI_NO_SQUARE for a drop. A special value is refused.
int32_t rsshogi_move_origin(rsshogi_move mv);

// The destination square. A special value is refused.
int32_t rsshogi_move_destination(rsshogi_move mv);

// The kind dropped, or RSSHOGI_NO_PIECE for a board move. A special value is refused.
int32_t rsshogi_move_dropped_kind(rsshogi_move mv);

// 1 if the move promotes, else 0. A special value is refused.
int32_t rsshogi_move_is_promotion(rsshogi_move mv);

// The Move32 of `mv` and the piece as it stands after it.
int32_t rsshogi_move32_make(rsshogi_move mv, int32_t piece);

// The piece as it stands after the move; RSSHOGI_NO_PIECE for a special value.
int32_t rsshogi_move32_piece(rsshogi_move32 mv);

// The AperyMove32 of `mv`, the kind before the move and the kind captured (each 0 for none).
int32_t rsshogi_apery_move32_make(rsshogi_apery_move mv, int32_t moved, int32_t captured);

// The kind before the move; RSSHOGI_NO_PIECE for a drop or a special value.
int32_t rsshogi_apery_move32_moved_kind(rsshogi_apery_move32 mv);

// The kind captured, as it stood on the board, or RSSHOGI_NO_PIECE.
int32_t rsshogi_apery_move32_captured_kind(rsshogi_apery_move32 mv);

// Move16 to AperyMove.
int32_t rsshogi_move_to_apery(rsshogi_move mv);

// AperyMove to Move16.
int32_t rsshogi_move_from_apery(rsshogi_apery_move mv);

// Move32 to Move16.
int32_t rsshogi_move_from_move32(rsshogi_move32 mv);

// AperyMove32 to Move16.
int32_t rsshogi_move_from_apery_move32(rsshogi_apery_move32 mv);

// Move32 to AperyMove.
int32_t rsshogi_apery_move_from_move32(rsshogi_move32 mv);

// AperyMove32 to AperyMove.
int32_t rsshogi_apery_move_from_apery_move32(rsshogi_apery_move32 mv);

// Converts `count` moves. Returns the status of the first malformed one, if any; those become 0 in
// `out` and are explained in `statuses`, which may be NULL.
rsshogi_status rsshogi_moves_to_apery(const rsshogi_move *source,
                                      size_t count,
                                      rsshogi_apery_move *out,
                                      rsshogi_status *statuses);

// The reverse of rsshogi_moves_to_apery.
rsshogi_status rsshogi_moves_from_apery(const rsshogi_apery_move *source,
                                        size_t count,
                                        rsshogi_move *out,
                                        rsshogi_status *statuses);

// Reads "7g7f", "8h2b+" or "P*5e", or a special value: "none", "null" ("pass", "0000"), "resign",
// "win", "end". Returns the Move16.
int32_t rsshogi_move_from_usi(const char *text, size_t length, rsshogi_error *error);

// Writes a move, or the word for a special value, as USI text.
int32_t rsshogi_move_to_usi(rsshogi_move mv, char *out, size_t capacity);

// Writes a move as CSA text, such as "+7776FU". Special values have none.
int32_t rsshogi_move32_to_csa(rsshogi_move32 mv, char *out, size_t capacity);

// =================================================================================================
// The board
//
// A board is always playable. Every way to load one refuses more pieces of a kind than a set has,
// two kings of a side, two pawns on a file, a piece that can never move, and the waiting side in
// check. Missing pieces and missing kings are fine. Loading clears the history.
// =================================================================================================

// Room for any SFEN, with its NUL.
#define RSSHOGI_MAX_SFEN 256

// The even game (hirate). In the others White plays without some pieces, and moves first.
#define RSSHOGI_HANDICAP_NONE 0

// Kyo-ochi: the lance on 1a.
#define RSSHOGI_HANDICAP_LANCE 1

// Migi-kyo-ochi: the lance on 9a.
#define RSSHOGI_HANDICAP_RIGHT_LANCE 2

// Kaku-ochi: the bishop.
#define RSSHOGI_HANDICAP_BISHOP 3

// Hisha-ochi: the rook.
#define RSSHOGI_HANDICAP_ROOK 4

// Hi-kyo-ochi: the rook and the lance on 1a.
#define RSSHOGI_HANDICAP_ROOK_LANCE 5

// Two pieces: the rook and the bishop.
#define RSSHOGI_HANDICAP_TWO_PIECES 6

// Three pieces: two pieces and the lance on 1a.
#define RSSHOGI_HANDICAP_THREE_PIECES 7

// Four pieces: two pieces and both lances.
#define RSSHOGI_HANDICAP_FOUR_PIECES 8

// Five pieces: four pieces and the knight on 8a.
#define RSSHOGI_HANDICAP_FIVE_PIECES 9

// Five pieces, left: four pieces and the knight on 2a.
#define RSSHOGI_HANDICAP_LEFT_FIVE_PIECES 10

// Six pieces: four pieces and both knights.
#define RSSHOGI_HANDICAP_SIX_PIECES 11

// Seven pieces, left: six pieces and the silver on 3a.
#define RSSHOGI_HANDICAP_LEFT_SEVEN_PIECES 12

// Seven pieces, right: six pieces and the silver on 7a.
#define RSSHOGI_HANDICAP_RIGHT_SEVEN_PIECES 13

// Eight pieces: six pieces and both silvers.
#define RSSHOGI_HANDICAP_EIGHT_PIECES 14

// Ten pieces: eight pieces and both golds.
#define RSSHOGI_HANDICAP_TEN_PIECES 15

// A position and the moves that led to it.
typedef struct rsshogi_board rsshogi_board;

// A board at the initial position, or NULL if memory ran out.
rsshogi_board *rsshogi_board_new(void);

// A copy of `board` with its history, or NULL if `board` is NULL or memory ran out.
rsshogi_board *rsshogi_board_clone(const rsshogi_board *board);

// Releases a board.
void rsshogi_board_free(rsshogi_board *board);

// Makes `board` a copy of `source`, history included, reusing its memory.
rsshogi_status rsshogi_board_copy(rsshogi_board *board, const rsshogi_board *source);

// Makes room for `plies` more moves, so that playing them allocates nothing. Otherwise the history
// grows as needed, with no fixed limit.
rsshogi_status rsshogi_board_reserve(rsshogi_board *board, size_t plies);

// Loads the initial position.
rsshogi_status rsshogi_board_reset(rsshogi_board *board);

// Loads the start of a handicap game, RSSHOGI_HANDICAP_*.
rsshogi_status rsshogi_board_set_handicap(rsshogi_board *board, int32_t handicap);

// Loads an SFEN, with or without a leading "sfen". A move number that is absent or 0 is read as 1.
rsshogi_status rsshogi_board_set_sfen(rsshogi_board *board,
                                      const char *text,
                                      size_t length,
                                      rsshogi_error *error);

// Loads "position startpos moves ..." or "position sfen ... moves ..." and plays the moves. The
// words "position", "sfen" and "moves" may be left out. "pass", "null" and "0000" pass the turn,
// except in check. A bad move is an error naming its ply.
rsshogi_status rsshogi_board_set_usi_position(rsshogi_board *board,
                                              const char *text,
                                              size_t length,
                                              rsshogi_error *error);

// Writes the current position as SFEN.
int32_t rsshogi_board_to_sfen(const rsshogi_board *board, char *out, size_t capacity);

// Writes the whole game as a USI "position" line. A pass is written as "null".
int32_t rsshogi_board_to_usi_position(const rsshogi_board *board, char *out, size_t capacity);

// The piece on a square, or RSSHOGI_NO_PIECE.
int32_t rsshogi_board_piece_at(const rsshogi_board *board, int32_t square);

// How many of `kind`, from RSSHOGI_PAWN to RSSHOGI_GOLD, `color` holds.
int32_t rsshogi_board_hand_count(const rsshogi_board *board, int32_t color, int32_t kind);

// The side to move.
int32_t rsshogi_board_turn(const rsshogi_board *board);

// The number of the next ply, as in SFEN. Playing on past INT32_MAX is an error.
int32_t rsshogi_board_move_number(const rsshogi_board *board);

// The square of the king of `color`, or RSSHOGI_NO_SQUARE.
int32_t rsshogi_board_king_square(const rsshogi_board *board, int32_t color);

// 1 if the side to move is in check, else 0.
int32_t rsshogi_board_is_in_check(const rsshogi_board *board);

// 1 if the side to move is in check and has no legal move, else 0.
int32_t rsshogi_board_is_mated(const rsshogi_board *board);

// The Zobrist hash of the pieces, the hands and the turn. It is the same in every release.
rsshogi_status rsshogi_board_hash(const rsshogi_board *board, uint64_t *out);

// The Move32 played last, or RSSHOGI_MOVE_NONE if the history is empty.
int32_t rsshogi_board_last_move(const rsshogi_board *board);

// How many moves the history holds.
int32_t rsshogi_board_history_length(const rsshogi_board *board);

// Writes the moves played, oldest first, and returns their count. NULL with capacity 0 asks for the
// count.
int32_t rsshogi_board_history(const rsshogi_board *board, rsshogi_move32 *out, size_t capacity);

// =================================================================================================
// Playing and widening moves
//
// A checked push returns the Move32 played, or the rule that the move breaks, such as
// RSSHOGI_ERROR_TWO_PAWNS, and then changes nothing. The pieces that a 32-bit move names must be
// those on the board.
// =================================================================================================

// Plays a Move16 if it is legal.
int32_t rsshogi_board_push(rsshogi_board *board, rsshogi_move mv);

// Plays a Move32 if it is legal.
int32_t rsshogi_board_push_move32(rsshogi_board *board, rsshogi_move32 mv);

// Plays an AperyMove if it is legal.
int32_t rsshogi_board_push_apery_move(rsshogi_board *board, rsshogi_apery_move mv);

// Plays an AperyMove32 if it is legal.
int32_t rsshogi_board_push_apery_move32(rsshogi_board *board, rsshogi_apery_move32 mv);

// Plays a move given as USI text if it is legal.
int32_t rsshogi_board_push_usi(rsshogi_board *board,
                               const char *text,
                               size_t length,
                               rsshogi_error *error);

// Plays a move without checking it, and returns the Move32.
//
// Precondition: `mv` is fully legal here, as one from rsshogi_board_legal_moves is.
int32_t rsshogi_board_push_unchecked(rsshogi_board *board, rsshogi_move mv);

// Passes the turn, for a search, and returns RSSHOGI_MOVE_NULL. It is refused in check.
int32_t rsshogi_board_push_null(rsshogi_board *board);

// Takes back the last move, and returns it as a Move32.
int32_t rsshogi_board_pop(rsshogi_board *board);

// What rsshogi_board_push would return, without playing: the Move32 if `mv` is legal, else why not.
// It is safe on any bit pattern, so it is the way to test and widen a move from a hash table.
int32_t rsshogi_board_check_move(const rsshogi_board *board, rsshogi_move mv);

// Move16 to Move32. This and the next five take the board before the move. They ask that the piece
// be there, not that the move be legal.
int32_t rsshogi_board_move32_from_move(const rsshogi_board *board, rsshogi_move mv);

// AperyMove to Move32.
int32_t rsshogi_board_move32_from_apery_move(const rsshogi_board *board, rsshogi_apery_move mv);

// AperyMove32 to Move32.
int32_t rsshogi_board_move32_from_apery_move32(const rsshogi_board *board, rsshogi_apery_move32 mv);

// Move16 to AperyMove32.
int32_t rsshogi_board_apery_move32_from_move(const rsshogi_board *board, rsshogi_move mv);

// AperyMove to AperyMove32.
int32_t rsshogi_board_apery_move32_from_apery_move(const rsshogi_board *board,
                                                   rsshogi_apery_move mv);

// Move32 to AperyMove32.
int32_t rsshogi_board_apery_move32_from_move32(const rsshogi_board *board, rsshogi_move32 mv);

// Reads CSA text such as "+7776FU", and returns the Move16. The board tells whether it promotes; the
// side and the piece must fit, but the move need not be legal.
int32_t rsshogi_board_move_from_csa(const rsshogi_board *board,
                                    const char *text,
                                    size_t length,
                                    rsshogi_error *error);

// =================================================================================================
// Move lists
//
// Each function writes moves and returns their count, and allocates nothing. The order is the same
// on every CPU, and may change between releases. Any buffer works whenever the list fits, and one of
// RSSHOGI_MAX_MOVES is fastest.
// =================================================================================================

// Room for the moves of any board, and for the wide stores that write them.
#define RSSHOGI_MAX_MOVES 1024

// A class of legal moves: all of them.
#define RSSHOGI_MOVES_ALL 0

// Those that capture.
#define RSSHOGI_MOVES_CAPTURES 1

// Those that do not: drops and quiet promotions too.
#define RSSHOGI_MOVES_QUIETS 2

// Those that give check.
#define RSSHOGI_MOVES_CHECKS 3

// All of them when in check, and none otherwise.
#define RSSHOGI_MOVES_EVASIONS 4

// A flag: leave out the non-promotions that engines never search, which are those of a pawn, bishop
// or rook that could promote, and of a lance onto the last rank but one.
#define RSSHOGI_SKIP_NON_PROMOTIONS 1

// Every legal move, optional non-promotions included.
int32_t rsshogi_board_legal_moves(const rsshogi_board *board, rsshogi_move *out, size_t capacity);

// The same list, as Move32.
int32_t rsshogi_board_legal_moves32(const rsshogi_board *board,
                                    rsshogi_move32 *out,
                                    size_t capacity);

// The same list, as AperyMove.
int32_t rsshogi_board_legal_apery_moves(const rsshogi_board *board,
                                        rsshogi_apery_move *out,
                                        size_t capacity);

// The same list, as AperyMove32.
int32_t rsshogi_board_legal_apery_moves32(const rsshogi_board *board,
                                          rsshogi_apery_move32 *out,
                                          size_t capacity);

// The legal moves, and those whose only fault is to leave the mover's king in check or to mate by
// dropping a pawn. The legal list is as fast, so a search has no need of this one.
int32_t rsshogi_board_pseudo_legal_moves(const rsshogi_board *board,
                                         rsshogi_move *out,
                                         size_t capacity);

// The legal moves of one class, RSSHOGI_MOVES_*. `flags` is 0 or RSSHOGI_SKIP_NON_PROMOTIONS.
// Captures and quiets together are exactly the legal list, in check too.
int32_t rsshogi_board_generate_moves(const rsshogi_board *board,
                                     int32_t move_class,
                                     rsshogi_move *out,
                                     size_t capacity,
                                     uint32_t flags);

// The legal captures on one square. `flags` is 0 or RSSHOGI_SKIP_NON_PROMOTIONS.
int32_t rsshogi_board_generate_recaptures(const rsshogi_board *board,
                                          int32_t square,
                                          rsshogi_move *out,
                                          size_t capacity,
                                          uint32_t flags);

// rsshogi_board_generate_moves as Move32, which names the piece that a history table wants.
int32_t rsshogi_board_generate_moves32(const rsshogi_board *board,
                                       int32_t move_class,
                                       rsshogi_move32 *out,
                                       size_t capacity,
                                       uint32_t flags);

// rsshogi_board_generate_recaptures as Move32.
int32_t rsshogi_board_generate_recaptures32(const rsshogi_board *board,
                                            int32_t square,
                                            rsshogi_move32 *out,
                                            size_t capacity,
                                            uint32_t flags);

// =================================================================================================
// The plain position state
//
// It can hold any diagram, playable or not, and needs no handle.
// =================================================================================================

// A fault, as a bit: more pieces of a kind than a set has.
#define RSSHOGI_FAULT_TOO_MANY_PIECES 1

// Two kings of one side.
#define RSSHOGI_FAULT_TWO_KINGS 2

// Two pawns of one side on a file. A board can waive it.
#define RSSHOGI_FAULT_TWO_PAWNS 4

// A piece that can never move. A board can waive it.
#define RSSHOGI_FAULT_DEAD_PIECE 8

// The side not to move is in check.
#define RSSHOGI_FAULT_WAITING_SIDE_IN_CHECK 16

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

// The current position of a board.
rsshogi_status rsshogi_board_to_position_state(const rsshogi_board *board,
                                               rsshogi_position_state *out);

// Loads a state. `flags` holds the faults to waive, as composed problems need:
// RSSHOGI_FAULT_TWO_PAWNS, RSSHOGI_FAULT_DEAD_PIECE, both or neither. The error lists every other fault.
rsshogi_status rsshogi_board_set_position_state(rsshogi_board *board,
                                                const rsshogi_position_state *state,
                                                uint32_t flags,
                                                rsshogi_error *error);

// Reads an SFEN. It refuses two kings of a side and more pieces than a set has, but no other fault.
rsshogi_status rsshogi_position_state_from_sfen(const char *text,
                                                size_t length,
                                                rsshogi_position_state *out,
                                                rsshogi_error *error);

// Writes a state as SFEN.
int32_t rsshogi_position_state_to_sfen(const rsshogi_position_state *state,
                                       char *out,
                                       size_t capacity);

// 1 if the side to move is in check, else 0.
int32_t rsshogi_position_state_is_in_check(const rsshogi_position_state *state);

// Every fault of a state, as RSSHOGI_FAULT_* bits; 0 if it is playable.
int32_t rsshogi_position_state_faults(const rsshogi_position_state *state);

// Writes every fault in words, with its place; an empty text if there is none.
int32_t rsshogi_position_state_describe_faults(const rsshogi_position_state *state,
                                               char *out,
                                               size_t capacity);

// =================================================================================================
// Positions in 32 bytes
//
// Neither form holds a move number, and both need both kings. Pieces missing from the set are kept
// in the "piece box", which dlshogi cannot read. Decoding checks the king squares, the codes, the
// length and the material. Loading a board also checks the rules.
// =================================================================================================

// YaneuraOu's packed position.
typedef struct {
  // A stream of 256 bits.
  uint8_t bytes[32];
} rsshogi_packed_sfen;

// The HuffmanCodedPos of Apery, cshogi and dlshogi. It is a distinct type because the wrong decoder
// often succeeds, with another position.
typedef struct {
  // A stream of 256 bits.
  uint8_t bytes[32];
} rsshogi_hcp;

// Packs the current position as PackedSfen.
rsshogi_status rsshogi_board_to_packed_sfen(const rsshogi_board *board, rsshogi_packed_sfen *out);

// Loads a PackedSfen with the move number `game_ply`; 0 is read as 1.
rsshogi_status rsshogi_board_set_packed_sfen(rsshogi_board *board,
                                             const rsshogi_packed_sfen *source,
                                             uint32_t game_ply,
                                             rsshogi_error *error);

// Packs a state as PackedSfen. It needs one king of each side and no more pieces than a set has.
rsshogi_status rsshogi_position_state_to_packed_sfen(const rsshogi_position_state *state,
                                                     rsshogi_packed_sfen *out);

// Unpacks a PackedSfen, playable or not. The move number becomes 1.
rsshogi_status rsshogi_position_state_from_packed_sfen(const rsshogi_packed_sfen *source,
                                                       rsshogi_position_state *out,
                                                       rsshogi_error *error);

// Packs the current position as HCP.
rsshogi_status rsshogi_board_to_hcp(const rsshogi_board *board, rsshogi_hcp *out);

// Loads an HCP with the move number `game_ply`; 0 is read as 1.
rsshogi_status rsshogi_board_set_hcp(rsshogi_board *board,
                                     const rsshogi_hcp *source,
                                     uint32_t game_ply,
                                     rsshogi_error *error);

// Packs a state as HCP. It needs one king of each side and no more pieces than a set has.
rsshogi_status rsshogi_position_state_to_hcp(const rsshogi_position_state *state, rsshogi_hcp *out);

// Unpacks an HCP, playable or not. The move number becomes 1.
rsshogi_status rsshogi_position_state_from_hcp(const rsshogi_hcp *source,
                                               rsshogi_position_state *out,
                                               rsshogi_error *error);

// =================================================================================================
// PSV and HCPE records
//
// Functions take and give a Move16 and an rsshogi_game_result, whatever the record stores.
// =================================================================================================

// A flag: besides the encoding, check the position's rules and the move's legality.
#define RSSHOGI_CHECK_RULES 1

// A flag, for every call that takes RSSHOGI_CHECK_RULES: the `best` of a record is no move, as
// where a tool keeps a second score there. It is not checked, and records made from it get the same
// bits. What needs a move, such as a label or a game, fails.
#define RSSHOGI_IGNORE_MOVE_FIELD 262144

// YaneuraOu's PackedSfenValue, 40 bytes. A .psv or .bin file is an array of these.
typedef struct {
  // The position before the move.
  rsshogi_packed_sfen position;
  // For the side to move.
  int16_t score;
  // A Move16, or 0 for none.
  uint16_t best;
  // The move number, or 0 if it is not known.
  uint16_t game_ply;
  // 1 if the side to move won, -1 if it lost, 0 for a draw. Not an rsshogi_game_result.
  int8_t mover_result;
  // 0 in a new record. Some tools keep a flag here, so a record keeps it within its own format.
  uint8_t padding;
} rsshogi_psv;

// dlshogi's HuffmanCodedPosAndEval, 38 bytes. A .hcpe file is an array of these.
typedef struct {
  // The position before the move.
  rsshogi_hcp position;
  // For the side to move.
  int16_t score;
  // An AperyMove, or 0 for none.
  uint16_t best;
  // Bits 0-1: 0 draw, 1 Black won, 2 White won. Some writers keep flags in the higher bits.
  uint8_t game_result;
  // 0 in a new record. Some tools keep a flag here, so a record keeps it within its own format.
  uint8_t padding;
} rsshogi_hcpe;

// What a record says of its position, the same for both formats.
typedef struct {
  // For the side to move.
  int32_t score;
  // Who won.
  rsshogi_game_result result;
  // A legal move, or none, resign or win.
  rsshogi_move best;
  // Written as 0.
  uint16_t padding;
} rsshogi_targets;

// The current position as a PSV record. `best` is a legal move or a special value (none, resign,
// win). `score` is for the side to move. A score outside int16_t, or a move number above 65535, is
// an error. While the game goes on, pass RSSHOGI_DRAW and stamp the result afterwards.
rsshogi_status rsshogi_board_to_psv(const rsshogi_board *board,
                                    rsshogi_move best,
                                    int32_t score,
                                    rsshogi_game_result result,
                                    rsshogi_psv *out);

// The same as an HCPE record, which has no move number. `best` is still a Move16.
rsshogi_status rsshogi_board_to_hcpe(const rsshogi_board *board,
                                     rsshogi_move best,
                                     int32_t score,
                                     rsshogi_game_result result,
                                     rsshogi_hcpe *out);

// Loads a record's position and move number, and writes its targets to `out`, which may be NULL. It
// checks the encoding, the rules and the move.
rsshogi_status rsshogi_board_set_psv(rsshogi_board *board,
                                     const rsshogi_psv *source,
                                     rsshogi_targets *out,
                                     rsshogi_error *error);

// The same from an HCPE record. The move number becomes 1.
rsshogi_status rsshogi_board_set_hcpe(rsshogi_board *board,
                                      const rsshogi_hcpe *source,
                                      rsshogi_targets *out,
                                      rsshogi_error *error);

// Converts `count` records; `out[i]` comes from `source[i]`. Returns the status of the first bad
// record, if any; bad ones are zeroed in `out` and explained in `statuses`, which may be NULL.
// `flags` 0 checks the encoding; RSSHOGI_CHECK_RULES checks more. `padding` becomes 0.
rsshogi_status rsshogi_psv_to_hcpe(const rsshogi_psv *source,
                                   size_t count,
                                   rsshogi_hcpe *out,
                                   rsshogi_status *statuses,
                                   uint32_t flags);

// The reverse of rsshogi_psv_to_hcpe. HCPE has no move number, so `game_ply` becomes 0.
rsshogi_status rsshogi_hcpe_to_psv(const rsshogi_hcpe *source,
                                   size_t count,
                                   rsshogi_psv *out,
                                   rsshogi_status *statuses,
                                   uint32_t flags);

// Stamps a game's result onto its records, each as its own side to move sees it.
rsshogi_status rsshogi_psv_set_result(rsshogi_psv *records,
                                      size_t count,
                                      rsshogi_game_result result);

// Stamps a game's result onto its records.
rsshogi_status rsshogi_hcpe_set_result(rsshogi_hcpe *records,
                                       size_t count,
                                       rsshogi_game_result result);

// =================================================================================================
// Sets of squares and attacks
// =================================================================================================

// A set of squares, as an 81-bit value.
typedef struct {
  // Bit `n` is square `n`, up to 63.
  uint64_t low;
  // Bit `n` is square `64 + n`, up to 80.
  uint64_t high;
} rsshogi_bitboard;

// The squares that hold a piece of either side.
rsshogi_status rsshogi_board_occupied(const rsshogi_board *board, rsshogi_bitboard *out);

// The pieces of `color` and exactly `kind`, or all of its pieces if `kind` is RSSHOGI_NO_PIECE.
rsshogi_status rsshogi_board_pieces(const rsshogi_board *board,
                                    int32_t color,
                                    int32_t kind,
                                    rsshogi_bitboard *out);

// The pieces that give check to the side to move.
rsshogi_status rsshogi_board_checkers(const rsshogi_board *board, rsshogi_bitboard *out);

// The pieces of `color` that alone shield its king from an enemy slider.
rsshogi_status rsshogi_board_pinned(const rsshogi_board *board,
                                    int32_t color,
                                    rsshogi_bitboard *out);

// The pieces of `color` that attack `square`, pinned or not.
rsshogi_status rsshogi_board_attackers(const rsshogi_board *board,
                                       int32_t color,
                                       int32_t square,
                                       rsshogi_bitboard *out);

// The same as if only the squares of `occupied` held pieces: others neither block nor attack.
rsshogi_status rsshogi_board_attackers_within(const rsshogi_board *board,
                                              int32_t color,
                                              int32_t square,
                                              const rsshogi_bitboard *occupied,
                                              rsshogi_bitboard *out);

// The squares that `piece` on `square` attacks. A slider stops at, and includes, the first square
// of `occupied`.
rsshogi_status rsshogi_piece_attacks(int32_t piece,
                                     int32_t square,
                                     const rsshogi_bitboard *occupied,
                                     rsshogi_bitboard *out);

// =================================================================================================
// Keys and hands, for hash tables
//
// Keys are the same in every release.
// =================================================================================================

// The two halves of the hash, which is `board ^ hands`.
typedef struct {
  // The pieces on the board and the side to move.
  uint64_t board;
  // Both hands.
  uint64_t hands;
} rsshogi_keys;

// Keys of parts of the board, for correction histories. Hands and turn are in none of them.
typedef struct {
  // The unpromoted pawns.
  uint64_t pawns;
  // The lances, knights, silvers and golds, and the promoted pieces that move as a gold.
  uint64_t minor_pieces;
  // By colour: all its pieces but the unpromoted pawns.
  uint64_t non_pawns[2];
  // How many there are of each piece, wherever they stand.
  uint64_t material;
} rsshogi_partial_keys;

// The hash after a legal move or RSSHOGI_MOVE_NULL, without playing it.
rsshogi_status rsshogi_board_hash_after(const rsshogi_board *board, rsshogi_move mv, uint64_t *out);

// The key of an Apery book, which is cshogi's `book_key`. It leaves out the hand of the side that waits.
rsshogi_status rsshogi_board_apery_key(const rsshogi_board *board,
                                       uint64_t *out);

// The board key and the hand key.
rsshogi_status rsshogi_board_keys(const rsshogi_board *board, rsshogi_keys *out);

// The two keys after a legal move or RSSHOGI_MOVE_NULL, without playing it.
rsshogi_status rsshogi_board_keys_after(const rsshogi_board *board,
                                        rsshogi_move mv,
                                        rsshogi_keys *out);

// Computes the partial keys from all the pieces. The board does not keep them.
rsshogi_status rsshogi_board_partial_keys(const rsshogi_board *board, rsshogi_partial_keys *out);

// The quick way in a search: turns the partial keys from before the last move into the present ones.
rsshogi_status rsshogi_board_update_partial_keys(const rsshogi_board *board,
                                                 rsshogi_partial_keys *keys);

// The hand of `color` as one number, to keep in a hash table. As in YaneuraOu, pawns are in the low
// byte and each other kind is in the four bits from `4 * kind`.
int32_t rsshogi_board_hand(const rsshogi_board *board, int32_t color);

// 1 if `hand` has at least as many of every kind as `other`, else 0. Both are from rsshogi_board_hand.
int32_t rsshogi_hand_covers(int32_t hand,
                            int32_t other);

// =================================================================================================
// Reading a board with no call
// =================================================================================================

// The part of a board that may be read in place. It follows every change to the board.
typedef struct {
  // The piece on each square. From RSSHOGI_NO_SQUARE on all are RSSHOGI_NO_PIECE.
  uint8_t squares[128];
  // By colour and kind: how many are held. Those of RSSHOGI_NO_PIECE are 0.
  uint8_t hands[2][8];
  // The side to move.
  uint8_t turn;
  // Not to be read.
  uint8_t reserved1[3];
  // The number of the next ply.
  uint32_t move_number;
  // Not to be read.
  uint8_t reserved2[8];
  // The hash is `keys.board ^ keys.hands`.
  rsshogi_keys keys;
  // By colour: the king's square, or RSSHOGI_NO_SQUARE.
  uint8_t kings[2];
  // 1 if the side to move is in check, else 0.
  uint8_t in_check;
  // Not to be read.
  uint8_t reserved3[5];
} rsshogi_view;

// The view of `board`, or NULL if `board` is. Ask once: it stays valid until the board is freed.
// Reading it counts as a call on a `const` handle. Never write to it.
const rsshogi_view *rsshogi_board_view(const rsshogi_board *board);

// =================================================================================================
// What a search asks
//
// Nothing here allocates. Where a function expects a legal move, it refuses a malformed or special
// value; the answer for any other illegal move is harmless and means nothing.
// =================================================================================================

// The longest mate that rsshogi_board_mate_within looks for.
#define RSSHOGI_MAX_MATE_PLIES 15

// What settles, once for a position, which of its moves give check.
typedef struct {
  // By kind: the squares from which the mover's piece would attack the enemy king. A king has none.
  rsshogi_bitboard squares[16];
  // The mover's pieces that uncover a check by leaving the line to that king.
  rsshogi_bitboard discoverers;
  // The square of that king, or RSSHOGI_NO_SQUARE.
  int32_t king;
  // Written as 0.
  uint32_t padding;
} rsshogi_check_info;

// What a move changed: enough to update an NNUE accumulator. After a null move both squares are
// RSSHOGI_NO_SQUARE and the rest is 0.
typedef struct {
  // The origin, or RSSHOGI_NO_SQUARE for a drop.
  uint8_t from;
  // The destination.
  uint8_t to;
  // The piece that left the origin or the hand.
  uint8_t before;
  // The piece on the destination now.
  uint8_t after;
  // The piece that stood there, or RSSHOGI_NO_PIECE.
  uint8_t captured;
  // The kind that entered or left the mover's hand, or RSSHOGI_NO_PIECE.
  uint8_t hand_kind;
  // How many of it the mover held before.
  uint8_t hand_before;
  // How many of it the mover holds now.
  uint8_t hand_after;
} rsshogi_change;

// 1 if a legal move gives check, else 0.
int32_t rsshogi_board_gives_check(const rsshogi_board *board, rsshogi_move mv);

// The checking squares and the discoverers, for rsshogi_check_info_gives_check.
rsshogi_status rsshogi_board_check_info(const rsshogi_board *board, rsshogi_check_info *out);

// What the last move changed.
rsshogi_status rsshogi_board_last_change(const rsshogi_board *board, rsshogi_change *out);

// Static exchange evaluation: 1 if a legal move gains at least `threshold` when both sides then
// capture on its destination, cheapest piece first, for as long as that pays; else 0. Its own
// promotion counts; pins and later promotions do not.
//
// `values` has 16 entries, indexed by kind. NULL means pawn 100, lance 300, knight 400, silver 500,
// gold and promoted minor pieces 600, bishop 800, rook 1000, horse 1100, dragon 1300.
int32_t rsshogi_board_see_at_least(const rsshogi_board *board,
                                   rsshogi_move mv,
                                   int32_t threshold,
                                   const int32_t *values);

// What that exchange gains: the highest threshold that it reaches, within the range of `int32_t`.
rsshogi_status rsshogi_board_see(const rsshogi_board *board,
                                 rsshogi_move mv,
                                 const int32_t *values,
                                 int32_t *out);

// A Move16 that mates, or 0. It misses none, in check or not.
int32_t rsshogi_board_mate_in_one(const rsshogi_board *board);

// Finds the shortest mate by consecutive checks within `plies`, an odd number up to
// RSSHOGI_MAX_MATE_PLIES. Writes the line against the longest defence and returns its length, or 0
// if there is none. The history counts: a line that either side can end by fourfold repetition is
// no mate. It gives up with RSSHOGI_ERROR_LIMIT after playing `node_limit` moves.
// It plays on `board` and leaves it as it was; reserve `plies` to keep it from allocating.
int32_t rsshogi_board_mate_within(rsshogi_board *board,
                                  uint32_t plies,
                                  uint64_t node_limit,
                                  rsshogi_move *out,
                                  size_t capacity);

// =================================================================================================
// Repetition, declaration and the end of the game
// =================================================================================================

// A verdict for the side to move: no repetition.
#define RSSHOGI_REPETITION_NONE 0

// A plain repetition.
#define RSSHOGI_REPETITION_DRAW 1

// The opponent gave check with every move, and loses.
#define RSSHOGI_REPETITION_WIN 2

// The side to move gave check with every move, and loses.
#define RSSHOGI_REPETITION_LOSS 3

// The same board as before, with a better hand.
#define RSSHOGI_REPETITION_SUPERIOR 4

// The same board as before, with a worse hand.
#define RSSHOGI_REPETITION_INFERIOR 5

// An entering-king rule: none.
#define RSSHOGI_RULE_NONE 0

// A win at 31 points, and a draw from 24.
#define RSSHOGI_RULE_24_POINTS 1

// The same, with White credited the points missing from the set.
#define RSSHOGI_RULE_24_POINTS_HANDICAP 2

// A win at 28 points for Black and 27 for White.
#define RSSHOGI_RULE_27_POINTS 3

// The same, with White credited the points missing from the set.
#define RSSHOGI_RULE_27_POINTS_HANDICAP 4

// A king that steps safely onto the enemy king's starting square wins.
#define RSSHOGI_RULE_TRY 5

// A condition of winning that fails, as a bit: the king is not in the far zone.
#define RSSHOGI_UNMET_KING_IN_ZONE 1

// The king is in check.
#define RSSHOGI_UNMET_NO_CHECK 2

// Fewer than ten other pieces are in the far zone.
#define RSSHOGI_UNMET_PIECES 4

// There are too few points to win.
#define RSSHOGI_UNMET_POINTS 8

// The king cannot step onto the try square.
#define RSSHOGI_UNMET_TRY 16

// The rule is RSSHOGI_RULE_NONE.
#define RSSHOGI_UNMET_RULE 32

// Why a game is over: it is not.
#define RSSHOGI_OVER_NONE 0

// The side to move is mated.
#define RSSHOGI_OVER_CHECKMATE 1

// It is not in check but cannot move, which also loses.
#define RSSHOGI_OVER_NO_LEGAL_MOVE 2

// Fourfold repetition: a draw.
#define RSSHOGI_OVER_REPETITION 3

// Fourfold repetition by checks: the side that gave them loses.
#define RSSHOGI_OVER_PERPETUAL_CHECK 4

// The side to move can declare a win.
#define RSSHOGI_OVER_DECLARATION 5

// A king has just stepped onto the try square.
#define RSSHOGI_OVER_TRY 6

// The move limit is reached: a draw.
#define RSSHOGI_OVER_MOVE_LIMIT 7

// The side to move declares a win.
#define RSSHOGI_JUDGE_DECLARED 1

// How the side to move stands under an entering-king rule.
typedef struct {
  // What declaring now would give, or RSSHOGI_UNDECIDED if it may not.
  rsshogi_game_result result;
  // The RSSHOGI_UNMET_* conditions; 0 for a win.
  uint32_t unmet;
  // Of the hand and the pieces in the far zone: 5 for a bishop or rook, 1 for others.
  uint32_t points;
  // To win under this rule; 0 if it counts no points.
  uint32_t points_needed;
  // Of the pieces missing from the set.
  uint32_t missing_points;
  // The pieces in the far zone, the king aside.
  uint32_t zone_pieces;
  // RSSHOGI_MOVE_WIN, the king's step under the try rule, or RSSHOGI_MOVE_NONE if there is no win.
  rsshogi_move winning_move;
  // Written as 0.
  uint16_t padding;
} rsshogi_declaration;

// Whether and how a game has ended.
typedef struct {
  // RSSHOGI_OVER_*.
  int32_t reason;
  // RSSHOGI_UNDECIDED while the game goes on.
  rsshogi_game_result result;
} rsshogi_outcome;

// The engines' test, as RSSHOGI_REPETITION_*: the verdict at the first repeat of the board within
// `max_plies` back (16 is usual; UINT32_MAX for no limit). It does not look past a null move.
int32_t rsshogi_board_repetition(const rsshogi_board *board, uint32_t max_plies);

// How many plies back lies the position that rsshogi_board_repetition judges by, or 0 if none does.
int32_t rsshogi_board_repetition_distance(const rsshogi_board *board, uint32_t max_plies);

// The official rule, over the whole history: RSSHOGI_REPETITION_NONE until the fourth occurrence of
// the position, then DRAW, WIN or LOSS by the moves from the first occurrence to the fourth.
int32_t rsshogi_board_fourfold_repetition(const rsshogi_board *board);

// How many times the current position has occurred, this time included.
int32_t rsshogi_board_occurrences(const rsshogi_board *board);

// Judges the side to move under `rule`, RSSHOGI_RULE_*.
rsshogi_status rsshogi_board_declaration(const rsshogi_board *board,
                                         int32_t rule,
                                         rsshogi_declaration *out);

// Whether the game is over, why, and who won. `move_limit` is the last move number that may be
// played, or 0 for no limit; a mate on that move stands. A side that can declare a win is taken to
// do so; one that could only declare a draw is not.
rsshogi_status rsshogi_board_outcome(const rsshogi_board *board,
                                     int32_t rule,
                                     uint32_t move_limit,
                                     rsshogi_outcome *out);

// As `rsshogi_board_outcome`, for a referee: a declaration is left to the player. `flags` is 0, or
// RSSHOGI_JUDGE_DECLARED once the side to move declares. Unless the game was over already, that
// gives RSSHOGI_OVER_DECLARATION with a win, a draw, or a loss if it falls short.
rsshogi_status rsshogi_board_judge(const rsshogi_board *board,
                                   int32_t rule,
                                   uint32_t move_limit,
                                   uint32_t flags,
                                   rsshogi_outcome *out);

// =================================================================================================
// The mate solver
//
// The attacker checks with every move, and the defender may make any legal reply. Declined
// promotions count, mate by a dropped pawn does not, and repetition fails for the attacker.
// =================================================================================================

// A verdict: a limit or a stop came first.
#define RSSHOGI_VERDICT_UNKNOWN 0

// The attacker mates.
#define RSSHOGI_VERDICT_MATE 1

// It does not, however long it checks.
#define RSSHOGI_VERDICT_NO_MATE 2

// A flag: go on to the shortest mate, against the longest defence. It takes about ten times as long.
#define RSSHOGI_MATE_SHORTEST 1

// Respect the board's history: no line may make a position stand for the fourth time.
#define RSSHOGI_MATE_HISTORY 2

// The side to move defends, whether or not it is in check.
#define RSSHOGI_MATE_DEFENDER_TO_MOVE 4

// The defender holds every piece that is missing from the set, as in composed problems.
#define RSSHOGI_MATE_UNUSED_TO_DEFENDER 8

// Find second solutions, for rsshogi_solver_alternatives.
#define RSSHOGI_MATE_ALTERNATIVES 16

// Find the line without futile interpositions too, for rsshogi_solver_composers_line.
#define RSSHOGI_MATE_COMPOSERS_LINE 32

// The smallest table, in bytes.
#define RSSHOGI_SOLVER_MIN_BYTES 65536

// The longest mate that a solver looks for.
#define RSSHOGI_SOLVER_MAX_PLIES 9999

// The most threads that it takes.
#define RSSHOGI_SOLVER_MAX_THREADS 256

// A table of positions, and the solution of the last problem.
typedef struct rsshogi_solver rsshogi_solver;

// What to find, and within what limits. A limit of 0 is none. The limits cover all that is asked for.
typedef struct {
  // sizeof(rsshogi_mate_options).
  uint32_t size;
  // RSSHOGI_MATE_*.
  uint32_t flags;
  // The positions to visit.
  uint64_t nodes;
  // The time to take.
  uint32_t milliseconds;
  // The longest mate to look for. If only a longer one is possible, the verdict is unknown.
  uint32_t plies;
  // The last move number that may be played. This is a rule of the game, so a later mate is none.
  uint32_t move_limit;
  // More than one share a long search, whose line may then vary. All end before the call does.
  uint32_t threads;
} rsshogi_mate_options;

// What a search found.
typedef struct {
  // RSSHOGI_VERDICT_*.
  int32_t verdict;
  // The length of rsshogi_solver_line.
  uint32_t plies;
  // The positions visited.
  uint64_t nodes;
  // The first move of the line, or RSSHOGI_MOVE_NONE.
  rsshogi_move best;
  // 1 if the line has been proved the shortest, else 0.
  uint8_t is_shortest;
  // Written as 0.
  uint8_t padding[5];
} rsshogi_mate_result;

// A check that leaves the line.
typedef struct {
  // Of the move that it replaces, from 1.
  uint16_t ply;
  // The check.
  rsshogi_move mv;
  // RSSHOGI_VERDICT_MATE, or RSSHOGI_VERDICT_UNKNOWN if a limit came first.
  int32_t verdict;
} rsshogi_mate_alternative;

// A solver whose table takes `table_bytes` and never more. Memory is touched only as a search needs
// it, so a large table costs a small search nothing.
rsshogi_status rsshogi_solver_new(size_t table_bytes, rsshogi_solver **out);

// Releases a solver.
void rsshogi_solver_free(rsshogi_solver *solver);

// Solves the position of `board` and returns RSSHOGI_VERDICT_*. `options` and `out` may be NULL.
// A small search allocates nothing and clears nothing. With one thread and no limit on time, the
// result depends only on the arguments and the table's size, on every CPU.
int32_t rsshogi_solver_solve(rsshogi_solver *solver,
                             const rsshogi_board *board,
                             const rsshogi_mate_options *options,
                             rsshogi_mate_result *out);

// With 1, ends the running search and every later one, until it is called with 0. Unlike any other
// call, another thread may make it during a search.
rsshogi_status rsshogi_solver_set_stop(const rsshogi_solver *solver, int32_t stop);

// Writes the last problem's line and returns its length: every move to mate or, with the defender to
// move and no mate, its escape. NULL with capacity 0 asks for the length.
int32_t rsshogi_solver_line(const rsshogi_solver *solver,
                            rsshogi_move *out,
                            size_t capacity);

// The same for the line without futile interpositions, which may end with legal drops left. It is
// empty unless it was asked for and found within the limits.
int32_t rsshogi_solver_composers_line(const rsshogi_solver *solver,
                                      rsshogi_move *out,
                                      size_t capacity);

// The same for the attacker's other checks that mate or are unsettled, in the order of play: along
// the composers' line if there is one, and otherwise along the line.
int32_t rsshogi_solver_alternatives(const rsshogi_solver *solver,
                                    rsshogi_mate_alternative *out,
                                    size_t capacity);

// =================================================================================================
// The USI protocol
//
// One handle holds one line, of either direction, as a command and its fields. To read a line:
// rsshogi_usi_parse, rsshogi_usi_command, the getters, rsshogi_usi_free. To write one:
// rsshogi_usi_new, the setters, rsshogi_usi_to_string. Each field is a number, a flag (the number 1),
// a text, or moves; the wrong getter or setter for it gives RSSHOGI_ERROR_ARGUMENT.
// =================================================================================================

// The longest line, in bytes.
#define RSSHOGI_USI_MAX_LINE 16777216

// A blank line, a banner or a command of the draft. STRING holds the line.
#define RSSHOGI_USI_UNKNOWN 0

// "usi".
#define RSSHOGI_USI_USI 1

// "isready".
#define RSSHOGI_USI_ISREADY 2

// "setoption": NAME, and VALUE unless the option is a button.
#define RSSHOGI_USI_SETOPTION 3

// "usinewgame".
#define RSSHOGI_USI_USINEWGAME 4

// "position": SFEN and MOVES, which are checked; a pass is RSSHOGI_MOVE_NULL. To play it, give the
// line to rsshogi_board_set_usi_position.
#define RSSHOGI_USI_POSITION 5

// "go": the clock, the limits, PONDER, INFINITE, MATE and SEARCHMOVES.
#define RSSHOGI_USI_GO 6

// "stop".
#define RSSHOGI_USI_STOP 7

// "ponderhit": the clock fields of "go" may follow.
#define RSSHOGI_USI_PONDERHIT 8

// "gameover": RESULT, which some programs leave out.
#define RSSHOGI_USI_GAMEOVER 9

// "quit".
#define RSSHOGI_USI_QUIT 10

// "id": NAME or AUTHOR.
#define RSSHOGI_USI_ID 11

// "option": NAME, TYPE, and what the type takes.
#define RSSHOGI_USI_OPTION 12

// "usiok".
#define RSSHOGI_USI_USIOK 13

// "readyok".
#define RSSHOGI_USI_READYOK 14

// "info": any of the fields of a search.
#define RSSHOGI_USI_INFO 15

// "bestmove": BESTMOVE, and PONDER_MOVE if a real move follows "ponder".
#define RSSHOGI_USI_BESTMOVE 16

// "checkmate": MOVES if there is a mate, else RESULT.
#define RSSHOGI_USI_CHECKMATE 17

// Text. Of an engine or an option.
#define RSSHOGI_USI_FIELD_NAME 0

// Text. Of an engine.
#define RSSHOGI_USI_FIELD_AUTHOR 1

// Text. Of "setoption". "<empty>" is read as an empty text.
#define RSSHOGI_USI_FIELD_VALUE 2

// Text. "check", "spin", "combo", "button", "string" or "filename".
#define RSSHOGI_USI_FIELD_TYPE 3

// Number. Of a spin option, or 0 or 1 for a check option.
#define RSSHOGI_USI_FIELD_DEFAULT 4

// Text. Of a combo, string or filename option.
#define RSSHOGI_USI_FIELD_DEFAULT_TEXT 5

// Number. Of a spin option.
#define RSSHOGI_USI_FIELD_MIN 6

// Number. Of a spin option.
#define RSSHOGI_USI_FIELD_MAX 7

// Text. The "var" values of a combo option, separated by "\n".
#define RSSHOGI_USI_FIELD_CHOICES 8

// Text. The start of "position", also for "startpos".
#define RSSHOGI_USI_FIELD_SFEN 9

// Moves. Of "position" or "checkmate".
#define RSSHOGI_USI_FIELD_MOVES 10

// Text. "win", "lose" or "draw" in "gameover"; "nomate", "timeout" or "notimplemented" in
// "checkmate".
#define RSSHOGI_USI_FIELD_RESULT 11

// Number. Black's main time left. All times are milliseconds.
#define RSSHOGI_USI_FIELD_BTIME 12

// Number. White's main time left.
#define RSSHOGI_USI_FIELD_WTIME 13

// Number. The time for each move once main time is gone.
#define RSSHOGI_USI_FIELD_BYOYOMI 14

// Number. Black's increment.
#define RSSHOGI_USI_FIELD_BINC 15

// Number. White's increment.
#define RSSHOGI_USI_FIELD_WINC 16

// Number. Moves until the next time control.
#define RSSHOGI_USI_FIELD_MOVESTOGO 17

// Number. The time for this move.
#define RSSHOGI_USI_FIELD_MOVETIME 18

// Number. YaneuraOu's randomised thinking time.
#define RSSHOGI_USI_FIELD_RTIME 19

// Number. A depth at which to count leaves.
#define RSSHOGI_USI_FIELD_PERFT 20

// Flag. The last move of the position is a guess.
#define RSSHOGI_USI_FIELD_PONDER 21

// Flag. Search until "stop".
#define RSSHOGI_USI_FIELD_INFINITE 22

// Number. The time in which to solve a mating problem; INT64_MAX for "infinite".
#define RSSHOGI_USI_FIELD_MATE 23

// Moves. The only first moves to search.
#define RSSHOGI_USI_FIELD_SEARCHMOVES 24

// Number. In plies, in "go" and "info".
#define RSSHOGI_USI_FIELD_DEPTH 25

// Number. In "go" and "info".
#define RSSHOGI_USI_FIELD_NODES 26

// Number. The deepest ply reached.
#define RSSHOGI_USI_FIELD_SELDEPTH 27

// Number. The rank of this line, from 1.
#define RSSHOGI_USI_FIELD_MULTIPV 28

// Number. "score cp", for the searching side.
#define RSSHOGI_USI_FIELD_SCORE_CP 29

// Number. "score mate", in plies; negative when being mated. Absent for "mate +" and "mate -".
#define RSSHOGI_USI_FIELD_SCORE_MATE 30

// Number. 1 or -1, only where SCORE_MATE cannot show it: "mate +", "mate -", "mate +0", "mate -0".
#define RSSHOGI_USI_FIELD_MATE_SIGN 31

// Flag. The score is a lower bound.
#define RSSHOGI_USI_FIELD_LOWERBOUND 32

// Flag. The score is an upper bound.
#define RSSHOGI_USI_FIELD_UPPERBOUND 33

// Number. Nodes a second.
#define RSSHOGI_USI_FIELD_NPS 34

// Number. In thousandths.
#define RSSHOGI_USI_FIELD_HASHFULL 35

// Number. In thousandths.
#define RSSHOGI_USI_FIELD_CPULOAD 36

// Number. Tablebase hits.
#define RSSHOGI_USI_FIELD_TBHITS 37

// Number. Spent so far.
#define RSSHOGI_USI_FIELD_TIME 38

// One move. The first move now being searched.
#define RSSHOGI_USI_FIELD_CURRMOVE 39

// Number. Its number, from 1.
#define RSSHOGI_USI_FIELD_CURRMOVENUMBER 40

// Moves. A move and the line that refutes it.
#define RSSHOGI_USI_FIELD_REFUTATION 41

// Number. The thread that CURRLINE is of.
#define RSSHOGI_USI_FIELD_CURRLINE_CPU 42

// Moves. The line now being searched.
#define RSSHOGI_USI_FIELD_CURRLINE 43

// Moves. The expected line, up to its first word that is no move. The moves are not checked.
#define RSSHOGI_USI_FIELD_PV 44

// Text. The rest of the "pv", such as "rep_draw".
#define RSSHOGI_USI_FIELD_PV_TAIL 45

// Text. Free text, to the end of the line.
#define RSSHOGI_USI_FIELD_STRING 46

// One move. A move, or RSSHOGI_MOVE_RESIGN, WIN, NONE or NULL.
#define RSSHOGI_USI_FIELD_BESTMOVE 47

// One move. The predicted reply.
#define RSSHOGI_USI_FIELD_PONDER_MOVE 48

// One line of the protocol.
typedef struct rsshogi_usi rsshogi_usi;

// Reads one line, with or without its line end. An unknown command is not an error, and unknown
// words in "go" and "info" are skipped; a malformed field is an error that names it. Free text may be
// in CP932, as Windows engines write it, and comes out as UTF-8.
rsshogi_status rsshogi_usi_parse(const char *text,
                                 size_t length,
                                 rsshogi_usi **out,
                                 rsshogi_error *error);

// A line to fill in, for a command RSSHOGI_USI_*. NULL if there is no such command, or no memory.
rsshogi_usi *rsshogi_usi_new(int32_t command);

// Releases a line.
void rsshogi_usi_free(rsshogi_usi *usi);

// The command, RSSHOGI_USI_*.
int32_t rsshogi_usi_command(const rsshogi_usi *usi);

// 1 if the line has a field, RSSHOGI_USI_FIELD_*, else 0.
int32_t rsshogi_usi_has(const rsshogi_usi *usi, int32_t field);

// Writes a number and returns 1; or, if the field is absent, leaves `out` alone and returns 0.
int32_t rsshogi_usi_number(const rsshogi_usi *usi, int32_t field, int64_t *out);

// Writes a text; an empty one if the field is absent.
int32_t rsshogi_usi_text(const rsshogi_usi *usi, int32_t field, char *out, size_t capacity);

// Writes moves and returns their count; 0 if the field is absent. NULL with capacity 0 asks for the
// count.
int32_t rsshogi_usi_moves(const rsshogi_usi *usi,
                          int32_t field,
                          rsshogi_move *out,
                          size_t capacity);

// Sets a number, or a flag (0 removes it). The setters refuse a field that the command does not have.
rsshogi_status rsshogi_usi_set_number(rsshogi_usi *usi,
                                      int32_t field,
                                      int64_t value);

// Sets a text.
rsshogi_status rsshogi_usi_set_text(rsshogi_usi *usi,
                                    int32_t field,
                                    const char *text,
                                    size_t length,
                                    rsshogi_error *error);

// Sets the moves of a field.
rsshogi_status rsshogi_usi_set_moves(rsshogi_usi *usi,
                                     int32_t field,
                                     const rsshogi_move *moves,
                                     size_t count);

// Writes the line, with no line end. It refuses a line that would not read back the same, such as
// one that lacks a required field or whose text holds a line end.
int32_t rsshogi_usi_to_string(const rsshogi_usi *usi,
                              char *out,
                              size_t capacity,
                              rsshogi_error *error);

// =================================================================================================
// Policy labels
//
// A label is dlshogi's number for a move as the mover sees it: 81 * direction class + destination.
// The compact labels number, in the same order, only those that some move can have.
// =================================================================================================

// Labels are below this.
#define RSSHOGI_LABEL_COUNT 2187

// Compact labels are below this.
#define RSSHOGI_COMPACT_LABEL_COUNT 1496

// Flag: give compact labels.
#define RSSHOGI_LABELS_COMPACT 256

// Returns the label of a move by the colour `turn`. Special values have none.
int32_t rsshogi_move_label(rsshogi_move mv, int32_t turn);

// Returns the compact label, or RSSHOGI_ERROR_NOT_FOUND for the 691 labels that no move has.
int32_t rsshogi_label_to_compact(int32_t label);

// Returns the label that a compact label stands for.
int32_t rsshogi_label_from_compact(int32_t compact);

// Returns the legal move that has the label, or the reason why there is none.
int32_t rsshogi_board_move_from_label(const rsshogi_board *board, int32_t label);

// Writes the moves of rsshogi_board_legal_moves and the label of each, and returns their count.
// Both arrays have `capacity` entries. `flags` is 0 or RSSHOGI_LABELS_COMPACT.
int32_t rsshogi_board_legal_move_labels(const rsshogi_board *board,
                                        rsshogi_move *moves,
                                        uint16_t *labels,
                                        size_t capacity,
                                        uint32_t flags);

// =================================================================================================
// Network inputs and targets
//
// The batch calls are for data loaders: they need no handle, allocate nothing, and may run on
// slices of one array in many threads. As in rsshogi_psv_to_hcpe, output i comes from `source[i]`,
// the result is the status of the first bad record, and the outputs of a bad record are zeroed and
// explained in `statuses`, which may be NULL. All take RSSHOGI_CHECK_RULES and
// RSSHOGI_IGNORE_MOVE_FIELD among their flags.
// =================================================================================================

// Floats in a position's features1: 62 planes of 81.
#define RSSHOGI_FEATURES1_SIZE 5022

// Floats in a position's features2: 57 planes of 81.
#define RSSHOGI_FEATURES2_SIZE 4617

// Floats in a position's features2 with RSSHOGI_FEATURES_ENTERING_KING: 119 planes of 81.
#define RSSHOGI_FEATURES2_ENTERING_KING_SIZE 9639

// Indices in a position's HalfKP input: two lists of 38.
#define RSSHOGI_HALFKP_SIZE 76

// HalfKP indices are below this.
#define RSSHOGI_HALFKP_INPUT_COUNT 125388

// Flag: add dlshogi's entering-king planes to features2.
#define RSSHOGI_FEATURES_ENTERING_KING 512

// Flag: the NNUE indices of the side to move come first, instead of Black's.
#define RSSHOGI_HALFKP_MOVER_FIRST 1024

// Writes dlshogi's input planes, each value 0 or 1, indexed `[plane][square]` as the side to move
// sees the board. `flags` is 0 or RSSHOGI_FEATURES_ENTERING_KING. Arrays that overlap are refused.
rsshogi_status rsshogi_board_dlshogi_features(const rsshogi_board *board,
                                              float *features1,
                                              size_t capacity1,
                                              float *features2,
                                              size_t capacity2,
                                              uint32_t flags);

// Writes the planes of rsshogi_board_dlshogi_features for each record, one record's after another,
// and dlshogi's three targets for the side to move. Each of these is NULL or has `count` entries:
// `labels`, the label of the best move, without which a record is bad; `results`, 1 for a win, 0
// for a loss and 0.5 for a draw; `values`, 1 / (1 + exp(-0.0013226 * score)).
// Flags: RSSHOGI_CHECK_RULES, RSSHOGI_FEATURES_ENTERING_KING, RSSHOGI_LABELS_COMPACT.
rsshogi_status rsshogi_psv_to_dlshogi(const rsshogi_psv *source,
                                      size_t count,
                                      float *features1,
                                      size_t capacity1,
                                      float *features2,
                                      size_t capacity2,
                                      int64_t *labels,
                                      float *results,
                                      float *values,
                                      rsshogi_status *statuses,
                                      uint32_t flags);

// As rsshogi_psv_to_dlshogi.
rsshogi_status rsshogi_hcpe_to_dlshogi(const rsshogi_hcpe *source,
                                       size_t count,
                                       float *features1,
                                       size_t capacity1,
                                       float *features2,
                                       size_t capacity2,
                                       int64_t *labels,
                                       float *results,
                                       float *values,
                                       rsshogi_status *statuses,
                                       uint32_t flags);

// Writes RSSHOGI_HALFKP_SIZE of YaneuraOu's HalfKP indices for each record: Black's 38, then
// White's, each list in no set order. A piece missing from the set has the index 1548 * king square.
// Flags: RSSHOGI_CHECK_RULES, RSSHOGI_HALFKP_MOVER_FIRST.
rsshogi_status rsshogi_psv_to_halfkp(const rsshogi_psv *source,
                                     size_t count,
                                     int32_t *out,
                                     size_t capacity,
                                     rsshogi_status *statuses,
                                     uint32_t flags);

// As rsshogi_psv_to_halfkp.
rsshogi_status rsshogi_hcpe_to_halfkp(const rsshogi_hcpe *source,
                                      size_t count,
                                      int32_t *out,
                                      size_t capacity,
                                      rsshogi_status *statuses,
                                      uint32_t flags);

// Writes the position of each record. An unknown move number becomes 1.
rsshogi_status rsshogi_psv_to_position_states(const rsshogi_psv *source,
                                              size_t count,
                                              rsshogi_position_state *out,
                                              rsshogi_status *statuses,
                                              uint32_t flags);

// As rsshogi_psv_to_position_states.
rsshogi_status rsshogi_hcpe_to_position_states(const rsshogi_hcpe *source,
                                               size_t count,
                                               rsshogi_position_state *out,
                                               rsshogi_status *statuses,
                                               uint32_t flags);

// =================================================================================================
// dlshogi's packed planes
//
// The planes of rsshogi_board_dlshogi_features as the bits that dlshogi sends to the GPU. Bit `i` is
// bit `i % 8` of byte `i / 8`. In features1 it is `81 * plane + square`; in features2, the plane.
// Every byte is written, so the arrays need no clearing. Arrays that overlap are refused.
// =================================================================================================

// Bytes in a position's packed features1.
#define RSSHOGI_PACKED_FEATURES1_SIZE 628

// Bytes in its packed features2.
#define RSSHOGI_PACKED_FEATURES2_SIZE 8

// The same with RSSHOGI_FEATURES_ENTERING_KING.
#define RSSHOGI_PACKED_FEATURES2_ENTERING_KING_SIZE 15

// Writes those of a board. `flags` is 0 or RSSHOGI_FEATURES_ENTERING_KING.
rsshogi_status rsshogi_board_dlshogi_packed(const rsshogi_board *board,
                                            uint8_t *features1,
                                            size_t capacity1,
                                            uint8_t *features2,
                                            size_t capacity2,
                                            uint32_t flags);

// Writes those of each record, one after another, in the manner of rsshogi_psv_to_dlshogi.
rsshogi_status rsshogi_psv_to_dlshogi_packed(const rsshogi_psv *source,
                                             size_t count,
                                             uint8_t *features1,
                                             size_t capacity1,
                                             uint8_t *features2,
                                             size_t capacity2,
                                             rsshogi_status *statuses,
                                             uint32_t flags);

// As rsshogi_psv_to_dlshogi_packed.
rsshogi_status rsshogi_hcpe_to_dlshogi_packed(const rsshogi_hcpe *source,
                                              size_t count,
                                              uint8_t *features1,
                                              size_t capacity1,
                                              uint8_t *features2,
                                              size_t capacity2,
                                              rsshogi_status *statuses,
                                              uint32_t flags);

// =================================================================================================
// NNUE inputs
//
// The indices are YaneuraOu's. A board needs both kings, and nothing here allocates.
// =================================================================================================

// A feature set: HalfKP, with 38 indices.
#define RSSHOGI_NNUE_HALFKP 0

// HalfKP_vm: the same, mirrored when the king is on files 6 to 9.
#define RSSHOGI_NNUE_HALFKP_VM 1

// HalfKA1, with 40: each king is a piece of its own.
#define RSSHOGI_NNUE_HALFKA1 2

// HalfKA2, with 40: the two kings share their numbers.
#define RSSHOGI_NNUE_HALFKA2 3

// HalfKA_hm1: HalfKA1, mirrored.
#define RSSHOGI_NNUE_HALFKA_HM1 4

// HalfKA_hm2: HalfKA2, mirrored. It is that of SFNN-1536, and nnue-pytorch's HalfKA_hm.
#define RSSHOGI_NNUE_HALFKA_HM2 5

// K-P, with 40. It never needs a refresh.
#define RSSHOGI_NNUE_K_P 6

// K-A2, with 42. It never needs a refresh.
#define RSSHOGI_NNUE_K_A2 7

// nnue-pytorch's HalfKP^, with 77: HalfKP's 38, the king's square alone, and each piece alone. The
// input for the king's square, the 39th, has the value 38 in place of 1.
#define RSSHOGI_NNUE_HALFKP_FACTORED 8

// Room for one side's indices in any feature set, later ones included.
#define RSSHOGI_NNUE_MAX_INDICES 80

// What a move did to one side's indices.
typedef struct {
  // 1 if that side's king moved and so changed them all. Then `count` is 0: list them afresh.
  uint32_t refresh;
  // How many entries of each array were written. It is at most 4 in the present feature sets.
  uint32_t count;
  // The indices that went.
  int32_t removed[40];
  // The indices that came.
  int32_t added[40];
} rsshogi_nnue_delta;

// The number that the indices of `set`, RSSHOGI_NNUE_*, are below.
int32_t rsshogi_nnue_input_count(int32_t set);

// How many indices one side has in `set`.
int32_t rsshogi_nnue_index_count(int32_t set);

// Writes the active inputs as `color` sees them, in no set order, and returns their count. Each
// piece missing from the set counts as piece number 0.
int32_t rsshogi_board_nnue_indices(const rsshogi_board *board,
                                   int32_t set,
                                   int32_t color,
                                   int32_t *out,
                                   size_t capacity);

// Writes what the last move did to them: `out[0]` for Black and `out[1]` for White, so `capacity` is
// at least 2. A null move changes no index.
rsshogi_status rsshogi_board_nnue_deltas(const rsshogi_board *board,
                                         int32_t set,
                                         rsshogi_nnue_delta *out,
                                         size_t capacity);

// As rsshogi_psv_to_halfkp, for any set: twice rsshogi_nnue_index_count indices for each record.
// `buckets` is NULL or gets each record's layer stack, "k3k3", from 0 to 8: 3 * a + b, where a is the
// third of the board that the mover's king is in and b the other's, each counted from its far zone.
rsshogi_status rsshogi_psv_to_nnue(const rsshogi_psv *source,
                                   size_t count,
                                   int32_t set,
                                   int32_t *indices,
                                   size_t capacity,
                                   int32_t *buckets,
                                   rsshogi_status *statuses,
                                   uint32_t flags);

// As rsshogi_psv_to_nnue.
rsshogi_status rsshogi_hcpe_to_nnue(const rsshogi_hcpe *source,
                                    size_t count,
                                    int32_t set,
                                    int32_t *indices,
                                    size_t capacity,
                                    int32_t *buckets,
                                    rsshogi_status *statuses,
                                    uint32_t flags);

// =================================================================================================
// Colour flip and left-right mirror
//
// `flags` has either or both of RSSHOGI_TRANSFORM_FLIP and RSSHOGI_TRANSFORM_MIRROR, or neither.
// The batch calls behave as those for network inputs do.
// =================================================================================================

// Flag: swap the sides. The board turns half a circle; colours, hands, turn and winner change over.
#define RSSHOGI_TRANSFORM_FLIP 4096

// Flag: swap left and right.
#define RSSHOGI_TRANSFORM_MIRROR 8192

// Returns the transformed Move16. Special values stay as they are.
int32_t rsshogi_move_transform(rsshogi_move mv, uint32_t flags);

// Transforms `count` positions.
rsshogi_status rsshogi_position_state_transform(const rsshogi_position_state *source,
                                                size_t count,
                                                rsshogi_position_state *out,
                                                rsshogi_status *statuses,
                                                uint32_t flags);

// Transforms the position, move and result of `count` records. The score, which is the mover's,
// the move number and the padding stay. `flags` may also have RSSHOGI_CHECK_RULES and
// RSSHOGI_IGNORE_MOVE_FIELD.
rsshogi_status rsshogi_psv_transform(const rsshogi_psv *source,
                                     size_t count,
                                     rsshogi_psv *out,
                                     rsshogi_status *statuses,
                                     uint32_t flags);

// As rsshogi_psv_transform. The flags in the result byte stay.
rsshogi_status rsshogi_hcpe_transform(const rsshogi_hcpe *source,
                                      size_t count,
                                      rsshogi_hcpe *out,
                                      rsshogi_status *statuses,
                                      uint32_t flags);

// =================================================================================================
// Training files: formats and whole games
//
// A game is an rsshogi_dataset_game, its plies, and the candidates of all its plies in turn. A field
// that its format lacks is 0, so zero each struct before you fill it in.
// =================================================================================================

// Opening a path: by its extension, .psv or .bin, .hcpe, .hcpe3, .pack, .sbinpack, .sazpack
// or .hcp. With any format, a path that ends in .zst, .gz or .xz is compressed so.
// In a game: it is from no format, and has no `end_code`.
#define RSSHOGI_DATASET_UNSPECIFIED 0

// Records of rsshogi_psv.
#define RSSHOGI_DATASET_PSV 1

// Records of rsshogi_hcpe.
#define RSSHOGI_DATASET_HCPE 2

// dlshogi's games, with candidates and visits.
#define RSSHOGI_DATASET_HCPE3 3

// YaneuraOu's games, with scores.
#define RSSHOGI_DATASET_PACK 4

// Compact games, with scores and metadata.
#define RSSHOGI_DATASET_SBINPACK 5

// Self-play games, with policy and WDL targets.
#define RSSHOGI_DATASET_SAZPACK 6

// Bare rsshogi_hcp. As records, they have no move, the score 0 and a draw.
#define RSSHOGI_DATASET_HCP 7

// A bit of an HCPE3 game's `end_code`, and of HCPE's `game_result`: it ended by repetition. With a
// winner, that was a perpetual check.
#define RSSHOGI_HCPE3_END_REPETITION 4

// It ended by the declaration of an entered king.
#define RSSHOGI_HCPE3_END_DECLARATION 8

// It ended at the move limit.
#define RSSHOGI_HCPE3_END_MOVE_LIMIT 16

// A game, but for its plies and candidates.
typedef struct {
  // The first position. Its move number is 1 in HCPE3 and sazpack, and at most 1023 in sbinpack.
  rsshogi_position_state start;
  // Only sbinpack and sazpack can hold an undecided game.
  rsshogi_game_result result;
  // The RSSHOGI_DATASET_* game format whose codes `end_code` and `termination` are. A writer of
  // another format translates them. A sazpack writer takes only games of its own format.
  int32_t format;
  // At most 65535.
  uint32_t ply_count;
  // The sum over the plies.
  uint32_t candidate_count;
  // sbinpack: the base of its score deltas.
  int16_t stem_score;
  // HCPE3: the RSSHOGI_HCPE3_END_* flags. PACK: the reason.
  // sbinpack and sazpack: the result code, which must agree with `result`.
  uint8_t end_code;
  // sazpack: why the game stopped, 0 to 9.
  uint8_t termination;
  // sazpack: the entering-king rule, 0 to 6.
  uint8_t king_rule;
  // HCPE3's game info. Bits 0-1: 0 self-play, 1 an external engine had Black, 2 it had White.
  // Bits 2-3, the move limit: 0 unstated, 1 256, 2 320, 3 512. The higher bits are kept.
  uint8_t opponent;
  // Written as 0 and never read.
  uint8_t padding[2];
  // sbinpack: the bytes of `metadata` in use.
  uint8_t metadata_size;
  // sbinpack: the producer's own bytes.
  uint8_t metadata[127];
} rsshogi_dataset_game;

// A move of a game. The fields from `requested_visits` on are sazpack's.
typedef struct {
  // The move played.
  rsshogi_move mv;
  // At most 1024. In HCPE3, 0 marks a move that is not to be trained on.
  uint16_t candidate_count;
  // For the mover, before the move. Only sbinpack holds more than 16 bits. sazpack has none: its
  // reader computes one from `root_wdl`, and its writer ignores it.
  int32_t score;
  // The search budget.
  uint32_t requested_visits;
  // Win, draw and loss for the mover, after the search. Each WDL sums to 65535.
  uint16_t root_wdl[3];
  // The actual result.
  uint16_t outcome_wdl[3];
  // The network's output before the search.
  uint16_t raw_wdl[3];
  // The network's probability of mate, times 65535.
  uint16_t raw_mate;
  // The network's estimate of the plies left, times 32.
  uint16_t raw_moves_left;
  // The actual plies to the end.
  uint16_t plies_left;
  // The training weight, times 1000.
  uint16_t weight;
  // A proven mate distance, in the producer's own sign and unit.
  int16_t mate;
  // 1 if `mate` is known, else 0.
  uint8_t has_mate;
  // The producer's own bits.
  uint8_t flags;
  // Written as 0 and never read.
  uint8_t padding[2];
} rsshogi_dataset_ply;

// A move that the search looked at. The fields from `prior` on are sazpack's.
typedef struct {
  // HCPE3 holds 16 bits, so its writer scales a ply's larger counts down together.
  uint32_t visits;
  // The move.
  rsshogi_move mv;
  // As the search used it, noise included. A ply's priors sum to 65535.
  uint16_t prior;
  // As the network gave it. These sum to 65535 too.
  uint16_t raw_prior;
  // The proven lower bound on the outcome: 0 loss, 1 draw, 2 win.
  uint8_t lower;
  // The proven upper bound.
  uint8_t upper;
} rsshogi_dataset_candidate;

// =================================================================================================
// Reading training files
//
// A reader streams a file of any size and format as PSV records, as HCPE records or, if it holds
// games, as whole games. A bad record or game makes one call fail, with its number and byte offset in
// the error; the next call goes on after it. Where damage hides the next game, the file ends there.
// =================================================================================================

// Flag: read PSV result bytes as the Python package rsshogi 1.7 writes them, and correct them.
#define RSSHOGI_DATASET_REPAIR_RESULTS 65536

// Flag: when games are read as records, leave out the plies that dlshogi does: those with no
// candidates, and those that lead to a repeated, superior or inferior position.
#define RSSHOGI_DATASET_DLSHOGI_FILTER 131072

// A training file being read.
typedef struct rsshogi_dataset_reader rsshogi_dataset_reader;

// Opens a file. With RSSHOGI_DATASET_UNSPECIFIED as the format, it refuses a file that is really the
// other of PSV and HCPE (RSSHOGI_ERROR_WRONG_FORMAT) or has the result bytes of rsshogi 1.7
// (RSSHOGI_ERROR_RESULT). It always refuses a compressed file that is not named as one
// (RSSHOGI_ERROR_UNKNOWN_FORMAT), and to repair results that are sound (RSSHOGI_ERROR_RESULT).
// The encoding and a game's moves are always
// checked; RSSHOGI_CHECK_RULES adds the rules of each position, a record's move and a game's
// candidates. A file that shrinks while it is read gives RSSHOGI_ERROR_IO.
// Other flags: RSSHOGI_IGNORE_MOVE_FIELD, RSSHOGI_DATASET_REPAIR_RESULTS, RSSHOGI_DATASET_DLSHOGI_FILTER.
rsshogi_status rsshogi_dataset_reader_open(const char *path,
                                           size_t length,
                                           int32_t format,
                                           uint32_t flags,
                                           rsshogi_dataset_reader **out,
                                           rsshogi_error *error);

// As rsshogi_dataset_reader_open, over a copy of `length` bytes. The format must be named.
rsshogi_status rsshogi_dataset_reader_open_memory(const void *bytes,
                                                  size_t length,
                                                  int32_t format,
                                                  uint32_t flags,
                                                  rsshogi_dataset_reader **out,
                                                  rsshogi_error *error);

// Closes the file and releases the reader.
void rsshogi_dataset_reader_free(rsshogi_dataset_reader *reader);

// Reads up to `capacity` records and returns how many; 0 is the end. It gives fewer only at the end
// and before a bad record. A game gives one record for each ply; a game begun as one record type
// must be read to its end as that type.
int32_t rsshogi_dataset_reader_read_psv(rsshogi_dataset_reader *reader,
                                        rsshogi_psv *out,
                                        size_t capacity,
                                        rsshogi_error *error);

// As rsshogi_dataset_reader_read_psv.
int32_t rsshogi_dataset_reader_read_hcpe(rsshogi_dataset_reader *reader,
                                         rsshogi_hcpe *out,
                                         size_t capacity,
                                         rsshogi_error *error);

// Reads the next game and returns 1, or 0 at the end. Its moves are legal. Until the next read, the
// two calls below give the rest of it. PSV and HCPE give RSSHOGI_ERROR_STATE.
int32_t rsshogi_dataset_reader_read_game(rsshogi_dataset_reader *reader,
                                         rsshogi_dataset_game *out,
                                         rsshogi_error *error);

// Copies the plies of the game just read, and returns its `ply_count`.
int32_t rsshogi_dataset_reader_plies(const rsshogi_dataset_reader *reader,
                                     rsshogi_dataset_ply *out,
                                     size_t capacity);

// Copies the candidates of the game just read, and returns its `candidate_count`.
int32_t rsshogi_dataset_reader_candidates(const rsshogi_dataset_reader *reader,
                                          rsshogi_dataset_candidate *out,
                                          size_t capacity);

// =================================================================================================
// Writing training files
//
// A writer takes records and games, and converts them to its format: a game to a record for each
// ply, a record to a game of one move. It checks them as a reader does, and what it refuses leaves
// no trace. After a failure to write, such as a full disk, every call gives RSSHOGI_ERROR_STATE.
// =================================================================================================

// Flag for rsshogi_dataset_writer_open_append: remove a torn last game or record, and go on.
#define RSSHOGI_DATASET_DROP_TORN 524288

// A training file being written.
typedef struct rsshogi_dataset_writer rsshogi_dataset_writer;

// Begins a file. It is written beside `path` and takes that name only in
// rsshogi_dataset_writer_finish. A descriptor, device or pipe is written in place, and a read-only
// file is refused. Flags: RSSHOGI_CHECK_RULES, RSSHOGI_IGNORE_MOVE_FIELD.
rsshogi_status rsshogi_dataset_writer_open(const char *path,
                                           size_t length,
                                           int32_t format,
                                           uint32_t flags,
                                           rsshogi_dataset_writer **out,
                                           rsshogi_error *error);

// Begins a file in memory, for rsshogi_dataset_writer_bytes. The format must be named.
rsshogi_status rsshogi_dataset_writer_open_memory(int32_t format,
                                                  uint32_t flags,
                                                  rsshogi_dataset_writer **out,
                                                  rsshogi_error *error);

// Adds to the end of a regular file in place, and creates it if need be. sazpack is refused
// (RSSHOGI_ERROR_UNREPRESENTABLE), and so is a file that has such a writer (RSSHOGI_ERROR_IO).
// It first checks the whole file. If that ends within a game or record, as after a kill, it gives
// RSSHOGI_ERROR_TRUNCATED, with the place of the torn bytes in the error. Damage or another format
// gives another status, even with RSSHOGI_DATASET_DROP_TORN. A refused file is not changed.
// A later failure to write leaves whole games only, and all that were flushed.
// Other flags: RSSHOGI_CHECK_RULES, RSSHOGI_IGNORE_MOVE_FIELD.
rsshogi_status rsshogi_dataset_writer_open_append(const char *path,
                                                  size_t length,
                                                  int32_t format,
                                                  uint32_t flags,
                                                  rsshogi_dataset_writer **out,
                                                  rsshogi_error *error);

// Returns how many bytes RSSHOGI_DATASET_DROP_TORN removed when the writer was opened.
int64_t rsshogi_dataset_writer_dropped_bytes(const rsshogi_dataset_writer *writer);

// Releases the writer. A file that was not finished is removed, and its target stays as it was. A
// writer that appends keeps its file, and writes what it still holds, but cannot report a failure.
void rsshogi_dataset_writer_free(rsshogi_dataset_writer *writer);

// Writes the good ones of `count` records. Returns the status of the first bad one, if any, with its
// number in `source` as the error's `item`. `statuses` is NULL or gets the status of each.
rsshogi_status rsshogi_dataset_writer_write_psv(rsshogi_dataset_writer *writer,
                                                const rsshogi_psv *source,
                                                size_t count,
                                                rsshogi_status *statuses,
                                                rsshogi_error *error);

// As rsshogi_dataset_writer_write_psv.
rsshogi_status rsshogi_dataset_writer_write_hcpe(rsshogi_dataset_writer *writer,
                                                 const rsshogi_hcpe *source,
                                                 size_t count,
                                                 rsshogi_status *statuses,
                                                 rsshogi_error *error);

// Writes a game, with `game->ply_count` plies and `game->candidate_count` candidates.
rsshogi_status rsshogi_dataset_writer_write_game(rsshogi_dataset_writer *writer,
                                                 const rsshogi_dataset_game *game,
                                                 const rsshogi_dataset_ply *plies,
                                                 const rsshogi_dataset_candidate *candidates,
                                                 rsshogi_error *error);

// Returns once all that an appending writer has taken is on the disk. Any other writer gives
// RSSHOGI_ERROR_STATE, and can go on.
rsshogi_status rsshogi_dataset_writer_flush(rsshogi_dataset_writer *writer, rsshogi_error *error);

// Completes the file and gives it its name, or flushes and closes one that is appended to.
// The writer must still be freed.
rsshogi_status rsshogi_dataset_writer_finish(rsshogi_dataset_writer *writer, rsshogi_error *error);

// Copies the file of a finished memory writer, and returns its size. NULL with capacity 0 asks for
// that size.
int64_t rsshogi_dataset_writer_bytes(const rsshogi_dataset_writer *writer,
                                     uint8_t *out,
                                     size_t capacity);

// =================================================================================================
// What a job counts
//
// For rsshogi_dataset_count and rsshogi_loader_count. What is left out counts once, for the first of
// these that applies.
// =================================================================================================

// The good games that were chosen.
#define RSSHOGI_COUNT_GAMES 0

// Their positions, and the good lone ones.
#define RSSHOGI_COUNT_POSITIONS 1

// The positions that passed the filters.
#define RSSHOGI_COUNT_KEPT 2

// The records and games that were skipped as bad.
#define RSSHOGI_COUNT_BAD 3

// The records or games written; after a split, to the training set.
#define RSSHOGI_COUNT_WRITTEN 4

// Those written to the test set.
#define RSSHOGI_COUNT_WRITTEN_TO_TEST 5

// Game records left out for having no result.
#define RSSHOGI_COUNT_UNDECIDED 6

// Game records left out for having no score.
#define RSSHOGI_COUNT_SKIPPED_UNSCORED 7

// Games left out for a rating.
#define RSSHOGI_COUNT_RATING 8

// Games left out for their length.
#define RSSHOGI_COUNT_LENGTH 9

// Games left out for their ending.
#define RSSHOGI_COUNT_ENDING 10

// Games left out as draws.
#define RSSHOGI_COUNT_DRAWN_GAMES 11

// Games left out since a player has no score.
#define RSSHOGI_COUNT_ONE_SIDED 12

// Games left out as not balanced.
#define RSSHOGI_COUNT_UNBALANCED 13

// Games left out as seen before.
#define RSSHOGI_COUNT_REPEATED 14

// Positions left out after a mate score.
#define RSSHOGI_COUNT_AFTER_MATE 15

// Lone positions left out as from a draw.
#define RSSHOGI_COUNT_DRAWS 16

// Positions left out for having no score.
#define RSSHOGI_COUNT_SKIPPED_PLIES 17

// Positions left out for their score.
#define RSSHOGI_COUNT_SCORE 18

// Positions left out for their move number.
#define RSSHOGI_COUNT_MOVE_NUMBER 19

// Positions left out as in check.
#define RSSHOGI_COUNT_IN_CHECK 20

// Positions left out since their move captures.
#define RSSHOGI_COUNT_CAPTURE 21

// Positions left out as not for training.
#define RSSHOGI_COUNT_UNTRAINED 22

// Records removed or merged, since their position came before.
#define RSSHOGI_COUNT_DUPLICATES 23

// Scores that were clamped.
#define RSSHOGI_COUNT_CLAMPED 24

// Game records that were kept with no score at all.
#define RSSHOGI_COUNT_UNSCORED_GAMES 25

// Positions that were given the score 0.
#define RSSHOGI_COUNT_UNSCORED_PLIES 26

// Scores of game records that were cut to 16 bits.
#define RSSHOGI_COUNT_LARGE_SCORES 27

// Illegal last moves that were left out.
#define RSSHOGI_COUNT_FOULS 28

// Games that were cut before a foul.
#define RSSHOGI_COUNT_CUT_AT_FOUL 29

// Games that were cut before a pass.
#define RSSHOGI_COUNT_CUT_AT_PASS 30

// Game records whose variations were left out.
#define RSSHOGI_COUNT_VARIATIONS 31

// =================================================================================================
// Preparing training data
//
// A dataset is some files and folders of training data or game records, with what to keep of them.
// Each job reads them all in order, as the subcommand of its name does (docs/pipeline.md). An output
// has the format of its extension, and takes its name only on success. A filter or an output that
// has no meaning for the files gives RSSHOGI_ERROR_FLAGS, with the cause.
// =================================================================================================

// Flag: count a bad record or game and go on, in place of failing.
#define RSSHOGI_DATASET_SKIP_BAD 1048576

// Flag: leave out positions in check.
#define RSSHOGI_DATASET_SKIP_IN_CHECK 2097152

// Flag: leave out positions whose move captures.
#define RSSHOGI_DATASET_SKIP_CAPTURES 4194304

// Flag: leave out drawn games, and positions from them.
#define RSSHOGI_DATASET_SKIP_DRAWS 8388608

// Flag: leave out game records that have no score.
#define RSSHOGI_DATASET_SKIP_UNSCORED 16777216

// Flag: leave out the plies of a game record that have no score.
#define RSSHOGI_DATASET_SKIP_UNSCORED_PLIES 33554432

// Flag: keep games in which both players have scores.
#define RSSHOGI_DATASET_BOTH_SCORED 67108864

// Flag: leave out a game whose start and moves were seen before.
#define RSSHOGI_DATASET_UNIQUE_GAMES 134217728

// Flag: end a game with its first mate score.
#define RSSHOGI_DATASET_STOP_AT_MATE 268435456

// Flag: keep the first 36 plies of games that are level until then, and that differ after 24.
#define RSSHOGI_DATASET_BALANCED 536870912

// A bit of `endings`. In training data, also any win that is not marked otherwise.
#define RSSHOGI_ENDED_RESIGNATION 1

// By checkmate.
#define RSSHOGI_ENDED_MATE 2

// By declaration, or by a try.
#define RSSHOGI_ENDED_DECLARATION 4

// In a draw by repetition.
#define RSSHOGI_ENDED_REPETITION 8

// By perpetual check.
#define RSSHOGI_ENDED_PERPETUAL_CHECK 16

// At the move limit, or in an impasse.
#define RSSHOGI_ENDED_MOVE_LIMIT 32

// On time.
#define RSSHOGI_ENDED_TIME 64

// By a foul.
#define RSSHOGI_ENDED_ILLEGAL_MOVE 128

// In any other way.
#define RSSHOGI_ENDED_OTHER 256

// Files to read, and the counts of the last job.
typedef struct rsshogi_dataset rsshogi_dataset;

// What to keep, and what a job may use. Any field but `size` may be 0, for no limit or the default.
typedef struct {
  // sizeof(rsshogi_dataset_options).
  uint32_t size;
  // The flags above, RSSHOGI_CHECK_RULES, RSSHOGI_IGNORE_MOVE_FIELD, RSSHOGI_DATASET_REPAIR_RESULTS and
  // RSSHOGI_DATASET_DLSHOGI_FILTER.
  uint32_t flags;
  // The least score to keep, for the mover. Set it with `max_score`: only both 0 is no limit.
  int32_t min_score;
  // The greatest.
  int32_t max_score;
  // The least move number to keep.
  uint32_t min_ply;
  // The greatest.
  uint32_t max_ply;
  // Of both players of a game record. No rating counts as 0.
  uint32_t min_rating;
  // Of its loser, or of both players of a draw.
  uint32_t min_loser_rating;
  // The fewest plies of a game.
  uint32_t min_length;
  // The most.
  uint32_t max_length;
  // The RSSHOGI_ENDED_* of the games to keep.
  uint32_t endings;
  // For RSSHOGI_DATASET_STOP_AT_MATE. The default is 100000 in game records and 30000 in training data.
  uint32_t mate_score;
  // The scores that are kept are brought within this, at most 32767, on either side.
  uint32_t clamp_score;
  // The caller's thread and those started for it, at most 1024. The results do not depend on it.
  uint32_t threads;
  // The bytes of data to hold at once, at least 4096. The default is 256 MiB.
  uint64_t memory;
  // Rescale the scores from this coefficient, as rsshogi_dataset_fit gives it, to dlshogi's 756.09.
  double rescale;
} rsshogi_dataset_options;

// Makes a dataset with no files. `options` may be NULL.
rsshogi_status rsshogi_dataset_new(const rsshogi_dataset_options *options,
                                   rsshogi_dataset **out,
                                   rsshogi_error *error);

// Releases a dataset.
void rsshogi_dataset_free(rsshogi_dataset *dataset);

// Adds a file by its extension, or every such file under a folder in the order of their names, and
// returns how many.
int32_t rsshogi_dataset_add(rsshogi_dataset *dataset,
                            const char *path,
                            size_t length,
                            rsshogi_error *error);

// Names the folder for temporary files. Otherwise a job uses its output's, and a loader the system's.
rsshogi_status rsshogi_dataset_set_temp_dir(rsshogi_dataset *dataset,
                                            const char *path,
                                            size_t length,
                                            rsshogi_error *error);

// Writes all that is kept, in order.
rsshogi_status rsshogi_dataset_convert(rsshogi_dataset *dataset,
                                       const char *path,
                                       size_t length,
                                       rsshogi_error *error);

// Writes it in a uniformly random order: by position as PSV or HCPE, and otherwise by game.
rsshogi_status rsshogi_dataset_shuffle(rsshogi_dataset *dataset,
                                       const char *path,
                                       size_t length,
                                       uint64_t seed,
                                       rsshogi_error *error);

// Writes the first `count` of that order. If there are fewer, it gives RSSHOGI_ERROR_NOT_FOUND.
rsshogi_status rsshogi_dataset_sample(rsshogi_dataset *dataset,
                                      const char *path,
                                      size_t length,
                                      uint64_t count,
                                      uint64_t seed,
                                      rsshogi_error *error);

// Writes the first record of each position, as PSV, HCPE or HCP.
rsshogi_status rsshogi_dataset_dedup(rsshogi_dataset *dataset,
                                     const char *path,
                                     size_t length,
                                     rsshogi_error *error);

// Writes the mean of the records of each position, as PSV, HCPE or HCPE3.
rsshogi_status rsshogi_dataset_average(rsshogi_dataset *dataset,
                                       const char *path,
                                       size_t length,
                                       rsshogi_error *error);

// Writes about `fraction` to `test`, and the rest to `train`. As PSV or HCPE no position is in both. If
// either is of a game format, games go whole.
rsshogi_status rsshogi_dataset_split(rsshogi_dataset *dataset,
                                     const char *train,
                                     size_t train_length,
                                     const char *test,
                                     size_t test_length,
                                     double fraction,
                                     uint64_t seed,
                                     rsshogi_error *error);

// Writes the coefficient `a` for which 1 / (1 + exp(-score / a)) best predicts the results, and returns
// 1. It returns 0 if there is none, as when all scores are 0.
int32_t rsshogi_dataset_fit(rsshogi_dataset *dataset,
                            double *out,
                            rsshogi_error *error);

// An RSSHOGI_COUNT_* of the last job that succeeded.
int64_t rsshogi_dataset_count(const rsshogi_dataset *dataset, int32_t what);

// =================================================================================================
// The training loader
//
// A loader gives a dataset as shuffled batches of network inputs and targets, epoch after epoch. It
// takes the dataset's filters, memory and threads, and needs the dataset no longer once it is open.
// Its threads work ahead of the caller, and touch the caller's arrays only during a call. They end in
// rsshogi_loader_free, and do not survive a fork. The batches do not depend on their number.
//
// A bad record is an error with its file and number, which every later call repeats until a seek.
// With RSSHOGI_DATASET_SKIP_BAD it is counted instead.
// =================================================================================================

// Flag: give the positions in the order of the files, as for a test set.
#define RSSHOGI_LOADER_IN_ORDER 2048

// A form of dlshogi's planes: floats, as rsshogi_hcpe_to_dlshogi writes them.
#define RSSHOGI_PLANES_FLOATS 0

// The same numbers as bytes.
#define RSSHOGI_PLANES_BYTES 1

// Bits, as rsshogi_hcpe_to_dlshogi_packed writes them.
#define RSSHOGI_PLANES_BITS 2

// A dataset being read as batches.
typedef struct rsshogi_loader rsshogi_loader;

// The order of a loader, and its share of the data. Any field but `size` may be 0.
typedef struct {
  // sizeof(rsshogi_loader_options).
  uint32_t size;
  // RSSHOGI_LOADER_IN_ORDER. For dlshogi also RSSHOGI_FEATURES_ENTERING_KING and
  // RSSHOGI_LABELS_COMPACT, and for NNUE RSSHOGI_HALFKP_MOVER_FIRST.
  uint32_t flags;
  // With the files, filters, memory and rank, it decides the order of every epoch.
  uint64_t seed;
  // Which share of the data to take, from 0. The shares have no record in common.
  uint32_t rank;
  // How many shares there are.
  uint32_t world_size;
  // The chance, from 0 to 1, that a position has left and right swapped.
  double mirror;
} rsshogi_loader_options;

// Where a loader stands, to be saved with a checkpoint. With all but `epoch` 0, it is the start of that epoch.
typedef struct {
  // From 0.
  uint64_t epoch;
  // How many blocks of the files came before those that are being shuffled together.
  uint64_t block;
  // How many positions of those have been given.
  uint64_t row;
  // Tells a place of this loader from one of another.
  uint64_t check;
} rsshogi_loader_place;

// Opens a loader for dlshogi. A move's share of the policy goes with visits ^ (1 / `temperature`): 1 is
// usual, and 0 gives it all to the most visited. `options` may be NULL. Opening reads the files of
// games once, and unpacks compressed files and game records into a temporary file.
rsshogi_status rsshogi_loader_open_dlshogi(const rsshogi_dataset *dataset,
                                           double temperature,
                                           const rsshogi_loader_options *options,
                                           rsshogi_loader **out,
                                           rsshogi_error *error);

// The same for an NNUE network of the feature set RSSHOGI_NNUE_*.
rsshogi_status rsshogi_loader_open_nnue(const rsshogi_dataset *dataset,
                                        int32_t set,
                                        const rsshogi_loader_options *options,
                                        rsshogi_loader **out,
                                        rsshogi_error *error);

// Ends the loader's threads and releases it.
void rsshogi_loader_free(rsshogi_loader *loader);

// Fills the arrays for the next `count` positions, and returns how many that is: fewer only at the end of
// an epoch. After that it returns 0 once, and then begins the next epoch.
//
// Any array may be NULL, but the two of features only together. They have the form RSSHOGI_PLANES_*, and
// their sizes are in bytes. `policy` has RSSHOGI_LABEL_COUNT floats for each position, or the compact
// count. The last three have `count` entries, as in rsshogi_hcpe_to_dlshogi.
int32_t rsshogi_loader_next_dlshogi(rsshogi_loader *loader,
                                    size_t count,
                                    int32_t form,
                                    void *features1,
                                    size_t size1,
                                    void *features2,
                                    size_t size2,
                                    float *policy,
                                    size_t policy_capacity,
                                    int64_t *labels,
                                    float *results,
                                    float *values,
                                    rsshogi_error *error);

// The same for NNUE. `indices` and `buckets` are as in rsshogi_psv_to_nnue. The rest have `count` entries:
// the mover's result, 1, 0.5 or 0; its score; its colour; and the move number, or 0 if that is not known.
int32_t rsshogi_loader_next_nnue(rsshogi_loader *loader,
                                 size_t count,
                                 int32_t *indices,
                                 size_t capacity,
                                 int32_t *buckets,
                                 float *results,
                                 float *scores,
                                 int32_t *turns,
                                 int32_t *move_numbers,
                                 rsshogi_error *error);

// Writes the place after the last batch.
rsshogi_status rsshogi_loader_tell(const rsshogi_loader *loader, rsshogi_loader_place *out);

// Goes to a place, at the cost of reading what is shuffled there. It refuses one that was saved with
// another seed, rank, memory, filter or size of file. The threads and the size of a batch may differ.
rsshogi_status rsshogi_loader_seek(rsshogi_loader *loader,
                                   const rsshogi_loader_place *place,
                                   rsshogi_error *error);

// An RSSHOGI_COUNT_* so far. It is exact at the end of an epoch, and goes on through the next.
int64_t rsshogi_loader_count(const rsshogi_loader *loader, int32_t what);

// =================================================================================================
// Japanese moves, diagrams and pictures
//
// In the move calls, `previous` is the move played before, which "same square" refers to, or
// RSSHOGI_MOVE_NONE.
// =================================================================================================

// Writes a legal move as KI2 does, by the Japan Shogi Association's rules, with the mover's mark.
// 32 bytes are enough.
int32_t rsshogi_board_move_to_ki2(const rsshogi_board *board,
                                  rsshogi_move mv,
                                  rsshogi_move previous,
                                  char *out,
                                  size_t capacity);

// Writes a legal move as KIF does, with its origin in brackets. 32 bytes are enough.
int32_t rsshogi_board_move_to_kif(const rsshogi_board *board,
                                  rsshogi_move mv,
                                  rsshogi_move previous,
                                  char *out,
                                  size_t capacity);

// Returns the legal move that a KI2 or KIF text names. The mover's mark is optional. A text that
// fits two moves gives RSSHOGI_ERROR_AMBIGUOUS_MOVE.
int32_t rsshogi_board_move_from_japanese(const rsshogi_board *board,
                                         const char *text,
                                         size_t length,
                                         rsshogi_move previous,
                                         rsshogi_error *error);

// Writes the text diagram of KIF and KI2 files (BOD).
int32_t rsshogi_position_state_to_bod(const rsshogi_position_state *state,
                                      char *out,
                                      size_t capacity);

// Reads the BOD diagram in a text, passing over other lines. It checks no rules.
rsshogi_status rsshogi_position_state_from_bod(const char *text,
                                               size_t length,
                                               rsshogi_position_state *out,
                                               rsshogi_error *error);

// Writes a position as CSA does: the ranks P1 to P9, the hands and the turn. CSA has no move number.
int32_t rsshogi_position_state_to_csa(const rsshogi_position_state *state,
                                      char *out,
                                      size_t capacity);

// Reads the CSA position in a text (PI, ranks, P+ and P-, 00AL), passing over other lines, moves
// too. It checks no rules.
rsshogi_status rsshogi_position_state_from_csa(const char *text,
                                               size_t length,
                                               rsshogi_position_state *out,
                                               rsshogi_error *error);

// Draws a position as SVG, with both hands. `last_move` is marked, unless it is RSSHOGI_MOVE_NONE.
// `viewer` is the colour at the bottom.
int32_t rsshogi_position_state_to_svg(const rsshogi_position_state *state,
                                      rsshogi_move last_move,
                                      int32_t viewer,
                                      char *out,
                                      size_t capacity);

// =================================================================================================
// Game records: reading and writing
//
// A record is headers, a start position and a tree of moves. The format is recognised from the
// content. Limits: 1 GiB of input, 2^24 nodes, variations nested 10,000 deep (128 in JKF).
// =================================================================================================

// KIF, and a BOD diagram alone.
#define RSSHOGI_RECORD_KIF 0

// KI2.
#define RSSHOGI_RECORD_KI2 1

// CSA. Games written one after another need RSSHOGI_WRITE_LATER_GAME.
#define RSSHOGI_RECORD_CSA 2

// JSON Kifu Format.
#define RSSHOGI_RECORD_JKF 3

// One USI `position` line, or one SFEN, for each game.
#define RSSHOGI_RECORD_USI 4

// When reading: judge the encoding from the bytes. As an answer: none of those below.
#define RSSHOGI_ENCODING_UNKNOWN 0

// UTF-8.
#define RSSHOGI_ENCODING_UTF8 1

// Shift_JIS as Windows extends it (CP932).
#define RSSHOGI_ENCODING_SHIFT_JIS 2

// EUC-JP.
#define RSSHOGI_ENCODING_EUC_JP 3

// UTF-16, little-endian.
#define RSSHOGI_ENCODING_UTF16LE 4

// UTF-16, big-endian.
#define RSSHOGI_ENCODING_UTF16BE 5

// Write Shift_JIS, not UTF-8. JKF refuses it.
#define RSSHOGI_WRITE_SHIFT_JIS 1

// Write CSA as V2.2, not V3.0. It cannot declare UTF-8, and most readers assume Shift_JIS.
#define RSSHOGI_WRITE_CSA_V2_2 2

// Write what follows another game in a CSA or USI file: for CSA a line "/", and no second encoding
// line. The other formats hold one game, and give RSSHOGI_ERROR_UNREPRESENTABLE.
#define RSSHOGI_WRITE_LATER_GAME 4

// Only the main line was written.
#define RSSHOGI_LOSS_VARIATIONS 1

// Comments were left out.
#define RSSHOGI_LOSS_COMMENTS 2

// Bookmarks were left out.
#define RSSHOGI_LOSS_BOOKMARKS 4

// Evaluations were left out.
#define RSSHOGI_LOSS_EVALUATIONS 8

// Times were left out, or cut to whole seconds.
#define RSSHOGI_LOSS_TIMES 16

// A header was left out.
#define RSSHOGI_LOSS_HEADERS 32

// An ending or a result was left out, or became the nearest that the format has.
#define RSSHOGI_LOSS_ENDING 64

// The start position's move number became 1.
#define RSSHOGI_LOSS_MOVE_NUMBER 128

// Text was altered: '?' for a character outside Shift_JIS, a space for a line break in a header,
// or a space before a comment that would be read as an evaluation.
#define RSSHOGI_LOSS_CHARACTERS 256

// One game with its variations.
typedef struct rsshogi_record rsshogi_record;

// The games of a file that may hold several.
typedef struct rsshogi_record_reader rsshogi_record_reader;

// Reads a file of one game from its bytes. `encoding` is an `RSSHOGI_ENCODING_*`; naming it is
// faster, and a byte order mark overrides it. An error has the line, and the ply as its item. A
// second game is RSSHOGI_ERROR_WRONG_FORMAT: use a reader.
rsshogi_status rsshogi_record_parse(const void *bytes,
                                    size_t length,
                                    int32_t encoding,
                                    rsshogi_record **out,
                                    rsshogi_error *error);

// A copy with the same node numbers, or NULL.
rsshogi_record *rsshogi_record_clone(const rsshogi_record *record);

// Releases a record.
void rsshogi_record_free(rsshogi_record *record);

// As `rsshogi_record_parse`, for any number of games. The reader keeps its own copy of the text.
rsshogi_status rsshogi_record_reader_open(const void *bytes,
                                          size_t length,
                                          int32_t encoding,
                                          rsshogi_record_reader **out,
                                          rsshogi_error *error);

// Returns 1 and a record for the caller to free, or 0 after the last game. After a bad game, the
// next call goes on with the one that follows it.
int32_t rsshogi_record_reader_next(rsshogi_record_reader *reader,
                                   rsshogi_record **out,
                                   rsshogi_error *error);

// Releases a reader. Its records live on.
void rsshogi_record_reader_free(rsshogi_record_reader *reader);

// The `RSSHOGI_RECORD_*` format that it was read from; RSSHOGI_ERROR_NOT_FOUND if it was built.
int32_t rsshogi_record_format(const rsshogi_record *record);

// The `RSSHOGI_ENCODING_*` that it was read in; RSSHOGI_ERROR_NOT_FOUND if it was built.
int32_t rsshogi_record_encoding(const rsshogi_record *record);

// Returns 1 and describes something doubtful that did not stop the reading, such as a skipped move
// number or bytes that do not fit the encoding; or 0 if `index`, from 0, is past the last.
// The first 100 are kept.
int32_t rsshogi_record_warning(const rsshogi_record *record, int32_t index, rsshogi_error *out);

// Writes the record in an `RSSHOGI_RECORD_*` format, with `RSSHOGI_WRITE_*` flags. `losses`, which
// may be NULL, gets the `RSSHOGI_LOSS_*` bits of what the format could not hold, also when only
// the length is asked for.
int32_t rsshogi_record_write(const rsshogi_record *record,
                             int32_t format,
                             uint32_t flags,
                             char *out,
                             size_t capacity,
                             uint32_t *losses);

// =================================================================================================
// Game records: walking the tree
//
// A node is the start, a move or an ending, and is named by a number that holds until the node is
// removed. A number that names none gives RSSHOGI_ERROR_NOT_FOUND. The main line is:
//
//     for (int32_t at = RSSHOGI_RECORD_ROOT; rsshogi_record_node(record, at, &node) == 0; at = node.next)
// =================================================================================================

// The node of the start position.
#define RSSHOGI_RECORD_ROOT 0

// In place of a node that does not exist.
#define RSSHOGI_NO_NODE -1

// In place of a time that was not recorded.
#define RSSHOGI_NO_TIME -1

// In place of an evaluation that was not recorded.
#define RSSHOGI_NO_EVALUATION (-2147483647 - 1)

// The node is no ending. Below, the mover is the side to move after the last move.
#define RSSHOGI_ENDING_NONE 0

// The mover resigned.
#define RSSHOGI_ENDING_RESIGN 1

// The mover is mated.
#define RSSHOGI_ENDING_MATE 2

// The mover ran out of time.
#define RSSHOGI_ENDING_TIMEOUT 3

// The mover lost by a foul.
#define RSSHOGI_ENDING_ILLEGAL_LOSS 4

// The mover won by the opponent's foul.
#define RSSHOGI_ENDING_ILLEGAL_WIN 5

// The mover won by declaring an entering king.
#define RSSHOGI_ENDING_DECLARATION 6

// A draw by repetition.
#define RSSHOGI_ENDING_REPETITION 7

// A draw by impasse.
#define RSSHOGI_ENDING_IMPASSE 8

// Any other draw.
#define RSSHOGI_ENDING_DRAW 9

// A draw at the move limit.
#define RSSHOGI_ENDING_MAX_MOVES 10

// The game was stopped or adjourned.
#define RSSHOGI_ENDING_INTERRUPT 11

// The problem has no mate.
#define RSSHOGI_ENDING_NO_MATE 12

// The mover won by the opponent's absence.
#define RSSHOGI_ENDING_DEFAULT_WIN 13

// The mover lost by absence.
#define RSSHOGI_ENDING_DEFAULT_LOSS 14

// Some other word: see RSSHOGI_TEXT_ENDING.
#define RSSHOGI_ENDING_OTHER 15

// What a node is, and its neighbours.
typedef struct {
  // The node before, or RSSHOGI_NO_NODE.
  int32_t parent;
  // The node that carries the line on, or RSSHOGI_NO_NODE.
  int32_t next;
  // The next variation in this node's place, or RSSHOGI_NO_NODE.
  int32_t alternative;
  // Steps from the root: 1 for a first move.
  uint32_t ply;
  // The move; RSSHOGI_MOVE_NULL for a pass; 0 at the root and at an ending.
  rsshogi_move32 move32;
  // 0, or the rule that the move breaks, such as RSSHOGI_ERROR_TWO_PAWNS.
  rsshogi_status foul;
  // An `RSSHOGI_ENDING_*`.
  int32_t ending;
  // A score from Black's side: the search's, or else an analyser's, or RSSHOGI_NO_EVALUATION.
  int32_t evaluation;
  // The time spent on this entry, or RSSHOGI_NO_TIME.
  int64_t milliseconds;
} rsshogi_node;

// Describes a node.
rsshogi_status rsshogi_record_node(const rsshogi_record *record, int32_t node, rsshogi_node *out);

// Copies the nodes that follow `node`, its own line first, and returns their count. NULL with
// capacity 0 asks for the count.
int32_t rsshogi_record_children(const rsshogi_record *record,
                                int32_t node,
                                int32_t *out,
                                size_t capacity);

// Returns the node reached by `ply` moves of the main line.
int32_t rsshogi_record_node_at_ply(const rsshogi_record *record, uint32_t ply);

// Returns the last node of the line through `node`: its ending, if it has one.
int32_t rsshogi_record_line_end(const rsshogi_record *record, int32_t node);

// Returns the `rsshogi_game_result` of the line through `node`; for the root, that of the game.
// It comes from the ending, a last move that is a foul or takes the king, or floodgate's summary.
int32_t rsshogi_record_result(const rsshogi_record *record, int32_t node);

// Copies the moves of the main line, fouls and passes included, and returns their count. NULL with
// capacity 0 asks for the count.
int32_t rsshogi_record_main_line(const rsshogi_record *record, rsshogi_move *out, size_t capacity);

// The position after a node's move, even a foul. The record keeps its place, so this plays only the
// moves between this node and the last one asked for: a step forward or back takes constant time.
rsshogi_status rsshogi_record_to_position_state(const rsshogi_record *record,
                                                int32_t node,
                                                rsshogi_position_state *out);

// Sets `board` to the position after a node's move, with the moves that led there as its history.
// From the first foul on, or from an unplayable start, it fails with the rule that is broken.
rsshogi_status rsshogi_record_to_board(const rsshogi_record *record,
                                       int32_t node,
                                       rsshogi_board *board);

// As `rsshogi_position_state_to_svg`, for the position at a node, with the players' names.
int32_t rsshogi_record_to_svg(const rsshogi_record *record,
                              int32_t node,
                              int32_t viewer,
                              char *out,
                              size_t capacity);

// =================================================================================================
// Game records: headers, comments, times and evaluations
//
// Headers keep their order, and have KIF's keys in every format, in UTF-8. They count from 0.
//
// - Sente, which also finds shitate: `"\xE5\x85\x88\xE6\x89\x8B"`
// - Gote, which also finds uwate: `"\xE5\xBE\x8C\xE6\x89\x8B"`
// - Kisen, the event: `"\xE6\xA3\x8B\xE6\x88\xA6"`
// - Kaishi-nichiji, the start: `"\xE9\x96\x8B\xE5\xA7\x8B\xE6\x97\xA5\xE6\x99\x82"`
// =================================================================================================

// A node's comment, its lines joined by '\n'.
#define RSSHOGI_TEXT_COMMENT 0

// The names of a node's bookmarks, joined by '\n'.
#define RSSHOGI_TEXT_BOOKMARKS 1

// A node's evaluation as CSA writes it: the score, then any expected moves and "#nodes".
#define RSSHOGI_TEXT_EVALUATION 2

// The file's word for RSSHOGI_ENDING_OTHER, or KIF's word (fujite) for a sealed move.
#define RSSHOGI_TEXT_ENDING 3

// Returns the number of headers.
int32_t rsshogi_record_header_count(const rsshogi_record *record);

// Returns the index of the first header with `key`, or RSSHOGI_ERROR_NOT_FOUND.
int32_t rsshogi_record_find_header(const rsshogi_record *record, const char *key, size_t length);

// Writes a header's key.
int32_t rsshogi_record_header_key(const rsshogi_record *record,
                                  int32_t index,
                                  char *out,
                                  size_t capacity);

// Writes a header's value. What `rsshogi_record_find_header` returns may be passed as it is.
int32_t rsshogi_record_header_value(const rsshogi_record *record,
                                    int32_t index,
                                    char *out,
                                    size_t capacity);

// Replaces the value of the first header with `key`, or adds one. Spaces around both are dropped.
// An empty key is refused, and so is the handicap's (teaiwari), which the start position decides.
rsshogi_status rsshogi_record_set_header(rsshogi_record *record,
                                         const char *key,
                                         size_t key_length,
                                         const char *value,
                                         size_t value_length);

// Removes a header. Those after it move up.
rsshogi_status rsshogi_record_remove_header(rsshogi_record *record, int32_t index);

// Writes one of a node's texts, named by an `RSSHOGI_TEXT_*`. It is empty if the node has none.
int32_t rsshogi_record_text(const rsshogi_record *record,
                            int32_t node,
                            int32_t which,
                            char *out,
                            size_t capacity);

// Replaces a node's comment with any text. Spaces at the ends of its lines are dropped.
rsshogi_status rsshogi_record_set_comment(rsshogi_record *record,
                                          int32_t node,
                                          const char *text,
                                          size_t length);

// Replaces a node's bookmarks: one name a line.
rsshogi_status rsshogi_record_set_bookmarks(rsshogi_record *record,
                                            int32_t node,
                                            const char *names,
                                            size_t length);

// Sets the time spent on a move or an ending: below 2^32 - 1 ms (49 days), or RSSHOGI_NO_TIME.
rsshogi_status rsshogi_record_set_time(rsshogi_record *record, int32_t node, int64_t milliseconds);

// Sets the score, from Black's side, of the search that chose a node's move; RSSHOGI_NO_EVALUATION
// clears it. `detail` is one line and may be empty; CSA's custom is "-3334FU +2625FU #1200".
// Either way, the lines of the node's comment that give a score are removed. For a score of the
// position after the move, use `rsshogi_record_set_analysis`; clearing here clears that too.
rsshogi_status rsshogi_record_set_evaluation(rsshogi_record *record,
                                             int32_t node,
                                             int32_t score,
                                             const char *detail,
                                             size_t length);

// Sets an analyser's score, from Black's side, of the position after a node's move, or of the start;
// RSSHOGI_NO_EVALUATION clears it. As a training label it goes with the next move. It replaces an
// analyser's score in the comment, and leaves that of `rsshogi_record_set_evaluation`.
rsshogi_status rsshogi_record_set_analysis(rsshogi_record *record,
                                           int32_t node,
                                           int32_t score);

// Gives that score, whether it was set or read from a comment, or RSSHOGI_NO_EVALUATION.
rsshogi_status rsshogi_record_analysis(const rsshogi_record *record, int32_t node, int32_t *out);

// =================================================================================================
// Game records: building and editing
//
// To log a game, start from RSSHOGI_RECORD_ROOT and pass each node returned to the next call.
// =================================================================================================

// Keep a move that breaks a rule, as long as the pieces allow it. Play may go on after it.
#define RSSHOGI_APPEND_FOUL 1

// If the move follows the parent already, return that node and add none.
#define RSSHOGI_APPEND_FOLLOW 2

// Makes a record with no moves. `start` is NULL for the even game; it may lack kings, but may not
// have more pieces than a set.
rsshogi_status rsshogi_record_new(const rsshogi_position_state *start,
                                  rsshogi_record **out,
                                  rsshogi_error *error);

// Adds a legal move, or RSSHOGI_MOVE_NULL for a pass, after `parent` and returns its node. If
// something follows `parent` already, the move starts a last variation: without RSSHOGI_APPEND_FOLLOW, even
// if it is the same move. `flags` holds `RSSHOGI_APPEND_*` bits.
int32_t rsshogi_record_append_move(rsshogi_record *record,
                                   int32_t parent,
                                   rsshogi_move mv,
                                   uint32_t flags);

// Adds an `RSSHOGI_ENDING_*` after `parent` and returns its node. Nothing can follow it.
int32_t rsshogi_record_append_ending(rsshogi_record *record, int32_t parent, int32_t ending);

// Adds the ending for the outcome of the board at `parent`, and returns its node. A perpetual check
// or a failed declaration becomes a foul by the loser, a drawn declaration an impasse, no legal move
// a mate, and a try a resignation. RSSHOGI_OVER_NONE, or a result that the reason cannot have there,
// is RSSHOGI_ERROR_ARGUMENT.
int32_t rsshogi_record_append_outcome(rsshogi_record *record,
                                      int32_t parent,
                                      const rsshogi_outcome *outcome);

// Puts a node before its alternatives, so that its parent's line goes on with it.
rsshogi_status rsshogi_record_promote(rsshogi_record *record, int32_t node);

// Removes a node and all that follows it. Their numbers are not used again.
rsshogi_status rsshogi_record_remove(rsshogi_record *record, int32_t node);

// =================================================================================================
// What a viewer shows: nodes and lines in five notations, and pictures with options
// =================================================================================================

// As in a KIF file, with the origin in brackets.
#define RSSHOGI_NOTATION_KIF 0

// As in Japanese books and KI2 files, with the mover's mark.
#define RSSHOGI_NOTATION_KI2 1

// "+7776FU", "%TORYO".
#define RSSHOGI_NOTATION_CSA 2

// "7g7f", "resign".
#define RSSHOGI_NOTATION_USI 3

// "P-7f", "Bx2b+", "S-2c=", "G6i-5h", "P*5e", "Resigns".
#define RSSHOGI_NOTATION_WESTERN 4

// Letters for the pieces and the ranks, and Western notation in the caption.
#define RSSHOGI_SVG_WESTERN 1

// A record's picture has the node's ply and text under it.
#define RSSHOGI_SVG_CAPTION 2

// Writes a node's move, foul, pass or ending in an `RSSHOGI_NOTATION_*`. The root's text is empty.
// It costs what `rsshogi_record_to_position_state` does.
int32_t rsshogi_record_node_to_text(const rsshogi_record *record,
                                    int32_t node,
                                    int32_t notation,
                                    char *out,
                                    size_t capacity);

// Writes a line of legal moves and passes from the board's position, such as a pv, parted by spaces.
// The last may be RSSHOGI_MOVE_RESIGN or RSSHOGI_MOVE_WIN. "Same square" in the first refers to
// `previous`, which may be RSSHOGI_MOVE_NONE. An illegal move gives the rule that it breaks.
int32_t rsshogi_board_line_to_text(const rsshogi_board *board,
                                   const rsshogi_move *moves,
                                   size_t count,
                                   rsshogi_move previous,
                                   int32_t notation,
                                   char *out,
                                   size_t capacity);

// Returns the legal move that a text in Western notation names. It also reads either letter case,
// digits for ranks ("P-76"), an origin that is not needed, "-" for a capture, and no "=". A text that
// fits two moves gives RSSHOGI_ERROR_AMBIGUOUS_MOVE.
int32_t rsshogi_board_move_from_western(const rsshogi_board *board,
                                        const char *text,
                                        size_t length,
                                        rsshogi_error *error);

// As `rsshogi_record_to_svg`, with `RSSHOGI_SVG_*` flags.
int32_t rsshogi_record_to_styled_svg(const rsshogi_record *record,
                                     int32_t node,
                                     int32_t viewer,
                                     uint32_t flags,
                                     char *out,
                                     size_t capacity);

// As `rsshogi_position_state_to_svg`, with a caption, which may be empty and is cut at 28 characters.
// `flags` is 0 or RSSHOGI_SVG_WESTERN.
int32_t rsshogi_position_state_to_styled_svg(const rsshogi_position_state *state,
                                             rsshogi_move last_move,
                                             int32_t viewer,
                                             uint32_t flags,
                                             const char *caption,
                                             size_t length,
                                             char *out,
                                             size_t capacity);

// =================================================================================================
// FEEN
//
// One line for a position of any two-player board game; it knows no rules. Squares are numbered from
// 0 in writing order. A side is RSSHOGI_BLACK for the first (upper case) or RSSHOGI_WHITE for the
// second. A piece is its ASCII letter with RSSHOGI_FEEN_* marks, as in `'k' | RSSHOGI_FEEN_TERMINAL`,
// or 0 for an empty square. There are never more pieces, hands included, than squares: an edit that
// would pass that gives RSSHOGI_ERROR_OVERFULL. For each list, NULL with capacity 0 asks for its count.
// =================================================================================================

// A mark of a piece: `+`. Shogi uses it for promotion.
#define RSSHOGI_FEEN_ENHANCED 256

// `-`. No piece has both this and `+`.
#define RSSHOGI_FEEN_DIMINISHED 512

// `^`, for a king or its like.
#define RSSHOGI_FEEN_TERMINAL 1024

// `'`, for a piece of a derived style.
#define RSSHOGI_FEEN_DERIVED 2048

// The most squares of a board.
#define RSSHOGI_FEEN_MAX_SQUARES 1048576

// The most dimensions of a board.
#define RSSHOGI_FEEN_MAX_DIMENSIONS 16

// A position of any board game.
typedef struct rsshogi_feen rsshogi_feen;

// A row of squares.
typedef struct {
  // Its first square.
  uint32_t start;
  // How many squares it has.
  uint32_t length;
  // The slashes after it: 1 ends only the rank, 2 a layer too, and so on. The last rank has 0.
  uint32_t slashes;
} rsshogi_feen_rank;

// An item of a hand.
typedef struct {
  // The piece. Its case need not be the holder's.
  int32_t piece;
  // 1 or more.
  int32_t count;
} rsshogi_feen_held;

// Reads a FEEN of up to 8 MiB, strictly: a position has one spelling. Hands that are out of order or
// repeat a piece give RSSHOGI_ERROR_NOT_CANONICAL.
rsshogi_status rsshogi_feen_parse(const char *text,
                                  size_t length,
                                  rsshogi_feen **out,
                                  rsshogi_error *error);

// As rsshogi_feen_parse, but sorts the hands and adds up their repeats.
rsshogi_status rsshogi_feen_parse_repairing(const char *text,
                                            size_t length,
                                            rsshogi_feen **out,
                                            rsshogi_error *error);

// An empty board from the size of each axis, outermost first. All but the last are 2 or more. Both
// styles are S and the first side moves. For an irregular board, parse an empty one: `1/3/1 / S/s`.
rsshogi_status rsshogi_feen_new(const uint32_t *shape,
                                size_t dimensions,
                                rsshogi_feen **out,
                                rsshogi_error *error);

// A copy, or NULL on failure.
rsshogi_feen *rsshogi_feen_clone(const rsshogi_feen *feen);

// Releases a position.
void rsshogi_feen_free(rsshogi_feen *feen);

// Writes the position. Equal positions give equal text.
int32_t rsshogi_feen_to_string(const rsshogi_feen *feen, char *out, size_t capacity);

// The number of dimensions, of an irregular board too.
int32_t rsshogi_feen_dimensions(const rsshogi_feen *feen);

// Lists the size of each axis, outermost first. The list is empty for an irregular board.
int32_t rsshogi_feen_shape(const rsshogi_feen *feen, uint32_t *out, size_t capacity);

// Lists the ranks, which describe any board.
int32_t rsshogi_feen_ranks(const rsshogi_feen *feen, rsshogi_feen_rank *out, size_t capacity);

// Lists the piece on each square.
int32_t rsshogi_feen_squares(const rsshogi_feen *feen, int32_t *out, size_t capacity);

// The piece on a square.
int32_t rsshogi_feen_piece_at(const rsshogi_feen *feen, int32_t square);

// Puts a piece on a square, or empties it.
rsshogi_status rsshogi_feen_set_piece(rsshogi_feen *feen, int32_t square, int32_t piece);

// The number of pieces on the board and in both hands.
int32_t rsshogi_feen_piece_count(const rsshogi_feen *feen);

// Lists the squares of a side's terminal pieces.
int32_t rsshogi_feen_terminal_squares(const rsshogi_feen *feen,
                                      int32_t side,
                                      int32_t *out,
                                      size_t capacity);

// Lists a side's hand, in the order that FEEN writes it.
int32_t rsshogi_feen_hand(const rsshogi_feen *feen,
                          int32_t side,
                          rsshogi_feen_held *out,
                          size_t capacity);

// How many of a piece a side holds.
int32_t rsshogi_feen_hand_count(const rsshogi_feen *feen, int32_t side, int32_t piece);

// Sets how many of a piece a side holds; 0 removes it.
rsshogi_status rsshogi_feen_set_hand_count(rsshogi_feen *feen,
                                           int32_t side,
                                           int32_t piece,
                                           int32_t count);

// A side's style as an ASCII letter: upper case for the first side, lower case for the second.
int32_t rsshogi_feen_style(const rsshogi_feen *feen, int32_t side);

// Sets a side's style to an ASCII letter of either case.
rsshogi_status rsshogi_feen_set_style(rsshogi_feen *feen, int32_t side, int32_t letter);

// The side to move.
int32_t rsshogi_feen_turn(const rsshogi_feen *feen);

// Sets the side to move.
rsshogi_status rsshogi_feen_set_turn(rsshogi_feen *feen, int32_t side);

// Reads the FEEN of a shogi position, with the move number 1. Another shape, style or piece gives
// RSSHOGI_ERROR_NOT_SHOGI; the other checks are those of rsshogi_position_state_from_sfen.
rsshogi_status rsshogi_position_state_from_feen(const char *text,
                                                size_t length,
                                                rsshogi_position_state *out,
                                                rsshogi_error *error);

// Writes a state as FEEN, which has no move number. It refuses two kings of a side and more pieces
// than a set has.
int32_t rsshogi_position_state_to_feen(const rsshogi_position_state *state,
                                       char *out,
                                       size_t capacity);

// As rsshogi_position_state_from_feen, into a board, and so only for a playable position.
rsshogi_status rsshogi_board_set_feen(rsshogi_board *board,
                                      const char *text,
                                      size_t length,
                                      rsshogi_error *error);

// Writes the current position as FEEN.
int32_t rsshogi_board_to_feen(const rsshogi_board *board, char *out, size_t capacity);

// =================================================================================================
// Book entries
//
// An entry is a position with its moves and comments. Lookups and cursors give entries, and a writer
// takes them. An entry owns all its data, and outlives its book.
// =================================================================================================

// A score kind: there is no score, and `score` is 0.
#define RSSHOGI_BOOK_SCORE_NONE 0

// Centipawns. DB2016 and YBB have no other kind: their mates lie near 32000 and -32000.
#define RSSHOGI_BOOK_SCORE_CP 1

// Plies to mate, this move included; negative if the mover loses.
#define RSSHOGI_BOOK_SCORE_MATE 2

// 1 for a win or -1 for a loss, at an unknown distance.
#define RSSHOGI_BOOK_SCORE_DECIDED 3

// A bound: the score is exact.
#define RSSHOGI_BOOK_BOUND_EXACT 0

// The true score is at least this. Only for centipawns and mates.
#define RSSHOGI_BOOK_BOUND_LOWER 1

// The true score is at most this. Only for centipawns and mates.
#define RSSHOGI_BOOK_BOUND_UPPER 2

// What an SBK says of a move: nothing.
#define RSSHOGI_BOOK_MARK_NONE 0

// It is forced.
#define RSSHOGI_BOOK_MARK_FORCED 1

// It is good.
#define RSSHOGI_BOOK_MARK_GOOD 2

// It is dubious.
#define RSSHOGI_BOOK_MARK_DUBIOUS 3

// It is a blunder.
#define RSSHOGI_BOOK_MARK_BLUNDER 4

// As the index of a comment: the position's own.
#define RSSHOGI_BOOK_POSITION_COMMENT -1

// One position of a book.
typedef struct rsshogi_book_entry rsshogi_book_entry;

// A move of a book. With all but `mv` zeroed, it is a move with nothing known about it.
typedef struct {
  // The move.
  rsshogi_move mv;
  // The expected reply, or 0.
  rsshogi_move reply;
  // For the side to move, in the unit of `score_kind`.
  int32_t score;
  // The depth, if `has_depth`.
  uint32_t depth;
  // RSSHOGI_BOOK_SCORE_*.
  uint8_t score_kind;
  // RSSHOGI_BOOK_BOUND_*.
  uint8_t bound;
  // 1 or 0.
  uint8_t has_depth;
  // 1 or 0.
  uint8_t has_count;
  // How often the move was chosen, if `has_count`.
  uint64_t count;
} rsshogi_book_move;

// What an SBK says of the games that came to a position.
typedef struct {
  // How many there were.
  uint32_t count;
  // Those that Black won.
  uint32_t black_wins;
  // Those that White won.
  uint32_t white_wins;
} rsshogi_book_games;

// An entry with no moves yet. If the state's move number is 0, the entry has none.
rsshogi_status rsshogi_book_entry_new(const rsshogi_position_state *state,
                                      rsshogi_book_entry **out);

// Releases an entry.
void rsshogi_book_entry_free(rsshogi_book_entry *entry);

// The entry's position. Its move number is 0 if the book gives none.
rsshogi_status rsshogi_book_entry_to_position_state(const rsshogi_book_entry *entry,
                                                    rsshogi_position_state *out);

// Lists the moves in the book's order. NULL with capacity 0 asks for their count.
int32_t rsshogi_book_entry_moves(const rsshogi_book_entry *entry,
                                 rsshogi_book_move *out,
                                 size_t capacity);

// Appends a move and returns its index. It may also be none, resign or win, which only DB2016 holds.
int32_t rsshogi_book_entry_add_move(rsshogi_book_entry *entry,
                                    const rsshogi_book_move *book_move);

// Writes the comment of a move, or RSSHOGI_BOOK_POSITION_COMMENT. It is empty if there is none.
int32_t rsshogi_book_entry_comment(const rsshogi_book_entry *entry,
                                   int32_t index,
                                   char *out,
                                   size_t capacity);

// Sets the comment of a move, or RSSHOGI_BOOK_POSITION_COMMENT. Line ends become LF.
rsshogi_status rsshogi_book_entry_set_comment(rsshogi_book_entry *entry,
                                              int32_t index,
                                              const char *text,
                                              size_t length);

// A move's RSSHOGI_BOOK_MARK_*.
int32_t rsshogi_book_entry_mark(const rsshogi_book_entry *entry, int32_t index);

// Sets a move's RSSHOGI_BOOK_MARK_*.
rsshogi_status rsshogi_book_entry_set_mark(rsshogi_book_entry *entry, int32_t index, int32_t mark);

// The games of the position, or zeros.
rsshogi_status rsshogi_book_entry_games(const rsshogi_book_entry *entry, rsshogi_book_games *out);

// Sets the games of the position.
rsshogi_status rsshogi_book_entry_set_games(rsshogi_book_entry *entry,
                                            const rsshogi_book_games *games);

// =================================================================================================
// Reading opening books
//
// YaneuraOu's DB2016 and YBB, NativeBook 4, ShogiGUI's SBK and Apery's book, told apart by their
// content. A book is searched where it lies, so opening any but an SBK reads little, and many threads
// may probe one handle. Damage or disorder that a search meets is an error with its byte offset.
// =================================================================================================

// A book format: for a writer, that of the path's extension.
#define RSSHOGI_BOOK_UNSPECIFIED 0

// YaneuraOu's text book, `.db`.
#define RSSHOGI_BOOK_DB2016 1

// YaneuraOu's binary book, `.ybb`.
#define RSSHOGI_BOOK_YBB 2

// NativeBook 4, `.book`.
#define RSSHOGI_BOOK_NATIVE 3

// ShogiGUI's book, `.sbk`. A move's weight is its count.
#define RSSHOGI_BOOK_SBK 4

// Apery's book, `.bin`.
#define RSSHOGI_BOOK_APERY 5

// Flag for opening: read a DB2016 file once and index it, at 16 bytes a position, so that it need not
// be sorted. This is the remedy for RSSHOGI_ERROR_UNSORTED.
#define RSSHOGI_BOOK_INDEX 1

// Flag for rsshogi_book_open: read the whole file into memory.
#define RSSHOGI_BOOK_LOAD 2

// Flag for rsshogi_book_open_memory: do not copy. The bytes must then stay valid and unchanged until
// the book and its cursors are freed.
#define RSSHOGI_BOOK_BORROW 4

// Flag for probing: after a miss, try the position with the sides swapped, and turn its moves.
#define RSSHOGI_BOOK_FLIP 256

// Flag for probing: take the first entry of the position, whatever its move number. Without it, an
// entry that has a move number must have the board's.
#define RSSHOGI_BOOK_IGNORE_MOVE_NUMBER 512

// An open book.
typedef struct rsshogi_book rsshogi_book;

// A walk over all the entries of a book.
typedef struct rsshogi_book_cursor rsshogi_book_cursor;

// Opens a file. Flags: RSSHOGI_BOOK_INDEX, RSSHOGI_BOOK_LOAD. Unless it is loaded, the file must not
// be overwritten in place while it is open; renaming another over it, as our writers do, is safe.
rsshogi_status rsshogi_book_open(const char *path,
                                 size_t length,
                                 uint32_t flags,
                                 rsshogi_book **out,
                                 rsshogi_error *error);

// Opens a copy of `length` bytes. Flags: RSSHOGI_BOOK_INDEX, RSSHOGI_BOOK_BORROW.
rsshogi_status rsshogi_book_open_memory(const void *bytes,
                                        size_t length,
                                        uint32_t flags,
                                        rsshogi_book **out,
                                        rsshogi_error *error);

// Releases a book. Its cursors stay usable.
void rsshogi_book_free(rsshogi_book *book);

// Lists the book's moves for the board, in the book's order; 0 if it has none. Moves that are not
// legal on the board are left out, and a reply that cannot follow is 0.
// Flags: RSSHOGI_BOOK_FLIP, RSSHOGI_BOOK_IGNORE_MOVE_NUMBER.
int32_t rsshogi_book_probe(const rsshogi_book *book,
                           const rsshogi_board *board,
                           uint32_t flags,
                           rsshogi_book_move *out,
                           size_t capacity,
                           rsshogi_error *error);

// As rsshogi_book_probe, but gives a new entry, which has the comments too, and returns 1. It returns 0
// if the position is absent.
int32_t rsshogi_book_find(const rsshogi_book *book,
                          const rsshogi_board *board,
                          uint32_t flags,
                          rsshogi_book_entry **out,
                          rsshogi_error *error);

// Reads the whole book, and returns its first fault of encoding, order or rules.
rsshogi_status rsshogi_book_check(const rsshogi_book *book, rsshogi_error *error);

// One of RSSHOGI_BOOK_DB2016 to RSSHOGI_BOOK_APERY.
int32_t rsshogi_book_format(const rsshogi_book *book);

// Writes a NativeBook's title. Other formats have an empty one.
int32_t rsshogi_book_title(const rsshogi_book *book, char *out, size_t capacity);

// Writes an SBK's author. Other formats have an empty one.
int32_t rsshogi_book_author(const rsshogi_book *book, char *out, size_t capacity);

// Writes a NativeBook's or an SBK's description. Other formats have an empty one.
int32_t rsshogi_book_description(const rsshogi_book *book, char *out, size_t capacity);

// What a NativeBook's depths mean: 0 unspecified, 1 search depth, 2 distance by retrograde analysis.
int64_t rsshogi_book_depth_kind(const rsshogi_book *book);

// The offset of a NativeBook's last edit if it was never finished, and so is ignored; else 0.
int64_t rsshogi_book_torn_offset(const rsshogi_book *book);

// Starts a walk over the entries, in the file's order and with a NativeBook's edits applied. An
// Apery book has no positions, so its walk holds it in memory and follows moves from the initial position.
rsshogi_status rsshogi_book_cursor_new(const rsshogi_book *book,
                                       rsshogi_book_cursor **out);

// Gives a new entry, as it is stored and unchecked by the rules, and returns 1; 0 is the end. Damage
// makes one call fail, and the next goes on after it.
int32_t rsshogi_book_cursor_next(rsshogi_book_cursor *cursor,
                                 rsshogi_book_entry **out,
                                 rsshogi_error *error);

// Has the walk of an Apery book also follow moves from the board's position. In other formats it does nothing.
rsshogi_status rsshogi_book_cursor_add_root(rsshogi_book_cursor *cursor,
                                            const rsshogi_board *board);

// At the end of a walk: how many states of an SBK, or keys of an Apery book, it could not reach.
int64_t rsshogi_book_cursor_unreached(const rsshogi_book_cursor *cursor);

// Releases a cursor.
void rsshogi_book_cursor_free(rsshogi_book_cursor *cursor);

// =================================================================================================
// Writing opening books
//
// A writer takes entries in any order, sorts them in 16 MiB of memory and temporary files, and writes
// beside the target. Only rsshogi_book_writer_finish gives the file its name.
// =================================================================================================

// A bit of what a format could not hold: replies, which only DB2016 has.
#define RSSHOGI_BOOK_LOSS_REPLIES 1

// Counts, in YBB and NativeBook.
#define RSSHOGI_BOOK_LOSS_COUNTS 2

// Comments, in YBB and Apery's book; those on moves, in SBK; blanks at the ends of their lines, in DB2016.
#define RSSHOGI_BOOK_LOSS_COMMENTS 4

// Move numbers: those above 65535 in YBB, and all in the other binary formats.
#define RSSHOGI_BOOK_LOSS_MOVE_NUMBERS 8

// Mate scores and bounds, outside NativeBook. A mate in n plies becomes 32000 - n.
#define RSSHOGI_BOOK_LOSS_SCORE_KINDS 16

// Scores and depths beyond 16 bits, which YBB clamps; counts too large for SBK or Apery's book, which
// are scaled down together.
#define RSSHOGI_BOOK_LOSS_RANGE 32

// Absent scores and depths, which become 0 in YBB and Apery's book; absent counts, which become 1
// in Apery's book and SBK.
#define RSSHOGI_BOOK_LOSS_ABSENCE 64

// None, resign and win as moves, which only DB2016 has.
#define RSSHOGI_BOOK_LOSS_SPECIAL_MOVES 128

// The title and depth kind, outside NativeBook; the author, outside SBK; the description, outside both.
#define RSSHOGI_BOOK_LOSS_METADATA 256

// Repeats. Entries of one position merge under the lowest move number; of two equal moves the later
// wins, and their counts add up.
#define RSSHOGI_BOOK_LOSS_REPEATS 512

// Scores, in SBK.
#define RSSHOGI_BOOK_LOSS_SCORES 1024

// Depths, in SBK and Apery's book.
#define RSSHOGI_BOOK_LOSS_DEPTHS 2048

// Marks, game counts and analyses, which only SBK has.
#define RSSHOGI_BOOK_LOSS_ANNOTATIONS 4096

// A book being written.
typedef struct rsshogi_book_writer rsshogi_book_writer;

// Starts a book in a format, or in RSSHOGI_BOOK_UNSPECIFIED for that of the extension.
rsshogi_status rsshogi_book_writer_open(const char *path,
                                        size_t length,
                                        int32_t format,
                                        rsshogi_book_writer **out,
                                        rsshogi_error *error);

// Releases a writer. If it was not finished, the target stays as it was.
void rsshogi_book_writer_free(rsshogi_book_writer *writer);

// Adds a copy of an entry. It refuses an unplayable position and an illegal move, and for YBB and
// NativeBook a missing king; the writer can then go on. After RSSHOGI_ERROR_IO it cannot.
rsshogi_status rsshogi_book_writer_add(rsshogi_book_writer *writer,
                                       const rsshogi_book_entry *entry,
                                       rsshogi_error *error);

// Sets what rsshogi_book_title, rsshogi_book_description and rsshogi_book_depth_kind will give.
rsshogi_status rsshogi_book_writer_set_metadata(rsshogi_book_writer *writer,
                                                const char *title,
                                                size_t title_length,
                                                const char *description,
                                                size_t description_length,
                                                uint32_t depth_kind);

// Sets what rsshogi_book_author will give.
rsshogi_status rsshogi_book_writer_set_author(rsshogi_book_writer *writer,
                                              const char *author,
                                              size_t length);

// Writes the book and gives it its name. Returns the RSSHOGI_BOOK_LOSS_* bits of what the format could
// not hold. After this, whether it fails or not, the writer can only be freed.
int32_t rsshogi_book_writer_finish(rsshogi_book_writer *writer,
                                   rsshogi_error *error);

#ifdef __cplusplus
}
#endif

// =================================================================================================
// Inline accessors
//
// These make no call and check nothing: for a value that is not what its type says, and for the
// squares of a special move, the answer is harmless and means nothing. In C++14 they are constexpr.
// =================================================================================================

#if defined(__cplusplus) && \
    (__cplusplus >= 201402L || (defined(_MSVC_LANG) && _MSVC_LANG >= 201402L))
#  define RSSHOGI_INLINE inline constexpr
#else
#  define RSSHOGI_INLINE static inline
#endif

// Files and ranks count from 1.
RSSHOGI_INLINE int rsshogi_square_at(int file, int rank) { return 9 * (file - 1) + rank - 1; }
RSSHOGI_INLINE int rsshogi_square_file(int square) { return square / 9 + 1; }
RSSHOGI_INLINE int rsshogi_square_rank(int square) { return square % 9 + 1; }
// As `color` sees it: turned half a circle for White.
RSSHOGI_INLINE int rsshogi_square_seen_by(int square, int color) {
  return color ? 80 - square : square;
}
RSSHOGI_INLINE int rsshogi_square_mirrored(int square) { return 9 * (8 - square / 9) + square % 9; }

RSSHOGI_INLINE int rsshogi_piece_of(int color, int kind) {
  return color * RSSHOGI_WHITE_PIECE + kind;
}
RSSHOGI_INLINE int rsshogi_piece_kind(int piece) { return piece & 15; }
RSSHOGI_INLINE int rsshogi_piece_color(int piece) { return piece >> 4; }
// These three take a kind too.
RSSHOGI_INLINE int rsshogi_piece_is_promoted(int piece) { return (piece & 15) > RSSHOGI_KING; }
// Unchanged if it cannot promote.
RSSHOGI_INLINE int rsshogi_piece_promoted(int piece) {
  return (piece & 15) >= RSSHOGI_PAWN && (piece & 15) <= RSSHOGI_ROOK ? piece + 8 : piece;
}
// The kind that its captor gets.
RSSHOGI_INLINE int rsshogi_piece_in_hand(int piece) { return piece & 7; }

// None, null, resign, win or end.
RSSHOGI_INLINE int rsshogi_move_is_special(rsshogi_move mv) { return mv >> 7 == (mv & 0x7f); }
RSSHOGI_INLINE int rsshogi_move_is_drop(rsshogi_move mv) { return mv >> 14 & 1; }
RSSHOGI_INLINE int rsshogi_move_promotes(rsshogi_move mv) { return mv >> 15; }
RSSHOGI_INLINE int rsshogi_move_to(rsshogi_move mv) { return mv & 0x7f; }
// RSSHOGI_NO_SQUARE for a drop.
RSSHOGI_INLINE int rsshogi_move_from(rsshogi_move mv) {
  return rsshogi_move_is_drop(mv) ? RSSHOGI_NO_SQUARE : mv >> 7 & 0x7f;
}
// RSSHOGI_NO_PIECE for a move on the board.
RSSHOGI_INLINE int rsshogi_move_dropped(rsshogi_move mv) {
  return rsshogi_move_is_drop(mv) ? mv >> 7 & 7 : RSSHOGI_NO_PIECE;
}
// Whether any bit pattern is a well-formed drop or move on the board.
RSSHOGI_INLINE int rsshogi_move_has_squares(rsshogi_move mv) {
  const int to = mv & 0x7f, from = mv >> 7 & 0x7f;
  return to < 81 && (rsshogi_move_is_drop(mv) ? mv < 0x8000 && from >= 1 && from <= 7
                                              : from < 81 && from != to);
}
RSSHOGI_INLINE rsshogi_apery_move rsshogi_move_as_apery(rsshogi_move mv) {
  return (rsshogi_apery_move)((mv & 0x3fff) + (rsshogi_move_is_drop(mv) ? 80 << 7 : 0) +
                              (mv >> 15 << 14));
}

RSSHOGI_INLINE rsshogi_move rsshogi_move32_as_move(rsshogi_move32 mv) { return (rsshogi_move)mv; }
RSSHOGI_INLINE int rsshogi_move32_is_drop(rsshogi_move32 mv) {
  return rsshogi_move_is_drop((rsshogi_move)mv);
}
RSSHOGI_INLINE int rsshogi_move32_promotes(rsshogi_move32 mv) {
  return rsshogi_move_promotes((rsshogi_move)mv);
}
RSSHOGI_INLINE int rsshogi_move32_to(rsshogi_move32 mv) {
  return rsshogi_move_to((rsshogi_move)mv);
}
RSSHOGI_INLINE int rsshogi_move32_from(rsshogi_move32 mv) {
  return rsshogi_move_from((rsshogi_move)mv);
}
RSSHOGI_INLINE int rsshogi_move32_dropped(rsshogi_move32 mv) {
  return rsshogi_move_dropped((rsshogi_move)mv);
}
// The piece as it stands after the move, and as it stood or was held before.
RSSHOGI_INLINE int rsshogi_move32_after(rsshogi_move32 mv) { return (int)(mv >> 16 & 31); }
RSSHOGI_INLINE int rsshogi_move32_before(rsshogi_move32 mv) {
  return rsshogi_move32_after(mv) & ~(8 * rsshogi_move32_promotes(mv));
}

RSSHOGI_INLINE int rsshogi_apery_move_is_drop(rsshogi_apery_move mv) {
  return (mv >> 7 & 0x7f) > 80;
}
RSSHOGI_INLINE int rsshogi_apery_move_promotes(rsshogi_apery_move mv) { return mv >> 14 & 1; }
RSSHOGI_INLINE int rsshogi_apery_move_to(rsshogi_apery_move mv) { return mv & 0x7f; }
RSSHOGI_INLINE rsshogi_move rsshogi_apery_move_as_move(rsshogi_apery_move mv) {
  const int drop = rsshogi_apery_move_is_drop(mv) ? 0x4000 - (80 << 7) : 0;
  return (rsshogi_move)((mv & 0x3fff) + drop + (rsshogi_apery_move_promotes(mv) << 15));
}
RSSHOGI_INLINE int rsshogi_apery_move_from(rsshogi_apery_move mv) {
  return rsshogi_move_from(rsshogi_apery_move_as_move(mv));
}
RSSHOGI_INLINE int rsshogi_apery_move_dropped(rsshogi_apery_move mv) {
  return rsshogi_move_dropped(rsshogi_apery_move_as_move(mv));
}

RSSHOGI_INLINE rsshogi_move rsshogi_apery_move32_as_move(rsshogi_apery_move32 mv) {
  return rsshogi_apery_move_as_move((rsshogi_apery_move)mv);
}
RSSHOGI_INLINE int rsshogi_apery_move32_is_drop(rsshogi_apery_move32 mv) {
  return rsshogi_apery_move_is_drop((rsshogi_apery_move)mv);
}
RSSHOGI_INLINE int rsshogi_apery_move32_promotes(rsshogi_apery_move32 mv) {
  return rsshogi_apery_move_promotes((rsshogi_apery_move)mv);
}
RSSHOGI_INLINE int rsshogi_apery_move32_to(rsshogi_apery_move32 mv) {
  return rsshogi_apery_move_to((rsshogi_apery_move)mv);
}
RSSHOGI_INLINE int rsshogi_apery_move32_from(rsshogi_apery_move32 mv) {
  return rsshogi_apery_move_from((rsshogi_apery_move)mv);
}
RSSHOGI_INLINE int rsshogi_apery_move32_dropped(rsshogi_apery_move32 mv) {
  return rsshogi_apery_move_dropped((rsshogi_apery_move)mv);
}
// The kind before the move, which a drop lacks, and the kind captured.
RSSHOGI_INLINE int rsshogi_apery_move32_moved(rsshogi_apery_move32 mv) {
  return (int)(mv >> 16 & 15);
}
RSSHOGI_INLINE int rsshogi_apery_move32_captured(rsshogi_apery_move32 mv) {
  return (int)(mv >> 20 & 15);
}

// Empty for RSSHOGI_NO_SQUARE.
RSSHOGI_INLINE rsshogi_bitboard rsshogi_bitboard_of(int square) {
  const uint64_t bit = (uint64_t)((unsigned)square < 81) << (square & 63);
  const rsshogi_bitboard set = {square < 64 ? bit : 0, square < 64 ? 0 : bit};
  return set;
}
RSSHOGI_INLINE rsshogi_bitboard rsshogi_bitboard_and(rsshogi_bitboard a, rsshogi_bitboard b) {
  const rsshogi_bitboard set = {a.low & b.low, a.high & b.high};
  return set;
}
RSSHOGI_INLINE rsshogi_bitboard rsshogi_bitboard_or(rsshogi_bitboard a, rsshogi_bitboard b) {
  const rsshogi_bitboard set = {a.low | b.low, a.high | b.high};
  return set;
}
RSSHOGI_INLINE rsshogi_bitboard rsshogi_bitboard_xor(rsshogi_bitboard a, rsshogi_bitboard b) {
  const rsshogi_bitboard set = {a.low ^ b.low, a.high ^ b.high};
  return set;
}
// The other squares of the board.
RSSHOGI_INLINE rsshogi_bitboard rsshogi_bitboard_not(rsshogi_bitboard set) {
  const rsshogi_bitboard others = {~set.low, ~set.high & 0x1ffff};
  return others;
}
RSSHOGI_INLINE int rsshogi_bitboard_any(rsshogi_bitboard set) { return (set.low | set.high) != 0; }
RSSHOGI_INLINE int rsshogi_bitboard_has(rsshogi_bitboard set, int square) {
  const uint64_t is_high = (uint64_t)0 - (uint64_t)(square >> 6 & 1);
  return (int)((set.low ^ ((set.low ^ set.high) & is_high)) >> (square & 63) & 1);
}
RSSHOGI_INLINE int rsshogi_bitboard_count(rsshogi_bitboard set) {
#ifdef __GNUC__
  return __builtin_popcountll(set.low) + __builtin_popcountll(set.high);
#else
  int count = 0;
  for (; set.low; set.low &= set.low - 1) count++;
  for (; set.high; set.high &= set.high - 1) count++;
  return count;
#endif
}
// The lowest square, or RSSHOGI_NO_SQUARE.
RSSHOGI_INLINE int rsshogi_bitboard_first(rsshogi_bitboard set) {
  const uint64_t word = set.low ? set.low : set.high | 1 << 17;
#ifdef __GNUC__
  return __builtin_ctzll(word) + (set.low ? 0 : 64);
#else
  int square = set.low ? 0 : 64, width = 32;
  for (; width; width /= 2) square += word << (64 - square % 64 - width) ? 0 : width;
  return square;
#endif
}
// Removes that square and returns it.
RSSHOGI_INLINE int rsshogi_bitboard_pop(rsshogi_bitboard *set) {
  const int square = rsshogi_bitboard_first(*set);
  set->high &= set->high - (set->low == 0);
  set->low &= set->low - 1;
  return square;
}

// Whether a legal move gives check, by the rsshogi_board_check_info of its position.
RSSHOGI_INLINE int rsshogi_check_info_gives_check(const rsshogi_check_info *info,
                                                  rsshogi_move32 mv) {
  const int from = (int)(mv >> 7 & 0x7f), to = rsshogi_move32_to(mv), king = info->king;
  const rsshogi_bitboard *squares = &info->squares[rsshogi_piece_kind(rsshogi_move32_after(mv))];
  // Loading only the word that has `to` is quicker than choosing it among the two.
  const void *word = (const char *)squares + (to >> 6) * 8;
  // A discoverer uncovers the check unless it stays on its line.
  if (rsshogi_bitboard_any(info->discoverers) && rsshogi_bitboard_has(info->discoverers, from) &&
      !rsshogi_move32_is_drop(mv) &&
      (from / 9 - king / 9) * (to % 9 - king % 9) != (to / 9 - king / 9) * (from % 9 - king % 9)) {
    return 1;
  }
  return (int)(*(const uint64_t *)word >> (to & 63) & 1);
}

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
  && sizeof(rsshogi_packed_sfen) == 32
  && sizeof(rsshogi_hcp) == 32
  && sizeof(rsshogi_psv) == 40
  && offsetof(rsshogi_psv, position) == 0
  && offsetof(rsshogi_psv, score) == 32
  && offsetof(rsshogi_psv, best) == 34
  && offsetof(rsshogi_psv, game_ply) == 36
  && offsetof(rsshogi_psv, mover_result) == 38
  && offsetof(rsshogi_psv, padding) == 39
  && sizeof(rsshogi_hcpe) == 38
  && offsetof(rsshogi_hcpe, position) == 0
  && offsetof(rsshogi_hcpe, score) == 32
  && offsetof(rsshogi_hcpe, best) == 34
  && offsetof(rsshogi_hcpe, game_result) == 36
  && offsetof(rsshogi_hcpe, padding) == 37
  && sizeof(rsshogi_targets) == 12
  && offsetof(rsshogi_targets, score) == 0
  && offsetof(rsshogi_targets, result) == 4
  && offsetof(rsshogi_targets, best) == 8
  && offsetof(rsshogi_targets, padding) == 10
  && sizeof(rsshogi_bitboard) == 16
  && offsetof(rsshogi_bitboard, low) == 0
  && offsetof(rsshogi_bitboard, high) == 8
  && sizeof(rsshogi_keys) == 16
  && offsetof(rsshogi_keys, board) == 0
  && offsetof(rsshogi_keys, hands) == 8
  && sizeof(rsshogi_partial_keys) == 40
  && offsetof(rsshogi_partial_keys, pawns) == 0
  && offsetof(rsshogi_partial_keys, minor_pieces) == 8
  && offsetof(rsshogi_partial_keys, non_pawns) == 16
  && offsetof(rsshogi_partial_keys, material) == 32
  && sizeof(rsshogi_view) == 184
  && offsetof(rsshogi_view, squares) == 0
  && offsetof(rsshogi_view, hands) == 128
  && offsetof(rsshogi_view, turn) == 144
  && offsetof(rsshogi_view, reserved1) == 145
  && offsetof(rsshogi_view, move_number) == 148
  && offsetof(rsshogi_view, reserved2) == 152
  && offsetof(rsshogi_view, keys) == 160
  && offsetof(rsshogi_view, kings) == 176
  && offsetof(rsshogi_view, in_check) == 178
  && offsetof(rsshogi_view, reserved3) == 179
  && sizeof(rsshogi_change) == 8
  && offsetof(rsshogi_change, from) == 0
  && offsetof(rsshogi_change, to) == 1
  && offsetof(rsshogi_change, before) == 2
  && offsetof(rsshogi_change, after) == 3
  && offsetof(rsshogi_change, captured) == 4
  && offsetof(rsshogi_change, hand_kind) == 5
  && offsetof(rsshogi_change, hand_before) == 6
  && offsetof(rsshogi_change, hand_after) == 7
  && sizeof(rsshogi_check_info) == 280
  && offsetof(rsshogi_check_info, squares) == 0
  && offsetof(rsshogi_check_info, discoverers) == 256
  && offsetof(rsshogi_check_info, king) == 272
  && offsetof(rsshogi_check_info, padding) == 276
  && sizeof(rsshogi_declaration) == 28
  && offsetof(rsshogi_declaration, result) == 0
  && offsetof(rsshogi_declaration, unmet) == 4
  && offsetof(rsshogi_declaration, points) == 8
  && offsetof(rsshogi_declaration, points_needed) == 12
  && offsetof(rsshogi_declaration, missing_points) == 16
  && offsetof(rsshogi_declaration, zone_pieces) == 20
  && offsetof(rsshogi_declaration, winning_move) == 24
  && offsetof(rsshogi_declaration, padding) == 26
  && sizeof(rsshogi_outcome) == 8
  && offsetof(rsshogi_outcome, reason) == 0
  && offsetof(rsshogi_outcome, result) == 4
  && sizeof(rsshogi_mate_options) == 32
  && offsetof(rsshogi_mate_options, size) == 0
  && offsetof(rsshogi_mate_options, flags) == 4
  && offsetof(rsshogi_mate_options, nodes) == 8
  && offsetof(rsshogi_mate_options, milliseconds) == 16
  && offsetof(rsshogi_mate_options, plies) == 20
  && offsetof(rsshogi_mate_options, move_limit) == 24
  && offsetof(rsshogi_mate_options, threads) == 28
  && sizeof(rsshogi_mate_result) == 24
  && offsetof(rsshogi_mate_result, verdict) == 0
  && offsetof(rsshogi_mate_result, plies) == 4
  && offsetof(rsshogi_mate_result, nodes) == 8
  && offsetof(rsshogi_mate_result, best) == 16
  && offsetof(rsshogi_mate_result, is_shortest) == 18
  && offsetof(rsshogi_mate_result, padding) == 19
  && sizeof(rsshogi_mate_alternative) == 8
  && offsetof(rsshogi_mate_alternative, ply) == 0
  && offsetof(rsshogi_mate_alternative, mv) == 2
  && offsetof(rsshogi_mate_alternative, verdict) == 4
  && sizeof(rsshogi_nnue_delta) == 328
  && offsetof(rsshogi_nnue_delta, refresh) == 0
  && offsetof(rsshogi_nnue_delta, count) == 4
  && offsetof(rsshogi_nnue_delta, removed) == 8
  && offsetof(rsshogi_nnue_delta, added) == 168
  && sizeof(rsshogi_dataset_game) == 256
  && offsetof(rsshogi_dataset_game, start) == 0
  && offsetof(rsshogi_dataset_game, result) == 104
  && offsetof(rsshogi_dataset_game, format) == 108
  && offsetof(rsshogi_dataset_game, ply_count) == 112
  && offsetof(rsshogi_dataset_game, candidate_count) == 116
  && offsetof(rsshogi_dataset_game, stem_score) == 120
  && offsetof(rsshogi_dataset_game, end_code) == 122
  && offsetof(rsshogi_dataset_game, termination) == 123
  && offsetof(rsshogi_dataset_game, king_rule) == 124
  && offsetof(rsshogi_dataset_game, opponent) == 125
  && offsetof(rsshogi_dataset_game, padding) == 126
  && offsetof(rsshogi_dataset_game, metadata_size) == 128
  && offsetof(rsshogi_dataset_game, metadata) == 129
  && sizeof(rsshogi_dataset_ply) == 44
  && offsetof(rsshogi_dataset_ply, mv) == 0
  && offsetof(rsshogi_dataset_ply, candidate_count) == 2
  && offsetof(rsshogi_dataset_ply, score) == 4
  && offsetof(rsshogi_dataset_ply, requested_visits) == 8
  && offsetof(rsshogi_dataset_ply, root_wdl) == 12
  && offsetof(rsshogi_dataset_ply, outcome_wdl) == 18
  && offsetof(rsshogi_dataset_ply, raw_wdl) == 24
  && offsetof(rsshogi_dataset_ply, raw_mate) == 30
  && offsetof(rsshogi_dataset_ply, raw_moves_left) == 32
  && offsetof(rsshogi_dataset_ply, plies_left) == 34
  && offsetof(rsshogi_dataset_ply, weight) == 36
  && offsetof(rsshogi_dataset_ply, mate) == 38
  && offsetof(rsshogi_dataset_ply, has_mate) == 40
  && offsetof(rsshogi_dataset_ply, flags) == 41
  && offsetof(rsshogi_dataset_ply, padding) == 42
  && sizeof(rsshogi_dataset_candidate) == 12
  && offsetof(rsshogi_dataset_candidate, visits) == 0
  && offsetof(rsshogi_dataset_candidate, mv) == 4
  && offsetof(rsshogi_dataset_candidate, prior) == 6
  && offsetof(rsshogi_dataset_candidate, raw_prior) == 8
  && offsetof(rsshogi_dataset_candidate, lower) == 10
  && offsetof(rsshogi_dataset_candidate, upper) == 11
  && sizeof(rsshogi_dataset_options) == 72
  && offsetof(rsshogi_dataset_options, size) == 0
  && offsetof(rsshogi_dataset_options, flags) == 4
  && offsetof(rsshogi_dataset_options, min_score) == 8
  && offsetof(rsshogi_dataset_options, max_score) == 12
  && offsetof(rsshogi_dataset_options, min_ply) == 16
  && offsetof(rsshogi_dataset_options, max_ply) == 20
  && offsetof(rsshogi_dataset_options, min_rating) == 24
  && offsetof(rsshogi_dataset_options, min_loser_rating) == 28
  && offsetof(rsshogi_dataset_options, min_length) == 32
  && offsetof(rsshogi_dataset_options, max_length) == 36
  && offsetof(rsshogi_dataset_options, endings) == 40
  && offsetof(rsshogi_dataset_options, mate_score) == 44
  && offsetof(rsshogi_dataset_options, clamp_score) == 48
  && offsetof(rsshogi_dataset_options, threads) == 52
  && offsetof(rsshogi_dataset_options, memory) == 56
  && offsetof(rsshogi_dataset_options, rescale) == 64
  && sizeof(rsshogi_loader_options) == 32
  && offsetof(rsshogi_loader_options, size) == 0
  && offsetof(rsshogi_loader_options, flags) == 4
  && offsetof(rsshogi_loader_options, seed) == 8
  && offsetof(rsshogi_loader_options, rank) == 16
  && offsetof(rsshogi_loader_options, world_size) == 20
  && offsetof(rsshogi_loader_options, mirror) == 24
  && sizeof(rsshogi_loader_place) == 32
  && offsetof(rsshogi_loader_place, epoch) == 0
  && offsetof(rsshogi_loader_place, block) == 8
  && offsetof(rsshogi_loader_place, row) == 16
  && offsetof(rsshogi_loader_place, check) == 24
  && sizeof(rsshogi_node) == 40
  && offsetof(rsshogi_node, parent) == 0
  && offsetof(rsshogi_node, next) == 4
  && offsetof(rsshogi_node, alternative) == 8
  && offsetof(rsshogi_node, ply) == 12
  && offsetof(rsshogi_node, move32) == 16
  && offsetof(rsshogi_node, foul) == 20
  && offsetof(rsshogi_node, ending) == 24
  && offsetof(rsshogi_node, evaluation) == 28
  && offsetof(rsshogi_node, milliseconds) == 32
  && sizeof(rsshogi_feen_rank) == 12
  && offsetof(rsshogi_feen_rank, start) == 0
  && offsetof(rsshogi_feen_rank, length) == 4
  && offsetof(rsshogi_feen_rank, slashes) == 8
  && sizeof(rsshogi_feen_held) == 8
  && offsetof(rsshogi_feen_held, piece) == 0
  && offsetof(rsshogi_feen_held, count) == 4
  && sizeof(rsshogi_book_move) == 24
  && offsetof(rsshogi_book_move, mv) == 0
  && offsetof(rsshogi_book_move, reply) == 2
  && offsetof(rsshogi_book_move, score) == 4
  && offsetof(rsshogi_book_move, depth) == 8
  && offsetof(rsshogi_book_move, score_kind) == 12
  && offsetof(rsshogi_book_move, bound) == 13
  && offsetof(rsshogi_book_move, has_depth) == 14
  && offsetof(rsshogi_book_move, has_count) == 15
  && offsetof(rsshogi_book_move, count) == 16
  && sizeof(rsshogi_book_games) == 12
  && offsetof(rsshogi_book_games, count) == 0
  && offsetof(rsshogi_book_games, black_wins) == 4
  && offsetof(rsshogi_book_games, white_wins) == 8
) ? 1 : -1];

#endif
