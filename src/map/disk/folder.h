/* Folders on disk, read as the game reads its archives: in any letter case. */
#ifndef WC3LOCO_MAP_DISK_FOLDER_H
#define WC3LOCO_MAP_DISK_FOLDER_H

#include "map/file.h"

/* Gives the cause that errno holds. */
wc3loco_status wc3loco__fail_to_read(const char *path, wc3loco_error *error);

/* Fails unless the path is a folder or a plain file. */
wc3loco_status wc3loco__examine_path(const char *path, bool *is_folder, uint64_t *size, wc3loco_error *error);

/* Gives its path, which the caller releases, or null if it is missing. `name` has single backslashes. */
wc3loco_status wc3loco__folder_find(const wc3loco_allocator *allocator, const char *folder, const char *name,
                                    char **path, wc3loco_error *error);

/* Leaves the file empty if it is missing. */
wc3loco_status wc3loco__folder_read(const wc3loco_allocator *allocator, const char *folder, const char *name,
                                    loaded_file *file, wc3loco_error *error);

#endif
