/* Pictures are read back, and looked at where the map says that something must be. */
#include <stb/stb_image.h>
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"

/* Every drawing has its top left corner here on its sheet. A small region is drawn at a pixel to a world unit. */
enum { LEFT = 96, TOP = 56 };

typedef enum hue { HUE_OTHER, HUE_RED, HUE_GREEN, HUE_BLUE, HUE_BROWN, HUE_PURPLE } hue;

typedef struct shade {
    int red, green, blue;
} shade;

static shade shade_at(const char *path, int x, int y)
{
    int width = 0;
    int height = 0;
    uint8_t *pixels = stbi_load(path, &width, &height, NULL, 3);
    assert_non_null(pixels);
    assert_in_range(LEFT + x, 0, width - 1);
    assert_in_range(TOP + y, 0, height - 1);
    const uint8_t *pixel = pixels + ((size_t)(TOP + y) * (size_t)width + (size_t)(LEFT + x)) * 3;
    const shade found = {pixel[0], pixel[1], pixel[2]};
    stbi_image_free(pixels);
    return found;
}

static hue hue_at(const char *path, int x, int y)
{
    const shade found = shade_at(path, x, y);
    const int red = found.red;
    const int green = found.green;
    const int blue = found.blue;
    if (red > green + 120 && red > blue + 120)
        return HUE_RED;
    if (blue > red + 10 && red > green + 10)
        return HUE_PURPLE;
    if (blue > red + 30 && green > red)
        return HUE_BLUE;
    if (green > red + 10 && green > blue + 10)
        return HUE_GREEN;
    return red > green + 10 && green > blue + 10 ? HUE_BROWN : HUE_OTHER;
}

TEST(render_shows_grass_water_a_bridge_and_a_farm_with_north_up)
{
    ask("render data/demo --png map.png --region 832,640,1664,896");
    assert_int_equal(hue_at("map.png", 1100 - 832, 896 - 700), HUE_GREEN);
    assert_int_equal(hue_at("map.png", 1600 - 832, 896 - 700), HUE_BLUE);
    assert_int_equal(hue_at("map.png", 1584 - 832, 896 - 860), HUE_BROWN);
    assert_int_equal(hue_at("map.png", 860 - 832, 896 - 670), HUE_BROWN);

    ask("info data/demo --png map.png --region 832,640,1664,896 --bare");
    assert_int_equal(hue_at("map.png", 1584 - 832, 896 - 860), HUE_BLUE);
    assert_int_equal(hue_at("map.png", 860 - 832, 896 - 670), HUE_GREEN);
}

TEST(a_route_a_probe_and_a_landing_are_drawn_where_they_lie)
{
    ask("path data/demo --from 540,1040 --to 1000,1040 --png route.png --region 512,960,1024,1216");
    assert_int_equal(hue_at("route.png", 780 - 512, 1216 - 1040), HUE_RED);
    assert_int_equal(hue_at("route.png", 780 - 512, 1216 - 1060), HUE_GREEN);

    ask("probe data/demo --at 830,700 --png probe.png --region 640,512,1024,896");
    assert_int_equal(hue_at("probe.png", 830 - 640, 896 - 700), HUE_RED);

    const wc3loco_vec2 landing =
        point_at(ask("jump data/demo --json --at 848,464 --build 4 --png jump.png --region 640,256,1152,672"), "0");
    assert_int_equal(hue_at("jump.png", (int)landing.x - 640, 672 - (int)landing.y), HUE_RED);

    ask("jump data/demo --at 848,176 --mirror 90 --unit wolf --png mirror.png --region 640,0,1152,384");
    assert_int_equal(hue_at("mirror.png", 770 - 640, 384 - 190), HUE_RED);
}

TEST(the_jump_map_colours_a_start_by_where_it_lands)
{
    /* The first area, in purple, lies east of the fence, and the fence's east column relocates into it. */
    ask("jump data/demo --jump-map --collision 0 --png jumps.png --region 768,256,1088,640");
    assert_int_equal(hue_at("jumps.png", 944 - 768, 640 - 464), HUE_PURPLE);
    assert_int_not_equal(hue_at("jumps.png", 784 - 768, 640 - 464), HUE_PURPLE);
}

#define LANE "{'cells': [20, 6]}"
#define WALK                                                                                                           \
    "{'do': 'unit', 'name': '<a&b>', 'at': [48, 48], 'speed': 100},"                                                   \
    "{'do': 'move', 'units': ['<a&b>'], 'to': [548, 48]}, {'do': 'wait', 'seconds': 3},"                               \
    "{'do': 'obstacle', 'name': 'farm', 'at': [96, 160], 'cells': [2, 2]}, {'do': 'wait', 'seconds': 3},"              \
    "{'do': 'caption', 'at': [300, 180], 'text': 'here'}, {'do': 'report', 'mark': ['<a&b>']}"

