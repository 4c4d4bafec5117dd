file(GLOB suites CONFIGURE_DEPENDS t_*.c)
foreach(suite ${suites})
    add_suite(${suite} wc3loco::map)
endforeach()
