"""The compatible module beside cshogi itself: constants, moves and boards."""

import copy
import importlib
import os
import pickle
import random
import re
import types

import cshogi as theirs
import cshogi.dlshogi
import cshogi.KI2
import cshogi.KIF
import cshogi.PGN
import librsshogi
import librsshogi.cshogi as ours
import numpy as np
import pytest
from helpers import ROOT, games, python, table

MODULES = ["", ".CSA", ".KIF", ".KI2", ".PGN", ".dlshogi", ".usi"]
MANUAL = (ROOT / "docs/python.md").read_text(encoding="utf-8")


def same(ask, *pairs):
    """`ask` gets each module in turn, with that module's half of each pair."""
    mine, expected = (ask(m, *(pair[i] for pair in pairs)) for i, m in enumerate([ours, theirs]))
    # By their text, so that True is not 1.
    assert repr(mine) == repr(expected), [pair[0] for pair in pairs]


def loosely(text):
    """After 左 or 右, cshogi may leave out a word that is needed."""
    return re.sub("(?<=銀[左右])引", "", text)


def boards(sfen=None):
    return ours.Board(sfen), theirs.Board(sfen)


def walk(step=1):
    """Both boards at every `step`th ply of the games, with the move that comes next."""
    for game in games():
        pair = boards()
        for ply, move in enumerate(game):
            if ply % step == 0:
                yield pair, move
            for board in pair:
                board.push(move)
        yield pair, None


def is_there(owner, name):
    if hasattr(owner, name):
        return True
    assert f"`{name}`" in MANUAL
    with pytest.raises(AttributeError, match="missing from"):
        getattr(owner, name)
    return False


@pytest.mark.parametrize("suffix", MODULES)
def test_every_name_is_there_or_in_the_manual(suffix):
    mine, expected = (importlib.import_module(m.__name__ + suffix) for m in (ours, theirs))
    for name in dir(expected):
        value = getattr(expected, name)
        home = getattr(value, "__module__", None) or "cshogi"
        is_imported = isinstance(value, types.ModuleType) or not home.startswith("cshogi")
        if name[0] == "_" or is_imported and not isinstance(value, np.dtype):
            continue
        if not is_there(mine, name):
            continue
        if isinstance(value, type) and not name.endswith("MoveList"):
            for member in (member for member in dir(value) if member[0] != "_"):
                is_there(getattr(mine, name), member)
        elif not callable(value):
            assert repr(getattr(mine, name)) == repr(value), name
    if hasattr(expected, "__all__"):
        assert set(mine.__all__) == {n for n in expected.__all__ if not n.startswith("SVG_")}


def test_positions():
    def ask(m, b):
        return [
            *(b.sfen(), str(b), b.csa_pos(), b.turn, b.move_number, b.history, b.peek()),
            *(b.pieces, b.pieces_in_hand, b.king_square(0), b.king_square(1)),
            *(b.is_ok(), b.is_check(), b.is_game_over(), b.is_nyugyoku(), b.nyugyoku_result()),
            *(b.is_draw(), b.is_draw(0), b.is_draw(3), b.is_draw(4), b.is_draw(ply=16)),
            *(b.zobrist_hash(), b.book_key(), m.KIF.board_to_bod(b), loosely(b.to_bod())),
            *(list(b.legal_moves), list(b.pseudo_legal_moves), len(b.legal_moves)),
            list(b.check_moves),
        ]

    seen = set()
    for pair, _ in walk():
        same(ask, pair)
        seen.add(pair[0].is_draw())
    assert {ours.NOT_REPETITION, ours.REPETITION_DRAW} <= seen


@pytest.mark.parametrize("side", "bw")
@pytest.mark.parametrize(
    "diagram", ["4k4/9/9/9/9/9/9/9/4K4", "1n2k3l/2r4P1/9/9/4g4/9/9/1p4B2/L3K2N1"]
)
def test_positions_with_every_hand(diagram, side):
    for held in range(1 << 7):
        hand = "".join(kind for bit, kind in enumerate("RBGSNLP") if held >> bit & 1) or "-"
        pair = boards(f"{diagram} {side} {hand if side == 'b' else hand.lower()} 1")
        same(lambda _, board: list(board.legal_moves), pair)


