#include "support/file_writer.h"

#include <string.h>

#include "support/test.h"

void put_bytes(file_writer *file, const uint8_t *bytes, size_t size)
{
    assert_true(size <= sizeof file->data - file->size);
    memcpy(file->data + file->size, bytes, size);
    file->size += size;
}

void put_text(file_writer *file, const char *text)
{
    put_bytes(file, (const uint8_t *)text, strlen(text));
}

void put_u8(file_writer *file, uint32_t value)
{
    put_bytes(file, &(uint8_t){(uint8_t)value}, 1);
}

void put_u16(file_writer *file, uint32_t value)
{
    put_u8(file, value);
    put_u8(file, value >> 8);
}

void put_i32(file_writer *file, int32_t value)
{
    put_u16(file, (uint32_t)value);
    put_u16(file, (uint32_t)value >> 16);
}

void put_f32(file_writer *file, float value)
{
    int32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    put_i32(file, bits);
}

static void put_words(file_writer *file, int32_t count, int32_t value)
{
    for (int32_t i = 0; i < count; i++)
        put_i32(file, value);
}

void patch_i32(file_writer *file, size_t offset, int32_t value)
{
    const size_t size = file->size;
    file->size = offset;
    put_i32(file, value);
    file->size = size;
}

void put_w3e_header(file_writer *file, int32_t version, char tileset, int32_t columns, int32_t rows,
                    wc3loco_vec2 origin)
{
    put_text(file, "W3E!");
    put_i32(file, version);
    put_u8(file, (uint8_t)tileset);
    put_words(file, 2, 1);
    put_text(file, "Ldrt");
    put_i32(file, 1);
    put_text(file, "CLdi");
    put_i32(file, columns);
    put_i32(file, rows);
    put_f32(file, origin.x);
    put_f32(file, origin.y);
}

void put_w3e_vertex(file_writer *file, int32_t version, stored_vertex vertex)
{
    put_u16(file, (uint32_t)(8192 + vertex.ground));
    put_u16(file, (uint32_t)(8192 + vertex.water) | 0x4000);
    if (version == 11)
        put_u8(file, 0xAF | (vertex.ramp ? 0x10 : 0) | (vertex.has_water ? 0x40 : 0));
    else
        put_u16(file, 0x2BF | (vertex.ramp ? 0x40 : 0) | (vertex.has_water ? 0x100 : 0));
    put_u8(file, 0xFF);
    put_u8(file, 0xF0 | vertex.level);
}

void put_wpm_header(file_writer *file, int32_t width, int32_t height)
{
    put_text(file, "MP3W");
    put_i32(file, 0);
    put_i32(file, width);
    put_i32(file, height);
}

void put_tga_header(file_writer *file, uint32_t type, uint32_t depth, uint32_t width, uint32_t height)
{
    put_u16(file, 0);
    put_u16(file, type);
    put_words(file, 2, 0);
    put_u16(file, width);
    put_u16(file, height);
    put_u16(file, depth);
}

void put_tga_drawing(file_writer *file, uint32_t width, const char *drawing)
{
    const uint32_t height = (uint32_t)strlen(drawing) / width;
    put_tga_header(file, 2, 24, width, height);
    for (uint32_t row = height; row-- > 0;) {
        for (const char *at = drawing + row * width; at < drawing + (row + 1) * width; at++) {
            put_u8(file, *at == '#' ? 255 : 0);
            put_u8(file, *at == 'g' ? 255 : 0);
            put_u8(file, *at == '#' ? 255 : 0);
        }
    }
}

static void put_placed_header(file_writer *file, placed_layout layout, size_t count)
{
    put_text(file, "W3do");
    put_i32(file, layout.version);
    put_i32(file, layout.subversion);
    put_i32(file, (int32_t)count);
}

static void put_list(file_writer *file, int32_t words)
{
    put_i32(file, 1);
    put_words(file, words, 1000);
}

