file(GLOB core_sources CONFIGURE_DEPENDS base/*.c terrain/*.c pathing/*.c altitude/*.c placement/*.c routing/*.c
     motion/*.c world/*.c formats/w3e*.c formats/wpm*.c formats/tga*.c)
add_library(wc3loco STATIC ${core_sources})
add_library(wc3loco::wc3loco ALIAS wc3loco)
target_include_directories(wc3loco PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE .)
target_compile_options(wc3loco PRIVATE -ffp-contract=off -fno-math-errno -Wconversion -Wshadow)
target_link_libraries(wc3loco PRIVATE m)

foreach(part map cli)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${part}/CMakeLists.txt)
        add_subdirectory(${part})
    endif()
endforeach()
