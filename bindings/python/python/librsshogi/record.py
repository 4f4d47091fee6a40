"""Where the Python package rsshogi keeps these names."""

from . import GameResult, Record

__all__ = ["GameResult", "Record"]
