// The cost of a call from the initial position, through the wrapper and through the raw declarations.
using System.Diagnostics;
using Rsshogi;
using Rsshogi.Native;
using static Rsshogi.Native.NativeMethods;

using var board = new Board();
var move = Move.Parse("7g7f");
var buffer = new Move[Board.MaxMoves];
unsafe
{
    var raw = (rsshogi_board*)board.SafeHandle.DangerousGetHandle();
    Console.WriteLine($"{"ns a call",-14}{"Board",8}{"raw",8}");
    Row("trivial call", () => _ = board.Turn, () => _ = rsshogi_board_turn(raw));
    Row("legal moves", () => board.LegalMoves(buffer), () =>
    {
        fixed (Move* start = buffer) _ = rsshogi_board_legal_moves(raw, (ushort*)start, Board.MaxMoves);
    });
    Row("push and pop", () =>
    {
        board.Push(move);
        board.Pop();
    }, () => _ = rsshogi_board_push(raw, move.Bits) + rsshogi_board_pop(raw));
}

static void Row(string name, Action wrapped, Action raw) =>
    Console.WriteLine($"{name,-14}{Nanoseconds(wrapped),8:F1}{Nanoseconds(raw),8:F1}");

// The best round, since the first ones run before the JIT has optimised.
static double Nanoseconds(Action call) => Enumerable.Range(0, 30).Min(_ =>
{
    const int calls = 1_000_000;
    var start = Stopwatch.GetTimestamp();
    for (var i = 0; i < calls; i++) call();
    return Stopwatch.GetElapsedTime(start).TotalNanoseconds / calls;
});
