package rsshogi

// #include <rsshogi.h>
import "C"

import "unsafe"

// A Dataset is some files and folders of training data or game records, with what to keep of them.
// Each job reads them all, and writes the format of its output's extension.
type Dataset struct{ handle }

// The flags that choose from a [Dataset].
const (
	SkipBad           Flags = C.RSSHOGI_DATASET_SKIP_BAD            // Count a bad record or game and go on, in place of failing.
	SkipInCheck       Flags = C.RSSHOGI_DATASET_SKIP_IN_CHECK       // Leave out positions in check.
	SkipCaptures      Flags = C.RSSHOGI_DATASET_SKIP_CAPTURES       // Leave out positions whose move captures.
	SkipDraws         Flags = C.RSSHOGI_DATASET_SKIP_DRAWS          // Leave out drawn games, and positions from them.
	SkipUnscored      Flags = C.RSSHOGI_DATASET_SKIP_UNSCORED       // Leave out game records that have no score.
	SkipUnscoredPlies Flags = C.RSSHOGI_DATASET_SKIP_UNSCORED_PLIES // Leave out the plies of a game record that have no score.
	BothScored        Flags = C.RSSHOGI_DATASET_BOTH_SCORED         // Keep games in which both players have scores.
	UniqueGames       Flags = C.RSSHOGI_DATASET_UNIQUE_GAMES        // Leave out a game whose start and moves were seen before.
	StopAtMate        Flags = C.RSSHOGI_DATASET_STOP_AT_MATE        // End a game with its first mate score.
	Balanced          Flags = C.RSSHOGI_DATASET_BALANCED            // Keep the first 36 plies of games that are level until then, and that differ after 24.
)

// Endings is a set of the ways in which a game can end.
type Endings uint32

// The ways.
const (
	EndedResignation    Endings = C.RSSHOGI_ENDED_RESIGNATION
	EndedMate           Endings = C.RSSHOGI_ENDED_MATE
	EndedDeclaration    Endings = C.RSSHOGI_ENDED_DECLARATION
	EndedRepetition     Endings = C.RSSHOGI_ENDED_REPETITION
	EndedPerpetualCheck Endings = C.RSSHOGI_ENDED_PERPETUAL_CHECK
	EndedMoveLimit      Endings = C.RSSHOGI_ENDED_MOVE_LIMIT
	EndedTime           Endings = C.RSSHOGI_ENDED_TIME
	EndedIllegalMove    Endings = C.RSSHOGI_ENDED_ILLEGAL_MOVE
	EndedOther          Endings = C.RSSHOGI_ENDED_OTHER
)

// A Count is something that a job counts.
type Count int32

// What is left out counts once, for the first of these that applies.
const (
	CountGames           Count = C.RSSHOGI_COUNT_GAMES            // The good games that were chosen.
	CountPositions       Count = C.RSSHOGI_COUNT_POSITIONS        // Their positions, and the good lone ones.
	CountKept            Count = C.RSSHOGI_COUNT_KEPT             // The positions that passed the filters.
	CountBad             Count = C.RSSHOGI_COUNT_BAD              // The records and games that were skipped as bad.
	CountWritten         Count = C.RSSHOGI_COUNT_WRITTEN          // The records or games written; after a split, to the training set.
	CountWrittenToTest   Count = C.RSSHOGI_COUNT_WRITTEN_TO_TEST  // Those written to the test set.
	CountUndecided       Count = C.RSSHOGI_COUNT_UNDECIDED        // Game records left out for having no result.
	CountSkippedUnscored Count = C.RSSHOGI_COUNT_SKIPPED_UNSCORED // Game records left out for having no score.
	CountRating          Count = C.RSSHOGI_COUNT_RATING           // Games left out for a rating.
	CountLength          Count = C.RSSHOGI_COUNT_LENGTH           // Games left out for their length.
	CountEnding          Count = C.RSSHOGI_COUNT_ENDING           // Games left out for their ending.
	CountDrawnGames      Count = C.RSSHOGI_COUNT_DRAWN_GAMES      // Games left out as draws.
	CountOneSided        Count = C.RSSHOGI_COUNT_ONE_SIDED        // Games left out since a player has no score.
	CountUnbalanced      Count = C.RSSHOGI_COUNT_UNBALANCED       // Games left out as not balanced.
	CountRepeated        Count = C.RSSHOGI_COUNT_REPEATED         // Games left out as seen before.
	CountAfterMate       Count = C.RSSHOGI_COUNT_AFTER_MATE       // Positions left out after a mate score.
	CountDraws           Count = C.RSSHOGI_COUNT_DRAWS            // Lone positions left out as from a draw.
	CountSkippedPlies    Count = C.RSSHOGI_COUNT_SKIPPED_PLIES    // Positions left out for having no score.
	CountScore           Count = C.RSSHOGI_COUNT_SCORE            // Positions left out for their score.
	CountMoveNumber      Count = C.RSSHOGI_COUNT_MOVE_NUMBER      // Positions left out for their move number.
	CountInCheck         Count = C.RSSHOGI_COUNT_IN_CHECK         // Positions left out as in check.
	CountCapture         Count = C.RSSHOGI_COUNT_CAPTURE          // Positions left out since their move captures.
	CountUntrained       Count = C.RSSHOGI_COUNT_UNTRAINED        // Positions left out as not for training.
	CountDuplicates      Count = C.RSSHOGI_COUNT_DUPLICATES       // Records removed or merged, since their position came before.
	CountClamped         Count = C.RSSHOGI_COUNT_CLAMPED          // Scores that were clamped.
	CountUnscoredGames   Count = C.RSSHOGI_COUNT_UNSCORED_GAMES   // Game records that were kept with no score at all.
	CountUnscoredPlies   Count = C.RSSHOGI_COUNT_UNSCORED_PLIES   // Positions that were given the score 0.
	CountLargeScores     Count = C.RSSHOGI_COUNT_LARGE_SCORES     // Scores of game records that were cut to 16 bits.
	CountFouls           Count = C.RSSHOGI_COUNT_FOULS            // Illegal last moves that were left out.
	CountCutAtFoul       Count = C.RSSHOGI_COUNT_CUT_AT_FOUL      // Games that were cut before a foul.
	CountCutAtPass       Count = C.RSSHOGI_COUNT_CUT_AT_PASS      // Games that were cut before a pass.
	CountVariations      Count = C.RSSHOGI_COUNT_VARIATIONS       // Game records whose variations were left out.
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
	dataset := &Dataset{own(unsafe.Pointer(raw))}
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
		C.rsshogi_dataset_free(d.c())
		d.forget()
	}
	return nil
}

