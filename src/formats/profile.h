/* The game's text profiles: `[section]` lines, `key=value` lines and comments. */
#ifndef WC3LOCO_FORMATS_PROFILE_H
#define WC3LOCO_FORMATS_PROFILE_H

#include "formats/lines.h"

/* Stands on one line that is neither blank nor a section's name. Copy it to read the file again from there. */
typedef struct profile_reader {
    line_reader lines;
    span section; /* Its text is null before the first. */
    span key;     /* The whole line, if that has no '='. */
    span value;   /* Without its quotes. Its text is null if the line has no '='. */
    bool ended;
} profile_reader;

/* Both stop on the next such line, or set `ended`. */
wc3loco_status wc3loco__profile_first(wc3loco_bytes bytes, profile_reader *profile, wc3loco_error *error);
wc3loco_status wc3loco__profile_next(profile_reader *profile);

/* Fails with WC3LOCO_DAMAGED on this line. The cause is `text` in quotes, and then `fault`. */
wc3loco_status wc3loco__profile_refuse(const profile_reader *profile, span text, const char *fault);

#endif
