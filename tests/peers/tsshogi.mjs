// Checks that tsshogi reads what we write to the same start position and the same tree of moves.
//
//     npm install --prefix DIR tsshogi
//     node tests/peers/tsshogi.mjs target/release/rsshogi DIR FOLDER...
//
// Each FOLDER holds records and their expected.tsv, as tests/data/records does.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const [command, modules, ...folders] = process.argv.slice(2);
const tsshogi = createRequire(join(resolve(modules), "_"))("tsshogi");

const TARGETS = [
  { to: "kifu", read: tsshogi.importKIF, tree: true },
  { to: "kif", read: tsshogi.importKIF, tree: true, encoding: "shift_jis" },
  { to: "ki2u", read: tsshogi.importKI2, tree: true },
  { to: "jkf", read: tsshogi.importJKFString, tree: true },
  { to: "csa", read: tsshogi.importCSA },
  { to: "csa", read: tsshogi.importCSA, flags: ["--csa-v2"] },
  { to: "usi", read: (text) => tsshogi.Record.newByUSI(text.trim()) },
];
const HANDICAPS =
  "香 右香 角 飛車 飛香 二枚 三枚 四枚 五枚 左五枚 六枚 左七枚 右七枚 八枚 九枚 十枚".split(" ");

const scratch = mkdtempSync(join(tmpdir(), "rsshogi-"));
const run = (...words) => execFileSync(command, words, { stdio: "pipe" }).toString();

// Every line of a tree, from the start to a last move. tsshogi joins variations that repeat a move.
function lines(node, path = "") {
  const found = [];
  for (let child = node.next; child; child = child.branch) {
    if (child.move.usi) found.push(...lines(child, `${path} ${child.move.usi}`));
  }
  return found.length ? found : [path.trim()];
}

function mainLine(node) {
  return node.next?.move.usi ? [node.next.move.usi, ...mainLine(node.next)] : [];
}

function* games() {
  for (const folder of folders) {
    const [, ...rows] = readFileSync(join(folder, "expected.tsv"), "utf8").trim().split("\n");
    for (const [file, game, sfen, , moves, , , nodes] of rows.map((row) => row.split("\t"))) {
      if (sfen !== "error") yield { path: join(folder, file), game: +game, sfen, moves, nodes };
    }
  }
  const written = (name, text) => {
    const path = join(scratch, name);
    writeFileSync(path, text);
    const sfen = run("show", path, "--ply", "0").match(/^sfen (.*)$/m)[1];
    const moves = run("convert", path, "-", "--to", "usi").split(" moves ")[1].trim();
    return { path, game: 0, sfen, moves };
  };
  for (const name of HANDICAPS) yield written("handicap.kifu", `手合割：${name}落ち\n△３四歩`);
  yield written("late.sfen", "4k4/9/9/9/9/9/9/9/4K4 w G 12 moves 5a4a G*5e");
  const header = { 先手: "a\n   1 ２六歩(27)", "1 ２六歩(27)": "x", "+2726FU": ",+2726FU", 後手の持駒: "飛" };
  const move = { color: 0, from: { x: 7, y: 7 }, to: { x: 7, y: 6 }, piece: "FU" };
  const comments = ["   2 ３四歩(33)", "△３四歩", "x,-3334FU", "変化：1手"];
  yield written("text.jkf", JSON.stringify({ header, moves: [{}, { move, comments }] }));
}

let [checked, failed] = [0, 0];
const board = (sfen) => sfen.split(" ").slice(0, 3).join(" ");
for (const { path, game, sfen, moves, nodes } of games()) {
  let tree;
  for (const { to, read, tree: hasTree, encoding, flags = [] } of TARGETS) {
    const out = join(scratch, "out");
    rmSync(out, { recursive: true, force: true });
    run("convert", path, `${out}/`, "--to", to, ...flags);
    const stem = path.replace(/^.*[\\/]|\.[^.]*$/g, "") + (game ? `-${game + 1}` : "");
    const record = read(new TextDecoder(encoding).decode(readFileSync(join(out, `${stem}.${to}`))));
    let fault = record instanceof Error && record.message;
    fault ||= board(record.initialPosition.sfen) !== board(sfen) && "another start position";
    fault ||= (mainLine(record.first).join(" ") || "-") !== moves && "another main line";
    if (!fault && hasTree) {
      const all = lines(record.first).sort();
      const prefixes = all.flatMap((line) => [...line.matchAll(/\S+/g)].map((m) => line.slice(0, m.index) + m[0]));
      const count = new Set(prefixes).size;
      fault ||= (tree ??= all.join()) !== all.join() && "another tree than from KIF";
      if (count !== +(nodes ?? count) && to === "kifu") console.log(`note: ${path}: ${count} of ${nodes} moves are distinct`);
    }
    checked += 1;
    if (fault) {
      failed += 1;
      console.log(`${path} as ${[to, ...flags].join(" ")}: ${fault}`);
    }
  }
}
rmSync(scratch, { recursive: true });
console.log(`${checked - failed} of ${checked} files were read to the same moves`);
process.exit(failed ? 1 : 0);
