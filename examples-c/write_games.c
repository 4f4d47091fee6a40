/* Writes games as PSV and HCPE training records.
 *
 *   write_games OUT.psv OUT.hcpe             plays 100 games of random moves
 *   write_games OUT.psv OUT.hcpe GAMES.txt   reads one USI "position" line a game
 *
 * A line may end in "resign" (the side to move loses), "win" (it declares a win) or "draw". Without
 * such a word the final position is judged by the rules, and a game that is not over is stored as
 * a draw, since neither format can say "unknown". A game that cannot be stored is reported and left
 * out. Scores are 0: an engine would put its evaluation there.
 */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rsshogi.h"

enum { MAX_PLIES = 65535, MAX_LINE = 1 << 20, SELF_PLAY_GAMES = 100, SELF_PLAY_LIMIT = 256 };

typedef struct {
    FILE *psv, *hcpe;
    long games, records, unfinished;
} output;

static rsshogi_game_result judge(const rsshogi_board *board, uint32_t move_limit) {
    rsshogi_outcome outcome;
    rsshogi_board_outcome(board, RSSHOGI_RULE_27_POINTS, move_limit, &outcome);
    return outcome.result;
}

/* Writes a record for each move in the board's history, taking the moves back. */
static rsshogi_status write_game(output *out, rsshogi_board *board, rsshogi_game_result result) {
    static rsshogi_psv psv[MAX_PLIES];
    static rsshogi_hcpe hcpe[MAX_PLIES];
    size_t count = (size_t)rsshogi_board_history_length(board);
    if (count > MAX_PLIES) return RSSHOGI_ERROR_MOVE_NUMBER;

    /* With no moves there is no record, but a start that could not be stored is still reported. */
    rsshogi_packed_sfen packed;
    rsshogi_status status = rsshogi_board_to_packed_sfen(board, &packed);
    for (size_t ply = count; ply > 0 && status == RSSHOGI_OK; ply--) {
        rsshogi_move played = (rsshogi_move)rsshogi_board_pop(board); /* a Move32's low half */
        status = rsshogi_board_to_psv(board, played, 0, RSSHOGI_DRAW, &psv[ply - 1]);
    }
    if (status < 0) return status;

    /* Say who won. The library turns that to each record's own point of view. */
    if (result == RSSHOGI_UNDECIDED) {
        out->unfinished++;
    } else {
        rsshogi_psv_set_result(psv, count, result);
    }
    rsshogi_psv_to_hcpe(psv, count, hcpe, NULL, 0);
    fwrite(psv, sizeof psv[0], count, out->psv);
    fwrite(hcpe, sizeof hcpe[0], count, out->hcpe);
    out->games++;
    out->records += (long)count;
    return RSSHOGI_OK;
}

static int self_play(output *out, rsshogi_board *board) {
    for (int game = 0; game < SELF_PLAY_GAMES; game++) {
        rsshogi_board_reset(board);
        while (judge(board, SELF_PLAY_LIMIT) == RSSHOGI_UNDECIDED) {
            rsshogi_move moves[RSSHOGI_MAX_MOVES];
            int32_t count = rsshogi_board_legal_moves(board, moves, RSSHOGI_MAX_MOVES);
            int32_t mate = rsshogi_board_mate_in_one(board);
            rsshogi_board_push(board, mate > 0 ? (rsshogi_move)mate : moves[rand() % count]);
        }
        if (write_game(out, board, judge(board, SELF_PLAY_LIMIT)) < 0) return 1;
    }
    return 0;
}

/* Cuts `word` off the end of `line`, if it is there. */
static int cut_word(char *line, const char *word) {
    char *last = strrchr(line, ' ');
    if (!last || strcmp(last + 1, word) != 0) return 0;
    *last = '\0';
    return 1;
}

/* Returns NULL, or why the game was left out. */
static const char *read_game(output *out, rsshogi_board *board, char *line) {
    static rsshogi_error error;
    int resigns = cut_word(line, "resign");
    int declares = !resigns && cut_word(line, "win");
    int draws = !resigns && !declares && (cut_word(line, "draw") || cut_word(line, "rep_draw"));
    if (rsshogi_board_set_usi_position(board, line, strlen(line), &error) < 0) return error.message;

    rsshogi_game_result result = draws ? RSSHOGI_DRAW : judge(board, 0);
    if (resigns || declares) {
        int black_to_move = rsshogi_board_turn(board) == RSSHOGI_BLACK;
        result = black_to_move == declares ? RSSHOGI_BLACK_WON : RSSHOGI_WHITE_WON;
    }
    rsshogi_status status = write_game(out, board, result);
    return status < 0 ? rsshogi_status_message(status) : NULL;
}

static int read_games(output *out, rsshogi_board *board, FILE *file, const char *name) {
    static char line[MAX_LINE];
    int failed = 0;
    for (long number = 1; fgets(line, sizeof line, file); number++) {
        size_t length = strlen(line);
        if (length == sizeof line - 1) {
            fprintf(stderr, "%s:%ld: the line is longer than %d bytes\n", name, number, MAX_LINE);
            return 1;
        }
        while (length > 0 && isspace((unsigned char)line[length - 1])) line[--length] = '\0';
        const char *problem = length > 0 ? read_game(out, board, line) : NULL;
        if (problem) fprintf(stderr, "%s:%ld: left out: %s\n", name, number, problem);
        failed |= problem != NULL;
    }
    if (ferror(file)) perror(name);
    return failed || ferror(file);
}

static FILE *open_or_exit(const char *path, const char *mode) {
    FILE *file = fopen(path, mode);
    if (!file) {
        perror(path);
        exit(1);
    }
    return file;
}

static int close_output(FILE *file, const char *path) {
    int failed = ferror(file);
    failed |= fclose(file);
    if (failed) perror(path);
    return failed != 0;
}

int main(int argc, char **argv) {
    if (argc != 3 && argc != 4) {
        fprintf(stderr, "usage: write_games OUT.psv OUT.hcpe [GAMES.txt]\n");
        return 2;
    }
    FILE *games = argc == 4 ? open_or_exit(argv[3], "r") : NULL;
    output out = {open_or_exit(argv[1], "wb"), open_or_exit(argv[2], "wb"), 0, 0, 0};

    rsshogi_board *board = rsshogi_board_new();
    int failed = games ? read_games(&out, board, games, argv[3]) : self_play(&out, board);
    rsshogi_board_free(board);

    if (games) fclose(games);
    failed |= close_output(out.psv, argv[1]);
    failed |= close_output(out.hcpe, argv[2]);
    printf("%ld games, %ld records", out.games, out.records);
    if (out.unfinished > 0) printf("; %ld unfinished games stored as draws", out.unfinished);
    printf("\n");
    return failed;
}
