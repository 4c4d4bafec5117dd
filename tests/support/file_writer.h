/* Writes the game's binary files in memory, for the tests of their readers. */
#ifndef FILE_WRITER_H
#define FILE_WRITER_H

#include "wc3loco/wc3loco.h"

typedef struct file_writer {
    size_t size;
    uint8_t data[8192];
} file_writer;

static inline wc3loco_bytes written(const file_writer *file)
{
    return (wc3loco_bytes){file->data, file->size};
}

void put_bytes(file_writer *file, const uint8_t *bytes, size_t size);
void put_text(file_writer *file, const char *text); /* Without its zero. */
void put_u8(file_writer *file, uint32_t value);
void put_u16(file_writer *file, uint32_t value);
void put_i32(file_writer *file, int32_t value);
void put_f32(file_writer *file, float value);

/* Replaces four bytes that are there already. */
void patch_i32(file_writer *file, size_t offset, int32_t value);

/* A vertex as it is stored, in quarter units above the zero height. */
typedef struct stored_vertex {
    int32_t ground, water;
    uint32_t level;
    bool has_water, ramp;
} stored_vertex;

enum { W3E_EXTENT_AT = 29, W3E_VERTICES_AT = 45 };

/* The bits that locomotion ignores are all set. */
void put_w3e_header(file_writer *file, int32_t version, char tileset, int32_t columns, int32_t rows,
                    wc3loco_vec2 origin);
void put_w3e_vertex(file_writer *file, int32_t version, stored_vertex vertex);

void put_wpm_header(file_writer *file, int32_t width, int32_t height);
void put_tga_header(file_writer *file, uint32_t type, uint32_t depth, uint32_t width, uint32_t height);

/* A plain TGA file from rows of '#' (red and blue), 'g' (green) and '.' (black), the north row first. */
void put_tga_drawing(file_writer *file, uint32_t width, const char *drawing);

typedef struct placed_layout {
    int32_t version, subversion;
    bool skins;
} placed_layout;

typedef struct unit_links {
    int32_t gate_region;
    int32_t random_kind, group_and_column;
    const char *random_list; /* As put_chances() takes it. */
} unit_links;

/* A list of rows such as "hfoo60 ----40": `ids` type ids, where dashes are nothing, and a percentage of two digits. */
void put_chances(file_writer *file, const char *list, bool percent_first, size_t ids);

typedef struct placed_object {
    const char *type;
    wc3loco_vec3 position;
    float facing;
    int32_t editor_id;
    uint32_t life_or_owner;
    const unit_links *links; /* May be null. */
} placed_object;

/* Whole files. Records have drops, items and abilities, and units without links take each random kind in turn. */
void put_doodads(file_writer *file, placed_layout layout, const placed_object *objects, size_t count);
void put_units(file_writer *file, placed_layout layout, const placed_object *objects, size_t count);

/* The start of one object in a w3u or w3b file, and its fields. A null `type` changes the base in place. */
void put_change(file_writer *file, int32_t version, const char *base, const char *type, int32_t fields);
void put_integer_field(file_writer *file, const char *id, int32_t value);
void put_real_field(file_writer *file, const char *id, float value);
void put_text_field(file_writer *file, const char *id, const char *value);

#endif
