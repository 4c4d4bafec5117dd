/* Eight points at a time. It mirrors batch_128.c. */
#include "terrain/batch_kernels.h"

#ifdef WC3LOCO_HAS_AVX2
#include <immintrin.h>

enum { LANES = 8, EVENS = _MM_SHUFFLE(2, 0, 2, 0), ODDS = _MM_SHUFFLE(3, 1, 3, 1) };

AVX2 size_t wc3loco__valid_points_avx2(const vec2 *points, size_t count)
{
    size_t done = 0;
    for (; done + LANES / 2 <= count; done += LANES / 2) {
        const __m256 sizes = _mm256_andnot_ps(_mm256_set1_ps(-0.0f), _mm256_loadu_ps(&points[done].x));
        if (_mm256_movemask_ps(_mm256_cmp_ps(sizes, _mm256_set1_ps(WC3LOCO_MAX_LENGTH), _CMP_NLE_UQ)))
            break;
    }
    return done;
}

/* One axis of eight points. */
typedef struct axis_lanes {
    __m256i tile;
    __m256 fraction;
} axis_lanes;

AVX2 static inline axis_lanes locate(__m256 coordinates, float origin, int32_t cells, int32_t vertices)
{
    const __m256 offset = _mm256_sub_ps(coordinates, _mm256_set1_ps(origin));
    const __m256 tiles = _mm256_mul_ps(offset, _mm256_set1_ps(1 / WC3LOCO_TILE_SIZE));
    const __m256 on_map =
        _mm256_min_ps(_mm256_max_ps(tiles, _mm256_setzero_ps()), _mm256_set1_ps((float)cells / CELLS_PER_TILE));
    const __m256i tile = _mm256_min_epi32(_mm256_cvttps_epi32(on_map), _mm256_set1_epi32(vertices - 2));
    return (axis_lanes){tile, _mm256_sub_ps(on_map, _mm256_cvtepi32_ps(tile))};
}

AVX2 static inline __m256 lerp_lanes(__m256 from, __m256 to, __m256 fraction)
{
    return _mm256_add_ps(from, _mm256_mul_ps(_mm256_sub_ps(to, from), fraction));
}

/* Two neighbouring heights from each of two vertices. Plain loads are quicker than a gather. */
AVX2 static inline __m128 load_pairs(const float *row, const int32_t *vertices)
{
    return _mm_castsi128_ps(_mm_unpacklo_epi64(_mm_loadu_si64(row + vertices[0]), _mm_loadu_si64(row + vertices[1])));
}

AVX2 static inline __m256 along_row(const float *row, const int32_t *vertices, __m256 east)
{
    const __m256 first = _mm256_set_m128(load_pairs(row, vertices + 4), load_pairs(row, vertices));
    const __m256 second = _mm256_set_m128(load_pairs(row, vertices + 6), load_pairs(row, vertices + 2));
    return lerp_lanes(_mm256_shuffle_ps(first, second, EVENS), _mm256_shuffle_ps(first, second, ODDS), east);
}

AVX2 static inline __m256 bilinear_lanes(const float *heights, int32_t columns, const int32_t *vertices, __m256 east,
                                         __m256 north)
{
    return lerp_lanes(along_row(heights, vertices, east), along_row(heights + columns, vertices, east), north);
}

/* The top bit of each lane. */
AVX2 static inline __m256 has_water(const bool *flags, const int32_t *tiles)
{
    uint64_t bytes = 0;
    for (int32_t lane = 0; lane < LANES; lane++)
        bytes |= (uint64_t)flags[tiles[lane]] << 8 * lane;
    const __m256i lanes = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128((int64_t)bytes));
    return _mm256_castsi256_ps(_mm256_slli_epi32(lanes, 31));
}

/* Short loops, one after another, overlap their waits for memory better than one long one. */
AVX2 size_t wc3loco__terrain_heights_avx2(const wc3loco_terrain *terrain, const terrain_batch *batch)
{
    const wc3loco_terrain land = *terrain; /* Copies, which the stores below cannot alias. */
    const terrain_batch job = *batch;
    const size_t count = job.count - job.count % LANES;
    __m256 east[BATCH_SIZE / LANES];
    __m256 north[BATCH_SIZE / LANES];
    for (size_t i = 0; i < count; i += LANES) {
        const __m256 first = _mm256_loadu2_m128(&job.points[i + 4].x, &job.points[i].x);
        const __m256 second = _mm256_loadu2_m128(&job.points[i + 6].x, &job.points[i + 2].x);
        const axis_lanes x =
            locate(_mm256_shuffle_ps(first, second, EVENS), land.map.origin.x, land.map.width, land.columns);
        const axis_lanes y =
            locate(_mm256_shuffle_ps(first, second, ODDS), land.map.origin.y, land.map.height, land.rows);
        const __m256i row_starts = _mm256_mullo_epi32(y.tile, _mm256_set1_epi32(land.columns));
        _mm256_storeu_si256((__m256i_u *)(job.tiles + i), _mm256_add_epi32(row_starts, x.tile));
        east[i / LANES] = x.fraction;
        north[i / LANES] = y.fraction;
    }
    for (size_t i = 0; i < count; i += LANES)
        _mm256_storeu_ps(job.heights + i,
                         bilinear_lanes(land.ground, land.columns, job.tiles + i, east[i / LANES], north[i / LANES]));
    for (size_t i = 0; job.above_water && i < count; i += LANES) {
        const __m256 ground = _mm256_loadu_ps(job.heights + i);
        const __m256 water = bilinear_lanes(land.water, land.columns, job.tiles + i, east[i / LANES], north[i / LANES]);
        const __m256 wet = has_water(land.tile_has_water, job.tiles + i);
        _mm256_storeu_ps(job.heights + i, _mm256_blendv_ps(ground, _mm256_max_ps(water, ground), wet));
    }
    return count;
}
#endif
