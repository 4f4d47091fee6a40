"""The lines of a comparison on this build and on an older one. Fails if one is over 5% slower.

    python benches/beside_release.py OLD_FOLDER NEW_FOLDER COMPARE [ARGUMENT...]

Each folder has a librsshogi.so. The two programs run at once on one core, so that the
machine's other work falls on both alike. They also disturb each other, most in perft's long
batches. So a line that seems slower is run again by each alone, and each keeps its best.
A program that is given its folder, as the argument {}, times by the clock and always runs alone.
Linux only.
"""

import os
import re
import subprocess
import sys

SLOWEST = 1.05
RERUNS = 3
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


def slower_lines(old: dict[str, int], new: dict[str, int]) -> list[str]:
    return [name for name in old if new[name] > SLOWEST * old[name]]


def main() -> None:
    folders, command = sys.argv[1:3], sys.argv[3:]
    old: dict[str, int] = {}
    new: dict[str, int] = {}

    def take_turns(words: list[str]) -> None:
        for folder, times in zip(folders, [old, new]):
            measure([folder], [folder if word == "{}" else word for word in words], [times])

    if is_alone := "{}" in command:
        take_turns(command)
    else:
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
        measure(folders, command, [old, new])
    for _ in range(RERUNS):
        if not (slower := slower_lines(old, new)):
            break
        # The books are made together, and picked by that word alone.
        lines = ["book" if name.startswith("Book") else name.strip() for name in slower]
        take_turns(command if is_alone else command + lines)
    slower = slower_lines(old, new)
    print(f"{'Work':32}{'Ours, ns':>12}{'Older, ns':>12}{'Ratio':>8}")
    for name, time in old.items():
        verdict = "  slower" if name in slower else ""
        print(f"{name}{new[name]:12}{time:12}{time / new[name]:7.2f}x{verdict}")
    sys.exit(bool(slower))


if __name__ == "__main__":
    main()
