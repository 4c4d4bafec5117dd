add_compile_options(-Wconversion -Wsign-conversion -Wshadow -Wdouble-promotion)

file(GLOB core_sources CONFIGURE_DEPENDS base/*.c terrain/*.c pathing/*.c altitude/*.c placement/*.c routing/*.c
     world/*.c snapshot/*.c api/*.c formats/w3e*.c formats/wpm*.c formats/tga*.c)
file(GLOB_RECURSE motion_sources CONFIGURE_DEPENDS motion/*.c)
list(APPEND core_sources ${motion_sources})
if(WC3LOCO_PORTABLE)
    list(FILTER core_sources EXCLUDE REGEX "_avx2\\.c$")
endif()

wc3loco_add_library(wc3loco ${core_sources})
add_library(wc3loco::wc3loco ALIAS wc3loco)
target_include_directories(wc3loco PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
# First in line, so that a host's own "base/memory.h" is never taken for ours.
target_include_directories(wc3loco BEFORE PRIVATE .)
target_include_directories(wc3loco SYSTEM PRIVATE ${embedded_headers})
target_link_libraries(wc3loco PUBLIC m)

if(WC3LOCO_MAP)
    add_subdirectory(map)
endif()
if(WC3LOCO_CLI)
    add_subdirectory(cli)
endif()
