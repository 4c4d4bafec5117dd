cmake_minimum_required(VERSION 3.21...3.25)

file(STRINGS include/wc3loco/base.h version REGEX "^#define WC3LOCO_VERSION_(MAJOR|MINOR|PATCH) ")
list(TRANSFORM version REPLACE ".* " "")
list(JOIN version "." version)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/wc3loco/base.h)
project(wc3loco VERSION ${version} LANGUAGES C
        DESCRIPTION "Units that stand, fly, route, collide and jump as in Warcraft III")

include(CMakeDependentOption)
option(WC3LOCO_MAP "Build wc3loco::map, which needs StormLib" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(WC3LOCO_CLI "Build the command, which needs Jansson" ${PROJECT_IS_TOP_LEVEL} WC3LOCO_MAP OFF)
option(WC3LOCO_TESTS "Build the tests, which need cmocka" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(WC3LOCO_BENCH "Build wc3loco_bench" ON "WC3LOCO_TESTS;WC3LOCO_MAP" OFF)
cmake_dependent_option(WC3LOCO_FUZZ "Build the libFuzzer targets, which need clang" OFF "WC3LOCO_TESTS;WC3LOCO_MAP" OFF)
option(WC3LOCO_INSTALL "Make the install rules and the package" ${PROJECT_IS_TOP_LEVEL})
option(WC3LOCO_PORTABLE "Leave the AVX2 kernels out" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/flags.cmake)
include(cmake/libraries.cmake)
include(cmake/embedded-headers.cmake)

# The programs land at the top of the build folder.
if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
add_subdirectory(src)
if(WC3LOCO_INSTALL)
    include(cmake/install.cmake)
endif()
if(WC3LOCO_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
