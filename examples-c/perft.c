/* Counts the move sequences of a given length: perft DEPTH [SFEN or "position ..." line] */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "rsshogi.h"

static uint64_t perft(rsshogi_board *board, long depth) {
    rsshogi_move moves[RSSHOGI_MAX_MOVES];
    int32_t count = rsshogi_board_legal_moves(board, moves, RSSHOGI_MAX_MOVES);
    if (depth == 1) return (uint64_t)count;

    uint64_t nodes = 0;
    for (int32_t i = 0; i < count; i++) {
        rsshogi_board_push_unchecked(board, moves[i]); /* it came from the legal list */
        nodes += perft(board, depth - 1);
        rsshogi_board_pop(board);
    }
    return nodes;
}

int main(int argc, char **argv) {
    char *end = NULL;
    long depth = argc > 1 ? strtol(argv[1], &end, 10) : 0;
    if (depth < 1 || depth > 32 || *end != '\0' || argc > 3) {
        fprintf(stderr, "usage: perft DEPTH [\"SFEN\"], with DEPTH from 1 to 32\n");
        return 2;
    }

    rsshogi_board *board = rsshogi_board_new();
    rsshogi_error error;
    const char *line = argc > 2 ? argv[2] : "startpos";
    rsshogi_status status =
        rsshogi_board_set_usi_position(board, line, RSSHOGI_NUL_TERMINATED, &error);
    if (status < 0) {
        fprintf(stderr, "perft: %s\n", error.message);
    } else {
        printf("%" PRIu64 "\n", perft(board, depth));
        fprintf(stderr, "CPU tier: %s\n", rsshogi_cpu_tier());
    }
    rsshogi_board_free(board);
    return status < 0;
}
