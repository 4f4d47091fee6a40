/* Loads the library, writes a file of each kind in a thread, and unloads it before the thread ends.
 * It stands in for fsync and rename, to see them called in that order. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <sys/stat.h>
#include <unistd.h>

#include "check.h"
#include "rsshogi.h"

static struct stat synced;
static int renamed;

int fsync(int descriptor) { return fstat(descriptor, &synced); }

int rename(const char *from, const char *to) {
    struct stat file;
    CHECK(stat(from, &file) == 0 && file.st_ino == synced.st_ino && file.st_size == synced.st_size);
    renamed++;
    return renameat(AT_FDCWD, from, AT_FDCWD, to);
}

#define CALL(name) (__extension__(__typeof__(&name)) dlsym(library, #name))

static void *use(void *path) {
    void *library = dlopen(path, RTLD_NOW);
    rsshogi_dataset_writer *dataset;
    rsshogi_book_writer *book;
    CHECK(library != NULL);
    CHECK(CALL(rsshogi_dataset_writer_open)("a.sazpack", 9, 0, 0, &dataset, NULL) == RSSHOGI_OK);
    CHECK(CALL(rsshogi_dataset_writer_finish)(dataset, NULL) == RSSHOGI_OK);
    CALL(rsshogi_dataset_writer_free)(dataset);
    CHECK(CALL(rsshogi_book_writer_open)("a.book", 6, 0, &book, NULL) == RSSHOGI_OK);
    CHECK(CALL(rsshogi_book_writer_finish)(book, NULL) == 0);
    CALL(rsshogi_book_writer_free)(book);
    CHECK(dlclose(library) == 0 && dlopen(path, RTLD_NOW | RTLD_NOLOAD) == NULL);
    return NULL;
}

int main(int count, char **arguments) {
    pthread_t thread;
    CHECK(count == 2 && pthread_create(&thread, NULL, use, arguments[1]) == 0);
    CHECK(pthread_join(thread, NULL) == 0 && renamed == 2);
    return 0;
}
