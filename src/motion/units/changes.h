/* Keeps the journal of the units. */
#ifndef WC3LOCO_MOTION_UNITS_CHANGES_H
#define WC3LOCO_MOTION_UNITS_CHANGES_H

#include "base/codec.h"
#include "motion/units/unit.h"

wc3loco_status wc3loco__journal_reserve(journal *log, const wc3loco_allocator *allocator, size_t slots);
void wc3loco__journal_free(journal *log, const wc3loco_allocator *allocator);

/* For a unit that is about to be removed. */
void wc3loco__note_departure(unit_table *all, const unit_record *self);

/* Before and after all that a step does. */
void wc3loco__open_journal(unit_table *all);
void wc3loco__publish_journal(unit_table *all);

/* A reader has read the units and all their work. */
void wc3loco__code_journal(codec *io, unit_table *all);

#endif
