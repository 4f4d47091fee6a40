namespace Rsshogi.Tests;

internal static class SolverTests
{
    public static void GivesEveryLine()
    {
        using var solver = new Solver(1 << 20);
        using var board = Board.Parse("8k/6G2/7G1/9/9/9/9/9/9 b GR 1");
        var found = solver.Solve(board, new(MateRequests.Shortest | MateRequests.UnusedToDefender
            | MateRequests.ComposersLine | MateRequests.Alternatives));
        Equal((found.Verdict, found.IsShortest, found.Line.Count, found.ComposersLine.Count),
            (Verdict.Mate, true, 1, 1));
        Equal((found.Alternatives[0].Ply, found.Alternatives[0].Verdict), ((ushort)1, Verdict.Mate));
        Fails(Status.Argument, () => new Solver(1).Dispose());
    }

    public static void EndsWhenCancelled()
    {
        using var solver = new Solver(1 << 20);
        using var board = Board.Parse("4k4/9/9/9/9/9/9/9/9 b B4G2S9P2rb2s4n4l9p 1");
        using var source = new CancellationTokenSource(20);
        Equal(solver.Solve(board, new(MateRequests.Shortest), source.Token).IsShortest, false);
        Equal(solver.Solve(board, default, source.Token).Verdict, Verdict.Unknown);
        board.SetSfen("8k/6G2/7G1/9/9/9/9/9/9 b G 1");
        Equal(solver.Solve(board).Verdict, Verdict.Mate);
    }
}
