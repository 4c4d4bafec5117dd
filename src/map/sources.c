#include "map/sources.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"

wc3loco_source wc3loco_path_source(const char *path)
{
    return (wc3loco_source){.path = path};
}

bool wc3loco__valid_sources(const wc3loco_source *sources, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!sources || (!sources[i].path && !sources[i].read))
            return false;
    return true;
}

static wc3loco_status insert(source_list *sources, size_t index, wc3loco_source given, source_role role)
{
    TRY(RESERVE(&sources->allocator, sources->items, sources->capacity, sources->count + 1));
    const char *path = given.path ? given.path : "";
    source *added = &sources->items[index];
    memmove(added + 1, added, (sources->count++ - index) * sizeof *added);
    *added = (source){.role = role,
                      .path = wc3loco__duplicate(&sources->allocator, path, strlen(path) + 1, 1),
                      .read = given.read,
                      .user_data = given.user_data};
    return added->path ? WC3LOCO_OK : WC3LOCO_OUT_OF_MEMORY;
}

wc3loco_status wc3loco__sources_add(source_list *sources, wc3loco_source given, source_role role, wc3loco_error *error)
{
    TRY(insert(sources, sources->count, given, role));
    source *added = &sources->items[sources->count - 1];
    return given.read ? WC3LOCO_OK : wc3loco__disk_open(&sources->allocator, added->path, &added->disk, error);
}

wc3loco_status wc3loco__sources_add_inner(source_list *sources, const loaded_file *map, wc3loco_error *error)
{
    TRY(insert(sources, 0, wc3loco_path_source(map->name), IN_MAP));
    return wc3loco__disk_open_inner(&sources->allocator, map, &sources->items[0].disk, error);
}

void wc3loco__sources_close(source_list *sources)
{
    for (size_t i = 0; i < sources->count; i++) {
        wc3loco__disk_close(&sources->allocator, sources->items[i].disk);
        wc3loco__release(&sources->allocator, sources->items[i].path);
    }
    wc3loco__release(&sources->allocator, sources->items);
}

/* Spells a name with single backslashes. False for one that could lead out of a source: names come from maps. */
static bool tidy_name(const char *name, char tidy[MAX_NAME])
{
    size_t length = 0;
    while (*name) {
        const size_t part = strcspn(name, "\\/");
        const bool only_dots = part > 0 && strspn(name, ". ") >= part;
        if (only_dots ? part > 1 : memchr(name, ':', part) || length + part + 1 >= MAX_NAME)
            return false;
        if (part > 0 && !only_dots) {
            if (length > 0)
                tidy[length++] = '\\';
            memcpy(tidy + length, name, part);
            length += part;
        }
        name += part + (name[part] != '\0');
    }
    tidy[length] = '\0';
    return length > 0;
}

/* A name from a map may hold bytes that a terminal would act on. */
static char shown_letter(char letter)
{
    if (letter == '\\')
        return '/';
    return (char)(letter != '\0' && (uint8_t)letter < ' ' ? '?' : letter);
}

/* Of a long path it keeps the end, which tells the most. */
static void name_file(loaded_file *file, const char *path, const char *name)
{
    const size_t name_length = strlen(name);
    const size_t room = name_length + 2 < MAX_NAME ? MAX_NAME - name_length - 2 : 0;
    const size_t path_length = strlen(path);
    size_t length = path_length < room ? path_length : room;
    memcpy(file->name, path + path_length - length, length);
    if (length > 0 && file->name[length - 1] != '/')
        file->name[length++] = '/';
    for (size_t i = 0; i <= name_length; i++)
        file->name[length + i] = shown_letter(name[i]);
}

