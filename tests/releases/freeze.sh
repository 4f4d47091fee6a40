#!/usr/bin/env bash
# freeze.sh COMMIT BUILD: keeps a release's programs and files in tests/data/releases, for all later
# ones to pass. BUILD is the target/release of that commit.
set -euo pipefail
build=$(cd "$2" && pwd)
cd "$(dirname "$0")/../.."
data=$PWD/tests/data
into=$data/releases/$1
mkdir "$into" "$into/stored"

# The tests that hold a wrapper to its own header or manual are no user's programs.
git archive "$1" -o "$into/programs.tar.gz" include tests/c/{check.h,main_job.c} tests/cpp examples-c \
  ':(glob)bindings/go/*_test.go' ':(glob)bindings/csharp/Tests/*.cs' ':!*HeaderTests.cs' ':!*/header_test.go' ':!*/programs_test.go'

cc -Iinclude tests/releases/hashes.c -L"$build" -lrsshogi -Wl,-rpath,"$build" -o "$into/hashes"
sed -n '2~100p' "$data/positions.tsv" | cut -f1 | "$into/hashes" >"$into/hashes.tsv"
rm "$into/hashes"

cd "$into/stored"
store() { for name in "${@:2}"; do "$build/rsshogi" convert "$1" "$name"; done; }
run() { echo "\$ rsshogi $*" && "$build/rsshogi" "$@"; }
store "$data/packs/branches.sbinpack" games.{psv,hcpe,hcpe3,pack,sbinpack,jsonl}
store "$data/packs/tiny.sazpack" search.{sazpack,jsonl}
head -c 800 "$data/sample.psv" >positions.psv
store positions.psv positions.{hcpe,jsonl}
store "$data/records/nested-variation-same-square.kif" branches.{kif,kifu,ki2,jkf}
store "$data/records/diagram-white-to-move.kifu" diagram.{kif,csa,usi}
printf '%s\n' 先手：甲 後手：乙 表題：練習 備考：その一 '1 ７六歩(77)' '*居飛車' '2 投了' >headers.kifu
store headers.kifu headers.{csa,jkf}
store "$data/books/small.db" small.{db,ybb,book}
store diagram.usi diagram.feen
{
  for file in games.* search.* positions.*; do run convert "$file" - --to jsonl; done
  for file in branches.* diagram.{kif,csa,usi} headers.*; do run convert "$file" - --to kifu; done
  for file in small.*; do run convert "$file" - --to db && run book "$file" --sfen startpos; done
  run convert diagram.feen - --to sfen
  run shuffle positions.psv -o - --to jsonl --seed 7
  run dedup games.hcpe positions.hcpe games.hcpe -o made.hcpe && run convert made.hcpe - --to jsonl
  run convert positions.psv - --to jsonl --skip-in-check --min-ply 2
  run perft 2 --divide
} >../commands.txt
rm made.hcpe
