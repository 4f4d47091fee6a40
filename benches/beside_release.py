"""The lines of `compare` on this build and on an older one. Fails if one is over 5% slower.

    python benches/beside_release.py OLD_FOLDER NEW_FOLDER COMPARE [ARGUMENT...]

Each folder has a librsshogi.so. The two programs run at once on one core, so that the
machine's other work falls on both alike. Perft's batches are long, and need a dozen passes
to run once without a switch between the two. Linux only.
"""

import os
import re
import subprocess
import sys

SLOWEST = 1.05
LINE = re.compile(r"^(.{32}) *(\d+) +\d+ +[\d.]+x", re.MULTILINE)


def main() -> None:
    folders, command = sys.argv[1:3], sys.argv[3:]
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    runs = [
        subprocess.Popen(
            command, env=os.environ | {"LD_LIBRARY_PATH": folder}, stdout=subprocess.PIPE, text=True
        )
        for folder in folders
    ]
    old, new = (
        {name: int(time) for name, time in LINE.findall(run.communicate()[0])} for run in runs
    )
    if any(run.returncode for run in runs):
        sys.exit("the comparison failed")
    slower = [name for name in old if new[name] > SLOWEST * old[name]]
    print(f"{'Work':32}{'Ours, ns':>12}{'Older, ns':>12}{'Ratio':>8}")
    for name, time in old.items():
        verdict = "  slower" if name in slower else ""
        print(f"{name}{new[name]:12}{time:12}{time / new[name]:7.2f}x{verdict}")
    sys.exit(bool(slower))


if __name__ == "__main__":
    main()
