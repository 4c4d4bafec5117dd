#include "map/art_name.h"

#include <string.h>

#include "base/hash.h"
#include "base/text.h"

bool wc3loco__name_art(const char *given, const char *ending, art_name *name)
{
    *name = (art_name){0};
    const size_t ending_size = strlen(ending) + 1;
    size_t length = 0;
    for (; given[length]; length++) {
        if (length + ending_size >= MAX_NAME)
            return false;
        if (given[length] == '\\' || given[length] == '/')
            name->stem_start = length + 1;
        if (given[length] == '.')
            name->stem_end = length;
    }
    if (name->stem_end <= name->stem_start)
        name->stem_end = length;
    memcpy(name->file, given, name->stem_end);
    memcpy(name->file + name->stem_end, ending, ending_size);
    return true;
}

uint64_t wc3loco__art_key(const art_name *name)
{
    char folded[MAX_NAME];
    size_t length = 0;
    for (; name->file[length]; length++)
        folded[length] = (char)(name->file[length] == '/' ? '\\' : lower_case(name->file[length]));
    return XXH64(folded, length, 0);
}