TEST(a_trail_follows_the_unit)
{
    assert_int_equal(try_play(LANE, WALK, "--png trail.png")->status, 0);
    assert_int_equal(hue_at("trail.png", 200, 192 - 48), HUE_RED);
    assert_int_equal(hue_at("trail.png", 200, 192 - 20), HUE_GREEN);
    assert_int_equal(hue_at("trail.png", 96, 192 - 150), HUE_BROWN);
}

TEST(a_long_patrol_keeps_its_trail_when_the_recording_is_thinned)
{
    assert_int_equal(try_play(LANE,
                              "{'do': 'unit', 'name': 'a', 'at': [48, 48]},"
                              "{'do': 'patrol', 'units': ['a'], 'to': [548, 48]}, {'do': 'wait', 'ticks': 20000},"
                              "{'do': 'place', 'unit': 'a', 'at': [600, 160]}",
                              "--png patrol.png")
                         ->status,
                     0);
    assert_int_equal(hue_at("patrol.png", 70, 192 - 48), HUE_RED);
    assert_int_equal(hue_at("patrol.png", 600, 192 - 170), HUE_RED);
}

TEST(pictures_do_not_change_the_play)
{
    json_t *plain = json_deep_copy(play(LANE, WALK));
    assert_true(json_equal(plain, try_play(LANE, WALK, "--json --png a.png --svg a.svg --side side.png")->lines));
    json_decref(plain);
}

TEST(the_animation_is_one_file_in_which_names_stay_text)
{
    assert_int_equal(try_play(LANE, WALK, "--svg walk.svg")->status, 0);
    char *svg = slurp("walk.svg", NULL);
    assert_contains(svg, "href=\"data:image/png;base64,iVBORw0KGgo");
    assert_contains(svg, "<title>&#60;a&#38;b&#62;</title>");
    assert_null(strstr(svg, "<a&b>"));
    assert_null(strstr(svg, "<script"));
    /* Six seconds and a pause of 1.5. The farm comes after three, and the unit ends 500 to the east. */
    assert_contains(svg, "values=\"hidden;visible;hidden\" keyTimes=\"0;0.400000;1.000000\" dur=\"7.500s\"");
    assert_contains(svg, "values=\"48.0 144.0;");
    assert_contains(svg, ";548.0 144.0\" keyTimes");
    free(svg);
}

TEST(the_side_view_shows_a_boat_on_the_water_under_a_deck)
{
    /* One strip, 300 high, spans the bed at -170 to the deck at 48, with an eighth to spare below and two above. */
    const double pixels_per_unit = 300 / (218 * 11.0 / 8);
    const double top = 48 + 218 / 4.0;
    assert_int_equal(try_play("'data/demo'",
                              "{'do': 'unit', 'name': 'a', 'type': 'boat', 'at': [1664, 696], 'facing': 90},"
                              "{'do': 'move', 'units': ['a'], 'to': [1664, 1096]}, {'do': 'wait', 'seconds': 3}",
                              "--side boat.png")
                         ->status,
                     0);
    assert_int_equal(hue_at("boat.png", 640, (int)((top - 44) * pixels_per_unit)), HUE_BROWN);
    assert_int_equal(hue_at("boat.png", 640, (int)((top + 32.1) * pixels_per_unit)), HUE_RED);
    assert_int_equal(hue_at("boat.png", 640, (int)((top + 100) * pixels_per_unit)), HUE_BLUE);
    assert_int_equal(hue_at("boat.png", 1200, (int)((top - 44) * pixels_per_unit)), HUE_OTHER);

    assert_refused(try_play(LANE, "", "--json --side none.png"), 1, "needs a unit");
}

TEST(water_that_blocks_is_plainly_hatched)
{
    ask("render data/demo --png boat.png --region 1536,640,1792,768 --move float");
    ask("render data/demo --png foot.png --region 1536,640,1792,768");
    int darkest = 0;
    for (int x = 130; x < 142; x++) {
        const int darker = shade_at("boat.png", x, 50).blue - shade_at("foot.png", x, 50).blue;
        darkest = darker > darkest ? darker : darkest;
    }
    assert_in_range(darkest, 40, 255);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(render_shows_grass_water_a_bridge_and_a_farm_with_north_up),
        RUN(a_route_a_probe_and_a_landing_are_drawn_where_they_lie),
        RUN(the_jump_map_colours_a_start_by_where_it_lands),
        RUN(a_trail_follows_the_unit),
        RUN(a_long_patrol_keeps_its_trail_when_the_recording_is_thinned),
        RUN(pictures_do_not_change_the_play),
        RUN(the_animation_is_one_file_in_which_names_stay_text),
        RUN(the_side_view_shows_a_boat_on_the_water_under_a_deck),
        RUN(water_that_blocks_is_plainly_hatched),
    };
    enter_scratch("pictures");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
