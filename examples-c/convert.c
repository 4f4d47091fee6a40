/* Converts PSV to HCPE or back, checking every record: convert to-hcpe|to-psv IN OUT
 * OUT appears only if all of IN was good. */
#include <stdio.h>
#include <string.h>

#include "rsshogi.h"

enum { BATCH = 4096 };

static int convert(int to_hcpe, FILE *in, const char *name, FILE *out) {
    static rsshogi_psv psv[BATCH];
    static rsshogi_hcpe hcpe[BATCH];
    static rsshogi_status statuses[BATCH];
    size_t in_size = to_hcpe ? sizeof psv[0] : sizeof hcpe[0];
    size_t out_size = to_hcpe ? sizeof hcpe[0] : sizeof psv[0];
    size_t done = 0, bytes;

    while ((bytes = fread(to_hcpe ? (void *)psv : (void *)hcpe, 1, BATCH * in_size, in)) > 0) {
        size_t count = bytes / in_size;
        rsshogi_status status =
            to_hcpe ? rsshogi_psv_to_hcpe(psv, count, hcpe, statuses, RSSHOGI_CHECK_RULES)
                    : rsshogi_hcpe_to_psv(hcpe, count, psv, statuses, RSSHOGI_CHECK_RULES);
        if (status == RSSHOGI_OK && bytes % in_size != 0) status = RSSHOGI_ERROR_TRUNCATED;
        if (status < 0) {
            size_t bad = 0;
            while (bad < count && statuses[bad] == RSSHOGI_OK) bad++;
            fprintf(stderr, "%s: record %zu, at byte %zu: %s\n", name, done + bad + 1,
                    (done + bad) * in_size, rsshogi_status_message(status));
            return 1;
        }
        fwrite(to_hcpe ? (void *)hcpe : (void *)psv, out_size, count, out);
        done += count;
    }
    if (ferror(in) || ferror(out)) {
        perror("convert");
        return 1;
    }
    printf("%zu records\n", done);
    return 0;
}

int main(int argc, char **argv) {
    if (argc != 4 || (strcmp(argv[1], "to-hcpe") != 0 && strcmp(argv[1], "to-psv") != 0)) {
        fprintf(stderr, "usage: convert to-hcpe|to-psv IN OUT\n");
        return 2;
    }
    char part[FILENAME_MAX];
    snprintf(part, sizeof part, "%s.part", argv[3]);
    FILE *in = fopen(argv[2], "rb");
    FILE *out = in ? fopen(part, "wb") : NULL;
    if (!out) {
        perror(in ? part : argv[2]);
        if (in) fclose(in);
        return 1;
    }

    int failed = convert(strcmp(argv[1], "to-hcpe") == 0, in, argv[2], out);
    fclose(in);
    if (fclose(out) != 0 || (!failed && rename(part, argv[3]) != 0)) {
        perror(argv[3]);
        failed = 1;
    }
    if (failed) remove(part);
    return failed;
}
