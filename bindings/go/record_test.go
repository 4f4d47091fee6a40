package rsshogi_test

import (
	"encoding/json"
	"errors"
	"io"
	"strings"
	"testing"

	. "rsshogi"
)

func TestRecordVectors(t *testing.T) {
	for _, r := range rows("records/expected.tsv") {
		reader := must(NewRecordReader(data("records/"+r["file"]), EncodingUnknown))
		defer reader.Close()
		for range r.number("game") {
			must(reader.Next()).Close()
		}
		record, err := reader.Next()
		defer record.Close()
		if r["initial_sfen"] == "error" {
			equal(t, errors.As(err, new(*Error)), true)
			fails(t, failure(reader.Next()), io.EOF)
			continue
		}
		equal(t, must(record.Position(Root)).String(), r["initial_sfen"])
		equal(t, words(must(record.AppendMainLine(nil))), r["moves"])
		equal(t, must(record.Position(must(record.LineEnd(Root)))).String(), r["final_sfen"])
	}
}

func TestWhatWasRead(t *testing.T) {
	record := must(ParseRecord(data("records/nested-variation-same-square.kif"), EncodingUnknown))
	defer record.Close()
	equal(t, must(record.Format()), RecordKIF)
	equal(t, must(record.Encoding()), EncodingShiftJIS)
	equal(t, must(record.Headers()), []Header{{"先手", "A"}, {"後手", "B"}})
	equal(t, len(must(record.Warnings())), 0)
	_, losses, err := record.Encode(RecordCSA, 0)
	equal(t, must(losses, err), LossVariations)

	skipping := must(ParseRecord([]byte("手合割：平手\n1 ７六歩(77)\n3 ３四歩(33)\n"), EncodingUTF8))
	defer skipping.Close()
	equal(t, must(skipping.Warnings())[0].Line, 3)
	fails(t, failure(ParseRecord(data("records/ambiguous-gold.ki2"), EncodingUnknown)), ErrAmbiguousMove)
}

func TestBuildingARecord(t *testing.T) {
	built := must(NewRecord(nil))
	defer built.Close()
	comment := strings.Repeat("好手", 10000)
	first, second := must(built.AddMove(Root, move("2g2f"))), must(built.AddMove(Root, move("7g7f")))
	must(built.AddEnding(second, EndingResign))
	ok(errors.Join(built.Promote(second), built.SetHeader("先手", "甲"), built.SetHeader("棋戦", "例"),
		built.RemoveHeader("棋戦"), built.SetComment(second, comment), built.SetBookmarks(second, "mark"),
		built.SetTime(second, 3000), built.SetEvaluation(second, 42, "")))
	equal(t, must(built.Node(second)).Alternative, first)
	fails(t, failure(built.AddMove(first, move("3c3e"))), ErrUnreachable)
	equal(t, must(built.Node(must(built.AddFoul(first, move("3c3e"))))).Foul, ErrUnreachable)
	ok(built.Remove(first))
	fails(t, failure(built.Node(first)), ErrNotFound)

	clone := must(built.Clone())
	defer clone.Close()
	file, _, err := clone.Encode(RecordKIF, WriteShiftJIS)
	record := must(ParseRecord(must(file, err), EncodingShiftJIS))
	defer record.Close()
	id := must(record.NodeAtPly(1))
	node := must(record.Node(id))
	equal(t, []any{node.Parent, node.Move.String(), node.Milliseconds}, []any{Root, "7g7f", int64(3000)})
	equal(t, must(clone.Node(second)).Evaluation, 42)
	equal(t, []string{must(record.Text(id, TextComment)), must(record.Text(id, TextBookmarks))}, []string{comment, "mark"})
	equal(t, must(record.Header("先手")), "甲")
	fails(t, failure(record.Header("棋戦")), ErrNotFound)
	equal(t, must(record.Result(Root)), BlackWon)
	equal(t, strings.Contains(must(record.SVG(id, White)), "甲"), true)
	b := board(t, "startpos")
	ok(b.SetRecord(record, id))
	equal(t, must(b.USIPosition()), "position startpos moves 7g7f")
}

func TestUSIVectors(t *testing.T) {
	for text := range strings.Lines(string(data("usi-lines.jsonl"))) {
		var vector struct {
			Line, Error string
			Expect      struct {
				Cmd, Name string
				Depth     *int64
				PV        []string
			}
		}
		ok(json.Unmarshal([]byte(text), &vector))
		want := vector.Expect
		line, err := ParseUSILine(vector.Line)
		defer line.Close()
		equal(t, err != nil, vector.Error != "")
		if err != nil || must(line.Command()) == CommandUnknown {
			continue
		}
		equal(t, strings.Fields(line.String())[0], want.Cmd)
		equal(t, must(line.Text(FieldName)), want.Name)
		equal(t, words(must(line.AppendMoves(nil, FieldPV))), words(want.PV))
		depth, found, err := line.Number(FieldDepth)
		equal(t, must(found, err), want.Depth != nil)
		equal(t, !found || depth == *want.Depth, true)
	}
}

func TestWritingUSI(t *testing.T) {
	line := must(NewUSILine(CommandInfo))
	defer line.Close()
	ok(errors.Join(line.SetNumber(FieldDepth, 3), line.SetMoves(FieldPV, move("7g7f"), move("3c3d"))))
	equal(t, must(line.Encode()), "info depth 3 pv 7g7f 3c3d")
	equal(t, []bool{must(line.Has(FieldPV)), must(line.Has(FieldNodes))}, []bool{true, false})
	fails(t, line.SetText(FieldDepth, "deep"), ErrArgument)
	ok(line.SetText(FieldString, "two\nlines"))
	equal(t, errors.As(failure(line.Encode()), new(*Error)), true)
	fails(t, failure(NewUSILine(99)), ErrArgument)
}

func TestPlayGoesOnAfterAFoulAndAPass(t *testing.T) {
	record := must(ParseRecord([]byte("startpos moves 7g7e pass 7e7d"), EncodingUTF8))
	defer record.Close()
	equal(t, must(record.Node(must(record.NodeAtPly(1)))).Foul, ErrUnreachable)
	file, _, err := record.Encode(RecordCSA, WriteLaterGame)
	equal(t, string(must(file, err)), "/\nPI\n+\n+7775FU\n%PASS\n+7574FU\n")
}
