"""Real games go through examples-c/write_games, and cshogi reads back the same records.

Usage: corpus_to_cshogi.py CORPUS_FOLDER   (after `make examples`)
"""

import csv
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import cshogi
import numpy as np

PROGRAM = Path(__file__).parents[2] / "target/examples-c/write_games"
MOVER_LOSES = {"resign", "mate", "timeout", "illegal_loss"}
MOVER_WINS = {"declaration", "illegal_win"}


def ending(game):
    terminal = game["terminal"]
    return "resign" if terminal in MOVER_LOSES else "win" if terminal in MOVER_WINS else "draw"


def moves(game):
    return [move for move in game["moves"].split() if move != "-"]


def main():
    with open(Path(sys.argv[1]) / "expected.tsv", encoding="utf-8") as table:
        games = list(csv.DictReader(table, delimiter="\t"))
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder) / name for name in ("out.psv", "out.hcpe", "games.txt")]
        lines = [f"sfen {g['initial_sfen']} moves {' '.join(moves(g))} {ending(g)}" for g in games]
        paths[2].write_text("\n".join(lines))
        run = subprocess.run([PROGRAM, *paths], capture_output=True, text=True, check=False)
        psv = np.fromfile(paths[0], cshogi.PackedSfenValue)
        hcpe = np.fromfile(paths[1], cshogi.HuffmanCodedPosAndEval)

    left_out = {int(line): why for line, why in re.findall(r":(\d+): left out: (.*)", run.stderr)}
    read, index = cshogi.Board(), 0
    for line, game in enumerate(games, 1):
        squares = game["initial_sfen"].split()[0]
        if line in left_out:
            print(f"{game['file']}: {left_out[line]}")
            is_kingless = "K" not in squares or "k" not in squares
            is_unplayable = re.search("pawns on file|never move|is in check", left_out[line])
            assert is_kingless or is_unplayable or game["illegal_ply"] != "-"
            continue
        board = cshogi.Board(game["initial_sfen"])
        last_mover = (board.turn + len(moves(game))) % 2
        winner = {"resign": 1 - last_mover, "win": last_mover, "draw": None}[ending(game)]
        for move in moves(game):
            position = board.sfen().rsplit(" ", 1)[0]
            read.set_psfen(psv[index]["sfen"])
            assert read.sfen().startswith(position)
            assert cshogi.move_to_usi(read.move_from_psv(int(psv[index]["move"]))) == move
            assert psv[index]["gamePly"] == board.move_number
            mover_result = 0 if winner is None else 1 if winner == board.turn else -1
            assert psv[index]["game_result"] == mover_result
            read.set_hcp(hcpe[index]["hcp"])
            assert read.sfen().startswith(position)
            assert cshogi.move_to_usi(read.move_from_move16(int(hcpe[index]["bestMove16"]))) == move
            assert hcpe[index]["gameResult"] == (0 if winner is None else 1 + winner)
            board.push_usi(move)
            index += 1
    assert index == len(psv) == len(hcpe) > 0
    print(f"{len(games) - len(left_out)} games, {index} records agree; {len(left_out)} left out")


if __name__ == "__main__":
    main()
