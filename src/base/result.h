/* Passing failures up. */
#ifndef WC3LOCO_BASE_RESULT_H
#define WC3LOCO_BASE_RESULT_H

#include "wc3loco/base.h"

/* Returns from the calling function if the call failed. */
#define TRY(call)                                                                                                      \
    do {                                                                                                               \
        const wc3loco_status tried = (call);                                                                           \
        if (tried != WC3LOCO_OK)                                                                                       \
            return tried;                                                                                              \
    } while (0)

/* Where in which file a reader is. */
typedef struct file_place {
    const char *file; /* May be null. */
    int64_t offset;   /* -1 if not known. */
    int32_t line;     /* 0 if not known. */
} file_place;

#define NO_FILE_PLACE ((file_place){.offset = -1})

static inline file_place whole_file(const char *name)
{
    return (file_place){.file = name, .offset = -1};
}

/* Fills *error, if there is one, and returns the status. */
__attribute__((format(printf, 4, 5))) wc3loco_status wc3loco__fail(wc3loco_error *error, wc3loco_status status,
                                                                   file_place place, const char *format, ...);

/* Ends a call that has written as much of a list as there was room for. */
static inline wc3loco_status report_count(size_t found, size_t capacity, size_t *count)
{
    *count = found;
    return found > capacity ? WC3LOCO_BUFFER_TOO_SMALL : WC3LOCO_OK;
}

#endif
