import csv
import os
import random
import subprocess
import sys
from functools import cache
from pathlib import Path

import librsshogi.cshogi as ours

ROOT = Path(__file__).resolve().parents[3]
DATA = ROOT / "tests/data"
# RSSHOGI_GAMES=1000 makes a long run of the differential tests.
GAMES = int(os.environ.get("RSSHOGI_GAMES", "16"))


def table(name):
    with open(DATA / name, encoding="utf-8") as file:
        return list(csv.DictReader((line for line in file if line[0] != "#"), delimiter="\t"))


@cache
def games():
    """Seeded games. Some moves are taken back, so that positions repeat."""
    rng, made = random.Random(17), []
    for _ in range(GAMES):
        board = ours.Board()
        while len(board.history) < 240 and (moves := list(board.legal_moves)):
            history = board.history
            undo = ours.move_to_usi(history[-2]) if len(history) > 1 else "none"
            back = board.move_from_usi(undo[2:4] + undo[:2])
            checks = list(board.check_moves) if rng.random() < 0.2 else []
            board.push(back if back and rng.random() < 0.4 else rng.choice(checks or moves))
        made.append(board.history)
    return made


def python(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
