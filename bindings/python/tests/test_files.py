"""Records, books and the command."""

import librsshogi as rs
import pytest
from helpers import DATA, python
from librsshogi import Board, Move, Record

MOVES = ["7g7f", "3c3d", "8h2b+", "3a2b", "B*4e"]


def game():
    record = Record()
    record.set_header("先手", "髙橋")
    for move in MOVES:
        node = record.append(move)
    node.comment = "筋違い角"
    record.end(rs.Ending.RESIGN)
    return record


@pytest.mark.parametrize("kind", ["kif", "ki2", "csa", "jkf"])
def test_records_round_trip(tmp_path, kind):
    path = tmp_path / f"game.{kind}"
    game().write(path)
    text = getattr(game(), f"to_{kind}")()
    for record in (
        getattr(Record, f"from_{kind}_str")(text),
        Record.from_file(path),
        *rs.read_records(path),
    ):
        assert list(map(str, record.moves)) == MOVES and record.players[0] == "髙橋"
        assert (record.ending, record.result) == (rs.Ending.RESIGN, rs.GameResult.BLACK_WIN)
        assert record.main_line()[-1].comment.strip() == "筋違い角"
        assert record.board(2).to_usi_position().endswith("7g7f 3c3d")


def test_variations_and_losses():
    record = game()
    first = record.main_line()[0]
    other = first.add("8c8d")
    other.score, other.time_ms = -30, 2000
    assert [str(node.move) for node in first.children] == ["3c3d", "8c8d"] and other.parent == first
    with pytest.warns(rs.LossWarning, match="variations"):
        record.to_csa()
    other.promote()
    last = Record.from_str(record.to_kif()).main_line()[-1]
    assert (str(last.move), last.score, last.time_ms) == ("8c8d", -30, 2000)
    other.remove()
    with pytest.raises(rs.ShogiError, match="removed"):
        other.board()
    with pytest.raises(rs.ShogiError):
        first.add("7f7e")
    assert list(map(str, record.moves)) == MOVES


def test_a_time_that_no_format_can_hold_is_refused():
    record = game()
    written = record.to_jkf()
    for node, time in ((record.root, 1000), (record.main_line()[0], 2**32 - 1)):
        with pytest.raises(rs.ShogiError, match="a time is for a move or an ending"):
            node.time_ms = time
    assert record.to_jkf() == written


def test_a_second_game_points_to_the_reader():
    with pytest.raises(rs.ShogiError, match="one by one with read_records"):
        Record.from_file(DATA / "records/two-games-v3.csa")


def test_errors_name_the_place(tmp_path):
    with pytest.raises(rs.ShogiError, match="origin-square-empty.kifu: line 7") as caught:
        Record.from_file(DATA / "records/origin-square-empty.kifu")
    assert caught.value.line == 7
    with pytest.raises(FileNotFoundError, match="absent.kif"):
        Record.from_file(tmp_path / "absent.kif")
    with pytest.raises(rs.ShogiError, match="CSA, not KIF"):
        Record.from_kif_str(game().to_csa())
    for encoding in ("cp932", "shift_jis", "utf_8", "euc_jp"):
        (tmp_path / "a.kif").write_text("先手：田中\n1 ７六歩(77)\n", encoding=encoding)
        assert Record.from_file(tmp_path / "a.kif", encoding).players[0] == "田中"


def test_books(tmp_path):
    move = rs.BookMove(
        Move.from_usi("7g7f"), Move.from_usi("3c3d"), 40, depth=9, count=2, comment="定跡"
    )
    entry = rs.BookEntry(Board().to_sfen(), [move])
    with rs.BookWriter(tmp_path / "a.db") as writer:
        writer.add(entry)
    book = rs.Book(tmp_path / "a.db")
    assert book.probe(Board()) == entry and list(book) == [entry]
    assert book.probe(Board("startpos moves 1g1f")) is None
    with pytest.warns(rs.LossWarning), rs.BookWriter(tmp_path / "a.ybb") as writer:
        writer.add(entry)
    with pytest.raises(rs.ShogiError), rs.BookWriter(tmp_path / "b.db") as writer:
        writer.add(rs.BookEntry(entry.sfen, [rs.BookMove(Move.from_usi("5e5d"))]))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.db", "a.ybb"]


def test_an_sbk_keeps_marks_games_and_its_author(tmp_path):
    move = rs.BookMove(Move.from_usi("7g7f"), count=2, mark=rs.BookMark.GOOD)
    with rs.BookWriter(tmp_path / "a.sbk", author="作者", description="矢倉") as writer:
        writer.add(rs.BookEntry(Board().to_sfen().removesuffix(" 1"), [move], games=(5, 3, 1)))
    book = rs.Book(tmp_path / "a.sbk")
    entry = book.probe(Board())
    assert (entry.moves, entry.games) == ([move], (5, 3, 1))
    assert (book.title, book.author, book.description) == ("", "作者", "矢倉")


def test_an_apery_book_is_walked_from_its_roots(tmp_path):
    root = Board("startpos moves 1g1f 1c1d")
    move = rs.BookMove(Move.from_usi("7g7f"), score=10, count=2)
    with rs.BookWriter(tmp_path / "a.bin") as writer:
        writer.add(rs.BookEntry(root.to_sfen().removesuffix(" 3"), [move]))
    book = rs.Book(tmp_path / "a.bin")
    with pytest.warns(rs.LossWarning, match="1 key that cannot be reached"):
        assert list(book) == []
    assert [entry.moves for entry in book.walk([root])] == [[move]]


def test_the_command(tmp_path):
    done = python("-m", "librsshogi", "convert", DATA / "sample.psv", tmp_path / "a.hcpe")
    assert done.returncode == 0
    assert (tmp_path / "a.hcpe").read_bytes() == (DATA / "sample.hcpe").read_bytes()
    assert python("-m", "librsshogi", "--version").stdout == f"rsshogi {rs.__version__}\n"
    assert python("-m", "librsshogi", "check", tmp_path / "absent.psv").returncode == 1
