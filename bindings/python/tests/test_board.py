"""Boards, moves, labels and USI lines, against the vectors."""

import copy
import pickle

import librsshogi as rs
import numpy as np
import pytest
from helpers import table
from librsshogi import AperyMove, AperyMove32, Board, Color, GameResult, Move, Move32, policy, usi


def test_move_vectors():
    for row in table("moves.tsv"):
        board, move = Board(row["sfen"]), Move.from_usi(row["usi"])
        wide, apery = board.move32_from_move(move), board.apery_move32_from_move(move)
        forms = [move, wide, move.to_apery(), apery]
        assert list(map(int, forms)) == [
            int(row[k]) for k in ("move16", "move32", "apery16", "apery32")
        ]
        assert [
            kind(form.value) for kind, form in zip([Move, Move32, AperyMove, AperyMove32], forms)
        ] == forms
        assert {form.to_usi() for form in forms} == {row["usi"]}
        assert (wide.to_apery(board), apery.to_move32(board), forms[2].to_move()) == (
            apery,
            wide,
            move,
        )
        assert (wide.to_csa(), board.move_from_csa(row["csa"])) == (row["csa"], wide)
        assert board.gives_check(move) == (row["gives_check"] == "1")
        label, compact = int(row["label"]), int(row["compact_label"])
        for form in (move, wide, row["usi"], int(move)):
            assert policy.move_label(form, board.turn) == label
            assert policy.compact_move_label(form, board.turn) == compact
        assert policy.move_label_to_compact(label) == compact
        assert policy.compact_move_label_to_move_label(compact) == label
        assert policy.label_to_move(board, label) == move
        for form in forms:
            assert board.push_move(form) == board.last_move() == board.pop() == wide
    assert policy.move_label_to_compact(8) is None


def test_position_vectors():
    other = Board()
    for row in table("positions.tsv"):
        board = Board(row["sfen"])
        legal = board.legal_moves()
        assert sorted(map(str, legal)) == sorted(row["legal_moves"].strip("-").split())
        assert [wide.to_move() for wide in board.legal_moves_move32()] == legal
        assert set(legal) <= set(board.pseudo_legal_moves())
        assert (board.to_sfen(), board.is_in_check()) == (row["sfen"], row["in_check"] == "1")
        assert board.is_mated() == (board.is_in_check() and not legal)
        assert board.can_declare_win() == (row["can_declare_win"] == "1")
        assert (board.solve_mate_in_one() is not None) == (row["mate_in_1"] == "1")
        if len(row["hcp"]) == 64:
            assert (board.to_hcp().hex(), board.to_packed_sfen().hex()) == (
                row["hcp"],
                row["packed_sfen"],
            )
            other.set_hcp(board.to_hcp(), board.game_ply)
            assert other.to_sfen() == row["sfen"]
            other.set_packed_sfen(board.to_packed_sfen())
            assert other.zobrist_hash() == board.zobrist_hash()


def test_a_game():
    board = Board()
    assert board.turn is Color.BLACK and board.pop() is board.last_move() is None
    assert board.apply_usi("7g7f") is None
    assert Move.from_usi("3c3d").to_ki2(board) == "△３四歩"
    board.push_move32(board.move_from_japanese("△３四歩"))
    capture = board.push_usi("8h2b+")
    assert (capture.from_sq, capture.to_sq, capture.is_promotion()) == (70, 10, True)
    assert Move.from_usi("3a2b").to_ki2(board) == "△同　銀"
    assert board.hand_counts(Color.BLACK)["B"] == 1 and board.piece_on(10) == rs.PieceType.HORSE
    with pytest.raises(rs.ShogiError, match="5e5d: the side to move has no piece") as caught:
        board.push_move("5e5d")
    assert pickle.loads(pickle.dumps(caught.value)).status == "NoSuchPiece"
    for again in (copy.copy(board), copy.deepcopy(board), pickle.loads(pickle.dumps(board))):
        assert again.to_usi_position() == "position startpos moves 7g7f 3c3d 8h2b+"
        assert again.pop() == pickle.loads(pickle.dumps(capture))
    assert len(board.history()) == 3 and board._repr_svg_().startswith("<svg")


