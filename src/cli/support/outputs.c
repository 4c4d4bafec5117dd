#include "support/outputs.h"

#include <dirent.h>
#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/files.h"

enum { MAX_LINKS = 40 };

/* A file by any of its names, whether or not it exists yet. */
typedef struct file_identity {
    char *path;        /* Of one that does not exist, with every link followed; null if its folder is missing too. */
    const char *input; /* The name that was given for it, or for the folder that it was found in. */
    bool exists, is_inside;
    struct stat status;
} file_identity;

typedef ARRAY(file_identity) file_list;

/* Writing to a link that leads to no file creates its target. */
static char *follow_links(const char *path)
{
    char *end = require_memory(strdup(path));
    char target[PATH_MAX];
    ssize_t length = 0;
    for (int i = 0; i < MAX_LINKS && (length = readlink(end, target, sizeof target - 1)) > 0; i++) {
        target[length] = '\0';
        char *next = format_text("%s/%s", target[0] == '/' ? "" : dirname(end), target);
        free(end);
        end = next;
    }
    return end;
}

static char *resolve_new_file(const char *path)
{
    char *folder = follow_links(path);
    char *name = require_memory(strdup(folder));
    char *real_folder = realpath(dirname(folder), NULL);
    char *resolved = real_folder ? format_text("%s/%s", real_folder, basename(name)) : NULL;
    free(real_folder);
    free(name);
    free(folder);
    return resolved;
}

static file_identity identify(const char *path)
{
    file_identity file = {.input = path};
    file.exists = stat(path, &file.status) == 0;
    file.path = file.exists ? require_memory(strdup(path)) : resolve_new_file(path);
    return file;
}

static bool is_same_node(const file_identity *one, const file_identity *other)
{
    return one->status.st_dev == other->status.st_dev && one->status.st_ino == other->status.st_ino;
}

/* Anything may be written to a device or a pipe. */
static bool is_same_file(const file_identity *one, const file_identity *other)
{
    if (one->exists && other->exists)
        return S_ISREG(one->status.st_mode) && is_same_node(one, other);
    return one->path && other->path && strcmp(one->path, other->path) == 0;
}

static bool is_game_file(const char *name)
{
    static const char *const ENDINGS[] = {".slk", ".txt", ".tga", ".mdx", ".mpq", ".w3x", ".w3m"};
    const char *ending = strrchr(name, '.');
    bool is_read = strncasecmp(name, "war3", strlen("war3")) == 0;
    for (size_t i = 0; ending && i < COUNT(ENDINGS); i++)
        is_read |= strcasecmp(ending, ENDINGS[i]) == 0;
    return is_read;
}

static bool is_listed(const file_list *files, const file_identity *file)
{
    for (size_t i = 0; i < files->count; i++)
        if (is_same_node(&files->items[i], file))
            return true;
    return false;
}

/* Adds what a load could read in one folder, and its subfolders. A folder is listed once, since links can circle. */
static void list_folder(file_identity folder, file_list *files, file_list *folders)
{
    DIR *entries = opendir(folder.path);
    if (!entries)
        return;
    for (const struct dirent *entry = NULL; (entry = readdir(entries)) != NULL;) {
        file_identity file = {.path = format_text("%s/%s", folder.path, entry->d_name), .input = folder.input};
        file.exists = file.is_inside = strcmp(entry->d_name, "..") != 0 && stat(file.path, &file.status) == 0;
        if (file.exists && S_ISDIR(file.status.st_mode) && !is_listed(folders, &file))
            APPEND(*folders, file);
        else if (file.exists && is_game_file(entry->d_name))
            APPEND(*files, file);
        else
            free(file.path);
    }
    (void)closedir(entries);
}

static void free_files(file_list *files)
{
    for (size_t i = 0; i < files->count; i++)
        free(files->items[i].path);
    free(files->items);
}

/* Links lead out of a folder and into it, so a path cannot tell what the folder holds. */
static file_list list_inputs(const cli_paths *names, bool with_contents)
{
    file_list files = {0};
    file_list folders = {0};
    for (size_t i = 0; i < names->count; i++) {
        const file_identity file = identify(names->items[i]);
        file_list *list = file.exists && S_ISDIR(file.status.st_mode) ? &folders : &files;
        APPEND(*list, file);
    }
    for (size_t i = 0; with_contents && i < folders.count; i++)
        list_folder(folders.items[i], &files, &folders);
    free_files(&folders);
    return files;
}

static bool check_writable(const char *path, const file_identity *file)
{
    if (file->exists ? S_ISDIR(file->status.st_mode) : path[strlen(path) - 1] == '/')
        return fail_writing(path, EISDIR);
    if (access(path, W_OK) == 0)
        return true;
    if (errno != ENOENT || !file->path)
        return fail_writing(path, errno);
    char *copy = require_memory(strdup(file->path));
    const bool is_writable = access(dirname(copy), W_OK | X_OK) == 0 || fail_writing(path, errno);
    free(copy);
    return is_writable;
}

static int compare_paths(const void *one, const void *other)
{
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

/* A long scenario names the same few files again and again. */
static cli_paths distinct(const cli_paths *paths)
{
    cli_paths sorted = {0};
    for (size_t i = 0; i < paths->count; i++)
        APPEND(sorted, paths->items[i]);
    if (paths->count > 1)
        qsort((void *)sorted.items, sorted.count, sizeof *sorted.items, compare_paths);
    sorted.count = 0;
    for (size_t i = 0; i < paths->count; i++)
        if (i == 0 || strcmp(sorted.items[i], sorted.items[sorted.count - 1]) != 0)
            sorted.items[sorted.count++] = sorted.items[i];
    return sorted;
}

bool check_outputs(const cli_paths *outputs, const cli_paths *inputs)
{
    bool replaces_a_file = false;
    for (size_t n = 0; n < outputs->count; n++)
        replaces_a_file |= access(outputs->items[n], F_OK) == 0;
    const cli_paths names = outputs->count > 0 ? distinct(inputs) : (cli_paths){0};
    file_list read = list_inputs(&names, replaces_a_file);
    bool are_sound = true;
    for (size_t n = 0; are_sound && n < outputs->count; n++) {
        const file_identity file = identify(outputs->items[n]);
        for (size_t i = 0; are_sound && i < read.count; i++)
            if (is_same_file(&file, &read.items[i]))
                are_sound = fail("%s: writing it would overwrite %s%s, which this run uses; name another file",
                                 outputs->items[n], read.items[i].is_inside ? "a file of " : "", read.items[i].input);
        are_sound = are_sound && check_writable(outputs->items[n], &file);
        free(file.path);
    }
    free_files(&read);
    free((void *)names.items);
    return are_sound;
}

cli_paths inputs_of(const cli_options *options)
{
    cli_paths inputs = {0};
    const char *input = strcmp(options->input, "-") == 0 ? "/dev/stdin" : options->input;
    APPEND(inputs, input);
    for (size_t i = 0; i < options->game.count; i++)
        APPEND(inputs, options->game.items[i].path);
    return inputs;
}

bool check_pictures(const cli_options *options, const cli_paths *inputs)
{
    const char *wanted[] = {options->png, options->svg, options->side};
    const char *paths[COUNT(wanted)];
    cli_paths earlier = {.items = paths};
    for (size_t i = 0; i < COUNT(wanted); i++) {
        const cli_paths picture = {.items = &wanted[i], .count = 1};
        if (!wanted[i])
            continue;
        if (!check_outputs(&picture, inputs) || !check_outputs(&picture, &earlier))
            return false;
        paths[earlier.count++] = wanted[i];
    }
    return true;
}
