"""Lines of the USI protocol."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

from ._native import Move, parse_usi, write_usi
from ._types import Bound, ShogiError

__all__ = [
    "VALUE_MATE",
    "UsiBestMove",
    "UsiGoCommand",
    "UsiInfo",
    "parse",
    "parse_bestmove",
    "parse_info",
    "write",
]

VALUE_MATE = 32000


def parse(line: str) -> tuple[str, dict[str, Any]]:
    """The command of any line, or "unknown", and its fields."""
    return parse_usi(line)


def write(command: str, **fields: Any) -> str:
    """The inverse of `parse`. A field that is None is left out."""
    return write_usi(command, {name: value for name, value in fields.items() if value is not None})


def _fields(line: str, wanted: str) -> dict[str, Any]:
    command, found = parse(line)
    if command != wanted:
        raise ShogiError(f"{line[:40]!r} does not start with {wanted}", "Syntax")
    return found


@dataclass(frozen=True)
class UsiInfo:
    """For a mate in n plies, `score` is VALUE_MATE - n and `mate` is n; both negative if mated."""

    pv: tuple[Move, ...] = ()
    score: int | None = None
    mate: int | None = None
    bound: Bound = Bound.EXACT
    depth: int | None = None
    seldepth: int | None = None
    nodes: int | None = None
    time: int | None = None
    hashfull: int | None = None
    nps: int | None = None
    multipv: int | None = None
    string: str | None = None


def parse_info(line: str) -> UsiInfo:
    found = _fields(line, "info")
    info = {field.name: found[field.name] for field in fields(UsiInfo) if field.name in found}
    mate, score = found.get("scoremate"), found.get("scorecp")
    if mate is not None or "matesign" in found:
        sign = found.get("matesign", 1 if mate and mate > 0 else -1)
        score = sign * (VALUE_MATE - abs(mate or 0))
    bound = (
        Bound.LOWER
        if "lowerbound" in found
        else Bound.UPPER
        if "upperbound" in found
        else Bound.EXACT
    )
    info.update(pv=tuple(found.get("pv", ())), score=score, mate=mate, bound=bound)
    return UsiInfo(**info)


@dataclass(frozen=True)
class UsiBestMove:
    bestmove: Move
    ponder: Move | None = None

    def to_string(self) -> str:
        ponder = None if self.ponder is None else [self.ponder]
        return write("bestmove", bestmove=[self.bestmove], pondermove=ponder)


def parse_bestmove(line: str) -> UsiBestMove:
    found = _fields(line, "bestmove")
    return UsiBestMove(*found["bestmove"], *found.get("pondermove", ()))


@dataclass(frozen=True)
class UsiGoCommand:
    """Times are in milliseconds."""

    searchmoves: Sequence[Move] = ()
    ponder: bool = False
    btime: int | None = None
    wtime: int | None = None
    binc: int | None = None
    winc: int | None = None
    byoyomi: int | None = None
    infinite: bool = False
    nodes: int | None = None
    depth: int | None = None
    movetime: int | None = None
    mate: int | None = None
    movestogo: int | None = None
    rtime: int | None = None
    perft: int | None = None

    @classmethod
    def parse(cls, line: str) -> "UsiGoCommand":
        found = _fields(line, "go")
        found.update({flag: flag in found for flag in ("ponder", "infinite")})
        found["searchmoves"] = tuple(found.get("searchmoves", ()))
        return cls(**found)

    def to_string(self) -> str:
        return write("go", **vars(self) | {"searchmoves": self.searchmoves or None})

    __str__ = to_string
