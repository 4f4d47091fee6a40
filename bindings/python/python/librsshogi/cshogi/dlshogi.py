"""The inputs and labels of dlshogi's networks."""

from .._cshogi import Board as Board
from .._cshogi import make_input_features, make_move_label, use_entering_king

__all__ = [
    "FEATURES1_NUM",
    "FEATURES2_NUM",
    "make_input_features",
    "make_move_label",
    "use_nyugyoku_features",
]

FEATURES1_NUM, FEATURES2_NUM = use_entering_king(False)


def use_nyugyoku_features(use: bool) -> None:
    global FEATURES1_NUM, FEATURES2_NUM
    FEATURES1_NUM, FEATURES2_NUM = use_entering_king(bool(use))
