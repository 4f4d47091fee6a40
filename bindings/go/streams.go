package rsshogi

import (
	"fmt"
	"io"
	"unsafe"
)

// The library refuses a longer file of game records, so an endless stream need be read no further.
const maxRecordBytes = 1 << 30

func whole[T any](source io.Reader, open func([]byte) (*T, error)) (*T, error) {
	data, err := io.ReadAll(source)
	if err != nil {
		return nil, err
	}
	return open(data)
}

// ReadRecord is [ParseRecord] for all that source holds.
func ReadRecord(source io.Reader, encoding Encoding) (*Record, error) {
	return whole(io.LimitReader(source, maxRecordBytes+1), func(data []byte) (*Record, error) {
		return ParseRecord(data, encoding)
	})
}

// ReadRecords is [NewRecordReader] for all that source holds.
func ReadRecords(source io.Reader, encoding Encoding) (*RecordReader, error) {
	return whole(io.LimitReader(source, maxRecordBytes+1), func(data []byte) (*RecordReader, error) {
		return NewRecordReader(data, encoding)
	})
}

// ReadBook is [ParseBook] for all that source holds.
func ReadBook(source io.Reader, flags BookFlags) (*Book, error) {
	return whole(source, func(data []byte) (*Book, error) { return ParseBook(data, flags) })
}

// ReadDataset is [NewDatasetReader] for all that source holds. To stream more than fits in memory,
// use [OpenDataset], [ReadPSV] or [ReadHCPE].
func ReadDataset(source io.Reader, format DatasetFormat, flags Flags) (*DatasetReader, error) {
	return whole(source, func(data []byte) (*DatasetReader, error) { return NewDatasetReader(data, format, flags) })
}

// EncodeTo is [Record.Encode] to a writer.
func (r *Record) EncodeTo(out io.Writer, format RecordFormat, flags WriteFlags) (Losses, error) {
	data, losses, err := r.Encode(format, flags)
	if err == nil {
		_, err = out.Write(data)
	}
	return losses, err
}

// WriteTo writes what [DatasetWriter.Bytes] returns.
func (w *DatasetWriter) WriteTo(out io.Writer) (int64, error) {
	data, err := w.Bytes()
	if err != nil {
		return 0, err
	}
	n, err := out.Write(data)
	return int64(n), err
}

// ReadPSV fills dst from a stream of PSV, and returns how many records it read, with an error too.
// At the end it returns 0 and io.EOF; a last record that is cut short is ErrTruncated. It checks
// nothing else: the calls that take the records do.
func ReadPSV(source io.Reader, dst []PSV) (int, error) { return readRaw(source, dst) }

// ReadHCPE is [ReadPSV] for HCPE.
func ReadHCPE(source io.Reader, dst []HCPE) (int, error) { return readRaw(source, dst) }

// WritePSV writes records as they are, unchecked.
func WritePSV(out io.Writer, records []PSV) error { return writeRaw(out, records) }

// WriteHCPE is [WritePSV] for HCPE.
func WriteHCPE(out io.Writer, records []HCPE) error { return writeRaw(out, records) }

func writeRaw[T PSV | HCPE](out io.Writer, records []T) error {
	_, err := out.Write(bytesOf(records))
	return err
}

// io.ReadFull would not tell a short last batch from a source's own io.ErrUnexpectedEOF, as of a cut gzip.
func readRaw[T PSV | HCPE](source io.Reader, dst []T) (count int, err error) {
	room, width, filled := bytesOf(dst), int(unsafe.Sizeof(dst[0])), 0
	for filled < len(room) && err == nil {
		var n int
		n, err = source.Read(room[filled:])
		filled += n
	}
	switch {
	case err == io.EOF && filled%width != 0:
		message := fmt.Sprintf("the last record is cut short: it has %d of %d bytes", filled%width, width)
		err = &Error{Status: ErrTruncated, Message: message}
	case err == io.EOF && filled > 0:
		err = nil
	}
	return filled / width, err
}
