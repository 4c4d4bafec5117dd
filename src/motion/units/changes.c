#include "motion/units/changes.h"

#include "base/angles.h"
#include "base/result.h"

wc3loco_status wc3loco__journal_reserve(journal *log, const wc3loco_allocator *allocator, size_t slots)
{
    TRY(RESERVE(allocator, log->sightings, log->sighting_capacity, slots));
    TRY(RESERVE(allocator, log->departures, log->departure_capacity, slots));
    TRY(slot_set_reserve(&log->noted, allocator, slots));
    TRY(slot_set_reserve(&log->departed, allocator, slots));
    /* A slot can lose one unit and gain another. */
    return RESERVE(allocator, log->entries, log->entry_capacity, 2 * slots);
}

void wc3loco__journal_free(journal *log, const wc3loco_allocator *allocator)
{
    wc3loco__release(allocator, log->sightings);
    wc3loco__release(allocator, log->departures);
    wc3loco__release(allocator, log->entries);
    slot_set_free(&log->noted, allocator);
    slot_set_free(&log->departed, allocator);
}

void wc3loco__note_departure(unit_table *all, const unit_record *self)
{
    journal *log = &all->journal;
    const last_seen *seen = &log->sightings[self->slot];
    if (!(seen->flags & WC3LOCO_CHANGE_ADDED)) {
        log->departures[self->slot] = (departure){self->def.user_data, seen->position, all->ids.generations[self->slot],
                                                  seen->flags & WAS_VISIBLE};
        slot_set_put(&log->departed, self->slot, true);
    }
    slot_set_put(&log->noted, self->slot, false);
}

void wc3loco__open_journal(unit_table *all)
{
    journal *log = &all->journal;
    for (size_t i = 0; i < all->busy.capacity && i < log->noted.capacity; i++)
        log->noted.words[i] |= all->busy.words[i];
    log->in_step = true;
}

/* Those of the slots up to `last`, from *next on. */
static void publish_departures(journal *log, uint32_t *next, uint32_t last)
{
    for (; *next != NO_SLOT && *next <= last; *next = slot_set_next(&log->departed, *next)) {
        const departure *gone = &log->departures[*next];
        const wc3loco_change_flags flags = WC3LOCO_CHANGE_REMOVED | (gone->was_visible ? WAS_VISIBLE : 0U);
        log->entries[log->entry_count++] =
            (journal_entry){{{*next, gone->generation}, gone->user_data, flags},
                            {gone->position, gone->position, gone->position, gone->position}};
        slot_set_put(&log->departed, *next, false);
    }
}

static void publish_unit(unit_table *all, uint32_t slot)
{
    journal *log = &all->journal;
    unit_record *self = &all->items[slot];
    last_seen *seen = &log->sightings[slot];
    const wc3loco_change_flags flags = seen->flags | (self->hidden ? 0U : IS_VISIBLE) |
                                       (vec_equal(seen->position, self->position) ? 0U : WC3LOCO_CHANGE_MOVED) |
                                       (seen->flags & (PUT_BY_HOST | JUMPED_IN_STEP) ? WC3LOCO_CHANGE_JUMPED : 0U) |
                                       (seen->facing == self->facing ? 0U : WC3LOCO_CHANGE_TURNED) |
                                       (self->rerouted ? WC3LOCO_CHANGE_ROUTE : 0U);
    log->entries[log->entry_count] = (journal_entry){
        {{slot, all->ids.generations[slot]}, self->def.user_data, flags},
        {seen->position, seen->set_out, flags & JUMPED_IN_STEP ? seen->stopped : self->position, self->position}};
    log->entry_count += (flags & (PUBLIC_CHANGES | SENSOR_ADDED)) != 0;
    *seen = first_sighting(self->position, self->facing, self->hidden ? 0 : WAS_VISIBLE);
    self->rerouted = false;
}

void wc3loco__publish_journal(unit_table *all)
{
    journal *log = &all->journal;
    uint32_t departed = slot_set_next(&log->departed, 0);
    log->entry_count = 0;
    log->in_step = false;
    for (uint32_t word = 0; word < log->noted.capacity; word++) {
        for (uint64_t slots = log->noted.words[word]; slots; slots &= slots - 1) {
            const uint32_t slot = word * WORD_BITS + (uint32_t)lowest_bit(slots);
            if (departed <= slot)
                publish_departures(log, &departed, slot);
            __builtin_prefetch(&prefetch_unit(all, slot + PREFETCH_AHEAD)->def.user_data);
            publish_unit(all, slot);
        }
        log->noted.words[word] = 0;
    }
    publish_departures(log, &departed, NO_SLOT);
}

static void code_flags(codec *io, wc3loco_change_flags *flags)
{
    code_u32(io, flags);
    codec_require(io, *flags <= ALL_CHANGES, "a change is unknown");
}

static void code_sighting(codec *io, journal *log, unit_record *self)
{
    last_seen *seen = &log->sightings[self->slot];
    bool is_noted = slot_set_has(&log->noted, self->slot);
    code_bool(io, &self->rerouted);
    code_bool(io, &is_noted);
    if (is_reading(io)) {
        *seen = first_sighting(self->position, self->facing, self->hidden ? 0 : WAS_VISIBLE);
        slot_set_put(&log->noted, self->slot, is_noted);
    }
    if (!is_noted)
        return;
    code_point(io, &seen->position);
    code_point(io, &seen->set_out);
    code_f32(io, &seen->facing, 0, FULL_TURN);
    code_flags(io, &seen->flags);
}

static void code_departure(codec *io, journal *log, uint32_t slot)
{
    bool has_gone = slot_set_has(&log->departed, slot);
    code_bool(io, &has_gone);
    if (!has_gone)
        return;
    departure *gone = &log->departures[slot];
    code_u64(io, &gone->user_data);
    code_point(io, &gone->position);
    code_u32(io, &gone->generation);
    code_bool(io, &gone->was_visible);
    if (is_reading(io))
        slot_set_put(&log->departed, slot, true);
}

static void code_entry(codec *io, journal_entry *entry)
{
    vec2 *trail = entry->trail;
    code_u32(io, &entry->change.unit.slot);
    code_u32(io, &entry->change.unit.generation);
    code_u64(io, &entry->change.user_data);
    code_flags(io, &entry->change.flags);
    for (int32_t i = 0; i < TRAIL_POINTS; i++)
        code_point(io, &trail[i]);
}

void wc3loco__code_journal(codec *io, unit_table *all)
{
    journal *log = &all->journal;
    for (uint32_t slot = 0; codec_ok(io) && slot < all->ids.used; slot++) {
        code_departure(io, log, slot);
        if (pool_in_use(&all->ids, slot))
            code_sighting(io, log, &all->items[slot]);
    }
    wc3loco__code_count(io, &log->entry_count, 2 * (size_t)all->ids.used, 1);
    for (size_t i = 0; codec_ok(io) && i < log->entry_count; i++)
        code_entry(io, &log->entries[i]);
}
