using System;
using System.IO;
using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    /// <summary>
    /// Takes records and games, and converts them to its format. Call <see cref="Finish"/> to keep a new file:
    /// disposing without it leaves the path as it was.
    /// </summary>
    public sealed unsafe class DatasetWriter : IDisposable
    {
        private readonly Handle<rsshogi_dataset_writer> handle;

        /// <summary>Begins a file, by default in the format of its extension. It takes CheckRules.</summary>
        public DatasetWriter(string path, DatasetFormat format = DatasetFormat.Unspecified,
            DataOptions options = DataOptions.None)
        {
            rsshogi_dataset_writer* writer;
            rsshogi_error error;
            var name = ToUtf8(path);
            fixed (byte* start = name)
            {
                Check(rsshogi_dataset_writer_open(start, Size(name), (int)format, (uint)options, &writer, &error), &error);
            }
            handle = new(writer, &rsshogi_dataset_writer_free);
        }

        /// <summary>Begins a file in memory, for <see cref="ToArray"/>.</summary>
        public DatasetWriter(DatasetFormat format, DataOptions options = DataOptions.None)
        {
            rsshogi_dataset_writer* writer;
            rsshogi_error error;
            Check(rsshogi_dataset_writer_open_memory((int)format, (uint)options, &writer, &error), &error);
            handle = new(writer, &rsshogi_dataset_writer_free);
        }

        private DatasetWriter(rsshogi_dataset_writer* writer) => handle = new(writer, &rsshogi_dataset_writer_free);

        /// <summary>How much <see cref="DataOptions.DropTorn"/> removed.</summary>
        public long DroppedBytes
        {
            get
            {
                using var self = handle.Borrow();
                return rsshogi_dataset_writer_dropped_bytes(self);
            }
        }

        /// <summary>
        /// Adds to a file in place, and creates it if need be. A torn last game is <see cref="Status.Truncated"/>,
        /// unless the options have <see cref="DataOptions.DropTorn"/>.
        /// </summary>
        public static DatasetWriter Append(string path, DatasetFormat format = DatasetFormat.Unspecified,
            DataOptions options = DataOptions.None)
        {
            rsshogi_dataset_writer* writer;
            rsshogi_error error;
            var name = ToUtf8(path);
            fixed (byte* start = name)
            {
                Check(rsshogi_dataset_writer_open_append(start, Size(name), (int)format, (uint)options, &writer, &error),
                    &error);
            }
            return new(writer);
        }

        /// <summary>Writes the good records, and lists any bad ones in a <see cref="BatchException"/>.</summary>
        public void Write(ReadOnlySpan<Psv> records) => Write<Psv, rsshogi_psv>(records, &rsshogi_dataset_writer_write_psv);

        /// <inheritdoc cref="Write(ReadOnlySpan{Psv})"/>
        public void Write(ReadOnlySpan<Hcpe> records) =>
            Write<Hcpe, rsshogi_hcpe>(records, &rsshogi_dataset_writer_write_hcpe);

        /// <summary>Writes a game, or nothing if it is bad.</summary>
        public void Write(DatasetGame game)
        {
            using var self = handle.Borrow();
            var raw = game.ToRaw();
            rsshogi_error error;
            fixed (void* plies = game.Plies, candidates = game.Candidates)
            {
                Check(rsshogi_dataset_writer_write_game(self, &raw, (rsshogi_dataset_ply*)plies,
                    (rsshogi_dataset_candidate*)candidates, &error), &error);
            }
        }

        /// <summary>Returns once all that a writer from <see cref="Append"/> has taken is on the disk.</summary>
        public void Flush()
        {
            using var self = handle.Borrow();
            rsshogi_error error;
            Check(rsshogi_dataset_writer_flush(self, &error), &error);
        }

        /// <summary>Completes the file and gives it its name.</summary>
        public void Finish()
        {
            using var self = handle.Borrow();
            rsshogi_error error;
            Check(rsshogi_dataset_writer_finish(self, &error), &error);
        }

        /// <summary>A copy of the finished file of a writer in memory.</summary>
        public byte[] ToArray() => handle.GetArray<byte>((self, output, capacity) =>
            rsshogi_dataset_writer_bytes(self, output, capacity) is var size && size <= int.MaxValue
                ? (int)size : RSSHOGI_ERROR_LIMIT);

        /// <summary>Writes the finished file of a writer in memory to a stream.</summary>
        public void CopyTo(Stream stream) => stream.Write(ToArray());

        /// <summary>Releases the writer, and removes a new file that was not finished.</summary>
        public void Dispose() => handle.Dispose();

        private void Write<T, TRaw>(ReadOnlySpan<T> records,
            delegate*<rsshogi_dataset_writer*, TRaw*, nuint, int*, rsshogi_error*, int> write)
            where T : unmanaged
            where TRaw : unmanaged
        {
            using var self = handle.Borrow();
            var statuses = new Status[records.Length];
            rsshogi_error error;
            fixed (void* start = Pinnable(records))
            fixed (void* each = statuses)
            {
                var code = write(self, (TRaw*)start, Size(records), (int*)each, &error);
                // A failure to write is no fault of a record, and a caller that skips bad records must see it.
                if (code is < 0 and not (RSSHOGI_ERROR_IO or RSSHOGI_ERROR_STATE)) BatchException.ThrowIfAny(statuses);
                Check(code, &error);
            }
        }
    }
}