@pytest.mark.parametrize("tier", ["avx2", "portable"])
def test_the_lower_tiers(tier):
    arguments = ["-m", "pytest", "-qp", "no:cacheprovider", __file__, "-k", "test_positions"]
    run = python(*arguments, env=os.environ | {"RSSHOGI_CPU": tier})
    assert run.returncode == 0, run.stdout


def test_move_lists_outlive_each_other_and_their_boards():
    crowded = "R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1"
    pairs = [boards(sfen) for sfen in (None, crowded, None, crowded)]
    expected = [list(pair[1].legal_moves) for pair in pairs]
    for _ in range(3):
        kept = [ours.Board(pair[0].sfen()).legal_moves for pair in pairs]
        assert [list(moves) for moves in kept] == expected and len(kept[1]) == 593


def test_move_lists_by_their_classes():
    lists = ["LegalMoveList", "PseudoLegalMoveList", "CheckMoveList"]

    def use_up(m, b):
        moves = b.legal_moves
        return next(moves, None), len(moves), 0 in moves, list(moves), iter(moves) is moves

    for pair, _ in walk(50):
        same(use_up, pair)
        same(lambda m, b: [list(getattr(m, name)(b)) for name in lists], pair)


def test_moves():
    def ask(m, b, move):
        parts = [
            "to",
            "from",
            "cap",
            "from_piece_type",
            "is_drop",
            "is_promotion",
            "rotate",
            "to_usi",
            "to_csa",
        ]
        short, to = m.move16(move), m.move_to(move)
        psv = m.move16_to_psv(short)
        if m.move_is_drop(move):
            built = b.drop_move(to, m.hand_piece_to_piece_type(m.move_drop_hand_piece(move)))
        else:
            built = b.move(m.move_from(move), to, m.move_is_promotion(move))
        return [
            *(getattr(m, "move_" + part)(move) for part in parts),
            *(built, short, psv, m.move16_from_psv(psv), m.move_to_usi(short)),
            *(m.to_usi(move), m.to_csa(move), b.move_from_move16(short), b.move_from_psv(psv)),
            *(b.move_from_usi(m.move_to_usi(move)), b.move_from_csa(m.move_to_csa(move))),
            *(b.is_legal(move), b.is_pseudo_legal(move)),
            # cshogi lets a king walk into an attack here.
            m.move_from_piece_type(move) == m.KING or b.pseudo_legal_move_is_legal(move),
            *(b.book_key_after(b.book_key(), move), m.dlshogi.make_move_label(move, b.turn)),
            *(b.piece(to), b.piece_type(to), m.make_file(to), m.make_rank(to)),
            *(m.piece_to_piece_type(b.piece(to)), m.opponent(b.turn), m.PGN.move_to_san(move)),
            m.KIF.move_to_kif(move, b.peek()),
        ]

    for pair, _ in walk(25):
        for move in pair[0].pseudo_legal_moves:
            same(ask, pair, (move, move))


def test_japanese_moves():
    def ask(m, b, move):
        return loosely(m.KI2.move_to_ki2(move, b)), loosely(m.KIF.move_to_bod(move, b))

    for pair, _ in walk(10):
        for move in pair[0].legal_moves:
            same(ask, pair, (move, move))


def test_moves_of_other_positions():
    rng = random.Random(1)
    strangers = [move for game in games() for move in game]

    def ask(m, b, move):
        usi, csa, widened = (
            m.move_to_usi(move),
            m.move_to_csa(move),
            b.move_from_move16(m.move16(move)),
        )
        is_promoted = m.move_from_piece_type(move) > m.KING
        return (
            b.is_legal(move),
            b.is_pseudo_legal(move),
            widened,
            b.move_from_usi(usi),
            is_promoted or b.move_from_csa(csa),
        )

    for pair, _ in walk(10):
        for move in rng.sample(strangers, 40):
            # cshogi lets a piece promote anywhere, and stay where it could never move again.
            if not misjudged(pair[0], move):
                same(ask, pair, (move, move))
    for move in (0, 129, 258, 387):
        same(
            lambda m, b, move: (
                m.move_to_usi(move),
                m.move_to_csa(move),
                b.move_from_move16(move),
                b.is_legal(move),
            ),
            boards(),
            (move, move),
        )


