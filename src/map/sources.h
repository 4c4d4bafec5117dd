/* The places that files are read from: folders, archives and the host's functions. */
#ifndef WC3LOCO_MAP_SOURCES_H
#define WC3LOCO_MAP_SOURCES_H

#include "base/result.h"
#include "wc3loco/map.h"

enum { MAX_NAME = 260 }; /* The game's own limit on a file name, with its zero. */

enum { MAP_ALONE = 1 }; /* A count of sources: the map is the first. */

typedef struct archive archive;

typedef struct source {
    char *path;
    wc3loco_read_fn read;
    void *user_data;
    archive *archive; /* Without this and `read`, it is a folder. */
    bool may_be_flat; /* Game data is often unpacked without its folders. */
} source;

typedef struct source_list {
    wc3loco_allocator allocator;
    source *items;
    size_t count, capacity;
} source_list;

/* A whole file in memory. It is all zero if no source has the file. */
typedef struct loaded_file {
    uint8_t *data;
    size_t size;
    char name[MAX_NAME]; /* For messages: its source, then its name there. */
} loaded_file;

static inline wc3loco_bytes file_bytes(const loaded_file *file)
{
    return (wc3loco_bytes){file->data, file->size};
}

static inline file_place whole_file(const char *name)
{
    return (file_place){.file = name, .offset = -1};
}

bool wc3loco__valid_sources(const wc3loco_source *sources, size_t count);

wc3loco_status wc3loco__sources_add(source_list *sources, wc3loco_source given, bool may_be_flat, wc3loco_error *error);
void wc3loco__sources_close(source_list *sources);

/* Reads a file from the first source that has it, among the first `count`. A missing file is no failure. */
wc3loco_status wc3loco__load_file(const source_list *sources, size_t count, const char *name, loaded_file *file,
                                  wc3loco_error *error);

/* Makes room for the bytes of a file that has been named. */
wc3loco_status wc3loco__size_file(const wc3loco_allocator *allocator, loaded_file *file, uint64_t size,
                                  wc3loco_error *error);

/* Releases a file once a reader is done with it. Returns the reader's status, and names the file in its error. */
wc3loco_status wc3loco__finish_file(const source_list *sources, loaded_file *file, wc3loco_status status,
                                    wc3loco_error *error);

/* Ends a public call. A failure gives the host its `cause` or, if that was left blank or null, the status's text. */
wc3loco_status wc3loco__conclude(wc3loco_status status, const wc3loco_error *cause, wc3loco_error *error);

#endif
