using System;
using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    /// <summary>What settles, once for a position, which of its moves give check.</summary>
    public unsafe struct CheckInfo
    {
        private fixed ulong squares[32];
        private readonly Bitboard discoverers;
        private readonly long king;

        /// <summary>The mover's pieces that uncover a check by leaving their line.</summary>
        public readonly Bitboard Discoverers() => discoverers;

        /// <summary>The squares from which the mover's piece would attack the enemy king.</summary>
        public readonly Bitboard Squares(PieceKind kind) =>
            new(squares[(int)kind % 16 * 2], squares[(int)kind % 16 * 2 + 1]);

        /// <summary>Whether a legal move gives check, with no native call.</summary>
        public readonly bool GivesCheck(Move32 move)
        {
            Square from = move.Origin, to = move.Destination, at = new((byte)king);
            return Squares(move.After.Kind).Contains(to) || (discoverers.Contains(from)
                && (from.File - at.File) * (to.Rank - at.Rank) != (to.File - at.File) * (from.Rank - at.Rank));
        }
    }

    /// <summary>
    /// Reads a board in place, with no native call, and follows every change to it. It throws once the board is disposed,
    /// which no other thread may do meanwhile.
    /// </summary>
    public sealed unsafe class BoardView
    {
        private readonly Handle<rsshogi_board> owner;
        private readonly rsshogi_view* view;

        internal BoardView(Handle<rsshogi_board> owner)
        {
            using var board = owner.Borrow();
            view = rsshogi_board_view(board);
            this.owner = owner;
        }

        /// <summary>The side to move.</summary>
        public Side Turn => (Side)Kept(Raw->turn);

        /// <summary>The number of the next ply.</summary>
        public int MoveNumber => (int)Kept(Raw->move_number);

        /// <summary>Whether the side to move is in check.</summary>
        public bool IsInCheck => Kept(Raw->in_check) != 0;

        /// <summary>The two halves of the hash.</summary>
        public HashKeys Keys => Kept(new HashKeys(Raw->keys.board, Raw->keys.hands));

        /// <summary>The Zobrist hash.</summary>
        public ulong Hash => Kept(Raw->keys.board ^ Raw->keys.hands);

        private rsshogi_view* Raw => owner.IsClosed ? throw new ObjectDisposedException(nameof(Board)) : view;

        /// <summary>The piece on a square. <see cref="Square.None"/> has none.</summary>
        public Piece this[Square square] => new(Kept(new Span<byte>(Raw->squares, 128)[square.Index]));

        /// <summary>How many of a kind a side holds.</summary>
        public int HandCount(Side side, PieceKind kind) =>
            Kept(new Span<byte>(Raw->hands, 16).Slice(8 * (int)side, 8)[(int)kind]);

        /// <summary>The square of a side's king, or <see cref="Square.None"/>.</summary>
        public Square King(Side side) => new(Kept(new Span<byte>(Raw->kings, 2)[(int)side]));

        // The collector must not free the board before the value has been read.
        private T Kept<T>(T value)
        {
            GC.KeepAlive(owner);
            return value;
        }
    }

    public sealed unsafe partial class Board
    {
        /// <summary>A view of the board. Ask once, and keep it.</summary>
        public BoardView View() => new(handle);

        /// <summary>The two halves of the hash after a legal move or a pass, without playing it.</summary>
        public HashKeys KeysAfter(Move move) =>
            Cast<rsshogi_keys, HashKeys>(handle.Get<ushort, rsshogi_keys>(&rsshogi_board_keys_after, move.Bits));

        /// <summary>Computes the partial keys from all the pieces.</summary>
        public PartialKeys PartialKeys() =>
            Cast<rsshogi_partial_keys, PartialKeys>(handle.Get<rsshogi_partial_keys>(&rsshogi_board_partial_keys));

        /// <summary>The quick way in a search, from those before the last move.</summary>
        public PartialKeys PartialKeys(PartialKeys before)
        {
            using var self = handle.Borrow();
            Check(rsshogi_board_update_partial_keys(self, (rsshogi_partial_keys*)&before));
            return before;
        }

        /// <summary>The checking squares and the discoverers.</summary>
        public CheckInfo CheckInfo()
        {
            using var self = handle.Borrow();
            CheckInfo info;
            Check(rsshogi_board_check_info(self, (rsshogi_check_info*)&info));
            return info;
        }

        /// <summary>The attackers of a square as if only the squares of occupied held pieces.</summary>
        public Bitboard Attackers(Side side, Square square, Bitboard occupied)
        {
            using var self = handle.Borrow();
            Bitboard found;
            Check(rsshogi_board_attackers_within(self, (int)side, square.Index, (rsshogi_bitboard*)&occupied,
                (rsshogi_bitboard*)&found));
            return found;
        }

        /// <summary>What the exchange of <see cref="SeeAtLeast"/> gains.</summary>
        public int See(Move move, ReadOnlySpan<int> values = default)
        {
            if (!values.IsEmpty) NeedRoom(values, 16);
            using var self = handle.Borrow();
            int gain;
            fixed (int* start = Pinnable(values)) Check(rsshogi_board_see(self, move.Bits, start, &gain));
            return gain;
        }

        /// <summary>How many plies back lies the repetition that a search would see, or 0.</summary>
        public int RepetitionDistance(uint maxPlies = 16) => handle.Call(&rsshogi_board_repetition_distance, maxPlies);

        /// <summary>Writes the legal moves of a class as Move32, and returns the part that it filled.</summary>
        public Span<Move32> Moves32(Span<Move32> buffer, MoveClass moveClass, bool skipNonPromotions = false) =>
            Fill32(buffer, (int)moveClass, skipNonPromotions, &rsshogi_board_generate_moves32);

        /// <summary>The same for the legal captures on one square.</summary>
        public Span<Move32> Recaptures32(Span<Move32> buffer, Square square, bool skipNonPromotions = false) =>
            Fill32(buffer, square.Index, skipNonPromotions, &rsshogi_board_generate_recaptures32);

        private Span<Move32> Fill32(Span<Move32> buffer, int which, bool skip,
            delegate*<rsshogi_board*, int, uint*, nuint, uint, int> generate)
        {
            using var self = handle.Borrow();
            fixed (Move32* start = buffer)
            {
                var flags = skip ? (uint)RSSHOGI_SKIP_NON_PROMOTIONS : 0;
                return buffer[..Check(generate(self, which, (uint*)start, Size(buffer), flags))];
            }
        }
    }
}
