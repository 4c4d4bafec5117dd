/* Marching: a group shares one line, and walks it in files and ranks. */
#ifndef WC3LOCO_MOTION_PLACES_MARCH_H
#define WC3LOCO_MOTION_PLACES_MARCH_H

#include "motion/places/places.h"

/* Begins the march when a route is ready, gives each marcher its station, and lays its route along its file. */
void wc3loco__march(const motion_context *context, const roll *members);

/* Square bodies round a corner at best one in two sides of way, so a dense stream needs two files. A unit that sets out
 * just behind a fellow takes the one that the fellow has not: the shortest route, or one outside it. */
void wc3loco__take_other_file(const motion_context *context, unit_record *self);

/* The unit has seen oncoming traffic, so its march keeps right. Between walls, a group forms up to do so. */
void wc3loco__heed_oncoming(const motion_context *context, const unit_record *self, bool is_between_walls);

/* With oncoming traffic, a marcher steers like any other unit. */
static inline bool keeps_file(const motion_context *context, const unit_record *self)
{
    const march_state *state = &member_of(context, self)->march;
    return state->active && has_come(context, state->keeps_right_until);
}

static inline float wished_pace(const motion_context *context, const unit_record *self)
{
    const march_state *state = &member_of(context, self)->march;
    return state->active ? state->pace : self->pace;
}

static inline bool marches_behind(const motion_context *context, const unit_record *self, const unit_record *other)
{
    const party_member *own = member_of(context, self);
    const party_member *theirs = member_of(context, other);
    return own->march.active && theirs->march.active && own->party == theirs->party &&
           own->march.at.x < theirs->march.at.x;
}

/* The unit goes on by a route of its own. */
static inline void fall_out(const motion_context *context, unit_record *self)
{
    member_of(context, self)->march.active = false;
    self->pace = 1;
}

#endif
