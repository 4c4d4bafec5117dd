/* Maps and scenarios in the formats of the Moving AI Lab, and plain maps as terrain. */
#ifndef MOVING_AI_H
#define MOVING_AI_H

#include "support/plain.h"
#include "wc3loco/wc3loco.h"

/* The scenarios round lengths to two decimals. */
#define LENGTH_TOLERANCE 0.006

/* The share of its length by which a field's distance may be off. */
#define FIELD_TOLERANCE 0.0003

enum { MOVING_AI_MAPS = 12 };

/* The names of the Warcraft III maps of that set that we measure on. */
extern const char *const MOVING_AI_NAMES[MOVING_AI_MAPS];

typedef struct trip {
    spot from, to;
    double length; /* Of a shortest path, in cells. */
} trip;

typedef struct course {
    plain_map map;
    trip *trips;
    size_t trip_count;
} course;

/* Each gives null, or what is wrong with the file. Either way the course, which starts zeroed, must be destroyed. */
const char *course_read_map(course *made, const char *path);
const char *course_read_trips(course *made, const char *path);
void course_destroy(course *made);

/* A WPM byte for each cell, which the caller frees. */
uint8_t *plain_pathing_bytes(const plain_map *map);

#endif
