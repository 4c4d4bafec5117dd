# A host project of its own, which compare.sh builds once for each compiler and machine.
cmake_minimum_required(VERSION 3.21)
project(replay LANGUAGES C)

add_subdirectory(../.. wc3loco)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(replay ${sources})
wc3loco_set_flags(replay)
target_include_directories(replay PRIVATE ..)
target_link_libraries(replay PRIVATE wc3loco::wc3loco)
