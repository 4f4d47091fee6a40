using System.Runtime.InteropServices;

namespace Rsshogi.Tests;

internal static class TrainingTests
{
    public static void SampleRecords()
    {
        using var board = new Board();
        var (psv, hcpe) = (Sample<Psv>("sample.psv"), Sample<Hcpe>("sample.hcpe"));
        var (back, positions, labels) = (new Psv[psv.Length], new Position[psv.Length], new long[psv.Length]);
        var (moves, results) = (new Move[psv.Length], new float[psv.Length]);
        Batch.Convert(hcpe, back);
        Batch.Convert(psv, positions);
        Batch.Convert([.. hcpe.Select(record => record.Best)], moves);
        Features.Dlshogi(hcpe, new()
        {
            Features1 = new float[psv.Length * Features.Features1Size],
            Features2 = new float[psv.Length * Features.Features2Size],
            Labels = labels,
            Results = results,
        });
        foreach (var (i, row) in Rows("sample.tsv").Index())
        {
            var want = new Targets(row.Number("score"), (GameResult)row.Number("hcpe_result"), Move.Parse(row["usi"]));
            AllEqual(want, board.SetHcpe(hcpe[i]), board.SetPsv(psv[i]));
            AllEqual(row["sfen"], board.ToSfen(), positions[i].ToSfen());
            AllEqual(psv[i], board.ToPsv(want.Best, want.Score, want.Result),
                back[i] with { GamePly = psv[i].GamePly });
            Equal(board.ToHcpe(want.Best, want.Score, want.Result), hcpe[i]);
            Equal((moves[i], labels[i], $"{results[i]}"), (want.Best, row.Number("label"), row["result_label"]));
        }
    }

    public static void NetworkInputs()
    {
        var planes = new float[Features.Features1Size + Features.Features2EnteringKingSize];
        var indices = new int[Features.HalfKpSize];
        foreach (var row in Rows("features.tsv"))
        {
            using var board = Board.Parse(row["sfen"]);
            board.DlshogiFeatures(planes.AsSpan(..Features.Features1Size), planes.AsSpan(Features.Features1Size),
                DataOptions.EnteringKing);
            Equal(Sha256(MemoryMarshal.AsBytes(planes.AsSpan())),
                row["sha256_nyugyoku"]);
            Features.HalfKp([board.ToPsv(Move.None, 0, GameResult.Draw)], indices);
            Equal(Words(indices[..38].Order()), row["halfkp_black"]);
            Features.HalfKp([board.ToHcpe(Move.None, 0, GameResult.Draw)], indices);
            Equal(Words(indices[38..].Order()), row["halfkp_white"]);
        }
    }

    public static void TransformsAndResultsInPlace()
    {
        var (psv, hcpe) = (Sample<Psv>("sample.psv"), Sample<Hcpe>("sample.hcpe"));
        var best = psv[0].Best.Transform(DataOptions.Flip);
        Batch.Transform(psv, psv, DataOptions.Flip);
        Batch.Transform(hcpe, hcpe, DataOptions.Flip);
        Batch.SetResult(psv, GameResult.WhiteWon);
        Batch.SetResult(hcpe, GameResult.WhiteWon);
        var converted = new Hcpe[psv.Length];
        Batch.Convert(psv, converted);
        Same(converted, hcpe);
        Equal((psv[0].Best, (GameResult)hcpe[0].GameResult), (best, GameResult.WhiteWon));
        var before = psv[..^1];
        Batch.Transform(psv.AsSpan(..^1), psv.AsSpan(1), DataOptions.None);
        Same(psv[1..], before);
    }

    public static void BadBatches()
    {
        var (psv, good, output) = (Sample<Psv>("sample.psv")[..3], Sample<Hcpe>("sample.hcpe"), new Hcpe[3]);
        psv[1] = psv[1] with { MoverResult = 7 };
        using var writer = new DatasetWriter(DatasetFormat.Hcpe);
        foreach (var call in new Action[] { () => Batch.Convert(psv, output), () => writer.Write(psv) })
        {
            var bad = Throws<BatchException>(call);
            Equal((bad.Status, bad.Item, Words(bad.Statuses)), (Status.Result, 2, "Ok Result Ok"));
        }
        Same(output, [good[0], default, good[2]]);
        writer.Finish();
        Same(MemoryMarshal.Cast<byte, Hcpe>(writer.ToArray()).ToArray(), [good[0], good[2]]);
        Fails(Status.Flags, () => Batch.Convert(psv, output, DataOptions.Flip));
        Fails(Status.BufferTooSmall, () => Batch.Convert(psv, output.AsSpan(1)));
        var (first, second) = (new float[3 * Features.Features1Size], new float[3 * Features.Features2Size]);
        Fails(Status.BufferTooSmall, () =>
            Features.Dlshogi(psv, new() { Features1 = first, Features2 = second, Values = new float[2] }));
    }

