#include "map/foreign.h"

#include "formats/w3f.h"
#include "map/campaign.h"

static wc3loco_status has_either(const source_list *sources, const source *from, const char *one, const char *other,
                                 bool *has)
{
    TRY(wc3loco__source_has(&sources->allocator, from, one, has));
    return *has ? WC3LOCO_OK : wc3loco__source_has(&sources->allocator, from, other, has);
}

static wc3loco_status is_packed(const source_list *sources, const source *from, bool *packed)
{
    TRY(has_either(sources, from, ".build.info", "Data\\data\\data.000", packed));
    bool unpacked = false;
    if (*packed)
        TRY(wc3loco__source_has(&sources->allocator, from, "Units\\UnitData.slk", &unpacked));
    *packed = *packed && !unpacked;
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__find_packed_install(const source_list *sources, const source **packed)
{
    bool found = false;
    size_t index = 0;
    for (; index < sources->count && !found; index++)
        if (sources->items[index].role == IN_GAME)
            TRY(is_packed(sources, &sources->items[index], &found));
    *packed = found ? &sources->items[index - 1] : NULL;
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__explain_missing(const source_list *sources, const char *name, wc3loco_error *error)
{
    const source *map = &sources->items[0];
    bool found = false;
    TRY(wc3loco__source_has(&sources->allocator, map, W3F_NAME, &found));
    if (found)
        return wc3loco__fail_with_maps(&sources->allocator, map, "it is a campaign, so name one of its maps", error);
    TRY(has_either(sources, map, "table\\w3i.ini", "map\\war3map.w3e", &found));
    if (found)
        return wc3loco__fail(error, WC3LOCO_NOT_FOUND, whole_file(map->path),
                             "it is a w3x2lni project, which is not read; convert it to a map with w3x2lni's Obj "
                             "mode (w2l obj), and open that .w3x file");
    TRY(is_packed(sources, map, &found));
    if (found)
        return wc3loco__fail(error, WC3LOCO_NOT_FOUND, whole_file(map->path), PACKED_INSTALL);
    return wc3loco__fail(error, WC3LOCO_NOT_FOUND, whole_file(map->path), "it has no %s, so it is not a whole map",
                         name);
}
