using System;
using System.Linq;
using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    /// <summary>One position of a book.</summary>
    public sealed unsafe class BookEntry
    {
        /// <summary>The position. Its move number is 0 if the book gives none.</summary>
#if NET
        public required Position Position { get; set; }
#else
        public Position Position { get; set; }
#endif

        /// <summary>The position's own comment.</summary>
        public string Comment { get; set; } = "";

        /// <summary>The moves, in the book's order.</summary>
        public BookMove[] Moves { get; set; } = Array.Empty<BookMove>();

        /// <summary>Comments by the index of the move. There may be fewer than moves.</summary>
        public string[] MoveComments { get; set; } = Array.Empty<string>();

        /// <summary>An SBK's marks, by the index of the move. There may be fewer than moves.</summary>
        public BookMark[] Marks { get; set; } = Array.Empty<BookMark>();

        /// <summary>An SBK's count of the games that came here.</summary>
        public (uint Count, uint BlackWins, uint WhiteWins) Games { get; set; }

        /// <summary>The SFEN and the moves.</summary>
        public override string ToString() => $"{Position}: {string.Join(" ", Moves.Select(move => move.Move))}";

        /// <summary>Copies an entry of the library, and frees it.</summary>
        internal static BookEntry Take(rsshogi_book_entry* raw)
        {
            using var entry = new Handle<rsshogi_book_entry>(raw, &rsshogi_book_entry_free);
            string CommentAt(int index) =>
                entry.GetText((self, output, capacity) => rsshogi_book_entry_comment(self, index, output, capacity));
            var moves = entry.GetArray<BookMove>((self, output, capacity) =>
                rsshogi_book_entry_moves(self, (rsshogi_book_move*)output, capacity));
            BookMark MarkAt(int index) => (BookMark)entry.Call(&rsshogi_book_entry_mark, index);
            var games = entry.Get<rsshogi_book_games>(&rsshogi_book_entry_games);
            return new()
            {
                Position = new(entry.Get<rsshogi_position_state>(&rsshogi_book_entry_to_position_state)),
                Comment = CommentAt(RSSHOGI_BOOK_POSITION_COMMENT),
                Moves = moves,
                MoveComments = Enumerable.Range(0, moves.Length).Select(CommentAt).ToArray(),
                Marks = Enumerable.Range(0, moves.Length).Select(MarkAt).ToArray(),
                Games = (games.count, games.black_wins, games.white_wins),
            };
        }

        /// <summary>Copies the moves and the comments to an entry of the library.</summary>
        internal void Fill(rsshogi_book_entry* raw)
        {
            void SetComment(int index, string comment) =>
                WithText(comment, (text, length, _) => rsshogi_book_entry_set_comment(raw, index, text, length));
            foreach (var move in Moves) Check(rsshogi_book_entry_add_move(raw, (rsshogi_book_move*)&move));
            for (var index = 0; index < MoveComments.Length; index++) SetComment(index, MoveComments[index]);
            SetComment(RSSHOGI_BOOK_POSITION_COMMENT, Comment);
            for (var index = 0; index < Marks.Length; index++)
            {
                Check(rsshogi_book_entry_set_mark(raw, index, (int)Marks[index]));
            }
            var games = new rsshogi_book_games { count = Games.Count, black_wins = Games.BlackWins, white_wins = Games.WhiteWins };
            Check(rsshogi_book_entry_set_games(raw, &games));
        }
    }
}
