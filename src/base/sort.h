/* Sorting that allocates nothing and gives one order on every C library. */
#ifndef WC3LOCO_BASE_SORT_H
#define WC3LOCO_BASE_SORT_H

#include <stddef.h>
#include <stdint.h>

/* Into rising order. To sort things, pack the key above their index. */
void wc3loco__sort_keys(uint64_t *keys, size_t count);

#endif
