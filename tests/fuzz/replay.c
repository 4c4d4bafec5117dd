/* Runs a fuzz target without libFuzzer: on each file named, and on cut-off copies of it. */
#include "fuzz.h"

enum { MAX_INPUT = 1 << 20, CUTS = 64 };

/* A copy of the exact size, so that a sanitizer sees any read past its end. */
static void run_on(const uint8_t *data, size_t size)
{
    uint8_t *copy = malloc(size > 0 ? size : 1);
    if (!copy)
        abort();
    (void)LLVMFuzzerTestOneInput(memcpy(copy, data, size), size);
    free(copy);
}

int main(int count, char **paths)
{
    static uint8_t input[MAX_INPUT];
    for (int i = 1; i < count; i++) {
        FILE *file = fopen(paths[i], "rb");
        if (!file) {
            perror(paths[i]);
            return 1;
        }
        const size_t size = fread(input, 1, sizeof input, file);
        (void)fclose(file);
        (void)fprintf(stderr, "%s\n", paths[i]);
        for (size_t cut = 0; cut <= CUTS; cut++)
            run_on(input, size * cut / CUTS);
    }
    return count > 1 ? 0 : 1;
}
