#include "base/result.h"

#include <stdarg.h>
#include <stdio.h>

const char *wc3loco_status_text(wc3loco_status status)
{
    switch (status) {
    case WC3LOCO_OK:
        return "ok";
    case WC3LOCO_INVALID_ARGUMENT:
        return "invalid argument";
    case WC3LOCO_STALE_ID:
        return "stale id";
    case WC3LOCO_OUT_OF_MEMORY:
        return "out of memory";
    case WC3LOCO_LIMIT_EXCEEDED:
        return "limit exceeded";
    case WC3LOCO_BUFFER_TOO_SMALL:
        return "buffer too small";
    case WC3LOCO_NO_ROOM:
        return "no room";
    case WC3LOCO_SITE_REFUSED:
        return "site refused";
    case WC3LOCO_IMMOBILE:
        return "immobile unit";
    case WC3LOCO_PENDING:
        return "pending";
    case WC3LOCO_NOT_FOUND:
        return "not found";
    case WC3LOCO_UNREADABLE:
        return "unreadable file";
    case WC3LOCO_WRONG_FORMAT:
        return "wrong format";
    case WC3LOCO_UNSUPPORTED_VERSION:
        return "unsupported version";
    case WC3LOCO_TRUNCATED:
        return "truncated file";
    case WC3LOCO_DAMAGED:
        return "damaged data";
    case WC3LOCO_MISMATCH:
        return "mismatched inputs";
    case WC3LOCO_WRONG_TICK:
        return "the game's mover needs a tick of 0.03 s";
    }
    return "unknown status";
}

wc3loco_status wc3loco__fail(wc3loco_error *error, wc3loco_status status, file_place place, const char *format, ...)
{
    if (!error)
        return status;
    *error = (wc3loco_error){.status = status, .offset = place.offset, .line = place.line};
    (void)snprintf(error->file, sizeof error->file, "%s", place.file ? place.file : "");
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->cause, sizeof error->cause, format, arguments);
    va_end(arguments);
    return status;
}
