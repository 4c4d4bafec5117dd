/* A small map and its game data, as files in memory, and what the map suites share.
 *
 * The map has 64 by 64 cells from (0, 0). Deep water fills cells 22 to 41 from south to north, between a west bank at
 * z 0 and an east bank at z 32. A railed bridge covers cells 16 to 47 by 26 to 37.
 */
#ifndef RIVER_MAP_H
#define RIVER_MAP_H

#include "support/file_writer.h"
#include "support/test.h"
#include "wc3loco/map.h"

/* Editor ids. */
enum { BRIDGE = 1, TREE, DEAD_TREE, GATE, ELEVATOR, SCENERY };
enum { FOOTMAN = 1, FARM, GRYPHON, START_LOCATION };

enum { MAX_FILES = 24 };

typedef struct file_set {
    const char *names[MAX_FILES];
    file_writer files[MAX_FILES];
    size_t count;
} file_set;

extern file_set river, game;

/* A file of a set, which is added if it is new. */
file_writer *file_in(file_set *set, const char *name);

/* The same, emptied. */
file_writer *new_file(file_set *set, const char *name);

void remove_file(file_set *set, const char *name);

/* An SLK table from lines of comma-separated cells. */
void write_table(file_set *set, const char *name, const char *rows);

/* Writes both sets afresh, and gives a def that reads them through a host's function. */
wc3loco_map_def river_def(void);

/* The map is closed after the test, or by close_maps(). */
wc3loco_map *open_map(const wc3loco_map_def *def);
int close_maps(void **state);

#undef RUN
#define RUN(name) cmocka_unit_test_teardown(name, close_maps)

wc3loco_error failed_open(const wc3loco_map_def *def, wc3loco_status status);
wc3loco_map_report report_of(const wc3loco_map *map);
wc3loco_world_info info_of(wc3loco_map *map);
wc3loco_map_object object_of(const wc3loco_map *map, wc3loco_object_kind kind, int32_t editor_id);
wc3loco_unit_def unit_def_of(const wc3loco_map *map, const char *type);
wc3loco_cell_flags flags_at(wc3loco_map *map, wc3loco_vec2 point);
wc3loco_altitude footing_at(wc3loco_map *map, wc3loco_vec2 point);

/* Whether one of the report's notes holds a text. */
bool is_noted(const wc3loco_map *map, const char *text);

/* By the hashes of their terrains and states. */
void assert_same_world(wc3loco_map *a, wc3loco_map *b);

/* Makes each allocation of the load fail in turn. */
void assert_no_leak_on_failure(wc3loco_map_def def);

#endif
