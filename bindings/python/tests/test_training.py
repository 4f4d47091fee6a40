"""Whole arrays."""

import hashlib

import librsshogi as rs
import numpy as np
import pytest
from helpers import DATA, table
from librsshogi import training

PSV = np.fromfile(DATA / "sample.psv", rs.PackedSfenValue)
HCPE = np.fromfile(DATA / "sample.hcpe", rs.HuffmanCodedPosAndEval)


def test_conversion():
    assert training.to_hcpe(PSV, check_rules=True).tobytes() == HCPE.tobytes()
    assert training.to_hcpe(training.to_psv(HCPE)).tobytes() == HCPE.tobytes()
    assert training.to_sfens(PSV) == [row["sfen"] for row in table("sample.tsv")]
    flipped = training.transform(PSV, flip=True, mirror=True)
    assert flipped.tobytes() != PSV.tobytes()
    assert training.transform(flipped, flip=True, mirror=True).tobytes() == PSV.tobytes()


def test_any_layout_in_memory():
    askew = np.frombuffer(b"\0" + PSV.tobytes(), rs.PackedSfenValue, offset=1)
    renamed = PSV.view(
        [("a", "u1", 32), ("b", "<i2"), ("c", "<i2"), ("d", "<i2"), ("e", "i1"), ("f", "u1")]
    )
    for psv, hcpe in [(askew, HCPE), (renamed, HCPE), (PSV[::-3], HCPE[::-3]), (PSV[:0], HCPE[:0])]:
        assert training.to_hcpe(psv).tobytes() == hcpe.tobytes()
    for wrong in (HCPE, PSV.view("V40"), PSV.view(PSV.dtype.newbyteorder()), np.zeros(40), [1]):
        with pytest.raises(TypeError, match="expected an array of PackedSfenValue"):
            training.to_hcpe(wrong)
    with pytest.raises(ValueError, match="one dimension"):
        training.to_hcpe(PSV[:4].reshape(2, 2))


def test_a_bad_record_is_named():
    psv = np.resize(PSV, 20_000)
    psv["sfen"][17_000] = 255
    psv["move"][19_000] = int(rs.Move.from_usi("1a9b"))
    assert np.flatnonzero(~training.is_valid(psv)).tolist() == [17_000, 19_000]
    for call in (training.check, training.to_hcpe, training.to_sfens, training.nnue_features):
        with pytest.raises(rs.ShogiError, match=r"records\[17000\]: PackedSfen") as caught:
            call(psv)
        assert caught.value.item == 17_001
    with pytest.raises(rs.ShogiError, match=r"records\[1000\]: best move 1a9b"):
        training.check(psv[18_000:])


def test_features():
    rows = [row for row in table("features.tsv") if row["halfkp_black"] != "-"]
    boards = [rs.Board(row["sfen"]) for row in rows]
    psv = np.frombuffer(b"".join(board.to_psv(0, 0) for board in boards), rs.PackedSfenValue)
    for column, entering_king in (("sha256", False), ("sha256_nyugyoku", True)):
        batch = training.dlshogi_features(psv, entering_king=entering_king, labels=False)
        pairs = zip(batch.features1, batch.features2)
        digests = [hashlib.sha256(a.tobytes() + b.tobytes()).hexdigest() for a, b in pairs]
        assert digests == [row[column] for row in rows]
    for row, board, sides in zip(rows, boards, training.nnue_features(psv)):
        assert sorted(sides[board.turn]) == sorted(map(int, row["halfkp_black"].split()))
    assert training.nnue_features(psv, training.FeatureSet.K_A2).shape == (len(psv), 2, 42)


def test_targets():
    batch, rows = training.dlshogi_features(HCPE), table("sample.tsv")
    assert batch.labels.tolist() == [int(row["label"]) for row in rows]
    assert batch.results.tolist() == [float(row["result_label"]) for row in rows]
    assert np.allclose(batch.values, [float(row["value_label"]) for row in rows], atol=1e-6)
