/* The sections of a snapshot, in their order. */
#ifndef WC3LOCO_SNAPSHOT_SECTIONS_H
#define WC3LOCO_SNAPSHOT_SECTIONS_H

#include "base/codec.h"
#include "world/world.h"

/* The version that this release writes. It reads every one from 1 up to this. */
enum { FORMAT_VERSION = 2, TAG_SIZE = 4 };

/* The first and the second part of those that the codec's version has. A reader is given a fresh world, though its
 * ground may be that of another. */
void wc3loco__code_ground_sections(codec *io, wc3loco_world *world);
void wc3loco__code_other_sections(codec *io, wc3loco_world *world);

#endif
