"""Opens the SBK that the command writes in rsshogi from PyPI, and the Apery book in cshogi.

python tests/peers/linked_books.py target/release/rsshogi [BOOK...]
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import cshogi
import numpy as np
from rsshogi import book

DATA = Path(__file__).parent.parent / "data"


def convert(*arguments):
    subprocess.run([sys.argv[1], "convert", *arguments], check=True, capture_output=True)


def moves_by_position(path):
    moves = {}
    for words in map(str.split, path.read_text().splitlines()):
        if words[0] == "sfen":
            current = moves.setdefault(" ".join(words[1:4]) + " 1", set())
        elif words[0][0] != "#":
            current.add(words[0])
    return moves


def main():
    sources = [DATA / "sample.pack", DATA / "books/rich.sbk", DATA / "books/both.bin"]
    for source in sources + sys.argv[2:]:
        with tempfile.TemporaryDirectory() as folder:
            db, sbk, apery = (Path(folder, name) for name in ("a.db", "a.sbk", "a.bin"))
            convert(source, db)
            convert(db, sbk)
            convert(db, apery)
            expected = moves_by_position(db)
            peer, rows = book.SbkBook.open(str(sbk)), np.fromfile(apery, cshogi.BookEntry)
            assert np.all(rows["key"][:-1] <= rows["key"][1:])
            for sfen, names in expected.items():
                assert {line.mv.to_usi() for line in peer.lookup_sfen(sfen).moves} == names, sfen
                board = cshogi.Board(sfen)
                found = rows[rows["key"] == board.book_key()]["fromToPro"]
                assert {cshogi.move_to_usi(board.move_from_move16(mv)) for mv in found} == names
        print(f"{source}: both found all {len(expected)} positions")


main()
