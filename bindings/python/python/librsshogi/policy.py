"""The labels of a policy head, as dlshogi numbers them."""

from ._native import (
    COMPACT_MOVE_LABEL_COUNT,
    MOVE_LABEL_COUNT,
    compact_move_label,
    compact_move_label_to_move_label,
    label_to_move,
    move_label,
    move_label_to_compact,
)

__all__ = [
    "COMPACT_MOVE_LABEL_COUNT",
    "MOVE_LABEL_COUNT",
    "compact_move_label",
    "compact_move_label_to_move_label",
    "label_to_move",
    "move_label",
    "move_label_to_compact",
]
