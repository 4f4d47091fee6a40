// What batches cost: training OLD.so NEW.so POSITIONS.psv
// NNUE indices beside an older build, and the loader beside the bare calls.
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "rsshogi.h"

enum { NNUE_BATCH = 8192, PLANES_BATCH = 256, PASSES = 5, MOST = 100000, EPOCH = 2000000 };

// clang-format off
#define CALLS(X)                                                                            \
    X(psv_to_halfkp) X(psv_to_nnue) X(psv_to_dlshogi) X(dataset_new) X(dataset_add)         \
    X(dataset_free) X(loader_open_nnue) X(loader_open_dlshogi) X(loader_next_nnue)          \
    X(loader_next_dlshogi) X(loader_free)
// clang-format on
#define FIELD(name) __typeof__(rsshogi_##name) *name;
static struct { CALLS(FIELD) } old, new;

static rsshogi_psv records[MOST];
static size_t count;
static const char *path;
static int32_t indices[2][NNUE_BATCH * 80], buckets[NNUE_BATCH];
static float first[PLANES_BATCH * RSSHOGI_FEATURES1_SIZE],
    second[PLANES_BATCH * RSSHOGI_FEATURES2_SIZE];
static float results[NNUE_BATCH], scores[NNUE_BATCH];
static int64_t labels[PLANES_BATCH];

static void require(int holds, const char *what) {
    if (!holds) fprintf(stderr, "%s\n", what), exit(1);
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return 1e9 * (double)time.tv_sec + (double)time.tv_nsec;
}

// A set below 0 is dlshogi's planes.
static size_t copies(int32_t set) { return (set < 0 ? EPOCH / 8 : EPOCH) / count; }

// Returns the time of a record.
static double bare(int is_old, int32_t set) {
    const size_t batch = set < 0 ? PLANES_BATCH : NNUE_BATCH;
    const double start = now();
    size_t done = 0;
    // As many as an epoch has: the best of short runs would escape more of the machine's noise.
    for (; done < count * copies(set); done += batch) {
        const rsshogi_psv *from = records + done % (count / batch * batch);
        int32_t status =
            is_old     ? old.psv_to_halfkp(from, batch, indices[0], batch * 80, NULL, 0)
            : set >= 0 ? new.psv_to_nnue(from, batch, set, indices[1], batch * 80, buckets, NULL, 0)
                       : new.psv_to_dlshogi(from, batch, first, sizeof first / 4, second,
                                            sizeof second / 4, labels, results, scores, NULL, 0);
        require(status == RSSHOGI_OK, "a record is bad");
    }
    return (now() - start) / (double)done;
}

static double epoch(rsshogi_loader *loader, int32_t set) {
    const double start = now();
    size_t done = 0;
    for (int32_t got = 1; got > 0; done += (size_t)got) {
        got = set < 0 ? new.loader_next_dlshogi(loader, PLANES_BATCH, RSSHOGI_PLANES_FLOATS, first,
                                                sizeof first, second, sizeof second, NULL, 0,
                                                labels, results, scores, NULL)
                      : new.loader_next_nnue(loader, NNUE_BATCH, indices[1], NNUE_BATCH * 80,
                                             buckets, results, scores, NULL, NULL, NULL);
        require(got >= 0, "the loader failed");
    }
    return (now() - start) / (double)done;
}

// A third shuffled epoch. The first two pay for the two windows' fresh pages, as a trainer does
// once.
static double loaded(int threads, int32_t set) {
    rsshogi_dataset_options options = {.size = sizeof options, .threads = (uint32_t)threads};
    rsshogi_dataset *dataset = NULL;
    rsshogi_loader *loader = NULL;
    new.dataset_new(&options, &dataset, NULL);
    for (size_t copy = 0; copy < copies(set); copy++)
        new.dataset_add(dataset, path, strlen(path), NULL);
    if (set < 0) new.loader_open_dlshogi(dataset, 1, NULL, &loader, NULL);
    if (set >= 0) new.loader_open_nnue(dataset, set, NULL, &loader, NULL);
    epoch(loader, set), epoch(loader, set);
    const double each = epoch(loader, set);
    new.loader_free(loader);
    new.dataset_free(dataset);
    return each;
}

int main(int argc, char **argv) {
    require(argc == 4, "usage: training OLD.so NEW.so POSITIONS.psv");
    void *libraries[] = {dlopen(argv[1], RTLD_NOW), dlopen(argv[2], RTLD_NOW)};
    FILE *file = fopen(path = argv[3], "rb");
    require(libraries[0] && libraries[1] && file, "cannot open an argument");
    count = fread(records, sizeof *records, MOST, file);
    fclose(file);
    require(count >= NNUE_BATCH, "there are too few positions");
#define FIND(name)                                               \
    *(void **)&old.name = dlsym(libraries[0], "rsshogi_" #name), \
           *(void **)&new.name = dlsym(libraries[1], "rsshogi_" #name);
    CALLS(FIND)
    bare(1, RSSHOGI_NNUE_HALFKP), bare(0, RSSHOGI_NNUE_HALFKP);
    require(!memcmp(indices[0], indices[1], sizeof *indices), "the two builds differ");

    // Each with the line that it is held against.
    struct {
        const char *name;
        double (*work)(int, int32_t);
        int argument, set, base;
        double best;
    } lines[] = {
        {"HalfKP, the older build", bare, 1, RSSHOGI_NNUE_HALFKP, 0, 0},
        {"HalfKP, beside that", bare, 0, RSSHOGI_NNUE_HALFKP, 0, 0},
        {"HalfKA_hm2, beside HalfKP", bare, 0, RSSHOGI_NNUE_HALFKA_HM2, 1, 0},
        {"  the loader, beside that", loaded, 1, RSSHOGI_NNUE_HALFKA_HM2, 2, 0},
        {"  two threads, beside one", loaded, 2, RSSHOGI_NNUE_HALFKA_HM2, 3, 0},
        {"dlshogi's floats", bare, 0, -1, 5, 0},
        {"  the loader, beside that", loaded, 1, -1, 5, 0},
        {"  two threads, beside one", loaded, 2, -1, 6, 0},
    };
    const size_t line_count = sizeof lines / sizeof *lines;
    for (size_t turn = 0; turn < PASSES * line_count; turn++) {
        __typeof__(*lines) *line = &lines[turn % line_count];
        const double each = line->work(line->argument, line->set);
        if (line->best == 0 || each < line->best) line->best = each;
    }
    for (size_t at = 0; at < line_count; at++) {
        printf("%-28s %6.0f ns %6.2fx\n", lines[at].name, lines[at].best,
               lines[lines[at].base].best / lines[at].best);
    }
}
