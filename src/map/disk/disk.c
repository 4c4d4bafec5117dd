#include "map/disk.h"

#include "base/memory.h"
#include "map/disk/archive.h"
#include "map/disk/folder.h"

/* A classic install, in the order that the game searches it. */
static const char GAME_ARCHIVES[][15] = {"War3Patch.mpq", "War3xLocal.mpq", "War3x.mpq", "War3Local.mpq", "War3.mpq"};

enum { MAX_ARCHIVES = sizeof GAME_ARCHIVES / sizeof *GAME_ARCHIVES };

struct disk_source {
    const char *folder;              /* Null for a lone archive. Its loose files come first. */
    archive *archives[MAX_ARCHIVES]; /* Any may be null. */
};

static wc3loco_status open_if_file(const char *path, archive **opened, bool *is_folder, wc3loco_error *error)
{
    uint64_t size = 0;
    TRY(wc3loco__examine_path(path, is_folder, &size, error));
    return *is_folder ? WC3LOCO_OK : wc3loco__archive_open(path, size, opened, error);
}

static wc3loco_status open_game_archive(const wc3loco_allocator *allocator, disk_source *install, size_t index,
                                        wc3loco_error *error)
{
    char *path = NULL;
    TRY(wc3loco__folder_find(allocator, install->folder, GAME_ARCHIVES[index], &path, error));
    const wc3loco_status status = path ? open_if_file(path, &install->archives[index], &(bool){0}, error) : WC3LOCO_OK;
    wc3loco__release(allocator, path);
    return status;
}

wc3loco_status wc3loco__disk_open(const wc3loco_allocator *allocator, const char *path, disk_source **opened,
                                  wc3loco_error *error)
{
    *opened = wc3loco__allocate(allocator, 1, sizeof **opened);
    if (!*opened)
        return WC3LOCO_OUT_OF_MEMORY;
    bool is_folder = false;
    TRY(open_if_file(path, (*opened)->archives, &is_folder, error));
    (*opened)->folder = is_folder ? path : NULL;
    for (size_t i = 0; is_folder && i < MAX_ARCHIVES; i++)
        TRY(open_game_archive(allocator, *opened, i, error));
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__disk_open_inner(const wc3loco_allocator *allocator, const loaded_file *file,
                                        disk_source **opened, wc3loco_error *error)
{
    *opened = wc3loco__allocate(allocator, 1, sizeof **opened);
    return *opened ? wc3loco__archive_open_bytes(file, (*opened)->archives, error) : WC3LOCO_OUT_OF_MEMORY;
}

void wc3loco__disk_close(const wc3loco_allocator *allocator, disk_source *opened)
{
    for (size_t i = 0; opened && i < MAX_ARCHIVES; i++)
        wc3loco__archive_close(opened->archives[i]);
    wc3loco__release(allocator, opened);
}

wc3loco_status wc3loco__disk_read(const wc3loco_allocator *allocator, const disk_source *from, const char *name,
                                  loaded_file *file, wc3loco_error *error)
{
    if (from->folder)
        TRY(wc3loco__folder_read(allocator, from->folder, name, file, error));
    for (size_t i = 0; i < MAX_ARCHIVES && !file->data; i++)
        if (from->archives[i])
            TRY(wc3loco__archive_read(allocator, from->archives[i], name, file, error));
    return WC3LOCO_OK;
}
