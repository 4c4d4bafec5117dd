/* MPQ archives, through StormLib. */
#ifndef WC3LOCO_MAP_DISK_ARCHIVE_H
#define WC3LOCO_MAP_DISK_ARCHIVE_H

#include "map/file.h"

typedef struct archive archive;

wc3loco_status wc3loco__archive_open(const char *path, uint64_t size, archive **opened, wc3loco_error *error);

/* StormLib reads only files, so the bytes go through a temporary one. */
wc3loco_status wc3loco__archive_open_bytes(const loaded_file *file, archive **opened, wc3loco_error *error);

/* Accepts null. */
void wc3loco__archive_close(archive *opened);

/* Leaves the file empty if it is missing. */
wc3loco_status wc3loco__archive_read(const wc3loco_allocator *allocator, archive *from, const char *name,
                                     loaded_file *file, wc3loco_error *error);

#endif
