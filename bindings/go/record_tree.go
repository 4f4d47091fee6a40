package rsshogi

// #include <rsshogi.h>
import "C"

import "runtime"

// A NodeID names the start, a move or an ending of a [Record], until that node is removed.
type NodeID int32

// The special nodes.
const (
	// The start position.
	Root   NodeID = 0  // RSSHOGI_RECORD_ROOT
	NoNode NodeID = -1 // RSSHOGI_NO_NODE
)

// What stands in a [Node] for a value that was not recorded.
const (
	NoTime       = -1          // RSSHOGI_NO_TIME
	NoEvaluation = -2147483648 // RSSHOGI_NO_EVALUATION
)

// An Ending is how a line of a record ends. The mover is the side to move after the last move.
type Ending int32

// The endings.
const (
	// The node is no ending.
	EndingNone Ending = 0 // RSSHOGI_ENDING_NONE
	// The mover resigned.
	EndingResign Ending = 1 // RSSHOGI_ENDING_RESIGN
	// The mover is mated.
	EndingMate Ending = 2 // RSSHOGI_ENDING_MATE
	// The mover ran out of time.
	EndingTimeout Ending = 3 // RSSHOGI_ENDING_TIMEOUT
	// The mover lost by a foul.
	EndingIllegalLoss Ending = 4 // RSSHOGI_ENDING_ILLEGAL_LOSS
	// The mover won by the opponent's foul.
	EndingIllegalWin Ending = 5 // RSSHOGI_ENDING_ILLEGAL_WIN
	// The mover won by declaring an entering king.
	EndingDeclaration Ending = 6 // RSSHOGI_ENDING_DECLARATION
	// A draw by repetition.
	EndingRepetition Ending = 7 // RSSHOGI_ENDING_REPETITION
	// A draw by impasse.
	EndingImpasse Ending = 8 // RSSHOGI_ENDING_IMPASSE
	// Any other draw.
	EndingDraw Ending = 9 // RSSHOGI_ENDING_DRAW
	// A draw at the move limit.
	EndingMaxMoves Ending = 10 // RSSHOGI_ENDING_MAX_MOVES
	// The game was stopped or adjourned.
	EndingInterrupt Ending = 11 // RSSHOGI_ENDING_INTERRUPT
	// The problem has no mate.
	EndingNoMate Ending = 12 // RSSHOGI_ENDING_NO_MATE
	// The mover won by the opponent's absence.
	EndingDefaultWin Ending = 13 // RSSHOGI_ENDING_DEFAULT_WIN
	// The mover lost by absence.
	EndingDefaultLoss Ending = 14 // RSSHOGI_ENDING_DEFAULT_LOSS
	// Some other word: see TextEnding.
	EndingOther Ending = 15 // RSSHOGI_ENDING_OTHER
)

// A NodeText names one of the texts of a node.
type NodeText int32

// The texts.
const (
	// A node's comment, its lines joined by '\n'.
	TextComment NodeText = 0 // RSSHOGI_TEXT_COMMENT
	// The names of a node's bookmarks, joined by '\n'.
	TextBookmarks NodeText = 1 // RSSHOGI_TEXT_BOOKMARKS
	// A node's evaluation as CSA writes it: the score, then any expected moves and "#nodes".
	TextEvaluation NodeText = 2 // RSSHOGI_TEXT_EVALUATION
	// The file's word for EndingOther, or "封じ手" for a sealed move.
	TextEnding NodeText = 3 // RSSHOGI_TEXT_ENDING
)

// A Node is an entry of a [Record], and its neighbours.
type Node struct {
	Parent       NodeID
	Next         NodeID // The node that carries the line on.
	Alternative  NodeID // The next variation in this node's place.
	Ply          uint32 // Steps from the root.
	Move         Move32 // 0 at the root and at an ending.
	Foul         Status // OK, or the rule that the move breaks.
	Ending       Ending
	Evaluation   int32 // From Black's side: the search's, or else an analyser's, or NoEvaluation.
	Milliseconds int64 // The time spent, or NoTime.
}

