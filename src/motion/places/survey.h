/* A look at the ground round a party's anchor: how far each cell is from the goal, and from the members. */
#ifndef WC3LOCO_MOTION_PLACES_SURVEY_H
#define WC3LOCO_MOTION_PLACES_SURVEY_H

#include "motion/places/places.h"

typedef struct survey {
    local_grid to_goal; /* From the goal or from the cells in range, past all units. */
    local_grid
        from_members; /* Round the units that are walls. What only the outside leads to counts from FROM_OUTSIDE. */
    bool any_inside;  /* A member stands where `to_goal` reaches. */
    vec2 mean;        /* Of the members. */
} survey;

enum { FROM_OUTSIDE = 32000, SURVEY_WORK = 3 /* For each cell. */ };

/* The furthest that a party of this many looks. A survey then takes at most half of the work budget. */
int32_t wc3loco__widest_survey(const wc3loco_rules *rules, uint32_t count);

/* The cells that a survey would cover. */
cell_rect wc3loco__survey_cells(const motion_context *context, const roll *members);

/* Whether a wall is one of the party's own that has come to rest. */
bool wc3loco__is_resting_fellow(const motion_context *context, const unit_record *self, const unit_record *other);

/* Sums up the walls on those cells in `walls`, `strangers` and `fellows`. */
void wc3loco__count_walls(const motion_context *context, const roll *members, survey_notes *notes);

survey wc3loco__survey(const motion_context *context, const roll *members);

/* In cells. The cell must have been reached. */
float wc3loco__walk_from_members(const motion_context *context, const survey *seen, cell at);

#endif
