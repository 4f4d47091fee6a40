using System;
using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    /// <summary>The options of the calls on training data. Each call names those that it takes.</summary>
    [Flags]
    public enum DataOptions : uint
    {
        /// <summary>None of them.</summary>
        None = 0,
        /// <summary>Check the position's rules and the move's legality, besides the encoding.</summary>
        CheckRules = RSSHOGI_CHECK_RULES,
        /// <summary>Wherever CheckRules goes: Best is no move but, say, a second score, and is copied unchecked.</summary>
        IgnoreMoveField = RSSHOGI_IGNORE_MOVE_FIELD,
        /// <summary>Give compact labels.</summary>
        CompactLabels = RSSHOGI_LABELS_COMPACT,
        /// <summary>Add dlshogi's entering-king planes to features2.</summary>
        EnteringKing = RSSHOGI_FEATURES_ENTERING_KING,
        /// <summary>Put the HalfKP list of the side to move first, instead of Black's.</summary>
        MoverFirst = RSSHOGI_HALFKP_MOVER_FIRST,
        /// <summary>Swap the sides: the board turns half a circle, and the winner changes over.</summary>
        Flip = RSSHOGI_TRANSFORM_FLIP,
        /// <summary>Swap left and right.</summary>
        Mirror = RSSHOGI_TRANSFORM_MIRROR,
        /// <summary>Correct PSV result bytes as the Python package rsshogi 1.7 writes them.</summary>
        RepairResults = RSSHOGI_DATASET_REPAIR_RESULTS,
        /// <summary>Leave out the plies that dlshogi does, when games are read as records.</summary>
        DlshogiFilter = RSSHOGI_DATASET_DLSHOGI_FILTER,

        /// <summary>For <see cref="DatasetWriter.Append"/>: remove a torn last game.</summary>
        DropTorn = RSSHOGI_DATASET_DROP_TORN,

        /// <summary>For a dataset: count a bad record or game and go on, in place of failing.</summary>
        SkipBad = RSSHOGI_DATASET_SKIP_BAD,

        /// <summary>For a dataset: leave out positions in check.</summary>
        SkipInCheck = RSSHOGI_DATASET_SKIP_IN_CHECK,

        /// <summary>For a dataset: leave out positions whose move captures.</summary>
        SkipCaptures = RSSHOGI_DATASET_SKIP_CAPTURES,

        /// <summary>For a dataset: leave out drawn games, and positions from them.</summary>
        SkipDraws = RSSHOGI_DATASET_SKIP_DRAWS,

        /// <summary>For a dataset: leave out game records that have no score.</summary>
        SkipUnscored = RSSHOGI_DATASET_SKIP_UNSCORED,

        /// <summary>For a dataset: leave out the plies of a game record that have no score.</summary>
        SkipUnscoredPlies = RSSHOGI_DATASET_SKIP_UNSCORED_PLIES,

        /// <summary>For a dataset: keep games in which both players have scores.</summary>
        BothScored = RSSHOGI_DATASET_BOTH_SCORED,

        /// <summary>For a dataset: leave out a game whose start and moves were seen before.</summary>
        UniqueGames = RSSHOGI_DATASET_UNIQUE_GAMES,

        /// <summary>For a dataset: end a game with its first mate score.</summary>
        StopAtMate = RSSHOGI_DATASET_STOP_AT_MATE,

        /// <summary>For a dataset: keep the first 36 plies of games that are level until then, and that differ after 24.</summary>
        Balanced = RSSHOGI_DATASET_BALANCED,

        /// <summary>For a loader: give the positions in the order of the files.</summary>
        InOrder = RSSHOGI_LOADER_IN_ORDER,
    }

    /// <summary>
    /// Calls that make output i from source i. They do the good records, zero the outputs of bad ones, and then list
    /// those in a <see cref="BatchException"/>. They may run on slices of one array in many threads.
    /// </summary>
    public static unsafe class Batch
    {
        /// <summary>Converts records. It takes CheckRules.</summary>
        public static void Convert(ReadOnlySpan<Psv> source, Span<Hcpe> output, DataOptions options = DataOptions.None) =>
            Map(source, output, (from, count, to, statuses) =>
                rsshogi_psv_to_hcpe((rsshogi_psv*)from, count, (rsshogi_hcpe*)to, statuses, (uint)options));

        /// <summary>Converts records; GamePly becomes 0. It takes CheckRules.</summary>
        public static void Convert(ReadOnlySpan<Hcpe> source, Span<Psv> output, DataOptions options = DataOptions.None) =>
            Map(source, output, (from, count, to, statuses) =>
                rsshogi_hcpe_to_psv((rsshogi_hcpe*)from, count, (rsshogi_psv*)to, statuses, (uint)options));

        /// <summary>Unpacks records. It takes CheckRules.</summary>
        public static void Convert(ReadOnlySpan<Psv> source, Span<Position> output,
            DataOptions options = DataOptions.None) =>
            Map(source, output, (from, count, to, statuses) =>
                rsshogi_psv_to_position_states((rsshogi_psv*)from, count, (rsshogi_position_state*)to, statuses,
                    (uint)options));

        /// <summary>Unpacks records. It takes CheckRules.</summary>
        public static void Convert(ReadOnlySpan<Hcpe> source, Span<Position> output,
            DataOptions options = DataOptions.None) =>
            Map(source, output, (from, count, to, statuses) =>
                rsshogi_hcpe_to_position_states((rsshogi_hcpe*)from, count, (rsshogi_position_state*)to, statuses,
                    (uint)options));

        /// <summary>Converts moves.</summary>
        public static void Convert(ReadOnlySpan<Move> source, Span<AperyMove> output) =>
            Map(source, output, (from, count, to, statuses) =>
                rsshogi_moves_to_apery((ushort*)from, count, (ushort*)to, statuses));

        /// <summary>Converts moves.</summary>
        public static void Convert(ReadOnlySpan<AperyMove> source, Span<Move> output) =>
            Map(source, output, (from, count, to, statuses) =>
                rsshogi_moves_from_apery((ushort*)from, count, (ushort*)to, statuses));

        /// <summary>Applies Flip, Mirror or both, and takes CheckRules. The output may be the source.</summary>
        public static void Transform(ReadOnlySpan<Psv> source, Span<Psv> output, DataOptions options) =>
            Map(source, output, (from, count, to, statuses) =>
                rsshogi_psv_transform((rsshogi_psv*)from, count, (rsshogi_psv*)to, statuses, (uint)options));

        /// <summary>Applies Flip, Mirror or both, and takes CheckRules. The output may be the source.</summary>
        public static void Transform(ReadOnlySpan<Hcpe> source, Span<Hcpe> output, DataOptions options) =>
            Map(source, output, (from, count, to, statuses) =>
                rsshogi_hcpe_transform((rsshogi_hcpe*)from, count, (rsshogi_hcpe*)to, statuses, (uint)options));

        /// <summary>Applies Flip, Mirror or both. The output may be the source.</summary>
        public static void Transform(ReadOnlySpan<Position> source, Span<Position> output, DataOptions options) =>
            Map(source, output, (from, count, to, statuses) =>
                rsshogi_position_state_transform((rsshogi_position_state*)from, count, (rsshogi_position_state*)to,
                    statuses, (uint)options));

        /// <summary>Stamps a game's result onto its records.</summary>
        public static void SetResult(Span<Psv> records, GameResult result)
        {
            fixed (Psv* start = records) Check(rsshogi_psv_set_result((rsshogi_psv*)start, Size(records), (int)result));
        }

        /// <summary>Stamps a game's result onto its records.</summary>
        public static void SetResult(Span<Hcpe> records, GameResult result)
        {
            fixed (Hcpe* start = records) Check(rsshogi_hcpe_set_result((rsshogi_hcpe*)start, Size(records), (int)result));
        }

        private static void Map<TSource, TOutput>(ReadOnlySpan<TSource> source, Span<TOutput> output, BatchCall call)
            where TSource : unmanaged
            where TOutput : unmanaged
        {
            NeedRoom(output, source.Length);
            RunBatch(source, output[..source.Length], call);
        }
    }
}
