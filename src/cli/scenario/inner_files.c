#include "scenario/inner_files.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { BITS_PER_DIGIT = 6, BITS_PER_BYTE = 8 };

static bool decode_base64(json_t *file)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    if (!json_is_string(file))
        return false;
    const char *text = json_string_value(file);
    char *bytes = allocate_zeroed(json_string_length(file) + 1, 1);
    size_t size = 0;
    uint32_t bits = 0;
    uint32_t bit_count = 0;
    for (; *text && (strchr(DIGITS, *text) || isspace((unsigned char)*text)); text++) {
        if (isspace((unsigned char)*text))
            continue;
        bits = bits << BITS_PER_DIGIT | (uint32_t)(strchr(DIGITS, *text) - DIGITS);
        bit_count += BITS_PER_DIGIT;
        if (bit_count >= BITS_PER_BYTE) {
            bit_count -= BITS_PER_BYTE;
            bytes[size++] = (char)(bits >> bit_count);
        }
    }
    const bool whole = text[strspn(text, "=\r\n")] == '\0' && bit_count < BITS_PER_DIGIT;
    const bool decoded = whole && json_string_setn_nocheck(file, bytes, size) == 0;
    free(bytes);
    return decoded;
}

bool decode_inner_files(cli_scenario *scenario)
{
    const cli_place place = {scenario->place.file, "files"};
    json_t *folders = json_object_get(scenario->root, "files");
    json_object_del(folders, "comment");
    for (void *entry = json_object_iter(folders); entry; entry = json_object_iter_next(folders, entry)) {
        json_t *folder = json_object_iter_value(entry);
        if (!json_is_object(folder))
            return fail_at(&place, "\"%s\" must be an object of files", json_object_iter_key(entry));
        json_object_del(folder, "comment");
        for (void *file = json_object_iter(folder); file; file = json_object_iter_next(folder, file))
            if (!decode_base64(json_object_iter_value(file)))
                return fail_at(&place, "\"%s\" must be the file's bytes in base64", json_object_iter_key(file));
    }
    return true;
}

static int plain_letter(char letter)
{
    return letter == '/' ? '\\' : tolower((unsigned char)letter);
}

static bool same_path(const char *one, const char *other)
{
    for (; plain_letter(*one) == plain_letter(*other); one++, other++)
        if (!*one)
            return true;
    return false;
}

static wc3loco_status read_inner_file(void *user_data, const char *name, wc3loco_bytes *bytes)
{
    json_t *folder = user_data;
    for (void *entry = json_object_iter(folder); entry; entry = json_object_iter_next(folder, entry)) {
        const json_t *file = json_object_iter_value(entry);
        if (same_path(json_object_iter_key(entry), name)) {
            *bytes = (wc3loco_bytes){(const uint8_t *)json_string_value(file), json_string_length(file)};
            return WC3LOCO_OK;
        }
    }
    return WC3LOCO_NOT_FOUND;
}

bool find_inner_folder(const cli_scenario *scenario, const char *name, wc3loco_source *source)
{
    json_t *folder = json_object_get(json_object_get(scenario->root, "files"), name);
    if (folder)
        *source = (wc3loco_source){.path = name, .read = read_inner_file, .user_data = folder};
    return folder != NULL;
}
