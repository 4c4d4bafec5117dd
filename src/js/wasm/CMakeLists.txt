# The core and the map loader as one WebAssembly module, with none of Emscripten's JavaScript.
cmake_minimum_required(VERSION 3.21)
project(wc3loco_wasm LANGUAGES C)

set(generated ${PROJECT_SOURCE_DIR}/../generated)
add_compile_options(-msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext)

set(WC3LOCO_MAP ON)
add_subdirectory(../../.. wc3loco)

# JavaScript reads the files, so no_disk.c takes the place of map/disk/ and StormLib.
get_target_property(map_sources wc3loco_map SOURCES)
list(FILTER map_sources EXCLUDE REGEX "/map/disk/[^/]*$")
set_target_properties(wc3loco_map PROPERTIES SOURCES "${map_sources}" LINK_LIBRARIES wc3loco
                      INTERFACE_LINK_LIBRARIES wc3loco)

add_executable(binary host.c no_disk.c ${generated}/layouts.c)
wc3loco_set_flags(binary)
set_target_properties(wc3loco wc3loco_map binary PROPERTIES POSITION_INDEPENDENT_CODE OFF)
set_target_properties(binary PROPERTIES OUTPUT_NAME wc3loco SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${generated}
                      LINK_DEPENDS ${generated}/exports.json)
target_include_directories(binary PRIVATE ../..)
target_link_libraries(binary PRIVATE wc3loco::map)
target_link_options(binary PRIVATE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sERROR_ON_UNDEFINED_SYMBOLS
                    -sEXPORTED_FUNCTIONS=@${generated}/exports.json "SHELL:--js-library ${PROJECT_SOURCE_DIR}/imports.js")
