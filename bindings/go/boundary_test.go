package rsshogi_test

import (
	"testing"

	. "rsshogi"
)

// cgo looks for Go pointers in the whole allocation of what it is given, unless it sees the slice.
type upload struct {
	name  *string
	bytes [256]byte
	moves [MaxMoves]Move
	psv   [1]PSV
	hcpe  [1]HCPE
}

func uploaded(text string) (*upload, []byte) {
	u := &upload{name: new(string)}
	return u, u.bytes[:copy(u.bytes[:], text)]
}

func TestOutputsThatOverlapAreRefused(t *testing.T) {
	board := must(NewBoard())
	defer board.Close()
	x := make([]float32, Features1Size+Features2Size)
	fails(t, board.DlshogiFeatures(x, x, 0), ErrArgument)
	fails(t, board.DlshogiFeatures(x, x[Features1Size-1:], 0), ErrArgument)
	ok(board.DlshogiFeatures(x, x[Features1Size:], 0))

	records := []PSV{must(board.PSV(must(ParseMove("7g7f")), 0, Draw))}
	batch := NewDlshogiBatch(1, 0)
	ok(PSVToDlshogi(batch, records, 0))
	batch.Values = batch.Results
	fails(t, PSVToDlshogi(batch, records, 0), ErrArgument)
}

func TestTheMoveFieldAndThePaddingCanHoldOtherThings(t *testing.T) {
	board := must(NewBoard())
	defer board.Close()
	records, mirrored := []PSV{must(board.PSV(MoveNone, 0, Draw))}, make([]PSV, 1)
	records[0].Best, records[0].Padding = 0xff38, 1
	fails(t, TransformPSV(mirrored, records, Mirror), ErrMalformedMove)
	ok(TransformPSV(mirrored, records, Mirror|IgnoreMoveField))
	equal(t, [2]int{int(mirrored[0].Best), int(mirrored[0].Padding)}, [2]int{0xff38, 1})
}

func TestBuffersMayBePartOfAStructWithPointers(t *testing.T) {
	_, game := uploaded("position startpos moves 7g7f\n")
	ok(must(ParseRecord(game, 0)).Close())
	ok(must(NewRecordReader(game, 0)).Close())

	_, book := uploaded("sfen 4k4/9/9/9/9/9/9/9/4K4 b - 1\n5i5h\n")
	ok(must(ParseBook(book, 0)).Close())

	u, pack := uploaded("\x01\x3b\x1e\x00\x00\x81\x00\x00")
	reader := must(NewDatasetReader(pack, DatasetPack, 0))
	defer reader.Close()
	equal(t, must(reader.ReadPSV(u.psv[:])), 1)
	ok(PSVToHCPE(u.hcpe[:], u.psv[:], 0))

	board := must(NewBoard())
	defer board.Close()
	equal(t, len(must(board.AppendLegalMoves(u.moves[:0]))), 30)

	ok(must(NewDatasetReader(nil, DatasetPack, 0)).Close())
}
