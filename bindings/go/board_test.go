package rsshogi_test

import (
	"encoding/hex"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	. "rsshogi"
)

func TestPositions(t *testing.T) {
	b := board(t, "startpos")
	for _, r := range rows("positions.tsv") {
		ok(b.SetSFEN(r["sfen"]))
		equal(t, b.String(), r["sfen"])
		equal(t, must(b.InCheck()), r["in_check"] == "1")
		equal(t, must(b.Checkers()).Len() > 0, r["in_check"] == "1")
		equal(t, must(b.IsMated()), r["in_check"] == "1" && r["legal_count"] == "0")
		equal(t, must(b.MateInOne()) != MoveNone, r["mate_in_1"] == "1")
		equal(t, sorted(must(b.AppendLegalMoves(nil))), r["legal_moves"])
		equal(t, sorted(must(b.AppendLegalMoves32(nil))), r["legal_moves"])
		equal(t, sorted(must(b.AppendLegalAperyMoves(nil))), r["legal_moves"])
		equal(t, sorted(must(b.AppendLegalAperyMoves32(nil))), r["legal_moves"])
		captures := must(b.AppendMoves(nil, MovesCaptures, 0))
		equal(t, sorted(must(b.AppendMoves(captures, MovesQuiets, 0))), r["legal_moves"])

		position, packed, hcp := must(b.Position()), must(b.PackedSFEN()), must(b.HCP())
		equal(t, position, must(PositionFromSFEN(r["sfen"])))
		equal(t, hex.EncodeToString(packed[:]), r["packed_sfen"])
		equal(t, hex.EncodeToString(hcp[:]), r["hcp"])
		equal(t, must(must(packed.Unpack()).HCP()), hcp)
		equal(t, must(must(hcp.Unpack()).PackedSFEN()), packed)
		ok(b.SetPackedSFEN(packed, position.MoveNumber))
		equal(t, b.String(), r["sfen"])
		ok(b.SetHCP(hcp, position.MoveNumber))
		equal(t, b.String(), r["sfen"])
	}
}

func TestPerft(t *testing.T) {
	for _, r := range rows("perft.tsv") {
		if r.number("nodes") < 1e6 {
			equal(t, perft(board(t, r["sfen"]), r.number("depth")), r.number("nodes"))
		}
	}
}

func TestMoves(t *testing.T) {
	b := board(t, "startpos")
	for _, r := range rows("moves.tsv") {
		ok(b.SetSFEN(r["sfen"]))
		m, m32 := Move(r.number("move16")), Move32(r.number("move32"))
		a, a32 := AperyMove(r.number("apery16")), AperyMove32(r.number("apery32"))
		label := r.number("label")
		for _, got := range []Move{move(r["usi"]), must(m32.Move()), must(a.Move()), must(a32.Move()),
			must(b.MoveFromCSA(r["csa"])), must(b.MoveFromLabel(label))} {
			equal(t, got, m)
		}
		for _, got := range []Move32{must(b.CheckMove(m)), must(m.Move32(must(m32.Piece()))),
			must(b.Move32FromMove(m)), must(b.Move32FromAperyMove(a)), must(b.Move32FromAperyMove32(a32))} {
			equal(t, got, m32)
		}
		for _, got := range []AperyMove{must(m.AperyMove()), must(m32.AperyMove()), must(a32.AperyMove())} {
			equal(t, got, a)
		}
		for _, got := range []AperyMove32{must(a.AperyMove32(must(a32.Moved()), must(a32.Captured()))),
			must(b.AperyMove32FromMove(m)), must(b.AperyMove32FromAperyMove(a)), must(b.AperyMove32FromMove32(m32))} {
			equal(t, got, a32)
		}
		if kind := must(m.Dropped()); kind != NoKind {
			equal(t, must(NewDrop(kind, must(m.To()))), m)
		} else {
			equal(t, must(NewMove(must(m.From()), must(m.To()), must(m.IsPromotion()))), m)
		}
		equal(t, must(m32.CSA()), r["csa"])
		equal(t, must(m.Label(must(b.Turn()))), label)
		equal(t, must(LabelToCompact(label)), r.number("compact_label"))
		equal(t, must(LabelFromCompact(r.number("compact_label"))), label)
		equal(t, must(b.GivesCheck(m)), r["gives_check"] == "1")
		moves, labels, err := b.AppendLegalMoveLabels(nil, nil, CompactLabels)
		ok(err)
		equal(t, int(labels[slices.Index(moves, m)]), r.number("compact_label"))

		after := must(b.HashAfter(m))
		played := func(err error) {
			ok(err)
			equal(t, must(b.Hash()), after)
			equal(t, must(b.Pop()), m32)
		}
		played(b.Push(m))
		played(b.PushMove32(m32))
		played(b.PushAperyMove(a))
		played(b.PushAperyMove32(a32))
		played(b.PushUSI(r["usi"]))
	}
}

