add_library(test_maps STATIC river_map.c scratch.c)
wc3loco_set_flags(test_maps)
target_compile_definitions(test_maps PRIVATE _XOPEN_SOURCE=700)
target_link_libraries(test_maps PUBLIC test_support wc3loco::map PRIVATE storm)

add_suite(t_map_objects.c test_maps)
add_suite(t_map_types.c test_maps)
add_suite(t_map_sources.c test_maps)
add_suite(t_map_installs.c test_maps)
add_suite(t_map_records.c test_maps)
add_suite(t_map_walkables.c test_maps)
add_suite(t_real_walks.c wc3loco::map)

# Their expected values are JSON, and Jansson comes with the command.
if(WC3LOCO_CLI)
    add_suite(t_real_maps.c test_maps jansson)
    add_suite(t_current_maps.c test_maps jansson)
endif()
