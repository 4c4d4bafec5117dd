#include "map/file.h"

#include "base/memory.h"
#include "formats/cursor.h"

wc3loco_status wc3loco__size_file(const wc3loco_allocator *allocator, loaded_file *file, uint64_t size,
                                  wc3loco_error *error)
{
    TRY(check_file_size(size, file->name, error));
    file->size = (size_t)size;
    file->data = wc3loco__allocate(allocator, file->size, 1);
    return file->data ? WC3LOCO_OK : WC3LOCO_OUT_OF_MEMORY;
}

wc3loco_status wc3loco__finish_file(const wc3loco_allocator *allocator, loaded_file *file, wc3loco_status status,
                                    wc3loco_error *error)
{
    wc3loco__release(allocator, file->data);
    file->data = NULL;
    if (status != WC3LOCO_OK && error)
        memcpy(error->file, file->name, sizeof error->file);
    return status;
}

wc3loco_status wc3loco__conclude(wc3loco_status status, const wc3loco_error *cause, wc3loco_error *error)
{
    if (status == WC3LOCO_OK || !error)
        return status;
    if (!cause || cause->status != status)
        return wc3loco__fail(error, status, NO_FILE_PLACE, "%s", wc3loco_status_text(status));
    *error = *cause;
    return status;
}
