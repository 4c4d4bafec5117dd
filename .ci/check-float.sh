#!/usr/bin/env bash
# check-float.sh COMPILER: a host's floating-point flags change no instruction of the core, and none is a fused one.
set -euo pipefail

readonly compiler=$1

# disassemble NAME FLAGS: builds for a processor that has fused multiply-add, and writes the code to NAME.s.
disassemble() {
    local folder=build/float/$compiler-$1 processor=
    [[ $(uname -m) != x86_64 ]] || processor=-march=haswell
    cmake -S . -B "$folder" -G Ninja -DWC3LOCO_MAP=OFF -DWC3LOCO_TESTS=OFF -DCMAKE_C_COMPILER="$compiler" \
        -DCMAKE_C_FLAGS="-Werror $processor $2" >/dev/null
    cmake --build "$folder" -- --quiet
    (cd "$folder/src" && objdump -d --no-show-raw-insn libwc3loco.a) >"$folder.s"
}

disassemble plain ''
disassemble fast '-ffast-math -funsafe-math-optimizations -ffinite-math-only -ffp-contract=fast -flto'
cd build/float
grep -q '<wc3loco_create_world>:' "$compiler-plain.s"
cmp "$compiler-plain.s" "$compiler-fast.s"
if grep -E '\s(vfn?m(add|sub)|fn?m(add|sub)\s|fc?ml[as]\s)' "$compiler-fast.s"; then
    echo "$compiler fused these operations: see build/float/$compiler-fast.s" >&2
    exit 1
fi
