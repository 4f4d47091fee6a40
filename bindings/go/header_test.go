package rsshogi_test

import (
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	. "rsshogi"
)

var header = string(must(os.ReadFile("../../include/rsshogi.h")))

func captures(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

func sourceFiles() []string {
	return slices.DeleteFunc(must(filepath.Glob("*.go")), func(name string) bool { return strings.HasSuffix(name, "_test.go") })
}

func source() (text string) {
	for _, file := range sourceFiles() {
		text += string(must(os.ReadFile(file)))
	}
	return text
}

// constants returns the type, the value and the name in C of each exported constant.
func constants() [][]string {
	return regexp.MustCompile(`(?m)^(?:\t|const )[A-Z]\w* +(\w*) *= (-?\d+) +// (RSSHOGI_\w+)$`).FindAllStringSubmatch(source(), -1)
}

// They are spelt out because go doc hides a value that comes from C.
func TestConstantsHaveTheHeadersValues(t *testing.T) {
	equal(t, len(constants()), len(captures(`// (RSSHOGI_\w+)\n`, source())))
	defined := map[string]string{}
	for _, line := range captures(`(?m)^#define (.*)`, header) {
		name, value, _ := strings.Cut(line, " ")
		defined[name] = value
	}
	for _, constant := range constants() {
		value, name := constant[2], constant[3]
		if want, err := types.Eval(token.NewFileSet(), nil, token.NoPos, defined[name]); err != nil || want.Value.String() != value {
			t.Errorf("%s is %s, but %q in the header", name, value, defined[name])
		}
	}
	equal(t, captures(`(?m)^(?:\t|const )([A-Z]\w*)[ \w]*= C\.`, source()), nil)
}

func TestTheWholeHeaderIsWrapped(t *testing.T) {
	used := map[string]bool{
		"RSSHOGI_NUL_TERMINATED":       true, // Go's strings have a length.
		"rsshogi_board_push_unchecked": true, // The check costs far less than a cgo call.
	}
	for _, name := range captures(`(?:\bC\.|= -?\d+ +// )(\w+)`, source()) {
		used[name] = true
	}
	names := append(captures(`(?m)^#define (\w+) `, header), captures(`(?m)^[a-z][^(\n]*\b(rsshogi_\w+)\(`, header)...)
	equal(t, len(names) > 400, true)
	for _, name := range names {
		// The version macros are for the preprocessor.
		if !used[name] && !strings.HasPrefix(name, "RSSHOGI_VERSION") {
			t.Error(name, "is not wrapped")
		}
	}
}

func TestStructsHaveTheHeadersLayout(t *testing.T) {
	for name, value := range map[string]any{
		"position_state": Position{}, "psv": PSV{}, "hcpe": HCPE{}, "targets": Targets{}, "keys": Keys{},
		"change": Change{}, "bitboard": Bitboard{}, "declaration": Declaration{}, "outcome": Outcome{},
		"dataset_ply": Ply{}, "dataset_candidate": Candidate{}, "node": Node{},
		"feen_rank": FEENRank{}, "feen_held": FEENHeld{}, "book_move": BookMove{},
		"mate_alternative": MateAlternative{}, "partial_keys": PartialKeys{}, "check_info": CheckInfo{},
		"nnue_delta": NNUEDelta{}, "dataset_options": DatasetOptions{}, "loader_options": LoaderOptions{},
		"loader_place": LoaderPlace{},
	} {
		kind := reflect.TypeOf(value)
		layout := []string{strconv.Itoa(int(kind.Size()))}
		for _, field := range reflect.VisibleFields(kind) {
			layout = append(layout, strconv.Itoa(int(field.Offset)))
		}
		want := captures(`of\(rsshogi_`+name+`\b.*== (\d+)`, header)
		equal(t, name+strings.Join(layout, " "), name+strings.Join(want, " "))
	}
}
