using System;
using System.IO;
using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    /// <summary>An open opening book. Many threads may probe one.</summary>
    public sealed unsafe class Book : IDisposable
    {
        private readonly Handle<rsshogi_book> handle;

        /// <summary>Opens a file of any format.</summary>
        public Book(string path, BookOptions options = BookOptions.None)
        {
            rsshogi_book* book;
            rsshogi_error error;
            var name = ToUtf8(path);
            fixed (byte* start = name) Check(rsshogi_book_open(start, Size(name), (uint)options, &book, &error), &error);
            handle = new(book, &rsshogi_book_free);
        }

        /// <summary>Opens a copy of a file's bytes. It takes Index.</summary>
        public Book(ReadOnlySpan<byte> data, BookOptions options = BookOptions.None)
        {
            // The bytes may move once they are no longer fixed.
            if (((uint)options & RSSHOGI_BOOK_BORROW) != 0) throw new ShogiException(Status.Flags);
            rsshogi_book* book;
            rsshogi_error error;
            fixed (byte* start = Pinnable(data))
            {
                Check(rsshogi_book_open_memory(start, Size(data), (uint)options, &book, &error), &error);
            }
            handle = new(book, &rsshogi_book_free);
        }

        /// <summary>Reads the rest of a stream into memory. The stream stays open.</summary>
        public Book(Stream stream, BookOptions options = BookOptions.None) : this(ReadToEnd(stream), options) { }

        /// <summary>The format.</summary>
        public BookFormat Format => (BookFormat)handle.Call(&rsshogi_book_format);

        /// <summary>A NativeBook's title. Other formats have an empty one.</summary>
        public string Title => handle.GetText(rsshogi_book_title);

        /// <summary>An SBK's author. Other formats have an empty one.</summary>
        public string Author => handle.GetText(rsshogi_book_author);

        /// <summary>A NativeBook's or an SBK's description. Other formats have an empty one.</summary>
        public string Description => handle.GetText(rsshogi_book_description);

        /// <summary>
        /// What a NativeBook's depths mean: 0 unspecified, 1 search depth, 2 distance by retrograde analysis.
        /// </summary>
        public uint DepthKind => (uint)Wide(&rsshogi_book_depth_kind);

        /// <summary>Where a NativeBook's last edit starts if it was never finished, and otherwise 0.</summary>
        public long TornOffset => Wide(&rsshogi_book_torn_offset);

        /// <summary>Writes the book's legal moves for a board to a buffer, and returns the part that it filled.</summary>
        public Span<BookMove> Probe(Board board, Span<BookMove> buffer, ProbeOptions options = ProbeOptions.None)
        {
            using var self = handle.Borrow();
            using var position = board.Borrow();
            rsshogi_error error;
            fixed (BookMove* start = buffer)
            {
                var count = rsshogi_book_probe(self, position, (uint)options, (rsshogi_book_move*)start, Size(buffer),
                    &error);
                NeedRoom(buffer, Check(count, &error));
                return buffer[..count];
            }
        }

        /// <summary>The book's legal moves for a board with their comments, or null if the position is absent.</summary>
        public BookEntry? Find(Board board, ProbeOptions options = ProbeOptions.None)
        {
            using var self = handle.Borrow();
            using var position = board.Borrow();
            rsshogi_book_entry* entry;
            rsshogi_error error;
            var found = Check(rsshogi_book_find(self, position, (uint)options, &entry, &error), &error);
            return found != 0 ? BookEntry.Take(entry) : null;
        }

        /// <summary>Reads the whole book, and throws its first fault of encoding, order or rules.</summary>
        public void Verify()
        {
            using var self = handle.Borrow();
            rsshogi_error error;
            Check(rsshogi_book_check(self, &error), &error);
        }

        /// <summary>Starts a walk over the entries, in the file's order. The cursor outlives the book.</summary>
        public BookCursor OpenCursor()
        {
            using var self = handle.Borrow();
            rsshogi_book_cursor* cursor;
            Check(rsshogi_book_cursor_new(self, &cursor));
            return new(cursor);
        }

        /// <summary>Releases the book.</summary>
        public void Dispose() => handle.Dispose();

        private long Wide(delegate*<rsshogi_book*, long> get)
        {
            using var self = handle.Borrow();
            var number = get(self);
            return number < 0 ? Check((int)number) : number;
        }
    }

    /// <summary>A walk over all the entries of a book.</summary>
    public sealed unsafe class BookCursor : IDisposable
    {
        private readonly Handle<rsshogi_book_cursor> handle;

        internal BookCursor(rsshogi_book_cursor* cursor) => handle = new(cursor, &rsshogi_book_cursor_free);

        /// <summary>
        /// The next entry as it is stored, or null at the end. After damage it goes on with what follows.
        /// </summary>
        public BookEntry? Read()
        {
            using var self = handle.Borrow();
            rsshogi_book_entry* entry;
            rsshogi_error error;
            return Check(rsshogi_book_cursor_next(self, &entry, &error), &error) != 0 ? BookEntry.Take(entry) : null;
        }

        /// <summary>Has the walk of an Apery book also follow moves from the board's position.</summary>
        public void AddRoot(Board board)
        {
            using var self = handle.Borrow();
            using var position = board.Borrow();
            Check(rsshogi_book_cursor_add_root(self, position));
        }

        /// <summary>At the end: how many states of an SBK, or keys of an Apery book, no move leads to.</summary>
        public long CountUnreached()
        {
            using var self = handle.Borrow();
            return Dataset.CheckCount(rsshogi_book_cursor_unreached(self));
        }

        /// <summary>Releases the cursor.</summary>
        public void Dispose() => handle.Dispose();
    }
}
