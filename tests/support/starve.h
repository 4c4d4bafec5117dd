/* Fails each allocation of a call in turn. */
#ifndef STARVE_H
#define STARVE_H

#include "support/ledger.h"
#include "support/test.h"

/* Write `for (famine f = {&book}; starve(&f); ) f.status = call();`. The loop ends with a call that got all it asked
 * for. Each call before that must report the failure. */
typedef struct famine {
    ledger *book;
    wc3loco_status status;
    size_t nth;      /* The allocation of the call that fails, from 1. */
    size_t bytes;    /* Held before the call. */
    size_t failures; /* So far. */
} famine;

static inline bool starve(famine *state)
{
    ledger *book = state->book;
    if (state->nth > 0 && book->calls < book->failing_call) {
        book->failing_call = 0;
        return false;
    }
    if (state->nth > 0) {
        assert_int_equal(state->status, WC3LOCO_OUT_OF_MEMORY);
        state->failures++;
    }
    /* A call may keep what it did get for the next try, and then its later allocations come sooner. */
    state->nth = book->bytes == state->bytes ? state->nth + 1 : 1;
    state->bytes = book->bytes;
    book->failing_call = book->calls + state->nth;
    return true;
}

#endif
