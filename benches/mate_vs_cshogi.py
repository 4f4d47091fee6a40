"""Times the mate solver beside cshogi's two, on one thread each.

mate_vs_cshogi.py LIBRARY PROBLEMS.tsv SECONDS

The table has the columns sfen and verdict. A problem that is not solved is charged all the seconds.
"""

import csv
import ctypes
import multiprocessing
import struct
import sys
import time
from collections.abc import Callable
from multiprocessing.connection import Connection

import cshogi  # type: ignore[import-not-found, import-untyped, unused-ignore]

# Takes an SFEN, and gives the verdict and the seconds that the search took.
Solve = Callable[[str], tuple[str, float]]

LIBRARY, PROBLEMS, CAP = sys.argv[1], sys.argv[2], float(sys.argv[3])


def ours() -> Solve:
    library, solver = ctypes.CDLL(LIBRARY), ctypes.c_void_p()
    library.rsshogi_board_new.restype = ctypes.c_void_p
    board = ctypes.c_void_p(library.rsshogi_board_new())
    assert library.rsshogi_solver_new(ctypes.c_size_t(1 << 30), ctypes.byref(solver)) == 0
    options = struct.pack("IIQIIII", 32, 0, 0, round(1000 * CAP), 0, 0, 1)
    line = (ctypes.c_uint16 * 9999)()

    def solve(sfen: str) -> tuple[str, float]:
        text = sfen.encode()
        assert library.rsshogi_board_set_sfen(board, text, ctypes.c_size_t(len(text)), None) == 0
        start = time.perf_counter()
        verdict = library.rsshogi_solver_solve(solver, board, options, None)
        seconds = time.perf_counter() - start
        # cshogi referees the line.
        referee = cshogi.Board(sfen)
        for move in line[: library.rsshogi_solver_line(solver, line, ctypes.c_size_t(len(line)))]:
            wide = referee.move_from_psv(move)
            assert wide in referee.legal_moves, sfen
            referee.push(wide)
        assert verdict != 1 or (referee.is_check() and not list(referee.legal_moves)), sfen
        return ["unknown", "mate", "nomate"][verdict], seconds

    return solve


def theirs(name: str) -> Solve:
    solver = getattr(cshogi, name)(depth=255, nodes=int(CAP * 4_000_000))

    def solve(sfen: str) -> tuple[str, float]:
        board = cshogi.Board(sfen)
        start = time.perf_counter()
        is_mate = solver.search(board)
        return "mate" if is_mate else "nomate", time.perf_counter() - start

    return solve


def serve(name: str, pipe: Connection) -> None:
    solve = ours() if name == "ours" else theirs(name)
    pipe.send("ready")
    while True:
        pipe.send(solve(pipe.recv()))


def measure(name: str, problems: list[dict[str, str]]) -> float:
    """The peers take no limit on time, so each solver runs in a process that can be ended."""
    solved, wrong, total, worker = 0, 0, 0.0, None
    for problem in problems:
        if worker is None:
            pipe, other = multiprocessing.Pipe()
            worker = multiprocessing.Process(target=serve, args=(name, other), daemon=True)
            worker.start()
            other.close()
            pipe.recv()
        pipe.send(problem["sfen"])
        if pipe.poll(CAP + (5 if name == "ours" else 0.01)):
            verdict, seconds = pipe.recv()
        else:
            worker.kill()
            verdict, seconds, worker = "unknown", CAP, None
        is_answer = verdict != "unknown" and seconds <= CAP
        is_wrong = is_answer and problem["verdict"] not in (verdict, "unknown")
        is_solved = is_answer and not is_wrong
        solved, wrong, total = (
            solved + is_solved,
            wrong + is_wrong,
            total + (seconds if is_solved else CAP),
        )
    if worker is not None:
        worker.kill()
    print(
        f"{name:8} {solved:5} of {len(problems)} solved, {wrong} wrong, {total:7.2f} s", flush=True
    )
    assert name != "ours" or wrong == 0
    return total


def main() -> None:
    with open(PROBLEMS, encoding="utf-8") as file:
        problems = list(csv.DictReader(file, delimiter="\t"))
    print(f"\n{PROBLEMS}, {CAP} s each")
    own = measure("ours", problems)
    for name in ("OslDfPn", "DfPn"):
        print(f"         {measure(name, problems) / own:.1f} times our time")


if __name__ == "__main__":
    main()
