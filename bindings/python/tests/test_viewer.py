"""What a viewer and a referee call."""

import librsshogi as rs
import pytest


def test_nodes_and_lines_have_texts_and_pictures():
    record = rs.Record.from_usi_position("startpos moves 7g7f 3c3d 8h2b+ 3a2b")
    nodes = record.main_line()
    line = " ".join(node.to_text(rs.Notation.WESTERN) for node in nodes)
    assert (
        line == "P-7f P-3d Bx2b+ Sx2b" == rs.Board().line_to_text(record.moves, rs.Notation.WESTERN)
    )
    assert nodes[2].board().line_to_text(["3a2b"], rs.Notation.KI2) == "△同\u3000銀"
    assert rs.Board().move_from_western("P-7f") == nodes[0].move
    assert nodes[1].position().to_sfen() == nodes[1].board().to_sfen()
    assert ">3. Bx2b+<" in nodes[2].to_svg(western=True, caption=True)
    assert ">a&lt;b<" in rs.Board().to_svg(western=True, caption="a<b")
    assert nodes[0].follow("3c3d") == nodes[1]
    assert [nodes[1], nodes[0].follow("8c8d")] == nodes[0].children
    nodes[0].analysis = 120
    assert rs.Record.from_str(record.to_kif()).main_line()[0].analysis == 120


def test_an_outcome_ends_a_record():
    checks = " 1b1a 5a5b 1a1b 5b5a" * 3
    record = rs.Record.from_usi_position(f"sfen 4k4/8R/9/9/9/9/9/9/4K4 b - 1 moves{checks}")
    with pytest.raises(ValueError):
        record.conclude((rs.Ending.PERPETUAL_CHECK, rs.GameResult.DRAW))
    record.conclude(record.board().judge())
    assert (record.ending, record.result) == (rs.Ending.ILLEGAL_LOSS, rs.GameResult.WHITE_WIN)
    assert rs.Board().judge() is None
    assert rs.Board().judge(declared=True) == (rs.Ending.DECLARATION, rs.GameResult.WHITE_WIN)
