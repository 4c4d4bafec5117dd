/* Letter case in the game's names. It never depends on the host's locale. */
#ifndef WC3LOCO_BASE_TEXT_H
#define WC3LOCO_BASE_TEXT_H

#include <stdbool.h>

static inline char lower_case(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

static inline bool equal_in_any_case(const char *a, const char *b)
{
    while (*a && lower_case(*a) == lower_case(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

#endif
