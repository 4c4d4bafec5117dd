#!/usr/bin/env bash
# Builds the examples, suites and consumer of release 0.1.0, unchanged, against the installed package of this checkout,
# and runs them and its scenarios. It takes them from the history, and works in build/first-release/.
set -euo pipefail
cd "$(dirname "$0")/../.."

readonly COMMIT=f441c2b work=$PWD/build/first-release
readonly old=$work/source prefix=$work/installed

cmake --preset release --log-level=WARNING >/dev/null
cmake --build --preset release --target wc3loco_cli -- --quiet
rm -rf "$prefix"
cmake --install build/release --prefix "$prefix" >/dev/null

# Its public headers and its library stay behind. Some suites take inline helpers from its private headers.
mkdir -p "$old"
git archive "$COMMIT" README.md cmake data docs tests ':(glob)src/**/*.h' | tar -x -C "$old"

# build_and_test NAME SOURCE CMAKE_OPTION...
build_and_test() {
    echo "-- $1"
    cmake -S "$2" -B "$work/$1" -G Ninja -DCMAKE_PREFIX_PATH="$prefix" "${@:3}" >/dev/null
    cmake --build "$work/$1" -- --quiet
    ctest --test-dir "$work/$1" --output-on-failure --no-tests=error
}

ln -sfn "$old/data/demo" "$old/tests/package/demo"
build_and_test consumer "$old/tests/package/consumer" -DWAY=find_package
build_and_test suites tests/package/first-release -DCMAKE_BUILD_TYPE=Release -DOLD="$old" \
    -DCOMMAND_DIR="$prefix/bin" -DSHARED_DIR="$(realpath -m ../shared)"
