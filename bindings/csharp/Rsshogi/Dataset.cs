using System;
using System.Collections.Generic;
using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    /// <summary>What to keep, and what a job may use. 0 is no limit, or the default.</summary>
    public sealed record DatasetOptions
    {
        /// <summary>The filters that are on or off, and the checks.</summary>
        public DataOptions Flags { get; init; }

        /// <summary>The least score to keep. Set it with the greatest: only both 0 is no limit.</summary>
        public int MinScore { get; init; }

        /// <summary>The greatest score to keep.</summary>
        public int MaxScore { get; init; }

        /// <summary>The least move number to keep.</summary>
        public uint MinPly { get; init; }

        /// <summary>The greatest move number to keep.</summary>
        public uint MaxPly { get; init; }

        /// <summary>Of both players of a game record.</summary>
        public uint MinRating { get; init; }

        /// <summary>Of its loser, or of both players of a draw.</summary>
        public uint MinLoserRating { get; init; }

        /// <summary>The fewest plies of a game.</summary>
        public uint MinLength { get; init; }

        /// <summary>The most plies of a game.</summary>
        public uint MaxLength { get; init; }

        /// <summary>Of the games to keep.</summary>
        public Endings Endings { get; init; }

        /// <summary>For StopAtMate.</summary>
        public uint MateScore { get; init; }

        /// <summary>The scores that are kept are brought within this.</summary>
        public uint ClampScore { get; init; }

        /// <summary>The caller's thread and those started for it.</summary>
        public uint Threads { get; init; }

        /// <summary>The bytes of data to hold at once.</summary>
        public ulong Memory { get; init; }

        /// <summary>The coefficient of the scores, which become dlshogi's.</summary>
        public double Rescale { get; init; }
    }

    /// <summary>
    /// Files and folders of training data or game records, with what to keep of them. Each job reads them all, and
    /// writes the format of its output's extension.
    /// </summary>
    public sealed unsafe class Dataset : IDisposable
    {
        private readonly Handle<rsshogi_dataset> handle;

        /// <summary>A dataset of these files and folders.</summary>
        public Dataset(IEnumerable<string> paths, DatasetOptions? options = null)
        {
            options ??= new();
            var raw = new rsshogi_dataset_options
            {
                size = (uint)sizeof(rsshogi_dataset_options),
                flags = (uint)options.Flags,
                min_score = options.MinScore,
                max_score = options.MaxScore,
                min_ply = options.MinPly,
                max_ply = options.MaxPly,
                min_rating = options.MinRating,
                min_loser_rating = options.MinLoserRating,
                min_length = options.MinLength,
                max_length = options.MaxLength,
                endings = (uint)options.Endings,
                mate_score = options.MateScore,
                clamp_score = options.ClampScore,
                threads = options.Threads,
                memory = options.Memory,
                rescale = options.Rescale,
            };
            rsshogi_dataset* dataset;
            rsshogi_error error;
            Check(rsshogi_dataset_new(&raw, &dataset, &error), &error);
            handle = new(dataset, &rsshogi_dataset_free);
            foreach (var path in paths) Add(path);
        }

        /// <summary>Adds a file, or the files under a folder, and returns how many.</summary>
        public int Add(string path) => handle.WithText(path, rsshogi_dataset_add);

        /// <summary>Names the folder for temporary files.</summary>
        public void SetTempDir(string path) => handle.WithText(path, rsshogi_dataset_set_temp_dir);

        /// <summary>Writes all that is kept, in order.</summary>
        public void Convert(string path) => handle.WithText(path, rsshogi_dataset_convert);

        /// <summary>Writes it in a uniformly random order.</summary>
        public void Shuffle(string path, ulong seed) =>
            handle.WithText(path, (self, name, length, error) => rsshogi_dataset_shuffle(self, name, length, seed, error));

        /// <summary>Writes the first so many of that order. It throws if there are fewer.</summary>
        public void Sample(string path, ulong count, ulong seed) => handle.WithText(path, (self, name, length, error) =>
            rsshogi_dataset_sample(self, name, length, count, seed, error));

        /// <summary>Writes the first record of each position.</summary>
        public void Dedup(string path) => handle.WithText(path, rsshogi_dataset_dedup);

        /// <summary>Writes the mean of the records of each position.</summary>
        public void Average(string path) => handle.WithText(path, rsshogi_dataset_average);

        /// <summary>Writes a fraction to the test set and the rest to the other, by position or by whole games.</summary>
        public void Split(string train, string test, double fraction, ulong seed) =>
            handle.WithText(train, (self, first, firstLength, error) =>
            {
                var name = ToUtf8(test);
                fixed (byte* second = name)
                {
                    return rsshogi_dataset_split(self, first, firstLength, second, (nuint)name.Length, fraction, seed, error);
                }
            });

        /// <summary>The coefficient of the scores, if they have one.</summary>
        public double? Fit()
        {
            using var self = Borrow();
            double coefficient;
            rsshogi_error error;
            return Check(rsshogi_dataset_fit(self, &coefficient, &error), &error) > 0 ? coefficient : null;
        }

        /// <summary>A count of the last job that succeeded.</summary>
        public long Count(Count what)
        {
            using var self = Borrow();
            return CheckCount(rsshogi_dataset_count(self, (int)what));
        }

        /// <summary>Releases the dataset.</summary>
        public void Dispose() => handle.Dispose();

        internal static long CheckCount(long code) => code < 0 ? Check((int)code) : code;

        internal Handle<rsshogi_dataset>.Lease Borrow() => handle.Borrow();
    }
}
