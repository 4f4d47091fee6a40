"""The compatible module beside cshogi itself: parsers, exporters and engines."""

import faulthandler
import os
import pickle
import sys
from datetime import datetime
from pathlib import Path

import cshogi as theirs
import cshogi.CSA
import cshogi.KI2
import cshogi.KIF
import cshogi.PGN
import cshogi.usi
import librsshogi
import librsshogi.cshogi as ours
import pytest
from helpers import DATA, games, python

NOON = datetime(2020, 1, 2, 12, 4, 5)
CSA_LINES = """'first
V2.2
N+a b\x20
N-後
$EVENT:x:y
'black_rate:a+0f:3500.7
'white_rate:b:12
PI
+
+7776FU
T3
'** 30 -3334FU #12
'more
-3334FU,T4
+2726FU,'v=0.5,800,2726FU,3
-8384FU
'**30
+2624FU
-8485FU
'** -1.5 x
"""


def attributes(parser):
    names = (n for n in dir(parser) if n[0] != "_" and not n.isupper())
    return {n: getattr(parser, n) for n in names if not callable(getattr(parser, n))}


def in_child(work):
    """None if cshogi raises or crashes."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            faulthandler.disable()
            with open(writing, "wb") as pipe:
                pickle.dump(work(), pipe)
        finally:
            os._exit(0)
    os.close(writing)
    with open(reading, "rb") as pipe:
        data = pipe.read()
    os.waitpid(child, 0)
    return pickle.loads(data) if data else None


def written(tmp_path, kind, suffix, write):
    """The file that both exporters make."""
    paths = [tmp_path / (m.__name__ + suffix) for m in (ours, theirs)]
    for module, path in zip((ours, theirs), paths):
        exporter = getattr(module, kind).Exporter(str(path))
        write(module, exporter)
        exporter.close()
    assert paths[0].read_bytes() == paths[1].read_bytes()
    return str(paths[0])


def test_csa(tmp_path):
    def write(m, out):
        for number, game in enumerate(games()):
            start = m.Board()
            for move in game[:number]:
                start.push(move)
            out.info(
                start, ["a", "b"], {"EVENT": "e"}, ["note", "'a\n'b\n", None][number % 3], "V2.2"
            )
            for ply, move in enumerate(game[number:]):
                comment = f"** {ply - 50} +7776FU" if ply % 2 else None
                out.move(move, ply if ply % 3 else None, comment, sep="\n" if number % 4 else ",")
            out.endgame(["%TORYO", "%KACHI", "%SENNICHITE"][number % 3], number % 2 or None)
        out.info()

    path = written(tmp_path, "CSA", ".csa", write)
    mine, expected = (list(map(attributes, m.CSA.Parser.parse_file(path))) for m in (ours, theirs))
    assert mine == expected and mine[1]["moves"] == games()[1][1:]


ENDINGS = [*ours.CSA.JAPANESE_END_GAMES, "%+ILLEGAL_ACTION", "%-ILLEGAL_ACTION", "%TSUMI", ""]
SUMMARIES = [f"'summary:{why}:a win:b lose" for why in ("abnormal", "illegal move", "max_moves")]


@pytest.mark.parametrize("ending", ENDINGS + SUMMARIES)
def test_csa_lines(tmp_path, ending):
    text = f"{CSA_LINES}{ending}\nT2\n'summary:toryo:a win:b lose\n"
    path = tmp_path / "game.csa"
    path.write_text(text, encoding="utf-8")

    def read(m):
        one, other = m.Parser(), m.CSA.Parser()
        one.parse_csa_str(text)
        other.parse_csa_file(str(path))
        return list(map(attributes, [one, other, *m.CSA.Parser.parse_str(text + "/\n")]))

    expected = read(theirs)
    assert read(ours) == expected
    for encoding, line_end in [("utf-8-sig", "\r\n"), ("utf-16", "\r")]:
        path.write_text(text, encoding=encoding, newline=line_end)
        assert attributes(ours.Parser.parse_file(path)[0]) == expected[0]


@pytest.mark.parametrize("suffix", [".kif", ".kifu"])
def test_kif(tmp_path, suffix):
    reasons = ["resign", "win", "draw", "sennichite", "illegal_win", "illegal_lose"]
    infos = ["depth 3 time 61050 nodes 9 score cp -5 pv 7g7f", "score mate +", "score mate -12"]
    for number, game in enumerate(games()):

        def write(m, out, number=number, game=game):
            out.header(["先", "b"], NOON)
            for ply, move in enumerate(game[: 200 + number]):
                out.move(move, ply * 0.7, ply * 31.5)
                if ply % 5 < 3:
                    out.info("info " + infos[ply % 5])
            out.end(reasons[number % 6], 3, 4)

        path = written(tmp_path, "KIF", suffix, write)
        mine = attributes(ours.KIF.Parser.parse_file(path))
        assert mine == attributes(theirs.KIF.Parser.parse_file(path))
        assert mine["moves"] == game[: 200 + number]
    for start in ("香落ち", "sfen 4k4/9/9/9/9/9/9/9/4K4 w 2Pr 1"):
        written(tmp_path, "KIF", suffix, lambda m, out, s=start: out.header(["a", "b"], NOON, s))


def test_ki2_and_pgn(tmp_path):
    for number, game in enumerate(games()):

        def write(m, out, game=game):
            out.header(["a", "b"], NOON)
            for ply, move in enumerate(game[:120]):
                out.move(move, None if ply % 9 else "note")
            out.end("resign")

        path = written(tmp_path, "KI2", ".ki2", write)
        mine = attributes(ours.KI2.Parser.parse_file(path))
        assert mine["moves"] == game[:120]
        assert in_child(lambda p=path: attributes(theirs.KI2.Parser.parse_file(p))) in (mine, None)

        def write_pgn(m, out, number=number, game=game):
            for count in range(60):
                out.tag_pair(["a", "b"], number % 3, starttime=NOON, round=number)
                out.movetext(game[:count])

        written(tmp_path, "PGN", ".pgn", write_pgn)


def test_parts_of_the_japanese_parsers():
    def ask(m):
        kif, ki2 = m.KIF.Parser, m.KI2.Parser
        lines = [
            "   1 ７六歩(77)   ( 1:03/00:00:03)",
            "2 投了 ( 0:05/00:00:08)",
            "1 ７六歩(77)",
            "x",
        ]
        words = [
            "先手の勝ち",
            "上手の入玉勝ち",
            "後手の反則勝ち",
            "下手の反則負け",
            "千日手",
            "持将棋",
            "中断",
            "詰み",
        ]
        head = "開始日時：2020/01/02 03:04\n棋戦：x：y　\n手合割：香落ち\n下手：a\n*one\n*two\n"
        return [
            *(kif.parse_move_str(line, m.Board()) for line in lines),
            *(ki2.parse_move_str("▲７六歩 △３四歩", m.Board()), kif.HANDYCAP_SFENS),
            *(kif.parse_pieces_in_hand(hand) for hand in ("飛　歩十二", "なし")),
            *(
                attributes(kif.parse_str(f"{head}1 ３四歩(33)\n*a\n**b\nまで1手で{w}\n"))
                for w in words
            ),
            *(
                attributes(ki2.parse_str(f"{head}△３四歩 ▲７六歩\n*a\n*b\nまで2手で{w}\n"))
                for w in words
            ),
            *(attributes(kif.parse_str("")), m.KIF.sec_to_time(3599.5)),
        ]

    assert ask(ours) == ask(theirs)


def test_real_records():
    """Wherever cshogi reads the game that the core reads, every attribute is the same."""
    folders = [DATA / "records", DATA / "faults"]
    if corpus := os.environ.get("RSSHOGI_RECORD_CORPUS"):
        folders.append(Path(corpus))
    else:
        print("SKIPPED: cshogi on real games: set RSSHOGI_RECORD_CORPUS", file=sys.__stdout__)
    kinds = {".csa": "CSA", ".kif": "KIF", ".kifu": "KIF", ".ki2": "KI2", ".ki2u": "KI2"}
    compared, differing = 0, {}
    for path in sorted(p for folder in folders for p in folder.rglob("*") if p.suffix in kinds):

        def read(m, path=path):
            parsed = getattr(m, kinds[path.suffix]).Parser.parse_file(str(path))
            return attributes(parsed[0] if isinstance(parsed, list) else parsed)

        expected = in_child(lambda: read(theirs))
        try:
            mine = read(ours)
        except librsshogi.ShogiError:
            if expected is not None:
                with pytest.raises(librsshogi.ShogiError):
                    list(librsshogi.read_records(path))
            continue
        if expected is None or (mine["sfen"], mine["moves"]) != (
            expected["sfen"],
            expected["moves"],
        ):
            # It skips diagrams and some spellings of a move, and runs on into variations.
            is_csa = kinds[path.suffix] == "CSA"
            assert not is_csa or expected is None or b"00AL" in path.read_bytes(), path
            continue
        compared += 1
        if mine != expected:
            differing[str(path)] = {
                k: (v, expected[k]) for k, v in mine.items() if v != expected[k]
            }
    assert not differing
    assert compared >= (60 if corpus else 3)


ENGINE = """
import sys
answers = {
    "usi": "id name Mock 1\\noption name A type spin\\nusiok",
    "isready": "readyok",
    "go": "info multipv 2 depth 1 score mate -3 pv 2g2f\\n"
    "info multipv 1 score cp 5 pv 7g7f 3c3d\\nbestmove 7g7f ponder 3c3d",
}
for line in sys.stdin:
    word = line.split()[0]
    if word == "quit":
        break
    if word in answers:
        print("checkmate nomate" if "mate" in line else answers[word], flush=True)
