#ifndef BENCH_CLOCK_H
#define BENCH_CLOCK_H

#include <time.h>

/* This thread's processor time, which other programs disturb less than they do the wall clock. */
static inline double cpu_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

#endif
