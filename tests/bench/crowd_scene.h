/* The scene of the crowd benchmark: units start on a lattice round the map's centre, and each has its own seeded list
 * of goals, so that every engine is asked for the same walks. */
#ifndef CROWD_SCENE_H
#define CROWD_SCENE_H

#include "wc3loco/wc3loco.h"

#define CROWD_TICK 0.1f
#define CROWD_SPEED 270.0f
#define CROWD_COLLISION 16.0f

typedef struct crowd_scene {
    const wc3loco_terrain *terrain;
    int32_t units;
    int32_t trip_cells; /* 0 for goals anywhere. Else the map is an open square, and all trips have this length. */
    int32_t side;       /* Of that square, in cells. */
    wc3loco_vec2 *starts;
    wc3loco_vec2 *places; /* The centre of each cell of the map's largest region. */
    int32_t place_count;
} crowd_scene;

/* False if the map has no room for so many. Free the scene either way. */
bool make_crowd_scene(crowd_scene *scene, const wc3loco_terrain *terrain, int32_t units, int32_t trip_cells);
void free_crowd_scene(crowd_scene *scene);

/* A unit's first, second or later goal. `last` is the one before, or its start. */
wc3loco_vec2 crowd_goal(const crowd_scene *scene, int32_t unit, int32_t number, wc3loco_vec2 last);

/* What an engine reports of a unit after a tick. */
typedef enum walker_state { WALKER_BUSY, WALKER_ARRIVED, WALKER_GAVE_UP } walker_state;

typedef struct crowd_engine {
    const char *name;
    void *(*create)(const crowd_scene *scene);
    void (*order)(void *crowd, int32_t unit, wc3loco_vec2 goal);
    void (*step)(void *crowd);
    walker_state (*read)(void *crowd, int32_t unit, wc3loco_vec2 *position);
    void (*destroy)(void *crowd);
    float tick; /* Seconds. */
} crowd_engine;

extern const crowd_engine solid_crowd;
extern const crowd_engine game_crowd, game_crowd_of_12;     /* The game's mover, with one owner and with 12. */
extern const crowd_engine ghost_crowd;                      /* Its units pass through each other. */
extern const crowd_engine detour_crowd, light_detour_crowd; /* For open planes only. */

#endif
