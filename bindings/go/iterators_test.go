package rsshogi_test

import (
	"errors"
	"iter"
	"reflect"
	"slices"
	"testing"

	. "rsshogi"
)

func TestPlainFormsAgreeWithTheBoard(t *testing.T) {
	b, closed := board(t, "startpos moves 7g7f 3c3d 8h2b+"), board(t, "startpos")
	closed.Close()
	plain := reflect.ValueOf(b.Plain())
	for i := range plain.NumMethod() {
		name := plain.Type().Method(i).Name
		fails(t, errorOf(reflect.ValueOf(closed.Plain()).Method(i)), ErrClosed)
		if name != "IsLegal" && name != "Reset" && name != "HandCount" {
			equal(t, callWithZeros(plain.Method(i))[0].Interface(), callWithZeros(reflect.ValueOf(b).MethodByName(name))[0].Interface())
		}
	}
	equal(t, b.Plain().HandCount(Black, Bishop), 1)
	equal(t, []bool{b.Plain().IsLegal(move("3a2b")), b.Plain().IsLegal(move("7f7e"))}, []bool{true, false})
	fails(t, errorOf(reflect.ValueOf(func() { b.Plain().PieceAt(200) })), ErrArgument)
	b.Plain().Reset()
	equal(t, b.Plain().HistoryLen(), 0)
	equal(t, Outcome{}.IsOver(), false)
}

func TestLoopingOverMoves(t *testing.T) {
	b, nodes := board(t, "startpos"), 0
	for m := range b.LegalMoves() {
		ok(b.Push(m))
		nodes += len(slices.Collect(b.LegalMoves()))
		must(b.Pop())
	}
	equal(t, nodes, 900)
	equal(t, words(slices.Collect(board(t, "startpos moves 7g7f 3c3d").History())), "7g7f 3c3d")
}

func TestLoopingOverNodes(t *testing.T) {
	record := must(ParseRecord([]byte("startpos moves 7g7f 3c3d"), 0))
	first := must(record.NodeAtPly(1))
	other := must(record.AddMove(Root, move("2g2f")))
	must(record.AddMove(first, move("8c8d")))
	must(record.AddMove(other, move("4a3b")))
	moves := func(nodes iter.Seq2[NodeID, Node]) string {
		for range nodes {
			break
		}
		var found []Move32
		for id, node := range nodes {
			equal(t, node, must(record.Node(id)))
			found = append(found, node.Move)
		}
		return words(found)
	}
	equal(t, words(slices.Collect(record.MainLine())), "7g7f 3c3d")
	equal(t, moves(record.Line(Root)), "7g7f 3c3d")
	equal(t, moves(record.Line(other)), "4a3b")
	equal(t, moves(record.Children(first)), "3c3d 8c8d")
	equal(t, moves(record.Nodes()), "none 7g7f 3c3d 8c8d 2g2f 4a3b")
}

func collect[T any](items iter.Seq2[T, error]) (good []T, bad []error) {
	for item, err := range items {
		if err != nil {
			bad = append(bad, err)
		} else {
			good = append(good, item)
		}
		if len(bad) > 100 {
			panic(errors.Join(bad...))
		}
	}
	return good, bad
}

func TestLoopsGoOnAfterBadDataAndEnd(t *testing.T) {
	games, bad := collect(must(NewRecordReader([]byte("startpos moves 7g7f\nstartpos moves 7g\nstartpos\n"), 0)).All())
	equal(t, []int{len(games), len(bad)}, []int{2, 1})

	records, bad := collect(must(NewDatasetReader(data("sample.psv"), DatasetPSV, 0)).HCPEs())
	equal(t, []any{records, len(bad)}, []any{sampleHCPE(), 0})
	_, bad = collect(must(NewDatasetReader(data("sample.psv"), DatasetPSV, 0)).Games())
	equal(t, len(bad), 1)
	fails(t, bad[0], ErrState)

	const game = "\x01\x3b\x1e\x00\x00\x81\x00\x00"
	packed, bad := collect(must(NewDatasetReader([]byte(game+game+game[:4]), DatasetPack, 0)).Games())
	equal(t, []int{len(packed), len(bad)}, []int{2, 1})
	fails(t, bad[0], ErrTruncated)

	reader := must(OpenDataset(dataPath("sample.psv"), DatasetPSV, 0))
	for range reader.PSVs() {
		break
	}
	rest, _ := collect(reader.PSVs())
	equal(t, rest, samplePSV()[1:])

	entries, bad := collect(must(must(ParseBook([]byte("sfen 4k4/9/9/9/9/9/9/9/4K4 b - 1\n5i5h\n"), 0)).Cursor()).All())
	equal(t, []any{len(entries), entries[0].Moves[0].Move, len(bad)}, []any{1, move("5i5h"), 0})
}
