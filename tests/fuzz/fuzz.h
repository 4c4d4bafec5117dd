/* What every fuzz target includes. */
#ifndef FUZZ_H
#define FUZZ_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "wc3loco/wc3loco.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) require(condition, #condition, __LINE__)

static inline void require(bool holds, const char *condition, int line)
{
    if (holds)
        return;
    (void)fprintf(stderr, "line %d: %s\n", line, condition);
    abort();
}

/* Whether a reader succeeded. If not, it must have said why, and pointed at no place past the input. */
static inline bool accepted(wc3loco_status status, const wc3loco_error *error, size_t size)
{
    if (status == WC3LOCO_OK)
        return true;
    REQUIRE(status != WC3LOCO_INVALID_ARGUMENT && status != WC3LOCO_OUT_OF_MEMORY);
    REQUIRE(error->status == status && error->cause[0] != '\0');
    REQUIRE(error->offset <= (int64_t)size && error->line <= (int64_t)size);
    return false;
}

/* Where a text first stands in some bytes, or their size. */
static inline size_t find_text(wc3loco_bytes bytes, const char *text)
{
    const size_t length = strlen(text);
    for (size_t i = 0; i + length <= bytes.size; i++)
        if (bytes.data[i] == (uint8_t)text[0] && memcmp(bytes.data + i, text, length) == 0)
            return i;
    return bytes.size;
}

#endif
