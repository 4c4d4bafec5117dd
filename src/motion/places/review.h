/* A party's review, and what its places say about each member's order. */
#ifndef WC3LOCO_MOTION_PLACES_REVIEW_H
#define WC3LOCO_MOTION_PLACES_REVIEW_H

#include "motion/places/places.h"

/* Renews the places and the march of the party whose members are in places.listed, and counts *work down. False if that
 * would not last. */
bool wc3loco__review_party(const motion_context *context, party *own, int32_t *work);

/* Notes whether the target of a chase has moved. While it does, its chasers have no places. */
void wc3loco__watch_target(const motion_context *context, const unit_record *self);

/* The unit has met a wall near its end. With `sealed`, a search has found no way round. */
void wc3loco__report_trouble(const motion_context *context, const unit_record *self, bool sealed);

/* Whether a unit is so near its party's places that walls there concern the party. */
bool wc3loco__is_by_places(const motion_context *context, const unit_record *self);

/* The event that is true of a member that stops where it stands. */
wc3loco_event_kind wc3loco__event_at_place(const motion_context *context, const unit_record *self);

/* Whether an attacker stands just outside a place that a fellow has yet to reach. For the party last reviewed. */
bool wc3loco__bars_a_fellow(const motion_context *context, const unit_record *self);

/* The event for one that standing units shut out. Among fellows that have arrived, it has too. */
wc3loco_event_kind wc3loco__event_when_shut_out(const motion_context *context, const unit_record *self);

/* Whether a member has been stuck for long among its resting fellows, so that its place is where it stands. */
bool wc3loco__has_settled(const motion_context *context, const unit_record *self);

#endif
