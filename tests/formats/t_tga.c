/* Pathing textures from TGA files and from pixels. */
#include "formats/tga.h"
#include "support/file_writer.h"
#include "support/test.h"

enum { RED = WC3LOCO_UNWALKABLE, GREEN = WC3LOCO_UNFLYABLE, BLUE = WC3LOCO_UNBUILDABLE, DESCRIPTOR_AT = 17 };

static file_writer file;
static wc3loco_cell_flags cells[16];

#define WRITE_TGA(type, depth, width, height, ...)                                                                     \
    write_tga(type, depth, width, height, (wc3loco_bytes){(uint8_t[]){__VA_ARGS__}, sizeof((uint8_t[]){__VA_ARGS__})})

static void write_tga(uint32_t type, uint32_t depth, uint32_t width, uint32_t height, wc3loco_bytes body)
{
    file.size = 0;
    put_tga_header(&file, type, depth, width, height);
    put_bytes(&file, body.data, body.size);
}

static wc3loco_texture read_texture(void)
{
    wc3loco_texture texture;
    assert_ok(wc3loco_read_texture(written(&file), cells, COUNT(cells), &texture, NULL));
    assert_ptr_equal(texture.cells, cells);
    return texture;
}

static void assert_refused(wc3loco_status status)
{
    wc3loco_texture texture = {0};
    wc3loco_error error;
    assert_int_equal(wc3loco_read_texture(written(&file), cells, COUNT(cells), &texture, &error), status);
    assert_int_equal(error.status, status);
    assert_int_equal(texture.width, 0);
}

static void assert_first_pixel(const uint8_t *channels, size_t count)
{
    uint8_t *pixels = wc3loco__decode_tga(written(&file));
    assert_memory_equal(pixels, channels, count);
    wc3loco__release_pixels(pixels);
}

TEST(load_tga_grayscale_1x1_dimensions)
{
    WRITE_TGA(3, 8, 1, 1, 0xAB);
    assert_int_equal(read_texture().width, 1);
    assert_int_equal(read_texture().height, 1);
}

TEST(load_tga_grayscale_pixel_value)
{
    WRITE_TGA(3, 8, 1, 1, 0xAB);
    assert_first_pixel((uint8_t[]){0xAB}, 1);
    assert_int_equal(read_texture().cells[0], RED | GREEN | BLUE);
}

