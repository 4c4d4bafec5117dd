/* WebAssembly has no file system: each source is a read function. */
#include "map/disk.h"

wc3loco_status wc3loco__disk_open(const wc3loco_allocator *allocator, const char *path, disk_source **opened,
                                  wc3loco_error *error)
{
    (void)allocator;
    *opened = NULL;
    return wc3loco__fail(error, WC3LOCO_UNREADABLE, whole_file(path), "this build cannot open a path");
}

wc3loco_status wc3loco__disk_open_inner(const wc3loco_allocator *allocator, const loaded_file *file,
                                        disk_source **opened, wc3loco_error *error)
{
    return wc3loco__disk_open(allocator, file->name, opened, error);
}

void wc3loco__disk_close(const wc3loco_allocator *allocator, disk_source *opened)
{
    (void)allocator;
    (void)opened;
}

wc3loco_status wc3loco__disk_read(const wc3loco_allocator *allocator, const disk_source *from, const char *name,
                                  loaded_file *file, wc3loco_error *error)
{
    (void)allocator;
    (void)from;
    (void)file;
    return wc3loco__fail(error, WC3LOCO_UNREADABLE, whole_file(name), "this build cannot open a path");
}
