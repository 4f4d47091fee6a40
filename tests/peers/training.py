"""Loads the training files that the command writes in cshogi and in rsshogi from PyPI.

    python tests/peers/training.py target/release/rsshogi

Neither package reads HCPE3.
"""

import csv
import subprocess
import sys
import tempfile
from pathlib import Path

import cshogi
import numpy as np
from rsshogi import core, record, sazpack

DATA = Path(__file__).parent.parent / "data"


def table(name):
    with (DATA / name).open() as file:
        return list(csv.DictReader(file, delimiter="\t"))


def unnumbered(sfen):
    return sfen.rsplit(" ", 1)[0]


def check_records(convert):
    psv = np.fromfile(convert(DATA / "sample.hcpe3", "psv"), cshogi.PackedSfenValue)
    hcpe = np.fromfile(convert(DATA / "sample.psv", "hcpe"), cshogi.HuffmanCodedPosAndEval)
    for row, p, h in zip(table("sample.tsv"), psv, hcpe, strict=True):
        boards = [cshogi.Board(), cshogi.Board(), core.Board(), core.Board()]
        boards[0].set_psfen(p["sfen"])
        boards[1].set_hcp(h["hcp"])
        boards[2].set_packed_sfen(p["sfen"].tobytes())
        boards[3].set_hcp(h["hcp"].tobytes())
        sfens = [board.sfen() for board in boards[:2]] + [board.to_sfen() for board in boards[2:]]
        assert {unnumbered(sfen) for sfen in sfens} == {unnumbered(row["sfen"])}
        moves = [cshogi.move16_from_psv(p["move"]), h["bestMove16"]]
        assert {cshogi.move_to_usi(move) for move in moves} == {row["usi"]}
        assert p["score"] == h["eval"] == int(row["score"])
        assert (p["game_result"], h["gameResult"]) == (
            int(row["psv_result"]),
            int(row["hcpe_result"]),
        )


def check_games(convert):
    expected = [(row["usi"], int(row["score"])) for row in table("sample.tsv")]
    # The 110 copies make more than one sbinpack chunk.
    for name, copies in [
        ("sample.pack", 1),
        ("sample.hcpe3", 1),
        ("sample.psv", 1),
        ("sample.psv", 110),
    ]:
        packs = record.decode_pack_file(convert(DATA / name, "pack", copies))
        chains = record.decode_sbinpack_file(convert(DATA / name, "sbinpack", copies))
        for games in (packs, [game for game, _ in chains]):
            plies = [
                (ply.move.to_usi(), ply.engine_info.eval) for game in games for ply in game.moves
            ]
            assert plies == expected * copies


def check_sazpack(convert):
    source = DATA / "packs/games.sazpack"
    games = sazpack.decode_sazpack_file(convert(source, "jsonl", 1, "sazpack"))
    assert len(games) == 4 and sazpack.write_sazpack(games) == source.read_bytes()
    assert len(record.decode_pack_file(convert(source, "pack"))) == 4


def main():
    with tempfile.TemporaryDirectory() as folder:

        def convert(source, target, copies=1, *further):
            path = Path(folder) / f"in{source.suffix}"
            path.write_bytes(source.read_bytes() * copies)
            for extension in (target, *further):
                out = Path(folder) / f"out.{extension}"
                subprocess.run([sys.argv[1], "convert", path, out], check=True, capture_output=True)
                path = out
            return str(path)

        for check in (check_records, check_games, check_sazpack):
            check(convert)
            print(check.__name__, "ok")


if __name__ == "__main__":
    main()
