/* The main job from C: walk games, write records, convert them. Its argument is tests/data. */
#include <string.h>

#include "check.h"
#include "rsshogi.h"

enum { SAMPLES = 2000 };

static void read_file(const char *folder, const char *name, void *out, size_t size) {
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "rb");
    CHECK(file != NULL);
    CHECK(fread(out, 1, size, file) == size);
    fclose(file);
}

static long perft(rsshogi_board *board, int depth) {
    rsshogi_move moves[RSSHOGI_MAX_MOVES];
    int32_t count = rsshogi_board_legal_moves(board, moves, RSSHOGI_MAX_MOVES);
    long nodes = depth == 1 ? count : 0;
    for (int32_t i = 0; depth > 1 && i < count; i++) {
        int32_t played = rsshogi_board_push_unchecked(board, moves[i]);
        nodes += perft(board, depth - 1);
        CHECK(rsshogi_board_pop(board) == played);
    }
    return nodes;
}

static void walk(rsshogi_board *board) {
    const char *matsuri = "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1";
    char text[RSSHOGI_MAX_SFEN];
    CHECK(perft(board, 3) == 25470);
    CHECK(rsshogi_board_set_sfen(board, matsuri, RSSHOGI_NUL_TERMINATED, NULL) == RSSHOGI_OK);
    CHECK(perft(board, 3) == 4809015);
    CHECK(rsshogi_board_to_sfen(board, text, sizeof text) == (int32_t)strlen(matsuri));
    CHECK(strcmp(text, matsuri) == 0);
}

static void records(rsshogi_board *board, const char *folder) {
    static rsshogi_psv psv[SAMPLES];
    static rsshogi_hcpe hcpe[SAMPLES], converted[SAMPLES];
    read_file(folder, "sample.psv", psv, sizeof psv);
    read_file(folder, "sample.hcpe", hcpe, sizeof hcpe);
    CHECK(rsshogi_psv_to_hcpe(psv, SAMPLES, converted, NULL, RSSHOGI_CHECK_RULES) == RSSHOGI_OK);
    CHECK(memcmp(converted, hcpe, sizeof hcpe) == 0);

    for (int i = 0; i < SAMPLES; i++) {
        rsshogi_targets read;
        rsshogi_psv written;
        CHECK(rsshogi_board_set_psv(board, &psv[i], &read, NULL) == RSSHOGI_OK);
        CHECK(rsshogi_board_to_psv(board, read.best, read.score, read.result, &written) ==
              RSSHOGI_OK);
        CHECK(memcmp(&written, &psv[i], sizeof written) == 0);
    }
}

static void errors(rsshogi_board *board) {
    rsshogi_error error;
    rsshogi_move few[29];
    CHECK(rsshogi_board_reset(board) == RSSHOGI_OK);
    CHECK(rsshogi_board_set_usi_position(board, "startpos moves 7g7f P*5e", RSSHOGI_NUL_TERMINATED,
                                         &error) == RSSHOGI_ERROR_NOT_IN_HAND);
    CHECK(error.status == RSSHOGI_ERROR_NOT_IN_HAND && error.item == 2 && error.offset == 20);
    CHECK(strstr(error.message, rsshogi_status_message(error.status)) != NULL);
    CHECK(rsshogi_board_pop(board) == RSSHOGI_ERROR_NO_HISTORY);
    CHECK(rsshogi_board_legal_moves(board, few, 29) == RSSHOGI_ERROR_BUFFER_TOO_SMALL);
    CHECK(rsshogi_board_legal_moves(NULL, few, 29) == RSSHOGI_ERROR_NULL);
    CHECK(rsshogi_board_set_sfen(board, NULL, 0, NULL) == RSSHOGI_ERROR_SYNTAX);
}

int main(int argc, char **argv) {
    rsshogi_board *board = rsshogi_board_new();
    CHECK(argc == 2 && board != NULL);
    walk(board);
    records(board, argv[1]);
    errors(board);
    rsshogi_board_free(board);
    printf("rsshogi %s on %s: %ld checks passed\n", rsshogi_version(), rsshogi_cpu_tier(),
           checks_passed);
    return 0;
}
