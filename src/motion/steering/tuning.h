/* Every distance and time of steering. Lengths are cells, and times are seconds. */
#ifndef WC3LOCO_MOTION_STEERING_TUNING_H
#define WC3LOCO_MOTION_STEERING_TUNING_H

/* Looking ahead */
#define HORIZON 12.0f      /* A free run this long is as good as any, at full pace. */
#define SIGHT 10.0f        /* Movers are seen this far from a point... */
#define SIGHT_AHEAD 4.2f   /* ...that lies this far ahead. */
#define NEAR_SLACK 1.25f   /* Bodies take whole cells, so a near one counts as this much smaller than its distance. */
#define ABREAST_SLACK 0.1f /* The same, in files and for one that is overtaken. */
#define OVERTAKING_GAP 1.0f
#define PUSH_FORESIGHT 1.0f  /* Neighbours push from where they will be when it has walked this far. */
#define PUSH_FADES 24.0f     /* Over this last stretch of a route, neighbours push less and less. */
#define LEVEL_BEFORE 12.0f   /* A waypoint is passed this far before drawing level with it, if the next is in sight. */
#define SHORTEST_LOOK 2.0f   /* Of a leg, and of the free run that a swerve needs. */
#define LOSES_HOPE 6.0f      /* After this long without gain, it only walks round. */
#define TURNING_BACK (-0.1f) /* The cosine to the way, below which a heading leads back. */

/* What a heading is worth: the pulls are added to a unit vector along the way. */
#define RIGHT_PULL 0.04f
#define LANE_RIGHT_PULL 0.16f /* The same, with oncoming traffic between walls. */
#define PUSH_PULL 0.5f
#define STRAIGHT_BONUS 0.01f /* Near ties go to the headings that need no new turn. */
#define FACING_BONUS 0.02f
#define TWITCH_COST 0.5f     /* For the product of a turn and an opposite one just before. */
#define FELLOW_RELIEF 0.65f  /* Of the push, from a neighbour that goes the same way. */
#define LACK_COST 0.1f       /* For the share of the run that is missing, */
#define LACK_CUBED_COST 1.1f /* and for its cube. */

/* The same, for a marcher that keeps a file. */
#define FILE_PULL 8.0f         /* Along the way, */
#define SORTING_PULL (-0.2f)   /* or this while ranks pass each other. */
#define FILE_HEADING_PULL 1.0f /* The way that it faces. */
#define FILE_LACK_COST 0.5f
#define PACE_COST 1.3f     /* For a change from the pace that it wishes for, as a share of its speed. */
#define FILE_PATIENCE 2.0f /* It stands this long behind a fellow before it walks round. */

/* What lies far off changes slowly, and is looked for at one periodic check in this many. */
#define CHECKS_A_FAR_LOOK 3

/* Lanes */
#define LANE_AHEAD 10.0f  /* The road is measured this far ahead, */
#define LANE_WALLS 16.0f  /* to walls this far off. */
#define LANE_CLEAR 4.0f   /* A lane must go on this far from there. */
#define ONCOMING_AHEAD 64 /* Traffic is noticed this far ahead. */
#define LANE_MARGIN 2.2f  /* It keeps this far right of the middle. */
#define LANE_PULL 0.14f   /* To the right, for each cell that it is over. */

/* Queues. Their length is counted in standing bodies of 2 by 2 cells, among those that a unit sees ahead. */
#define SAME_WAY 0.3f        /* The cosine between the ways of two units in one queue. */
#define WALKER_IN_QUEUE 0.5f /* One that walks counts this much. */
#define SHORTEST_QUEUE 1.5f  /* The limit before a two-way road, */
#define QUEUE_A_FILE 1.4f    /* which grows by this for each further file that the road has room for, */
#define LONGEST_QUEUE 18.0f  /* up to this. */
#define QUEUE_LOOSENS 2.0f   /* It grows by this from each unit to the one behind. */

/* Narrow ways */
#define BUSY_TOLL 4.0f /* With oncoming traffic, a narrow tile with this toll is entered in turns, */
#define JAM_TOLL 16.0f /* and with this one not at all. */
#define SECONDS_A_TURN 20
#define JAM_SIGHT 48.0f     /* Along the route, */
#define JAM_SIGHT_SPREAD 48 /* and up to this much further. */
#define JAM_SAMPLE_GAP 6.0f
#define LONGEST_WAIT 30.0f /* Then it goes on a little. */

/* Walking round */
#define BODY_AHEAD 2.0f      /* A body this near is gone round, */
#define REJOIN_AHEAD 4.0f    /* until the way is clear this far. */
#define FLOWING_PACE 0.7f    /* A body that goes our way at this share of our pace is not in the way, */
#define FLOWING_FOR 0.1f     /* unless it has stood this long. */
#define DETOUR_REACH 10      /* The longest walk of one detour. */
#define JUNCTION_REACH 13    /* The way that is left is measured to the route this far off. */
#define WALK_COST 0.7f       /* Of each cell walked, against each cell gained. */
#define DESPERATE_COST 0.1f  /* The same for a unit that has stood... */
#define DESPERATE_AFTER 1.0f /* ...this long. */
#define LEAST_GAIN 0.8f
#define KEEP_RIGHT 0.05f   /* For each cell to the left. */
#define KEEP_HEADING 0.3f  /* For going on as it faces. */
#define SEARCH_AGAIN 0.09f /* The least time between searches. */

/* Giving way */
#define DEADLOCK_AFTER 0.15f  /* Allies have waited on each other in a ring. */
#define ASK_FELLOW_AFTER 0.4f /* A fellow on its place is asked this late, since a review may trade their places. */
#define WAY_TO_CLEAR 40       /* Of the asker's route. */
#define REFUGE_REACH 40
#define LONG_STUCK 2.0f   /* Then a refuge is sought past others. */
#define YIELD_LAPSES 0.6f /* Both have stood this long. */

/* Following */
#define GAP_CLOSES_IN 0.25f

#endif
