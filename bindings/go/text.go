package rsshogi

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Textual is a type whose String method [Parse] undoes: every enum and set of flags, [Square],
// [Piece], [Move], [AperyMove] and [Position].
type Textual[T any] interface {
	fmt.Stringer
	parse(text string) (T, error)
}

// Parse reads what a value's String method wrote, as in Parse[Rule]("27-points"). Space around the
// text is ignored. In a name so is letter case, and '_' or a space may stand for '-'.
func Parse[T Textual[T]](text string) (T, error) {
	var zero T
	return zero.parse(strings.TrimSpace(text))
}

// AsText holds a value that JSON, XML and flag.TextVar are to treat as text. On its own, the value
// is a number or a struct to them.
type AsText[T Textual[T]] struct{ Value T }

// String returns the value's text.
func (t AsText[T]) String() string { return t.Value.String() }

// MarshalText refuses a value whose text would not read back.
func (t AsText[T]) MarshalText() ([]byte, error) {
	text := t.String()
	if _, err := Parse[T](text); err != nil {
		return nil, err
	}
	return []byte(text), nil
}

// UnmarshalText reads as [Parse] does.
func (t *AsText[T]) UnmarshalText(text []byte) error {
	value, err := Parse[T](string(text))
	if err == nil {
		t.Value = value
	}
	return err
}

func notA[T any](text, expected string) error {
	message := fmt.Sprintf("%q is no %s: expected %s", text, reflect.TypeFor[T]().Name(), expected)
	return &Error{Status: ErrSyntax, Message: message}
}

func unnamed[T integer](value T) string {
	return reflect.TypeFor[T]().Name() + "(" + strconv.FormatInt(int64(value), 10) + ")"
}

type enumNames[T integer] map[T]string

func (names enumNames[T]) text(value T) string {
	if name, found := names[value]; found {
		return name
	}
	return unnamed(value)
}

var hyphens = strings.NewReplacer("_", "-", " ", "-")

func (names enumNames[T]) parse(text string) (T, error) {
	wanted := hyphens.Replace(text)
	for value, name := range names {
		if strings.EqualFold(name, wanted) {
			return value, nil
		}
	}
	var choices []string
	for _, value := range slices.Sorted(maps.Keys(names)) {
		choices = append(choices, names[value])
	}
	return 0, notA[T](text, "one of "+strings.Join(choices, ", "))
}

type flagNames[T integer] map[T]string

func (names flagNames[T]) text(set T) string {
	if set == 0 {
		return "none"
	}
	var parts []string
	for ; set != 0; set &= set - 1 {
		parts = append(parts, enumNames[T](names).text(set&-set))
	}
	return strings.Join(parts, "|")
}

func (names flagNames[T]) parse(text string) (set T, err error) {
	if text == "" || strings.EqualFold(text, "none") {
		return 0, nil
	}
	for part := range strings.SplitSeq(text, "|") {
		flag, err := enumNames[T](names).parse(strings.TrimSpace(part))
		if err != nil {
			return 0, err
		}
		set |= flag
	}
	return set, nil
}

func (Square) parse(text string) (Square, error) {
	for square := range NoSquare + 1 {
		if strings.EqualFold(square.String(), text) {
			return square, nil
		}
	}
	return NoSquare, notA[Square](text, "1a to 9i, or none")
}

var pieceNames = func() enumNames[Piece] {
	names := enumNames[Piece]{NoPiece: "none"}
	for i, letters := range strings.Fields("P L N S B R G K +P +L +N +S +B +R") {
		kind := Pawn + Kind(i)
		names[kind.Of(Black)], names[kind.Of(White)] = letters, strings.ToLower(letters)
	}
	return names
}()

// String returns the piece as SFEN writes it, such as "P" or "+r", or "none".
func (p Piece) String() string { return pieceNames.text(p) }

// Letter case is the piece's colour.
func (Piece) parse(text string) (Piece, error) {
	for piece, name := range pieceNames {
		if name == text || piece == NoPiece && strings.EqualFold(name, text) {
			return piece, nil
		}
	}
	return NoPiece, notA[Piece](text, "SFEN's letters, such as P or +r, or none")
}

func (Move) parse(text string) (Move, error) { return ParseMove(text) }

func (AperyMove) parse(text string) (AperyMove, error) {
	move, err := ParseMove(text)
	if err != nil {
		return 0, err
	}
	return move.AperyMove()
}

func (Position) parse(text string) (Position, error) { return PositionFromSFEN(text) }
