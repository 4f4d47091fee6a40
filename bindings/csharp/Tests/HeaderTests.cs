using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Rsshogi.Native;

namespace Rsshogi.Tests;

internal static class HeaderTests
{
    private static readonly string Header = File.ReadAllText("include/rsshogi.h");

    private static string[] Functions => Captures(@"^[a-z][^(\n]*\b(rsshogi_\w+)\(");

    public static void EveryFunctionIsDeclaredAndLinks()
    {
        Same([.. typeof(NativeMethods).GetMethods(BindingFlags.Public
            | BindingFlags.Static).Select(method => method.Name).Order()], [.. Functions.Order()]);
        Marshal.PrelinkAll(typeof(NativeMethods));
    }

    public static void EveryConstantIsDeclared() =>
        Same([.. typeof(NativeMethods).GetFields().Select(field => field.Name).Order()],
            [.. Captures(@"^#define (\w+) ").Order()]);

    public static void EveryFunctionIsWrapped()
    {
        var code = string.Concat(Directory.GetFiles("bindings/csharp/Rsshogi", "*.cs").Select(File.ReadAllText));
        // Nothing in the wrapper has a precondition.
        Equal(Words(Functions.Where(name => !Regex.IsMatch(code, $@"\b{name}\b"))), "rsshogi_board_push_unchecked");
    }

    public static void EveryStatusIsInTheEnum() =>
        Equal(Enum.GetValues(typeof(Status)).Length, Captures(@"^#define (RSSHOGI_ERROR_\w+) ").Length + 1);

    public static void StructsHaveTheHeadersLayout()
    {
        foreach (var name in Captures(@"sizeof\((\w+)\) == \d+\n  && offsetof"))
        {
            Equal($"{name} {Layout(typeof(NativeMethods).Assembly.GetType($"Rsshogi.Native.{name}")!)}",
                $"{name} {Layout(name)}");
        }
        foreach (var (type, name) in new[]
        {
            (typeof(Psv), "psv"), (typeof(Hcpe), "hcpe"), (typeof(HashKeys), "keys"), (typeof(Change), "change"),
            (typeof(Bitboard), "bitboard"), (typeof(Outcome), "outcome"), (typeof(DatasetCandidate),
                "dataset_candidate"),
            (typeof(Targets), "targets"), (typeof(Declaration), "declaration"), (typeof(FeenRank), "feen_rank"),
            (typeof(FeenHeld), "feen_held"),
        })
        {
            // Some leave the last padding to the compiler.
            Equal($"{Layout($"rsshogi_{name}")} ".StartsWith($"{Layout(type)} ", StringComparison.Ordinal), true);
        }
    }

    // A bool has another size when marshalled, so these are checked by their bytes.
    public static void StructsWithBoolsHaveTheHeadersLayout()
    {
        DatasetPly[] plies = [default, new(new(1), 2, 3, RawWdl: new(0, 0, 4), Weight: 5, Mate: -6, HasMate: true,
            Flags: 7)];
        var raw = MemoryMarshal.Cast<DatasetPly, rsshogi_dataset_ply>(plies.AsSpan())[1];
        Equal($"{raw.mv} {raw.candidate_count} {raw.score} {raw.weight} {raw.mate} {raw.has_mate} {raw.flags}",
            "1 2 3 5 -6 1 7");
        BookMove[] moves = [default, new(new(1), new(2), 3, 4, ScoreKind.Mate, ScoreBound.Lower, false, true, 5)];
        var book = MemoryMarshal.Cast<BookMove, rsshogi_book_move>(moves.AsSpan())[1];
        Equal($"{book.reply} {book.score} {book.depth} {book.score_kind} {book.bound} {book.has_count} {book.count}",
            "2 3 4 2 1 1 5");
    }

    private static string Layout(string name) => Words(Captures($@"of\({name}\b.*== (\d+)"));

    private static string Layout(Type type) => Words(type
        .GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic)
        .Select(field => (int)Marshal.OffsetOf(type, field.Name))
        .Prepend(Marshal.SizeOf(type)));

    private static string[] Captures(string pattern)
    {
        var matches = Regex.Matches(Header, pattern, RegexOptions.Multiline);
        Equal(matches.Count > 0, true);
        return [.. matches.Select(match => match.Groups[1].Value)];
    }
}
