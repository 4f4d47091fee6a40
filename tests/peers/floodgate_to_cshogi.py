"""cshogi reads the same from floodgate's CSA before and after we rewrite it.

Usage: floodgate_to_cshogi.py COMMAND FOLDER...   (every CSA file under them with a summary or rating)
"""

import itertools
import subprocess
import sys
import tempfile
from pathlib import Path

from cshogi import CSA

FIELDS = ("names", "ratings", "sfen", "moves", "scores", "times", "endgame", "win")
RATED = Path(__file__).parents[1] / "data/faults/floodgate-rated.csa"
# Each reason of a summary, with the lines that the server writes before it.
ENDINGS = {
    "toryo": ["%TORYO\n"],
    "abnormal": ["%TORYO\n", ""],
    "time up": ["", "%TIME_UP\n"],
    "kachi": ["%KACHI\n"],
    "illegal kachi": ["%KACHI\n"],
    "illegal move": ["", "%ILLEGAL_MOVE\n"],
    "uchifuzume": [""],
    "oute_kaihimore": [""],
    "oute_sennichite": ["", "%SENNICHITE\n"],
    "sennichite": ["%SENNICHITE\n"],
    "max_moves": ["", "%JISHOGI\n"],
}


def made_games():
    moves = RATED.read_text().split("%TORYO")[0]
    for reason, endings in ENDINGS.items():
        outcomes = ["alpha lose:beta win", "beta win:alpha lose"]
        if reason in ("sennichite", "max_moves"):
            outcomes = ["alpha draw:beta draw"]
        elif reason == "kachi":
            outcomes = ["alpha win:beta lose"]
        for ending, outcome in itertools.product(endings, outcomes):
            summary = f"{ending}'summary:{reason}:{outcome}\n"
            yield repr(summary), (moves + summary).encode()


def games(folders):
    yield from made_games()
    for path in sorted(path for folder in folders for path in Path(folder).rglob("*.csa")):
        data = path.read_bytes()
        if b"'summary:" in data or b"'black_rate:" in data:
            yield path, data


def read(path):
    return [{name: getattr(game, name) for name in FIELDS} for game in CSA.Parser.parse_file(path)]


def main():
    command, *folders = sys.argv[1:]
    checked = failed = 0
    with tempfile.TemporaryDirectory() as scratch:
        before, after = f"{scratch}/before.csa", f"{scratch}/after.csa"
        for name, data in games(folders):
            Path(before).write_bytes(data)
            try:
                expected = read(before)
            except Exception as cause:  # noqa: BLE001 - cshogi raises bare exceptions
                print(f"note: cshogi cannot read {name}: {cause}")
                continue
            for flags in ([], ["--csa-v2"]):
                line = [command, "convert", before, after, *flags]
                subprocess.run(line, check=True, capture_output=True)
                pairs = zip(expected, read(after), strict=True)
                changed = [(key, a[key], b[key]) for a, b in pairs for key in a if a[key] != b[key]]
                checked += 1
                if changed:
                    failed += 1
                    print(name, *flags, changed)
    print(f"{checked - failed} of {checked} files were read the same")
    sys.exit(failed > 0)


if __name__ == "__main__":
    main()
