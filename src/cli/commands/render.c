#include "commands/commands.h"
#include "picture/picture.h"
#include "picture/scenery_layer.h"

bool answer_render(const cli_run *run, const cli_options *options)
{
    cli_picture picture = begin_picture(run, choose_area(run, options, empty_rect()));
    draw_scenery(&picture);
    draw_placed_units(&picture);
    return save_picture(&picture, options->png, "%s", run->name);
}
