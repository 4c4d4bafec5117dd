#!/usr/bin/env bash
# consume.sh TARBALL: builds and runs the consumer outside the checkout, in each way that a host can take us in.
set -euo pipefail

checkout=$(realpath "$(dirname "$0")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

mkdir "$scratch/unpacked"
tar -xzf "$1" -C "$scratch/unpacked" --strip-components=1
cp -r "$checkout/tests/package/consumer" "$checkout/data/demo" "$scratch"
cd "$scratch"

# consume WAY CMAKE_OPTION...
consume() {
    echo "-- $1"
    rm -rf "$1"
    cmake -S consumer -B "$1" -G Ninja -DWAY="$1" "${@:2}" >/dev/null
    cmake --build "$1" -- --quiet
    ctest --test-dir "$1" --output-on-failure --no-tests=error
}

consume find_package -DCMAKE_PREFIX_PATH="$scratch/unpacked"
consume add_subdirectory -DCHECKOUT="$checkout" -DWC3LOCO_MAP=ON
consume FetchContent -DCHECKOUT="$checkout" -DCOMMIT="$(git -C "$checkout" rev-parse HEAD)"

echo "-- pkg-config"
export PKG_CONFIG_PATH=$scratch/unpacked/lib/pkgconfig
read -ra core_flags <<<"$(pkg-config --cflags --libs wc3loco)"
read -ra map_flags <<<"$(pkg-config --cflags --libs wc3loco-map)"
cc -std=c99 consumer/{main,cross,own_terrain}.c "${core_flags[@]}" -o own_terrain
cc -std=c99 consumer/{main,cross,demo_map}.c "${map_flags[@]}" -o demo_map
./own_terrain
./demo_map

echo "-- the command"
unpacked/bin/wc3loco info demo
unpacked/bin/wc3loco --version | grep -F "$(pkg-config --modversion wc3loco)"

echo "-- shared libraries"
cmake -S "$checkout" -B shared -G Ninja -DBUILD_SHARED_LIBS=ON -DWC3LOCO_TESTS=OFF -DCMAKE_BUILD_TYPE=None >/dev/null
cmake --build shared -- --quiet
cmake --install shared --prefix "$scratch/installed" >/dev/null
rm -r shared
consume find_package -DCMAKE_PREFIX_PATH="$scratch/installed"
installed/bin/wc3loco info demo >/dev/null

# Between them, the two libraries export each call of the headers once, and nothing else.
declared=$(cat installed/include/wc3loco/*.h | cc -E -P -Iinstalled/include - | grep -oE '\bwc3loco_\w+\(' | tr -d '(')
diff <(sort -u <<<"$declared") <(nm -D --defined-only -j installed/lib/libwc3loco{,_map}.so | grep -v -e ':$' -e '^$' | sort)
