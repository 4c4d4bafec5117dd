/* Finding one unit its route, by the cheapest means that will do. */
#ifndef WC3LOCO_MOTION_ERRANDS_H
#define WC3LOCO_MOTION_ERRANDS_H

#include "motion/motion.h"

/* The least work that the calls below may be given. They spend no more than they get. */
enum { ERRAND_WORK = 12000 };

/* False if the unit needs a long search. */
bool wc3loco__try_quickly(const scene *world, unit_record *self, need wanted, int32_t *work);

/* False while the search has to go on. */
bool wc3loco__begin_long_search(const scene *world, unit_record *self, int32_t *work);
bool wc3loco__resume_long_search(const scene *world, unit_record *self, int32_t *work);

#endif
