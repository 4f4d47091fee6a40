/* Linked into the main job, this uses the other Rust archive first. */
#include <stdbool.h>
#include <stdlib.h>

bool neighbour_catches_a_panic(void);

__attribute__((constructor)) static void call_neighbour(void) {
    if (!neighbour_catches_a_panic()) abort();
}
