#include "map/disk/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "base/text.h"

static bool is_absence(int cause)
{
    return cause == ENOENT || cause == ENOTDIR;
}

wc3loco_status wc3loco__fail_to_read(const char *path, wc3loco_error *error)
{
    return wc3loco__fail(error, WC3LOCO_UNREADABLE, whole_file(path), "%s",
                         errno == EACCES ? "permission to read it is denied" : "it cannot be read");
}

/* Reading a pipe or a device could wait for ever. */
static wc3loco_status check_plain(const struct stat *facts, const char *path, wc3loco_error *error)
{
    if (S_ISREG(facts->st_mode))
        return WC3LOCO_OK;
    return wc3loco__fail(error, WC3LOCO_UNREADABLE, whole_file(path), "it is not a plain file");
}

wc3loco_status wc3loco__examine_path(const char *path, bool *is_folder, uint64_t *size, wc3loco_error *error)
{
    struct stat facts;
    if (stat(path, &facts) != 0)
        return is_absence(errno) ? wc3loco__fail(error, WC3LOCO_NOT_FOUND, whole_file(path), "no such file or folder")
                                 : wc3loco__fail_to_read(path, error);
    *size = (uint64_t)facts.st_size;
    *is_folder = S_ISDIR(facts.st_mode);
    return *is_folder ? WC3LOCO_OK : check_plain(&facts, path, error);
}

/* Appends the folder's entry for a name to its path. Among several spellings the exact one wins, then the first in
 * byte order, so that the order of the listing never matters. */
static wc3loco_status enter(char *path, const char *wanted, bool *found, wc3loco_error *error)
{
    *found = false;
    DIR *folder = opendir(path);
    if (!folder)
        return is_absence(errno) ? WC3LOCO_OK : wc3loco__fail_to_read(path, error);
    char *best = path + strlen(path);
    *best++ = '/';
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (!equal_in_any_case(entry->d_name, wanted))
            continue;
        const bool exact = strcmp(entry->d_name, wanted) == 0;
        if (!*found || exact || strcmp(entry->d_name, best) < 0)
            memcpy(best, entry->d_name, strlen(wanted) + 1);
        *found = true;
        if (exact)
            break;
    }
    (void)closedir(folder);
    return WC3LOCO_OK;
}

static wc3loco_status read_whole(const wc3loco_allocator *allocator, const char *path, loaded_file *file,
                                 wc3loco_error *error)
{
    struct stat facts;
    if (stat(path, &facts) != 0)
        return wc3loco__fail_to_read(file->name, error);
    TRY(check_plain(&facts, file->name, error));
    TRY(wc3loco__size_file(allocator, file, (uint64_t)facts.st_size, error));
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return wc3loco__fail_to_read(file->name, error);
    const bool whole = fread(file->data, 1, file->size, stream) == file->size;
    (void)fclose(stream);
    return whole ? WC3LOCO_OK : wc3loco__fail_to_read(file->name, error);
}

static wc3loco_status follow(char *path, const char *name, bool *found, wc3loco_error *error)
{
    for (*found = true; *found && *name;) {
        char part[MAX_NAME] = {0};
        const size_t length = strcspn(name, "\\");
        memcpy(part, name, length);
        name += length + (name[length] != '\0');
        TRY(enter(path, part, found, error));
    }
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__folder_find(const wc3loco_allocator *allocator, const char *folder, const char *name,
                                    char **path, wc3loco_error *error)
{
    const size_t length = strlen(folder);
    *path = wc3loco__allocate(allocator, length + strlen(name) + 2, 1);
    if (!*path)
        return WC3LOCO_OUT_OF_MEMORY;
    memcpy(*path, folder, length + 1);
    bool found = false;
    const wc3loco_status status = follow(*path, name, &found, error);
    if (!found) {
        wc3loco__release(allocator, *path);
        *path = NULL;
    }
    return status;
}

wc3loco_status wc3loco__folder_read(const wc3loco_allocator *allocator, const char *folder, const char *name,
                                    loaded_file *file, wc3loco_error *error)
{
    char *path = NULL;
    TRY(wc3loco__folder_find(allocator, folder, name, &path, error));
    const wc3loco_status status = path ? read_whole(allocator, path, file, error) : WC3LOCO_OK;
    wc3loco__release(allocator, path);
    return status;
}
