# Gives a target our language level, warnings and floating-point rules. Nothing here reaches those who link it.
function(wc3loco_set_flags target)
    set_target_properties(${target} PROPERTIES C_STANDARD 17 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF
                          POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic)

    # These follow the host's flags on the command line, and so win. Link-time inlining would put our code back under
    # the host's rules. -fno-fast-math resets the two flags after it, and clang warns if contraction is not off before.
    target_compile_options(${target} PRIVATE
                           "SHELL:-ffp-contract=off -fno-fast-math -ffp-contract=off -fno-math-errno -fno-lto")

    # gcc's vectoriser fuses the sums of a rotation in spite of those flags, if the processor has the instructions.
    if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
        if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
            target_compile_options(${target} PRIVATE -mno-fma -mno-fma4 -mno-avx512f)
        else()
            target_compile_options(${target} PRIVATE -fno-tree-vectorize)
        endif()
    endif()

    # Without this, position-independent code may not inline a function that another file can call.
    if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
        target_compile_options(${target} PRIVATE -fno-semantic-interposition)
    endif()

    # gcc spills AVX2 registers to a stack that it has not aligned on Windows. This needs binutils 2.38.
    if(MINGW AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND NOT WC3LOCO_PORTABLE)
        target_compile_options(${target} PRIVATE $<$<C_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move>)
        target_compile_definitions(${target} PRIVATE WC3LOCO_WINDOWS_AVX2)
    endif()

    if(EMSCRIPTEN AND NOT WC3LOCO_PORTABLE)
        target_compile_options(${target} PRIVATE -msimd128)
    endif()

    if(WC3LOCO_PORTABLE)
        target_compile_definitions(${target} PRIVATE WC3LOCO_PORTABLE)
    endif()
endfunction()
