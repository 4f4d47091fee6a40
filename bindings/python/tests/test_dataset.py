"""Jobs and the loader."""

import librsshogi as rs
import numpy as np
import pytest
from helpers import DATA
from librsshogi import Dataset, training

PSV = np.fromfile(DATA / "sample.psv", rs.PackedSfenValue)


def joined(loader):
    return [np.concatenate(column) for column in zip(*loader)]


def test_an_epoch_in_order_is_the_file():
    dataset, expected = Dataset(DATA / "sample.psv"), training.dlshogi_features(PSV)
    features1, features2, policy, *targets = joined(dataset.dlshogi(100, seed=None))
    assert all(map(np.array_equal, [features1, features2, *targets], expected))
    assert np.array_equal(policy.argmax(axis=1), expected.labels)
    assert np.array_equal(joined(dataset.dlshogi(99, seed=None, planes="bytes"))[0], features1)
    assert joined(dataset.dlshogi(99, planes="bits"))[0].sum() > 0
    for kind in training.FeatureSet:
        batch = next(iter(dataset.nnue(len(PSV), kind, seed=None)))
        assert np.array_equal(batch.indices, training.nnue_features(PSV, kind))
        assert batch.indices.max() < kind.input_count
        assert np.array_equal(batch.scores, PSV["score"])


def test_epochs_and_resuming():
    loader = Dataset([DATA / "sample.hcpe3"], threads=2).dlshogi(64, seed=1, mirror=0.5)
    first, second = joined(loader), joined(loader)
    assert len(first[3]) == len(second[3]) > 64 and not np.array_equal(first[3], second[3])
    assert np.allclose(first[2].sum(axis=1), 1)
    loader.seek(0)
    batch = next(iter(loader))
    assert all(a.flags.c_contiguous and a.flags.writeable and a.flags.aligned for a in batch)
    again = Dataset(DATA / "sample.hcpe3").dlshogi(50, seed=1, mirror=0.5)
    again.seek(loader.tell())
    assert np.array_equal(joined(again)[3], first[3][64:])


def test_the_fit_follows_the_scale_of_the_scores(tmp_path):
    games = PSV.copy()
    games["score"] = np.resize([-400, -100, 100, 400], len(games))
    wins = np.random.default_rng(1).random(len(games)) < 1 / (1 + np.exp(-games["score"] / 300))
    games["game_result"] = np.where(wins, 1, -1)
    games.tofile(tmp_path / "a.psv")
    assert Dataset(tmp_path / "a.psv").fit() == pytest.approx(300, rel=0.2)
    games["score"] = 0
    games.tofile(tmp_path / "a.psv")
    assert Dataset(tmp_path / "a.psv").fit() is None


@pytest.mark.filterwarnings("ignore::librsshogi.LossWarning")
def test_jobs_and_filters(tmp_path):
    dataset, out = Dataset(DATA / "sample.psv", min_score=-300, max_score=300), tmp_path / "a.psv"
    kept = PSV[abs(PSV["score"].astype(int)) <= 300]
    counts = dataset.convert(out)
    assert out.read_bytes() == kept.tobytes()
    assert (counts.written, counts.notes) == ([len(kept)], {"score": len(PSV) - len(kept)})
    dataset.shuffle(out, seed=1)
    shuffled = np.fromfile(out, PSV.dtype)
    assert shuffled.tobytes() != kept.tobytes()
    assert sorted(r.tobytes() for r in shuffled) == sorted(r.tobytes() for r in kept)
    dataset.sample(out, 5, seed=1)
    assert out.read_bytes() == shuffled[:5].tobytes()
    assert sum(dataset.split(out, tmp_path / "b.hcpe", 0.5, seed=1).written) == len(kept)
    positions = len({record["sfen"].tobytes() for record in kept})
    assert dataset.dedup(out).written == dataset.dedup(out, average=True).written == [positions]
    assert Dataset(DATA / "sample.hcpe3", endings=["time", "illegal-move"]).convert(out).kept == 0


def test_bad_data(tmp_path):
    damaged = PSV.copy()
    damaged["sfen"][900] = 255
    damaged.tofile(path := tmp_path / "bad.psv")
    with pytest.raises(rs.ShogiError, match="bad.psv: record 901"):
        joined(Dataset(path).nnue(64))
    loader = Dataset(path, skip_bad=True).nnue(64)
    assert len(joined(loader)[0]) == len(PSV) - 1 and loader.counts().bad == 1
    with pytest.raises(FileNotFoundError):
        Dataset(tmp_path / "absent.psv").nnue(64)
    with pytest.raises(rs.ShogiError, match="not an ending"):
        Dataset(path, endings=["boredom"]).nnue(64)
    with pytest.raises(rs.ShogiError, match="one position or more"):
        joined(Dataset(path).nnue(0))
