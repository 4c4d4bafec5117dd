#!/usr/bin/env bash
# A thin layer over the CMake presets. Each job first installs the Debian packages that it lacks.
set -euo pipefail

usage() {
    cat <<'TEXT'
Usage: ./build.sh JOB

  demo            play the two scenarios in data/, and draw them under build/
  test            build, and run the tests
  build           build build/release/wc3loco and build/release/wc3loco_bench
  bench           run the benchmarks beside the baseline and the peers
  portability     compare every tick's hash across compilers, processors and systems
  soak            run the long tests
  fuzz [SECONDS]  run each fuzz target for that long (default: 60)
  js              build and test the npm package, and pack it as build/js/wc3loco-VERSION.tgz
  playground      build the page build/playground/index.html, and serve it on localhost
  js-bench [MAP]  time WebAssembly beside native, and the page's frames
  coverage        print the line coverage of src/
TEXT
}

readonly -a BUILD_PACKAGES=(gcc libc6-dev cmake ninja-build pkgconf libstb-dev libxxhash-dev libstorm-dev
    libjansson-dev libcmocka-dev)
readonly -a CLANG_PACKAGES=(clang libclang-rt-dev)
readonly -a AARCH64_PACKAGES=(gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user)

# need PACKAGE...: installs what is missing of these, and of what every build needs.
need() {
    local -a wanted=("${BUILD_PACKAGES[@]}" "$@") missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    local package
    if ! command -v apt-get >/dev/null; then
        echo "This job needs your system's equivalents of these Debian packages: ${wanted[*]}" >&2
        return
    fi
    for package in "${wanted[@]}"; do
        [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$package" 2>/dev/null) == *ii* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing Debian packages: ${missing[*]}" >&2
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    # One dead source in the list fails the update, though the others may have all that we need.
    "${apt[@]}" update || echo "The package lists could not all be updated." >&2
    "${apt[@]}" install -y --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}" >/dev/null
}

# build_preset PRESET [TARGET...]
build_preset() {
    cmake --preset "$1" --log-level=WARNING >/dev/null
    cmake --build --preset "$1" ${2:+--target} "${@:2}"
}

# test_preset PRESET
test_preset() {
    build_preset "$1"
    ctest --preset "$1" --parallel "$(getconf _NPROCESSORS_ONLN)"
}

# build_js PACKAGE...: the npm package and the page. The arguments are further Debian packages.
build_js() {
    need emscripten "$@"
    # Other builds of Node.js bring their own npm, and conflict with Debian's.
    command -v npm >/dev/null || need npm
    [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --ignore-scripts --no-audit --no-fund
    npm run --silent build
    npm run --silent playground
}

job_demo() {
    local scenario
    need
    build_preset release wc3loco_cli
    for scenario in demo sheep-tag; do
        printf '\n== data/%s.json, drawn to build/%s.png\n' "$scenario" "$scenario"
        build/release/wc3loco run "data/$scenario.json" --png "build/$scenario.png"
    done
}

job_test() {
    need
    test_preset release
}

job_build() {
    need
    build_preset release wc3loco_cli wc3loco_bench
}

job_bench() {
    need g++ libtcod-dev librecast-dev
    build_preset release wc3loco_bench
    build/release/wc3loco_bench
}

job_portability() {
    need "${CLANG_PACKAGES[@]}" "${AARCH64_PACKAGES[@]}" emscripten nodejs gcc-mingw-w64-x86-64-win32 wine wine64
    tests/portability/compare.sh native aarch64 wasm windows
}

job_soak() {
    need
    build_preset release
    ctest --preset soak --verbose
}

# Each target keeps its corpus, and any input that breaks it, in build/fuzz/findings/.
job_fuzz() {
    local source target seeds findings=build/fuzz/findings
    need "${CLANG_PACKAGES[@]}"
    for source in tests/fuzz/fuzz_*.c; do
        target=$(basename "$source" .c)
        build_preset fuzz "$target"
        mkdir -p "$findings/$target"
        seeds=tests/fuzz/corpus/${target#fuzz_}
        [[ ! -d $seeds ]] || cp -r "$seeds/." "$findings/$target"
        "build/fuzz/$target" -max_total_time="${1:-60}" -timeout=20 -artifact_prefix="$findings/$target-" \
            "$findings/$target"
    done
}

job_js() {
    build_js chromium fonts-dejavu-core
    build_preset release wc3loco_cli
    npm test
}

job_playground() {
    build_js
    npm run --silent playground -- --serve
}

job_js-bench() {
    build_js chromium fonts-dejavu-core
    build_preset release native_side
    npm run --silent bench -- "$@"
}

job_coverage() {
    need gcovr
    [[ ! -d build/coverage ]] || find build/coverage -name '*.gcda' -delete
    test_preset coverage
    gcovr --root . --filter src/ --print-summary --fail-under-line 90 build/coverage
}

# .ci/run reads this file for its functions.
if [[ ${BASH_SOURCE[0]} == "$0" ]]; then
    cd "$(dirname "$0")"
    if [[ ${1:-} == -h || ${1:-} == --help ]]; then
        usage
    elif declare -F "job_${1:-}" >/dev/null; then
        "job_$1" "${@:2}"
    else
        usage >&2
        exit 2
    fi
fi
