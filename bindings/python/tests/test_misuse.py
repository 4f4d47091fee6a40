"""No argument crashes the interpreter or spoils a board, and long calls give way."""

import itertools
import random
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import librsshogi as rs
import numpy as np
import pytest
from helpers import DATA
from librsshogi import cshogi

MIDDLE = "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1"


def read_only(array):
    array.flags.writeable = False
    return array


def unfit_bytes():
    return [
        *(np.zeros(31, np.uint8), np.zeros(64, np.uint8)[::2], np.zeros(64, np.uint8)[::-1]),
        *(np.zeros(32), np.zeros(32, np.int64), np.zeros((0, 32), np.uint8), np.full(32, None)),
        *(np.zeros(9, [("a", object)]), np.broadcast_to(np.uint8(0), 32), [0] * 32, None, "x" * 32),
    ]


def unfit_floats():
    size = 62 * 81
    return [
        *(np.zeros(size), np.zeros(81, np.float32), np.zeros(2 * size, np.float32)[::2]),
        *(np.zeros(size, ">f4"), np.zeros((62, 9, 9), np.float32, order="F"), None),
        np.frombuffer(bytearray(4 * size + 1), np.float32, offset=1),
        read_only(np.zeros(size, np.float32)),
    ]


def test_unfit_arrays():
    board, native, fit = cshogi.Board(), rs.Board(), np.zeros(62 * 81, np.float32)
    features = cshogi.dlshogi.make_input_features
    for calls, arrays in [
        (
            [board.set_hcp, board.set_psfen, native.set_hcp, board.to_hcp, board.to_psfen],
            unfit_bytes(),
        ),
        ([board.to_hcp, native.to_packed_sfen], [read_only(np.zeros(32, np.uint8)), bytes(32)]),
        ([board.piece_planes, board.piece_planes_rotate], unfit_floats()),
        (
            [lambda a: features(board, a, fit), lambda a: features(board, fit, a)],
            [*unfit_floats(), fit],
        ),
    ]:
        for call, array in itertools.product(calls, arrays):
            with pytest.raises((TypeError, ValueError)):
                call(array)
    assert board.sfen() == native.to_sfen() == cshogi.STARTING_SFEN and not fit.any()


def test_any_integer_as_a_move():
    rng, board, native = random.Random(2), cshogi.Board(MIDDLE), rs.Board(MIDDLE)
    legal, played = set(board.legal_moves), set()
    near = [move ^ 1 << bit for move in legal for bit in range(32)]
    for move in [
        *legal,
        *near,
        *range(0, 1 << 16, 7),
        *(rng.getrandbits(24) for _ in range(3000)),
        -1,
        1 << 70,
    ]:
        with suppress(rs.ShogiError, OverflowError):
            board.push(move)
            played.add(board.pop())
        with suppress(rs.ShogiError):
            assert native.push_move(move) == native.pop()
    assert played - {129} == legal and board.sfen() == native.to_sfen() == MIDDLE


@pytest.mark.filterwarnings("ignore::librsshogi.LossWarning")
def test_every_call_with_odd_arguments(tmp_path, monkeypatch):
    """A panic is no `Exception`, and so fails the test."""
    monkeypatch.chdir(tmp_path)
    rng = random.Random(3)
    numbers = [
        -1,
        0,
        1,
        2,
        7,
        15,
        16,
        80,
        81,
        127,
        129,
        258,
        0x3FFF,
        0xFFFF,
        73275,
        0xFFFFFF,
        -(2**31),
        2**31 - 1,
        2**64,
    ]
    texts = [
        "",
        "7g7f",
        "7776FU",
        "+7776FU",
        "同　歩",
        "é" * 7,
        "\ud800",
        "sfen",
        "9/9/9/9/9/9/9/9/9 b - 1",
        MIDDLE,
    ]
    stuck = cshogi.Board("4k4/4R4/9/9/9/9/9/9/4K4 b - 1")
    others = [
        None,
        1.5,
        float("nan"),
        b"",
        [],
        rs.Move(0),
        rs.Move(129),
        rs.Board(),
        cshogi.Board(MIDDLE),
        stuck,
    ]
    odd = [*numbers, *numbers, *texts, *others, np.full(40, 255, np.uint8), np.zeros(40, np.uint8)]
    record = rs.Record.from_usi_position("position startpos moves 7g7f")
    owners = [
        *(
            cshogi,
            cshogi.KIF,
            cshogi.KI2,
            cshogi.PGN,
            cshogi.Parser(),
            stuck,
            cshogi.DfPn(nodes=100),
        ),
        *(cshogi.Board(), cshogi.Board("9/9/9/9/9/9/9/9/9 b P 1"), rs.Board(), rs.PositionState()),
        *(
            rs.policy,
            rs.usi,
            rs.training,
            rs.Move(0),
            rs.Move32(0),
            rs.AperyMove(129),
            rs.AperyMove32(0),
        ),
        *(
            record,
            record.root,
            record.main_line()[0],
            rs.Feen("3/3 / C/c"),
            rs.Book(DATA / "books/tiny.book"),
        ),
    ]
    succeeded = 0
    for owner in owners:
        for name in (name for name in dir(owner) if name[0] != "_" and name != "Exporter"):
            for _ in range(150):
                with suppress(Exception):
                    if callable(member := getattr(owner, name)):
                        member(*rng.choices(odd, k=rng.choice([0, 1, 1, 1, 2, 2, 3])))
                        succeeded += 1
                    elif not isinstance(owner, type(rs)):
                        setattr(owner, name, rng.choice(odd))
    assert succeeded > 1000


def test_threads_share_a_board():
    board, native = cshogi.Board(), rs.Board()

    def play(seed):
        rng = random.Random(seed)
        for _ in range(3000):
            with suppress(rs.ShogiError, IndexError):
                board.push(
                    rng.choice(list(board.legal_moves))
                ) if rng.random() < 0.5 else board.pop()
                native.push_move(
                    rng.choice(native.legal_moves())
                ) if rng.random() < 0.5 else native.pop()
            time.sleep(0)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(play, range(4)))
    replayed = cshogi.Board()
    for move in board.history:
        replayed.push(move)
    assert replayed.sfen() == board.sfen()
    assert rs.Board(native.to_usi_position()).to_sfen() == native.to_sfen()


def endless_check():
    one = np.fromfile(DATA / "sample.psv", rs.PackedSfenValue, count=1)
    rs.training.check(np.broadcast_to(one, 10**12))


def endless_search():
    # A table this small never proves so long a problem.
    rs.Solver(1 << 16).solve(rs.Board(HARD), shortest=True, alternatives=True)


HARD = "g1+P1k1+P+P+L/1p3P3/+R+p2pp1pl/1NNsg+p2+R/+b+nL+P1+p3/1P3ssP1/2P1+Ps2N/4+P1P1L/+B5G1g b - 1"


@pytest.mark.parametrize("work", [endless_check, endless_search])
def test_long_calls_release_the_gil_and_heed_ctrl_c(work):
    # The timer's thread runs only if the call lets go of the GIL.
    timer = threading.Timer(0.2, signal.raise_signal, [signal.SIGINT])
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            timer.start()
            work()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, before)
