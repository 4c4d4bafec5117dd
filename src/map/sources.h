/* The places that files are read from: folders, archives and the host's functions. */
#ifndef WC3LOCO_MAP_SOURCES_H
#define WC3LOCO_MAP_SOURCES_H

#include "map/disk.h"
#include "wc3loco/map.h"

enum { MAP_ALONE = 1 }; /* A count of sources: the map is the first. */

typedef struct source {
    char *path;
    wc3loco_read_fn read;
    void *user_data;
    disk_source *disk; /* Without `read`. */
    bool may_be_flat;  /* Game data is often unpacked without its folders. */
} source;

typedef struct source_list {
    wc3loco_allocator allocator;
    source *items;
    size_t count, capacity;
} source_list;

bool wc3loco__valid_sources(const wc3loco_source *sources, size_t count);

wc3loco_status wc3loco__sources_add(source_list *sources, wc3loco_source given, bool may_be_flat, wc3loco_error *error);
void wc3loco__sources_close(source_list *sources);

/* Reads a file from the first source that has it, among the first `count`. A missing file is no failure. */
wc3loco_status wc3loco__load_file(const source_list *sources, size_t count, const char *name, loaded_file *file,
                                  wc3loco_error *error);

#endif
