/* Preloaded: the disk loses a write, and as on Linux only the first sync hears of it. */
#include <errno.h>

static int syncs;

int fdatasync(int descriptor) {
    (void)descriptor;
    errno = EIO;
    return syncs++ ? 0 : -1;
}
