#include "from_c.h"

uint64_t c_perft(rsshogi_board *board, int depth) {
    rsshogi_move moves[RSSHOGI_MAX_MOVES];
    int32_t count = rsshogi_board_legal_moves(board, moves, RSSHOGI_MAX_MOVES);
    if (depth == 1) return (uint64_t)count;
    uint64_t nodes = 0;
    for (int32_t i = 0; i < count; i++) {
        rsshogi_board_push_unchecked(board, moves[i]);
        nodes += c_perft(board, depth - 1);
        rsshogi_board_pop(board);
    }
    return nodes;
}

uint64_t c_turns(const rsshogi_board *board, uint64_t calls) {
    uint64_t sum = 0;
    for (uint64_t call = 0; call < calls; call++) sum += (uint64_t)rsshogi_board_turn(board);
    return sum;
}