func TestJapaneseMoves(t *testing.T) {
	b := board(t, "startpos")
	for _, r := range rows("ki2.tsv") {
		ok(b.SetSFEN(r["sfen"]))
		m, previous := move(r["usi"]), MoveNone
		if r["previous"] != "-" {
			previous = move(r["previous"])
		}
		equal(t, must(b.MoveToKI2(m, previous)), r["ki2"])
		equal(t, must(b.MoveFromJapanese(r["ki2"], previous)), m)
		equal(t, must(b.MoveFromJapanese(must(b.MoveToKIF(m, previous)), previous)), m)
	}
}

func TestRules(t *testing.T) {
	verdicts := map[string]Repetition{"none": RepetitionNone, "draw": RepetitionDraw, "win": RepetitionWin,
		"lose": RepetitionLoss, "superior": RepetitionSuperior, "inferior": RepetitionInferior}
	for _, r := range rows("repetition.tsv") {
		b := board(t, r["sfen"]+" moves "+r["moves"])
		equal(t, must(b.Occurrences()), r.number("occurrences"))
		equal(t, must(b.FourfoldRepetition()), verdicts[r["official"]])
		equal(t, must(b.Repetition(16)), verdicts[r["first_repeat_16"]])
		equal(t, must(b.Outcome(RuleNone, 0)) == Outcome{OverRepetition, Draw}, r["official"] == "draw")
	}
	for _, r := range rows("declaration.tsv") {
		d := must(board(t, r["sfen"]).Declaration(Rule27Points))
		equal(t, int(d.Points), r.number("points"))
		equal(t, int(d.ZonePieces), r.number("zone_pieces"))
		equal(t, d.WinningMove == MoveWin, r["win27"] == "1")
	}
}

func TestBoardQueries(t *testing.T) {
	const line = "position startpos moves 7g7f 3c3d 8h2b+"
	b := board(t, line)
	twoB, eightH := SquareAt(2, 2), SquareAt(8, 8)
	equal(t, must(b.USIPosition()), line)
	equal(t, words(must(b.AppendHistory([]Move32{0}))), "none 7g7f 3c3d 8h2b+")
	equal(t, []int{must(b.HistoryLen()), must(b.MoveNumber()), must(b.HandCount(Black, Bishop))}, []int{3, 4, 1})
	equal(t, must(b.LastMove()).String(), "8h2b+")
	equal(t, must(b.PieceAt(twoB)), Horse.Of(Black))
	equal(t, must(b.KingSquare(White)).String(), "5a")
	equal(t, must(b.LastChange()), Change{eightH, twoB, Bishop.Of(Black), Horse.Of(Black), Bishop.Of(White), Bishop, 0, 1})
	equal(t, must(b.Keys()).Board^must(b.Keys()).Hands, must(b.Hash()))
	equal(t, must(must(b.Hand(Black)).Covers(must(b.Hand(White)))), true)
	equal(t, must(must(b.Hand(White)).Covers(must(b.Hand(Black)))), false)
	equal(t, sorted(must(b.AppendRecaptures(nil, twoB, 0))), "3a2b 8b2b")
	equal(t, words(slices.Collect(must(b.Attackers(White, twoB)).All())), "3a 8b")
	equal(t, words(slices.Collect(must(b.Pieces(White, Lance)).All())), "1a 9a")
	equal(t, must(b.Occupied()).Len(), 39)
	attacks := must(Rook.Of(White).Attacks(SquareAt(8, 2), must(b.Occupied())))
	equal(t, []bool{attacks.Has(twoB), attacks.Has(SquareAt(9, 2)), attacks.Has(eightH)}, []bool{true, true, false})
	equal(t, must(b.SEEAtLeast(move("3a2b"), 500, nil)), true)
	equal(t, must(b.SEEAtLeast(move("3a2b"), 500, &[16]int32{Horse: 9})), false)

	clone := must(b.Clone())
	defer clone.Close()
	ok(errors.Join(b.Reset(), b.Reserve(8), b.PushNull()))
	equal(t, must(b.Turn()), Black.Opponent())
	ok(b.CopyFrom(clone))
	equal(t, must(b.USIPosition()), line)
	ok(b.SetHandicap(HandicapRook))
	equal(t, must(b.PieceAt(SquareAt(8, 2))), NoPiece)

	ok(b.SetSFEN("4r3k/9/9/9/9/9/9/4G4/4K4 b - 1"))
	equal(t, words(slices.Collect(must(b.Pinned(Black)).All())), "5h")
	equal(t, len(must(b.AppendPseudoLegalMoves(nil)))-len(must(b.AppendLegalMoves(nil))), 4)
	ok(b.SetSFEN("4k4/9/4P4/9/9/9/9/9/9 b G 1"))
	equal(t, words(must(b.AppendMate(nil, 3, 1000))), "G*5b")
}

