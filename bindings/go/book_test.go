package rsshogi_test

import (
	"errors"
	"io"
	"path/filepath"
	"strings"
	"testing"

	. "rsshogi"
)

func TestBookLookups(t *testing.T) {
	for _, r := range rows("books/lookups.tsv") {
		book := must(ParseBook(data("books/"+r["file"]), 0))
		defer book.Close()
		flags := ProbeFlags(r.number("flip"))*ProbeFlip | ProbeFlags(r.number("ignore_ply"))*ProbeIgnoreMoveNumber
		var moves []Move
		for _, found := range must(book.AppendMoves(nil, board(t, r["sfen"]), flags)) {
			moves = append(moves, found.Move)
		}
		equal(t, words(moves), strings.NewReplacer("miss", "-", "empty", "-").Replace(r["moves"]))
	}
	fails(t, failure(ParseBook(data("books/tiny.ybb"), 4)), ErrFlags)
}

func TestWritingABook(t *testing.T) {
	path, start := filepath.Join(t.TempDir(), "定跡.book"), board(t, "startpos")
	metadata := BookMetadata{Title: "題", Description: "about", DepthKind: 1}
	entry := BookEntry{Position: must(start.Position()), Comment: "初手", MoveComments: []string{"角道"},
		Moves: []BookMove{{Move: move("7g7f"), Score: 40, ScoreKind: ScoreCP, Bound: BoundLower, Depth: 9, HasDepth: true}}}
	writer := must(CreateBook(path, BookUnspecified))
	defer writer.Close()
	ok(errors.Join(writer.Add(entry), writer.SetMetadata(metadata)))
	fails(t, writer.Add(BookEntry{Position: entry.Position, Moves: []BookMove{{Move: move("7g7e")}}}), ErrUnreachable)
	equal(t, must(writer.Finish()), BookLossMoveNumbers)
	entry.Position.MoveNumber = 0

	book := must(OpenBook(path, 0))
	ok(book.Check())
	equal(t, []any{must(book.Format()), must(book.Metadata()), must(book.TornOffset())}, []any{BookNative, metadata, int64(0)})
	equal(t, must(book.Find(start, 0)).Moves, entry.Moves)
	fails(t, failure(book.Find(board(t, "startpos moves 7g7f"), 0)), ErrNotFound)
	cursor := must(book.Cursor())
	defer cursor.Close()
	book.Close()
	equal(t, must(cursor.Next()), entry)
	fails(t, failure(cursor.Next()), io.EOF)
}

func TestAnSBKKeepsItsMarksAndGames(t *testing.T) {
	book := must(OpenBook(dataPath("books/quirks.sbk"), 0))
	defer book.Close()
	cursor := must(book.Cursor())
	defer cursor.Close()
	entry := must(cursor.Next())
	equal(t, entry.Marks, []BookMark{MarkNone, MarkForced})
	equal(t, entry.Games, BookGames{Count: 219})
	equal(t, must(cursor.Unreached()), 1)

	path := filepath.Join(t.TempDir(), "copy.sbk")
	writer := must(CreateBook(path, BookUnspecified))
	defer writer.Close()
	ok(writer.Add(entry))
	ok(writer.SetAuthor("作者"))
	equal(t, must(writer.Finish()), 0)
	copied := must(OpenBook(path, 0))
	defer copied.Close()
	equal(t, must(must(copied.Cursor()).Next()), entry)
	equal(t, must(copied.Author()), "作者")
	equal(t, must(board(t, "startpos").AperyKey()), 0xeebe8ee7e1ad7e15)
}
