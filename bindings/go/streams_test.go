package rsshogi_test

import (
	"bytes"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	. "rsshogi"
)

func TestRecordsAndBooksThroughStreams(t *testing.T) {
	record := must(ReadRecord(iotest.OneByteReader(strings.NewReader("▲７六歩 △３四歩")), EncodingUnknown))
	var file bytes.Buffer
	equal(t, must(record.EncodeTo(&file, RecordKIF, WriteShiftJIS)), 0)
	again := must(must(ReadRecords(&file, EncodingUnknown)).Next())
	equal(t, []any{words(must(again.AppendMainLine(nil))), must(again.Encoding())}, []any{"7g7f 3c3d", EncodingShiftJIS})
	equal(t, must(must(ReadBook(bytes.NewReader(data("books/tiny.ybb")), 0)).Format()), BookYBB)

	source, sink := io.Pipe()
	source.Close()
	fails(t, failure(record.EncodeTo(sink, RecordKIF, 0)), io.ErrClosedPipe)
	fails(t, WritePSV(sink, samplePSV()), io.ErrClosedPipe)
	fails(t, failure(ReadRecord(io.MultiReader(strings.NewReader("startpos"), source), 0)), io.ErrClosedPipe)
}

func TestTrainingDataThroughStreams(t *testing.T) {
	var file bytes.Buffer
	source, psv, hcpe := iotest.DataErrReader(bytes.NewReader(data("sample.psv"))), make([]PSV, 300), make([]HCPE, 300)
	for n, err := ReadPSV(source, psv); err != io.EOF; n, err = ReadPSV(source, psv) {
		ok(PSVToHCPE(hcpe, psv[:must(n, err)], CheckRules))
		ok(WriteHCPE(&file, hcpe[:n]))
	}
	equal(t, file.Bytes(), data("sample.hcpe"))

	records, _ := collect(must(ReadDataset(&file, DatasetHCPE, 0)).HCPEs())
	writer := must(NewDatasetWriter(DatasetHCPE, 0))
	ok(writer.WriteHCPE(records))
	ok(writer.Finish())
	equal(t, must(writer.WriteTo(&file)), 2000*38)
	equal(t, file.Bytes(), data("sample.hcpe"))

	n, err := ReadHCPE(io.LimitReader(&file, 2*38+5), hcpe)
	equal(t, hcpe[:n], records[:2])
	fails(t, err, ErrTruncated)
	fails(t, failure(ReadPSV(io.MultiReader(io.LimitReader(&file, 40), iotest.ErrReader(io.ErrUnexpectedEOF)), psv)), io.ErrUnexpectedEOF)
}
