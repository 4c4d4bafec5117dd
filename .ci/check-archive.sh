#!/usr/bin/env bash
# check-archive.sh ARCHIVE: a host can link it beside anything, and call it from any thread.
set -euo pipefail

# What the core may take from outside. The compiler calls the names that start with an underscore.
readonly IMPORTS='^(malloc|calloc|free|mem(cpy|move|set|cmp|chr)|str(len|cmp|ncmp|chr)|v?snprintf|(sqrt|floor|fabs)f?|_.*)$'

nm --format=sysv "$1" | awk -F ' *[|] *' -v imports="$IMPORTS" '
    function refuse(cause) { print object, $1, cause; failed = 1 }
    /^Symbols from / { object = $0; sub(/.*\[/, "", object); sub(/\]/, "", object) }
    NF < 7 { next }
    { ours = $1 ~ /^wc3loco_/; exports += ours }
    $3 == "U" { if (!ours && ($1 !~ imports || $1 ~ /^__assert/)) refuse("is not for the core to call"); next }
    $3 ~ /[A-Z]/ && !ours { refuse("is exported without the wc3loco_ prefix") }
    # A constant table of pointers lies in .data.rel.ro, which is read-only once loaded.
    $7 ~ /^(\.t?(data|bss)|\*COM\*)/ && $7 !~ /^\.data\.rel\.ro/ { refuse("is writable data") }
    END { exit failed || !exports }'