def misjudged(board, move):
    try:
        librsshogi.Board(board.sfen()).push_usi(ours.move_to_usi(move))
    except librsshogi.ShogiError as error:
        return error.status in ("CannotPromote", "DeadPiece")
    return False


def test_ways_to_play():
    def ask(m, b, move):
        short = m.move16(move)
        return [
            *(b.push(move), b.pop(), b.push_usi(m.move_to_usi(move)), b.pop()),
            *(b.push_csa(m.move_to_csa(move)), b.pop(), b.push_move16(np.int16(short)), b.pop()),
            *(b.push_psv(m.move16_to_psv(short)), b.sfen(), b.pop(), b.push_usi("5e5e")),
            *(b.push_csa("5555FU"), b.move_is_draw(move), b.move_is_draw(move, 3)),
            b.is_check() or (b.push_pass(), b.sfen(), b.peek(), b.pop_pass(), b.sfen()),
        ]

    for pair, move in walk(3):
        if move:
            same(ask, pair, (move, move))


def test_arrays_are_written_in_place():
    def ask(m, b):
        hcpe, psv = np.ones(3, m.HuffmanCodedPosAndEval), np.ones(1, m.PackedSfenValue)
        hcp, other = np.ones(1, m.HuffmanCodedPos), m.Board()
        done = b.to_hcp(hcpe[1]["hcp"]), b.to_hcp(hcpe["hcp"]), b.to_hcp(hcp), b.to_psfen(psv)
        read = other.set_hcp(hcp), other.sfen(), other.set_psfen(psv[0]["sfen"]), other.sfen()
        planes = np.full((2, 28, 9, 9), 7, np.float32)
        b.piece_planes(planes[0])
        b.piece_planes_rotate(planes[1])
        features = []
        for wanted in (True, False):
            m.dlshogi.use_nyugyoku_features(wanted)
            sizes = m.dlshogi.FEATURES1_NUM, m.dlshogi.FEATURES2_NUM
            # cshogi does not clear the planes of the entering king.
            features += [np.full((size, 9, 9), 7 * (not wanted), np.float32) for size in sizes]
            m.dlshogi.make_input_features(b, *features[-2:])
        return done, read, [hash(a.tobytes()) for a in (hcpe, psv, hcp, planes, *features)]

    for pair, _ in walk(7):
        same(ask, pair)


def test_ways_to_set_up():
    def ask(m, b):
        other, sfen = m.Board(), b.sfen()
        line = "startpos moves " + " ".join(map(m.move_to_usi, b.history))
        return [
            *(other.set_position(line), other.history, other.set_sfen(sfen + "\n"), other.history),
            *(other.set_sfen(sfen.rsplit(" ", 1)[0]), other.sfen(), other.move_number),
            *(other.set_position("sfen " + sfen), setattr(other, "move_number", 7), other.sfen()),
            *(
                other.reset(),
                setattr(other, "turn", b.turn),
                other.set_pieces(b.pieces, b.pieces_in_hand),
            ),
            *(other.sfen(), other.zobrist_hash(), b.copy().history, copy.copy(b).sfen()),
            m.Board(board=b).history,
            # cshogi drops the tens of a count.
            max(map(max, b.pieces_in_hand)) > 9 or m.rotate_sfen(sfen),
        ]

    for pair, _ in walk(20):
        same(ask, pair)


