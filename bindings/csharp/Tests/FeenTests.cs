namespace Rsshogi.Tests;

internal static class FeenTests
{
    public static void Vectors()
    {
        foreach (var row in Rows("feen.tsv").Where(row => row["verdict"] == "valid" && !row["input"].Contains('\\')))
        {
            using var feen = Feen.Parse(row["input"]);
            Equal((feen.Encode(), feen.Squares().Length, feen.PieceCount),
                (row["input"], row.Number("squares"), row.Number("pieces")));
            if (row["sfen"].Contains('/')) Equal(Position.FromFeen(row["input"]).ToSfen(), row["sfen"]);
        }
        using Board played = Board.Parse("startpos moves 7g7f"), board = new();
        board.SetFeen(played.ToFeen());
        Equal(board.ToPosition().ToFeen(), played.ToFeen());
        Fails(Status.NotShogi, () => board.SetFeen("8/8 / C/c"));
    }

    public static void Editing()
    {
        using var built = new Feen(2, 3) { Turn = Side.White };
        built[4] = new('k', FeenMarks.Terminal);
        built[Side.Black, new('P')] = 2;
        built.SetStyle(Side.White, 'C');
        using var feen = built.Clone();
        Equal(feen.Encode(), "3/1k^1 2P/ c/S");
        Equal((feen.Dimensions, Words(feen.Shape()), feen.TerminalSquares(Side.White).Single()), (2, "2 3", 4));
        Equal((feen[4].Letter, feen[4].Marks, feen.GetStyle(Side.White), feen.Turn),
            ('k', FeenMarks.Terminal, 'c', Side.White));
        Same(feen.Ranks(), [new(0, 3, 1), new(3, 3, 0)]);
        Same(feen.Hand(Side.Black), [new(new('P'), feen[Side.Black, new('P')])]);
        Fails(Status.Overfull, () => feen[Side.White, new('p')] = 4);
        Fails(Status.Argument, () => _ = new FeenPiece('歩'));
        Fails(Status.NotCanonical, () => Feen.Parse("3 PP/ S/s"));
        using var repaired = Feen.ParseRepairing("3 PP/ S/s");
        Equal(repaired.Encode(), "3 2P/ S/s");
    }
}
