#!/bin/sh
# Fuzzes parsers under a memory cap: run.sh SECONDS [PARSER...]. It needs `cargo install cargo-fuzz`.
# What it learns stays in corpus/, and an input that fails goes to artifacts/.
set -eu
cd "$(dirname "$0")"
seconds=${1:?usage: run.sh SECONDS [PARSER...]}
shift
[ $# -gt 0 ] || set -- replay pdn sgf psq fen position gomocup hub

# The crate has no unsafe code for a sanitizer to watch; overflow checks are on.
cargo fuzz build --fuzz-dir . --sanitizer none --release --debug-assertions
binary=target/$(rustc -vV | sed -n 's/^host: //p')/release/parsers

for parser; do
    mkdir -p "corpus/$parser" artifacts
    if [ "$parser" = replay ]; then
        cp ../replays/*.parlour ../tests/data/*.parlour corpus/replay/
    fi
    grep "^$parser	" seeds.tsv | while IFS='	' read -r _ name text; do
        printf '%b' "$text" >"corpus/$parser/$name"
    done
    echo "== $parser"
    PARSER=$parser "$binary" "corpus/$parser" -max_total_time="$seconds" -max_len=4096 -timeout=20 \
        -rss_limit_mb=512 -malloc_limit_mb=256 -artifact_prefix="artifacts/$parser-" -print_final_stats=1
done
