add_executable(wc3loco_make_demo ${PROJECT_SOURCE_DIR}/data/make_demo.c)
wc3loco_set_flags(wc3loco_make_demo)

# The suites run the command as a user would, each in a scratch folder of its own.
add_library(cli_support STATIC command.c)
wc3loco_set_flags(cli_support)
target_compile_definitions(cli_support PUBLIC PROGRAM_DIR="$<TARGET_FILE_DIR:wc3loco_cli>"
                           SCRATCH_DIR="${CMAKE_CURRENT_BINARY_DIR}/scratch")
target_compile_definitions(cli_support PRIVATE _XOPEN_SOURCE=700)
target_link_libraries(cli_support PUBLIC test_support jansson stb)
add_dependencies(cli_support wc3loco_cli wc3loco_make_demo)

file(GLOB suites CONFIGURE_DEPENDS t_*.c)
foreach(suite ${suites})
    add_suite(${suite} cli_support)
endforeach()
