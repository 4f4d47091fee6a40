// Gives each SFEN of the input its hash and its board key.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "rsshogi.h"

int main(void) {
    rsshogi_board *board = rsshogi_board_new();
    char sfen[RSSHOGI_MAX_SFEN];
    while (fgets(sfen, sizeof sfen, stdin)) {
        uint64_t hash;
        rsshogi_keys keys;
        sfen[strcspn(sfen, "\n")] = 0;
        if (rsshogi_board_set_sfen(board, sfen, RSSHOGI_NUL_TERMINATED, NULL) < 0) return 1;
        rsshogi_board_hash(board, &hash);
        rsshogi_board_keys(board, &keys);
        printf("%s\t%016" PRIx64 "\t%016" PRIx64 "\n", sfen, hash, keys.board);
    }
    rsshogi_board_free(board);
}
