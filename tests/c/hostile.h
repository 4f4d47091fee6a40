/* What the generated test of bad arguments is made of: one sound handle of each type, and memory.
 */
#include <pthread.h>
#include <string.h>

#include "check.h"
#include "rsshogi.h"

/* Room for any one output. Each pointer argument gets a block of its own, zeroed. */
enum { BLOCK = 1 << 16, BLOCKS = 13 };
static uint64_t blocks[BLOCKS][BLOCK / sizeof(uint64_t)];

static void *block(int index) { return memset(blocks[index], 0, BLOCK); }

static rsshogi_board *make_rsshogi_board(void) {
    rsshogi_board *board = rsshogi_board_new();
    CHECK(rsshogi_board_set_usi_position(board, "startpos 7g7f", 13, NULL) == RSSHOGI_OK);
    return board;
}

static rsshogi_usi *make_rsshogi_usi(void) {
    rsshogi_usi *usi = NULL;
    CHECK(rsshogi_usi_parse("info depth 1 pv 7g7f", 20, &usi, NULL) == RSSHOGI_OK);
    return usi;
}

static rsshogi_dataset_reader *make_rsshogi_dataset_reader(void) {
    static const uint8_t game[] = {1, 0x3b, 0x1e, 0, 0, 0x81, 0, 0};
    rsshogi_dataset_reader *reader = NULL;
    CHECK(rsshogi_dataset_reader_open_memory(game, sizeof game, RSSHOGI_DATASET_PACK, 0, &reader,
                                             NULL) == RSSHOGI_OK);
    return reader;
}

static rsshogi_dataset_writer *make_rsshogi_dataset_writer(void) {
    rsshogi_dataset_writer *writer = NULL;
    CHECK(rsshogi_dataset_writer_open_memory(RSSHOGI_DATASET_PACK, 0, &writer, NULL) == RSSHOGI_OK);
    return writer;
}

static rsshogi_record *make_rsshogi_record(void) {
    rsshogi_record *record = NULL;
    CHECK(rsshogi_record_parse("N+A\nPI\n+\n+7776FU\n", 17, 0, &record, NULL) == RSSHOGI_OK);
    return record;
}

static rsshogi_record_reader *make_rsshogi_record_reader(void) {
    rsshogi_record_reader *reader = NULL;
    CHECK(rsshogi_record_reader_open("startpos 7g7f", 13, 0, &reader, NULL) == RSSHOGI_OK);
    return reader;
}

static rsshogi_feen *make_rsshogi_feen(void) {
    rsshogi_feen *feen = NULL;
    CHECK(rsshogi_feen_parse("k^2/1+P1 p/ S/s", 15, &feen, NULL) == RSSHOGI_OK);
    return feen;
}

static rsshogi_book *make_rsshogi_book(void) {
    static const char text[] =
        "sfen lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 2\n3c3d 2g2f # a\n";
    rsshogi_book *book = NULL;
    CHECK(rsshogi_book_open_memory(text, sizeof text - 1, 0, &book, NULL) == RSSHOGI_OK);
    return book;
}

static rsshogi_book_cursor *make_rsshogi_book_cursor(void) {
    rsshogi_book *book = make_rsshogi_book();
    rsshogi_book_cursor *cursor = NULL;
    CHECK(rsshogi_book_cursor_new(book, &cursor) == RSSHOGI_OK);
    rsshogi_book_free(book);
    return cursor;
}

static rsshogi_book_entry *make_rsshogi_book_entry(void) {
    rsshogi_book_cursor *cursor = make_rsshogi_book_cursor();
    rsshogi_book_entry *entry = NULL;
    CHECK(rsshogi_book_cursor_next(cursor, &entry, NULL) == 1);
    rsshogi_book_cursor_free(cursor);
    return entry;
}

static rsshogi_book_writer *make_rsshogi_book_writer(void) {
    rsshogi_book_writer *writer = NULL;
    CHECK(rsshogi_book_writer_open("out.book", 8, 0, &writer, NULL) == RSSHOGI_OK);
    return writer;
}

static rsshogi_solver *make_rsshogi_solver(void) {
    rsshogi_solver *solver = NULL;
    CHECK(rsshogi_solver_new(RSSHOGI_SOLVER_MIN_BYTES, &solver) == RSSHOGI_OK);
    return solver;
}

static rsshogi_dataset *make_rsshogi_dataset(void) {
    static const uint8_t game[] = {1, 0x3b, 0x1e, 0, 0, 0x81, 0, 0};
    rsshogi_dataset *dataset = NULL;
    FILE *file = fopen("in.pack", "wb");
    CHECK(file && fwrite(game, sizeof game, 1, file) == 1 && fclose(file) == 0);
    CHECK(rsshogi_dataset_new(NULL, &dataset, NULL) == RSSHOGI_OK);
    CHECK(rsshogi_dataset_add(dataset, "in.pack", 7, NULL) == 1);
    return dataset;
}

static rsshogi_loader *make_rsshogi_loader(void) {
    rsshogi_dataset *dataset = make_rsshogi_dataset();
    rsshogi_loader *loader = NULL;
    CHECK(rsshogi_loader_open_dlshogi(dataset, 1, NULL, &loader, NULL) == RSSHOGI_OK);
    rsshogi_dataset_free(dataset);
    return loader;
}

static void try_all(void);

/* A thread-local destructor would crash a host that has unloaded the library. Rust registers one
 * through this function of glibc, or with a new key. */
int __cxa_thread_atexit_impl(void (*destructor)(void *), void *object, void *library) {
    CHECK(!destructor && !object && !library);
    return 0;
}

static pthread_key_t first_free_key(void) {
    pthread_key_t key;
    CHECK(pthread_key_create(&key, NULL) == 0 && pthread_key_delete(key) == 0);
    return key;
}

static void *on_thread(void *nothing) {
    pthread_key_t key = first_free_key();
    try_all();
    CHECK(first_free_key() == key);
    return nothing;
}

int main(void) {
    pthread_attr_t small;
    pthread_t thread;
    CHECK(pthread_attr_init(&small) == 0 && pthread_attr_setstacksize(&small, 128 << 10) == 0);
    CHECK(pthread_create(&thread, &small, on_thread, NULL) == 0 && pthread_join(thread, NULL) == 0);
    printf("%ld", checks_passed);
    return 0;
}
