#include "map/campaign.h"

#include <stdio.h>

#include "base/memory.h"
#include "base/valid.h"
#include "formats/lines.h"
#include "formats/w3f.h"

enum { MAPS_IN_A_MESSAGE = 8 };

static wc3loco_status load_list(const wc3loco_allocator *allocator, const source *campaign, loaded_file *file,
                                wc3loco_error *error)
{
    TRY(wc3loco__load_from(allocator, campaign, BASE_DATA, W3F_NAME, file, error));
    if (!file->data)
        return wc3loco__fail(error, WC3LOCO_NOT_FOUND, whole_file(campaign->path),
                             "it has no " W3F_NAME ", so it is no campaign");
    return WC3LOCO_OK;
}

wc3loco_status wc3loco__fail_with_maps(const wc3loco_allocator *allocator, const source *campaign, const char *fault,
                                       wc3loco_error *error)
{
    loaded_file file;
    TRY(load_list(allocator, campaign, &file, error));
    wc3loco_campaign_map maps[MAPS_IN_A_MESSAGE];
    size_t count = 0;
    TRY(wc3loco__finish_file(allocator, &file,
                             wc3loco__read_w3f(file_bytes(&file), maps, MAPS_IN_A_MESSAGE, &count, error), error));
    char names[sizeof error->cause] = "";
    for (size_t i = 0; i < count && i <= MAPS_IN_A_MESSAGE; i++) {
        const excerpt shown = wc3loco__excerpt(span_of(i < MAPS_IN_A_MESSAGE ? maps[i].name : "..."));
        const size_t length = strlen(names);
        (void)snprintf(names + length, sizeof names - length, "%s%s", i > 0 ? ", " : "", shown.text);
    }
    return wc3loco__fail(error, WC3LOCO_NOT_FOUND, whole_file(campaign->path), "%s: %s", fault, names);
}

wc3loco_status wc3loco__open_in_campaign(source_list *sources, wc3loco_source map, wc3loco_source campaign,
                                         wc3loco_error *error)
{
    if (map.read)
        TRY(wc3loco__sources_add(sources, map, IN_MAP, error));
    TRY(wc3loco__sources_add(sources, campaign, IN_CAMPAIGN, error));
    if (map.read)
        return WC3LOCO_OK;
    loaded_file file;
    TRY(wc3loco__load_file(sources, IN_CAMPAIGN, map.path, &file, error));
    if (!file.data)
        return wc3loco__fail_with_maps(&sources->allocator, sources->items, "it has no such map, only these", error);
    return wc3loco__finish_file(&sources->allocator, &file, wc3loco__sources_add_inner(sources, &file, error), error);
}

static wc3loco_status list_maps(source_list *opened, wc3loco_source campaign, wc3loco_campaign_map *maps,
                                size_t capacity, size_t *count, wc3loco_error *error)
{
    TRY(wc3loco__sources_add(opened, campaign, IN_CAMPAIGN, error));
    loaded_file file;
    TRY(load_list(&opened->allocator, opened->items, &file, error));
    /* Counting first leaves the host's array alone after a failure. */
    wc3loco_status status = wc3loco__read_w3f(file_bytes(&file), NULL, 0, count, error);
    if (status == WC3LOCO_OK)
        status = *count > capacity ? WC3LOCO_BUFFER_TOO_SMALL
                                   : wc3loco__read_w3f(file_bytes(&file), maps, capacity, count, error);
    return wc3loco__finish_file(&opened->allocator, &file, status, error);
}

wc3loco_status wc3loco_list_campaign_maps(const wc3loco_source *campaign, const wc3loco_allocator *allocator,
                                          wc3loco_campaign_map *maps, size_t capacity, size_t *count,
                                          wc3loco_error *error)
{
    source_list opened = {.allocator = allocator ? *allocator : (wc3loco_allocator){0}};
    if (!wc3loco__valid_sources(campaign, 1) || !valid_allocator(&opened.allocator) || !count ||
        (!maps && capacity > 0))
        return wc3loco__conclude(WC3LOCO_INVALID_ARGUMENT, NULL, error);
    wc3loco_error cause = {0};
    const wc3loco_status status = list_maps(&opened, *campaign, maps, capacity, count, &cause);
    wc3loco__sources_close(&opened);
    return wc3loco__conclude(status, &cause, error);
}
