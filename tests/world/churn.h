/* The seeded match as a server's long day: units, farms, decks and orders come and go all the time. */
#ifndef CHURN_H
#define CHURN_H

#include "support/ledger.h"
#include "world/world.h"
#include "worlds.h"

enum { TICKS_A_MINUTE = 2000 };

/* The planner's four shared fields grow to their working size only when a match first needs that much of them, which
 * can be late. So they are counted apart. */
typedef struct churn_period {
    size_t peak_bytes, field_bytes;
    int allocating_steps, field_steps;
} churn_period;

static inline size_t shared_field_bytes(const wc3loco_world *world)
{
    size_t bytes = 0;
    for (int i = 0; i < SHARED_FIELDS; i++)
        bytes += field_bytes(&world->motion.routes.planner.fields[i].distances);
    return bytes;
}

static inline churn_period churn_for(wc3loco_world *world, const ledger *book, int ticks)
{
    churn_period period = {0};
    for (int i = 0; i < ticks; i++) {
        for (uint64_t turn = match_turn_at(match_info(world).step_count); !match_turn_is_step(turn); turn++)
            (void)match_take_turn(world, 1, turn);
        const size_t calls = book->calls;
        const size_t fields_before = shared_field_bytes(world);
        assert_ok(wc3loco_step(world));
        period.field_bytes = shared_field_bytes(world);
        if (period.field_bytes != fields_before)
            period.field_steps++;
        else
            period.allocating_steps += book->calls != calls;
        if (book->bytes - period.field_bytes > period.peak_bytes)
            period.peak_bytes = book->bytes - period.field_bytes;
    }
    assert_sound(world);
    return period;
}

#endif
