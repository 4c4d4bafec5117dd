#!/usr/bin/env bash
# Includes point down the layers: a folder sees itself, the public headers, and the folders listed for it here.
set -euo pipefail

declare -A sees=([formats]='base' [cli]='')
below=''
for layer in base terrain pathing altitude placement routing motion world snapshot api; do
    sees[$layer]=$below
    below+=" $layer"
done
sees[api]+=" formats"
sees[map]="$below formats"

checked=0 refused=0
while IFS=: read -r file line text; do
    header=${text#*[\"<]} && header=${header%%[\">]*}
    folder=${file#*/} && folder=${folder%%/*}
    checked=$((checked + 1))
    # The system's headers, and those of the file's own folder, are not found under src/.
    [[ $header == *../* || -e src/$header ]] || continue
    if [[ $header == *../* || " $folder ${sees[$folder]:-} " != *" ${header%%/*} "* ]]; then
        echo "$file:$line: $folder/ may not include $header"
        refused=$((refused + 1))
    fi
done < <(grep -rnE --include='*.[ch]' '^\s*#\s*include' src include)

echo "$checked includes checked, $refused refused"
((checked > 0 && refused == 0))
