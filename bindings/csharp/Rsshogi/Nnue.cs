using System;
using System.Runtime.InteropServices;
using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    /// <summary>What a move did to one side's NNUE indices.</summary>
    public unsafe struct NnueDelta
    {
        private rsshogi_nnue_delta raw;

        /// <summary>Whether the side's king has moved, so that every index has changed.</summary>
        public readonly bool NeedsRefresh() => raw.refresh != 0;

        /// <summary>The indices that went.</summary>
        [UnscopedRef]
        public ReadOnlySpan<int> Removed() => MemoryMarshal.CreateReadOnlySpan(ref raw.removed[0], (int)raw.count);

        /// <summary>The indices that came.</summary>
        [UnscopedRef]
        public ReadOnlySpan<int> Added() => MemoryMarshal.CreateReadOnlySpan(ref raw.added[0], (int)raw.count);
    }

    /// <summary>The inputs of an NNUE network, from a live board or from records.</summary>
    public static unsafe class Nnue
    {
        /// <summary>Room for one side's indices in any feature set.</summary>
        public const int MaxIndices = RSSHOGI_NNUE_MAX_INDICES;

        /// <summary>Indices are below this.</summary>
        public static int InputCount(this FeatureSet set) => Check(rsshogi_nnue_input_count((int)set));

        /// <summary>How many indices one side has.</summary>
        public static int IndexCount(this FeatureSet set) => Check(rsshogi_nnue_index_count((int)set));

        /// <summary>Writes both sides' indices for each record, and its layer stack.</summary>
        public static void Indices(this FeatureSet set, ReadOnlySpan<Psv> source, Span<int> indices,
            Span<int> buckets = default, DataOptions options = DataOptions.None)
        {
            if (!buckets.IsEmpty) NeedRoom<int>(buckets, source.Length);
            var capacity = Size<int>(indices);
            fixed (int* pinned = buckets)
            {
                var stacks = pinned;
                RunBatch(source, indices, (from, count, to, statuses) => rsshogi_psv_to_nnue(
                    (rsshogi_psv*)from, count, (int)set, (int*)to, capacity, stacks, statuses, (uint)options));
            }
        }

        /// <summary>The same for HCPE.</summary>
        public static void Indices(this FeatureSet set, ReadOnlySpan<Hcpe> source, Span<int> indices,
            Span<int> buckets = default, DataOptions options = DataOptions.None)
        {
            if (!buckets.IsEmpty) NeedRoom<int>(buckets, source.Length);
            var capacity = Size<int>(indices);
            fixed (int* pinned = buckets)
            {
                var stacks = pinned;
                RunBatch(source, indices, (from, count, to, statuses) => rsshogi_hcpe_to_nnue(
                    (rsshogi_hcpe*)from, count, (int)set, (int*)to, capacity, stacks, statuses, (uint)options));
            }
        }

        /// <summary>Writes the active inputs as a side sees them, and returns the part that it filled.</summary>
        public static Span<int> NnueIndices(this Board board, Span<int> buffer, FeatureSet set, Side side)
        {
            using var self = board.Borrow();
            fixed (int* start = buffer)
            {
                return buffer[..Check(rsshogi_board_nnue_indices(self, (int)set, (int)side, start, Size(buffer)))];
            }
        }

        /// <summary>Writes what the last move did to them: two deltas, by side.</summary>
        public static void NnueDeltas(this Board board, Span<NnueDelta> deltas, FeatureSet set)
        {
            using var self = board.Borrow();
            fixed (NnueDelta* start = deltas)
                Check(rsshogi_board_nnue_deltas(self, (int)set, (rsshogi_nnue_delta*)start, (nuint)deltas.Length));
        }
    }
}