"""


def test_engine(tmp_path, capsys):
    program = tmp_path / "engine"
    program.write_text(f"#!{sys.executable}{ENGINE}")
    program.chmod(0o755)

    def ask(m):
        engine, best, ranks = (
            m.usi.Engine(str(program), debug=True),
            m.usi.InfoListener(),
            m.usi.MultiPVListener(),
        )
        said = [
            *(engine.name, engine.usi(), engine.setoption("A", 1), engine.isready()),
            *(engine.usinewgame(), engine.position(), engine.position(["7g7f"], "sfen x")),
            *(engine.go(btime=1, wtime=0, binc=2, winc=3), engine.go(True, byoyomi=5, nodes=6)),
            *(engine.ponderhit(), engine.stop(), engine.go_mate(), engine.gameover("win")),
        ]
        engine.debug = False
        said += engine.go(listener=best.listen()), engine.go(listener=ranks.listen()), engine.quit()
        return (
            said,
            best.info,
            best.score,
            best.pv,
            best.bestmove,
            ranks.info,
            capsys.readouterr().out,
        )

    assert ask(ours) == ask(theirs)


SCRIPT = """
import multiprocessing, sys
import cshogi.dlshogi
from cshogi import *
from cshogi import CSA, KIF
from cshogi.usi import Engine
from beside import GREETING

def work(usi):
    return Board().push_usi(usi), Board.__module__.startswith("librsshogi")

if __name__ == "__main__":
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        print(GREETING, sys.argv[1:], pool.map(work, ["7g7f"]), cshogi.dlshogi.FEATURES1_NUM)
    sys.exit(3)
"""


def test_a_script_runs_unchanged(tmp_path):
    (tmp_path / "script.py").write_text(SCRIPT)
    (tmp_path / "beside.py").write_text("GREETING = 'hello'")
    for start, folder in [([tmp_path / "script.py"], None), (["-m", "script"], tmp_path)]:
        done = python("-m", "librsshogi.cshogi", *start, "-h", "a b", cwd=folder, timeout=120)
        assert (done.stdout, done.stderr) == ("hello ['-h', 'a b'] [(73275, True)] 62\n", "")
        assert done.returncode == 3
    assert "usage" in python("-m", "librsshogi.cshogi").stderr
