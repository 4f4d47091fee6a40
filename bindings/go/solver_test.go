package rsshogi_test

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"time"

	. "rsshogi"
)

func solve(t *testing.T, ctx context.Context, sfen string, options MateOptions) Solution {
	solver, board := must(NewSolver(1<<20)), must(NewBoard())
	defer solver.Close()
	defer board.Close()
	equal(t, board.SetSFEN(sfen), nil)
	return must(solver.Solve(ctx, board, options))
}

func TestSolverGivesEveryLine(t *testing.T) {
	flags := MateShortest | MateUnusedToDefender | MateComposersLine | MateAlternatives
	found := solve(t, context.Background(), "8k/6G2/7G1/9/9/9/9/9/9 b GR 1", MateOptions{Flags: flags})
	equal(t, fmt.Sprint(found.Verdict, found.IsShortest, len(found.Line), len(found.ComposersLine)), "mate true 1 1")
	equal(t, found.Alternatives[0].Ply, 1)
	equal(t, found.Alternatives[0].Verdict, VerdictMate)
	_, err := NewSolver(SolverMinBytes - 1)
	equal(t, errors.Is(err, ErrArgument), true)
}

func TestSolverEndsWithItsContext(t *testing.T) {
	const endless = "4k4/9/9/9/9/9/9/9/9 b B4G2S9P2rb2s4n4l9p 1"
	ctx, cancel := context.WithTimeout(context.Background(), 20*time.Millisecond)
	defer cancel()
	equal(t, solve(t, ctx, endless, MateOptions{Flags: MateShortest}).IsShortest, false)
	equal(t, solve(t, ctx, endless, MateOptions{}).Verdict, VerdictUnknown)
}
