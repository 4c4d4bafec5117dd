#include "map/disk.h"

#include "base/memory.h"
#include "map/disk/archive.h"
#include "map/disk/folder.h"

struct disk_source {
    const char *folder; /* The caller's text. Null for an archive. */
    archive *archive;
};

wc3loco_status wc3loco__disk_open(const wc3loco_allocator *allocator, const char *path, disk_source **opened,
                                  wc3loco_error *error)
{
    bool is_folder = false;
    uint64_t size = 0;
    TRY(wc3loco__examine_path(path, &is_folder, &size, error));
    *opened = wc3loco__allocate(allocator, 1, sizeof **opened);
    if (!*opened)
        return WC3LOCO_OUT_OF_MEMORY;
    (*opened)->folder = is_folder ? path : NULL;
    return is_folder ? WC3LOCO_OK : wc3loco__archive_open(path, size, &(*opened)->archive, error);
}

void wc3loco__disk_close(const wc3loco_allocator *allocator, disk_source *opened)
{
    if (opened)
        wc3loco__archive_close(opened->archive);
    wc3loco__release(allocator, opened);
}

wc3loco_status wc3loco__disk_read(const wc3loco_allocator *allocator, const disk_source *from, const char *name,
                                  loaded_file *file, wc3loco_error *error)
{
    return from->folder ? wc3loco__folder_read(allocator, from->folder, name, file, error)
                        : wc3loco__archive_read(allocator, from->archive, name, file, error);
}
