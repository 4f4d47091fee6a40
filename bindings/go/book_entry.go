package rsshogi

// #include <rsshogi.h>
import "C"

// A ScoreKind is the unit of a book move's score.
type ScoreKind uint8

// The kinds of score.
const (
	// There is no score, and Score is 0.
	ScoreNone ScoreKind = 0 // RSSHOGI_BOOK_SCORE_NONE
	// Centipawns. DB2016 and YBB have no other kind: their mates lie near 32000 and -32000.
	ScoreCP ScoreKind = 1 // RSSHOGI_BOOK_SCORE_CP
	// Plies to mate, this move included; negative if the mover loses.
	ScoreMate ScoreKind = 2 // RSSHOGI_BOOK_SCORE_MATE
	// 1 for a win or -1 for a loss, at an unknown distance.
	ScoreDecided ScoreKind = 3 // RSSHOGI_BOOK_SCORE_DECIDED
)

// A Bound says how a book move's score relates to the true one.
type Bound uint8

// The bounds.
const (
	// The score is exact.
	BoundExact Bound = 0 // RSSHOGI_BOOK_BOUND_EXACT
	// The true score is at least this. Only for centipawns and mates.
	BoundLower Bound = 1 // RSSHOGI_BOOK_BOUND_LOWER
	// The true score is at most this. Only for centipawns and mates.
	BoundUpper Bound = 2 // RSSHOGI_BOOK_BOUND_UPPER
)

// A BookMove is a move of a book. With only Move set, nothing is known about it.
type BookMove struct {
	Move      Move
	Reply     Move  // The expected reply, or MoveNone.
	Score     int32 // For the side to move.
	Depth     uint32
	ScoreKind ScoreKind
	Bound     Bound
	HasDepth  bool
	HasCount  bool
	Count     uint64 // How often the move was chosen.
}

// A BookMark is what an SBK says of a move.
type BookMark int32

// The marks.
const (
	MarkNone    BookMark = 0 // RSSHOGI_BOOK_MARK_NONE
	MarkForced  BookMark = 1 // RSSHOGI_BOOK_MARK_FORCED
	MarkGood    BookMark = 2 // RSSHOGI_BOOK_MARK_GOOD
	MarkDubious BookMark = 3 // RSSHOGI_BOOK_MARK_DUBIOUS
	MarkBlunder BookMark = 4 // RSSHOGI_BOOK_MARK_BLUNDER
)

// BookGames count the games that came to a position of an SBK.
type BookGames struct{ Count, BlackWins, WhiteWins uint32 }

// A BookEntry is one position of a book.
type BookEntry struct {
	Position     Position // Its move number is 0 if the book gives none.
	Comment      string
	Moves        []BookMove
	MoveComments []string   // By the index of the move. It may be shorter than Moves.
	Marks        []BookMark `json:",omitempty"` // The same. It ends with the last move that has one.
	Games        BookGames  `json:",omitzero"`
}

// takeEntry copies an entry of the library, and frees it.
func takeEntry(raw *C.rsshogi_book_entry) (entry BookEntry, err error) {
	defer C.rsshogi_book_entry_free(raw)
	comment := func(index int) (string, error) {
		return readText(shortText, func(out *C.char, room C.size_t) C.int32_t {
			return C.rsshogi_book_entry_comment(raw, i32(index), out, room)
		})
	}
	if err := check(C.rsshogi_book_entry_to_position_state(raw, entry.Position.c())); err != nil {
		return entry, err
	}
	if entry.Comment, err = comment(C.RSSHOGI_BOOK_POSITION_COMMENT); err != nil {
		return entry, err
	}
	entry.Moves, err = appendAll(entry.Moves, func(out *C.rsshogi_book_move, room C.size_t) C.int32_t {
		return C.rsshogi_book_entry_moves(raw, out, room)
	})
	entry.MoveComments = make([]string, len(entry.Moves))
	for i := 0; i < len(entry.Moves) && err == nil; i++ {
		entry.MoveComments[i], err = comment(i)
		if mark := BookMark(C.rsshogi_book_entry_mark(raw, i32(i))); mark > MarkNone {
			entry.Marks = append(append(entry.Marks, make([]BookMark, i-len(entry.Marks))...), mark)
		}
	}
	if err == nil {
		var games BookGames
		err = check(C.rsshogi_book_entry_games(raw, as[C.rsshogi_book_games](&games)))
		entry.Games = games
	}
	return entry, err
}

// fill copies the moves and the comments to an entry of the library.
func (e *BookEntry) fill(raw *C.rsshogi_book_entry) error {
	for i := range e.Moves {
		if err := check(C.rsshogi_book_entry_add_move(raw, as[C.rsshogi_book_move](&e.Moves[i]))); err != nil {
			return err
		}
	}
	for i, mark := range e.Marks {
		if err := check(C.rsshogi_book_entry_set_mark(raw, i32(i), C.int32_t(mark))); err != nil {
			return err
		}
	}
	games := e.Games
	if err := check(C.rsshogi_book_entry_set_games(raw, as[C.rsshogi_book_games](&games))); err != nil {
		return err
	}
	for i, text := range e.MoveComments {
		if err := check(C.rsshogi_book_entry_set_comment(raw, i32(i), chars(text), length(text))); err != nil {
			return err
		}
	}
	return check(C.rsshogi_book_entry_set_comment(raw, C.RSSHOGI_BOOK_POSITION_COMMENT, chars(e.Comment), length(e.Comment)))
}
