"""KIF files."""

import math
import os
import re
from datetime import datetime
from itertools import pairwise
from typing import TextIO

from .. import _cshogi
from .._cshogi import Board as Board
from .._cshogi import board_to_bod as board_to_bod
from .._cshogi import move_to as move_to
from .._cshogi import move_to_bod as move_to_bod
from . import _constants, _japanese
from ._constants import BLACK_WIN as BLACK_WIN
from ._constants import DRAW as DRAW
from ._constants import WHITE_WIN as WHITE_WIN
from ._files import Path, opened
from ._japanese import ParserException as ParserException

KIFU_TO_SQUARE_NAMES = [f + r for f in "１２３４５６７８９" for r in "一二三四五六七八九"]
KIFU_FROM_SQUARE_NAMES = [f + r for f in "123456789" for r in "123456789"]
_GLYPHS = ["・", *_constants.PIECE_JAPANESE_SYMBOLS[1:]]
PIECE_BOD_SYMBOLS = [
    *(" " + glyph for glyph in _GLYPHS),
    "",
    " ・",
    *("v" + glyph for glyph in _GLYPHS[1:]),
]

_LINE = re.compile(
    r"\s*[0-9]+(?![0-9])\s*(?:(?P<ending>中断|投了|持将棋|千日手|詰み|切れ負け|反則勝ち|反則負け)"
    r"|(?P<move>[▲△]?(?:[１-９1-9][一-龥１-９1-9]|同|パス)[^(+]*?(?:\(\d\d\)|打|(?=\s*$|\s*\())))"
    r"\s*(?:\( *(?P<time>\d+(?::\d+)*)/\d+(?::\d+)*\))?"
)
_ENDINGS = {
    "resign": ("投了", "{side}の勝ち"),
    "win": ("入玉宣言", "入玉宣言"),
    "draw": ("持将棋", "持将棋"),
    "sennichite": ("千日手", "千日手"),
    "illegal_win": ("反則勝ち", "{side}の反則勝ち"),
    "illegal_lose": ("反則負け", "{side}の反則負け"),
}


def _seconds(time: str) -> int:
    return sum(int(part) * int(60**place) for place, part in enumerate(reversed(time.split(":"))))


class Parser(_japanese.Game):
    def __init__(self) -> None:
        super().__init__()
        self.times: list[int] = []

    @staticmethod
    def parse_file(path: Path) -> "Parser":
        return Parser.parse_str(_cshogi.read_text(path))

    @staticmethod
    def parse_str(kif_str: str) -> "Parser":
        game, played, opening = Parser(), 0, []
        for comment, line in game._read(kif_str, impasse="%SENNICHITE"):
            if comment is not None and not played:
                opening.append(comment)
            elif comment is not None:
                game.comments += [None] * (played - len(game.comments))
                earlier = game.comments[-1]
                game.comments[-1] = comment if earlier is None else f"{earlier}\n{comment}"
            elif found := _LINE.match(line):
                played += found["move"] is not None
                if found["time"]:
                    game.times.append(_seconds(found["time"]))
        game.comment = "\n".join(opening)
        return game

    @staticmethod
    def parse_move_str(line: str, board: Board) -> tuple[int | None, int | None, str | None]:
        """The move, its seconds and the ending, as far as the line has them."""
        if not (found := _LINE.match(line)):
            return None, None, None
        move = _cshogi.move_from_japanese(found["move"], board) if found["move"] else None
        return move, _seconds(found["time"]) if found["time"] else None, found["ending"]


def sec_to_time(sec: float) -> tuple[int, int, int]:
    minutes, seconds = divmod(math.ceil(sec), 60)
    return *divmod(minutes, 60), seconds


def move_to_kif(move: int, prev_move: int | None = None) -> str:
    square = KIFU_TO_SQUARE_NAMES[move_to(move)]
    if prev_move and move_to(prev_move) == move_to(move):
        square = "同　"
    origin = _cshogi.move_from(move)
    if _cshogi.move_is_drop(move):
        return f"{square}{_GLYPHS[origin - 80]}打"
    piece = _constants.PIECE_JAPANESE_SYMBOLS[_cshogi.move_from_piece_type(move)]
    return (
        f"{square}{piece}{'成' * _cshogi.move_is_promotion(move)}({KIFU_FROM_SQUARE_NAMES[origin]})"
    )


class Exporter:
    def __init__(self, path: Path | None = None) -> None:
        self.kifu: TextIO | None = None
        if path:
            self.open(path)

    def open(self, path: Path) -> None:
        self.kifu = open(
            path, "w", encoding="utf-8" if os.fspath(path).endswith(".kifu") else "cp932"
        )
        self.prev_move: int | None = None
        self.move_number = 1

    def close(self) -> None:
        opened(self.kifu).close()

    def header(
        self,
        names: list[str],
        starttime: datetime | None = None,
        handicap: Board | str | None = None,
    ) -> None:
        if isinstance(handicap, str) and handicap.startswith("sfen "):
            handicap = Board(handicap)
        if isinstance(handicap, Board):
            start = board_to_bod(handicap)
        else:
            start = f"手合割：{'平手' if handicap is None else handicap}"
        opened(self.kifu).write(
            _japanese.header(names, starttime, start) + "手数----指手---------消費時間--\n"
        )

    def _line(self, text: str, sec: float, sec_sum: float) -> None:
        padding = " " * (18 - len(text.encode("cp932")))
        times = "{:2}:{:02}/{:02}:{:02}:{:02}".format(
            *divmod(math.ceil(sec), 60), *sec_to_time(sec_sum)
        )
        opened(self.kifu).write(f"{self.move_number:4} {text}{padding}({times})\n")

    def move(self, move: int, sec: float = 0, sec_sum: float = 0) -> None:
        self._line(move_to_kif(move, self.prev_move), sec, sec_sum)
        self.prev_move = move
        self.move_number += 1

    def end(self, reason: str, sec: float = 0, sec_sum: float = 0) -> None:
        if reason not in _ENDINGS:
            raise ValueError(f"the reason is {reason!r}, not one of {', '.join(_ENDINGS)}")
        word, summary = _ENDINGS[reason]
        self._line(word, sec, sec_sum)
        count = self.move_number + (1 if reason == "draw" else -1)
        side = "後手" if self.move_number % 2 else "先手"
        opened(self.kifu).write(f"まで{count}手で{summary.format(side=side)}\n")

    def info(self, info: str) -> None:
        """Notes a USI info line of the search that chose the last move."""
        words, parts, by_black = info.split(" "), ["**対局"], self.move_number % 2 == 0
        for key, value in pairwise(words):
            if key == "time":
                minutes, seconds = divmod(int(value) / 1000, 60)
                parts.append(f"時間 {minutes:02.0f}:{seconds:04.1f}")
            elif key in ("depth", "nodes"):
                parts.append(f"{'深さ' if key == 'depth' else 'ノード数'} {value}")
            elif key == "cp":
                parts.append(f"評価値 {int(value) if by_black else -int(value)}")
            elif key == "mate":
                # cshogi takes the first character for a sign, whatever it is.
                parts.append(f"{'+' if value.startswith('+') == by_black else '-'}詰{value[1:]}")
        opened(self.kifu).write(" ".join(parts) + "\n")
