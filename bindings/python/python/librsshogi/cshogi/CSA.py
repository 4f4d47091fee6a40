"""CSA files."""

import os
from collections.abc import Mapping, Sequence
from typing import TextIO

from .._cshogi import Board, move_to_csa
from .._cshogi import Parser as Parser
from ._constants import STARTING_SFEN
from ._files import Path, opened

COLOR_SYMBOLS = ["+", "-"]
JAPANESE_END_GAMES = {
    "%TORYO": "投了",
    "%CHUDAN": "中断",
    "%SENNICHITE": "千日手",
    "%TIME_UP": "切れ負け",
    "%ILLEGAL_MOVE": "反則負け",
    "%JISHOGI": "持将棋",
    "%KACHI": "入力宣言",
}


class Exporter:
    def __init__(
        self, path: Path | None = None, append: bool = False, encoding: str | None = None
    ) -> None:
        self.f: TextIO | None = None
        self.turn = 0
        if path:
            self.open(path, append, encoding)

    def open(self, path: Path, append: bool = False, encoding: str | None = None) -> None:
        self.f = open(os.fspath(path), "a" if append else "w", encoding=encoding, newline="\n")

    def close(self) -> None:
        opened(self.f).close()

    def info(
        self,
        init_board: Board | str | None = None,
        names: Sequence[str] | None = None,
        var_info: Mapping[str, str] | None = None,
        comment: str | None = None,
        version: str | None = None,
    ) -> None:
        file = opened(self.f)
        if file.tell():
            file.write("/\n")
        if version:
            file.write(version + "\n")
        for sign, name in zip(COLOR_SYMBOLS, names or ()):
            file.write(f"N{sign}{name}\n")
        if comment:
            # One that has its mark is taken to be whole lines, as the parser gives them.
            file.write(comment if comment[0] == "'" else f"'{comment}\n")
        for key, value in (var_info or {}).items():
            file.write(f"${key}:{value}\n")
        board = init_board if isinstance(init_board, Board) else Board(init_board)
        file.write("PI\n+\n" if board.sfen() == STARTING_SFEN else board.csa_pos())
        self.turn = board.turn

    def move(
        self, move: int, time: float | None = None, comment: str | None = None, sep: str = "\n"
    ) -> None:
        parts = [COLOR_SYMBOLS[self.turn] + move_to_csa(move)]
        if time is not None:
            parts.append(f"T{time}")
        if comment:
            parts.append("'" + comment)
        opened(self.f).write(sep.join(parts) + "\n")
        self.turn ^= 1

    def endgame(self, endgame: str, time: float | None = None) -> None:
        file = opened(self.f)
        file.write(endgame + ("\n" if time is None else f"\nT{time}\n"))
        file.flush()
