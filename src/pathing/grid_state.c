#include "pathing/grid_state.h"

#include "base/agree.h"

/* Each cell is led by the flags that are inverted there, and a 0 ends the list. */
static void write_overrides(codec *io, const grid *live)
{
    for (int32_t index = 0; index < live->patch_columns * live->patch_rows; index++) {
        grid_patch *patch = live->patches[index];
        for (int32_t i = 0; patch && i < PATCH_SIDE * PATCH_SIDE; i++) {
            if (!patch->cells[i].toggled)
                continue;
            cell at = {index % live->patch_columns * PATCH_SIDE + i % PATCH_SIDE,
                       index / live->patch_columns * PATCH_SIDE + i / PATCH_SIDE};
            code_u8(io, &patch->cells[i].toggled, ALL_FLAGS);
            code_cell(io, &at, &live->map);
        }
    }
    code_u8(io, &(uint8_t){0}, 0);
}

static void read_overrides(codec *io, grid *live)
{
    for (;;) {
        wc3loco_cell_flags toggled = 0;
        code_u8(io, &toggled, ALL_FLAGS);
        if (!toggled || !codec_require(io, !(toggled & ~ALL_FLAGS), "a flag is unknown"))
            return;
        cell at = {0, 0};
        code_cell(io, &at, &live->map);
        const wc3loco_cell_flags saved = terrain_flags(live->terrain, at);
        wc3loco__codec_try(io, wc3loco__grid_override(live, at, toggled & saved, false));
        wc3loco__codec_try(io, wc3loco__grid_override(live, at, toggled & (uint8_t)~saved, true));
    }
}

void wc3loco__code_overrides(codec *io, grid *live)
{
    if (io->mode == CODEC_HASHING)
        code_u64(io, &live->override_hash);
    else if (is_reading(io))
        read_overrides(io, live);
    else
        write_overrides(io, live);
}

static bool patches_agree(const grid *kept, const grid *rebuilt)
{
    static const grid_patch UNTOUCHED = {0};
    for (int32_t i = 0; i < kept->patch_columns * kept->patch_rows; i++) {
        const grid_patch *a = kept->patches[i] ? kept->patches[i] : &UNTOUCHED;
        const grid_patch *b = rebuilt->patches[i] ? rebuilt->patches[i] : &UNTOUCHED;
        if (a != b && (a->stamps != b->stamps || memcmp(a->cells, b->cells, sizeof a->cells) != 0))
            return false;
    }
    return true;
}

/* For a sample of cells, the size of their region, and whether they connect with a cell that is far away. */
static bool regions_agree(const fit_plane *kept, const fit_plane *rebuilt)
{
    const frame *map = &kept->map;
    for (int32_t y = 0; y < map->height; y += 3) {
        for (int32_t x = y % 2; x < map->width; x += 3) {
            const cell at = {x, y};
            const cell opposite = {map->width - 1 - x, map->height - 1 - y};
            if (wc3loco__region_size(kept, at) != wc3loco__region_size(rebuilt, at) ||
                wc3loco__connected(kept, at, opposite) != wc3loco__connected(rebuilt, at, opposite))
                return false;
        }
    }
    return true;
}

static wc3loco_status check_fit(const blocking_kind *kind, const fit_plane *kept, grid *copy, wc3loco_error *error)
{
    fit_plane *rebuilt = NULL;
    TRY(wc3loco__grid_fit(copy, kind->blocked_by, kind->sources, kept->side, &rebuilt));
    if (!planes_agree(&kept->rows, &rebuilt->rows) || !planes_agree(&kept->columns, &rebuilt->columns))
        return report_fault(error, "a fit plane differs from the grid");
    /* Labels that wait for a step to bring them up to date prove nothing. */
    if (!kept->routes_units || !kept->labels.is_stale || kept->labels.stale_count > 0)
        return WC3LOCO_OK;
    TRY(wc3loco__prepare_regions(rebuilt, &copy->allocator));
    return report_fault(error, regions_agree(kept, rebuilt) ? NULL : "region labels differ from their fit plane");
}

wc3loco_status wc3loco__check_grid(const grid *kept, grid *copy, wc3loco_error *error)
{
    if (!patches_agree(kept, copy))
        return report_fault(error, "the grid's counts differ from the obstacles and decks");
    for (const blocking_kind *kind = kept->kinds; kind < kept->kinds + BLOCKING_KINDS; kind++)
        for (int32_t i = 0; i < MAX_BODY_SIDE; i++)
            if (kind->fits[i])
                TRY(check_fit(kind, kind->fits[i], copy, error));
    return WC3LOCO_OK;
}
