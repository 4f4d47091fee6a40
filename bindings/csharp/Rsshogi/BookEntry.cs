namespace Rsshogi;

/// <summary>A move of a book.</summary>
/// <param name="Move">The move.</param>
/// <param name="Reply">The expected reply, or None.</param>
/// <param name="Score">For the side to move.</param>
/// <param name="Depth">The depth of the search.</param>
/// <param name="ScoreKind">The unit of the score, or None if there is no score.</param>
/// <param name="Bound">Whether the score is exact.</param>
/// <param name="HasDepth">Whether the depth is known.</param>
/// <param name="HasCount">Whether the count is known.</param>
/// <param name="Count">How often the move was chosen.</param>
public readonly record struct BookMove(
    Move Move, Move Reply = default, int Score = 0, uint Depth = 0, ScoreKind ScoreKind = ScoreKind.None,
    ScoreBound Bound = ScoreBound.Exact, bool HasDepth = false, bool HasCount = false, ulong Count = 0);

/// <summary>One position of a book.</summary>
public sealed unsafe class BookEntry
{
    /// <summary>The position. Its move number is 0 if the book gives none.</summary>
    public required Position Position { get; set; }

    /// <summary>The position's own comment.</summary>
    public string Comment { get; set; } = "";

    /// <summary>The moves, in the book's order.</summary>
    public BookMove[] Moves { get; set; } = [];

    /// <summary>Comments by the index of the move. There may be fewer than moves.</summary>
    public string[] MoveComments { get; set; } = [];

    /// <summary>Copies an entry of the library, and frees it.</summary>
    internal static BookEntry Take(rsshogi_book_entry* raw)
    {
        using var entry = new Handle<rsshogi_book_entry>(raw, &rsshogi_book_entry_free);
        string CommentAt(int index) =>
            entry.GetText((self, output, capacity) => rsshogi_book_entry_comment(self, index, output, capacity));
        var moves = entry.GetArray<BookMove>((self, output, capacity) =>
            rsshogi_book_entry_moves(self, (rsshogi_book_move*)output, capacity));
        return new()
        {
            Position = new(entry.Get<rsshogi_position_state>(&rsshogi_book_entry_to_position_state)),
            Comment = CommentAt(RSSHOGI_BOOK_POSITION_COMMENT),
            Moves = moves,
            MoveComments = [.. Enumerable.Range(0, moves.Length).Select(CommentAt)],
        };
    }

    /// <summary>Copies the moves and the comments to an entry of the library.</summary>
    internal void Fill(rsshogi_book_entry* raw)
    {
        void SetComment(int index, string comment) =>
            WithText(comment, (text, length, _) => rsshogi_book_entry_set_comment(raw, index, text, length));
        foreach (var move in Moves) Check(rsshogi_book_entry_add_move(raw, (rsshogi_book_move*)&move));
        foreach (var (index, comment) in MoveComments.Index()) SetComment(index, comment);
        SetComment(RSSHOGI_BOOK_POSITION_COMMENT, Comment);
    }
}
