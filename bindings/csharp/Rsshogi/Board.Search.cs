using System;
using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    public readonly partial struct Hand
    {
        /// <summary>Whether the hand has at least as many of every kind as the other.</summary>
        public bool Covers(Hand other) => Check(rsshogi_hand_covers(Bits, other.Bits)) != 0;
    }

    public sealed unsafe partial class Board
    {
        /// <summary>The longest mate that <see cref="FindMate"/> looks for.</summary>
        public const int MaxMatePlies = RSSHOGI_MAX_MATE_PLIES;

        /// <summary>The two halves of the hash.</summary>
        public HashKeys Keys => Cast<rsshogi_keys, HashKeys>(handle.Get<rsshogi_keys>(&rsshogi_board_keys));

        /// <summary>The squares that hold a piece.</summary>
        public Bitboard Occupied => Bitboard.From(handle.Get<rsshogi_bitboard>(&rsshogi_board_occupied));

        /// <summary>The pieces that give check to the side to move.</summary>
        public Bitboard Checkers => Bitboard.From(handle.Get<rsshogi_bitboard>(&rsshogi_board_checkers));

        /// <summary>A side's pieces of one kind, or all of them.</summary>
        public Bitboard Pieces(Side side, PieceKind kind = PieceKind.NoPiece) =>
            Bitboard.From(handle.Get<int, int, rsshogi_bitboard>(&rsshogi_board_pieces, (int)side, (int)kind));

        /// <summary>The pieces of a side that alone shield its king from a slider.</summary>
        public Bitboard Pinned(Side side) =>
            Bitboard.From(handle.Get<int, rsshogi_bitboard>(&rsshogi_board_pinned, (int)side));

        /// <summary>The pieces of a side that attack a square, pinned or not.</summary>
        public Bitboard Attackers(Side side, Square square) =>
            Bitboard.From(handle.Get<int, int, rsshogi_bitboard>(&rsshogi_board_attackers, (int)side, square.Index));

        /// <summary>The hand of a side.</summary>
        public Hand Hand(Side side) => new(handle.Call(&rsshogi_board_hand, (int)side));

        /// <summary>What the last move did.</summary>
        public Change LastChange() =>
            Cast<rsshogi_change, Change>(handle.Get<rsshogi_change>(&rsshogi_board_last_change));

        /// <summary>Whether a legal move gives check.</summary>
        public bool GivesCheck(Move move) => handle.Call(&rsshogi_board_gives_check, move.Bits) != 0;

        /// <summary>The hash after a legal move or a pass, without playing it.</summary>
        public ulong HashAfter(Move move) => handle.Get<ushort, ulong>(&rsshogi_board_hash_after, move.Bits);

        /// <summary>
        /// Whether a legal move gains at least the threshold by static exchange evaluation.
        /// The 16 values are indexed by kind; without them, a pawn is 100.
        /// </summary>
        public bool SeeAtLeast(Move move, int threshold, ReadOnlySpan<int> values = default)
        {
            if (!values.IsEmpty) NeedRoom(values, 16);
            using var self = handle.Borrow();
            fixed (int* start = Pinnable(values)) return Check(rsshogi_board_see_at_least(self, move.Bits, threshold, start)) != 0;
        }

        /// <summary>A move that mates, or <see cref="Move.None"/>.</summary>
        public Move MateInOne() => Move.Of(handle.Call(&rsshogi_board_mate_in_one));

        /// <summary>
        /// The shortest mate by consecutive checks within an odd number of plies, or an empty array. It gives up with
        /// <see cref="Status.Limit"/> after nodeLimit moves. It plays on the board and then restores it.
        /// </summary>
        public Move[] FindMate(int plies, ulong nodeLimit)
        {
            using var self = handle.Borrow();
            var line = stackalloc Move[MaxMatePlies];
            var length = Check(rsshogi_board_mate_within(self, (uint)plies, nodeLimit, (ushort*)line, MaxMatePlies));
            return new Span<Move>(line, length).ToArray();
        }
    }
}
