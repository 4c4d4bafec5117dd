/* The places that files are read from: folders, archives and the host's functions. */
#ifndef WC3LOCO_MAP_SOURCES_H
#define WC3LOCO_MAP_SOURCES_H

#include "formats/w3i.h"
#include "map/disk.h"

/* What a source is for. Or them together to say where to look. */
typedef enum source_role { IN_MAP = 1, IN_CAMPAIGN = 2, IN_GAME = 4, ANYWHERE = 7 } source_role;

typedef struct source {
    source_role role;
    char *path;
    wc3loco_read_fn read;
    void *user_data;
    disk_source *disk; /* Without `read`. */
} source;

/* In the order of the search. Of an open map, the map itself is the first. */
typedef struct source_list {
    wc3loco_allocator allocator;
    source *items;
    size_t count, capacity;
} source_list;

bool wc3loco__valid_sources(const wc3loco_source *sources, size_t count);

wc3loco_status wc3loco__sources_add(source_list *sources, wc3loco_source given, source_role role, wc3loco_error *error);

/* Puts a map, which another source holds as an archive, before the others. */
wc3loco_status wc3loco__sources_add_inner(source_list *sources, const loaded_file *map, wc3loco_error *error);
void wc3loco__sources_close(source_list *sources);

/* Reads a file from the first source that has it. A missing file is no failure. */
wc3loco_status wc3loco__load_file(const source_list *sources, source_role where, const char *name, loaded_file *file,
                                  wc3loco_error *error);

/* Likewise from one source, and from one data set of it alone. */
wc3loco_status wc3loco__load_from(const wc3loco_allocator *allocator, const source *from, data_set set,
                                  const char *name, loaded_file *file, wc3loco_error *error);

/* A file that is too large to be read is there all the same. Only memory can fail. */
wc3loco_status wc3loco__source_has(const wc3loco_allocator *allocator, const source *from, const char *name, bool *has);

#endif
