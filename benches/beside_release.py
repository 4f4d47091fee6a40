"""The lines of `compare` on this build and on an older one. Fails if one is over 5% slower.

    python benches/beside_release.py OLD_FOLDER NEW_FOLDER COMPARE [ARGUMENT...]

Each folder has a librsshogi.so. The two programs run at once on one core, so that the
machine's other work falls on both alike. Perft's batches are long, and need a dozen passes
to run once without a switch between the two. The two drift apart all the same, so a line that
seems slower is run again, and each side keeps its best. Linux only.
"""

import os
import re
import subprocess
import sys

SLOWEST = 1.05
RUNS = 4
LINE = re.compile(r"^(.{32}) *(\d+) +\d+ +[\d.]+x", re.MULTILINE)


def measure(folders: list[str], command: list[str], best: list[dict[str, int]]) -> None:
    """Lowers each side's best times."""
    runs = [
        subprocess.Popen(
            command, env=os.environ | {"LD_LIBRARY_PATH": folder}, stdout=subprocess.PIPE, text=True
        )
        for folder in folders
    ]
    for run, times in zip(runs, best):
        for name, time in LINE.findall(run.communicate()[0]):
            times[name] = min(int(time), times.get(name, sys.maxsize))
    if any(run.returncode for run in runs):
        sys.exit("the comparison failed")


def main() -> None:
    folders, command = sys.argv[1:3], sys.argv[3:]
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    old: dict[str, int] = {}
    new: dict[str, int] = {}
    slower: list[str] = []
    for _ in range(RUNS):
        # The books are made together, and picked by that word alone.
        words = ["book" if name.startswith("Book") else name.strip() for name in slower]
        measure(folders, command + words, [old, new])
        slower = [name for name in old if new[name] > SLOWEST * old[name]]
        if not slower:
            break
    print(f"{'Work':32}{'Ours, ns':>12}{'Older, ns':>12}{'Ratio':>8}")
    for name, time in old.items():
        verdict = "  slower" if name in slower else ""
        print(f"{name}{new[name]:12}{time:12}{time / new[name]:7.2f}x{verdict}")
    sys.exit(bool(slower))


if __name__ == "__main__":
    main()
