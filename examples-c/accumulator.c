/* Keeps an NNUE accumulator up to date through a game, and checks it against a fresh one.
 * The weights are made up. Yours go in `weight`. */
#include <stdio.h>
#include <string.h>

#include "rsshogi.h"

enum { SET = RSSHOGI_NNUE_HALFKA_HM2, WIDTH = 32, PLIES = 200 };

typedef struct {
    int32_t sums[2][WIDTH]; /* by colour */
} Accumulator;

static int32_t weight(int32_t input, int lane) { return (input * 31 + lane * 17) % 255 - 127; }

static void add(int32_t *sums, const int32_t *inputs, int32_t count, int sign) {
    for (int32_t i = 0; i < count; i++)
        for (int lane = 0; lane < WIDTH; lane++) sums[lane] += sign * weight(inputs[i], lane);
}

static void refresh(int32_t *sums, const rsshogi_board *board, int color) {
    int32_t inputs[RSSHOGI_NNUE_MAX_INDICES];
    int32_t count = rsshogi_board_nnue_indices(board, SET, color, inputs, RSSHOGI_NNUE_MAX_INDICES);
    memset(sums, 0, WIDTH * sizeof *sums);
    add(sums, inputs, count, 1);
}

/* After a push. A search keeps one accumulator for each ply, so a pop needs no work. */
static Accumulator updated(Accumulator next, const rsshogi_board *board) {
    rsshogi_nnue_delta deltas[2];
    rsshogi_board_nnue_deltas(board, SET, deltas, 2);
    for (int color = RSSHOGI_BLACK; color <= RSSHOGI_WHITE; color++) {
        if (deltas[color].refresh) refresh(next.sums[color], board, color);
        add(next.sums[color], deltas[color].removed, (int32_t)deltas[color].count, -1);
        add(next.sums[color], deltas[color].added, (int32_t)deltas[color].count, 1);
    }
    return next;
}

static Accumulator fresh(const rsshogi_board *board) {
    Accumulator all = {{{0}}};
    refresh(all.sums[RSSHOGI_BLACK], board, RSSHOGI_BLACK);
    refresh(all.sums[RSSHOGI_WHITE], board, RSSHOGI_WHITE);
    return all;
}

int main(void) {
    rsshogi_board *board = rsshogi_board_new();
    if (!board) return 1;
    Accumulator kept = fresh(board);
    rsshogi_move moves[RSSHOGI_MAX_MOVES];
    int ply = 0, wrong = 0;
    for (int32_t count;
         ply < PLIES && (count = rsshogi_board_legal_moves(board, moves, RSSHOGI_MAX_MOVES)) > 0;
         ply++) {
        rsshogi_board_push_unchecked(board, moves[ply * 7919 % count]);
        kept = updated(kept, board);
        Accumulator expected = fresh(board);
        wrong += memcmp(&kept, &expected, sizeof kept) != 0;
    }
    printf("%d plies, %d wrong\n", ply, wrong);
    rsshogi_board_free(board);
    return wrong != 0;
}
