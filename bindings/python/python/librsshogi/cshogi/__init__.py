"""cshogi's interface over this library. docs/python.md lists the differences."""

import importlib as _importlib
from types import ModuleType as _ModuleType

from .._cshogi import Board as Board
from .._cshogi import DfPn as DfPn
from .._cshogi import MoveList as _MoveList
from .._cshogi import Parser as Parser
from .._cshogi import move16 as move16
from .._cshogi import move16_from_psv as move16_from_psv
from .._cshogi import move16_to_psv as move16_to_psv
from .._cshogi import move_cap as move_cap
from .._cshogi import move_drop_hand_piece as move_drop_hand_piece
from .._cshogi import move_from as move_from
from .._cshogi import move_from_piece_type as move_from_piece_type
from .._cshogi import move_is_drop as move_is_drop
from .._cshogi import move_is_promotion as move_is_promotion
from .._cshogi import move_rotate as move_rotate
from .._cshogi import move_to as move_to
from .._cshogi import move_to_csa as move_to_csa
from .._cshogi import move_to_usi as move_to_usi
from .._cshogi import rotate_sfen as rotate_sfen
from .._dtypes import *
from . import _missing
from ._constants import *
from ._svg import SvgWrapper as SvgWrapper

OslDfPn = DfPn


def LegalMoveList(board: Board) -> _MoveList:
    return board.legal_moves


def PseudoLegalMoveList(board: Board) -> _MoveList:
    return board.pseudo_legal_moves


def CheckMoveList(board: Board) -> _MoveList:
    return board.check_moves


def opponent(color: int) -> int:
    return BLACK if color == WHITE else WHITE


def make_file(sq: int) -> int:
    return int(sq) // 9


def make_rank(sq: int) -> int:
    return int(sq) % 9


def piece_to_piece_type(p: int) -> int:
    return int(p) % 16


def hand_piece_to_piece_type(hp: int) -> int:
    return (PAWN, LANCE, KNIGHT, SILVER, GOLD, BISHOP, ROOK)[hp]


def to_usi(move: int) -> bytes:
    return move_to_usi(move).encode()


def to_csa(move: int) -> bytes:
    return move_to_csa(move).encode()


__all__ = [name for name in dir() if name[0] != "_" and name not in ("np", "OslDfPn", "Parser")]


def __getattr__(name: str) -> _ModuleType:
    if name in ("CSA", "KI2", "KIF", "PGN", "dlshogi", "usi"):
        return _importlib.import_module(f"{__name__}.{name}")
    if name in ("cli", "elo", "gym_shogi", "osl", "web") or name.startswith("SVG_"):
        _missing.refuse(name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
