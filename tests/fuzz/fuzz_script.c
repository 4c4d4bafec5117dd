/* A map's script, read as JASS and as Lua. */
#include "base/valid.h"
#include "formats/script.h"
#include "fuzz.h"

static void read_as_script(wc3loco_bytes input, bool lua)
{
    script_objects objects;
    REQUIRE(wc3loco__read_script(&(script_file){input, lua, 24}, &(wc3loco_allocator){0}, &objects) == WC3LOCO_OK);
    REQUIRE(objects.count <= MAX_SCRIPT_OBJECTS && (objects.has_main || objects.count == 0));
    for (size_t i = 0; i < objects.count; i++) {
        const script_object *object = &objects.items[i];
        REQUIRE(valid_point3(object->record.position) && valid_length(object->record.facing));
        REQUIRE(valid_point(object->destination) && !(object->is_gate && object->is_destructable));
    }
    free(objects.items);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_as_script((wc3loco_bytes){data, size}, false);
    read_as_script((wc3loco_bytes){data, size}, true);
    return 0;
}
