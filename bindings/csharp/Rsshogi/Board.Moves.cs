using System;
using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    public sealed unsafe partial class Board
    {
        /// <summary>Room for the moves of any board. A buffer of this length fills fastest.</summary>
        public const int MaxMoves = RSSHOGI_MAX_MOVES;

        /// <summary>Plays a move if it is legal. Otherwise the exception's status is the rule that it breaks.</summary>
        public Move32 Push(Move move) => Move32.Of(handle.Call(&rsshogi_board_push, move.Bits));

        /// <inheritdoc cref="Push(Move)"/>
        public Move32 Push(Move32 move) => Move32.Of(handle.Call(&rsshogi_board_push_move32, move.Bits));

        /// <inheritdoc cref="Push(Move)"/>
        public Move32 Push(AperyMove move) => Move32.Of(handle.Call(&rsshogi_board_push_apery_move, move.Bits));

        /// <inheritdoc cref="Push(Move)"/>
        public Move32 Push(AperyMove32 move) => Move32.Of(handle.Call(&rsshogi_board_push_apery_move32, move.Bits));

        /// <summary>Plays a move given as USI text, if it is legal.</summary>
        public Move32 Push(string usi) => Move32.Of(handle.WithText(usi, rsshogi_board_push_usi));

        /// <summary>Plays a move and returns true if it is legal. It is safe on any bit pattern.</summary>
        public bool TryPush(Move move)
        {
            using var self = handle.Borrow();
            var code = rsshogi_board_push(self, move.Bits);
            return code is RSSHOGI_ERROR_OUT_OF_MEMORY or RSSHOGI_ERROR_INTERNAL
                ? throw new ShogiException((Status)code)
                : code >= 0;
        }

        /// <summary>Passes the turn, for a search. It is refused in check.</summary>
        public void PushNull() => handle.Call(&rsshogi_board_push_null);

        /// <summary>Takes back the last move and returns it.</summary>
        public Move32 Pop() => Move32.Of(handle.Call(&rsshogi_board_pop));

        /// <summary><see cref="Status.Ok"/> if a move is legal, and otherwise why not.</summary>
        public Status CheckMove(Move move)
        {
            using var self = handle.Borrow();
            return (Status)Math.Min(rsshogi_board_check_move(self, move.Bits), 0);
        }

        /// <summary>Every legal move, in a new array.</summary>
        public Move[] LegalMoves() => LegalMoves(stackalloc Move[MaxMoves]).ToArray();

        /// <summary>Writes every legal move to a buffer, and returns the part that it filled.</summary>
        public Span<Move> LegalMoves(Span<Move> buffer) => Fill<Move, ushort>(buffer, &rsshogi_board_legal_moves);

        /// <inheritdoc cref="LegalMoves(Span{Move})"/>
        public Span<Move32> LegalMoves(Span<Move32> buffer) => Fill<Move32, uint>(buffer, &rsshogi_board_legal_moves32);

        /// <inheritdoc cref="LegalMoves(Span{Move})"/>
        public Span<AperyMove> LegalMoves(Span<AperyMove> buffer) =>
            Fill<AperyMove, ushort>(buffer, &rsshogi_board_legal_apery_moves);

        /// <inheritdoc cref="LegalMoves(Span{Move})"/>
        public Span<AperyMove32> LegalMoves(Span<AperyMove32> buffer) =>
            Fill<AperyMove32, uint>(buffer, &rsshogi_board_legal_apery_moves32);

        /// <summary>
        /// The legal moves, and those whose only fault is to leave the king in check or to mate by dropping a pawn.
        /// </summary>
        public Span<Move> PseudoLegalMoves(Span<Move> buffer) =>
            Fill<Move, ushort>(buffer, &rsshogi_board_pseudo_legal_moves);

        /// <summary>The legal moves of one class, with or without the non-promotions that engines never search.</summary>
        public Span<Move> Moves(Span<Move> buffer, MoveClass moveClass, bool skipNonPromotions = false) =>
            Generate(buffer, &rsshogi_board_generate_moves, (int)moveClass, skipNonPromotions);

        /// <summary>The legal captures on one square.</summary>
        public Span<Move> Recaptures(Span<Move> buffer, Square square, bool skipNonPromotions = false) =>
            Generate(buffer, &rsshogi_board_generate_recaptures, square.Index, skipNonPromotions);

        /// <summary>Converts a move about to be played, which need not be legal.</summary>
        public Move32 ToMove32(Move move) => Move32.Of(handle.Call(&rsshogi_board_move32_from_move, move.Bits));

        /// <inheritdoc cref="ToMove32(Move)"/>
        public Move32 ToMove32(AperyMove move) => Move32.Of(handle.Call(&rsshogi_board_move32_from_apery_move, move.Bits));

        /// <inheritdoc cref="ToMove32(Move)"/>
        public Move32 ToMove32(AperyMove32 move) =>
            Move32.Of(handle.Call(&rsshogi_board_move32_from_apery_move32, move.Bits));

        /// <inheritdoc cref="ToMove32(Move)"/>
        public AperyMove32 ToAperyMove32(Move move) =>
            AperyMove32.Of(handle.Call(&rsshogi_board_apery_move32_from_move, move.Bits));

        /// <inheritdoc cref="ToMove32(Move)"/>
        public AperyMove32 ToAperyMove32(AperyMove move) =>
            AperyMove32.Of(handle.Call(&rsshogi_board_apery_move32_from_apery_move, move.Bits));

        /// <inheritdoc cref="ToMove32(Move)"/>
        public AperyMove32 ToAperyMove32(Move32 move) =>
            AperyMove32.Of(handle.Call(&rsshogi_board_apery_move32_from_move32, move.Bits));

        /// <summary>Reads CSA text such as "+7776FU". The move need not be legal.</summary>
        public Move MoveFromCsa(string text) => Move.Of(handle.WithText(text, rsshogi_board_move_from_csa));

        /// <summary>Reads a legal move as KI2 or KIF writes it. 同 refers to the previous move.</summary>
        public Move MoveFromJapanese(string text, Move previous = default) =>
            Move.Of(handle.WithText(text, (self, start, length, error) =>
                rsshogi_board_move_from_japanese(self, start, length, previous.Bits, error)));

        /// <summary>Writes a legal move as in "▲５八金右". 同 refers to the previous move.</summary>
        public string MoveToKi2(Move move, Move previous = default) =>
            handle.GetText((self, output, capacity) =>
                rsshogi_board_move_to_ki2(self, move.Bits, previous.Bits, output, capacity));

        /// <summary>Writes a legal move as in "５八金(49)". 同 refers to the previous move.</summary>
        public string MoveToKif(Move move, Move previous = default) =>
            handle.GetText((self, output, capacity) =>
                rsshogi_board_move_to_kif(self, move.Bits, previous.Bits, output, capacity));

        /// <summary>Reads a legal move in Western notation, such as "P-7f" or "Bx2b+".</summary>
        public Move MoveFromWestern(string text) => Move.Of(handle.WithText(text, rsshogi_board_move_from_western));

        /// <summary>Reads a legal move, or returns false. 同 refers to the last move of the history.</summary>
        public bool TryParseMove(string? text, Notation notation, out Move move)
        {
            Func<string, Move> parse = notation switch
            {
                Notation.Kif or Notation.Ki2 => written => MoveFromJapanese(written, LastMove.ToMove()),
                Notation.Csa => MoveFromCsa,
                Notation.Usi => Move.Parse,
                Notation.Western => MoveFromWestern,
                _ => throw new ShogiException(Status.Argument),
            };
            return Try(text, parse, out move) && CheckMove(move) == Status.Ok;
        }

        /// <summary>
        /// Writes legal moves from here, such as a pv, parted by spaces. 同 in the first refers to the previous move.
        /// </summary>
        public string LineToText(ReadOnlySpan<Move> moves, Notation notation, Move previous = default)
        {
            fixed (Move* start = Pinnable(moves))
            {
                var line = (ushort*)start;
                var count = Size(moves);
                return handle.GetText((self, output, capacity) =>
                    rsshogi_board_line_to_text(self, line, count, previous.Bits, (int)notation, output, capacity));
            }
        }

        private Span<T> Fill<T, TBits>(Span<T> buffer, delegate*<rsshogi_board*, TBits*, nuint, int> list)
            where T : unmanaged
            where TBits : unmanaged
        {
            using var self = handle.Borrow();
            fixed (T* start = buffer) return buffer[..Check(list(self, (TBits*)start, Size(buffer)))];
        }

        private Span<Move> Generate(Span<Move> buffer, delegate*<rsshogi_board*, int, ushort*, nuint, uint, int> list,
            int which, bool skip)
        {
            using var self = handle.Borrow();
            var flags = skip ? RSSHOGI_SKIP_NON_PROMOTIONS : 0u;
            fixed (Move* start = buffer) return buffer[..Check(list(self, which, (ushort*)start, Size(buffer), flags))];
        }
    }
}
