package rsshogi_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	. "rsshogi"
)

func must[T any](value T, err error) T {
	ok(err)
	return value
}

func ok(err error) {
	if err != nil {
		panic(err)
	}
}

func failure[T any](_ T, err error) error { return err }

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func fails(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got the error %v, want %v", err, want)
	}
}

func board(t testing.TB, position string) *Board {
	b := must(ParseBoard(position))
	t.Cleanup(func() { b.Close() })
	return b
}

func move(usi string) Move { return must(ParseMove(usi)) }

func dataPath(name string) string { return filepath.Join("../../tests/data", name) }

func data(name string) []byte { return must(os.ReadFile(dataPath(name))) }

type row map[string]string

func (r row) number(column string) int { return must(strconv.Atoi(r[column])) }

func rows(name string) (table []row) {
	lines := strings.Split(strings.TrimSuffix(string(data(name)), "\n"), "\n")
	for _, line := range lines[1:] {
		r, cells := row{}, strings.Split(line, "\t")
		for i, column := range strings.Split(lines[0], "\t") {
			r[column] = cells[i]
		}
		table = append(table, r)
	}
	if len(table) == 0 {
		panic(name + " is empty")
	}
	return table
}

// words shows a list as the vectors do.
func words[T any](items []T) string {
	if len(items) == 0 {
		return "-"
	}
	return strings.Trim(fmt.Sprint(items), "[]")
}

func sorted[T any](items []T) string {
	return words(slices.Sorted(slices.Values(strings.Fields(words(items)))))
}

func samplePSV() []PSV {
	reader := must(OpenDataset(dataPath("sample.psv"), DatasetUnspecified, 0))
	defer reader.Close()
	records := make([]PSV, 4096)
	return records[:must(reader.ReadPSV(records))]
}

func sampleHCPE() []HCPE {
	reader := must(NewDatasetReader(data("sample.hcpe"), DatasetHCPE, 0))
	defer reader.Close()
	records := make([]HCPE, 4096)
	return records[:must(reader.ReadHCPE(records))]
}

func perft(b *Board, depth int) (nodes int) {
	var buffer [MaxMoves]Move
	moves := must(b.AppendLegalMoves(buffer[:0]))
	if depth == 1 {
		return len(moves)
	}
	for _, m := range moves {
		ok(b.Push(m))
		nodes += perft(b, depth-1)
		must(b.Pop())
	}
	return nodes
}
