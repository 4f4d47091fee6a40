package rsshogi_test

import (
	"io"
	"path/filepath"
	"testing"

	. "rsshogi"
)

func TestADatasetIsPrepared(t *testing.T) {
	train, test := filepath.Join(t.TempDir(), "train.psv.zst"), filepath.Join(t.TempDir(), "test.psv")
	games := must(NewDataset(DatasetOptions{Flags: SkipDraws, MinLength: 30, Threads: 2}, dataPath("sample.hcpe3")))
	defer games.Close()
	ok(games.Split(train, test, 0.2, 1))
	equal(t, must(games.Count(CountWritten))+must(games.Count(CountWrittenToTest)), must(games.Count(CountKept)))
	equal(t, must(games.Count(CountLength)), 11)
	fails(t, games.Sample(test, 9999, 1), ErrNotFound)
	fails(t, failure(NewDataset(DatasetOptions{}, train+".psv")), ErrIO)
}

func TestALoaderFillsTheCallersSlices(t *testing.T) {
	samples := must(NewDataset(DatasetOptions{Threads: 2}, dataPath("sample.psv")))
	defer samples.Close()
	equal(t, int(must(samples.Fit())), 4611)
	loader := must(samples.NNUELoader(HalfKAHM2, LoaderOptions{Flags: InOrder}))
	defer loader.Close()
	count := 2000 * 2 * must(HalfKAHM2.IndexCount())
	loaded, bare := make([]int32, count), make([]int32, count)
	ok(PSVToNNUE(bare, nil, samplePSV(), HalfKAHM2, 0))
	equal(t, must(loader.NextNNUE(2000, NNUEArrays{Indices: loaded})), 2000)
	equal(t, loaded, bare)
	equal(t, failure(loader.NextNNUE(1, NNUEArrays{})), io.EOF)
	equal(t, must(loader.Tell()).Epoch, 1)

	policy := must(samples.DlshogiLoader(1, LoaderOptions{Flags: InOrder}))
	defer policy.Close()
	out := DlshogiArrays{Floats: [2][]float32{make([]float32, Features1Size), make([]float32, Features2Size)}, Labels: make([]int64, 1)}
	fails(t, failure(policy.NextDlshogi(2, out)), ErrBufferTooSmall)
	equal(t, must(policy.NextDlshogi(1, out)), 1)
	equal(t, out.Labels[0], 32)
}