    public static void Games()
    {
        using var reader = new DatasetReader(DataPath("sample.hcpe3"));
        using var writer = new DatasetWriter(DatasetFormat.Hcpe3);
        foreach (var row in Rows("sample_games.tsv"))
        {
            var game = reader.ReadGame()!;
            Equal((game.Plies.Length, (int)game.Result), (row.Number("move_count"), row.Number("result")));
            Equal(game.Plies.Sum(ply => ply.CandidateCount), game.Candidates.Length);
            writer.Write(game);
        }
        Equal(reader.ReadGame(), null);
        var wordy = new DatasetGame { Start = default, Result = GameResult.Draw, Metadata = new byte[256] };
        Fails(Status.Limit, () => writer.Write(wordy));
        writer.Finish();
        Same(writer.ToArray(), Data("sample.hcpe3"));

        using var again = new DatasetReader(writer.ToArray(), DatasetFormat.Hcpe3);
        var records = new Hcpe[2000];
        Equal((again.Read(records), records[0].Best.ToMove()), (2000, Move.Parse("4g4f")));
    }

    public static void AppendingGoesOnAfterATornGame()
    {
        var folder = NewFolder();
        var path = Path.Combine(folder.FullName, "torn.hcpe3");
        File.WriteAllBytes(path, Data("sample.hcpe3")[..50]);
        Fails(Status.Truncated, () => DatasetWriter.Append(path));
        using (var source = new DatasetReader(DataPath("sample.hcpe3")))
        using (var writer = DatasetWriter.Append(path, options: DataOptions.DropTorn))
        {
            var game = source.ReadGame()!;
            game.EndCode = Hcpe3End.Declaration;
            writer.Write(game);
            writer.Flush();
            using var back = new DatasetReader(path);
            Equal((writer.DroppedBytes, (int)back.ReadGame()!.EndCode), (50L, 0x08));
        }
        folder.Delete(true);
    }

    public static void ADatasetIsPreparedAndLoaded()
    {
        var folder = NewFolder();
        var (train, test) = (Path.Combine(folder.FullName, "train.psv.zst"), Path.Combine(folder.FullName, "test.psv"));
        using var games = new Dataset([DataPath("sample.hcpe3")], new() { Flags = DataOptions.SkipDraws, MinLength = 30 });
        games.Split(train, test, 0.2, 1);
        Equal(games.Count(Count.Written) + games.Count(Count.WrittenToTest), games.Count(Count.Kept));
        Equal(games.Count(Count.Length), 11);
        Fails(Status.NotFound, () => games.Sample(test, 9999, 1));
        folder.Delete(true);

        using var samples = new Dataset([DataPath("sample.psv")], new() { Threads = 2 });
        Equal((int?)samples.Fit(), 4611);
        using var loader = Loader.Nnue(samples, FeatureSet.HalfKAHm2, new(Flags: DataOptions.InOrder));
        var (loaded, bare) = (new int[2000 * 80], new int[2000 * 2 * FeatureSet.HalfKAHm2.IndexCount()]);
        FeatureSet.HalfKAHm2.Indices(Sample<Psv>("sample.psv"), bare);
        Equal((loader.NextNnue(2000, loaded), loader.NextNnue(1, []), loader.Place.Epoch), (2000, 0, 1UL));
        Same(loaded, bare);

        using var policy = Loader.Dlshogi(samples, new(Flags: DataOptions.InOrder));
        var labels = new long[1];
        Equal(policy.NextDlshogi<byte>(1, PlaneForm.Bits, new byte[628], new byte[8], labels: labels), 1);
        Equal(labels[0], 32);
    }

    public static void OnlyFinishKeepsAFile()
    {
        var folder = NewFolder();
        var path = Path.Combine(folder.FullName, "棋譜.psv");
        foreach (var finish in new[] { false, true })
        {
            Equal(folder.GetFiles().Length, 0);
            using var writer = new DatasetWriter(path);
            writer.Write(Sample<Psv>("sample.psv"));
            if (finish) writer.Finish();
        }
        Same(File.ReadAllBytes(path), Data("sample.psv"));
        folder.Delete(true);
        Fails(Status.IO, () => _ = new DatasetReader(path));
    }
}
