"""Where the Python package rsshogi keeps these names."""

from . import AperyMove, AperyMove32, Board, Color, Move, Move32, PieceType, PositionState

__all__ = [
    "AperyMove",
    "AperyMove32",
    "Board",
    "Color",
    "Move",
    "Move32",
    "PieceType",
    "PositionState",
]
