#!/usr/bin/env bash
# compare.sh GROUP...: builds replay.c in many ways, and checks that all print the same hash for every tick.
# The groups are native, extremes (three of the native builds), aarch64, wasm and windows.
set -euo pipefail
cd "$(dirname "$0")/../.."

readonly root=$PWD/build/portability
reference=
differences=0

# build NAME FLAGS CMAKE_COMMAND...
build() {
    "${@:3}" -S tests/portability -B "$root/$1" -G Ninja -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS="$2" >/dev/null
    cmake --build "$root/$1" -- --quiet >&2
}

# compare NAME COMMAND...: the first output is the reference. Only Windows's line ends may differ.
compare() {
    local output=$root/$1.txt
    "${@:2}" | tr -d '\r' >"$output"
    : "${reference:=$output}"
    if [[ -s $output ]] && cmp "$reference" "$output"; then
        printf '%-24s same, %s lines\n' "$1" "$(wc -l <"$output")"
    else
        printf '%-24s DIFFERS\n' "$1"
        differences=$((differences + 1))
    fi
}

# native NAME FLAGS CMAKE_OPTION...
native() {
    build "$1" "$2" cmake "${@:3}"
    compare "$1" "$root/$1/replay"
}

group_native() {
    local compiler option
    grep -qsw avx2 /proc/cpuinfo || echo "No AVX2 was found here, so every build runs the portable kernels."
    for compiler in gcc clang; do
        option=-DCMAKE_C_COMPILER=$compiler
        native "$compiler-O0" -O0 "$option"
        native "$compiler-O0-portable" -O0 "$option" -DWC3LOCO_PORTABLE=ON
        native "$compiler-O3" '-O3 -march=native' "$option"
        native "$compiler-O3-portable" '-O3 -march=native' "$option" -DWC3LOCO_PORTABLE=ON
        native "$compiler-Ofast" '-Ofast -march=native -ffp-contract=fast' "$option"
    done
}

group_extremes() {
    native gcc-O0 -O0 -DCMAKE_C_COMPILER=gcc
    native gcc-Ofast '-Ofast -march=native -ffp-contract=fast' -DCMAKE_C_COMPILER=gcc
    native clang-O3-portable '-O3 -march=native' -DCMAKE_C_COMPILER=clang -DWC3LOCO_PORTABLE=ON
}

group_aarch64() {
    build aarch64 '-O3 -static' cmake -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
        -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc
    compare aarch64 qemu-aarch64 "$root/aarch64/replay"
}

group_wasm() {
    # Debian's emscripten needs Debian's modules, which only Debian's own node finds unaided.
    local -x NODE_PATH=/usr/share/nodejs
    build wasm -O3 emcmake cmake -DCMAKE_EXE_LINKER_FLAGS='-sALLOW_MEMORY_GROWTH -sSINGLE_FILE -sEXIT_RUNTIME'
    # Under our package.json, node would take a .js file for a module.
    cp "$root/wasm/replay.js" "$root/wasm/replay.cjs"
    compare wasm node "$root/wasm/replay.cjs"
}

group_windows() {
    build windows -O3 cmake -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64 \
        -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc
    compare windows env WINEPREFIX="$root/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' \
        wine "$root/windows/replay.exe"
}

for group; do
    "group_$group"
done
[[ -n $reference ]] && ((differences == 0))
