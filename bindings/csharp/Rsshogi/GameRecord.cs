using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.IO;
using System.Linq;
using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    /// <summary>
    /// One game: headers, a start position and a tree of moves.
    /// Many threads may read one record; one that changes it needs it to itself.
    /// </summary>
    public sealed unsafe partial class GameRecord : IDisposable
    {
        /// <summary>A record with no moves, by default of the even game.</summary>
        public GameRecord(Position? start = null)
        {
            var position = start.GetValueOrDefault();
            rsshogi_record* record;
            rsshogi_error error;
            Check(rsshogi_record_new(start is null ? null : &position.Raw, &record, &error), &error);
            Handle = new(record, &rsshogi_record_free);
        }

        internal GameRecord(rsshogi_record* record) => Handle = new(record, &rsshogi_record_free);

        /// <summary>The format that the record was read from, or null if it was built.</summary>
        public RecordFormat? Format
        {
            get
            {
                using var self = Handle.Borrow();
                return (RecordFormat?)Found(rsshogi_record_format(self));
            }
        }

        /// <summary>The encoding that the record was read in, or null if it was built.</summary>
        public TextEncoding? Encoding
        {
            get
            {
                using var self = Handle.Borrow();
                return (TextEncoding?)Found(rsshogi_record_encoding(self));
            }
        }

        internal Handle<rsshogi_record> Handle { get; }

        /// <summary>
        /// Reads a file of one game, in any format. For more games, use a <see cref="GameRecordReader"/>.
        /// </summary>
        public static GameRecord Parse(ReadOnlySpan<byte> data, TextEncoding encoding = TextEncoding.Unknown)
        {
            rsshogi_record* record;
            rsshogi_error error;
            fixed (byte* start = Pinnable(data))
            {
                Check(rsshogi_record_parse(start, Size(data), (int)encoding, &record, &error), &error);
            }
            return new(record);
        }

        /// <summary>Reads the text of one game, in any format.</summary>
        public static GameRecord Parse(string text) => Parse(ToUtf8(text), TextEncoding.Utf8);

        /// <summary>As <see cref="Parse(string)"/>, but returns false for a bad text.</summary>
        public static bool TryParse(string? text, [NotNullWhen(true)] out GameRecord? result) => Try(text, Parse, out result);

        /// <summary>Reads one game from the rest of a stream, which stays open.</summary>
        public static GameRecord Read(Stream stream, TextEncoding encoding = TextEncoding.Unknown) =>
            Parse(ReadToEnd(stream), encoding);

        /// <summary>A copy with the same node numbers.</summary>
        public GameRecord Clone()
        {
            using var self = Handle.Borrow();
            return new(rsshogi_record_clone(self));
        }

        /// <summary>What was doubtful in the file.</summary>
        public IReadOnlyList<RecordWarning> Warnings()
        {
            using var self = Handle.Borrow();
            var warnings = new List<RecordWarning>();
            rsshogi_error warning;
            while (Check(rsshogi_record_warning(self, warnings.Count, &warning)) != 0)
            {
                warnings.Add(new((Status)warning.status, (int)warning.line, FromUtf8(warning.message)));
            }
            return warnings;
        }

        /// <summary>The record as a file, and what the format could not hold.</summary>
        public (byte[] Data, Losses Losses) Encode(RecordFormat format, RecordOptions options = RecordOptions.None)
        {
            uint bits;
            var losses = &bits;
            var data = Handle.GetBytes((self, output, capacity) =>
                rsshogi_record_write(self, (int)format, (uint)options, output, capacity, losses));
            return (data, (Losses)bits);
        }

        /// <summary>Writes the record to a stream, and returns what the format could not hold.</summary>
        public Losses Write(Stream stream, RecordFormat format, RecordOptions options = RecordOptions.None)
        {
            var (data, losses) = Encode(format, options);
            stream.Write(data, 0, data.Length);
            return losses;
        }

        /// <summary>The headers in their order. Every format has KIF's keys, such as "先手", "後手" and "棋戦".</summary>
        public IReadOnlyList<KeyValuePair<string, string>> Headers() =>
            Enumerable.Range(0, Handle.Call(&rsshogi_record_header_count))
                .Select(index => KeyValuePair.Create(KeyAt(index), ValueAt(index))).ToArray();

        /// <summary>The value of the first header with a key, or null.</summary>
        public string? GetHeader(string key) => FindHeader(key) is { } index ? ValueAt(index) : null;

        /// <summary>Replaces the value of the first header with a key, or adds one.</summary>
        public void SetHeader(string key, string value) =>
            Handle.WithText(key, (self, first, firstLength, _) =>
                WithText(value, (second, secondLength, _) =>
                    rsshogi_record_set_header(self, first, firstLength, second, secondLength)));

        /// <summary>Removes the first header with a key, and returns whether there was one.</summary>
        public bool RemoveHeader(string key)
        {
            if (FindHeader(key) is not { } index) return false;
            Handle.Call(&rsshogi_record_remove_header, index);
            return true;
        }

        /// <summary>The players, the number of moves and the result.</summary>
        public override string ToString() => TextOrCause(() =>
            $"{GetHeader("先手") ?? "?"} - {GetHeader("後手") ?? "?"}, {MainLine().Length} moves, {Result()}");

        /// <summary>Releases the record.</summary>
        public void Dispose() => Handle.Dispose();

        private static int? Found(int code) => code == RSSHOGI_ERROR_NOT_FOUND ? null : Check(code);

        private int? FindHeader(string key)
        {
            using var self = Handle.Borrow();
            var bytes = ToUtf8(key);
            fixed (byte* start = bytes) return Found(rsshogi_record_find_header(self, start, Size(bytes)));
        }

        private string KeyAt(int index) =>
            Handle.GetText((self, output, capacity) => rsshogi_record_header_key(self, index, output, capacity));

        private string ValueAt(int index) =>
            Handle.GetText((self, output, capacity) => rsshogi_record_header_value(self, index, output, capacity));
    }

    public readonly partial struct RecordWarning
    {
        /// <summary>The message, which names the line.</summary>
        public override string ToString() => Message ?? "";
    }

    /// <summary>The games of a file that may hold several.</summary>
    public sealed unsafe class GameRecordReader : IDisposable
    {
        private readonly Handle<rsshogi_record_reader> handle;

        /// <summary>Reads a copy of a file's bytes.</summary>
        public GameRecordReader(ReadOnlySpan<byte> data, TextEncoding encoding = TextEncoding.Unknown)
        {
            rsshogi_record_reader* reader;
            rsshogi_error error;
            fixed (byte* start = Pinnable(data))
            {
                Check(rsshogi_record_reader_open(start, Size(data), (int)encoding, &reader, &error), &error);
            }
            handle = new(reader, &rsshogi_record_reader_free);
        }

        /// <summary>Reads the rest of a stream into memory. The stream stays open.</summary>
        public GameRecordReader(Stream stream, TextEncoding encoding = TextEncoding.Unknown)
            : this(ReadToEnd(stream), encoding) { }

        /// <summary>
        /// The next game, for the caller to dispose, or null at the end. After a bad game it goes on with the next.
        /// </summary>
        public GameRecord? Read()
        {
            using var self = handle.Borrow();
            rsshogi_record* record;
            rsshogi_error error;
            return Check(rsshogi_record_reader_next(self, &record, &error), &error) != 0 ? new(record) : null;
        }

        /// <summary>Releases the reader. Its records live on.</summary>
        public void Dispose() => handle.Dispose();
    }
}
