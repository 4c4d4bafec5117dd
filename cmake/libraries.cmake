# Makes one of our libraries. A shared one exports only the public calls, so it comes with an archive of the same
# objects, TARGET_internals, for our own code that needs the rest.
function(wc3loco_add_library target)
    add_library(${target} ${ARGN})
    wc3loco_set_flags(${target})
    if(NOT BUILD_SHARED_LIBS)
        return()
    endif()

    # Structs grow from one minor release to the next.
    set_target_properties(${target} PROPERTIES VERSION ${PROJECT_VERSION}
                          SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
    if(APPLE)
        target_link_options(${target} PRIVATE LINKER:-unexported_symbol,_wc3loco__*)
    else()
        set(exports ${PROJECT_SOURCE_DIR}/cmake/exports.map)
        set_target_properties(${target} PROPERTIES LINK_DEPENDS ${exports})
        target_link_options(${target} PRIVATE LINKER:--version-script=${exports} LINKER:--exclude-libs,ALL)
    endif()

    # The libraries have no state, so a second copy of their private functions does no harm.
    add_library(${target}_internals STATIC $<TARGET_OBJECTS:${target}>)
    set_target_properties(${target}_internals PROPERTIES LINKER_LANGUAGE C EXCLUDE_FROM_ALL ON)
    target_link_libraries(${target}_internals PUBLIC $<TARGET_PROPERTY:${target},LINK_LIBRARIES>)
endfunction()
