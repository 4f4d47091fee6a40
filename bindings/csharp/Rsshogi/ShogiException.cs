using System;
using System.Collections.Generic;
using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    /// <summary>A failure that the library reported. The call changed nothing, unless it was a batch call.</summary>
    public unsafe class ShogiException : Exception
    {
        internal ShogiException(Status status, string place = "")
            : base(place + FromUtf8(rsshogi_status_message((int)status))) => Status = status;

        internal ShogiException(rsshogi_error* error) : base(FromUtf8(error->message)) =>
            (Status, Line, Offset, Item) = ((Status)error->status, (int)error->line, (long)error->offset,
                (long)error->item);

        /// <summary>The cause.</summary>
        public Status Status { get; }

        /// <summary>The line, from 1; 0 if it does not apply.</summary>
        public int Line { get; }

        /// <summary>Bytes into the input, as UTF-8.</summary>
        public long Offset { get; }

        /// <summary>The ply or record, from 1; 0 if it does not apply.</summary>
        public long Item { get; private protected init; }
    }

    /// <summary>
    /// A batch had bad records. The good ones were still done. The status and the item are those of the first bad
    /// one.
    /// </summary>
    public sealed class BatchException : ShogiException
    {
        private BatchException(Status[] statuses, int first) : base(statuses[first], $"record {first + 1}: ") =>
            (Statuses, Item) = (statuses, first + 1);

        /// <summary>One for each record of the batch.</summary>
        public IReadOnlyList<Status> Statuses { get; }

        internal static void ThrowIfAny(Status[] statuses)
        {
            var first = Array.FindIndex(statuses, status => status != Status.Ok);
            if (first >= 0) throw new BatchException(statuses, first);
        }
    }
}
