/* Decks: obstacles that also carry. */
#ifndef WC3LOCO_ALTITUDE_DECKS_H
#define WC3LOCO_ALTITUDE_DECKS_H

#include "altitude/deck_index.h"
#include "altitude/height_grid.h"
#include "pathing/obstacles.h"

/* What a deck has beyond its stamp. */
typedef struct deck_record {
    float z, occluder_height;
    bool elevator;
    height_grid profile;
    /* The rest is derived. */
    float profile_peak;
    uint64_t profile_hash;
    deck_link *links;
} deck_record;

/* All that a slot holds. */
typedef struct deck_slot {
    obstacle_slot laid;
    deck_record rest;
} deck_slot;

/* A zeroed struct is empty. Memory comes from the grid's allocator. */
typedef struct decks {
    obstacles stamps;   /* Ids, shapes, positions, user data, and whether each is enabled. */
    deck_record *items; /* By the same slots. */
    size_t capacity;
    deck_index index;     /* Of the enabled ones. */
    uint64_t hash;        /* A sum over the items. With stamps.hash, the state hash need not visit them. */
    deck_slot *displaced; /* By a load that may yet be refused. */
    size_t displaced_count, displaced_capacity;
} decks;

/* Checks the def. */
wc3loco_status wc3loco__decks_add(decks *all, grid *live, const wc3loco_rules *rules, const wc3loco_deck_def *def,
                                  wc3loco_deck_id *id);
void wc3loco__decks_remove(decks *all, grid *live, uint32_t slot);
void wc3loco__decks_enable(decks *all, grid *live, uint32_t slot, bool enabled);
void wc3loco__decks_set_occluder_height(decks *all, const wc3loco_terrain *terrain, uint32_t slot, float height);
void wc3loco__decks_free(decks *all, const wc3loco_allocator *allocator);

/* Checks the def, and fills the two records. The caller frees them, even after a failure. */
wc3loco_status wc3loco__deck_init(deck_slot *made, const grid *live, const wc3loco_rules *rules,
                                  const wc3loco_deck_def *def);
void wc3loco__deck_free(deck_slot *held, const wc3loco_allocator *allocator);

/* As wc3loco__obstacles_exchange(). */
wc3loco_status wc3loco__decks_exchange(decks *all, grid *live, deck_slot *other);

/* The rectangle that carries. Unlike the stamp, it is not snapped to cells. */
static inline wc3loco_rect deck_bounds(const obstacle_record *laid)
{
    const vec2 cells = {(float)rect_width(laid->shape.cells), (float)rect_height(laid->shape.cells)};
    const vec2 half = vec_scale(cells, WC3LOCO_CELL_SIZE / 2);
    return (wc3loco_rect){vec_sub(laid->position, half), vec_add(laid->position, half)};
}

/* Adding 0 turns -0 into 0, so that decks of equal height have equal bits. */
static inline float deck_lift(const deck_record *deck)
{
    return deck->elevator ? deck->occluder_height + 0.0f : 0;
}

#endif
