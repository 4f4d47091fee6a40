namespace Rsshogi.Tests;

internal static class ViewerTests
{
    public static void TryParseTellsGoodFromBad()
    {
        Equal(Move.TryParse("7g7f", out var move) && Square.TryParse("7f", out var to) && move.To == to, true);
        Equal(Board.TryParse("startpos", out var board) && Position.TryParse($"{board}", out _), true);
        Equal(GameRecord.TryParse("▲７六歩", out _) && Feen.TryParse(board!.ToFeen(), out _), true);
        Equal(UsiLine.TryParse("bestmove 7g7f", out _) && !UsiLine.TryParse(null, out _), true);
        foreach (var bad in new[] { null, "7j", "\ud800" })
        {
            AllEqual(false, Move.TryParse(bad, out _), Square.TryParse(bad, out _), Position.TryParse(bad, out _),
                Board.TryParse(bad, out _), GameRecord.TryParse(bad, out _), Feen.TryParse(bad, out _));
        }
        foreach (Notation notation in Enum.GetValues(typeof(Notation)))
        {
            Equal(board!.TryParseMove(board.LineToText(new[] { move }, notation), notation, out var read), true);
            Equal(read, move);
        }
        Equal(board!.TryParseMove("7g7e", Notation.Usi, out _), false);
    }

    public static void ValuesPrintReadably()
    {
        using var board = new Board();
        Equal($"{board[Square.Parse("7g")]}, {board.Pieces(Side.Black, PieceKind.Gold)}", "Black Pawn, {4i 6i}");
        Equal($"{board.Judge(EnteringKingRule.Points27)}, {NodeId.Root}", "not over, node 0");
        Equal(board.ToPosition().ToStyledSvg(SvgOptions.Western, "a<b").Contains(">a&lt;b<"), true);
    }

    public static void RecordsEnumerateAndStream()
    {
        using var record = GameRecord.Parse("startpos moves 7g7f 3c3d");
        using var board = new Board();
        var other = record.FollowMove(NodeId.Root, Move.Parse("2g2f"));
        board.SetRecord(record, other);
        record.AddOutcome(other, board.Judge(EnteringKingRule.Points27, declared: true));
        record.SetAnalysis(other, 7);
        using var stream = new MemoryStream();
        Equal(record.Write(stream, RecordFormat.Kif), Losses.None);
        stream.Position = 0;
        using var reader = new GameRecordReader(stream);
        using var copy = reader.Games().Single();
        Equal(Words(copy.Nodes().Skip(1).Select(node => copy.NodeToText(node, Notation.Western))),
            "P-7f P-3d P-2f Loses by a foul");
        Equal(copy.Line().Count(), 2);
        Same([.. copy.Children(NodeId.Root).Select(copy.GetAnalysis)], [null, 7]);
    }

    public static void DatasetsAndBooksEnumerateAndStream()
    {
        using var writer = new DatasetWriter(DatasetFormat.Psv);
        writer.Write(Sample<Psv>("sample.psv"));
        writer.Finish();
        using var stream = new MemoryStream();
        writer.CopyTo(stream);
        stream.Position = 0;
        using var reader = new DatasetReader(stream, DatasetFormat.Psv);
        Same([.. reader.PsvRecords()], Sample<Psv>("sample.psv"));
        using var games = new DatasetReader(DataPath("sample.hcpe3"));
        using var plies = new DatasetReader(DataPath("sample.hcpe3"));
        Equal(games.Games().Sum(game => game.Plies.Length), plies.HcpeRecords().Count());
        using var file = File.OpenRead(DataPath("books/small.db"));
        using var book = new Book(file);
        Equal(book.Entries().Count(), File.ReadLines(file.Name).Count(line => line.Split(' ')[0] == "sfen"));
    }
}
