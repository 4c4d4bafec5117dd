/* The seeded match as a server's long day: units, farms, decks and orders come and go all the time. */
#ifndef CHURN_H
#define CHURN_H

#include "support/ledger.h"
#include "worlds.h"

enum { TICKS_A_MINUTE = 2000 };

typedef struct churn_period {
    size_t peak_bytes;
    int allocating_steps;
} churn_period;

static inline churn_period churn_for(wc3loco_world *world, const ledger *book, int ticks)
{
    churn_period period = {0};
    for (int i = 0; i < ticks; i++) {
        for (uint64_t turn = match_turn_at(match_info(world).tick); !match_turn_is_step(turn); turn++)
            (void)match_take_turn(world, 1, turn);
        const size_t calls = book->calls;
        assert_ok(wc3loco_step(world));
        period.allocating_steps += book->calls != calls;
        period.peak_bytes = book->bytes > period.peak_bytes ? book->bytes : period.peak_bytes;
    }
    assert_sound(world);
    return period;
}

#endif
