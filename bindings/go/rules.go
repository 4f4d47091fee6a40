package rsshogi

/*
#cgo noescape rsshogi_board_declaration
#cgo nocallback rsshogi_board_declaration
#cgo noescape rsshogi_board_outcome
#cgo nocallback rsshogi_board_outcome
#cgo noescape rsshogi_board_judge
#cgo nocallback rsshogi_board_judge
#include <rsshogi.h>
*/
import "C"

import "runtime"

// A Repetition is a verdict for the side to move.
type Repetition int32

// The verdicts.
const (
	// No repetition.
	RepetitionNone Repetition = 0 // RSSHOGI_REPETITION_NONE
	// A plain repetition.
	RepetitionDraw Repetition = 1 // RSSHOGI_REPETITION_DRAW
	// The opponent gave check with every move, and loses.
	RepetitionWin Repetition = 2 // RSSHOGI_REPETITION_WIN
	// The side to move gave check with every move, and loses.
	RepetitionLoss Repetition = 3 // RSSHOGI_REPETITION_LOSS
	// The same board as before, with a better hand.
	RepetitionSuperior Repetition = 4 // RSSHOGI_REPETITION_SUPERIOR
	// The same board as before, with a worse hand.
	RepetitionInferior Repetition = 5 // RSSHOGI_REPETITION_INFERIOR
)

// A Rule is an entering-king rule.
type Rule int32

// The entering-king rules.
const (
	// No rule.
	RuleNone Rule = 0 // RSSHOGI_RULE_NONE
	// A win at 31 points, and a draw from 24.
	Rule24Points Rule = 1 // RSSHOGI_RULE_24_POINTS
	// The same, with White credited the points missing from the set.
	Rule24PointsHandicap Rule = 2 // RSSHOGI_RULE_24_POINTS_HANDICAP
	// A win at 28 points for Black and 27 for White.
	Rule27Points Rule = 3 // RSSHOGI_RULE_27_POINTS
	// The same, with White credited the points missing from the set.
	Rule27PointsHandicap Rule = 4 // RSSHOGI_RULE_27_POINTS_HANDICAP
	// A king that steps safely onto the enemy king's starting square wins.
	RuleTry Rule = 5 // RSSHOGI_RULE_TRY
)

// Unmet is a set of the conditions of an entering-king win that fail.
type Unmet uint32

// The ways to fail.
const (
	// The king is not in the far zone.
	UnmetKingInZone Unmet = 1 // RSSHOGI_UNMET_KING_IN_ZONE
	// The king is in check.
	UnmetNoCheck Unmet = 2 // RSSHOGI_UNMET_NO_CHECK
	// Fewer than ten other pieces are in the far zone.
	UnmetPieces Unmet = 4 // RSSHOGI_UNMET_PIECES
	// There are too few points to win.
	UnmetPoints Unmet = 8 // RSSHOGI_UNMET_POINTS
	// The king cannot step onto the try square.
	UnmetTry Unmet = 16 // RSSHOGI_UNMET_TRY
	// The rule is RuleNone.
	UnmetRule Unmet = 32 // RSSHOGI_UNMET_RULE
)

// Over is why a game has ended.
type Over int32

// The reasons.
const (
	// The game is not over.
	OverNone Over = 0 // RSSHOGI_OVER_NONE
	// The side to move is mated.
	OverCheckmate Over = 1 // RSSHOGI_OVER_CHECKMATE
	// It is not in check but cannot move, which also loses.
	OverNoLegalMove Over = 2 // RSSHOGI_OVER_NO_LEGAL_MOVE
	// Fourfold repetition: a draw.
	OverRepetition Over = 3 // RSSHOGI_OVER_REPETITION
	// Fourfold repetition by checks: the side that gave them loses.
	OverPerpetualCheck Over = 4 // RSSHOGI_OVER_PERPETUAL_CHECK
	// The side to move can declare a win.
	OverDeclaration Over = 5 // RSSHOGI_OVER_DECLARATION
	// A king has just stepped onto the try square.
	OverTry Over = 6 // RSSHOGI_OVER_TRY
	// The move limit is reached: a draw.
	OverMoveLimit Over = 7 // RSSHOGI_OVER_MOVE_LIMIT
)

// A Declaration is how the side to move stands under an entering-king rule.
type Declaration struct {
	Result        Result // What declaring now would give, or Undecided if it may not.
	Unmet         Unmet
	Points        uint32 // Of the hand and the pieces in the far zone.
	PointsNeeded  uint32
	MissingPoints uint32 // Of the pieces missing from the set.
	ZonePieces    uint32 // The pieces in the far zone, the king aside.
	WinningMove   Move   // MoveWin, the king's step under RuleTry, or MoveNone.
	_             uint16
}

// An Outcome is whether and how a game has ended. The zero Outcome, which also comes with an error,
// has the Result Draw: ask [Outcome.IsOver] first.
type Outcome struct {
	Reason Over
	Result Result // Undecided while the game goes on.
}

// IsOver reports whether the game has ended.
func (o Outcome) IsOver() bool { return o.Reason != OverNone }

// Repetition is the engines' test: the verdict at the first repeat within maxPlies back.
func (b *Board) Repetition(maxPlies uint32) (Repetition, error) {
	defer runtime.KeepAlive(b)
	return value[Repetition](C.rsshogi_board_repetition(b.c(), C.uint32_t(maxPlies)))
}

// FourfoldRepetition is the official rule, over the whole history.
func (b *Board) FourfoldRepetition() (Repetition, error) {
	defer runtime.KeepAlive(b)
	return value[Repetition](C.rsshogi_board_fourfold_repetition(b.c()))
}

// Occurrences returns how many times the position has occurred, this time included.
func (b *Board) Occurrences() (int, error) {
	defer runtime.KeepAlive(b)
	return value[int](C.rsshogi_board_occurrences(b.c()))
}

// Declaration judges the side to move under a rule.
func (b *Board) Declaration(rule Rule) (d Declaration, err error) {
	defer runtime.KeepAlive(b)
	err = check(C.rsshogi_board_declaration(b.c(), C.int32_t(rule), as[C.rsshogi_declaration](&d)))
	return d, err
}

// Outcome judges the game. MoveLimit is the last move number that may be played, or 0 for none. A
// side that can declare a win is taken to do so.
func (b *Board) Outcome(rule Rule, moveLimit uint32) (outcome Outcome, err error) {
	defer runtime.KeepAlive(b)
	out := as[C.rsshogi_outcome](&outcome)
	err = check(C.rsshogi_board_outcome(b.c(), C.int32_t(rule), C.uint32_t(moveLimit), out))
	return outcome, err
}

// Judge is [Board.Outcome] for a referee: a declaration is left to the player.
func (b *Board) Judge(rule Rule, moveLimit uint32) (Outcome, error) {
	return b.judge(rule, moveLimit, 0)
}

// JudgeDeclaration is [Board.Judge] once the side to move declares a win. Unless the game was over
// already, it gives OverDeclaration with a win, a draw, or a loss if the declaration falls short.
func (b *Board) JudgeDeclaration(rule Rule, moveLimit uint32) (Outcome, error) {
	return b.judge(rule, moveLimit, C.RSSHOGI_JUDGE_DECLARED)
}

func (b *Board) judge(rule Rule, moveLimit uint32, flags C.uint32_t) (outcome Outcome, err error) {
	defer runtime.KeepAlive(b)
	out := as[C.rsshogi_outcome](&outcome)
	err = check(C.rsshogi_board_judge(b.c(), C.int32_t(rule), C.uint32_t(moveLimit), flags, out))
	return outcome, err
}