static void put_record_start(file_writer *file, placed_layout layout, const placed_object *object)
{
    put_text(file, object->type);
    put_i32(file, 0);
    const float numbers[] = {object->position.x, object->position.y, object->position.z, object->facing, 1, 1, 1};
    for (size_t i = 0; i < COUNT(numbers); i++)
        put_f32(file, numbers[i]);
    put_text(file, layout.skins ? object->type : "");
    put_words(file, layout.version >= 12, -1);
    put_u8(file, 4);
}

static void put_record_end(file_writer *file, placed_layout layout, const placed_object *object)
{
    put_i32(file, object->editor_id);
    if (layout.version < 12)
        return;
    put_words(file, 2, 0);
    put_list(file, 9);
}

/* A list of one item. */
static void put_drops(file_writer *file, bool item_table)
{
    put_words(file, item_table, -1);
    put_i32(file, 2);
    put_list(file, 2);
    put_i32(file, 0);
}

void put_doodads(file_writer *file, placed_layout layout, const placed_object *objects, size_t count)
{
    put_placed_header(file, layout, count);
    for (size_t i = 0; i < count; i++) {
        put_record_start(file, layout, &objects[i]);
        put_u8(file, objects[i].life_or_owner);
        if (layout.version >= 8)
            put_drops(file, true);
        put_words(file, layout.version == 13, -1);
        put_record_end(file, layout, &objects[i]);
    }
    put_i32(file, 0);
    put_list(file, 4);
}

void put_chances(file_writer *file, const char *list, bool percent_first, size_t ids)
{
    const size_t stride = 4 * ids + 3;
    const size_t count = (strlen(list) + 1) / stride;
    put_i32(file, (int32_t)count);
    for (const char *row = list; row < list + count * stride; row += stride) {
        const int32_t percent = (row[4 * ids] - '0') * 10 + (row[4 * ids + 1] - '0');
        put_words(file, percent_first, percent);
        for (size_t i = 0; i < 4 * ids; i++)
            put_u8(file, row[i] == '-' ? 0 : (uint8_t)row[i]);
        put_words(file, !percent_first, percent);
    }
}

static void put_links(file_writer *file, const unit_links *links)
{
    put_i32(file, links->random_kind);
    if (links->random_kind == 2)
        put_chances(file, links->random_list, false, 1);
    else
        put_words(file, links->random_kind + 1, links->group_and_column);
    put_i32(file, -1);
    put_i32(file, links->gate_region);
}

void put_units(file_writer *file, placed_layout layout, const placed_object *objects, size_t count)
{
    put_placed_header(file, layout, count);
    for (size_t i = 0; i < count; i++) {
        put_record_start(file, layout, &objects[i]);
        put_i32(file, (int32_t)objects[i].life_or_owner);
        put_u16(file, 0);
        put_words(file, 2, -1);
        put_drops(file, layout.subversion == 11);
        put_words(file, layout.subversion >= 10 ? 6 : 3, 1000);
        put_list(file, 2);
        put_list(file, 3);
        const unit_links usual = {
            .random_kind = (int32_t)(i % 4) - 1, .random_list = "nfoh50 nmoo50", .gate_region = -1};
        put_links(file, objects[i].links ? objects[i].links : &usual);
        put_record_end(file, layout, &objects[i]);
    }
}

void put_change(file_writer *file, int32_t version, const char *base, const char *type, int32_t fields)
{
    put_text(file, base);
    if (type)
        put_text(file, type);
    else
        put_i32(file, 0);
    if (version == 3) {
        put_i32(file, 1);
        put_i32(file, 0);
    }
    put_i32(file, fields);
}

void put_integer_field(file_writer *file, const char *id, int32_t value)
{
    put_text(file, id);
    put_i32(file, 0);
    put_i32(file, value);
    put_i32(file, 0);
}

void put_real_field(file_writer *file, const char *id, float value)
{
    put_text(file, id);
    put_i32(file, 2);
    put_f32(file, value);
    put_text(file, "junk");
}

void put_text_field(file_writer *file, const char *id, const char *value)
{
    put_text(file, id);
    put_i32(file, 3);
    put_text(file, value);
    put_u8(file, 0);
    put_i32(file, 0);
}
