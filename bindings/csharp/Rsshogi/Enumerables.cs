using System;
using System.Collections.Generic;

namespace Rsshogi
{
    /// <summary>
    /// Records, readers and books for foreach and LINQ. Each reads as it goes. A bad item throws, and enumerating a
    /// reader again goes on after it.
    /// </summary>
    public static class Enumerables
    {
        private const int BatchLength = 1024;

        private delegate int BatchRead<T>(Span<T> buffer);

        /// <summary>The nodes after one, to the end of its line; by default, the main line and its ending.</summary>
        public static IEnumerable<NodeId> Line(this GameRecord record, NodeId after = default)
        {
            for (var at = record[after].Next; at is { } node; at = record[node].Next) yield return node;
        }

        /// <summary>A node and all below it, each line before its variations; by default, the whole tree.</summary>
        public static IEnumerable<NodeId> Nodes(this GameRecord record, NodeId from = default)
        {
            var pending = new Stack<NodeId>();
            pending.Push(from);
            while (pending.TryPop(out var id))
            {
                var node = record[id];
                if (id != from && node.Alternative is { } alternative) pending.Push(alternative);
                if (node.Next is { } next) pending.Push(next);
                yield return id;
            }
        }

        /// <summary>The games that are left, each for the caller to dispose.</summary>
        public static IEnumerable<GameRecord> Games(this GameRecordReader reader)
        {
            while (reader.Read() is { } record) yield return record;
        }

        /// <summary>The games that are left.</summary>
        public static IEnumerable<DatasetGame> Games(this DatasetReader reader)
        {
            while (reader.ReadGame() is { } game) yield return game;
        }

        /// <summary>The records that are left. It reads ahead, so a loop that stops early skips some.</summary>
        public static IEnumerable<Psv> PsvRecords(this DatasetReader reader) => Records<Psv>(reader.Read);

        /// <inheritdoc cref="PsvRecords"/>
        public static IEnumerable<Hcpe> HcpeRecords(this DatasetReader reader) => Records<Hcpe>(reader.Read);

        /// <summary>Every entry, in the file's order.</summary>
        public static IEnumerable<BookEntry> Entries(this Book book)
        {
            using var cursor = book.OpenCursor();
            while (cursor.Read() is { } entry) yield return entry;
        }

        private static IEnumerable<T> Records<T>(BatchRead<T> read)
        {
            var buffer = new T[BatchLength];
            for (var count = read(buffer); count > 0; count = read(buffer))
            {
                for (var i = 0; i < count; i++) yield return buffer[i];
            }
        }
    }
}
