# The core compiles two single-header libraries in. They are copied to a folder of their own, so that a cross build can
# use this machine's copies without seeing the rest of its headers.
set(embedded_headers ${PROJECT_BINARY_DIR}/embedded)

function(wc3loco_embed_header variable header package)
    cmake_path(GET header FILENAME name)
    find_file(${variable} NAMES ${header} ${name} PATHS /usr/local/include /usr/include NO_CMAKE_FIND_ROOT_PATH)
    if(NOT ${variable})
        message(FATAL_ERROR "${name} is missing. Install it (Debian: ${package}), or set ${variable} to its path.")
    endif()
    configure_file(${${variable}} ${embedded_headers}/${header} COPYONLY)
endfunction()

wc3loco_embed_header(WC3LOCO_STB_IMAGE_H stb/stb_image.h libstb-dev)
wc3loco_embed_header(WC3LOCO_XXHASH_H xxhash.h libxxhash-dev)
