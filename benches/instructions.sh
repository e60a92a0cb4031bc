#!/usr/bin/env bash
# Counts the instructions in a turn of each benchmark. Fails if ten times the creatures take more
# than twelve times the instructions.
# Needs valgrind and GNU time. Usage: benches/instructions.sh [BUILT_BENCHMARK]
set -euo pipefail

bench=${1:-$(cargo bench --bench turn --no-run --message-format json-render-diagnostics |
    sed -n 's|.*"executable":"\([^"]*/turn-[^"]*\)".*|\1|p')}
turns=20 # TURNS in turn/scenes.rs
scratch=$(mktemp)
trap 'rm -f "$scratch"' EXIT
status=0

count() {
    valgrind -q --tool=callgrind --toggle-collect='*measured_turns*' \
        --callgrind-out-file="$scratch" "$bench" --test --exact "turn::$1" >/dev/null || return
    awk -v turns=$turns '/^totals:/ && $2 > 0 { print int($2 / turns); found = 1 }
        END { exit !found }' "$scratch"
}

# A name, a figure and, if there is one, the most that it may be.
report() {
    local verdict=${3:+at most $3}
    if (($2 > ${3:-$2})); then verdict+=": OVER" status=1; fi
    printf '%-24s %10d  %s\n' "$1" "$2" "$verdict"
}

for scene in empty::{100,1000,2000} party::{town,county,sewer_2}; do
    figure=$(count "$scene")
    report "$scene" "$figure"
done
few=$(count creatures::1000)
report creatures::1000 "$few"
many=$(count creatures::10000)
report creatures::10000 "$many" $((12 * few))
command time -o "$scratch" -f %M "$bench" --test --exact turn::creatures::10000 >/dev/null
report 'KiB, 10000 creatures' "$(<"$scratch")"
exit $status
