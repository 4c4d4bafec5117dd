/* For the self-check: whether what was kept up step by step equals what was made from scratch. */
#ifndef WC3LOCO_BASE_AGREE_H
#define WC3LOCO_BASE_AGREE_H

#include "base/bitplane.h"
#include "base/pool.h"
#include "base/result.h"

static inline bool planes_agree(const bitplane *kept, const bitplane *rebuilt)
{
    for (size_t i = 0; kept->words && i < plane_word_count(kept); i++)
        if (kept->words[i] != (rebuilt->words ? rebuilt->words[i] : 0))
            return false;
    return kept->words || !rebuilt->words;
}

static inline bool sets_agree(const slot_set *kept, const slot_set *rebuilt)
{
    for (uint32_t slot = 0;; slot++) {
        const uint32_t next = slot_set_next(kept, slot);
        if (next != slot_set_next(rebuilt, slot))
            return false;
        if (next == NO_SLOT)
            return true;
        slot = next;
    }
}

static inline bool pools_agree(const pool *kept, const pool *rebuilt)
{
    return kept->count == rebuilt->count && sets_agree(&kept->free_slots, &rebuilt->free_slots);
}

/* Null is no fault. */
static inline wc3loco_status report_fault(wc3loco_error *error, const char *fault)
{
    return fault ? wc3loco__fail(error, WC3LOCO_DAMAGED, NO_FILE_PLACE, "%s", fault) : WC3LOCO_OK;
}

#endif
