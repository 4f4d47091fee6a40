package rsshogi_test

import (
	"strings"
	"testing"

	. "rsshogi"
)

func TestNodesAndLinesInEveryNotation(t *testing.T) {
	record := must(ParseRecord([]byte("▲７六歩 △３四歩 ▲２二角成 △同銀"), 0))
	b, line := board(t, "startpos moves 7g7f 3c3d"), []Move{move("8h2b+"), move("3a2b")}
	for notation, want := range map[Notation][2]string{
		NotationKIF:     {"２二角成(88)", "同　銀(31)"},
		NotationKI2:     {"▲２二角成", "△同　銀"},
		NotationCSA:     {"+8822UM", "-3122GI"},
		NotationUSI:     {"8h2b+", "3a2b"},
		NotationWestern: {"Bx2b+", "Sx2b"},
	} {
		equal(t, must(record.Notate(must(record.NodeAtPly(4)), notation)), want[1])
		equal(t, must(b.Notate(line, MoveNone, notation)), want[0]+" "+want[1])
	}
	fails(t, failure(b.Notate([]Move{move("7f7d")}, MoveNone, NotationUSI)), ErrUnreachable)
	for m := range b.LegalMoves() {
		equal(t, must(b.MoveFromWestern(must(b.Notate([]Move{m}, MoveNone, NotationWestern)))), m)
	}
	fails(t, failure(b.MoveFromWestern("G-5h")), ErrAmbiguousMove)
}

func TestPicturesWithCaptions(t *testing.T) {
	record := must(ParseRecord([]byte("startpos moves 7g7f"), 0))
	first := must(record.NodeAtPly(1))
	equal(t, must(record.StyledSVG(first, White, 0)), must(record.SVG(first, White)))
	equal(t, strings.Contains(must(record.StyledSVG(first, Black, SVGWestern|SVGCaption)), "P-7f"), true)
	picture := must(must(record.Position(first)).StyledSVG(move("7g7f"), Black, SVGWestern, "a<b"))
	equal(t, []bool{strings.Contains(picture, "a&lt;b"), strings.Contains(picture, "歩")}, []bool{true, false})
}

func TestFollowingAndAnalysing(t *testing.T) {
	record := must(NewRecord(nil))
	first, other := must(record.FollowMove(Root, move("7g7f"))), must(record.FollowMove(Root, move("2g2f")))
	equal(t, must(record.FollowMove(Root, move("7g7f"))), first)
	equal(t, must(record.AppendChildren(nil, Root)), []NodeID{first, other})
	foul := must(record.FollowFoul(first, move("3c3e")))
	equal(t, must(record.FollowFoul(first, move("3c3e"))), foul)

	ok(record.SetEvaluation(first, 30, ""))
	equal(t, must(record.Analysis(first)), NoEvaluation)
	ok(record.SetAnalysis(first, -120))
	equal(t, []int32{must(record.Analysis(first)), must(record.Node(first)).Evaluation}, []int32{-120, 30})
	fails(t, failure(record.AddOutcome(first, Outcome{})), ErrArgument)
}
