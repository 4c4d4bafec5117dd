#include "base/area.h"

wc3loco_area wc3loco_circle_area(wc3loco_vec2 centre, float radius)
{
    return (wc3loco_area){{centre, centre}, radius};
}

wc3loco_area wc3loco_rect_area(wc3loco_rect rect)
{
    return (wc3loco_area){rect, 0};
}
