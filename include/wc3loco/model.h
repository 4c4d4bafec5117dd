/** What missiles and renderers need to know about a unit: launch and aim points, tilt, and where to draw.
 *
 * The queries take a pose, so they serve hosts that own their entities as well as the world's units.
 */
#ifndef WC3LOCO_MODEL_H
#define WC3LOCO_MODEL_H

#include "wc3loco/altitude.h"
#include "wc3loco/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A unit type's authored offsets. Start from wc3loco_default_model(). */
typedef struct wc3loco_model {
    float scale;            /**< `modelScale`, 0 or more. Default: 1. */
    wc3loco_vec3 launch;    /**< `launchX`, `launchY`, `launchZ`: forward, left and up, before scaling. */
    float launch_swim_z;    /**< `launchSwimZ`: replaces launch.z while the unit swims. */
    float impact_z;         /**< `impactZ`. It is not scaled. */
    float impact_swim_z;    /**< `impactSwimZ`: replaces impact_z while the unit swims. */
    float elevation_radius; /**< `elevRad`, 0 or more: how far out the slope is sampled. */
    float max_pitch;        /**< Radians, 0 or more. */
    float max_roll;         /**< Radians, 0 or more. */
    float selection_z;      /**< `selZ`: the selection circle's height above the unit. */
} wc3loco_model;

/** Scale 1, and every offset 0. */
wc3loco_model wc3loco_default_model(void);

/** A unit at one moment. Take it from wc3loco_get_pose(), or start from wc3loco_default_pose(). */
typedef struct wc3loco_pose {
    wc3loco_body body;
    wc3loco_vec2 position;
    float facing;
    wc3loco_altitude altitude; /**< From wc3loco_check_ground(). */
    wc3loco_model model;
} wc3loco_pose;

/** A footman-sized walker at the origin, with the default model. */
wc3loco_pose wc3loco_default_pose(void);

/** Has only the common failures. */
wc3loco_status wc3loco_get_pose(const wc3loco_world *world, wc3loco_unit_id unit, wc3loco_pose *pose);

/** Where its missiles start: its position and z, plus the launch offset, scaled and turned by the facing. */
wc3loco_status wc3loco_get_launch_point(const wc3loco_pose *pose, wc3loco_vec3 *point);

/** Where missiles aim at it: its position, at z plus the impact height. */
wc3loco_status wc3loco_get_aim_point(const wc3loco_pose *pose, wc3loco_vec3 *point);

/** A homing missile. The host owns it. */
typedef struct wc3loco_missile {
    wc3loco_vec3 position;
    float facing;
    bool hit;
} wc3loco_missile;

/** Flies a missile `distance` (0 or more) straight at `aim`. If that is strictly nearer, the missile hits there. */
wc3loco_status wc3loco_step_missile(wc3loco_missile *missile, wc3loco_vec3 aim, float distance);

/** How to draw a missile that is lobbed. */
typedef struct wc3loco_arc {
    float z;     /**< Its own z, lifted onto the arc. */
    float pitch; /**< Radians; above 0 the nose is up. */
} wc3loco_arc;

/** Lifts a missile onto a parabola from `launch` to `aim`, whose middle is `arc` (`Missilearc`, 0 or more) times their
 *  distance over the ground above the straight line. The curve is our choice, not a measured one. It leaves the
 *  missile's way and time alone, and comes down on a target that moves. */
wc3loco_status wc3loco_get_missile_arc(const wc3loco_missile *missile, wc3loco_vec3 launch, wc3loco_vec3 aim, float arc,
                                       wc3loco_arc *result);

/** How to draw a unit. None of it affects the simulation. */
typedef struct wc3loco_appearance {
    float pitch;                    /**< Radians; above 0 the nose is up. */
    float roll;                     /**< Radians; above 0 the left side is up. */
    float selection_z;              /**< Of the selection circle. */
    float shadow_z;                 /**< Of the surface that takes the shadow. */
    wc3loco_surface shadow_surface; /**< That surface. */
} wc3loco_appearance;

/** Has only the common failures. */
wc3loco_status wc3loco_get_appearance(const wc3loco_world *world, const wc3loco_pose *pose,
                                      wc3loco_appearance *appearance);

#ifdef __cplusplus
}
#endif
#endif
