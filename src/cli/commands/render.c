#include "commands/commands.h"
#include "picture/picture.h"

bool answer_render(const cli_stage *stage, const cli_options *options)
{
    cli_picture picture = begin_picture(stage, choose_area(stage, options, empty_rect()));
    draw_scenery(&picture);
    draw_placed_units(&picture);
    return save_picture(&picture, options->png, "%s", stage->name);
}
