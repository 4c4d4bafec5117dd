/* A grid of heights, for deck profiles and the flyers' field. */
#ifndef WC3LOCO_ALTITUDE_HEIGHT_GRID_H
#define WC3LOCO_ALTITUDE_HEIGHT_GRID_H

#include "terrain/terrain.h"

typedef struct height_grid {
    int32_t columns, rows;
    float *heights; /* Row by row from the south. Null if there is no grid. */
} height_grid;

/* Two neighbouring samples of one axis, and how far from the first to the second a point lies. */
typedef struct grid_span {
    int32_t low, high;
    float fraction;
} grid_span;

static inline size_t height_count(const height_grid *samples)
{
    return (size_t)samples->columns * (size_t)samples->rows;
}

/* For samples that reach from edge to edge; `across` is from 0 to 1. */
static inline grid_span span_between_edges(float across, int32_t count)
{
    const float place = across * (float)(count - 1);
    const int32_t low = (int32_t)place;
    return (grid_span){low, min_i32(low + 1, count - 1), place - (float)low};
}

/* For samples at the centres of squares, as the game reads them. It extrapolates before the first centre, and past the
 * last it falls back to the last but one. */
static inline grid_span span_between_centres(float offset, float square_size, int32_t count)
{
    const float place = offset / square_size - 0.5f;
    const int32_t low = (int32_t)place;
    if (low >= 0 && low <= count - 2)
        return (grid_span){low, low + 1, place - (float)low};
    const int32_t edge = low < 0 ? 0 : max_i32(count - 2, 0);
    return (grid_span){edge, edge, 0};
}

static inline float height_at(const height_grid *samples, grid_span x, grid_span y)
{
    const float *south = samples->heights + (ptrdiff_t)y.low * samples->columns;
    const float *north = samples->heights + (ptrdiff_t)y.high * samples->columns;
    return lerp(lerp(south[x.low], south[x.high], x.fraction), lerp(north[x.low], north[x.high], x.fraction),
                y.fraction);
}

#endif
