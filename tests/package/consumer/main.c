#include "play.h"

int main(void)
{
    return play() ? 0 : 1;
}
