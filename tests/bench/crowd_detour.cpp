/* The peer: DetourCrowd with its default avoidance and with its light one, on an open plane of 16 square polygons. */
#include <cstdio>
#include <cstdlib>
#include <vector>

#include <DetourCommon.h>
#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>

extern "C" {
#include "crowd_scene.h"
}

namespace
{

constexpr int squares_a_side = 4;
constexpr unsigned short no_neighbour = 0xFFFF;

/* Detour brakes from two radii out, and has no arrival of its own. */
constexpr float arrival_range = 2 * CROWD_COLLISION;

struct peer {
    dtNavMesh mesh;
    dtCrowd crowd;
};

void require(bool good)
{
    if (good)
        return;
    (void)std::fputs("A call to Detour failed.\n", stderr);
    std::exit(EXIT_FAILURE);
}

unsigned short vertex_at(int x, int z)
{
    return static_cast<unsigned short>(z * (squares_a_side + 1) + x);
}

unsigned short square_at(int x, int z)
{
    const bool inside = x >= 0 && z >= 0 && x < squares_a_side && z < squares_a_side;
    return inside ? static_cast<unsigned short>(z * squares_a_side + x) : no_neighbour;
}

void build_mesh(dtNavMesh &mesh, float side)
{
    std::vector<unsigned short> vertices;
    for (unsigned short z = 0; z <= squares_a_side; z++)
        for (unsigned short x = 0; x <= squares_a_side; x++)
            vertices.insert(vertices.end(), {x, 0, z});
    std::vector<unsigned short> squares;
    for (int z = 0; z < squares_a_side; z++)
        for (int x = 0; x < squares_a_side; x++)
            squares.insert(squares.end(),
                           {vertex_at(x, z), vertex_at(x, z + 1), vertex_at(x + 1, z + 1), vertex_at(x + 1, z),
                            square_at(x - 1, z), square_at(x, z + 1), square_at(x + 1, z), square_at(x, z - 1)});
    constexpr int count = squares_a_side * squares_a_side;
    const std::vector<unsigned short> flags(count, 1);
    const std::vector<unsigned char> areas(count, 0);

    dtNavMeshCreateParams params = {};
    params.verts = vertices.data();
    params.vertCount = static_cast<int>(vertices.size() / 3);
    params.polys = squares.data();
    params.polyFlags = flags.data();
    params.polyAreas = areas.data();
    params.polyCount = count;
    params.nvp = 4;
    dtVset(params.bmax, side, 1, side);
    params.walkableHeight = params.walkableRadius = params.walkableClimb = CROWD_COLLISION;
    params.cs = side / squares_a_side;
    params.ch = 1;
    unsigned char *data = nullptr;
    int size = 0;
    require(dtCreateNavMeshData(&params, &data, &size));
    require(dtStatusSucceed(mesh.init(data, size, DT_TILE_FREE_DATA)));
}

void *create(const crowd_scene *scene)
{
    wc3loco_terrain_info map;
    require(wc3loco_get_terrain_info(scene->terrain, &map) == WC3LOCO_OK);
    auto *self = new peer;
    build_mesh(self->mesh, static_cast<float>(map.width) * WC3LOCO_CELL_SIZE);
    require(self->crowd.init(scene->units, CROWD_COLLISION, &self->mesh));

    dtCrowdAgentParams params = {};
    params.radius = params.height = CROWD_COLLISION;
    params.maxSpeed = CROWD_SPEED;
    params.maxAcceleration = CROWD_SPEED / CROWD_TICK;
    params.collisionQueryRange = 6 * CROWD_COLLISION;
    params.pathOptimizationRange = 30 * CROWD_COLLISION;
    params.updateFlags =
        DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO;
    for (int32_t unit = 0; unit < scene->units; unit++) {
        const float start[3] = {scene->starts[unit].x, 0, scene->starts[unit].y};
        require(self->crowd.addAgent(start, &params) == unit);
    }
    return self;
}

/* One round of few sampled velocities. Every agent uses set 0. */
void *create_light(const crowd_scene *scene)
{
    auto *self = static_cast<peer *>(create(scene));
    dtObstacleAvoidanceParams light = *self->crowd.getObstacleAvoidanceParams(0);
    light.adaptiveDivs = 5;
    light.adaptiveRings = 2;
    light.adaptiveDepth = 1;
    self->crowd.setObstacleAvoidanceParams(0, &light);
    return self;
}

void order(void *self, int32_t unit, wc3loco_vec2 goal)
{
    dtCrowd &crowd = static_cast<peer *>(self)->crowd;
    const float target[3] = {goal.x, 0, goal.y};
    float nearest[3];
    dtPolyRef polygon = 0;
    crowd.getNavMeshQuery()->findNearestPoly(target, crowd.getQueryExtents(), crowd.getFilter(0), &polygon, nearest);
    require(crowd.requestMoveTarget(unit, polygon, nearest));
}

void step(void *self)
{
    static_cast<peer *>(self)->crowd.update(CROWD_TICK, nullptr);
}

walker_state read_unit(void *self, int32_t unit, wc3loco_vec2 *position)
{
    const dtCrowdAgent *agent = static_cast<peer *>(self)->crowd.getAgent(unit);
    *position = {agent->npos[0], agent->npos[2]};
    if (agent->targetState == DT_CROWDAGENT_TARGET_FAILED)
        return WALKER_GAVE_UP;
    return dtVdist2D(agent->npos, agent->targetPos) <= arrival_range ? WALKER_ARRIVED : WALKER_BUSY;
}

void destroy(void *self)
{
    delete static_cast<peer *>(self);
}

} // namespace

const crowd_engine detour_crowd = {"DetourCrowd", create, order, step, read_unit, destroy, CROWD_TICK};
const crowd_engine light_detour_crowd = {"Detour light", create_light, order, step, read_unit, destroy, CROWD_TICK};
