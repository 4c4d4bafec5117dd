file(GLOB map_sources CONFIGURE_DEPENDS *.c disk/*.c ../formats/*.c)
# The core has the readers of terrain and textures.
list(FILTER map_sources EXCLUDE REGEX "/formats/(w3e|wpm|tga)[^/]*$")

wc3loco_add_library(wc3loco_map ${map_sources})
add_library(wc3loco::map ALIAS wc3loco_map)
target_include_directories(wc3loco_map BEFORE PRIVATE ..)
target_include_directories(wc3loco_map SYSTEM PRIVATE ${embedded_headers})
target_compile_definitions(wc3loco_map PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(wc3loco_map PUBLIC wc3loco::wc3loco PRIVATE storm)
if(BUILD_SHARED_LIBS)
    target_link_libraries(wc3loco_map PRIVATE wc3loco_internals)
endif()