// Add adds a file, or the files under a folder.
func (d *Dataset) Add(path string) error {
	var detail C.rsshogi_error
	return explain(C.rsshogi_dataset_add(d.c(), chars(path), length(path), &detail), &detail)
}

// SetTempDir names the folder for temporary files.
func (d *Dataset) SetTempDir(path string) error {
	var detail C.rsshogi_error
	return explain(C.rsshogi_dataset_set_temp_dir(d.c(), chars(path), length(path), &detail), &detail)
}

// Convert writes all that is kept, in order.
func (d *Dataset) Convert(path string) error {
	var detail C.rsshogi_error
	return explain(C.rsshogi_dataset_convert(d.c(), chars(path), length(path), &detail), &detail)
}

// Shuffle writes it in a uniformly random order.
func (d *Dataset) Shuffle(path string, seed uint64) error {
	var detail C.rsshogi_error
	return explain(C.rsshogi_dataset_shuffle(d.c(), chars(path), length(path), C.uint64_t(seed), &detail), &detail)
}

// Sample writes the first count of that order, or gives ErrNotFound.
func (d *Dataset) Sample(path string, count, seed uint64) error {
	var detail C.rsshogi_error
	return explain(C.rsshogi_dataset_sample(d.c(), chars(path), length(path), C.uint64_t(count), C.uint64_t(seed), &detail), &detail)
}

// Dedup writes the first record of each position.
func (d *Dataset) Dedup(path string) error {
	var detail C.rsshogi_error
	return explain(C.rsshogi_dataset_dedup(d.c(), chars(path), length(path), &detail), &detail)
}

// Average writes the mean of the records of each position.
func (d *Dataset) Average(path string) error {
	var detail C.rsshogi_error
	return explain(C.rsshogi_dataset_average(d.c(), chars(path), length(path), &detail), &detail)
}

// Split writes about fraction to test and the rest to train, by position or by whole games.
func (d *Dataset) Split(train, test string, fraction float64, seed uint64) error {
	var detail C.rsshogi_error
	return explain(C.rsshogi_dataset_split(d.c(), chars(train), length(train), chars(test), length(test),
		C.double(fraction), C.uint64_t(seed), &detail), &detail)
}

// Fit returns the coefficient of the scores, or 0 if they have none.
func (d *Dataset) Fit() (float64, error) {
	var coefficient C.double
	var detail C.rsshogi_error
	err := explain(C.rsshogi_dataset_fit(d.c(), &coefficient, &detail), &detail)
	return float64(coefficient), err
}

// Count returns a count of the last job that succeeded.
func (d *Dataset) Count(what Count) (int64, error) {
	return largeCount(C.rsshogi_dataset_count(d.c(), C.int32_t(what)))
}

func largeCount(code C.int64_t) (int64, error) {
	return int64(max(code, 0)), check(C.int32_t(min(code, 0)))
}
