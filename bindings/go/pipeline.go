package rsshogi

// #include <rsshogi.h>
import "C"

import (
	"runtime"
	"unsafe"
)

// A Dataset is some files and folders of training data or game records, with what to keep of them.
// Each job reads them all, and writes the format of its output's extension.
type Dataset struct{ handle }

// The flags that choose from a [Dataset].
const (
	// Count a bad record or game and go on, in place of failing.
	SkipBad Flags = 1048576 // RSSHOGI_DATASET_SKIP_BAD
	// Leave out positions in check.
	SkipInCheck Flags = 2097152 // RSSHOGI_DATASET_SKIP_IN_CHECK
	// Leave out positions whose move captures.
	SkipCaptures Flags = 4194304 // RSSHOGI_DATASET_SKIP_CAPTURES
	// Leave out drawn games, and positions from them.
	SkipDraws Flags = 8388608 // RSSHOGI_DATASET_SKIP_DRAWS
	// Leave out game records that have no score.
	SkipUnscored Flags = 16777216 // RSSHOGI_DATASET_SKIP_UNSCORED
	// Leave out the plies of a game record that have no score.
	SkipUnscoredPlies Flags = 33554432 // RSSHOGI_DATASET_SKIP_UNSCORED_PLIES
	// Keep games in which both players have scores.
	BothScored Flags = 67108864 // RSSHOGI_DATASET_BOTH_SCORED
	// Leave out a game whose start and moves were seen before.
	UniqueGames Flags = 134217728 // RSSHOGI_DATASET_UNIQUE_GAMES
	// End a game with its first mate score.
	StopAtMate Flags = 268435456 // RSSHOGI_DATASET_STOP_AT_MATE
	// Keep the first 36 plies of games that are level until then, and that differ after 24.
	Balanced Flags = 536870912 // RSSHOGI_DATASET_BALANCED
)

// Endings is a set of the ways in which a game can end.
type Endings uint32

// The ways.
const (
	EndedResignation    Endings = 1   // RSSHOGI_ENDED_RESIGNATION
	EndedMate           Endings = 2   // RSSHOGI_ENDED_MATE
	EndedDeclaration    Endings = 4   // RSSHOGI_ENDED_DECLARATION
	EndedRepetition     Endings = 8   // RSSHOGI_ENDED_REPETITION
	EndedPerpetualCheck Endings = 16  // RSSHOGI_ENDED_PERPETUAL_CHECK
	EndedMoveLimit      Endings = 32  // RSSHOGI_ENDED_MOVE_LIMIT
	EndedTime           Endings = 64  // RSSHOGI_ENDED_TIME
	EndedIllegalMove    Endings = 128 // RSSHOGI_ENDED_ILLEGAL_MOVE
	EndedOther          Endings = 256 // RSSHOGI_ENDED_OTHER
)

// A Count is something that a job counts.
type Count int32

