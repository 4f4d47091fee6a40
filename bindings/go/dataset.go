package rsshogi

// #include <rsshogi.h>
import "C"

// A DatasetFormat is a format of training files.
type DatasetFormat int32

// The formats.
const (
	// For a path: by its extension.
	DatasetUnspecified DatasetFormat = 0 // RSSHOGI_DATASET_UNSPECIFIED
	DatasetPSV         DatasetFormat = 1 // RSSHOGI_DATASET_PSV
	DatasetHCPE        DatasetFormat = 2 // RSSHOGI_DATASET_HCPE
	// dlshogi's games, with visits.
	DatasetHCPE3 DatasetFormat = 3 // RSSHOGI_DATASET_HCPE3
	// YaneuraOu's games, with scores.
	DatasetPack DatasetFormat = 4 // RSSHOGI_DATASET_PACK
	// Compact games, with metadata.
	DatasetSbinpack DatasetFormat = 5 // RSSHOGI_DATASET_SBINPACK
	// Games with policy and WDL targets.
	DatasetSazpack DatasetFormat = 6 // RSSHOGI_DATASET_SAZPACK
	// Bare positions.
	DatasetHCP DatasetFormat = 7 // RSSHOGI_DATASET_HCP
)

// The bits of an HCPE3 game's EndCode.
const (
	// With a winner, a perpetual check.
	HCPE3EndRepetition  uint8 = 4  // RSSHOGI_HCPE3_END_REPETITION
	HCPE3EndDeclaration uint8 = 8  // RSSHOGI_HCPE3_END_DECLARATION
	HCPE3EndMoveLimit   uint8 = 16 // RSSHOGI_HCPE3_END_MOVE_LIMIT
)

// A Game is one game of a training file. A field that its format lacks is 0.
type Game struct {
	Start       Position
	Result      Result
	Format      DatasetFormat // Whose codes EndCode and Termination are.
	StemScore   int16         // sbinpack: the base of its score deltas.
	EndCode     uint8         // How the game ended.
	Termination uint8         // sazpack: why the game stopped.
	KingRule    uint8         // sazpack: the entering-king rule.
	Opponent    uint8         // HCPE3: in bits 0-1, the side of another engine, or 0; in bits 2-3, the move limit.
	Metadata    []byte        // sbinpack: up to 127 of the producer's own bytes.
	Plies       []Ply
	Candidates  []Candidate // Those of all the plies, in turn.
}

// A Ply is a move of a [Game]. The fields from RequestedVisits on are sazpack's.
type Ply struct {
	Move            Move
	CandidateCount  uint16
	Score           int32 // For the mover, before the move.
	RequestedVisits uint32
	RootWDL         [3]uint16 // Win, draw and loss after the search. Each WDL sums to 65535.
	OutcomeWDL      [3]uint16 // The actual result.
	RawWDL          [3]uint16 // The network's output before the search.
	RawMate         uint16    // The network's probability of mate, times 65535.
	RawMovesLeft    uint16    // The network's estimate of the plies left, times 32.
	PliesLeft       uint16
	Weight          uint16 // Times 1000.
	Mate            int16  // A proven mate distance, if HasMate.
	HasMate         bool
	Flags           uint8 // The producer's own bits.
	_               [2]byte
}

// A Candidate is a move that the search looked at. The fields from Prior on are sazpack's.
type Candidate struct {
	Visits       uint32
	Move         Move
	Prior        uint16 // As the search used it. A ply's priors sum to 65535.
	RawPrior     uint16 // As the network gave it.
	Lower, Upper uint8  // Proven bounds on the outcome: 0 loss, 1 draw, 2 win.
}

// newGame makes room for the plies and the candidates, but leaves them empty.
func newGame(raw *C.rsshogi_dataset_game) Game {
	return Game{
		Start:       *as[Position](&raw.start),
		Result:      Result(raw.result),
		Format:      DatasetFormat(raw.format),
		StemScore:   int16(raw.stem_score),
		EndCode:     uint8(raw.end_code),
		Termination: uint8(raw.termination),
		KingRule:    uint8(raw.king_rule),
		Opponent:    uint8(raw.opponent),
		Metadata:    append([]byte(nil), metadata(raw)[:raw.metadata_size]...),
		Plies:       make([]Ply, raw.ply_count),
		Candidates:  make([]Candidate, raw.candidate_count),
	}
}

func (g *Game) c() (*C.rsshogi_dataset_game, error) {
	raw := &C.rsshogi_dataset_game{
		start:           *g.Start.c(),
		result:          C.int32_t(g.Result),
		format:          C.int32_t(g.Format),
		ply_count:       C.uint32_t(i32(len(g.Plies))),
		candidate_count: C.uint32_t(i32(len(g.Candidates))),
		stem_score:      C.int16_t(g.StemScore),
		end_code:        C.uint8_t(g.EndCode),
		termination:     C.uint8_t(g.Termination),
		king_rule:       C.uint8_t(g.KingRule),
		opponent:        C.uint8_t(g.Opponent),
		metadata_size:   C.uint8_t(len(g.Metadata)),
	}
	if copy(metadata(raw), g.Metadata) < len(g.Metadata) {
		return nil, &Error{Status: ErrLimit, Message: "a game's metadata has more than 127 bytes"}
	}
	return raw, nil
}

func metadata(raw *C.rsshogi_dataset_game) []byte {
	return as[[len(raw.metadata)]byte](&raw.metadata)[:]
}
