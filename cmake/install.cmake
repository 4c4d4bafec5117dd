include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/wc3loco)

# The pkg-config files find the prefix from their own place, so that an installed tree can move.
set(pc_dir ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
file(RELATIVE_PATH pc_to_includes ${pc_dir} ${CMAKE_INSTALL_FULL_INCLUDEDIR})

# So do shared libraries.
if(APPLE)
    set(own_folder @loader_path)
else()
    set(own_folder $ORIGIN)
endif()

function(wc3loco_install_library target pc_name)
    set_target_properties(${target} PROPERTIES INSTALL_RPATH ${own_folder})
    install(TARGETS ${target} EXPORT wc3loco INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    configure_file(cmake/${pc_name}.pc.in ${pc_name}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/${pc_name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

wc3loco_install_library(wc3loco wc3loco)
install(DIRECTORY include/wc3loco TYPE INCLUDE PATTERN map.h EXCLUDE)
if(WC3LOCO_MAP)
    set_target_properties(wc3loco_map PROPERTIES EXPORT_NAME map)
    wc3loco_install_library(wc3loco_map wc3loco-map)
    install(FILES include/wc3loco/map.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/wc3loco)
endif()
if(WC3LOCO_CLI)
    if(BUILD_SHARED_LIBS)
        file(RELATIVE_PATH bin_to_libraries ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
        set_target_properties(wc3loco_cli PROPERTIES INSTALL_RPATH ${own_folder}/${bin_to_libraries})
    endif()
    install(TARGETS wc3loco_cli)
endif()
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/wc3loco)

install(EXPORT wc3loco NAMESPACE wc3loco:: FILE wc3loco-targets.cmake DESTINATION ${package_dir})
# A later release builds the source of an earlier one.
write_basic_package_version_file(wc3loco-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/wc3loco-config.cmake ${PROJECT_BINARY_DIR}/wc3loco-config-version.cmake DESTINATION ${package_dir})

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ)
    set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
    set(CPACK_SOURCE_GENERATOR TGZ)
    set(CPACK_SOURCE_IGNORE_FILES /\\.git/ ^${PROJECT_SOURCE_DIR}/build/ /node_modules/)
    set(CPACK_VERBATIM_VARIABLES ON)
    include(CPack)
endif()
