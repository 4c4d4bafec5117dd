# A host's project. consume.sh copies it out of the checkout, beside the demo map, and sets WAY.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C CXX)

set(CMAKE_C_STANDARD 99)
enable_testing()

if(WAY STREQUAL "find_package")
    # It serves a host of the first release and one of its own, but not one that needs the next.
    find_package(wc3loco 0.1 REQUIRED COMPONENTS map)
    find_package(wc3loco ${wc3loco_VERSION} EXACT REQUIRED)
    math(EXPR next_minor "${wc3loco_VERSION_MINOR} + 1")
    find_package(wc3loco ${wc3loco_VERSION_MAJOR}.${next_minor} QUIET)
    if(wc3loco_FOUND)
        message(FATAL_ERROR "wc3loco ${wc3loco_VERSION} passes for a later release")
    endif()
elseif(WAY STREQUAL "add_subdirectory")
    add_subdirectory(${CHECKOUT} wc3loco)
elseif(WAY STREQUAL "FetchContent")
    include(FetchContent)
    FetchContent_Declare(wc3loco GIT_REPOSITORY file://${CHECKOUT} GIT_TAG ${COMMIT})
    FetchContent_MakeAvailable(wc3loco)
    foreach(target wc3loco_map wc3loco_cli wc3loco_bench test_support)
        if(TARGET ${target})
            message(FATAL_ERROR "${target} is built though nobody asked for it")
        endif()
    endforeach()
endif()

function(add_host name library)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE ${library})
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/..)

    # No flag of the library's may reach the host's own code.
    set(flags "$<TARGET_PROPERTY:${name},COMPILE_OPTIONS>$<TARGET_PROPERTY:${name},COMPILE_DEFINITIONS>")
    add_test(NAME ${name}_gets_no_flags COMMAND test -z "${flags}${CMAKE_C_FLAGS}${CMAKE_BUILD_TYPE}")
endfunction()

add_host(own_terrain wc3loco::wc3loco main.c cross.c own_terrain.c)
add_host(own_stb_image wc3loco::wc3loco own_stb_image.c cross.c own_terrain.c)

# The same sources as C++, which fails to link if a header forgets extern "C".
foreach(stem main cross own_terrain)
    configure_file(${stem}.c ${stem}.cpp COPYONLY)
endforeach()
add_host(in_cpp wc3loco::wc3loco main.cpp cross.cpp own_terrain.cpp)
target_include_directories(in_cpp PRIVATE .)

add_library(engine SHARED cross.c own_terrain.c)
target_link_libraries(engine PRIVATE wc3loco::wc3loco)
add_host(through_shared_library engine main.c)

if(NOT WAY STREQUAL "FetchContent")
    add_host(demo_map wc3loco::map main.c cross.c demo_map.c)
    add_library(map_engine SHARED cross.c demo_map.c)
    target_link_libraries(map_engine PRIVATE wc3loco::map)
    add_host(demo_map_through_shared_library map_engine main.c)
endif()
