"""Peak heap and time of the command on large PSV files.

    python benches/large_files.py target/release/rsshogi [--megabytes 256 2560] [--folder DIR]

Needs heaptrack, and room for five times the largest size. Fails if a heap reaches 128 MB.
"""

import argparse
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

SAMPLE = Path(__file__).parent.parent / "tests/data/sample.psv"
RECORD = 40
HEAP_LIMIT = 128e6
UNITS = {"B": 1, "K": 1e3, "M": 1e6, "G": 1e9}

# The made-up positions have two kings, four golds and four silvers. The rest is in the box.
PIECES = 8
BOX = "010" * 18 + "10010" * 4 + "10110" * 4 + "1111010" * 2 + "1111110" * 2


def distinct_records(first: int, count: int) -> bytes:
    """Records of valid positions that nearly all differ, so that dedup has to keep them."""
    random = np.random.default_rng(first)
    bits = np.zeros((count, 8 * RECORD), dtype=np.uint8)
    # Black to move with the king on 1i, and White's on 1a. The others keep off files 1 and 2.
    bits[:, 4] = 1
    squares = np.sort(random.integers(16, 79 - PIECES + 1, (count, PIECES)), axis=1)
    rows = np.arange(count)
    for piece in range(PIECES):
        start = 15 + squares[:, piece] + 6 * piece
        for offset in range(3 + piece % 2):
            bits[rows, start + offset] = 1
        bits[rows, start + 5] = random.integers(0, 2, count)
    bits[:, 256 - len(BOX) : 256] = [int(bit) for bit in BOX]
    return np.packbits(bits, axis=1, bitorder="little").tobytes()


def make_file(path: Path, size: int) -> None:
    """Real games, repeated, between stretches of distinct positions."""
    games = SAMPLE.read_bytes() * 10
    with path.open("wb") as file:
        while file.tell() < size:
            file.write(games)
            file.write(distinct_records(file.tell(), 100_000))


def measure(command: list[str], folder: Path) -> tuple[float, float]:
    """Peak heap and seconds. The command allocates too seldom for heaptrack to slow it."""
    start = time.perf_counter()
    subprocess.run(
        ["heaptrack", "-o", str(folder / "heap"), *command], check=True, capture_output=True
    )
    seconds = time.perf_counter() - start
    (profile,) = folder.glob("heap.*")
    report = subprocess.run(
        ["heaptrack_print", str(profile)], check=True, capture_output=True, text=True
    )
    profile.unlink()
    found = re.search(r"peak heap memory consumption: ([\d.]+)(\w)", report.stdout)
    if found is None:
        sys.exit("heaptrack reported no peak")
    return float(found[1]) * UNITS[found[2]], seconds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rsshogi")
    parser.add_argument("--megabytes", type=int, nargs="+", default=[256, 2560])
    parser.add_argument("--folder", type=Path)
    args = parser.parse_args()

    worst = 0.0
    with tempfile.TemporaryDirectory(dir=args.folder) as name:
        folder = Path(name)
        source, out = str(folder / "in.psv"), folder / "out"
        jobs = [
            ["convert", source, str(out), "--to", "hcpe"],
            ["check", source],
            ["shuffle", source, "-o", str(out), "--memory", "64M", "--seed", "1"],
            ["dedup", source, "-o", str(out), "--memory", "64M"],
            ["dedup", "--average", source, "-o", str(out), "--memory", "64M"],
            ["sample", source, "-n", "3000000", "-o", str(out), "--memory", "64M"],
            ["split", source, "-o", str(out), "--test", str(folder / "test")],
        ]
        print(f"{'':8} {'MB':>6} {'heap MB':>8} {'seconds':>8} {'s/GB':>6} {'MB out':>7}")
        for megabytes in args.megabytes:
            make_file(Path(source), megabytes * 10**6)
            size = Path(source).stat().st_size
            for job in jobs:
                heap, seconds = measure([args.rsshogi, *job], folder)
                written = out.stat().st_size if out.exists() else 0
                out.unlink(missing_ok=True)
                worst = max(worst, heap)
                print(
                    f"{job[0]:8} {size / 1e6:6.0f} {heap / 1e6:8.1f} {seconds:8.2f}"
                    f" {seconds / size * 1e9:6.2f} {written / 1e6:7.0f}",
                    flush=True,
                )
    return int(worst >= HEAP_LIMIT)


if __name__ == "__main__":
    sys.exit(main())
