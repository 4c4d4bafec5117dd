/* Every distance and time of parties, their places and their marches. Lengths are cells, and times are seconds. */
#ifndef WC3LOCO_MOTION_PLACES_TUNING_H
#define WC3LOCO_MOTION_PLACES_TUNING_H

/* Parties */
#define SAME_ANCHOR 4       /* Units that fall short this near to each other gather as one party. */
#define TARGET_RESTS 0.3f   /* A target that has stood this long gets places round it. */
#define NEAR_RANGE 24.0f    /* An attacker this far out of range claims a place. */
#define NEAR_PLACES 16.0f   /* This far outside its party's places, a member heads for its own. */
#define CLAIMING_RADII 3.0f /* One that was ordered alone claims a place this many radii of the crowd before that. */
#define LONG_REACH 4.0f     /* From this range on, the nearest place in range may be far from the target. */
#define SURVEY_MARGIN 12    /* Round the room that the places need. */
#define FILES_IN_A_LANE 3   /* Walls this many places off, on both sides, make a lane. */

/* The score of a place, of which the least is taken. */
#define TOP_UP_WALK 0.5f  /* For each cell that a late member would have to walk. */
#define DEPTH_COST 2.0f   /* For each cell inside the range. */
#define SURPLUS_WALK 0.3f /* As TOP_UP_WALK, out of range. */
#define WALLED_SIDES 2    /* A place is given up if resting fellows make the way to it this many bodies longer. */

/* Matching. Costs are squared cells. */
#define KEPT_PLACE 2.0f
#define KEPT_STATION 4.0f
#define RANK_COST 1000.0f    /* For each rank that a place is off in depth. */
#define LATE_RANK_COST 30.0f /* The same, once a fellow rests. */

/* Ending */
#define PATIENCE 1.0f    /* A unit stands this long before it is blocked. */
#define SETTLING 2.0f    /* A member that is stuck this long beside a resting fellow has its place there. */
#define PATROL_WAIT 0.5f /* From the first arrival until a patrol turns round. */

/* Marching */
#define MOST_FILES 10
#define MOST_ROWS 40       /* A march that narrows to more breaks up. */
#define LEAST_TO_FORM_UP 6 /* Members. Fewer get past oncoming traffic one by one. */
#define FILE_GAP 0.5f      /* Beyond what bodies need to walk a diagonal side by side. */
#define SORTING_GAP 4.0f   /* Beyond two bodies, while ranks pass between the files, */
#define SHARP_BEND 0.6f    /* unless the cosine of the bend that they are in is less. */
#define ROW_GAP 1.0f
#define NARROWS_AHEAD 16.0f /* Files close up this far before a narrow way. */
#define FUNNEL_SLOPE 0.3f   /* Files shift this much sideways for each cell forwards. */
#define FILE_AIM 6.0f       /* A member steers this far ahead in its file. */
#define BREAK_UP 6.0f       /* It leaves for its place this far outside the places. */
#define STATION_SLACK 2.0f  /* It may be this far ahead before it slows, */
#define SLOWING_OVER 2.5f   /* over the foremost's lead but at least this, */
#define SLOWEST_PACE 0.5f   /* to this share of its speed. */
#define OFF_FILE 2.0f       /* After going round a standing unit, it keeps to its own route this long. */

/* The line of a march */
#define BERTH_SHARE 0.4f    /* It keeps half the column's width from a wall, or this share of the road. */
#define PORTAL_SPACING 2.0f /* The road is measured this often. */
#define BERTH_SLOPE 0.5f    /* The room beside a route grows by no more for each cell along it. */
#define NARROWEST_ROAD 2.0f /* With less to spare, the line is the route. */
#define SHORTEST_LEG 3.0f
#define OUTER_FILE_GAP 2.0f   /* The outer file of a stream keeps a body and this from the corners, */
#define OUTER_FILE_SHARE 0.9f /* or this share of the road. */

#endif
