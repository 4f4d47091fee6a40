package rsshogi_test

import (
	"context"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	. "rsshogi"
)

// An unfinished writer shows that it was freed: its temporary file goes.
func TestTheCollectorFreesAHandleOnceNoCopyIsLeft(t *testing.T) {
	folder := t.TempDir()
	copied := *must(CreateDataset(filepath.Join(folder, "kept.psv"), DatasetPSV, 0))
	must(CreateDataset(filepath.Join(folder, "forgotten.psv"), DatasetPSV, 0))
	ok(must(CreateDataset(filepath.Join(folder, "closed.psv"), DatasetPSV, 0)).Close())
	for deadline := time.Now().Add(time.Minute); len(must(os.ReadDir(folder))) > 1; runtime.GC() {
		if time.Now().After(deadline) {
			t.Fatal("the forgotten writer was not freed")
		}
	}
	ok(copied.WritePSV(samplePSV()))
	ok(copied.Finish())
	equal(t, must(os.ReadFile(filepath.Join(folder, "kept.psv"))), data("sample.psv"))
}

// Each call is the last use of its handle.
func TestCallsOutliveTheCollector(t *testing.T) {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	go func() {
		for ctx.Err() == nil {
			runtime.GC()
		}
	}()
	long := "position startpos moves" + strings.Repeat(" 5i5h 5a5b 5h5i 5b5a", 2500)
	psv, hcpe := data("sample.psv"), sampleHCPE()
	for range 30 {
		view := must(must(ParseBoard("startpos moves 7g7f")).View())
		ok(must(NewBoard()).SetUSIPosition(long))
		equal(t, must(must(must(ParseBoard(long)).Clone()).USIPosition()), long)
		ok(must(NewBoard()).SetRecord(must(ParseRecord([]byte(long), 0)), 10000))
		text, _, err := must(ParseRecord([]byte(long), 0)).Encode(RecordUSI, 0)
		equal(t, must(string(text), err), long+"\n")
		read := make([]HCPE, len(hcpe))
		must(must(NewDatasetReader(psv, DatasetPSV, CheckRules)).ReadHCPE(read))
		equal(t, slices.Equal(read, hcpe), true)
		equal(t, view.PieceAt(SquareAt(7, 6)), Pawn.Of(Black))
	}
}

// The window for a fault is too narrow for a run to find it in every method.
func TestEveryUseOfAHandleKeepsItAlive(t *testing.T) {
	handles, uses := captures(`type (\w+) struct\{ handle \}`, source()), 0
	for _, name := range sourceFiles() {
		text := string(must(os.ReadFile(name)))
		file := must(parser.ParseFile(token.NewFileSet(), name, text, 0))
		for _, declaration := range file.Decls {
			function, isFunction := declaration.(*ast.FuncDecl)
			if !isFunction {
				continue
			}
			body := text[function.Body.Pos()-file.FileStart : function.Body.End()-file.FileStart]
			ast.Inspect(function, func(node ast.Node) bool {
				field, isField := node.(*ast.Field)
				if !isField || !slices.Contains(handles, strings.TrimPrefix(types.ExprString(field.Type), "*")) {
					return true
				}
				for _, handle := range field.Names {
					if captures(`\b(`+handle.Name+`)\.c\(\)`, body) != nil {
						uses++
						if !strings.Contains(body, "defer runtime.KeepAlive("+handle.Name+")") {
							t.Errorf("%s: %s does not keep %s alive", name, function.Name, handle)
						}
					}
				}
				return true
			})
		}
	}
	equal(t, uses > 150, true)
}
