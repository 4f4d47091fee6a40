/* The benchmark's jobs through the C API, compiled as C. */
#ifndef FROM_C_H
#define FROM_C_H

#include "rsshogi.h"

#ifdef __cplusplus
extern "C" {
#endif

uint64_t c_perft(rsshogi_board *board, int depth);
uint64_t c_turns(const rsshogi_board *board, uint64_t calls);

#ifdef __cplusplus
}
#endif

#endif
