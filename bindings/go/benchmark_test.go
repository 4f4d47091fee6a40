package rsshogi_test

import (
	"testing"

	. "rsshogi"
)

func BenchmarkTrivialCall(b *testing.B) {
	start := board(b, "startpos")
	for b.Loop() {
		must(start.Turn())
	}
}

func BenchmarkLegalMoves(b *testing.B) {
	start, moves := board(b, "startpos"), make([]Move, 0, MaxMoves)
	for b.Loop() {
		moves = must(start.AppendLegalMoves(moves[:0]))
	}
}

func BenchmarkPushAndPop(b *testing.B) {
	start, m := board(b, "startpos"), move("7g7f")
	for b.Loop() {
		ok(start.Push(m))
		must(start.Pop())
	}
}
