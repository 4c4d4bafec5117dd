/* Who is in which party: a group order, or allies with one target, however they were ordered. */
#ifndef WC3LOCO_MOTION_PLACES_PARTIES_H
#define WC3LOCO_MOTION_PLACES_PARTIES_H

#include "motion/places/places.h"

wc3loco_status wc3loco__places_reserve(const motion_context *context, size_t slots);
void wc3loco__places_free(places *all, const wc3loco_allocator *allocator);

/* The closest cell to a point, remembered for the next unit that can walk to it. A zeroed struct is empty. */
typedef struct closest_memo {
    const fit_plane *fit;
    vec2 point;
    cell from, closest;
} closest_memo;

/* For a unit that fits where it stands. The region labels must be fresh. */
void wc3loco__join_party(const motion_context *context, unit_record *self, closest_memo *memo);

/* Whether a member would still join its party, after a change to the ground or to the alliances. */
bool wc3loco__still_belongs(const motion_context *context, const unit_record *self, closest_memo *memo);

/* Accepts a unit that has none. */
void wc3loco__leave_party(const motion_context *context, const unit_record *self);

bool wc3loco__share_target(const task *one, const task *other);

/* The head of a chain, by `next_in_bucket`, that has every party with this target. Its order depends on history. */
uint32_t wc3loco__first_in_bucket(const motion_context *context, const task *given);

/* Enters a unit in a party's list. The first also enters the party in the table. */
void wc3loco__link_member(const motion_context *context, const unit_record *self, uint32_t slot);

/* Leaves the party's members in places.listed, by slot. */
void wc3loco__list_party(const motion_context *context, const party *own);

/* Has the unit's party reviewed in the next step. Accepts a unit that has none. */
void wc3loco__call_review(const motion_context *context, const unit_record *self);

#endif
