"""The enums, errors and plain results that the compiled module hands out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._native import Move


# Scripts for cshogi catch either base.
class ShogiError(ValueError, RuntimeError):
    """Bad input. `status` names the cause; `line` and `item` count from 1, and are 0 if unknown."""

    def __init__(
        self, message: str, status: str = "Argument", line: int = 0, offset: int = 0, item: int = 0
    ) -> None:
        super().__init__(message)
        self.status, self.line, self.offset, self.item = status, line, offset, item


class LossWarning(UserWarning):
    """A format could not hold all that it was given."""


class Color(IntEnum):
    BLACK = 0
    WHITE = 1

    def opponent(self) -> Color:
        return Color(1 - self)


class PieceType(IntEnum):
    """A piece is its type, plus 16 for White."""

    PAWN = 1
    LANCE = auto()
    KNIGHT = auto()
    SILVER = auto()
    BISHOP = auto()
    ROOK = auto()
    GOLD = auto()
    KING = auto()
    PRO_PAWN = auto()
    PRO_LANCE = auto()
    PRO_KNIGHT = auto()
    PRO_SILVER = auto()
    HORSE = auto()
    DRAGON = auto()


class GameResult(IntEnum):
    DRAW = 0
    BLACK_WIN = 1
    WHITE_WIN = 2
    UNDECIDED = 3


class Notation(IntEnum):
    KIF = 0
    KI2 = 1
    CSA = 2
    USI = 3
    WESTERN = 4


class Ending(IntEnum):
    """Why a game ended. A record holds those up to OTHER."""

    RESIGN = 1
    MATE = auto()
    TIMEOUT = auto()
    ILLEGAL_LOSS = auto()
    ILLEGAL_WIN = auto()
    DECLARATION = auto()
    REPETITION = auto()
    IMPASSE = auto()
    DRAW = auto()
    MAX_MOVES = auto()
    INTERRUPT = auto()
    NO_MATE = auto()
    DEFAULT_WIN = auto()
    DEFAULT_LOSS = auto()
    OTHER = auto()
    NO_LEGAL_MOVE = auto()
    PERPETUAL_CHECK = auto()
    TRY = auto()


class RepetitionState(IntEnum):
    """For the side to move."""

    NONE = 0
    DRAW = auto()
    WIN = auto()
    LOSE = auto()
    SUPERIOR = auto()
    INFERIOR = auto()


class EnteringKingRule(IntEnum):
    NONE = 0
    POINTS_24 = auto()
    POINTS_24_HANDICAP = auto()
    POINTS_27 = auto()
    POINTS_27_HANDICAP = auto()
    TRY = auto()


class Verdict(IntEnum):
    UNKNOWN = 0
    MATE = 1
    NO_MATE = 2


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    line: list[Move]
    is_shortest: bool
    # The attacker's other checks: the ply from 1, the move, and whether it mates too.
    alternatives: list[tuple[int, Move, Verdict]]
    nodes: int


class ScoreKind(IntEnum):
    CENTIPAWNS = 1
    MATE = 2  # Plies to the end, positive if the mover wins.
    DECIDED = 3  # 1 for a win and -1 for a loss.


class Bound(IntEnum):
    EXACT = 0
    LOWER = 1
    UPPER = 2


class BookMark(IntEnum):
    """What an SBK says of a move."""

    NONE = 0
    FORCED = auto()
    GOOD = auto()
    DUBIOUS = auto()
    BLUNDER = auto()


@dataclass
class BookMove:
    """The score is for the side to move."""

    move: Move
    reply: Move | None = None
    score: int | None = None
    depth: int | None = None
    count: int | None = None
    comment: str = ""
    score_kind: ScoreKind = ScoreKind.CENTIPAWNS
    bound: Bound = Bound.EXACT
    mark: BookMark = BookMark.NONE


@dataclass
class BookEntry:
    """The SFEN has a move number only if the book has one."""

    sfen: str
    moves: Sequence[BookMove]
    comment: str = ""
    # In an SBK: the games that came here, Black's wins and White's.
    games: tuple[int, int, int] = (0, 0, 0)


@dataclass(frozen=True)
class Counts:
    """What a job or a loader read, kept and passed over as bad."""

    games: int
    positions: int
    kept: int
    bad: int
    # How many were left out or changed, by the names of the C constants RSSHOGI_COUNT_*, in lower case.
    notes: dict[str, int]
    # The records or games of each output.
    written: list[int]
