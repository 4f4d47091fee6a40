using System.Runtime.CompilerServices;
using System.Text.Json;

namespace Rsshogi.Tests;

public static class JsonTests
{
    private static void RoundTrip(object value) =>
        Equal(JsonSerializer.Deserialize(JsonSerializer.Serialize(value), value.GetType()), value);

    public static void EveryValueTypeRoundTrips()
    {
        var piece = new FeenPiece('k', FeenMarks.Terminal);
        object[] samples = [piece, new FeenHeld(piece, 2), new RecordWarning(Status.Syntax, 3, "text")];
        var types = typeof(Move).Assembly.GetExportedTypes()
            .Where(type => type is { Namespace: "Rsshogi", IsValueType: true, IsEnum: false, IsByRefLike: false })
            .Where(type => !type.IsNested)
            // These two are scratch for one node of a search, with nothing to store.
            .Except([typeof(CheckInfo), typeof(NnueDelta)])
            .ToList();
        Equal(types.Count > 20, true);
        var ones = Enumerable.Repeat((byte)1, 256).ToArray();
        foreach (var type in types)
        {
            RoundTrip(Activator.CreateInstance(type)!);
            RoundTrip(Array.Find(samples, type.IsInstanceOfType) ?? RuntimeHelpers.Box(ref ones[0], type.TypeHandle)!);
        }
        foreach (var move in new[] { Move.Null, Move.Resign, Move.Win, Move.End, Move.Parse("8h2b+") }) RoundTrip(move);
    }

    public static void APositionIsItsSfen()
    {
        const string Sfen = "4k4/9/9/9/9/9/9/9/4K4 w Pp 41";
        var position = Position.FromSfen(Sfen);
        Equal(JsonSerializer.Serialize(position), $"\"{Sfen}\"");
        RoundTrip(position);
        RoundTrip(position with { MoveNumber = 0 });
        Throws<JsonException>(() => JsonSerializer.Deserialize<Position>("\"9/9\""));
        Throws<JsonException>(() => JsonSerializer.Deserialize<Hcp>("\"00\""));
    }
}
