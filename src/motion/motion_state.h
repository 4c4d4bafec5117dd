/* Motion's sections of a snapshot, put together from each layer's part. */
#ifndef WC3LOCO_MOTION_MOTION_STATE_H
#define WC3LOCO_MOTION_MOTION_STATE_H

#include "altitude/altitude.h"
#include "base/codec.h"
#include "motion/units/context.h"

/* Durable: to change it is to make a new version of the format, and to go on reading the old. */
void wc3loco__code_units(codec *io, const motion_context *context, altitude *heights);

/* Work in progress. Only the release and the layout that wrote it read it, so raise this with any change to it. A field
 * belongs here if it shapes a later step, and only while it does: a leftover would make a restored world's hash differ.
 */
enum { MOTION_LAYOUT = 16 };
void wc3loco__code_motion(codec *io, const motion_context *context);

/* For a reader that has skipped that section: every unit begins its order again. */
void wc3loco__restart_motion(const motion_context *context);

/* How motion differs from a copy that was made from scratch, or null. */
const char *wc3loco__motion_fault(const motion_context *kept, const motion_context *rebuilt);

#endif
