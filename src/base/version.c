#include "wc3loco/base.h"

const char *wc3loco_version(void)
{
    return WC3LOCO_VERSION;
}
