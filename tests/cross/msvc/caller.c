/* Exits with 42 if perft and an error come through, so that no failure to start can pass. */
#include <rsshogi.h>

#if RSSHOGI_VERSION_NUMBER < 1000
#error "The header has no version."
#endif

static int perft(rsshogi_board *board, int depth) {
    rsshogi_move moves[RSSHOGI_MAX_MOVES];
    int count = rsshogi_board_legal_moves(board, moves, RSSHOGI_MAX_MOVES);
    if (depth == 1) return count;
    int nodes = 0;
    for (int i = 0; i < count; i++) {
        rsshogi_board_push(board, moves[i]);
        nodes += perft(board, depth - 1);
        rsshogi_board_pop(board);
    }
    return nodes;
}

int start(void) {
    rsshogi_board *board = rsshogi_board_new();
    rsshogi_error error;
    rsshogi_status status = rsshogi_board_set_usi_position(board, "startpos moves 7g7f 7g7f",
                                                           RSSHOGI_NUL_TERMINATED, &error);
    int works = status < 0 && error.item == 2 && perft(board, 4) == 719731;
    rsshogi_board_free(board);
    return works ? 42 : 1;
}
