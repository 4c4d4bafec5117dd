/* A file that the loader holds in memory, and the errors that name it. */
#ifndef WC3LOCO_MAP_FILE_H
#define WC3LOCO_MAP_FILE_H

#include "base/result.h"

enum { MAX_NAME = 260 }; /* The game's own limit on a file name, with its zero. */

/* It is all zero if no source has the file. */
typedef struct loaded_file {
    uint8_t *data;
    size_t size;
    char name[MAX_NAME]; /* For messages: its source, then its name there. */
} loaded_file;

static inline wc3loco_bytes file_bytes(const loaded_file *file)
{
    return (wc3loco_bytes){file->data, file->size};
}

/* Makes room for the bytes of a file that has been named. */
wc3loco_status wc3loco__size_file(const wc3loco_allocator *allocator, loaded_file *file, uint64_t size,
                                  wc3loco_error *error);

/* Releases a file once a reader is done with it. Returns the reader's status, and names the file in its error. */
wc3loco_status wc3loco__finish_file(const wc3loco_allocator *allocator, loaded_file *file, wc3loco_status status,
                                    wc3loco_error *error);

/* Ends a public call. A failure gives the host its `cause` or, if that was left blank or null, the status's text. */
wc3loco_status wc3loco__conclude(wc3loco_status status, const wc3loco_error *cause, wc3loco_error *error);

#endif
