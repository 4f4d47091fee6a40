package rsshogi_test

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	. "rsshogi"
)

func bytesOf(items any) []byte { return must(binary.Append(nil, binary.LittleEndian, items)) }

func TestSampleRecords(t *testing.T) {
	psv, hcpe, b := samplePSV(), sampleHCPE(), board(t, "startpos")
	equal(t, bytesOf(psv), data("sample.psv"))
	converted, back := make([]HCPE, len(psv)), make([]PSV, len(psv))
	positions, unnumbered := make([]Position, len(psv)), make([]Position, len(psv))
	moves, apery := make([]Move, len(psv)), make([]AperyMove, len(psv))
	batch, other := NewDlshogiBatch(len(psv), 0), NewDlshogiBatch(len(psv), 0)
	ok(errors.Join(PSVToHCPE(converted, psv, CheckRules), HCPEToPSV(back, hcpe, 0),
		PSVToPositions(positions, psv, 0), HCPEToPositions(unnumbered, hcpe, 0),
		PSVToDlshogi(batch, psv, 0), HCPEToDlshogi(other, hcpe, 0)))
	equal(t, converted, hcpe)
	equal(t, slices.Equal(batch.Features1, other.Features1) && slices.Equal(batch.Labels, other.Labels), true)

	for i, r := range rows("sample.tsv") {
		want := Targets{Score: int32(r.number("score")), Result: Result(r.number("hcpe_result")), Best: move(r["usi"])}
		equal(t, must(b.SetHCPE(hcpe[i])), want)
		equal(t, must(b.Position()), unnumbered[i])
		equal(t, must(b.SetPSV(psv[i])), want)
		equal(t, []string{b.String(), positions[i].String()}, []string{r["sfen"], r["sfen"]})
		equal(t, must(b.PSV(want.Best, int(want.Score), want.Result)), psv[i])
		equal(t, must(b.HCPE(want.Best, int(want.Score), want.Result)), hcpe[i])
		back[i].GamePly = psv[i].GamePly
		equal(t, int(batch.Labels[i]), r.number("label"))
		equal(t, float64(batch.Results[i]), must(strconv.ParseFloat(r["result_label"], 32)))
		equal(t, math.Abs(float64(batch.Values[i])-must(strconv.ParseFloat(r["value_label"], 32))) < 1e-6, true)
		apery[i] = hcpe[i].Best
	}
	equal(t, back, psv)
	ok(MovesFromApery(moves, apery))
	clear(apery)
	ok(MovesToApery(apery, moves))
	for i := range psv {
		equal(t, []any{moves[i], apery[i]}, []any{psv[i].Best, hcpe[i].Best})
	}
}

func TestFeatures(t *testing.T) {
	b := board(t, "startpos")
	planes := make([]float32, Features1Size+Features2EnteringKingSize)
	indices, others := make([]int32, HalfKPSize), make([]int32, HalfKPSize)
	for _, r := range rows("features.tsv") {
		ok(b.SetSFEN(r["sfen"]))
		ok(b.DlshogiFeatures(planes[:Features1Size], planes[Features1Size:], EnteringKing))
		equal(t, fmt.Sprintf("%x", sha256.Sum256(bytesOf(planes))), r["sha256_nyugyoku"])
		ok(PSVToHalfKP(indices, []PSV{must(b.PSV(MoveNone, 0, Draw))}, 0))
		ok(HCPEToHalfKP(others, []HCPE{must(b.HCPE(MoveNone, 0, Draw))}, 0))
		for _, list := range [][]int32{indices, others} {
			equal(t, words(slices.Sorted(slices.Values(list[:HalfKPSize/2]))), r["halfkp_black"])
		}
	}
}

func TestTransformsAndResultsInPlace(t *testing.T) {
	psv, hcpe := samplePSV(), sampleHCPE()
	positions, want := make([]Position, len(psv)), make([]Position, len(psv))
	ok(PSVToPositions(want, psv, 0))
	best := must(psv[0].Best.Transform(Flip))
	ok(errors.Join(TransformPSV(psv, psv, Flip), TransformHCPE(hcpe, hcpe, Flip), TransformPositions(want, want, Flip)))
	ok(PSVToPositions(positions, psv, 0))
	equal(t, positions, want)
	equal(t, []any{psv[0].Best, positions[0].Turn}, []any{best, White})

	ok(errors.Join(SetPSVResults(psv, WhiteWon), SetHCPEResults(hcpe, WhiteWon)))
	converted := make([]HCPE, len(psv))
	ok(PSVToHCPE(converted, psv, 0))
	equal(t, converted, hcpe)
	equal(t, Result(hcpe[len(hcpe)-1].GameResult), WhiteWon)

	shifted := slices.Clone(psv)
	ok(TransformPSV(shifted[1:], shifted[:len(psv)-1], 0))
	equal(t, shifted[1:], psv[:len(psv)-1])
}

