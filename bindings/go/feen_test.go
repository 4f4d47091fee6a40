package rsshogi_test

import (
	"errors"
	"strings"
	"testing"

	. "rsshogi"
)

func TestFEENVectors(t *testing.T) {
	b := board(t, "startpos")
	for _, r := range rows("feen.tsv") {
		if r["verdict"] != "valid" || strings.Contains(r["input"], `\`) {
			continue
		}
		feen := must(ParseFEEN(r["input"]))
		defer feen.Close()
		equal(t, feen.String(), r["input"])
		equal(t, []int{len(must(feen.Squares())), must(feen.PieceCount())}, []int{r.number("squares"), r.number("pieces")})
		equal(t, must(feen.Turn()) == Black, r["turn"] == "first")
		if strings.Contains(r["sfen"], "/") {
			equal(t, must(PositionFromFEEN(r["input"])).String(), r["sfen"])
		}
	}
	text := must(b.FEEN())
	equal(t, must(must(b.Position()).FEEN()), text)
	ok(errors.Join(b.PushUSI("7g7f"), b.SetFEEN(text)))
	equal(t, must(b.Turn()), Black)
	fails(t, b.SetFEEN("8/8 / C/c"), ErrNotShogi)
}

func TestEditingFEEN(t *testing.T) {
	built := must(NewFEEN(2, 3))
	defer built.Close()
	ok(errors.Join(built.SetPiece(4, 'k'|FEENTerminal), built.SetHandCount(Black, 'P', 2),
		built.SetStyle(White, 'C'), built.SetTurn(White)))
	feen := must(built.Clone())
	defer feen.Close()
	equal(t, feen.String(), "3/1k^1 2P/ c/S")
	equal(t, []any{must(feen.Dimensions()), must(feen.Shape())}, []any{2, []uint32{2, 3}})
	equal(t, must(feen.Ranks()), []FEENRank{{0, 3, 1}, {3, 3, 0}})
	equal(t, must(feen.TerminalSquares(White)), []int{4})
	equal(t, must(feen.Hand(Black)), []FEENHeld{{'P', 2}})
	equal(t, []any{must(feen.PieceAt(4)).Letter(), must(feen.Style(White)), must(feen.HandCount(Black, 'P'))}, []any{'k', 'c', 2})
	fails(t, feen.SetHandCount(White, 'p', 4), ErrOverfull)
	fails(t, failure(ParseFEEN("3 PP/ S/s")), ErrNotCanonical)
	repaired := must(ParseFEENRepairing("3 PP/ S/s"))
	defer repaired.Close()
	equal(t, repaired.String(), "3 2P/ S/s")
}
