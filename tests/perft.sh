#!/bin/sh
# Runs every row of perft.tsv through the perft example, on each tier that the CPU has.
set -eu
tab=$(printf '\t')
for tier in portable avx2 avx512; do
  used=$(RSSHOGI_CPU=$tier "$1" 1 2>&1 >/dev/null)
  if [ "$used" != "CPU tier: $tier" ] && [ $tier != portable ]; then
    echo "SKIPPED: every test on the $tier tier: use a CPU that has it"
    continue
  fi
  tail -n +2 "$(dirname "$0")/data/perft.tsv" | while IFS=$tab read -r name sfen depth nodes _; do
    found=$(RSSHOGI_CPU=$tier "$1" "$depth" "$sfen" 2>/dev/null)
    if [ "$found" != "$nodes" ]; then
      echo "perft of $name at depth $depth on $tier: $found, not $nodes" >&2
      exit 1
    fi
  done
  echo "perft.tsv passes on $tier"
done
