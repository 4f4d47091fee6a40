"""KI2 files."""

import re
from datetime import datetime
from typing import TextIO

from .. import _cshogi
from .._cshogi import Board as Board
from .._cshogi import move_drop_hand_piece as move_drop_hand_piece
from .._cshogi import move_from as move_from
from .._cshogi import move_from_piece_type as move_from_piece_type
from .._cshogi import move_is_drop as move_is_drop
from .._cshogi import move_is_promotion as move_is_promotion
from .._cshogi import move_to as move_to
from .._cshogi import move_to_ki2 as move_to_ki2
from . import _japanese
from . import hand_piece_to_piece_type as hand_piece_to_piece_type
from ._constants import BLACK_WIN as BLACK_WIN
from ._constants import DRAW as DRAW
from ._constants import WHITE_WIN as WHITE_WIN
from ._files import Path, opened

PIECE_JAPANESE_SYMBOLS2 = ["", *"歩香桂銀角飛金玉と", "成香", "成桂", "成銀", "馬", "龍"]

_MOVE = re.compile(r"[▲△☗☖▼▽][^▲△☗☖▼▽]+")


class Parser(_japanese.Game):
    @staticmethod
    def parse_file(path: Path) -> "Parser":
        return Parser.parse_str(_cshogi.read_text(path))

    @staticmethod
    def parse_str(kif_str: str) -> "Parser":
        game, played, opening = Parser(), 0, []
        game.endgame = ""
        for comment, line in game._read(kif_str, impasse="%JISHOGI"):
            if comment is None:
                played += len(_MOVE.findall(line)) if _MOVE.match(line.lstrip()) else 0
            elif not played:
                opening.append(comment)
            else:
                # As in cshogi, a second line of comment takes the place of the next move's.
                game.comments += [*[None] * (played - 1 - len(game.comments)), comment]
        game.comments += [None] * (played - len(game.comments))
        game.comment = "\n".join(opening)
        game.var_info.pop("開始日時", None)
        return game

    @staticmethod
    def parse_move_str(line: str, board: Board) -> list[int]:
        """Plays the moves of a line."""
        moves = []
        for text in _MOVE.findall(line):
            moves.append(_cshogi.move_from_japanese(text, board))
            board.push(moves[-1])
        return moves


class Exporter:
    def __init__(self, path: Path | None = None) -> None:
        self.kifu: TextIO | None = None
        if path:
            self.open(path)

    def open(self, path: Path) -> None:
        self.kifu = open(path, "w", encoding="cp932")
        self.board = Board()

    def close(self) -> None:
        opened(self.kifu).close()

    def header(self, names: list[str], starttime: datetime | None = None) -> None:
        opened(self.kifu).write(_japanese.header(names, starttime, "手合割：平手") + "\n")

    def move(self, move: int, comment: str | None = None) -> None:
        file, text = opened(self.kifu), move_to_ki2(move, self.board)
        self.board.push(move)
        file.write(f"{text}\n**{comment}\n" if comment else f"{text}\n")

    def end(self, reason: str) -> None:
        """cshogi writes no ending into KI2."""
