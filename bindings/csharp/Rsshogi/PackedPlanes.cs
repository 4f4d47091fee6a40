using System;
using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    /// <summary>dlshogi's input planes, as the bits that it sends to the GPU. Each call takes EnteringKing.</summary>
    public static unsafe class PackedPlanes
    {
        /// <summary>Bytes in a position's features1.</summary>
        public const int Features1Size = RSSHOGI_PACKED_FEATURES1_SIZE;

        /// <summary>Bytes in its features2.</summary>
        public const int Features2Size = RSSHOGI_PACKED_FEATURES2_SIZE;

        /// <summary>The same with EnteringKing.</summary>
        public const int Features2EnteringKingSize = RSSHOGI_PACKED_FEATURES2_ENTERING_KING_SIZE;

        /// <summary>Writes those of a board.</summary>
        public static void Write(Board board, Span<byte> features1, Span<byte> features2,
            DataOptions options = DataOptions.None)
        {
            using var self = board.Borrow();
            fixed (byte* first = features1, second = features2)
            {
                Check(rsshogi_board_dlshogi_packed(self, first, Size(features1), second, Size(features2), (uint)options));
            }
        }

        /// <summary>Writes those of each record, in the manner of <see cref="Batch"/>.</summary>
        public static void Write(ReadOnlySpan<Psv> source, Span<byte> features1, Span<byte> features2,
            DataOptions options = DataOptions.None) =>
            Write<Psv, rsshogi_psv>(source, features1, features2, options, &rsshogi_psv_to_dlshogi_packed);

        /// <summary>The same for HCPE.</summary>
        public static void Write(ReadOnlySpan<Hcpe> source, Span<byte> features1, Span<byte> features2,
            DataOptions options = DataOptions.None) =>
            Write<Hcpe, rsshogi_hcpe>(source, features1, features2, options, &rsshogi_hcpe_to_dlshogi_packed);

        private static void Write<T, TRaw>(ReadOnlySpan<T> source, Span<byte> features1, Span<byte> features2,
            DataOptions options, delegate*<TRaw*, nuint, byte*, nuint, byte*, nuint, int*, uint, int> write)
            where T : unmanaged
            where TRaw : unmanaged
        {
            var (size1, size2) = (Size(features1), Size(features2));
            fixed (byte* pinned = features2)
            {
                // A lambda cannot capture a fixed variable.
                var second = pinned;
                RunBatch(source, features1, (from, count, first, statuses) =>
                    write((TRaw*)from, count, (byte*)first, size1, second, size2, statuses, (uint)options));
            }
        }
    }
}
