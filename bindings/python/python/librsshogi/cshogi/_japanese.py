"""What the parsers of KIF and KI2 share. The core reads the start and the moves. The other
attributes are the file's own words, which are gathered here line by line."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import ClassVar

from .._cshogi import handicap_sfen, read_japanese
from .._types import ShogiError
from . import _constants as c
from . import _missing

_SIDES = {"先手": c.BLACK, "下手": c.BLACK, "後手": c.WHITE, "上手": c.WHITE}
_HANDICAPS = "平手 香落ち 右香落ち 角落ち 飛車落ち 飛香落ち 二枚落ち 三枚落ち 四枚落ち 五枚落ち 左五枚落ち 六枚落ち 八枚落ち 十枚落ち"
_SUMMARY = re.compile(
    r"まで\d+手で(?:([先後上下]手)の(勝ち|入玉勝ち|反則勝ち|反則負け)|(千日手|持将棋|中断))"
)


class ParserException(ShogiError):
    pass


class Game:
    MOVE_RE, RESULT_RE = _missing.Attribute(), _missing.Attribute()
    HANDYCAP_SFENS: ClassVar = {name: handicap_sfen(name) for name in _HANDICAPS.split()} | {
        "その他": None
    }

    def __init__(self) -> None:
        self.starttime: datetime | None = None
        self.names: list[str | None] = [None, None]
        self.sfen = c.STARTING_SFEN
        self.var_info: dict[str, str] = {}
        self.comment = ""
        self.moves: list[int] = []
        self.comments: list[str | None] = []
        self.win: int | None = None
        self.endgame: str | None = None

    @staticmethod
    def parse_pieces_in_hand(target: str) -> dict[int, int]:
        items = target.replace("なし", "").split()
        counts = (c.NUMBER_JAPANESE_KANJI_SYMBOLS.index(item[1:] or "一") for item in items)
        return {c.PIECE_JAPANESE_SYMBOLS.index(item[0]): n for item, n in zip(items, counts)}

    def _read(self, text: str, impasse: str) -> Iterator[tuple[str | None, str]]:
        """Takes the headers and the summary, and gives each other line of the main line with the
        comment that it is, if it is one."""
        text = text.removeprefix("\ufeff")
        if text.strip():
            try:
                self.sfen, self.moves = read_japanese(text)
            except ShogiError as error:
                raise ParserException(
                    str(error), error.status, error.line, error.offset, error.item
                ) from None
        for line in re.split(r"\r\n?|\n", text):
            if line.startswith("*"):
                yield line[1:].removeprefix("*"), line
            elif line.startswith("変化："):
                return
            elif "：" in line:
                self._take_header(*line.rstrip("　").split("：", 1))
            elif summary := _SUMMARY.match(line):
                self._take_summary(summary[1], summary[2] or summary[3], impasse)
                return
            else:
                yield None, line

    def _take_header(self, key: str, value: str) -> None:
        if key in _SIDES:
            self.names[_SIDES[key]] = value
        elif key != "手合割" and key.removesuffix("の持駒") not in _SIDES:
            self.var_info[key] = value
        if key == "開始日時":
            for form in ("%Y/%m/%d %H:%M:%S", "%Y/%m/%d %H:%M"):
                with suppress(ValueError):
                    self.starttime = datetime.strptime(value, form)

    def _take_summary(self, side: str | None, word: str, impasse: str) -> None:
        if side is None:
            self.endgame = {"千日手": "%SENNICHITE", "持将棋": impasse, "中断": "%CHUDAN"}[word]
            self.win = None if word == "中断" else c.DRAW
            return
        color = _SIDES[side]
        self.win = c.BLACK_WIN + (color ^ (word == "反則負け"))
        endings = {"勝ち": "%TORYO", "入玉勝ち": "%KACHI", "反則負け": "%ILLEGAL_MOVE"}
        self.endgame = endings.get(word, f"%{'+-'[color]}ILLEGAL_ACTION")


def header(names: list[str], starttime: datetime | None, start: str) -> str:
    time = (starttime or datetime.now()).strftime("%Y/%m/%d %H:%M:%S")
    return f"開始日時：{time}\n{start}\n先手：{names[0]}\n後手：{names[1]}\n"
