/* A thread that has run the solver's threads may unload the library and then end. */
#include <dlfcn.h>
#include <pthread.h>

#include "check.h"
#include "rsshogi.h"

#define LOAD(name)          \
    __typeof__(name) *name; \
    *(void **)&name = dlsym(library, #name)

static void *solve_and_unload(void *path) {
    void *library = dlopen(path, RTLD_NOW);
    CHECK(library != NULL);
    LOAD(rsshogi_board_new);
    LOAD(rsshogi_board_set_sfen);
    LOAD(rsshogi_board_free);
    LOAD(rsshogi_solver_new);
    LOAD(rsshogi_solver_solve);
    LOAD(rsshogi_solver_free);
    rsshogi_board *board = rsshogi_board_new();
    rsshogi_solver *solver = NULL;
    rsshogi_mate_options options = {sizeof options, RSSHOGI_MATE_SHORTEST, 30000, 0, 0, 0, 2};
    rsshogi_mate_result result;
    const char *sfen = "4k4/9/9/9/9/9/9/9/9 b B4G2S9P2rb2s4n4l9p 1";
    CHECK(rsshogi_board_set_sfen(board, sfen, RSSHOGI_NUL_TERMINATED, NULL) == RSSHOGI_OK);
    CHECK(rsshogi_solver_new(1 << 20, &solver) == RSSHOGI_OK);
    CHECK(rsshogi_solver_solve(solver, board, &options, &result) >= 0 && result.nodes >= 30000);
    rsshogi_solver_free(solver);
    rsshogi_board_free(board);
    CHECK(dlclose(library) == 0);
    return NULL;
}

int main(int count, char **arguments) {
    pthread_t thread;
    CHECK(count == 2 && pthread_create(&thread, NULL, solve_and_unload, arguments[1]) == 0);
    CHECK(pthread_join(thread, NULL) == 0);
    return 0;
}
