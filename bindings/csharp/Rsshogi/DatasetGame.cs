using System;
using Rsshogi.Native;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    /// <summary>The bits of an HCPE3 game's <see cref="DatasetGame.EndCode"/>.</summary>
    public static class Hcpe3End
    {
        /// <summary>Repetition. With a winner, that was a perpetual check.</summary>
        public const byte Repetition = RSSHOGI_HCPE3_END_REPETITION;

        /// <summary>The declaration of an entered king.</summary>
        public const byte Declaration = RSSHOGI_HCPE3_END_DECLARATION;

        /// <summary>The move limit.</summary>
        public const byte MoveLimit = RSSHOGI_HCPE3_END_MOVE_LIMIT;
    }

    /// <summary>One game of a training file. A field that its format lacks is 0.</summary>
    public sealed class DatasetGame
    {
        /// <summary>The first position.</summary>
#if NET
        public required Position Start { get; set; }
#else
        public Position Start { get; set; }
#endif

        /// <summary>Who won.</summary>
#if NET
        public required GameResult Result { get; set; }
#else
        public GameResult Result { get; set; }
#endif

        /// <summary>The moves.</summary>
        public DatasetPly[] Plies { get; set; } = Array.Empty<DatasetPly>();

        /// <summary>The candidates of all the plies, in turn.</summary>
        public DatasetCandidate[] Candidates { get; set; } = Array.Empty<DatasetCandidate>();

        /// <summary>The format whose codes <see cref="EndCode"/> and <see cref="Termination"/> are.</summary>
        public DatasetFormat Format { get; set; }

        /// <summary>How the game ended.</summary>
        public byte EndCode { get; set; }

        /// <summary>HCPE3: in bits 0-1, the side of another engine, or 0; in bits 2-3, the move limit.</summary>
        public byte Opponent { get; set; }

        /// <summary>sbinpack: the base of its score deltas.</summary>
        public short StemScore { get; set; }

        /// <summary>sbinpack: up to 127 of the producer's own bytes.</summary>
        public byte[] Metadata { get; set; } = Array.Empty<byte>();

        /// <summary>sazpack: why the game stopped.</summary>
        public byte Termination { get; set; }

        /// <summary>sazpack: the entering-king rule.</summary>
        public byte KingRule { get; set; }

        /// <summary>The start, the number of plies and the result.</summary>
        public override string ToString() => $"{Start}, {Plies.Length} plies, {Result}";

        /// <summary>Makes room for the plies and the candidates, but leaves them empty.</summary>
        internal static unsafe DatasetGame From(rsshogi_dataset_game raw) => new()
        {
            Start = new(raw.start),
            Result = (GameResult)raw.result,
            Plies = new DatasetPly[raw.ply_count],
            Candidates = new DatasetCandidate[raw.candidate_count],
            Format = (DatasetFormat)raw.format,
            EndCode = raw.end_code,
            Opponent = raw.opponent,
            StemScore = raw.stem_score,
            Metadata = new Span<byte>(raw.metadata, raw.metadata_size).ToArray(),
            Termination = raw.termination,
            KingRule = raw.king_rule,
        };

        internal unsafe rsshogi_dataset_game ToRaw()
        {
            var raw = new rsshogi_dataset_game
            {
                start = Start.Raw,
                result = (int)Result,
                ply_count = (uint)Plies.Length,
                candidate_count = (uint)Candidates.Length,
                format = (int)Format,
                end_code = EndCode,
                opponent = Opponent,
                stem_score = StemScore,
                metadata_size = (byte)Metadata.Length,
                termination = Termination,
                king_rule = KingRule,
            };
            return Metadata.AsSpan().TryCopyTo(new(raw.metadata, 127))
                ? raw
                : throw new ShogiException(Status.Limit, "a game's metadata has more than 127 bytes: ");
        }
    }
}
