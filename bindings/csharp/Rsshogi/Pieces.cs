using System.Numerics;

namespace Rsshogi;

/// <summary>A square, as 9 * (file - 1) + (rank - 1): 1a is 0, 7g is 60 and 9i is 80.</summary>
public readonly record struct Square(byte Index)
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

    /// <summary>The square as USI writes it, such as "7g", or "none".</summary>
    public override string ToString() => Index < RSSHOGI_NO_SQUARE ? $"{File}{(char)('a' + Rank - 1)}" : "none";
}

/// <summary>A kind and a side. The default is an empty square.</summary>
public readonly record struct Piece(byte Value)
{
    /// <summary>The piece of a kind that belongs to a side.</summary>
    public Piece(Side side, PieceKind kind) : this((byte)((int)kind + (int)side * RSSHOGI_WHITE_PIECE)) { }

    /// <summary>An empty square.</summary>
    public static Piece None => default;

    /// <summary>The piece without its side.</summary>
    public PieceKind Kind => (PieceKind)(Value % RSSHOGI_WHITE_PIECE);

    /// <summary>The owner.</summary>
    public Side Side => (Side)(Value / RSSHOGI_WHITE_PIECE);

    /// <summary>What the piece attacks from a square, up to and including occupied squares.</summary>
    public unsafe Bitboard Attacks(Square from, Bitboard occupied)
    {
        Bitboard attacks;
        Check(rsshogi_piece_attacks(Value, from.Index, (rsshogi_bitboard*)&occupied, (rsshogi_bitboard*)&attacks));
        return attacks;
    }
}

/// <summary>A set of squares. Bit n of Low is square n, and bit n of High is square 64 + n.</summary>
public readonly record struct Bitboard(ulong Low, ulong High)
{
    /// <summary>The number of squares.</summary>
    public int Count => BitOperations.PopCount(Low) + BitOperations.PopCount(High);

    private UInt128 Bits => new(High, Low);

    /// <summary>Whether the set holds a square.</summary>
    public bool Contains(Square square) => square.Index < RSSHOGI_NO_SQUARE && (Bits >> square.Index & 1) != 0;

    /// <summary>The squares, in rising order.</summary>
    public IEnumerable<Square> Squares()
    {
        for (var rest = Bits; rest != 0; rest &= rest - 1) yield return new((byte)UInt128.TrailingZeroCount(rest));
    }

    internal static Bitboard From(rsshogi_bitboard raw) => new(raw.low, raw.high);
}
