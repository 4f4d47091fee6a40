package rsshogi

/*
#cgo noescape rsshogi_solver_solve
#cgo nocallback rsshogi_solver_solve
#include <rsshogi.h>
*/
import "C"

import (
	"context"
	"math"
	"runtime"
	"time"
	"unsafe"
)

// A Solver finds mates by consecutive checks, of any length. It solves one problem at a time.
type Solver struct{ handle }

// The limits of a [Solver].
const (
	SolverMinBytes   = 65536 // RSSHOGI_SOLVER_MIN_BYTES
	SolverMaxPlies   = 9999  // RSSHOGI_SOLVER_MAX_PLIES
	SolverMaxThreads = 256   // RSSHOGI_SOLVER_MAX_THREADS
)

// A Verdict says whether the attacker mates.
type Verdict int32

// The verdicts.
const (
	// A limit was reached, or the context ended.
	VerdictUnknown Verdict = 0 // RSSHOGI_VERDICT_UNKNOWN
	VerdictMate    Verdict = 1 // RSSHOGI_VERDICT_MATE
	VerdictNoMate  Verdict = 2 // RSSHOGI_VERDICT_NO_MATE
)

// MateFlags say what to find.
type MateFlags uint32

// The flags.
const (
	// Go on to the shortest mate, against the longest defence.
	MateShortest MateFlags = 1 // RSSHOGI_MATE_SHORTEST
	// No line may make a position of the board's game stand for the fourth time.
	MateHistory MateFlags = 2 // RSSHOGI_MATE_HISTORY
	// The side to move defends.
	MateDefenderToMove MateFlags = 4 // RSSHOGI_MATE_DEFENDER_TO_MOVE
	// The defender holds every piece that is missing from the set.
	MateUnusedToDefender MateFlags = 8 // RSSHOGI_MATE_UNUSED_TO_DEFENDER
	// Find second solutions.
	MateAlternatives MateFlags = 16 // RSSHOGI_MATE_ALTERNATIVES
	// Find the line without futile interpositions too.
	MateComposersLine MateFlags = 32 // RSSHOGI_MATE_COMPOSERS_LINE
)

// MateOptions say what to find, and within what limits. A limit of 0 is none.
type MateOptions struct {
	Flags     MateFlags
	Nodes     uint64
	Time      time.Duration
	Plies     uint32 // If only a longer mate is possible, the verdict is unknown.
	MoveLimit uint32 // The last move number that may be played. A later mate is none.
	Threads   uint32
}

// A MateAlternative is a check that leaves the line, and that mates or is unsettled.
type MateAlternative struct {
	Ply     uint16 // Of the move that it replaces, from 1.
	Move    Move
	Verdict Verdict
}

// A Solution is what a [Solver] found.
type Solution struct {
	Verdict       Verdict
	Line          []Move // To mate or, with the defender to move and no mate, its escape.
	IsShortest    bool   // The line has been proved the shortest.
	ComposersLine []Move
	Alternatives  []MateAlternative // Along ComposersLine if there is one, and otherwise along Line.
	Nodes         uint64
}

// NewSolver returns a solver whose table takes tableBytes and never more.
func NewSolver(tableBytes int) (*Solver, error) {
	var solver *C.rsshogi_solver
	if err := check(C.rsshogi_solver_new(C.size_t(max(tableBytes, 0)), &solver)); err != nil {
		return nil, err
	}
	return &Solver{own(unsafe.Pointer(solver), func() { C.rsshogi_solver_free(solver) })}, nil
}

func (s *Solver) c() *C.rsshogi_solver {
	if s == nil {
		return nil
	}
	return (*C.rsshogi_solver)(s.get())
}

// Close releases the solver. The error is always nil.
func (s *Solver) Close() error {
	if s != nil {
		s.release()
	}
	return nil
}

// Solve solves the board's position. The end of ctx acts as a limit does, and is no error.
func (s *Solver) Solve(ctx context.Context, board *Board, options MateOptions) (Solution, error) {
	defer runtime.KeepAlive(s)
	defer runtime.KeepAlive(board)
	C.rsshogi_solver_set_stop(s.c(), bit(ctx.Err() != nil))
	if ctx.Done() != nil {
		stopped := make(chan struct{})
		release := context.AfterFunc(ctx, func() {
			C.rsshogi_solver_set_stop(s.c(), 1)
			close(stopped)
		})
		// A late stop must reach neither the next problem nor a closed solver.
		defer func() {
			if !release() {
				<-stopped
			}
		}()
	}
	raw := C.rsshogi_mate_options{size: C.sizeof_rsshogi_mate_options, flags: C.uint32_t(options.Flags),
		nodes: C.uint64_t(options.Nodes), plies: C.uint32_t(options.Plies),
		move_limit: C.uint32_t(options.MoveLimit), threads: C.uint32_t(options.Threads)}
	if options.Time != 0 {
		raw.milliseconds = C.uint32_t(min(max(options.Time.Milliseconds(), 1), math.MaxUint32))
	}
	var result C.rsshogi_mate_result
	if err := check(C.rsshogi_solver_solve(s.c(), board.c(), &raw, &result)); err != nil {
		return Solution{}, err
	}
	found := Solution{Verdict: Verdict(result.verdict), IsShortest: result.is_shortest != 0, Nodes: uint64(result.nodes)}
	// The handle has just served, so these cannot fail.
	found.Line, _ = appendAll(found.Line, func(out *C.rsshogi_move, n C.size_t) C.int32_t {
		return C.rsshogi_solver_line(s.c(), out, n)
	})
	found.ComposersLine, _ = appendAll(found.ComposersLine, func(out *C.rsshogi_move, n C.size_t) C.int32_t {
		return C.rsshogi_solver_composers_line(s.c(), out, n)
	})
	found.Alternatives, _ = appendAll(found.Alternatives, func(out *C.rsshogi_mate_alternative, n C.size_t) C.int32_t {
		return C.rsshogi_solver_alternatives(s.c(), out, n)
	})
	return found, nil
}
