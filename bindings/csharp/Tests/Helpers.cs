using System.Globalization;
using System.Runtime.InteropServices;
using System.Security.Cryptography;

namespace Rsshogi.Tests;

internal sealed class Row(IEnumerable<KeyValuePair<string, string>> cells) : Dictionary<string, string>(cells)
{
    public int Number(string column) => int.Parse(this[column], CultureInfo.InvariantCulture);
}

internal static class Helpers
{
    public static void Equal<T>(T got, T want)
    {
        if (!EqualityComparer<T>.Default.Equals(got, want)) throw new InvalidDataException($"got {got}, want {want}");
    }

    public static void AllEqual<T>(T want, params T[] got) => Array.ForEach(got, each => Equal(each, want));

    public static void Same<T>(T[] got, T[] want)
    {
        Equal(got.Length, want.Length);
        for (var i = 0; i < got.Length; i++) Equal(got[i], want[i]);
    }

    public static T Throws<T>(Action call) where T : Exception
    {
        try
        {
            call();
        }
        catch (T thrown)
        {
            return thrown;
        }
        throw new InvalidDataException($"no {typeof(T).Name}");
    }

    public static void Fails(Status want, Action call) => Equal(Throws<ShogiException>(call).Status, want);

    public static DirectoryInfo NewFolder() =>
        Directory.CreateDirectory(Path.Combine(Path.GetTempPath(), $"rsshogi-{Guid.NewGuid()}"));

    public static string Sha256(ReadOnlySpan<byte> bytes)
    {
        using var hash = IncrementalHash.CreateHash(HashAlgorithmName.SHA256);
        hash.AppendData(bytes);
        return string.Concat(hash.GetHashAndReset().Select(each => $"{each:x2}"));
    }

    public static string DataPath(string name) => Path.Combine("tests/data", name);

    public static byte[] Data(string name) => File.ReadAllBytes(DataPath(name));

    public static T[] Sample<T>(string name) where T : struct => MemoryMarshal.Cast<byte, T>(Data(name)).ToArray();

    public static Row[] Rows(string name)
    {
        var lines = File.ReadAllLines(DataPath(name)).Select(line => line.Split('\t')).ToArray();
        Equal(lines.Length > 1, true);
        return [.. lines.Skip(1).Select(cells => new Row(lines[0].Zip(cells, KeyValuePair.Create)))];
    }

    /// <summary>Shows a list as the vectors do.</summary>
    public static string Words<T>(IEnumerable<T> items) => items.Any() ? string.Join(' ', items) : "-";

    public static string Sorted<T>(Span<T> items) => Words(items.ToArray().Select(item => $"{item}").Order(StringComparer.Ordinal));

    public static int Perft(Board board, int depth)
    {
        var moves = board.LegalMoves(stackalloc Move[Board.MaxMoves]);
        if (depth == 1) return moves.Length;
        var nodes = 0;
        foreach (var move in moves)
        {
            board.Push(move);
            nodes += Perft(board, depth - 1);
            board.Pop();
        }
        return nodes;
    }
}

#if !NET
internal static class NewerMethods
{
    public static bool Contains(this Span<int> items, int item) => items.IndexOf(item) >= 0;

    public static IEnumerable<(int, T)> Index<T>(this IEnumerable<T> items) => items.Select((item, i) => (i, item));

    public static IEnumerable<T> Order<T>(this IEnumerable<T> items, IComparer<T>? comparer = null) =>
        items.OrderBy(item => item, comparer);
}
#endif
