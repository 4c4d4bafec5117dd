/* Writes a map's info and regions, a campaign's list, and models, for the tests of their readers. */
#ifndef CURRENT_FILES_H
#define CURRENT_FILES_H

#include "support/file_writer.h"

typedef struct written_info {
    int32_t version, editor;
    bool melee, lua;
    int32_t data_set, data_version;
} written_info;

/* Margins of 1, 2, 3 and 4 tiles to the west, east, south and north. Players 0 and 5 start at (256, 512) and (1792,
 * 1280). In the random groups' likeliest rows, column 1 of group 1 is a farm, and column 0 of group 0 is nothing. Gives
 * where the players end. */
size_t put_w3i(file_writer *file, written_info info);

/* "Spare" has the id 7. "Far bank" has the id 0, and its centre at (1856, 512). */
void put_w3r(file_writer *file, int32_t version);

/* It lists "One.w3x" and "Two.w3x". */
void put_w3f(file_writer *file, int32_t version);

/* A rectangle of two triangles, which slopes from west to east. */
typedef struct written_geoset {
    wc3loco_rect area;
    float west_z, east_z;
    int32_t flags, detail;
    enum { NO_FADE, ALWAYS_HIDDEN, HIDDEN_STANDING, SHOWN_STANDING } fade;
} written_geoset;

void put_mdx(file_writer *file, int32_t version, const written_geoset *geosets, size_t count);

/* One geoset, from nine numbers for each triangle. */
void put_mdx_triangles(file_writer *file, const float *numbers, size_t count);

#endif
