/* xxHash, compiled in with private symbols so that it cannot clash with the copy of a host. */
#ifndef WC3LOCO_BASE_HASH_H
#define WC3LOCO_BASE_HASH_H

#define XXH_INLINE_ALL
#define XXH_NO_STDLIB
#include <xxhash.h>

#endif
