using System;
using System.IO;
using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    /// <summary>
    /// Streams a training file of any size and format as records or as games. A bad record or game makes one read
    /// throw; the next goes on after it.
    /// </summary>
    public sealed unsafe class DatasetReader : IDisposable
    {
        private readonly Handle<rsshogi_dataset_reader> handle;

        /// <summary>
        /// Opens a file, by default in the format of its extension. It takes CheckRules, RepairResults and DlshogiFilter.
        /// </summary>
        public DatasetReader(string path, DatasetFormat format = DatasetFormat.Unspecified,
            DataOptions options = DataOptions.None)
        {
            rsshogi_dataset_reader* reader;
            rsshogi_error error;
            var name = ToUtf8(path);
            fixed (byte* start = name)
            {
                Check(rsshogi_dataset_reader_open(start, Size(name), (int)format, (uint)options, &reader, &error), &error);
            }
            handle = new(reader, &rsshogi_dataset_reader_free);
        }

        /// <summary>Reads a copy of a file's bytes.</summary>
        public DatasetReader(ReadOnlySpan<byte> data, DatasetFormat format, DataOptions options = DataOptions.None)
        {
            rsshogi_dataset_reader* reader;
            rsshogi_error error;
            fixed (byte* start = Pinnable(data))
            {
                Check(rsshogi_dataset_reader_open_memory(start, Size(data), (int)format, (uint)options, &reader, &error),
                    &error);
            }
            handle = new(reader, &rsshogi_dataset_reader_free);
        }

        /// <summary>Reads the rest of a stream into memory. The stream stays open.</summary>
        public DatasetReader(Stream stream, DatasetFormat format, DataOptions options = DataOptions.None)
            : this(ReadToEnd(stream), format, options) { }

        /// <summary>
        /// Reads as many records as fit, and returns how many; 0 is the end. A game gives one for each ply.
        /// </summary>
        public int Read(Span<Psv> buffer)
        {
            using var self = handle.Borrow();
            rsshogi_error error;
            fixed (Psv* start = buffer)
            {
                return Check(rsshogi_dataset_reader_read_psv(self, (rsshogi_psv*)start, Size(buffer), &error), &error);
            }
        }

        /// <inheritdoc cref="Read(Span{Psv})"/>
        public int Read(Span<Hcpe> buffer)
        {
            using var self = handle.Borrow();
            rsshogi_error error;
            fixed (Hcpe* start = buffer)
            {
                return Check(rsshogi_dataset_reader_read_hcpe(self, (rsshogi_hcpe*)start, Size(buffer), &error), &error);
            }
        }

        /// <summary>
        /// The next game, or null at the end. PSV and HCPE files hold none, and give <see cref="Status.State"/>.
        /// </summary>
        public DatasetGame? ReadGame()
        {
            using var self = handle.Borrow();
            rsshogi_dataset_game raw;
            rsshogi_error error;
            if (Check(rsshogi_dataset_reader_read_game(self, &raw, &error), &error) == 0) return null;
            var game = DatasetGame.From(raw);
            fixed (void* plies = game.Plies, candidates = game.Candidates)
            {
                Check(rsshogi_dataset_reader_plies(self, (rsshogi_dataset_ply*)plies, raw.ply_count));
                Check(rsshogi_dataset_reader_candidates(self, (rsshogi_dataset_candidate*)candidates, raw.candidate_count));
            }
            return game;
        }

        /// <summary>Closes the file.</summary>
        public void Dispose() => handle.Dispose();
    }
}
