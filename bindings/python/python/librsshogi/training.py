"""Whole arrays of PSV or HCPE records in one call. An error names the first bad record."""

from enum import IntEnum, auto
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._dtypes import HuffmanCodedPosAndEval, PackedSfenValue

__all__ = [
    "DlshogiArrays",
    "FeatureSet",
    "check",
    "dlshogi_features",
    "is_valid",
    "nnue_features",
    "to_hcpe",
    "to_psv",
    "to_sfens",
    "transform",
]

Records = NDArray[Any]


class FeatureSet(IntEnum):
    """The inputs of an NNUE network."""

    HALFKP = 0
    HALFKP_VM = auto()
    HALFKA1 = auto()
    HALFKA2 = auto()
    HALFKA_HM1 = auto()
    HALFKA_HM2 = auto()
    K_P = auto()
    K_A2 = auto()
    HALFKP_FACTORED = auto()

    @property
    def input_count(self) -> int:
        return _native.nnue_input_count(self)


class DlshogiArrays(NamedTuple):
    """All for the side to move. `values` are the scores as chances of winning."""

    features1: NDArray[np.float32]
    features2: NDArray[np.float32]
    labels: NDArray[np.int64]
    results: NDArray[np.float32]
    values: NDArray[np.float32]


def _layout(dtype: np.dtype[Any]) -> list[tuple[int, int, bool]]:
    """Scripts declare these dtypes themselves, with other names and signs."""
    fields = (dtype.fields or {}).values()
    plain = [(kind, offset) for kind, offset, *_ in fields if kind.base.kind in "iu"]
    return [(offset, kind.itemsize, kind.base.isnative) for kind, offset in plain]


def _records(records: Records, *dtypes: np.dtype[Any]) -> Records:
    dtypes = dtypes or (PackedSfenValue, HuffmanCodedPosAndEval)
    records = np.atleast_1d(records)
    found = records.dtype
    is_alike = ((found.itemsize, _layout(found)) == (d.itemsize, _layout(d)) for d in dtypes)
    if found not in dtypes and not any(is_alike):
        names = (
            "PackedSfenValue" if d is PackedSfenValue else "HuffmanCodedPosAndEval" for d in dtypes
        )
        raise TypeError(f"expected an array of {' or '.join(names)}, not of {found}")
    return records


def to_hcpe(psv: Records, *, check_rules: bool = False) -> Records:
    """The encoding is always checked; with `check_rules`, also each position and move."""
    return _native.convert_records(
        _records(psv, PackedSfenValue), HuffmanCodedPosAndEval, check_rules
    )


def to_psv(hcpe: Records, *, check_rules: bool = False) -> Records:
    """HCPE has no move numbers, so `gamePly` is 0."""
    return _native.convert_records(
        _records(hcpe, HuffmanCodedPosAndEval), PackedSfenValue, check_rules
    )


def check(records: Records) -> None:
    """Raises unless every position is playable, every move legal and every result in range."""
    _native.check_records(_records(records))


def is_valid(records: Records) -> NDArray[np.bool_]:
    """Which records pass `check`."""
    return _native.valid_records(_records(records))


def transform(records: Records, *, flip: bool = False, mirror: bool = False) -> Records:
    """`flip` swaps the sides, and `mirror` left and right."""
    return _native.transform_records(_records(records), flip, mirror)


def to_sfens(records: Records) -> list[str]:
    return _native.record_sfens(_records(records))


def dlshogi_features(
    records: Records,
    *,
    entering_king: bool = False,
    labels: bool = True,
    compact_labels: bool = False,
) -> DlshogiArrays:
    """Without `labels`, that array is empty and a record needs no move."""
    return DlshogiArrays(
        *_native.dlshogi_features(_records(records), entering_king, labels, compact_labels)
    )


def nnue_features(
    records: Records, feature_set: FeatureSet = FeatureSet.HALFKP
) -> NDArray[np.int32]:
    """The active inputs, of shape (records, 2, inputs), with the side to move first."""
    return _native.nnue_features(_records(records), feature_set)
