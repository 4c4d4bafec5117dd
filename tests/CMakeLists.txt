file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(test_support PUBLIC SHARED_DIR="${PROJECT_SOURCE_DIR}/../shared"
                           PROJECT_DIR="${PROJECT_SOURCE_DIR}" _POSIX_C_SOURCE=200809L)
target_link_libraries(test_support PUBLIC wc3loco::wc3loco cmocka m)

# One suite for each source file. Further arguments are libraries.
function(add_suite source)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support ${ARGN})
    add_test(NAME ${name} COMMAND ${name})
endfunction()

file(GLOB suites CONFIGURE_DEPENDS t_*.c base/t_*.c terrain/t_*.c pathing/t_*.c altitude/t_*.c placement/t_*.c
     routing/t_*.c motion/t_*.c world/t_*.c)
foreach(suite ${suites})
    add_suite(${suite})
endforeach()

foreach(part formats map cli bench fuzz)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${part}/CMakeLists.txt)
        add_subdirectory(${part})
    endif()
endforeach()
