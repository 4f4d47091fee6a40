// Checks that json-kifu-format reads what we write to the same moves, and that JKF fits its schema.
//
//     npm install --prefix DIR json-kifu-format ajv
//     node tests/peers/json-kifu-format.mjs target/release/rsshogi DIR FOLDER...
//
// Each FOLDER holds records and their expected.tsv, as tests/data/records does.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const [command, modules, ...folders] = process.argv.slice(2);
const require = createRequire(join(resolve(modules), "_"));
const { JKFPlayer } = require("json-kifu-format");
const schema = require("json-kifu-format/specification/json-kifu-format.schema.json");
const fitsSchema = new (require("ajv/dist/2020"))({ strict: false }).compile(schema);

const TARGETS = [
  { to: "kifu", read: JKFPlayer.parseKIF },
  { to: "ki2u", read: JKFPlayer.parseKI2 },
  { to: "jkf", read: JKFPlayer.parseJKF },
  { to: "csa", read: JKFPlayer.parseCSA, flags: ["--csa-v2"] },
];
const ENDINGS = "投了 詰み 切れ負け 反則負け 反則勝ち 入玉勝ち 千日手 持将棋 引き分け 最大手数 中断 封じ手 不詰 不戦勝 不戦敗 切断";
const LETTERS = { FU: "P", KY: "L", KE: "N", GI: "S", KI: "G", KA: "B", HI: "R" };

const scratch = mkdtempSync(join(tmpdir(), "rsshogi-"));
const square = ({ x, y }) => x + " abcdefghi"[y];
const usi = ({ from, to, piece, promote }) =>
  (from ? square(from) : `${LETTERS[piece]}*`) + square(to) + (promote ? "+" : "");

function* games() {
  for (const folder of folders) {
    const [, ...rows] = readFileSync(join(folder, "expected.tsv"), "utf8").trim().split("\n");
    for (const [file, game, sfen, , moves, , , , foul] of rows.map((row) => row.split("\t"))) {
      // The manual says that this reader takes neither.
      const isIrregular = foul !== "-" || moves.includes("null");
      if (sfen !== "error") yield { path: join(folder, file), game: +game, moves, isIrregular };
    }
  }
  for (const word of ENDINGS.split(" ")) {
    const path = join(scratch, `${word}.kifu`);
    writeFileSync(path, `1 ７六歩(77)\n2 ${word}\n*why\n変化：1手\n1 ２六歩(27)\n2 ${word}\n`);
    yield { path, game: 0, moves: "7g7f" };
  }
}

function faultOf(text, read, moves) {
  try {
    const line = read(text).kifu.moves.flatMap(({ move }) => (move ? [usi(move)] : []));
    return (line.join(" ") || "-") !== moves && "another main line";
  } catch (cause) {
    return String(cause).slice(0, 160);
  }
}

let [checked, failed, excused] = [0, 0, 0];
for (const { path, game, moves, isIrregular } of games()) {
  for (const { to, read, flags = [] } of TARGETS) {
    const out = join(scratch, "out");
    rmSync(out, { recursive: true, force: true });
    execFileSync(command, ["convert", path, `${out}/`, "--to", to, ...flags], { stdio: "pipe" });
    const stem = path.replace(/^.*[\\/]|\.[^.]*$/g, "") + (game ? `-${game + 1}` : "");
    const text = readFileSync(join(out, `${stem}.${to}`), "utf8");
    const misfit = to === "jkf" && !fitsSchema(JSON.parse(text)) && JSON.stringify(fitsSchema.errors[0]);
    const fault = misfit || faultOf(text, read, moves);
    checked += 1;
    if (fault && isIrregular && !misfit) {
      excused += 1;
    } else if (fault) {
      failed += 1;
      console.log(`${path} as ${to}: ${fault}`);
    }
  }
}
rmSync(scratch, { recursive: true });
const read = checked - failed - excused;
console.log(`${read} of ${checked} files were read to the same moves; ${excused} others have a foul or a pass`);
process.exit(failed ? 1 : 0);