func (id NodeID) c() C.int32_t { return C.int32_t(id) }

// nodeID keeps a failure from looking like the root.
func nodeID(code C.int32_t) (NodeID, error) { return max(NodeID(code), NoNode), check(code) }

// Node describes a node.
func (r *Record) Node(id NodeID) (node Node, err error) {
	defer runtime.KeepAlive(r)
	err = check(C.rsshogi_record_node(r.c(), id.c(), as[C.rsshogi_node](&node)))
	return node, err
}

// AppendChildren appends the nodes that directly follow one, the main one first.
func (r *Record) AppendChildren(dst []NodeID, parent NodeID) ([]NodeID, error) {
	defer runtime.KeepAlive(r)
	return appendAll(dst, func(out *C.int32_t, room C.size_t) C.int32_t {
		return C.rsshogi_record_children(r.c(), parent.c(), out, room)
	})
}

// NodeAtPly returns the node that so many moves of the main line reach.
func (r *Record) NodeAtPly(ply uint32) (NodeID, error) {
	defer runtime.KeepAlive(r)
	return nodeID(C.rsshogi_record_node_at_ply(r.c(), C.uint32_t(ply)))
}

// LineEnd returns the last node of the line through a node.
func (r *Record) LineEnd(id NodeID) (NodeID, error) {
	defer runtime.KeepAlive(r)
	return nodeID(C.rsshogi_record_line_end(r.c(), id.c()))
}

// Result returns the result of the line through a node; for Root, that of the game.
func (r *Record) Result(id NodeID) (Result, error) {
	defer runtime.KeepAlive(r)
	return value[Result](C.rsshogi_record_result(r.c(), id.c()))
}

// AppendMainLine appends the moves of the main line to dst, fouls and passes included.
func (r *Record) AppendMainLine(dst []Move) ([]Move, error) {
	defer runtime.KeepAlive(r)
	return appendAll(dst, func(out *C.rsshogi_move, room C.size_t) C.int32_t {
		return C.rsshogi_record_main_line(r.c(), out, room)
	})
}

// Position returns the position after a node's move, even a foul. A step forward or back from the
// node last asked for takes constant time.
func (r *Record) Position(id NodeID) (p Position, err error) {
	defer runtime.KeepAlive(r)
	err = check(C.rsshogi_record_to_position_state(r.c(), id.c(), p.c()))
	return p, err
}

// SetRecord loads the position after a node's move, with the moves that led there as its history.
func (b *Board) SetRecord(record *Record, id NodeID) error {
	defer runtime.KeepAlive(b)
	defer runtime.KeepAlive(record)
	return check(C.rsshogi_record_to_board(record.c(), id.c(), b.c()))
}

// SVG draws the position at a node, with the players' names and the viewer at the bottom.
func (r *Record) SVG(id NodeID, viewer Color) (string, error) {
	defer runtime.KeepAlive(r)
	return readText(longText, func(out *C.char, room C.size_t) C.int32_t {
		return C.rsshogi_record_to_svg(r.c(), id.c(), C.int32_t(viewer), out, room)
	})
}

// Text returns one of a node's texts, which is empty if it has none.
func (r *Record) Text(id NodeID, which NodeText) (string, error) {
	defer runtime.KeepAlive(r)
	return readText(shortText, func(out *C.char, room C.size_t) C.int32_t {
		return C.rsshogi_record_text(r.c(), id.c(), C.int32_t(which), out, room)
	})
}

// SetComment replaces a node's comment.
func (r *Record) SetComment(id NodeID, comment string) error {
	defer runtime.KeepAlive(r)
	return check(C.rsshogi_record_set_comment(r.c(), id.c(), chars(comment), length(comment)))
}

// SetBookmarks replaces a node's bookmarks: one name a line.
func (r *Record) SetBookmarks(id NodeID, names string) error {
	defer runtime.KeepAlive(r)
	return check(C.rsshogi_record_set_bookmarks(r.c(), id.c(), chars(names), length(names)))
}

