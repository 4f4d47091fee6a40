"""PSV to HCPE, and HCP to dlshogi planes, beside a cshogi loop. The results are compared too.

    python benches/training_vs_cshogi.py target/release POSITIONS.psv [--repeat 100] [--passes 3]

`make compare` runs it. RSSHOGI_CPU chooses the tier. Each figure is the best of the passes.
"""

import argparse
import ctypes
import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import cshogi  # type: ignore[import-not-found, import-untyped, unused-ignore]
import numpy as np
from cshogi import dlshogi
from numpy.typing import NDArray

BATCH = 64


def seconds_of(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def report(work: str, ours: float, peer: float, target: float) -> None:
    """A row of the table that `make compare` prints."""
    verdict = "  missed" if peer / ours < target else ""
    times = f"{ours * 1e9:12.0f}{peer * 1e9:12.0f}"
    print(f"{work:32}{times}{peer / ours:7.2f}x{target:7.1f}x{verdict}")


def cshogi_convert(source: Path, target: Path) -> None:
    records = np.fromfile(source, cshogi.PackedSfenValue)
    out = np.zeros(len(records), cshogi.HuffmanCodedPosAndEval)
    board = cshogi.Board()
    for psv, hcpe in zip(records, out, strict=True):
        board.set_psfen(psv["sfen"])
        board.to_hcp(hcpe["hcp"])
        hcpe["eval"] = psv["score"]
        hcpe["bestMove16"] = cshogi.move16_from_psv(psv["move"])
        result = psv["game_result"]
        hcpe["gameResult"] = 0 if result == 0 else 1 + board.turn if result > 0 else 2 - board.turn
    out.tofile(target)


def compare_convert(build: Path, source: Path, folder: Path, repeat: int, passes: int) -> Path:
    """The command gets the input `repeat` times over, so that its start does not count."""
    large, ours, theirs = folder / "large.psv", folder / "ours.hcpe", folder / "theirs.hcpe"
    large.write_bytes(source.read_bytes() * repeat)
    count = source.stat().st_size // 40
    best = [float("inf")] * 3
    for _ in range(passes):
        best[0] = min(best[0], seconds_of(partial(cshogi_convert, source, theirs)) / count)
        for threads in (1, 2):
            ours.unlink(missing_ok=True)
            command = [
                str(build / "rsshogi"),
                "convert",
                str(large),
                str(ours),
                f"--threads={threads}",
            ]
            seconds = seconds_of(partial(subprocess.run, command, check=True, capture_output=True))
            best[threads] = min(best[threads], seconds / count / repeat)
            assert ours.read_bytes() == theirs.read_bytes() * repeat
    report("The command, PSV to HCPE", best[1], best[0], 50)
    report("The same on two threads", best[2], best[0], 50)
    print(f"Two threads convert {best[1] / best[2]:.2f} times as fast as one")
    return theirs


def compare_planes(library: ctypes.CDLL, tier: str, source: Path, passes: int) -> None:
    to_dlshogi = library.rsshogi_hcpe_to_dlshogi
    pointer, size = ctypes.c_void_p, ctypes.c_size_t
    to_dlshogi.argtypes = (pointer, size) * 3 + (pointer,) * 4 + (ctypes.c_uint32,)
    records = np.fromfile(source, cshogi.HuffmanCodedPosAndEval)
    ours, theirs = ([np.zeros((BATCH, n, 9, 9), np.float32) for n in (62, 57)] for _ in range(2))
    arrays = [value for array in ours for value in (array.ctypes.data, array.size)]
    board = cshogi.Board()

    def cshogi_planes(batch: NDArray[Any]) -> None:
        for hcp, features1, features2 in zip(batch["hcp"], *theirs, strict=True):
            board.set_hcp(hcp)
            dlshogi.make_input_features(board, features1, features2)

    best = np.full((len(records) // BATCH, 2), np.inf)
    for _ in range(passes):
        for index, times in enumerate(best):
            batch = records[index * BATCH :][:BATCH]
            call = partial(to_dlshogi, batch.ctypes.data, BATCH, *arrays, None, None, None, None, 0)
            times[:] = np.minimum(
                times, [seconds_of(partial(cshogi_planes, batch)), seconds_of(call)]
            )
            assert all(map(np.array_equal, ours, theirs))
    peer, own = best.mean(axis=0) / BATCH
    report("HCP to dlshogi features", own, peer, 8 if tier == "avx512" else 5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("positions", type=Path)
    parser.add_argument("--repeat", type=int, default=100)
    parser.add_argument("--passes", type=int, default=3)
    args = parser.parse_args()
    library = ctypes.CDLL(str(args.build / "librsshogi.so"))
    library.rsshogi_cpu_tier.restype = ctypes.c_char_p
    tier = library.rsshogi_cpu_tier().decode()
    if tier != os.environ.get("RSSHOGI_CPU", tier):
        return
    print("Beside cshogi, from Python:")
    with tempfile.TemporaryDirectory() as folder:
        hcpe = compare_convert(args.build, args.positions, Path(folder), args.repeat, args.passes)
        compare_planes(library, tier, hcpe, args.passes)


if __name__ == "__main__":
    main()
