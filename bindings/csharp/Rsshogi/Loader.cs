using System;
using System.Linq;
using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    /// <summary>The order of a <see cref="Loader"/>, and its share of the data.</summary>
    /// <param name="Seed">It decides the order of every epoch.</param>
    /// <param name="Rank">Which share to take, from 0.</param>
    /// <param name="WorldSize">How many shares there are.</param>
    /// <param name="Mirror">The chance that a position has left and right swapped.</param>
    /// <param name="Flags">InOrder; EnteringKing and CompactLabels for dlshogi; MoverFirst for NNUE.</param>
    public sealed record LoaderOptions(
        ulong Seed = 0, uint Rank = 0, uint WorldSize = 1, double Mirror = 0, DataOptions Flags = DataOptions.None);

    /// <summary>Where a <see cref="Loader"/> stands. With all but the epoch 0, it is the start of that epoch.</summary>
    public sealed record LoaderPlace(ulong Epoch, ulong Block = 0, ulong Row = 0, ulong Check = 0);

    /// <summary>Gives a dataset as shuffled batches of network inputs and targets, epoch after epoch.</summary>
    public sealed unsafe class Loader : IDisposable
    {
        private readonly Handle<rsshogi_loader> handle;

        private Loader(Dataset dataset, FeatureSet? set, double temperature, LoaderOptions options)
        {
            using var source = dataset.Borrow();
            var raw = new rsshogi_loader_options
            {
                size = (uint)sizeof(rsshogi_loader_options),
                flags = (uint)options.Flags,
                seed = options.Seed,
                rank = options.Rank,
                world_size = options.WorldSize,
                mirror = options.Mirror,
            };
            rsshogi_loader* loader;
            rsshogi_error error;
            var code = set is null
                ? rsshogi_loader_open_dlshogi(source, temperature, &raw, &loader, &error)
                : rsshogi_loader_open_nnue(source, (int)set, &raw, &loader, &error);
            Check(code, &error);
            handle = new(loader, &rsshogi_loader_free);
        }

        /// <summary>The place after the last batch. Set it to one that was saved with the same files and options.</summary>
        public LoaderPlace Place
        {
            get
            {
                var raw = handle.Get<rsshogi_loader_place>(&rsshogi_loader_tell);
                return new(raw.epoch, raw.block, raw.row, raw.check);
            }
            set
            {
                using var self = handle.Borrow();
                var raw = new rsshogi_loader_place { epoch = value.Epoch, block = value.Block, row = value.Row, check = value.Check };
                rsshogi_error error;
                Check(rsshogi_loader_seek(self, &raw, &error), &error);
            }
        }

        /// <summary>A loader for dlshogi.</summary>
        public static Loader Dlshogi(Dataset dataset, LoaderOptions? options = null, double temperature = 1) =>
            new(dataset, null, temperature, options ?? new());

        /// <summary>A loader for an NNUE network.</summary>
        public static Loader Nnue(Dataset dataset, FeatureSet set, LoaderOptions? options = null) =>
            new(dataset, set, 0, options ?? new());

        /// <summary>
        /// Writes up to so many positions and returns how many. At the end of an epoch it returns 0 once, and then
        /// begins the next. A span that is empty is not written.
        /// </summary>
        public int NextDlshogi<T>(int count, PlaneForm form, Span<T> features1, Span<T> features2,
            Span<float> policy = default, Span<long> labels = default, Span<float> results = default,
            Span<float> values = default) where T : unmanaged
        {
            NeedRows(count, labels.Length, results.Length, values.Length);
            using var self = handle.Borrow();
            rsshogi_error error;
            fixed (T* first = features1, second = features2)
            fixed (float* shares = policy, outcomes = results, estimates = values)
            fixed (long* played = labels)
            {
                var size = (nuint)sizeof(T);
                return Check(rsshogi_loader_next_dlshogi(self, (nuint)count, (int)form, first, size * Size<T>(features1),
                    second, size * Size<T>(features2), shares, Size<float>(policy), played, outcomes, estimates, &error), &error);
            }
        }

        /// <summary>The same for NNUE.</summary>
        public int NextNnue(int count, Span<int> indices, Span<int> buckets = default, Span<float> results = default,
            Span<float> scores = default, Span<int> turns = default, Span<int> moveNumbers = default)
        {
            NeedRows(count, buckets.Length, results.Length, scores.Length, turns.Length, moveNumbers.Length);
            using var self = handle.Borrow();
            rsshogi_error error;
            fixed (int* active = indices, stacks = buckets, sides = turns, numbers = moveNumbers)
            fixed (float* outcomes = results, estimates = scores)
            {
                return Check(rsshogi_loader_next_nnue(self, (nuint)count, active, Size<int>(indices), stacks, outcomes,
                    estimates, sides, numbers, &error), &error);
            }
        }

        /// <summary>A count so far. It is exact at the end of an epoch.</summary>
        public long Count(Count what)
        {
            using var self = handle.Borrow();
            return Dataset.CheckCount(rsshogi_loader_count(self, (int)what));
        }

        /// <summary>Ends the loader's threads and releases it.</summary>
        public void Dispose() => handle.Dispose();

        private static void NeedRows(int count, params int[] lengths)
        {
            if (count < 0 || lengths.Any(length => length > 0 && length < count)) Check(RSSHOGI_ERROR_BUFFER_TOO_SMALL);
        }
    }
}