def test_repetition():
    board = Board("startpos moves " + "2h3h 8b7b 3h2h 7b8b " * 2)
    assert board.repetition_state() is rs.RepetitionState.DRAW
    assert not board.is_repetition() and board.outcome() is None
    for move in ("2h3h", "8b7b", "3h2h", "7b8b"):
        board.push_usi(move)
    assert board.is_repetition() and board.outcome() == (rs.Ending.REPETITION, GameResult.DRAW)


def test_records_of_training():
    board = Board("startpos moves 7g7f 3c3d 2g2f")
    move, psv, hcpe = (
        Move.from_usi("2b8h+"),
        np.zeros(2, rs.PackedSfenValue),
        np.zeros(2, rs.HuffmanCodedPosAndEval),
    )
    board.to_psv(-7, move, game_result=GameResult.BLACK_WIN, out=psv[1])
    assert psv[1].tolist()[1:] == (-7, int(move), 4, -1, 0)
    for best in (move, move.to_apery(), "2b8h+", int(move.to_apery())):
        board.to_hcpe(best, -7, GameResult.BLACK_WIN, out=hcpe[1:])
        assert hcpe[1].tolist()[1:] == (-7, int(move.to_apery()), 1, 0)
    assert rs.training.to_hcpe(psv[1]).tobytes() == board.to_hcpe(move, -7, 1)
    with pytest.raises(rs.ShogiError, match="names the winner"):
        board.to_psv(0, move, game_result=-1)


def test_position_state():
    state = Board().to_position_state()
    state.set_piece(4, rs.PieceType.PAWN)
    state.set_hand_count(Color.WHITE, rs.PieceType.ROOK, 1)
    state.side_to_move, state.ply = Color.WHITE, 9
    assert state.to_sfen().endswith("/8P/9/PPPPPPPPP/1B5R1/LNSGKGSNL w r 9")
    assert state.board[4] == 1 and state.hands[Color.WHITE]["R"] == 1
    assert pickle.loads(pickle.dumps(state)) == state and not state.is_valid()
    for refused in (state.validate, lambda: Board().set_position_state(state)):
        with pytest.raises(rs.ShogiError, match="rook"):
            refused()


def test_usi():
    info = usi.parse_info("info depth 3 score mate -3 lowerbound pv 7g7f 3c3d")
    assert (info.depth, info.score, info.mate, info.bound) == (3, -31997, -3, rs.Bound.LOWER)
    assert list(map(str, info.pv)) == ["7g7f", "3c3d"]
    assert [usi.parse_info(f"info score {s}").score for s in ("cp 5", "mate +", "mate 1")] == [
        5,
        32000,
        31999,
    ]
    for line in ("bestmove resign", "bestmove 7g7f ponder 3c3d"):
        assert usi.parse_bestmove(line).to_string() == line
    go = usi.UsiGoCommand((Move.from_usi("7g7f"),), ponder=True, btime=0, byoyomi=5)
    assert str(go) == "go ponder btime 0 byoyomi 5 searchmoves 7g7f"
    assert usi.UsiGoCommand.parse(str(go)) == go
    command, fields = usi.parse("setoption name USI_Hash value 256")
    assert usi.write(command, **fields) == "setoption name USI_Hash value 256"
    with pytest.raises(rs.ShogiError, match="does not start with info"):
        usi.parse_info("readyok")


def test_feen():
    for row in table("feen.tsv"):
        if row["verdict"] == "valid":
            feen = rs.Feen(row["input"])
            assert str(feen) == row["input"] and len(feen.squares) == int(row["squares"])
    feen = rs.Feen.from_position_state(Board().to_position_state())
    feen.set_piece(0, None)
    feen.set_hand_count(Color.BLACK, "L", 1)
    assert (feen.shape, feen.hand(Color.BLACK)) == ((9, 9), {"L": 1})
    assert feen.to_position_state().to_sfen().endswith(" b L 1")
    assert pickle.loads(pickle.dumps(feen)) == feen
    with pytest.raises(rs.ShogiError):
        rs.Feen("9/9")


def test_solver():
    solver = rs.Solver()
    for row in [row for row in table("mate-endgames.tsv") if row["shortest"] in ("3", "5", "7")][
        :10
    ]:
        board = Board(row["sfen"])
        found = solver.solve(board, shortest=True)
        assert (found.verdict, len(found.line)) == (rs.Verdict.MATE, int(row["shortest"]))
        for move in found.line:
            board.push_move(move)
        assert board.is_mated()
    assert solver.solve(Board()).verdict is rs.Verdict.NO_MATE
