/* Files on disk that a test writes. They lie in a new folder, which is removed after the suite. */
#ifndef SCRATCH_H
#define SCRATCH_H

#include "river_map.h"

/* A suite's setup and teardown. In between, the new folder is the working one. */
int enter_scratch_folder(void **state);
int remove_scratch_folder(void **state);

/* Makes the folders on the way. Backslashes in `name` become slashes. */
void save_file(const char *folder, const char *name, wc3loco_bytes bytes);

typedef enum spelling { AS_IS, UPPER_CASE, FLAT } spelling;

void save_folder(const char *folder, const file_set *set, spelling how);

file_writer read_file(const char *path);

/* An MPQ archive without a list of names. If the file is there, the archive goes behind what it holds. */
void save_archive(const char *path, const file_set *set);

void unpack_map(const char *path, const char *folder);

#endif
