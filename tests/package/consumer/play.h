#ifndef PLAY_H
#define PLAY_H

#include <stdbool.h>

/* The main job, on a terrain of the host's own or on the demo map. True if all went as it should. */
bool play(void);

#endif
