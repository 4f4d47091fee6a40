"""Training files of any size, and batches from them. docs/pipeline.md says what each option does."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from ._native import RawLoader, fit_scores, run_job
from ._types import Counts, ShogiError
from .training import FeatureSet

__all__ = ["Dataset", "DlshogiBatch", "Loader", "NnueBatch"]

Path = str | os.PathLike[str]
Batch = TypeVar("Batch")


class DlshogiBatch(NamedTuple):
    """All for the side to move. `values` are the scores as chances of winning."""

    features1: NDArray[Any]
    features2: NDArray[Any]
    policy: NDArray[np.float32]
    labels: NDArray[np.int64]
    results: NDArray[np.float32]
    values: NDArray[np.float32]


class NnueBatch(NamedTuple):
    """`indices` has the shape (positions, 2, inputs). Results and scores are the mover's."""

    indices: NDArray[np.int32]
    buckets: NDArray[np.int32]
    results: NDArray[np.float32]
    scores: NDArray[np.float32]
    turns: NDArray[np.int32]
    move_numbers: NDArray[np.int32]


class Loader(Generic[Batch]):
    """Each loop over it runs to the end of an epoch. Every batch has arrays of its own."""

    def __init__(self, raw: RawLoader, size: int, names: str, shape: Callable[..., Batch]) -> None:
        self._raw, self._names, self._shape, self._process = raw, names.split(), shape, os.getpid()
        self.batch_size = size

    def _open(self) -> RawLoader:
        if os.getpid() != self._process:
            raise ShogiError("a loader does not survive a fork: open it in this process", "State")
        return self._raw

    def __iter__(self) -> Iterator[Batch]:
        while arrays := self._open().next(self.batch_size, self._names):
            yield self._shape(*arrays)

    def tell(self) -> tuple[int, int, int, int]:
        """The place after the last batch, for a checkpoint. The first number is the epoch."""
        return self._open().tell()

    def seek(self, place: Sequence[int] | int) -> None:
        """Goes to a place from `tell`, or to the start of an epoch."""
        self._open().seek((place, 0, 0, 0) if isinstance(place, int) else place)

    def counts(self) -> Counts:
        return self._open().counts()


@dataclass(frozen=True)
class Dataset:
    """Files, folders or archives, and what to keep of them. The options are the command's."""

    inputs: Path | Sequence[Path]
    _: KW_ONLY
    min_rating: int = 0
    min_loser_rating: int = 0
    min_length: int = 0
    max_length: int | None = None
    endings: Sequence[str] | None = None
    skip_unscored: bool = False
    both_scored: bool = False
    unique_games: bool = False
    skip_draws: bool = False
    stop_at_mate: bool = False
    mate_score: int | None = None
    balanced: bool = False
    min_score: int | None = None
    max_score: int | None = None
    min_ply: int = 0
    max_ply: int | None = None
    skip_in_check: bool = False
    skip_captures: bool = False
    skip_unscored_plies: bool = False
    dlshogi_filter: bool = False
    rescale: float | None = None
    clamp_score: int | None = None
    check_rules: bool = False
    ignore_move_field: bool = False
    repair_results: bool = False
    skip_bad: bool = False
    threads: int = 1
    memory: int = 256 << 20
    temp_dir: Path | None = None

    @property
    def paths(self) -> list[Path]:
        return [self.inputs] if isinstance(self.inputs, str | os.PathLike) else list(self.inputs)

    def convert(self, path: Path) -> Counts:
        """Here and in each job, the extension tells the format."""
        return run_job(self, "convert", [path])

    def shuffle(self, path: Path, *, seed: int) -> Counts:
        return run_job(self, "shuffle", [path], seed)

    def sample(self, path: Path, count: int, *, seed: int) -> Counts:
        return run_job(self, "shuffle", [path], seed, count)

    def split(self, train: Path, test: Path, fraction: float, *, seed: int) -> Counts:
        return run_job(self, "split", [train, test], seed, fraction=fraction)

    def dedup(self, path: Path, *, average: bool = False) -> Counts:
        return run_job(self, "average" if average else "dedup", [path])

    def fit(self) -> float | None:
        """The coefficient of the scores, for `rescale`. None if they tell nothing of the results."""
        return fit_scores(self)

    def dlshogi(
        self,
        batch_size: int,
        *,
        seed: int | None = 0,
        rank: int = 0,
        world_size: int = 1,
        mirror: float = 0.0,
        temperature: float = 1.0,
        entering_king: bool = False,
        compact_labels: bool = False,
        planes: Literal["floats", "bytes", "bits"] = "floats",
    ) -> Loader[DlshogiBatch]:
        """With no `seed`, the positions come as the files have them."""
        if planes not in ("floats", "bytes", "bits"):
            raise ShogiError(f"planes is {planes!r}, not floats, bytes or bits")

        def shape(*arrays: NDArray[Any]) -> DlshogiBatch:
            features = (a if planes == "bits" else a.reshape(len(a), -1, 9, 9) for a in arrays[:2])
            return DlshogiBatch._make([*features, arrays[2], *(a[:, 0] for a in arrays[3:])])

        raw = RawLoader.dlshogi(
            self, (seed, rank, world_size, mirror), entering_king, compact_labels, temperature
        )
        return Loader(raw, batch_size, f"{planes}1 {planes}2 policy labels results values", shape)

    def nnue(
        self,
        batch_size: int,
        feature_set: FeatureSet = FeatureSet.HALFKP,
        *,
        seed: int | None = 0,
        rank: int = 0,
        world_size: int = 1,
        mirror: float = 0.0,
        mover_first: bool = True,
    ) -> Loader[NnueBatch]:
        """Without `mover_first`, Black's indices come first."""

        def shape(indices: NDArray[np.int32], *rest: NDArray[Any]) -> NnueBatch:
            return NnueBatch(indices.reshape(len(indices), 2, -1), *(a[:, 0] for a in rest))

        raw = RawLoader.nnue(self, (seed, rank, world_size, mirror), feature_set, mover_first)
        return Loader(raw, batch_size, " ".join(NnueBatch._fields), shape)