func TestBadBatches(t *testing.T) {
	psv, out := samplePSV()[:3], make([]HCPE, 3)
	psv[1].MoverResult = 7
	writer := must(NewDatasetWriter(DatasetHCPE, 0))
	defer writer.Close()
	for _, err := range []error{PSVToHCPE(out, psv, 0), writer.WritePSV(psv)} {
		var bad *BatchError
		equal(t, errors.As(err, &bad), true)
		equal(t, *bad, BatchError{First: 1, Statuses: []Status{OK, ErrResult, OK}})
		fails(t, err, ErrResult)
	}
	good := sampleHCPE()
	equal(t, out, []HCPE{good[0], {}, good[2]})
	ok(writer.Finish())
	equal(t, must(writer.Bytes()), bytesOf([]HCPE{good[0], good[2]}))

	ok(PSVToHCPE(nil, nil, 0))
	equal[error](t, PSVToHCPE(out, psv, Flip), ErrFlags)
	fails(t, PSVToHCPE(out[:2], psv, 0), ErrBufferTooSmall)
	fails(t, PSVToHalfKP(nil, psv, 0), ErrBufferTooSmall)
	batch := NewDlshogiBatch(3, 0)
	batch.Values = batch.Values[:2]
	fails(t, PSVToDlshogi(batch, psv, 0), ErrBufferTooSmall)
	batch.Values = nil
	ok(HCPEToDlshogi(batch, good[:3], 0))
}

func readGames(reader *DatasetReader) (games []Game) {
	defer reader.Close()
	for {
		game, err := reader.ReadGame()
		if err == io.EOF {
			return games
		}
		games = append(games, must(game, err))
	}
}

func TestGames(t *testing.T) {
	games := readGames(must(OpenDataset(dataPath("sample.hcpe3"), DatasetUnspecified, 0)))
	for i, r := range rows("sample_games.tsv") {
		equal(t, games[i].Start.Squares, must(PositionFromSFEN(r["start_sfen"])).Squares)
		equal(t, []int{len(games[i].Plies), int(games[i].Result)}, []int{r.number("move_count"), r.number("result")})
	}
	equal(t, games[0].Candidates[2], Candidate{Visits: 729, Move: move("4g4f")})

	for name, format := range map[string]DatasetFormat{"sample.hcpe3": DatasetHCPE3, "sample.pack": DatasetPack,
		"packs/edge.sbinpack": DatasetSbinpack, "packs/games.sazpack": DatasetSazpack} {
		games := readGames(must(NewDatasetReader(data(name), format, 0)))
		writer := must(NewDatasetWriter(format, 0))
		defer writer.Close()
		for _, game := range games {
			ok(writer.WriteGame(game))
		}
		fails(t, writer.WriteGame(Game{Metadata: make([]byte, 256)}), ErrLimit)
		ok(writer.Finish())
		equal(t, readGames(must(NewDatasetReader(must(writer.Bytes()), format, 0))), games)
	}
}

func TestOnlyFinishKeepsAFile(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "棋譜.psv")
	for _, finish := range []bool{false, true} {
		equal(t, len(must(os.ReadDir(folder))), 0)
		writer := must(CreateDataset(path, DatasetUnspecified, 0))
		ok(writer.WritePSV(samplePSV()))
		if finish {
			ok(writer.Finish())
		}
		writer.Close()
	}
	equal(t, must(os.ReadFile(path)), data("sample.psv"))
	fails(t, failure(OpenDataset(path+".psv", DatasetUnspecified, 0)), ErrIO)
}

func TestAppendingGoesOnAfterATornGame(t *testing.T) {
	path := filepath.Join(t.TempDir(), "torn.hcpe3")
	ok(os.WriteFile(path, data("sample.hcpe3")[:50], 0o600))
	fails(t, failure(AppendDataset(path, DatasetUnspecified, 0)), ErrTruncated)
	writer := must(AppendDataset(path, DatasetUnspecified, DropTorn))
	defer writer.Close()
	equal(t, must(writer.DroppedBytes()), 50)
	game := readGames(must(OpenDataset(dataPath("sample.hcpe3"), DatasetUnspecified, 0)))[0]
	game.EndCode = HCPE3EndDeclaration
	ok(writer.WriteGame(game))
	ok(writer.Flush())
	equal(t, readGames(must(OpenDataset(path, DatasetUnspecified, 0))), []Game{game})
}