// What is left out counts once, for the first of these that applies.
const (
	// The good games that were chosen.
	CountGames Count = 0 // RSSHOGI_COUNT_GAMES
	// Their positions, and the good lone ones.
	CountPositions Count = 1 // RSSHOGI_COUNT_POSITIONS
	// The positions that passed the filters.
	CountKept Count = 2 // RSSHOGI_COUNT_KEPT
	// The records and games that were skipped as bad.
	CountBad Count = 3 // RSSHOGI_COUNT_BAD
	// The records or games written; after a split, to the training set.
	CountWritten Count = 4 // RSSHOGI_COUNT_WRITTEN
	// Those written to the test set.
	CountWrittenToTest Count = 5 // RSSHOGI_COUNT_WRITTEN_TO_TEST
	// Game records left out for having no result.
	CountUndecided Count = 6 // RSSHOGI_COUNT_UNDECIDED
	// Game records left out for having no score.
	CountSkippedUnscored Count = 7 // RSSHOGI_COUNT_SKIPPED_UNSCORED
	// Games left out for a rating.
	CountRating Count = 8 // RSSHOGI_COUNT_RATING
	// Games left out for their length.
	CountLength Count = 9 // RSSHOGI_COUNT_LENGTH
	// Games left out for their ending.
	CountEnding Count = 10 // RSSHOGI_COUNT_ENDING
	// Games left out as draws.
	CountDrawnGames Count = 11 // RSSHOGI_COUNT_DRAWN_GAMES
	// Games left out since a player has no score.
	CountOneSided Count = 12 // RSSHOGI_COUNT_ONE_SIDED
	// Games left out as not balanced.
	CountUnbalanced Count = 13 // RSSHOGI_COUNT_UNBALANCED
	// Games left out as seen before.
	CountRepeated Count = 14 // RSSHOGI_COUNT_REPEATED
	// Positions left out after a mate score.
	CountAfterMate Count = 15 // RSSHOGI_COUNT_AFTER_MATE
	// Lone positions left out as from a draw.
	CountDraws Count = 16 // RSSHOGI_COUNT_DRAWS
	// Positions left out for having no score.
	CountSkippedPlies Count = 17 // RSSHOGI_COUNT_SKIPPED_PLIES
	// Positions left out for their score.
	CountScore Count = 18 // RSSHOGI_COUNT_SCORE
	// Positions left out for their move number.
	CountMoveNumber Count = 19 // RSSHOGI_COUNT_MOVE_NUMBER
	// Positions left out as in check.
	CountInCheck Count = 20 // RSSHOGI_COUNT_IN_CHECK
	// Positions left out since their move captures.
	CountCapture Count = 21 // RSSHOGI_COUNT_CAPTURE
	// Positions left out as not for training.
	CountUntrained Count = 22 // RSSHOGI_COUNT_UNTRAINED
	// Records removed or merged, since their position came before.
	CountDuplicates Count = 23 // RSSHOGI_COUNT_DUPLICATES
	// Scores that were clamped.
	CountClamped Count = 24 // RSSHOGI_COUNT_CLAMPED
	// Game records that were kept with no score at all.
	CountUnscoredGames Count = 25 // RSSHOGI_COUNT_UNSCORED_GAMES
	// Positions that were given the score 0.
	CountUnscoredPlies Count = 26 // RSSHOGI_COUNT_UNSCORED_PLIES
	// Scores of game records that were cut to 16 bits.
	CountLargeScores Count = 27 // RSSHOGI_COUNT_LARGE_SCORES
	// Illegal last moves that were left out.
	CountFouls Count = 28 // RSSHOGI_COUNT_FOULS
	// Games that were cut before a foul.
	CountCutAtFoul Count = 29 // RSSHOGI_COUNT_CUT_AT_FOUL
	// Games that were cut before a pass.
	CountCutAtPass Count = 30 // RSSHOGI_COUNT_CUT_AT_PASS
	// Game records whose variations were left out.
	CountVariations Count = 31 // RSSHOGI_COUNT_VARIATIONS
)

// DatasetOptions say what to keep, and what a job may use. 0 is no limit, or the default.
type DatasetOptions struct {
	size                      uint32
	Flags                     Flags
	MinScore, MaxScore        int32 // Set both: only both 0 is no limit.
	MinPly, MaxPly            uint32
	MinRating, MinLoserRating uint32
	MinLength, MaxLength      uint32 // Of a game, in plies.
	Endings                   Endings
	MateScore                 uint32 // For StopAtMate.
	ClampScore                uint32
	Threads                   uint32
	Memory                    uint64  // In bytes.
	Rescale                   float64 // The coefficient of the scores, which become dlshogi's.
}

// NewDataset returns a dataset of these files and folders.
func NewDataset(options DatasetOptions, paths ...string) (*Dataset, error) {
	var raw *C.rsshogi_dataset
	var detail C.rsshogi_error
	options.size = C.sizeof_rsshogi_dataset_options
	if code := C.rsshogi_dataset_new(as[C.rsshogi_dataset_options](&options), &raw, &detail); code < 0 {
		return nil, explain(code, &detail)
	}
	dataset := &Dataset{own(unsafe.Pointer(raw), func() { C.rsshogi_dataset_free(raw) })}
	for _, path := range paths {
		if err := dataset.Add(path); err != nil {
			_ = dataset.Close()
			return nil, err
		}
	}
	return dataset, nil
}

