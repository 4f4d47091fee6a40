"""Opens the NativeBook and DB2016 files that the command writes in rsshogi from PyPI.

python tests/peers/books.py target/release/rsshogi
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from rsshogi import book, core

DATA = Path(__file__).parent.parent / "data" / "books"


def expected():
    """Each sample's positions, as (SFEN, moves)."""
    for table in ("db2016.json", "ybb.json", "native.json"):
        for name, sample in json.loads((DATA / table).read_text()).items():
            moves = {}
            for entry in sample["positions"] if table == "native.json" else sample:
                names = {line[0] for line in entry["moves"]} - {None, "none", "resign"}
                moves.setdefault(entry["sfen"] + " 1", set()).update(names)
            yield name, moves


def main():
    positions = files = 0
    with tempfile.TemporaryDirectory() as folder:
        db, native = Path(folder, "out.db"), Path(folder, "out.book")
        for name, moves in expected():
            for target in (db, native):
                command = [sys.argv[1], "convert", DATA / name, target]
                subprocess.run(command, check=True, capture_output=True)
            text, binary = book.YaneuraOuBook.open(str(db)), book.NativeBook.open(str(native))
            text.validate_full()
            binary.validate_full()
            assert len(list(binary.records())) == len(moves), name
            for sfen, names in moves.items():
                listed = {line.mv.to_usi() for line in text.lookup_sfen(sfen).moves}
                assert listed - {"none", "resign"} == names, (name, sfen)
                entry = binary.get(core.Board(sfen))
                assert {line.mv.to_usi() for line in entry.candidates} == names, (name, sfen)
            positions, files = positions + len(moves), files + 2
    print(f"rsshogi found all {positions} positions in each format, in {files} files")


main()
