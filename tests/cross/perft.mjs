// node perft.mjs rsshogi.wasm: runs the smaller rows of perft.tsv, and what WebAssembly must refuse.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const library = instance.exports;
// A page of our own, which the library's allocator never hands out.
const page = library.memory.grow(1) * 65536;
const [text, error, out, lists] = [page, page + 4096, page + 5120, page + 8192];
const ROOM = 1024;

function put(string) {
  return [text, new TextEncoder().encodeInto(string, new Uint8Array(library.memory.buffer, text, 4096)).written];
}

function perft(board, depth) {
  const list = lists + 2 * ROOM * depth;
  const count = library.rsshogi_board_legal_moves(board, list, ROOM);
  if (depth === 1) return count;
  let nodes = 0;
  for (const move of new Uint16Array(library.memory.buffer, list, count).slice()) {
    assert(library.rsshogi_board_push(board, move) >= 0);
    nodes += perft(board, depth - 1);
    library.rsshogi_board_pop(board);
  }
  return nodes;
}

const board = library.rsshogi_board_new();
const rows = readFileSync(new URL("../data/perft.tsv", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split("\t"))
  .filter(([, , , nodes]) => Number(nodes) < 1e6);
assert(rows.length > 10);
for (const [name, sfen, depth, nodes] of rows) {
  assert.equal(library.rsshogi_board_set_sfen(board, ...put(sfen), error), 0);
  assert.equal(perft(board, Number(depth)), Number(nodes), name);
}

// There are no files and no clock. Asking for one is an error, not a trap.
assert(library.rsshogi_book_open(...put("book.db"), 0, out, error) < 0);
assert(library.rsshogi_dataset_writer_open(...put("out.psv"), 0, 0, out, error) < 0);
assert.equal(library.rsshogi_solver_new(1 << 20, out), 0);
const solver = new Uint32Array(library.memory.buffer, out, 1)[0];
assert.equal(library.rsshogi_board_set_sfen(board, ...put("4k4/9/4P4/9/9/9/9/9/4K4 b G 1"), error), 0);
function solve(milliseconds) {
  new Uint32Array(library.memory.buffer, text, 8).set([32, 0, 0, 0, milliseconds, 0, 0, 2]);
  return library.rsshogi_solver_solve(solver, board, text, out);
}
assert(solve(1000) < 0);
assert(solve(0) >= 0);
assert.equal(library.rsshogi_solver_line(solver, lists, ROOM), 1);
console.log(`${rows.length} rows of perft.tsv pass on WebAssembly`);