func (d *Dataset) c() *C.rsshogi_dataset {
	if d == nil {
		return nil
	}
	return (*C.rsshogi_dataset)(d.get())
}

// Close releases the dataset. The error is always nil.
func (d *Dataset) Close() error {
	if d != nil {
		d.release()
	}
	return nil
}

// Add adds a file, or the files under a folder.
func (d *Dataset) Add(path string) error {
	defer runtime.KeepAlive(d)
	var detail C.rsshogi_error
	return explain(C.rsshogi_dataset_add(d.c(), chars(path), length(path), &detail), &detail)
}

// SetTempDir names the folder for temporary files.
func (d *Dataset) SetTempDir(path string) error {
	defer runtime.KeepAlive(d)
	var detail C.rsshogi_error
	return explain(C.rsshogi_dataset_set_temp_dir(d.c(), chars(path), length(path), &detail), &detail)
}

// Convert writes all that is kept, in order.
func (d *Dataset) Convert(path string) error {
	defer runtime.KeepAlive(d)
	var detail C.rsshogi_error
	return explain(C.rsshogi_dataset_convert(d.c(), chars(path), length(path), &detail), &detail)
}

// Shuffle writes it in a uniformly random order.
func (d *Dataset) Shuffle(path string, seed uint64) error {
	defer runtime.KeepAlive(d)
	var detail C.rsshogi_error
	return explain(C.rsshogi_dataset_shuffle(d.c(), chars(path), length(path), C.uint64_t(seed), &detail), &detail)
}

// Sample writes the first count of that order, or gives ErrNotFound.
func (d *Dataset) Sample(path string, count, seed uint64) error {
	defer runtime.KeepAlive(d)
	var detail C.rsshogi_error
	return explain(C.rsshogi_dataset_sample(d.c(), chars(path), length(path), C.uint64_t(count), C.uint64_t(seed), &detail), &detail)
}

// Dedup writes the first record of each position.
func (d *Dataset) Dedup(path string) error {
	defer runtime.KeepAlive(d)
	var detail C.rsshogi_error
	return explain(C.rsshogi_dataset_dedup(d.c(), chars(path), length(path), &detail), &detail)
}

// Average writes the mean of the records of each position.
func (d *Dataset) Average(path string) error {
	defer runtime.KeepAlive(d)
	var detail C.rsshogi_error
	return explain(C.rsshogi_dataset_average(d.c(), chars(path), length(path), &detail), &detail)
}

// Split writes about fraction to test and the rest to train, by position or by whole games.
func (d *Dataset) Split(train, test string, fraction float64, seed uint64) error {
	defer runtime.KeepAlive(d)
	var detail C.rsshogi_error
	return explain(C.rsshogi_dataset_split(d.c(), chars(train), length(train), chars(test), length(test),
		C.double(fraction), C.uint64_t(seed), &detail), &detail)
}

// Fit returns the coefficient of the scores, or 0 if they have none.
func (d *Dataset) Fit() (float64, error) {
	defer runtime.KeepAlive(d)
	var coefficient C.double
	var detail C.rsshogi_error
	err := explain(C.rsshogi_dataset_fit(d.c(), &coefficient, &detail), &detail)
	return float64(coefficient), err
}

// Count returns a count of the last job that succeeded.
func (d *Dataset) Count(what Count) (int64, error) {
	defer runtime.KeepAlive(d)
	return largeCount(C.rsshogi_dataset_count(d.c(), C.int32_t(what)))
}

func largeCount(code C.int64_t) (int64, error) {
	return int64(max(code, 0)), check(C.int32_t(min(code, 0)))
}
