using System;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.InteropServices;
using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    /// <summary>
    /// A playable position and the moves that led to it. The Set methods clear that history.
    /// Many threads may read one board; one that changes it needs it to itself.
    /// </summary>
    public sealed unsafe partial class Board : IDisposable
    {
        private readonly Handle<rsshogi_board> handle;

        /// <summary>A board at the initial position.</summary>
        public Board() : this(rsshogi_board_new()) { }

        private Board(rsshogi_board* board) => handle = new(board, &rsshogi_board_free);

        /// <summary>The native handle, for calls through <see cref="NativeMethods"/>.</summary>
        public SafeHandle SafeHandle => handle;

        /// <summary>The side to move.</summary>
        public Side Turn => (Side)handle.Call(&rsshogi_board_turn);

        /// <summary>The number of the next ply, as in SFEN.</summary>
        public int MoveNumber => handle.Call(&rsshogi_board_move_number);

        /// <summary>Whether the side to move is in check.</summary>
        public bool IsInCheck => handle.Call(&rsshogi_board_is_in_check) != 0;

        /// <summary>Whether the side to move is in check and has no legal move.</summary>
        public bool IsMated => handle.Call(&rsshogi_board_is_mated) != 0;

        /// <summary>The Zobrist hash of the pieces, the hands and the turn. It is the same in every release.</summary>
        public ulong Hash => handle.Get<ulong>(&rsshogi_board_hash);

        /// <summary>The key by which an Apery book holds the position.</summary>
        public ulong AperyKey => handle.Get<ulong>(&rsshogi_board_apery_key);

        /// <summary>The move played last; the default if the history is empty.</summary>
        public Move32 LastMove => Move32.Of(handle.Call(&rsshogi_board_last_move));

        /// <summary>How many moves the history holds.</summary>
        public int HistoryLength => handle.Call(&rsshogi_board_history_length);

        /// <summary>The piece on a square.</summary>
        public Piece this[Square square] => new((byte)handle.Call(&rsshogi_board_piece_at, (int)square.Index));

        /// <summary>A board at an SFEN or a USI position, as <see cref="SetUsiPosition"/> reads them.</summary>
        public static Board Parse(string text)
        {
            var board = new Board();
            try
            {
                board.SetUsiPosition(text);
                return board;
            }
            catch
            {
                board.Dispose();
                throw;
            }
        }

        /// <summary>As <see cref="Parse"/>, but returns false for a bad text.</summary>
        public static bool TryParse(string? text, [NotNullWhen(true)] out Board? result) => Try(text, Parse, out result);

        /// <summary>A copy of the board, with its history.</summary>
        public Board Clone()
        {
            using var self = handle.Borrow();
            return new(rsshogi_board_clone(self));
        }

        /// <summary>Makes the board a copy of another, history included, reusing its memory.</summary>
        public void CopyFrom(Board source)
        {
            using var self = handle.Borrow();
            using var other = source.handle.Borrow();
            Check(rsshogi_board_copy(self, other));
        }

        /// <summary>Makes room in the history for more moves. It also grows as needed.</summary>
        public void Reserve(int plies)
        {
            if (plies < 0) throw new ArgumentOutOfRangeException(nameof(plies));
            handle.Call(&rsshogi_board_reserve, (nuint)plies);
        }

        /// <summary>Loads the initial position.</summary>
        public void Reset() => handle.Call(&rsshogi_board_reset);

        /// <summary>Loads the start of a handicap game.</summary>
        public void SetHandicap(Handicap handicap) => handle.Call(&rsshogi_board_set_handicap, (int)handicap);

        /// <summary>Loads an SFEN.</summary>
        public void SetSfen(string sfen) => handle.WithText(sfen, rsshogi_board_set_sfen);

        /// <summary>
        /// Loads "position startpos moves ..." or "position sfen ... moves ..." and plays the moves.
        /// The words "position", "sfen" and "moves" may be left out.
        /// </summary>
        public void SetUsiPosition(string line) => handle.WithText(line, rsshogi_board_set_usi_position);

        /// <summary>Loads the FEEN of a shogi position.</summary>
        public void SetFeen(string feen) => handle.WithText(feen, rsshogi_board_set_feen);

        /// <summary>Loads a position. Two pawns and dead pieces can be waived.</summary>
        public void SetPosition(Position position, Faults waive = Faults.None)
        {
            using var self = handle.Borrow();
            rsshogi_error error;
            Check(rsshogi_board_set_position_state(self, &position.Raw, (uint)waive, &error), &error);
        }

        /// <summary>Loads the position after a node's move, with the moves that led there as its history.</summary>
        public void SetRecord(GameRecord record, NodeId node)
        {
            using var self = handle.Borrow();
            using var source = record.Handle.Borrow();
            Check(rsshogi_record_to_board(source, node.Value, self));
        }

        /// <summary>The current position.</summary>
        public Position ToPosition() => new(handle.Get<rsshogi_position_state>(&rsshogi_board_to_position_state));

        /// <summary>The current position as SFEN.</summary>
        public string ToSfen() => handle.GetText(rsshogi_board_to_sfen);

        /// <summary>The current position as FEEN.</summary>
        public string ToFeen() => handle.GetText(rsshogi_board_to_feen);

        /// <summary>The whole game as a USI "position" line.</summary>
        public string ToUsiPosition() => handle.GetText(rsshogi_board_to_usi_position, LongText);

        /// <summary>How many of a kind a side holds.</summary>
        public int HandCount(Side side, PieceKind kind) => handle.Call(&rsshogi_board_hand_count, (int)side, (int)kind);

        /// <summary>The square of a side's king, or <see cref="Square.None"/>.</summary>
        public Square KingSquare(Side side) => new((byte)handle.Call(&rsshogi_board_king_square, (int)side));

        /// <summary>The moves played, oldest first.</summary>
        public Move32[] History() =>
            handle.GetArray<Move32>((self, output, capacity) => rsshogi_board_history(self, (uint*)output, capacity));

        /// <summary>The SFEN.</summary>
        public override string ToString() => TextOrCause(ToSfen);

        /// <summary>Releases the board.</summary>
        public void Dispose() => handle.Dispose();

        internal Handle<rsshogi_board>.Lease Borrow() => handle.Borrow();
    }
}
