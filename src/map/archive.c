#include "map/archive.h"

/* It redefines `bool`, so it comes after every declaration of ours. */
#include <StormLib.h>

/* StormLib opens an archive whose end is missing, and takes the lost files for absent ones. Protected maps state false
 * sizes on purpose, so only a header that agrees with itself counts. */
static wc3loco_status check_length(HANDLE handle, const char *path, uint64_t file_size, wc3loco_error *error)
{
    TMPQHeader header = {0};
    ULONGLONG start = 0;
    if (!SFileGetFileInfo(handle, SFileMpqHeader, &header, sizeof header, NULL) ||
        !SFileGetFileInfo(handle, SFileMpqHeaderOffset, &start, sizeof start, NULL))
        return WC3LOCO_OK;
    const uint64_t end = header.dwBlockTablePos + (uint64_t)header.dwBlockTableSize * sizeof(TMPQBlock);
    if (end != header.dwArchiveSize || start + end <= file_size)
        return WC3LOCO_OK;
    return wc3loco__fail(error, WC3LOCO_TRUNCATED, (file_place){.file = path, .offset = (int64_t)file_size},
                         "the archive is cut off");
}

wc3loco_status wc3loco__archive_open(const char *path, uint64_t size, archive **opened, wc3loco_error *error)
{
    /* The game knows only the first format, so maps can hold anything in the fields of the later ones. */
    const DWORD flags = MPQ_OPEN_READ_ONLY | MPQ_OPEN_NO_LISTFILE | MPQ_OPEN_NO_ATTRIBUTES | MPQ_OPEN_FORCE_MPQ_V1;
    HANDLE handle = NULL;
    if (SFileOpenArchive(path, 0, flags, &handle)) {
        *opened = handle;
        return check_length(handle, path, size, error);
    }
    switch (GetLastError()) {
    case ERROR_NOT_ENOUGH_MEMORY:
        return WC3LOCO_OUT_OF_MEMORY;
    case ERROR_BAD_FORMAT:
        return wc3loco__fail(error, WC3LOCO_WRONG_FORMAT, whole_file(path),
                             "it is neither a folder nor a whole MPQ archive (.w3x, .w3m, .mpq)");
    case EACCES:
        return wc3loco__fail(error, WC3LOCO_UNREADABLE, whole_file(path), "permission to read it is denied");
    default:
        return wc3loco__fail(error, WC3LOCO_DAMAGED, whole_file(path), "the archive is damaged or cut off");
    }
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
