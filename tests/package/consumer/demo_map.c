#include <stdio.h>
#include <string.h>
#include <wc3loco/map.h>

#include "cross.h"
#include "play.h"

bool play(void)
{
    const wc3loco_map_def def = wc3loco_default_map_def("demo");
    wc3loco_map *map = NULL;
    wc3loco_error error;
    if (wc3loco_open_map(&def, &map, &error) != WC3LOCO_OK) {
        printf("%s: %s\n", error.file, error.cause);
        return false;
    }
    const wc3loco_vec2 west_bank = {470, 1000};
    const wc3loco_vec2 east_bank = {2860, 1960};
    const bool crossed = cross(wc3loco_get_map_world(map), west_bank, east_bank);
    wc3loco_close_map(map);
    return crossed && strcmp(wc3loco_version(), WC3LOCO_VERSION) == 0;
}