// SetTime sets the time spent on a move or an ending. NoTime clears it.
func (r *Record) SetTime(id NodeID, milliseconds int64) error {
	defer runtime.KeepAlive(r)
	return check(C.rsshogi_record_set_time(r.c(), id.c(), C.int64_t(milliseconds)))
}

// SetEvaluation sets the score of the search that chose a move, from Black's side, and a line of
// detail. NoEvaluation clears it, and the node's analysis too.
func (r *Record) SetEvaluation(id NodeID, score int32, detail string) error {
	defer runtime.KeepAlive(r)
	return check(C.rsshogi_record_set_evaluation(r.c(), id.c(), C.int32_t(score), chars(detail), length(detail)))
}

// SetAnalysis sets an analyser's score, from Black's side, of the position after a node's move.
// NoEvaluation clears it. As a training label it goes with the next move.
func (r *Record) SetAnalysis(id NodeID, score int32) error {
	defer runtime.KeepAlive(r)
	return check(C.rsshogi_record_set_analysis(r.c(), id.c(), C.int32_t(score)))
}

// Analysis returns that score, whether it was set or read from a comment, or NoEvaluation.
func (r *Record) Analysis(id NodeID) (score int32, err error) {
	defer runtime.KeepAlive(r)
	err = check(C.rsshogi_record_analysis(r.c(), id.c(), (*C.int32_t)(&score)))
	return score, err
}

// AddMove adds a legal move after parent, as a last variation if something follows parent already.
func (r *Record) AddMove(parent NodeID, move Move) (NodeID, error) {
	defer runtime.KeepAlive(r)
	return nodeID(C.rsshogi_record_append_move(r.c(), parent.c(), move.c(), 0))
}

// AddFoul is [Record.AddMove] for a move that may break a rule. Play may go on after it.
func (r *Record) AddFoul(parent NodeID, move Move) (NodeID, error) {
	defer runtime.KeepAlive(r)
	return nodeID(C.rsshogi_record_append_move(r.c(), parent.c(), move.c(), C.RSSHOGI_APPEND_FOUL))
}

// FollowMove is [Record.AddMove], but if the move follows parent already, it returns that node.
func (r *Record) FollowMove(parent NodeID, move Move) (NodeID, error) {
	defer runtime.KeepAlive(r)
	return nodeID(C.rsshogi_record_append_move(r.c(), parent.c(), move.c(), C.RSSHOGI_APPEND_FOLLOW))
}

// FollowFoul is [Record.FollowMove] for a move that may break a rule.
func (r *Record) FollowFoul(parent NodeID, move Move) (NodeID, error) {
	defer runtime.KeepAlive(r)
	return nodeID(C.rsshogi_record_append_move(r.c(), parent.c(), move.c(), C.RSSHOGI_APPEND_FOLLOW|C.RSSHOGI_APPEND_FOUL))
}

// AddOutcome adds the ending for the outcome of the board at parent. A perpetual check or a failed
// declaration becomes a foul by the loser. A game that is not over gives ErrArgument.
func (r *Record) AddOutcome(parent NodeID, outcome Outcome) (NodeID, error) {
	defer runtime.KeepAlive(r)
	return nodeID(C.rsshogi_record_append_outcome(r.c(), parent.c(), as[C.rsshogi_outcome](&outcome)))
}

// AddEnding adds an ending after parent.
func (r *Record) AddEnding(parent NodeID, ending Ending) (NodeID, error) {
	defer runtime.KeepAlive(r)
	return nodeID(C.rsshogi_record_append_ending(r.c(), parent.c(), C.int32_t(ending)))
}

// Promote puts a node before its alternatives.
func (r *Record) Promote(id NodeID) error {
	defer runtime.KeepAlive(r)
	return check(C.rsshogi_record_promote(r.c(), id.c()))
}

// Remove removes a node and all that follows it.
func (r *Record) Remove(id NodeID) error {
	defer runtime.KeepAlive(r)
	return check(C.rsshogi_record_remove(r.c(), id.c()))
}
