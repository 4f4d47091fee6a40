package rsshogi_test

import (
	"context"
	"errors"
	"io"
	"reflect"
	"slices"
	"sync"
	"testing"

	. "rsshogi"
)

func TestEveryMethodOfADeadHandleGivesErrClosed(t *testing.T) {
	book := must(OpenBook(dataPath("books/tiny.ybb"), 0))
	for _, live := range []io.Closer{
		book, must(book.Cursor()), must(CreateBook(t.TempDir()+"/new.db", BookDB2016)), must(NewFEEN(3)),
		must(NewBoard()), must(NewUSILine(CommandInfo)), must(NewRecord(nil)),
		must(NewRecordReader([]byte("startpos"), EncodingUTF8)),
		must(NewDatasetReader(nil, DatasetPSV, 0)), must(NewDatasetWriter(DatasetPSV, 0)),
		must(NewSolver(SolverMinBytes)), must(NewDataset(DatasetOptions{})),
	} {
		closed := reflect.ValueOf(live)
		kind := closed.Type()
		zero, copied := reflect.New(kind.Elem()), reflect.New(kind.Elem())
		copied.Elem().Set(closed.Elem())
		ok(live.Close())
		for _, dead := range []reflect.Value{closed, copied, zero, reflect.Zero(kind)} {
			for i := range kind.NumMethod() {
				name, err := kind.Method(i).Name, errorOf(dead.Method(i))
				if errors.Is(err, ErrClosed) == (name == "Close" || name == "String" || name == "Plain") {
					t.Errorf("%v.%s: %v", kind, name, err)
				}
			}
		}
	}
}

// errorOf calls a method, and returns the error that it returns, yields or panics with.
func errorOf(method reflect.Value) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = cause.(error)
		}
	}()
	for _, result := range callWithZeros(method) {
		err, _ = result.Interface().(error)
		if result.Kind() == reflect.Func && result.Type().CanSeq2() {
			for _, second := range result.Seq2() {
				err, _ = second.Interface().(error)
			}
		} else if result.Kind() == reflect.Func {
			for range result.Seq() {
			}
		}
	}
	return err
}

func callWithZeros(method reflect.Value) []reflect.Value {
	arguments := make([]reflect.Value, method.Type().NumIn())
	for i := range arguments {
		arguments[i] = reflect.Zero(method.Type().In(i))
		if method.Type().In(i) == reflect.TypeFor[context.Context]() {
			arguments[i] = reflect.ValueOf(context.Background())
		}
	}
	if method.Type().IsVariadic() {
		return method.CallSlice(arguments)
	}
	return method.Call(arguments)
}

func TestSearchingAllocatesNothing(t *testing.T) {
	b, illegal := board(t, "startpos"), move("7g7e")
	equal(t, testing.AllocsPerRun(10, func() {
		if perft(b, 2) != 900 || b.Push(illegal) == nil {
			t.Fail()
		}
		var wide [MaxMoves]Move32
		ok(b.PushMove32(must(b.AppendLegalMoves32(wide[:0]))[0]))
		must(b.Hash())
		b.Plain().AppendLegalMoves32(wide[:0])
		must(b.LastChange())
		must(b.Checkers())
		must(b.Outcome(Rule27Points, 0))
		must(b.SetPSV(must(b.PSV(MoveNone, 0, Draw))))
		ok(b.Reset())
	}), 0)
}

func TestManyGoroutines(t *testing.T) {
	const workers = 64
	shared, psv := board(t, "startpos"), samplePSV()
	legal := must(shared.AppendLegalMoves(nil))
	hcpe := make([]HCPE, len(psv))
	var group sync.WaitGroup
	for i := range workers {
		group.Add(1)
		go func() {
			defer group.Done()
			own := must(shared.Clone())
			defer own.Close()
			if perft(own, 3) != 25470 || !slices.Equal(must(shared.AppendLegalMoves(nil)), legal) {
				t.Error("goroutine", i, "got other moves")
			}
			from, to := i*len(psv)/workers, (i+1)*len(psv)/workers
			ok(PSVToHCPE(hcpe[from:to], psv[from:to], CheckRules))
		}()
	}
	group.Wait()
	equal(t, hcpe, sampleHCPE())
}
