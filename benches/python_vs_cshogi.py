"""The Python package beside cshogi, in one process: python benches/python_vs_cshogi.py POSITIONS.psv

Both run the same loops in turn, and each figure is the best of the rounds. The loop's own time counts.
"""

import argparse
import random
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import cshogi  # type: ignore[import-not-found, import-untyped, unused-ignore]
import librsshogi
import librsshogi.cshogi as ours
import numpy as np
from numpy.typing import NDArray

# Timed at once: few enough that some rounds escape the machine's other work.
GROUP = 100
Work = Callable[[], object]


def board_work(module: Any, psv: NDArray[Any]) -> dict[str, Work]:
    boards = [module.Board() for _ in psv]
    blocks = list(np.zeros((len(psv), 32), np.uint8))
    for board, record, block in zip(boards, psv, blocks):
        board.set_psfen(record["sfen"])
        board.to_hcp(block)
    moves = [(board, random.Random(1).choice(sorted(board.legal_moves))) for board in boards]
    scratch, out = module.Board(), np.zeros(32, np.uint8)

    def legal_moves() -> None:
        for board in boards:
            list(board.legal_moves)

    def sfen() -> None:
        for board in boards:
            board.sfen()

    def set_hcp() -> None:
        for block in blocks:
            scratch.set_hcp(block)

    def to_hcp() -> None:
        for board in boards:
            board.to_hcp(out)

    def push_pop() -> None:
        for board, move in moves:
            board.push(move)
            board.pop()

    return {
        "list(legal_moves)": legal_moves,
        "sfen": sfen,
        "set_hcp": set_hcp,
        "to_hcp": to_hcp,
        "push and pop": push_pop,
    }


def write_game(path: Path) -> None:
    """150 plies with times and search lines, as floodgate's games have."""
    rng, board, out = random.Random(2), ours.Board(), ours.CSA.Exporter(path)
    out.info(names=["black", "white"], var_info={"EVENT": "benchmark"}, version="V2")
    while board.move_number <= 150 and (moves := list(board.legal_moves)):
        move = rng.choice(moves)
        line = " ".join("+" + ours.move_to_csa(other) for other in moves[:10])
        out.move(move, rng.randrange(30), f"** {rng.randrange(-900, 900)} {line}")
        board.push(move)
    out.endgame("%TORYO")
    out.close()


def read_game(module: Any, path: Path) -> Work:
    def read() -> object:
        game = module.Parser.parse_file(str(path))[0]
        return game.moves, game.scores, game.endgame

    return read


def convert_in_a_loop(psv: NDArray[Any]) -> NDArray[Any]:
    board, hcpe = cshogi.Board(), np.zeros(len(psv), cshogi.HuffmanCodedPosAndEval)
    for source, target in zip(psv, hcpe):
        board.set_psfen(source["sfen"])
        board.to_hcp(target["hcp"])
        target["eval"] = source["score"]
        target["bestMove16"] = cshogi.move16_from_psv(source["move"])
        result = source["game_result"]
        target["gameResult"] = result and (1 if (result > 0) == (board.turn == 0) else 2)
    return hcpe


def best_times(groups: list[tuple[Work, Work]], seconds: float) -> list[float]:
    """Ours and cshogi's. Each round takes all the groups, so that no branch is learnt by heart."""
    best, end = np.full((len(groups), 2), np.inf), time.monotonic() + seconds
    while time.monotonic() < end:
        for side in (0, 1):
            for row, pair in zip(best, groups):
                start = time.perf_counter()
                pair[side]()
                row[side] = min(row[side], time.perf_counter() - start)
    return [float(total) for total in best.sum(axis=0)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", type=Path)
    parser.add_argument("--seconds", type=float, default=4, help="for each line")
    arguments = parser.parse_args()
    psv = np.fromfile(arguments.positions, ours.PackedSfenValue, count=100_000)
    psv = psv[librsshogi.training.is_valid(psv)]
    psv = np.resize(psv[:: max(len(psv) // 2000, 1)], 2000)
    assert convert_in_a_loop(psv).tobytes() == librsshogi.training.to_hcpe(psv).tobytes()

    def report(name: str, groups: list[tuple[Work, Work]], count: int, target: float) -> None:
        mine, peer = (total / count * 1e9 for total in best_times(groups, arguments.seconds))
        verdict = "  missed" if peer / mine < target else ""
        print(
            f"{name:24}{mine:10.0f}{peer:10.0f}{peer / mine:8.2f}x{target:7.1f}x{verdict}",
            flush=True,
        )

    print(f"{'ns':24}{'ours':>10}{'cshogi':>10}{'ratio':>9}{'target':>8}")
    parts = [psv[start : start + GROUP] for start in range(0, len(psv), GROUP)]
    works = [(board_work(ours, part), board_work(cshogi, part)) for part in parts]
    for name, target in zip(works[0][0], (3, 4, 2, 2, 0.7)):
        report(name, [(mine[name], peer[name]) for mine, peer in works], len(psv), target)
    with tempfile.TemporaryDirectory() as folder:
        write_game(path := Path(folder, "game.csa"))
        assert read_game(ours, path)() == read_game(cshogi, path)()
        report("a CSA file", [(read_game(ours, path), read_game(cshogi, path))], 1, 1.5)
    conversions = (lambda: librsshogi.training.to_hcpe(psv), lambda: convert_in_a_loop(psv))
    report("PSV to HCPE, a record", [conversions], len(psv), 50)


if __name__ == "__main__":
    main()
