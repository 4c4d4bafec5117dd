/* Sources that are paths. Only map/disk/ uses the file system and StormLib, so a build without them leaves that folder
 * out and defines these functions. */
#ifndef WC3LOCO_MAP_DISK_H
#define WC3LOCO_MAP_DISK_H

#include "map/file.h"

typedef struct disk_source disk_source;

/* An archive, or a folder with the game's archives that lie in it. `path` must outlast it. Close it after a failure
 * too. */
wc3loco_status wc3loco__disk_open(const wc3loco_allocator *allocator, const char *path, disk_source **opened,
                                  wc3loco_error *error);

/* Likewise for an archive that another source holds. */
wc3loco_status wc3loco__disk_open_inner(const wc3loco_allocator *allocator, const loaded_file *file,
                                        disk_source **opened, wc3loco_error *error);

/* Accepts null. */
void wc3loco__disk_close(const wc3loco_allocator *allocator, disk_source *opened);

/* Leaves the file empty if it is missing. `name` has single backslashes. */
wc3loco_status wc3loco__disk_read(const wc3loco_allocator *allocator, const disk_source *from, const char *name,
                                  loaded_file *file, wc3loco_error *error);

#endif
