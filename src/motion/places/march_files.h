/* The files of a column: how many the road holds, and where each runs. */
#ifndef WC3LOCO_MOTION_PLACES_MARCH_FILES_H
#define WC3LOCO_MOTION_PLACES_MARCH_FILES_H

#include "motion/places/march_column.h"

/* From the back of the column to a little ahead of its front. */
int32_t wc3loco__files_that_fit(const column *all, float back, float front);

/* A marcher's way: the next points of its file, and then the rest of the line. */
typedef struct file_route {
    int32_t count; /* 0 if its file is out of sight. */
    cell points[2 + LINE_POINTS];
} file_route;

void wc3loco__trace_file(const motion_context *context, column *all, const unit_record *self, file_route *way);

#endif