func TestDiagrams(t *testing.T) {
	p := must(board(t, "startpos").Position())
	equal(t, must(PositionFromBOD(must(p.BOD()))), p)
	equal(t, must(PositionFromCSA(must(p.CSA()))), p)
	equal(t, strings.Contains(must(p.SVG(MoveNone, Black)), "</svg>"), true)
	equal(t, must(p.InCheck()), false)

	p.Squares[SquareAt(1, 7)], p.Squares[SquareAt(2, 5)] = NoPiece, Pawn.Of(Black)
	equal(t, must(p.Faults()), FaultTwoPawns)
	equal(t, strings.Contains(must(p.DescribeFaults()), "pawns"), true)
	fails(t, board(t, "startpos").SetPosition(p, 0), ErrTwoPawns)
	ok(board(t, "startpos").SetPosition(p, FaultTwoPawns))
}

func TestAppendKeepsWhatWasThereAtAnyCapacity(t *testing.T) {
	b := board(t, "startpos")
	want := append([]Move{MoveWin}, must(b.AppendLegalMoves(nil))...)
	for _, capacity := range []int{1, 2, 30, 31, 32, MaxMoves + 1} {
		dst := append(make([]Move, 0, capacity), MoveWin)
		got := must(b.AppendLegalMoves(dst))
		equal(t, got, want)
		equal(t, &got[0] == &dst[0], capacity >= len(want))
	}
}

func TestTextLongerThanTheFirstGuess(t *testing.T) {
	line := "position startpos moves" + strings.Repeat(" 2h3h 8b7b 3h2h 7b8b", 2000)
	equal(t, must(board(t, line).USIPosition()), line)
}

func TestBadInput(t *testing.T) {
	b := board(t, "startpos")
	var detail *Error
	equal(t, errors.As(b.SetUSIPosition("startpos moves 7g7f 7f7e"), &detail), true)
	equal(t, []int64{int64(detail.Status), detail.Item}, []int64{int64(ErrNoSuchPiece), 2})
	equal(t, strings.Contains(detail.Error(), "7f7e"), true)
	equal(t, must(b.HistoryLen()), 0)

	fails(t, b.SetSFEN(""), ErrSyntax)
	fails(t, b.Push(move("7g7e")), ErrUnreachable)
	fails(t, b.Push(0xffff), ErrMalformedMove)
	fails(t, failure(b.Pop()), ErrNoHistory)
	fails(t, b.Reserve(-1), ErrArgument)
	fails(t, failure(b.PieceAt(SquareAt(10, 1))), ErrArgument)
	fails(t, failure(b.PSV(MoveNone, math.MaxInt, Draw)), ErrScore)
	fails(t, failure(b.AppendMoves(nil, MovesAll, 2)), ErrFlags)
	equal(t, words([]any{Move(0xffff), AperyMove(0xffff)}), "Move(0xffff) AperyMove(0xffff)")
}
