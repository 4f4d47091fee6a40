using System;
using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    /// <summary>
    /// Takes entries in any order. Call <see cref="Finish"/> to keep the file: disposing without it leaves the path
    /// as it was.
    /// </summary>
    public sealed unsafe class BookWriter : IDisposable
    {
        private readonly Handle<rsshogi_book_writer> handle;

        /// <summary>Begins a file, by default in the format of its extension.</summary>
        public BookWriter(string path, BookFormat format = BookFormat.Unspecified)
        {
            rsshogi_book_writer* writer;
            rsshogi_error error;
            var name = ToUtf8(path);
            fixed (byte* start = name)
            {
                Check(rsshogi_book_writer_open(start, Size(name), (int)format, &writer, &error), &error);
            }
            handle = new(writer, &rsshogi_book_writer_free);
        }

        /// <summary>Adds an entry. It refuses an unplayable position and an illegal move, and can then go on.</summary>
        public void Add(BookEntry entry)
        {
            using var self = handle.Borrow();
            var position = entry.Position;
            rsshogi_book_entry* raw;
            Check(rsshogi_book_entry_new(&position.Raw, &raw));
            using var owner = new Handle<rsshogi_book_entry>(raw, &rsshogi_book_entry_free);
            entry.Fill(raw);
            rsshogi_error error;
            Check(rsshogi_book_writer_add(self, raw, &error), &error);
        }

        /// <summary>Sets what a NativeBook says of itself.</summary>
        public void SetMetadata(string title, string description, uint depthKind = 0) =>
            handle.WithText(title, (self, first, firstLength, _) => WithText(description, (second, secondLength, _) =>
                rsshogi_book_writer_set_metadata(self, first, firstLength, second, secondLength, depthKind)));

        /// <summary>Sets an SBK's author.</summary>
        public void SetAuthor(string author) =>
            handle.WithText(author, (self, text, length, _) => rsshogi_book_writer_set_author(self, text, length));

        /// <summary>Writes the book, and returns what the format could not hold.</summary>
        public BookLosses Finish()
        {
            using var self = handle.Borrow();
            rsshogi_error error;
            return (BookLosses)Check(rsshogi_book_writer_finish(self, &error), &error);
        }

        /// <summary>Releases the writer.</summary>
        public void Dispose() => handle.Dispose();
    }
}
