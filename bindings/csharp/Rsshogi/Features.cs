using System;
using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    /// <summary>
    /// dlshogi's policy labels. See also <see cref="Move.ToLabel"/> and <see cref="Board.MoveFromLabel"/>.
    /// </summary>
    public static class Labels
    {
        /// <summary>Labels are below this.</summary>
        public const int Count = RSSHOGI_LABEL_COUNT;

        /// <summary>Compact labels, which number only those that some move can have, are below this.</summary>
        public const int CompactCount = RSSHOGI_COMPACT_LABEL_COUNT;

        /// <summary>The compact form of a label.</summary>
        public static int ToCompact(int label) => Check(rsshogi_label_to_compact(label));

        /// <summary>The label that a compact label stands for.</summary>
        public static int FromCompact(int compact) => Check(rsshogi_label_from_compact(compact));
    }

    /// <summary>
    /// Room for dlshogi's inputs and targets, one record's after another. A target left empty is not written.
    /// Spans that overlap are refused.
    /// </summary>
    public readonly ref struct DlshogiBuffers
    {
        /// <summary><see cref="Features.Features1Size"/> for each record.</summary>
#if NET
        public required Span<float> Features1 { get; init; }
#else
        public Span<float> Features1 { get; init; }
#endif

        /// <summary><see cref="Features.Features2Size"/> for each record.</summary>
#if NET
        public required Span<float> Features2 { get; init; }
#else
        public Span<float> Features2 { get; init; }
#endif

        /// <summary>The label of the best move.</summary>
        public Span<long> Labels { get; init; }

        /// <summary>1 if the side to move won, 0 if it lost, 0.5 for a draw.</summary>
        public Span<float> Results { get; init; }

        /// <summary>The score as a chance of winning.</summary>
        public Span<float> Values { get; init; }
    }

    /// <summary>The inputs of networks, made in the manner of <see cref="Batch"/>.</summary>
    public static unsafe class Features
    {
        /// <summary>Floats in a position's features1.</summary>
        public const int Features1Size = RSSHOGI_FEATURES1_SIZE;

        /// <summary>Floats in a position's features2.</summary>
        public const int Features2Size = RSSHOGI_FEATURES2_SIZE;

        /// <summary>Floats in a position's features2 with EnteringKing.</summary>
        public const int Features2EnteringKingSize = RSSHOGI_FEATURES2_ENTERING_KING_SIZE;

        /// <summary>Indices in a position's HalfKP input.</summary>
        public const int HalfKpSize = RSSHOGI_HALFKP_SIZE;

        /// <summary>HalfKP indices are below this.</summary>
        public const int HalfKpInputCount = RSSHOGI_HALFKP_INPUT_COUNT;

        /// <summary>Writes dlshogi's planes and targets. It takes CheckRules, EnteringKing and CompactLabels.</summary>
        public static void Dlshogi(ReadOnlySpan<Psv> source, DlshogiBuffers output,
            DataOptions options = DataOptions.None) =>
            Dlshogi<Psv, rsshogi_psv>(source, output, options, &rsshogi_psv_to_dlshogi);

        /// <inheritdoc cref="Dlshogi(ReadOnlySpan{Psv}, DlshogiBuffers, DataOptions)"/>
        public static void Dlshogi(ReadOnlySpan<Hcpe> source, DlshogiBuffers output,
            DataOptions options = DataOptions.None) =>
            Dlshogi<Hcpe, rsshogi_hcpe>(source, output, options, &rsshogi_hcpe_to_dlshogi);

        /// <summary>Writes <see cref="HalfKpSize"/> indices for each record. It takes CheckRules and MoverFirst.</summary>
        public static void HalfKp(ReadOnlySpan<Psv> source, Span<int> output, DataOptions options = DataOptions.None)
        {
            var capacity = Size(output);
            RunBatch(source, output, (from, count, to, statuses) =>
                rsshogi_psv_to_halfkp((rsshogi_psv*)from, count, (int*)to, capacity, statuses, (uint)options));
        }

        /// <inheritdoc cref="HalfKp(ReadOnlySpan{Psv}, Span{int}, DataOptions)"/>
        public static void HalfKp(ReadOnlySpan<Hcpe> source, Span<int> output, DataOptions options = DataOptions.None)
        {
            var capacity = Size(output);
            RunBatch(source, output, (from, count, to, statuses) =>
                rsshogi_hcpe_to_halfkp((rsshogi_hcpe*)from, count, (int*)to, capacity, statuses, (uint)options));
        }

        private static void Dlshogi<T, TRaw>(
            ReadOnlySpan<T> source,
            DlshogiBuffers output,
            DataOptions options,
            delegate*<TRaw*, nuint, float*, nuint, float*, nuint, long*, float*, float*, int*, uint, int> write)
            where T : unmanaged
            where TRaw : unmanaged
        {
            // The library checks the room for the features, but takes that for the targets on trust.
            if (!output.Labels.IsEmpty) NeedRoom(output.Labels, source.Length);
            if (!output.Results.IsEmpty) NeedRoom(output.Results, source.Length);
            if (!output.Values.IsEmpty) NeedRoom(output.Values, source.Length);
            var (size1, size2) = (Size(output.Features1), Size(output.Features2));
            fixed (long* pinnedLabels = output.Labels)
            fixed (float* pinned2 = output.Features2, pinnedResults = output.Results, pinnedValues = output.Values)
            {
                // A lambda cannot capture a fixed variable.
                var labels = pinnedLabels;
                float* features2 = pinned2, results = pinnedResults, values = pinnedValues;
                RunBatch(source, output.Features1, (from, count, features1, statuses) =>
                    write((TRaw*)from, count, (float*)features1, size1, features2, size2, labels, results, values, statuses,
                        (uint)options));
            }
        }
    }
}
