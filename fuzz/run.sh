#!/usr/bin/env bash
# Fuzzes under AddressSanitizer, with caps on memory and on the time for one input.
# Usage: fuzz/run.sh SECONDS [TARGET...]. It needs `cargo install --locked cargo-fuzz`,
# and the `rsshogi` command for seeds.
set -euo pipefail
cd "$(dirname "$0")/.."
seconds=$1
shift
rsshogi=${RSSHOGI:-target/release/rsshogi}
# The sanitizer is an unstable option of the compiler.
export RUSTC_BOOTSTRAP=1

# Seeds for the targets that read by path: each file's extension on a line, and then its start.
named() {
  for file; do
    local name=${file##*/}
    { echo "${name#*.}" && head -c 3800 "$file"; } >"$into/seed-$name"
  done
}

seed() {
  local into=fuzz/corpus/$1 data=tests/data
  [[ -d $into ]] && return
  mkdir -p "$into"
  case $1 in
    usi) sed -E 's/.*"line": "([^"]*)".*/\1/' $data/usi-lines.jsonl | split -l1 - "$into/" &&
      cut -f1 $data/positions.tsv | sed -n '2~100p' | split -l1 - "$into/sfen" ;;
    feen) cut -f2 $data/feen.tsv | split -l1 - "$into/" ;;
    packed) head -c 8000 $data/sample.psv | split -b40 - "$into/" ;;
    psv | hcpe | hcpe3 | pack) head -c 3040 "$data/sample.$1" >"$into/sample" ;;
    jsonl) for format in psv pack; do
      "$rsshogi" convert $data/sample.$format - --to jsonl | sed -n 1,20p | split -l1 - "$into/$format"
    done && "$rsshogi" convert $data/packs/tiny.sazpack "$into/saz" --to jsonl ;;
    kif | ki2 | csa | jkf)
      # KIF and KI2 as UTF-8, which mutates more usefully. The bad samples are left out.
      for file in "$data"/records/*.{kif,kifu,ki2,csa}; do
        "$rsshogi" convert "$file" "$into/$(basename "$file")" --to "${1/#ki?/${1}u}" 2>/dev/null || true
      done ;;
    cshogi) cp $data/{records,faults}/*.csa "$into" ;;
    archives) for format in psv.gz hcpe3.zst; do
      "$rsshogi" convert $data/packs/game-info.hcpe3 "$into/in.$format" && named "$into/in.$format" && rm "$into/in.$format"
    done && named $data/packed/* ;;
    jobs) "$rsshogi" convert $data/packs/game-info.hcpe3 "$into/in.hcp" && named "$into/in.hcp" $data/aobazero.csa \
      $data/sample.{psv,hcpe,pack} $data/packs/{game-info.hcpe3,tiny.*} $data/faults/*.{csa,hcpe3} $data/records/*.sfen ;;
    apery) cp $data/books/*.bin "$into" ;;
    *) find $data -name "*.$1" -exec cp {} "$into" \; ;;
  esac
}

targets=("$@")
((${#targets[@]})) || mapfile -t targets < <(cargo fuzz list)
for target in "${targets[@]}"; do
  seed "$target"
  # A compressed file may ask for a window of 2 GiB, of which little is touched.
  [[ $target == archives ]] && largest=2100 || largest=256
  cargo fuzz run --codegen-units 8 "$target" -- -max_total_time="$seconds" -max_len=4096 \
    -timeout=10 -rss_limit_mb=1024 -malloc_limit_mb="$largest" -print_final_stats=1
done
