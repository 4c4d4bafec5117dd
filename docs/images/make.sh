#!/usr/bin/env bash
# Remakes the pictures that the command draws. Run `./build.sh build` first, or name the command: make.sh PATH
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
wc3loco=$(realpath "${1:-$root/build/release/wc3loco}")
cd "$root"

draw() {
    "$wc3loco" "$@" >/dev/null
}

draw run data/demo.json --png docs/images/demo.png
draw run data/sheep-tag.json --png docs/images/sheep-tag.png
draw run data/march.json --region 200,560,3500,1360 --png docs/images/march.png
draw run data/crowd.json --png docs/images/crowd.png
draw run data/side-view.json --side docs/images/side-view.png
draw path data/demo --unit hors --from 400,2000 --to 3480,1560 --png docs/images/route.png
draw jump data/demo --unit shep --at 848,464 --build 4 --png docs/images/jump-rings.png
draw jump data/demo --unit wolf --at 848,176 --mirror 90 --png docs/images/mirror.png
draw jump data/demo --unit wolf --jump-map --mirror 90 --region 0,0,1216,896 --png docs/images/jump-map.png
