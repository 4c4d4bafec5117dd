#include "support/current_files.h"

#include <string.h>

static void put_texts(file_writer *file, const char *text, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        put_bytes(file, (const uint8_t *)text, strlen(text) + 1);
}

/* Bytes that a reader must step over. Read as a count, a text or a number, they do harm. */
static void put_filler(file_writer *file, int32_t size)
{
    for (int32_t i = 0; i < size; i++)
        put_u8(file, 0xFF);
}

static void put_point(file_writer *file, float x, float y)
{
    put_f32(file, x);
    put_f32(file, y);
}

static void put_info_head(file_writer *file, written_info info)
{
    put_i32(file, info.version);
    put_filler(file, 4);
    put_i32(file, info.editor);
    put_filler(file, info.version >= 27 ? 16 : 0);
    put_texts(file, "Head", 4);
    put_point(file, 640, 640);
    put_point(file, 1280, 1280);
    put_filler(file, 16);
    for (int32_t margin = 1; margin <= 4; margin++)
        put_i32(file, margin);
    put_filler(file, 8);
    put_i32(file, info.melee ? -1 : ~4);
    put_u8(file, 'L');
}

static void put_info_settings(file_writer *file, written_info info)
{
    const bool expansion = info.version >= 23;
    put_filler(file, info.version >= 39 ? 8 : 4);
    put_texts(file, "Loading", 3 + expansion);
    put_i32(file, info.data_set);
    put_texts(file, "Prologue", 3 + expansion);
    put_filler(file, 20 * expansion + 24 * (info.version >= 39) + 4 * (info.version >= 25));
    put_texts(file, "Sound", expansion);
    put_filler(file, 5 * expansion);
    if (info.version >= 28)
        put_i32(file, info.lua);
    if (info.version >= 31) {
        put_filler(file, 4);
        put_i32(file, info.data_version);
    }
    put_filler(file, 8 * (info.version >= 32) + 4 * (info.version >= 33) + 40 * (info.version >= 39));
}

static void put_group(file_writer *file, int32_t number, const char *rows)
{
    put_i32(file, number);
    put_texts(file, "Group", 1);
    put_i32(file, 2);
    put_filler(file, 8);
    put_chances(file, rows, true, 2);
}

size_t put_w3i(file_writer *file, written_info info)
{
    put_info_head(file, info);
    put_info_settings(file, info);
    put_i32(file, 2);
    for (int32_t i = 0; i < 2; i++) {
        put_i32(file, 5 * i);
        put_filler(file, info.version >= 39 && info.editor >= 6140 ? 16 : 12);
        put_texts(file, "Player", 1);
        put_point(file, i ? 1792 : 256, i ? 1280 : 512);
        put_filler(file, info.version >= 31 ? 16 : 8);
    }
    const size_t players_end = file->size;
    static const int32_t SIZES[] = {8, 16, 8}; /* Of a force, an upgrade and a technology. */
    for (size_t i = 0; i < 3; i++) {
        put_i32(file, 1);
        put_filler(file, SIZES[i]);
        put_texts(file, "Force", i == 0);
    }
    put_i32(file, 2);
    put_group(file, 1, "hfoohfoo20 hgryhhou40 hfoohgry40");
    put_group(file, 0, "hfoohfoo10 ----hfoo90");
    return players_end;
}

void put_w3r(file_writer *file, int32_t version)
{
    put_i32(file, version);
    put_i32(file, 2);
    for (int32_t i = 0; i < 2; i++) {
        put_point(file, i ? 1792 : 0, i ? 448 : 0);
        put_point(file, i ? 1920 : 128, i ? 576 : 128);
        put_texts(file, i ? "Far bank" : "Spare", 1);
        put_i32(file, i ? 0 : 7);
        put_filler(file, 4);
        put_texts(file, "Sound", 1);
        put_filler(file, version == 7 ? 12 : 4);
    }
}

void put_w3f(file_writer *file, int32_t version)
{
    put_i32(file, version);
    put_filler(file, 8);
    put_texts(file, "Head", 4);
    put_filler(file, 8);
    put_texts(file, "Picture", 2);
    put_filler(file, 4);
    put_texts(file, "Sound", 1);
    put_filler(file, 24 + 24 * (version == 3) + 4 * (version >= 2));
    put_i32(file, 1);
    put_filler(file, 4);
    put_texts(file, "Button", 3);
    put_i32(file, 2);
    for (int32_t i = 0; i < 2; i++) {
        put_texts(file, "", 1);
        put_texts(file, i ? "Two.w3x" : "One.w3x", 1);
    }
}

