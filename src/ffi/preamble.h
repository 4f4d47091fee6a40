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
#define RSSHOGI_VERSION "@VERSION@"

/* Its first part. */
#define RSSHOGI_VERSION_MAJOR @MAJOR@

/* Its second part. */
#define RSSHOGI_VERSION_MINOR @MINOR@

/* Its third part. */
#define RSSHOGI_VERSION_PATCH @PATCH@

/* For #if: 1000000 * major + 1000 * minor + patch. */
#define RSSHOGI_VERSION_NUMBER @NUMBER@

/* As the length of a text: it ends at its first NUL. */
#define RSSHOGI_NUL_TERMINATED SIZE_MAX
