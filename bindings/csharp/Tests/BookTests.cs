namespace Rsshogi.Tests;

internal static class BookTests
{
    public static void Lookups()
    {
        foreach (var row in Rows("books/lookups.tsv"))
        {
            using var book = new Book(Data($"books/{row["file"]}"));
            using var board = Board.Parse(row["sfen"]);
            var options = (row["flip"] == "1" ? ProbeOptions.Flip : 0)
                | (row["ignore_ply"] == "1" ? ProbeOptions.IgnoreMoveNumber : 0);
            var moves = book.Probe(board, new BookMove[64], options).ToArray();
            Equal(Words(moves.Select(found => found.Move)), row["moves"] is "miss" or "empty" ? "-" : row["moves"]);
            Equal(book.Find(board, options) is null, row["moves"] == "miss");
            Same(book.Find(board, options)?.Moves ?? [], moves);
        }
    }

    public static void Writing()
    {
        var folder = NewFolder();
        var path = Path.Combine(folder.FullName, "定跡.book");
        using var board = new Board();
        var move = new BookMove(Move.Parse("7g7f"), Score: 40, ScoreKind: ScoreKind.Cp, Depth: 9, HasDepth: true);
        using (var writer = new BookWriter(path))
        {
            writer.Add(new() { Position = board.ToPosition(), Comment = "初手", Moves = [move], MoveComments = ["角道"] });
            var illegal = new BookEntry { Position = board.ToPosition(), Moves = [new(Move.Parse("7g7e"))] };
            Fails(Status.Unreachable, () => writer.Add(illegal));
            writer.SetMetadata("題", "about", 1);
            Equal(writer.Finish(), BookLosses.MoveNumbers);
        }
        using var book = new Book(path, BookOptions.Load);
        folder.Delete(true);
        book.Verify();
        Equal((book.Format, book.Title, book.Description, book.DepthKind, book.TornOffset),
            (BookFormat.Native, "題", "about", 1u, 0));
        Fails(Status.BufferTooSmall, () => book.Probe(board, []));
        using var cursor = book.OpenCursor();
        var entry = cursor.Read()!;
        Equal((entry.Comment, entry.Moves.Single(), entry.MoveComments.Single()), ("初手", move, "角道"));
        Equal(cursor.Read(), null);
    }

    public static void AnSbkHasMarksAndGames()
    {
        using var book = new Book(DataPath("books/quirks.sbk"));
        using var cursor = book.OpenCursor();
        var entry = cursor.Read()!;
        Same(entry.Marks, [BookMark.None, BookMark.Forced]);
        Equal((book.Format, entry.Games.Count, cursor.CountUnreached()), (BookFormat.Sbk, 219u, 1L));
        using var board = new Board();
        Equal(board.AperyKey, 0xeebe8ee7e1ad7e15);
    }
}