def test_repetitions_and_declarations():
    lines = [
        "sfen 4k4/9/9/9/9/9/9/9/K2R5 b - 1 moves 6i5i 5a6a 5i6i 6a5a 6i5i",
        "sfen 4k4/9/9/9/9/9/9/9/K8 b P 1 moves P*5b 5a5b 9i8i 5b5a 8i8h 5a4a 8h9i 4a5a 9i8i",
    ]
    seen = set()
    for line in lines:
        start, moves = line.split(" moves ")
        for count in range(len(moves.split()) + 1):
            pair = boards()
            for board in pair:
                board.set_position(f"{start} moves {' '.join(moves.split()[:count])}")
            same(lambda m, b: b.is_draw(), pair)
            seen.add(pair[0].is_draw())
    assert {ours.REPETITION_WIN, ours.REPETITION_LOSE, ours.REPETITION_INFERIOR} <= seen
    for pawns in range(1, 12):
        sfen = f"4K4/RB+P+P+P+P+P+P+P/R1G6/9/9/9/9/9/4k4 b {pawns}P 1"
        for pair in boards(sfen), boards(ours.rotate_sfen(sfen)):
            same(lambda m, b: [b.is_nyugyoku(), b.nyugyoku_result()], pair)
            same(
                lambda m, b: [(b.is_nyugyoku(law), b.nyugyoku_result(law)) for law in (0, 1)], pair
            )


def test_unplayable_diagrams_load_and_say_so(capfd):
    for sfen in [
        "4k4/4R4/9/9/9/9/9/9/4K4 b - 1",
        "4k4/9/9/9/9/9/P8/P8/4K4 b - 1",
        "4k4/9/9/9/9/9/9/9/9 b G 1",
    ]:
        same(lambda m, b: (b.is_ok(), b.sfen(), b.pieces, b.king_square(0)), boards(sfen))
    with pytest.raises(RuntimeError, match="check"):
        ours.Board("4k4/4R4/9/9/9/9/9/9/4K4 b - 1").push_usi("5b5a")


def test_short_mates():
    agreed = []
    for (mine, expected), _ in walk(2):
        for ply in (3, 5):
            move, known = mine.mate_move(ply), expected.mate_move(ply)
            if known:
                agreed.append(move == known)
                for board, mate in ((mine, move), (mine, known), (expected, known)):
                    board.push(mate)
                    assert board.is_mate(ply - 1)
                    board.pop()
        if mine.is_check():
            assert mine.is_mate(2) >= expected.is_mate(2), mine.sfen()
        elif expected.mate_move_in_1ply():
            assert mine.mate_move_in_1ply()
    # cshogi overlooks a few mates in one, and so may take a later check.
    assert agreed and sum(agreed) >= 0.9 * len(agreed)


def test_dfpn():
    proved = 0
    for row in table("mate-endgames.tsv")[:40]:
        mine, expected = boards(row["sfen"])
        solver, peer = ours.DfPn(), theirs.DfPn(31, 20_000)
        if not peer.search(expected):
            continue
        proved += 1
        assert solver.search(mine) and solver.searched_node > 0
        line = solver.get_pv(mine)
        assert solver.get_move(mine) == line[0]
        for move in line:
            assert expected.is_legal(move)
            expected.push(move)
        assert expected.is_game_over()
        mine.push(line[0])
        assert solver.search_andnode(mine)
    assert proved
    three = "7nl/7k1/6ppp/9/9/9/9/9/K8 b RB2G 5"

    def ask(m, b):
        limits = [{key: value} for key in ("depth", "draw_ply") for value in range(1, 10)]
        return [m.DfPn(**limit).search(b) for limit in limits]

    same(ask, boards(three))
    assert set(ask(ours, ours.Board(three))) == {False, True}
    solver.stop(True)
    assert not solver.search(ours.Board(three))


def test_boards_pickle_and_draw():
    board = ours.Board(ours.STARTING_SFEN[:-2])
    board.push_usi("7g7f")
    board.push_pass()
    again = pickle.loads(pickle.dumps(board))
    assert (again.sfen(), again.history) == (board.sfen(), board.history)
    assert board.to_svg(scale=2.0)._repr_svg_() != board._repr_svg_()
    assert board._repr_svg_().startswith("<svg")
