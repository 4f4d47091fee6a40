using System.Collections.Generic;
using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    public readonly partial struct Square
    {
        /// <summary>No square, as for a missing king.</summary>
        public static Square None => new(RSSHOGI_NO_SQUARE);

        /// <summary>The file, from 1.</summary>
        public int File => Index / 9 + 1;

        /// <summary>The rank, from 1.</summary>
        public int Rank => Index % 9 + 1;

        /// <summary>The square of a file and a rank from 1 to 9, or <see cref="None"/> for any others.</summary>
        public static Square At(int file, int rank) =>
            file is >= 1 and <= 9 && rank is >= 1 and <= 9 ? new((byte)(9 * (file - 1) + rank - 1)) : None;

        /// <summary>The square as a side sees it: turned half a circle for White.</summary>
        public Square SeenBy(Side side) => side == Side.White ? new((byte)(80 - Index)) : this;

        /// <summary>The square with left and right swapped.</summary>
        public Square Mirrored() => At(10 - File, Rank);

        /// <summary>Reads a square as USI writes it, such as "7g".</summary>
        public static Square Parse(string text) =>
            TryParse(text, out var square) ? square : throw new ShogiException(Status.Syntax);

        /// <summary>As <see cref="Parse"/>, but returns false for a bad text.</summary>
        public static bool TryParse(string? text, out Square square)
        {
            square = text?.Length == 2 ? At(text[0] - '0', text[1] - 'a' + 1) : None;
            return square != None;
        }

        /// <summary>The square as USI writes it, such as "7g", or "none".</summary>
        public override string ToString() => Index < RSSHOGI_NO_SQUARE ? $"{File}{(char)('a' + Rank - 1)}" : "none";
    }

    /// <summary>Promotion and capture.</summary>
    public static class PieceKinds
    {
        /// <summary>Whether the kind is a promoted one.</summary>
        public static bool IsPromoted(this PieceKind kind) => kind > PieceKind.King;

        /// <summary>The promoted kind, or the same if it cannot promote.</summary>
        public static PieceKind Promoted(this PieceKind kind) =>
            kind is >= PieceKind.Pawn and <= PieceKind.Rook ? kind + 8 : kind;

        /// <summary>The kind that its captor gets.</summary>
        public static PieceKind InHand(this PieceKind kind) => (PieceKind)((int)kind % 8);
    }

    public readonly partial struct Piece
    {
        /// <summary>The piece of a kind that belongs to a side.</summary>
        public Piece(Side side, PieceKind kind) : this((byte)((int)kind + (int)side * RSSHOGI_WHITE_PIECE)) { }

        /// <summary>An empty square.</summary>
        public static Piece None => default;

        /// <summary>The piece without its side.</summary>
        public PieceKind Kind => (PieceKind)(Value % RSSHOGI_WHITE_PIECE);

        /// <summary>The owner.</summary>
        public Side Side => (Side)(Value / RSSHOGI_WHITE_PIECE);

        /// <summary>As in "Black Pawn", or "none".</summary>
        public override string ToString() => this == None ? "none" : $"{Side} {Kind}";

        /// <summary>What the piece attacks from a square, up to and including occupied squares.</summary>
        public unsafe Bitboard Attacks(Square from, Bitboard occupied)
        {
            Bitboard attacks;
            Check(rsshogi_piece_attacks(Value, from.Index, (rsshogi_bitboard*)&occupied, (rsshogi_bitboard*)&attacks));
            return attacks;
        }
    }

    public readonly partial struct Bitboard
    {
        /// <summary>The number of squares.</summary>
        public int Count => BitOperations.PopCount(Low) + BitOperations.PopCount(High);

        /// <summary>The squares, as in "{2h 7g}".</summary>
        public override string ToString() => $"{{{string.Join(" ", Squares())}}}";

        /// <summary>Whether the set holds a square.</summary>
        public bool Contains(Square square) =>
            square.Index < RSSHOGI_NO_SQUARE && ((square.Index < 64 ? Low : High) >> square.Index % 64 & 1) != 0;

        /// <summary>The squares, in rising order.</summary>
        public IEnumerable<Square> Squares()
        {
            for (var rest = Low; rest != 0; rest &= rest - 1) yield return new((byte)Lowest(rest));
            for (var rest = High; rest != 0; rest &= rest - 1) yield return new((byte)(64 + Lowest(rest)));
        }

        /// <summary>The set of one square, which is empty for <see cref="Square.None"/>.</summary>
        public static Bitboard Of(Square square) =>
            square.Index < 64 ? new(1ul << square.Index, 0) : new(0, square.Index < 81 ? 1ul << square.Index - 64 : 0);

        /// <summary>The squares in both sets.</summary>
        public static Bitboard operator &(Bitboard a, Bitboard b) => new(a.Low & b.Low, a.High & b.High);

        /// <summary>The squares in either set.</summary>
        public static Bitboard operator |(Bitboard a, Bitboard b) => new(a.Low | b.Low, a.High | b.High);

        /// <summary>The squares in just one of the sets.</summary>
        public static Bitboard operator ^(Bitboard a, Bitboard b) => new(a.Low ^ b.Low, a.High ^ b.High);

        /// <summary>The other squares of the board.</summary>
        public static Bitboard operator ~(Bitboard set) => new(~set.Low, ~set.High & 0x1ffff);

        /// <summary>The lowest square, or <see cref="Square.None"/>.</summary>
        public Square First() => new((byte)(Low != 0 ? Lowest(Low) : 64 + Lowest(High | 1 << RSSHOGI_NO_SQUARE - 64)));

        internal static Bitboard From(rsshogi_bitboard raw) => new(raw.low, raw.high);

        private static int Lowest(ulong bits) => BitOperations.PopCount(~bits & bits - 1);
    }
}
