package rsshogi_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	. "rsshogi"
)

func readsBack[T Textual[T]](t *testing.T, value T) {
	t.Helper()
	equal(t, must(Parse[T](value.String())), value)
}

// named checks the constants of one type, and strikes it off.
func named[T interface {
	Textual[T]
	~uint8 | ~int32 | ~uint32
}](t *testing.T, left map[string][]int) {
	kind := reflect.TypeFor[T]().Name()
	for _, number := range left[kind] {
		value := T(number)
		readsBack(t, value)
		equal(t, must(Parse[T](" "+strings.ToUpper(value.String())+"\r\n")), value)
		equal(t, fmt.Sprintf("%v %03d", value, value), fmt.Sprintf("%s %03d", value.String(), number))
		equal(t, string(must(json.Marshal(value))), strconv.Itoa(number))
	}
	fails(t, failure(Parse[T]("nonsense")), ErrSyntax)
	delete(left, kind)
}

func TestEveryEnumHasNamesThatParse(t *testing.T) {
	left := map[string][]int{}
	for _, constant := range constants() {
		left[constant[1]] = append(left[constant[1]], must(strconv.Atoi(constant[2])))
	}
	for _, check := range []func(*testing.T, map[string][]int){
		named[Color], named[Kind], named[Piece], named[Result], named[Handicap], named[MoveClass], named[Repetition],
		named[Rule], named[Over], named[Verdict], named[RecordFormat], named[Encoding], named[Ending], named[NodeText],
		named[USICommand], named[USIField], named[DatasetFormat], named[FeatureSet], named[Count], named[BookFormat],
		named[ScoreKind], named[Bound], named[BookMark], named[Faults], named[MoveFlags], named[Unmet], named[MateFlags],
		named[WriteFlags], named[Losses], named[Flags], named[Endings], named[BookFlags], named[ProbeFlags],
		named[BookLosses], named[Notation], named[SVGFlags],
	} {
		check(t, left)
	}
	equal(t, slices.Sorted(maps.Keys(left)), []string{"", "FEENPiece", "Move", "NodeID", "Square", "Status", "uint8"})
}

func TestTextForms(t *testing.T) {
	for square := range NoSquare + 1 {
		readsBack(t, square)
	}
	b := board(t, "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1")
	for _, m := range append(b.Plain().AppendLegalMoves(nil), MoveNone, MoveNull, MoveResign, MoveWin) {
		readsBack(t, m)
		readsBack(t, must(m.AperyMove()))
	}
	readsBack(t, b.Plain().Position())
	for _, piece := range b.Plain().Position().Squares {
		readsBack(t, piece)
	}
	equal(t, fmt.Sprintf("%s %s %s", Dragon.Of(White), Outcome{OverPerpetualCheck, WhiteWon}, Rule(9)),
		"+r {perpetual-check white-won} Rule(9)")
	equal(t, fmt.Sprintf("%s, %s", LossTimes|LossComments|1<<31, Losses(0)), "comments|times|Losses(2147483648), none")
	equal(t, must(Parse[Losses]("Times | move_number")), LossTimes|LossMoveNumber)
	equal(t, failure(Parse[Color]("red")).Error(), `"red" is no Color: expected one of black, white`)
	fails(t, failure(Parse[Square]("0a")), ErrSyntax)
}

func TestPrintingGivesNamesAndJSONKeepsNumbers(t *testing.T) {
	outcome := Outcome{OverCheckmate, WhiteWon}
	equal(t, fmt.Sprintf("%v %d", outcome, outcome), "{checkmate white-won} {1 2}")
	equal(t, string(must(json.Marshal([]any{outcome, move("7g7f"), SquareAt(7, 7), map[Color]int{White: 3}}))),
		`[{"Reason":1,"Result":2},7739,60,{"1":3}]`)
}

func TestAsText(t *testing.T) {
	var message struct {
		Move AsText[Move]
		Rule AsText[Rule]
	}
	const text = `{"Move":"8h2b+","Rule":"27-points"}`
	ok(json.Unmarshal([]byte(text), &message))
	equal(t, []any{message.Move.Value, message.Rule.Value}, []any{move("8h2b+"), Rule27Points})
	fails(t, json.Unmarshal([]byte(`{"Rule":"28-points"}`), &message), ErrSyntax)
	equal(t, string(must(json.Marshal(message))), text)
	fails(t, failure(json.Marshal(AsText[Rule]{9})), ErrSyntax)
}