static wc3loco_status read_from_host(const wc3loco_allocator *allocator, const source *from, const char *name,
                                     loaded_file *file, wc3loco_error *error)
{
    wc3loco_bytes bytes = {0};
    const wc3loco_status status = from->read(from->user_data, name, &bytes);
    if (status == WC3LOCO_NOT_FOUND)
        return WC3LOCO_OK;
    if (status != WC3LOCO_OK)
        return wc3loco__fail(error, status, whole_file(file->name), "the host's read function failed: %s",
                             wc3loco_status_text(status));
    if (!bytes.data && bytes.size > 0)
        return wc3loco__fail(error, WC3LOCO_INVALID_ARGUMENT, whole_file(file->name),
                             "the host's read function gave a size but no bytes");
    TRY(wc3loco__size_file(allocator, file, bytes.size, error));
    if (bytes.size > 0)
        memcpy(file->data, bytes.data, bytes.size);
    return WC3LOCO_OK;
}

/* Does nothing once the file is found. */
static wc3loco_status try_name(const wc3loco_allocator *allocator, const source *from, const char *folder,
                               const char *name, loaded_file *file, wc3loco_error *error)
{
    char full[MAX_NAME];
    if (file->data || snprintf(full, sizeof full, "%s%s", folder, name) >= MAX_NAME)
        return WC3LOCO_OK;
    name_file(file, from->path, full);
    return from->read ? read_from_host(allocator, from, full, file, error)
                      : wc3loco__disk_read(allocator, from->disk, full, file, error);
}

/* Game data is often unpacked without its folders, and Reforged has it all below one more. */
static wc3loco_status try_base(const wc3loco_allocator *allocator, const source *from, const char *name,
                               loaded_file *file, wc3loco_error *error)
{
    TRY(try_name(allocator, from, "", name, file, error));
    if (from->role != IN_GAME)
        return WC3LOCO_OK;
    const char *last_slash = strrchr(name, '\\');
    if (last_slash)
        TRY(try_name(allocator, from, "", last_slash + 1, file, error));
    return try_name(allocator, from, "war3.w3mod\\", name, file, error);
}

/* As in a classic install, in war3.w3mod, and in the folder that holds that. */
static wc3loco_status try_data_set(const wc3loco_allocator *allocator, const source *from, data_set set,
                                   const char *name, loaded_file *file, wc3loco_error *error)
{
    static const struct {
        char before[22], after[8];
    } FORMS[] = {{"", "\\"}, {"_Balance\\", ".w3mod\\"}, {"war3.w3mod\\_Balance\\", ".w3mod\\"}};
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS; i++) {
        char folder[MAX_NAME];
        (void)snprintf(folder, sizeof folder, "%s%s%s", FORMS[i].before, wc3loco__data_set_name(set), FORMS[i].after);
        TRY(try_name(allocator, from, folder, name, file, error));
    }
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__load_from(const wc3loco_allocator *allocator, const source *from, data_set set,
                                  const char *name, loaded_file *file, wc3loco_error *error)
{
    *file = (loaded_file){0};
    char tidy[MAX_NAME];
    if (!tidy_name(name, tidy))
        return WC3LOCO_OK;
    const wc3loco_status status = set == BASE_DATA ? try_base(allocator, from, tidy, file, error)
                                                   : try_data_set(allocator, from, set, tidy, file, error);
    if (status != WC3LOCO_OK || !file->data) {
        wc3loco__release(allocator, file->data);
        *file = (loaded_file){0};
    }
    return status;
}

wc3loco_status wc3loco__load_file(const source_list *sources, source_role where, const char *name, loaded_file *file,
                                  wc3loco_error *error)
{
    *file = (loaded_file){0};
    for (size_t i = 0; i < sources->count && !file->data; i++)
        if (sources->items[i].role & where)
            TRY(wc3loco__load_from(&sources->allocator, &sources->items[i], BASE_DATA, name, file, error));
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__source_has(const wc3loco_allocator *allocator, const source *from, const char *name, bool *has)
{
    loaded_file file;
    const wc3loco_status status = wc3loco__load_from(allocator, from, BASE_DATA, name, &file, NULL);
    *has = file.data || status == WC3LOCO_LIMIT_EXCEEDED;
    wc3loco__release(allocator, file.data);
    return status == WC3LOCO_OUT_OF_MEMORY ? status : WC3LOCO_OK;
}