/* Gives where its size goes. */
static size_t begin_part(file_writer *file, const char *id)
{
    put_text(file, id);
    put_i32(file, 0);
    return file->size - 4;
}

static void end_part(file_writer *file, size_t start, bool counts_itself)
{
    patch_i32(file, start, (int32_t)(file->size - start) - (counts_itself ? 0 : 4));
}

static void put_array_head(file_writer *file, const char *id, int32_t count, int32_t filled_size)
{
    put_text(file, id);
    put_i32(file, count);
    put_filler(file, count * filled_size);
}

/* Three numbers for each corner, and three corners for each triangle. */
static void put_geoset(file_writer *file, const float *numbers, int32_t triangles, int32_t flags, int32_t detail)
{
    const size_t start = begin_part(file, "");
    put_array_head(file, "VRTX", 3 * triangles, 0);
    for (int32_t i = 0; i < 9 * triangles; i++)
        put_f32(file, numbers[i]);
    put_array_head(file, "NRMS", 4, 12);
    put_array_head(file, "PTYP", 1, 4);
    put_array_head(file, "PCNT", 1, 4);
    put_array_head(file, "PVTX", 3 * triangles, 0);
    for (int32_t i = 0; i < 3 * triangles; i++)
        put_u16(file, (uint32_t)i);
    put_array_head(file, "GNDX", 4, 1);
    put_array_head(file, "MTGC", 1, 4);
    put_array_head(file, "MATS", 1, 4);
    put_filler(file, 8);
    put_i32(file, flags);
    put_i32(file, detail);
    put_filler(file, 9);
    end_part(file, start, true);
}

/* Its second triangle faces down. */
static void put_slope(file_writer *file, int32_t version, const written_geoset *geoset)
{
    float numbers[18];
    for (size_t i = 0; i < 6; i++) {
        const size_t corner = i % 3 + i / 3;
        numbers[3 * i] = corner % 2 ? geoset->area.max.x : geoset->area.min.x;
        numbers[3 * i + 1] = corner / 2 ? geoset->area.max.y : geoset->area.min.y;
        numbers[3 * i + 2] = corner % 2 ? geoset->east_z : geoset->west_z;
    }
    put_geoset(file, numbers, 2, geoset->flags, version >= 900 ? geoset->detail : 1);
}

void put_mdx_triangles(file_writer *file, const float *numbers, size_t count)
{
    put_text(file, "MDLX");
    const size_t start = begin_part(file, "GEOS");
    put_geoset(file, numbers, (int32_t)count, 0, 0);
    end_part(file, start, false);
}

/* Outside the frames of "stand", it does the opposite. */
static void put_fade(file_writer *file, const written_geoset *geoset, int32_t number)
{
    const size_t start = begin_part(file, "");
    put_f32(file, geoset->fade == HIDDEN_STANDING);
    put_filler(file, 16);
    put_i32(file, number);
    if (geoset->fade != ALWAYS_HIDDEN) {
        put_array_head(file, "KGAO", 3, 0);
        put_i32(file, 2);
        put_i32(file, -1);
        for (int32_t key = 0; key < 3; key++) {
            put_i32(file, 100 * key + 10);
            put_f32(file, (key == 2) == (geoset->fade == SHOWN_STANDING));
            put_filler(file, 8);
        }
    }
    end_part(file, start, true);
}

void put_mdx(file_writer *file, int32_t version, const written_geoset *geosets, size_t count)
{
    put_text(file, "MDLX");
    put_array_head(file, "VERS", 4, 0);
    put_i32(file, version);
    put_array_head(file, "MODL", 21, 1);
    static const char NAMES[3][80] = {"Death", "Stand Hit", "stand"};
    put_array_head(file, "SEQS", 3 * 132, 0);
    for (int32_t i = 0; i < 3; i++) {
        put_bytes(file, (const uint8_t *)NAMES[i], sizeof NAMES[i]);
        put_i32(file, 100 * i);
        put_i32(file, 100 * i + 50);
        put_filler(file, 44);
    }
    size_t start = begin_part(file, "GEOS");
    for (size_t i = 0; i < count; i++)
        put_slope(file, version, &geosets[i]);
    end_part(file, start, false);
    start = begin_part(file, "GEOA");
    for (size_t i = 0; i < count; i++)
        if (geosets[i].fade != NO_FADE)
            put_fade(file, &geosets[i], (int32_t)i);
    end_part(file, start, false);
}
