#!/usr/bin/env bash
# Includes point down the layers: a folder sees itself, the public headers, and the folders listed for it here.
# And no files depend on each other in a circle.
set -euo pipefail

declare -A sees
below=''

# Each argument is one layer, from the lowest up. Folders that share a layer do not see each other.
stack() {
    local layer folder
    for layer; do
        for folder in $layer; do
            sees[$folder]=$below
        done
        below+=" $layer"
    done
}

stack base terrain pathing altitude placement routing \
    motion/units motion/routes motion/places 'motion/steering motion/game' motion/orders motion/movers motion \
    world snapshot formats api map map/disk js/wasm
sees[formats]=base
below=''
stack cli/support cli/picture cli/scenario cli/commands cli

# Prints "file line header" for each include of one of our private headers. The system's are not found under src/.
private_includes() {
    local file line text header
    while IFS=: read -r file line text; do
        header=${text#*[\"<]} && header=${header%%[\">]*}
        for header in "${file%/*}/$header" "src/$header" "src/cli/$header"; do
            if [[ -e $header ]]; then
                echo "$file $line $header"
                break
            fi
        done
    done < <(grep -rnE --include='*.[ch]' '^\s*#\s*include' src include)
}

# Prints "file definer" for each use of a function that another file defines: a shared header can hide a circle.
calls() {
    find "$@" -name '*.[ch]' | sort | awk '
        { files[NR] = $0 }
        END {
            for (i = 1; i <= NR; i++) {
                while ((getline text <files[i]) > 0) {
                    sub(/\/\*.*|^ \* .*|^ +\* [A-Za-z].*/, "", text)
                    gsub(/"[^"]*"/, "", text)
                    if (text ~ /^[a-z_].*\(/ && text !~ /=/) {
                        name = text
                        sub(/^__attribute__\(\(.*\)\) /, "", name); sub(/\(.*/, "", name); sub(/.*[ *]/, "", name)
                        if (text ~ /^(static|typedef)/) { own[files[i], name] = 1; name = "" }
                    } else if (text == "{" && name != "") {
                        definer[name] = files[i]
                        name = ""
                    } else if (text ~ /^ /) {
                        while (match(text, /[.>]?[a-z_][a-z_0-9]*\(|wc3loco_[a-z_0-9]*/)) {
                            word = substr(text, RSTART, RLENGTH); sub(/\(/, "", word)
                            used[files[i], word] = 1
                            text = substr(text, RSTART + RLENGTH)
                        }
                    }
                }
                close(files[i])
            }
            for (use in used) {
                split(use, part, SUBSEP)
                if (part[2] in definer && !(use in own))
                    print part[1], definer[part[2]]
            }
        }'
}

includes=$(private_includes)
checked=0 refused=0
while read -r file line header; do
    folder=${file%/*} && folder=${folder#src/}
    target=${header%/*} && target=${target#src/}
    checked=$((checked + 1))
    if [[ $header == *../* || " $folder ${sees[$folder]:-} " != *" $target "* ]]; then
        echo "$file:$line: $folder/ may not include ${header#src/}"
        refused=$((refused + 1))
    fi
done <<<"$includes"
echo "$checked includes checked, $refused refused"

# A source and the header of its name count as one file. tsort names the files of each circle, and fails.
dependencies=$({ cut -d ' ' -f 1,3 <<<"$includes" && calls src; } | sed -E 's/\.[ch]( |$)/\1/g')
tsort <<<"$dependencies" >/dev/null
((checked > 0 && refused == 0))
