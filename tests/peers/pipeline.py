"""Holds means, the fit, a split and the choice of games against plain NumPy and cshogi.

python tests/peers/pipeline.py target/release/rsshogi FILE.hcpe FOLDER_OF_CSA
"""

import json
import math
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import cshogi
import numpy as np
from cshogi import CSA

HCPE = cshogi.HuffmanCodedPosAndEval
COMMAND, SAMPLES, GAMES = sys.argv[1:]


def run(*arguments):
    return subprocess.run([COMMAND, *arguments], check=True, capture_output=True).stdout


def hcpe(*arguments):
    return np.frombuffer(run(*arguments, "-o", "-", "--to", "hcpe"), HCPE)


def results(records):
    """For the side to move."""
    winner, turn = records["gameResult"] & 3, records["hcp"][:, 0] & 1
    return np.where(winner == 0, 0.5, winner == turn + 1)


def means(records):
    groups, outcomes = {}, results(records)
    for index, block in enumerate(records["hcp"]):
        groups.setdefault(block.tobytes(), []).append(index)
    ours = hcpe("dedup", "--average", SAMPLES)
    assert [block.tobytes() for block in ours["hcp"]] == list(groups)
    for record, result, group in zip(ours, results(ours), groups.values()):
        value = np.mean(1 / (1 + np.exp(-0.0013226 * records["eval"][group])))
        # Nearer to 1 than this, the plain formula is only rounding error.
        if value < 1 - 1e-9:
            assert record["eval"] == int(-756 * math.log(1 / value - 1))
        assert np.sign(result - 0.5) == np.sign(outcomes[group].mean() - 0.5)
        assert record["bestMove16"] == Counter(records["bestMove16"][group]).most_common(1)[0][0]
    print(f"{len(ours)} means of {len(records)} records are equal")


def fit(records):
    records = records[np.abs(records["eval"].astype(int)) < 30000]
    ours = json.loads(run("stats", SAMPLES, "--json"))["coefficient"]
    if not records["eval"].any():
        assert ours is None
        print("there are no scores, and no coefficient")
        return
    grid = np.arange(ours - 20, ours + 20, 0.05)
    errors = [
        np.sum((results(records) - 1 / (1 + np.exp(-records["eval"] / a))) ** 2) for a in grid
    ]
    assert abs(grid[np.argmin(errors)] - ours) < 0.06
    print(f"the coefficient {ours:.2f} has the least error")


def split(records):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "test.hcpe")
        train, test = hcpe("split", SAMPLES, "--test", path, "--seed", "1"), np.fromfile(path, HCPE)
    assert len(train) + len(test) == len(records)
    assert not set(map(bytes, train["hcp"])) & set(map(bytes, test["hcp"]))
    print(f"{len(train)} and {len(test)} records share no position")


def choice():
    """The files that cshogi reads as one sound game from the initial position."""
    paths, expected, kept = [], [], 0
    for path in sorted(Path(GAMES).rglob("*.csa")):
        if b"'black_rate:" not in path.read_bytes():
            continue
        (game,) = CSA.Parser.parse_file(str(path))
        paths.append(path)
        endings = ("%TORYO", "%KACHI")
        if game.endgame in endings and len(game.moves) >= 50 and min(game.ratings) >= 2000:
            kept, board = kept + 1, cshogi.Board(game.sfen)
            for move, score in zip(game.moves, game.scores):
                own = max(-32767, min(32767, score)) * (1 - 2 * board.turn)
                expected.append((cshogi.move16(move), own))
                board.push(move)
                if abs(score) >= 100000:
                    break
    filters = "--endings toryo,kachi --min-length 50 --min-rating 2000 --stop-at-mate"
    ours = hcpe("convert", *paths, *filters.split())
    assert list(zip(ours["bestMove16"].tolist(), ours["eval"].tolist())) == expected != []
    print(f"{kept} of {len(paths)} rated games give the same {len(expected)} records")


for check in (means, fit, split):
    check(np.fromfile(SAMPLES, HCPE))
choice()
