"""PGN files, in which the first player is White."""

from collections.abc import Sequence
from datetime import datetime
from typing import TextIO

from .. import _cshogi
from . import _constants as c
from ._files import Path, opened

PGN_SQUARE_NAMES = [file + rank for file in "ihgfedcba" for rank in "987654321"]
PGN_HAND_PIECES = list("PLNSGBR")
PGN_PIECE_TYPES = [None, *"PLNSBRGK", *("+" + letter for letter in "PLKSBR")]


def move_to_san(move: int) -> str:
    to = PGN_SQUARE_NAMES[_cshogi.move_to(move)]
    if _cshogi.move_is_drop(move):
        return f"{PGN_HAND_PIECES[_cshogi.move_drop_hand_piece(move)]}@{to}"
    piece = PGN_PIECE_TYPES[_cshogi.move_from_piece_type(move)]
    origin = PGN_SQUARE_NAMES[_cshogi.move_from(move)]
    return f"{piece}{origin}{to}{'+' * _cshogi.move_is_promotion(move)}"


class Exporter:
    def __init__(self, path: Path | None = None, append: bool = False) -> None:
        self.f: TextIO | None = None
        if path:
            self.open(path, append)

    def open(self, path: Path, append: bool = False) -> None:
        self.f = open(path, "a" if append else "w", newline="\n")

    def close(self) -> None:
        opened(self.f).close()

    def tag_pair(
        self,
        names: Sequence[str],
        result: int,
        event: str = "?",
        site: str = "?",
        starttime: datetime | None = None,
        round: int = 1,
    ) -> None:
        results = {c.BLACK_WIN: "1-0", c.WHITE_WIN: "0-1", c.DRAW: "1/2-1/2"}
        self._result = results.get(result, "*")
        date = (starttime or datetime.now()).strftime("%Y.%m.%d")
        tags = {"Event": event, "Site": site, "Date": date, "Round": round}
        tags |= {"White": names[0], "Black": names[1], "Result": self._result}
        opened(self.f).write("".join(f'[{key} "{value}"]\n' for key, value in tags.items()) + "\n")

    def movetext(self, moves: Sequence[int]) -> None:
        file, line = opened(self.f), ""
        for ply, move in enumerate(moves):
            word = move_to_san(move) if ply % 2 else f"{ply // 2 + 1}. {move_to_san(move)}"
            if ply + 1 == len(moves):
                word += " " + self._result
            if len(line) + len(word) > 81:
                file.write(line.rstrip() + "\n")
                line = ""
            line += word + " "
        file.write(line.rstrip() + "\n\n")
        file.flush()
