#include "map/disk/archive.h"

#include <stdio.h>

#include "formats/mpq_header.h"
#include "map/disk/folder.h"

/* It redefines `bool`, so it comes after every declaration of ours. */
#include <StormLib.h>

/* A map may have a header of its own before the archive. */
static wc3loco_status find_and_check_header(FILE *file, const char *path, uint64_t size, wc3loco_error *error)
{
    uint8_t block[MPQ_ALIGNMENT];
    for (size_t start = 0; start < WC3LOCO_MAX_FILE_BYTES && start < size; start += sizeof block) {
        const wc3loco_bytes bytes = {block, fread(block, 1, sizeof block, file)};
        const file_place place = {.file = path, .offset = (int64_t)start};
        const wc3loco_status status = wc3loco__check_mpq_header(bytes, size - start, place, error);
        if (status != WC3LOCO_NOT_FOUND)
            return status;
    }
    return wc3loco__fail(error, WC3LOCO_WRONG_FORMAT, whole_file(path),
                         "it is neither a folder nor an MPQ archive (.w3x, .w3m, .mpq)");
}

wc3loco_status wc3loco__archive_open(const char *path, uint64_t size, archive **opened, wc3loco_error *error)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return wc3loco__fail_to_read(path, error);
    const wc3loco_status status = find_and_check_header(file, path, size, error);
    (void)fclose(file);
    TRY(status);
    /* The game knows only the first format, so maps can hold anything in the fields of the later ones. */
    const DWORD flags = MPQ_OPEN_READ_ONLY | MPQ_OPEN_NO_LISTFILE | MPQ_OPEN_NO_ATTRIBUTES | MPQ_OPEN_FORCE_MPQ_V1;
    HANDLE handle = NULL;
    if (!SFileOpenArchive(path, 0, flags, &handle))
        return wc3loco__fail(error, WC3LOCO_DAMAGED, whole_file(path), "the archive is damaged or cut off");
    *opened = handle;
    return WC3LOCO_OK;
}

void wc3loco__archive_close(archive *opened)
{
    if (opened)
        (void)SFileCloseArchive(opened);
}

static wc3loco_status fail_to_unpack(const loaded_file *file, wc3loco_error *error)
{
    return wc3loco__fail(error, WC3LOCO_DAMAGED, whole_file(file->name),
                         "it cannot be unpacked: the archive is damaged or cut off");
}

static wc3loco_status unpack(const wc3loco_allocator *allocator, HANDLE packed, loaded_file *file, wc3loco_error *error)
{
    const DWORD size = SFileGetFileSize(packed, NULL);
    TRY(wc3loco__size_file(allocator, file, size, error));
    DWORD unpacked = 0;
    if (size > 0 && (!SFileReadFile(packed, file->data, size, &unpacked, NULL) || unpacked != size))
        return fail_to_unpack(file, error);
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__archive_read(const wc3loco_allocator *allocator, archive *from, const char *name,
                                     loaded_file *file, wc3loco_error *error)
{
    if (!SFileHasFile(from, name))
        return WC3LOCO_OK;
    HANDLE packed = NULL;
    if (!SFileOpenFileEx(from, name, SFILE_OPEN_FROM_MPQ, &packed))
        return fail_to_unpack(file, error);
    const wc3loco_status status = unpack(allocator, packed, file, error);
    (void)SFileCloseFile(packed);
    return status;
}
