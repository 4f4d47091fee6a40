"""Runs a USI engine. A listener is called with each line that is sent or received."""

import locale
import os
import subprocess
from collections.abc import Callable, Sequence
from typing import Any

from . import _missing

__all__ = ["Engine", "InfoListener", "MultiPVListener"]

Listener = Callable[[str], object] | None


class Engine:
    def __init__(self, cmd: str, connect: bool = True, debug: bool = False) -> None:
        self.cmd, self.debug = cmd, debug
        self.proc: subprocess.Popen[bytes] | None = None
        self.name: str | None = None
        if connect:
            self.connect()

    def _tell(self, line: str, listener: Listener) -> None:
        if listener := print if self.debug else listener:
            listener(line)

    def _send(self, line: str, listener: Listener) -> None:
        if self.proc is None or self.proc.stdin is None:
            raise ValueError("the engine is not connected")
        self._tell(line, listener)
        self.proc.stdin.write(line.encode(locale.getpreferredencoding()) + b"\n")
        self.proc.stdin.flush()

    def _receive(self, last: str, listener: Listener, keep: bool = False) -> list[str]:
        """Up to the line that starts with `last`, which alone is returned unless `keep` is set."""
        assert self.proc is not None and self.proc.stdout is not None
        lines: list[str] = []
        for data in self.proc.stdout:
            line = data.strip().decode(locale.getpreferredencoding(), "replace")
            if listener is not _ignore:
                self._tell(line, listener)
            if line.startswith(last):
                return [*lines, line]
            lines += [line] * keep
        raise EOFError(f"{self.cmd} ended before it said {last}")

    def connect(self, listener: Listener = None) -> None:
        # Engines look for their files in their own folder.
        folder = os.path.dirname(self.cmd) or None
        program = os.path.abspath(self.cmd) if folder else self.cmd
        self.proc = subprocess.Popen(
            [program],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=folder,
        )
        self._send("usi", listener)
        for line in self._receive("usiok", _ignore, keep=True):
            if line.startswith("id name "):
                self.name = line.removeprefix("id name ")
                self._tell(self.name, listener)

    def usi(self, listener: Listener = None) -> list[str]:
        self._send("usi", listener)
        return self._receive("usiok", listener, keep=True)[:-1]

    def isready(self, listener: Listener = None) -> None:
        self._send("isready", listener)
        self._receive("readyok", listener)

    def setoption(self, name: str, value: object, listener: Listener = None) -> None:
        self._send(f"setoption name {name} value {value}", listener)

    def usinewgame(self, listener: Listener = None) -> None:
        self._send("usinewgame", listener)

    def position(
        self, moves: Sequence[str] | None = None, sfen: str = "startpos", listener: Listener = None
    ) -> None:
        self._send(" ".join(["position", sfen, *(["moves", *moves] if moves else [])]), listener)

    def go(
        self,
        ponder: bool = False,
        btime: int | None = None,
        wtime: int | None = None,
        byoyomi: int | None = None,
        binc: int | None = None,
        winc: int | None = None,
        nodes: int | None = None,
        listener: Listener = None,
    ) -> tuple[str, str | None]:
        """The best move, and the reply that the engine expects."""
        extra = {"binc": binc, "winc": winc} if byoyomi is None else {"byoyomi": byoyomi}
        limits = {"btime": btime, "wtime": wtime, **extra, "nodes": nodes}
        given = "".join(f" {key} {value}" for key, value in limits.items() if value is not None)
        self._send("go" + " ponder" * bool(ponder) + given, listener)
        words = self._receive("bestmove", listener)[0].split()
        return words[1], words[3] if len(words) > 3 and words[2] == "ponder" else None

    def go_mate(self, byoyomi: int | None = None, listener: Listener = None) -> str:
        self._send(f"go mate {'infinite' if byoyomi is None else byoyomi}", listener)
        return self._receive("checkmate", listener)[0].removeprefix("checkmate ")

    def ponderhit(self, listener: Listener = None) -> None:
        self._send("ponderhit", listener)

    def stop(self, listener: Listener = None) -> None:
        self._send("stop", listener)

    def gameover(self, result: str | None = None, listener: Listener = None) -> None:
        self._send(f"gameover {result}" if result else "gameover", listener)

    def quit(self, listener: Listener = None) -> None:
        self._send("quit", listener)
        if self.proc is not None:
            self.proc.communicate()
        self.proc = None


def _ignore(line: str) -> None:
    """As a listener, it also keeps `debug` quiet."""


def _fields(line: str) -> dict[str, Any]:
    """Of an info line that ends in a pv."""
    head, _, pv = line.partition(" pv ")
    fields: dict[str, Any] = {}
    words = head.split()[1:]
    for key, value in zip(words, [*words[1:], ""]):
        if key in ("lowerbound", "upperbound"):
            fields[key] = True
        elif key.isalpha():
            fields[key] = int(value) if value.lstrip("+-").isdigit() else value
    return fields | {"pv": pv.split()}


class InfoListener:
    """Keeps the last info line for the move that the engine chose."""

    bestmove: str | None = None
    mate_score = 100000
    re_bestmove, re_info = _missing.Attribute(), _missing.Attribute()

    def __init__(self, mate_score: int = 100000, listener: Listener = None) -> None:
        self.mate_score, self._listener = mate_score, listener
        self._lines: dict[str, str] = {}

    def listen(self) -> "InfoListener":
        return self

    def __call__(self, line: str) -> None:
        if self._listener:
            self._listener(line)
        if line.startswith("info ") and (pv := line.partition(" pv ")[2].split()):
            self._lines[pv[0]] = line
        elif line.startswith("bestmove "):
            self.bestmove = line.split()[1]

    @property
    def info(self) -> dict[str, Any] | None:
        line = self._lines.get(self.bestmove or "")
        return _fields(line) if line else None

    @property
    def pv(self) -> list[str] | None:
        return info["pv"] if (info := self.info) else None

    @property
    def score(self) -> int | None:
        info = self.info or {}
        if "mate" not in info:
            return info.get("cp")
        wins = info["mate"] == "+" or info["mate"] != "-" and info["mate"] > 0
        return self.mate_score if wins else -self.mate_score


class MultiPVListener:
    """Keeps the last info line of each rank."""

    re_multipv = _missing.Attribute()

    def __init__(self, listener: Listener = None) -> None:
        self._listener = listener
        self._lines: dict[int, str] = {}

    def listen(self) -> "MultiPVListener":
        return self

    def __call__(self, line: str) -> None:
        if self._listener:
            self._listener(line)
        if line.startswith("info ") and " multipv " in line and " pv " in line:
            self._lines[_fields(line)["multipv"]] = line

    @property
    def info(self) -> list[dict[str, Any]]:
        return [_fields(self._lines[rank]) for rank in sorted(self._lines)]