TEST(load_tga_rgb_2x2_dimensions)
{
    WRITE_TGA(2, 24, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    assert_int_equal(read_texture().width, 2);
    assert_int_equal(read_texture().height, 2);
}

TEST(load_tga_rgba_channel_order)
{
    WRITE_TGA(2, 32, 1, 1, 0x00, 0x00, 0xFF, 0x7A);
    assert_first_pixel((uint8_t[]){0xFF, 0x00, 0x00, 0x7A}, 4);
    assert_int_equal(read_texture().cells[0], RED);
}

TEST(load_tga_grayscale_with_id_field_skips_id_bytes)
{
    WRITE_TGA(3, 8, 1, 1, 0xEE, 0xEE, 0xEE, 0x7C);
    file.data[0] = 3;
    assert_first_pixel((uint8_t[]){0x7C}, 1);
    assert_int_equal(read_texture().cells[0], RED);
}

TEST(load_tga_colormap_not_supported_returns_null)
{
    WRITE_TGA(2, 24, 1, 1, 0, 0, 0);
    file.data[1] = 1;
    assert_refused(WC3LOCO_UNSUPPORTED_VERSION);
}

/* Run-length files are read, because real maps have them. So the type here is the Huffman one. */
TEST(load_tga_unsupported_type_returns_null)
{
    WRITE_TGA(32, 24, 1, 1, 0, 0, 0);
    assert_refused(WC3LOCO_WRONG_FORMAT);
    WRITE_TGA(2, 16, 1, 1, 0, 0);
    assert_refused(WC3LOCO_UNSUPPORTED_VERSION);
}

TEST(load_tga_rejects_truncated_header_and_pixels)
{
    WRITE_TGA(2, 32, 1, 1, 0, 0, 255, 255);
    while (file.size-- > 0)
        assert_refused(WC3LOCO_TRUNCATED);
}

TEST(runs_cross_rows_and_may_not_be_cut_off)
{
    WRITE_TGA(10, 24, 3, 2, 0x83, 0, 0, 255, 0x01, 0, 255, 0, 255, 0, 0);
    assert_memory_equal(read_texture().cells, ((uint8_t[]){RED, RED, RED, RED, GREEN, BLUE}), 6);
    while (file.size-- > 0)
        assert_refused(WC3LOCO_TRUNCATED);
}

TEST(the_header_says_which_corner_comes_first)
{
    WRITE_TGA(2, 24, 2, 2, 0, 0, 255, 0, 255, 0, 255, 0, 0, 0, 0, 0);
    const uint8_t expected[][4] = {
        {RED, GREEN, BLUE, 0}, {GREEN, RED, 0, BLUE}, {BLUE, 0, RED, GREEN}, {0, BLUE, GREEN, RED}};
    for (size_t corner = 0; corner < COUNT(expected); corner++) {
        file.data[DESCRIPTOR_AT] = (uint8_t)(corner << 4);
        assert_memory_equal(read_texture().cells, expected[corner], 4);
    }
}

TEST(the_size_is_checked_before_the_pixels)
{
    WRITE_TGA(10, 24, WC3LOCO_MAX_TEXTURE_SIDE + 1, 1, 0);
    assert_refused(WC3LOCO_LIMIT_EXCEEDED);
    WRITE_TGA(2, 24, 0, 1, 0);
    assert_refused(WC3LOCO_DAMAGED);
}

TEST(a_small_buffer_gives_the_size)
{
    WRITE_TGA(11, 8, 5, 4, 0x80 + 19, 255);
    wc3loco_texture texture;
    assert_int_equal(wc3loco_read_texture(written(&file), cells, COUNT(cells), &texture, NULL),
                     WC3LOCO_BUFFER_TOO_SMALL);
    assert_int_equal(texture.width, 5);
    assert_int_equal(texture.height, 4);
    assert_int_equal(wc3loco_read_texture(written(&file), NULL, 20, &texture, NULL), WC3LOCO_INVALID_ARGUMENT);
}

TEST(pixels_in_memory_have_the_north_row_first)
{
    const uint8_t rgba[] = {1, 0, 0, 0, 0, 128, 0, 0, 0, 127, 127, 255, 0, 0, 128, 0};
    const wc3loco_bytes bytes = {rgba, sizeof rgba};
    wc3loco_texture texture;
    assert_ok(wc3loco_convert_pixels(bytes, 2, 2, cells, 4, &texture));
    assert_memory_equal(texture.cells, ((uint8_t[]){0, BLUE, RED, GREEN}), 4);
    assert_int_equal(wc3loco_convert_pixels(bytes, 2, 2, cells, 3, &texture), WC3LOCO_BUFFER_TOO_SMALL);
    assert_int_equal(wc3loco_convert_pixels(bytes, 2, 3, cells, 6, &texture), WC3LOCO_INVALID_ARGUMENT);
    assert_int_equal(wc3loco_convert_pixels(bytes, 513, 1, cells, 4, &texture), WC3LOCO_LIMIT_EXCEEDED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(load_tga_grayscale_1x1_dimensions),
        RUN(load_tga_grayscale_pixel_value),
        RUN(load_tga_rgb_2x2_dimensions),
        RUN(load_tga_rgba_channel_order),
        RUN(load_tga_grayscale_with_id_field_skips_id_bytes),
        RUN(load_tga_colormap_not_supported_returns_null),
        RUN(load_tga_unsupported_type_returns_null),
        RUN(load_tga_rejects_truncated_header_and_pixels),
        RUN(runs_cross_rows_and_may_not_be_cut_off),
        RUN(the_header_says_which_corner_comes_first),
        RUN(the_size_is_checked_before_the_pixels),
        RUN(a_small_buffer_gives_the_size),
        RUN(pixels_in_memory_have_the_north_row_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
