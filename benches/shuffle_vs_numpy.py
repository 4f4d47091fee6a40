"""`rsshogi shuffle` beside NumPy's load, shuffle and save, on 250 MB of PSV.

    python benches/shuffle_vs_numpy.py target/release/rsshogi POSITIONS.psv

Ours also checks every record, and waits for the disk.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

SIZE = 250 * 10**6
PASSES = 5
PSV = np.dtype(
    [
        ("sfen", "u1", 32),
        ("score", "i2"),
        ("move", "u2"),
        ("ply", "u2"),
        ("result", "i1"),
        ("padding", "u1"),
    ]
)


def main() -> None:
    command, positions = sys.argv[1], Path(sys.argv[2]).read_bytes()
    with tempfile.TemporaryDirectory() as name:
        source, out = Path(name, "in.psv"), Path(name, "out.psv")
        source.write_bytes((positions * (SIZE // len(positions) + 1))[:SIZE])

        def ours() -> None:
            subprocess.run([command, "shuffle", source, "-o", out], check=True, capture_output=True)

        def in_place() -> None:
            records = np.fromfile(source, dtype=PSV)
            np.random.default_rng().shuffle(records)
            records.tofile(out)

        def by_index() -> None:
            records = np.fromfile(source, dtype=f"V{PSV.itemsize}")
            records[np.random.default_rng().permutation(len(records))].tofile(out)

        jobs: dict[str, Callable[[], None]] = {
            "rsshogi shuffle": ours,
            "NumPy, in place": in_place,
            "NumPy, by a permutation": by_index,
        }
        best = dict.fromkeys(jobs, float("inf"))
        for title, job in [*jobs.items()] * PASSES:
            start = time.perf_counter()
            job()
            best[title] = min(best[title], time.perf_counter() - start)
            if out.stat().st_size != SIZE:
                sys.exit(f"{title} lost records")
            out.unlink()
    for title, seconds in best.items():
        print(f"{title:28} {seconds:6.2f} s {seconds / best['rsshogi shuffle']:6.2f}x ours")


if __name__ == "__main__":
    main()
