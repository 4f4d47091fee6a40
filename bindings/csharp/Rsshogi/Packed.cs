using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text.Json.Serialization;

namespace Rsshogi;

/// <summary>YaneuraOu's packed position. It converts to a span of its 32 bytes.</summary>
[InlineArray(32)]
[JsonConverter(typeof(HexJsonConverter<PackedSfen>))]
public struct PackedSfen : IEquatable<PackedSfen>
{
    private byte first;

    /// <summary>Whether the bytes are the same.</summary>
    public static bool operator ==(PackedSfen left, PackedSfen right) => left.Equals(right);

    /// <summary>Whether the bytes differ.</summary>
    public static bool operator !=(PackedSfen left, PackedSfen right) => !left.Equals(right);

    /// <summary>The position, playable or not, with the move number 1.</summary>
    public readonly unsafe Position Unpack()
    {
        var copy = this;
        Position position;
        rsshogi_error error;
        Check(rsshogi_position_state_from_packed_sfen((rsshogi_packed_sfen*)&copy, &position.Raw, &error), &error);
        return position;
    }

    /// <inheritdoc/>
    public readonly bool Equals(PackedSfen other) => this[..].SequenceEqual(other);

    /// <inheritdoc/>
    public override readonly bool Equals(object? obj) => obj is PackedSfen other && Equals(other);

    /// <inheritdoc/>
    public override readonly int GetHashCode() => HashOf(this);

    /// <summary>The bytes in hexadecimal.</summary>
    public override readonly string ToString() => Convert.ToHexStringLower(this);
}

/// <summary>The HuffmanCodedPos of Apery, cshogi and dlshogi. It converts to a span of its 32 bytes.</summary>
[InlineArray(32)]
[JsonConverter(typeof(HexJsonConverter<Hcp>))]
public struct Hcp : IEquatable<Hcp>
{
    private byte first;

    /// <summary>Whether the bytes are the same.</summary>
    public static bool operator ==(Hcp left, Hcp right) => left.Equals(right);

    /// <summary>Whether the bytes differ.</summary>
    public static bool operator !=(Hcp left, Hcp right) => !left.Equals(right);

    /// <summary>The position, playable or not, with the move number 1.</summary>
    public readonly unsafe Position Unpack()
    {
        var copy = this;
        Position position;
        rsshogi_error error;
        Check(rsshogi_position_state_from_hcp((rsshogi_hcp*)&copy, &position.Raw, &error), &error);
        return position;
    }

    /// <inheritdoc/>
    public readonly bool Equals(Hcp other) => this[..].SequenceEqual(other);

    /// <inheritdoc/>
    public override readonly bool Equals(object? obj) => obj is Hcp other && Equals(other);

    /// <inheritdoc/>
    public override readonly int GetHashCode() => HashOf(this);

    /// <summary>The bytes in hexadecimal.</summary>
    public override readonly string ToString() => Convert.ToHexStringLower(this);
}

/// <summary>YaneuraOu's PackedSfenValue. A .psv file is an array of these.</summary>
/// <param name="Position">The position before the move.</param>
/// <param name="Score">For the side to move.</param>
/// <param name="Best">The move, or None.</param>
/// <param name="GamePly">The move number, or 0 if it is not known.</param>
/// <param name="MoverResult">1 if the side to move won, -1 if it lost, 0 for a draw.</param>
[StructLayout(LayoutKind.Sequential)]
public readonly record struct Psv(PackedSfen Position, short Score, Move Best, ushort GamePly, sbyte MoverResult)
{
    /// <summary>Some tools keep a flag here. It is kept within the format.</summary>
    public byte Padding { get; init; }
}

/// <summary>dlshogi's HuffmanCodedPosAndEval. A .hcpe file is an array of these.</summary>
/// <param name="Position">The position before the move.</param>
/// <param name="Score">For the side to move.</param>
/// <param name="Best">The move, or the default for none.</param>
/// <param name="GameResult">The result in bits 0-1. Some writers keep flags in the others.</param>
[StructLayout(LayoutKind.Sequential)]
public readonly record struct Hcpe(Hcp Position, short Score, AperyMove Best, byte GameResult)
{
    /// <summary>Some tools keep a flag here. It is kept within the format.</summary>
    public byte Padding { get; init; }
}

/// <summary>
/// What a record says of its position, the same for both formats. The score is for the side to move.
/// </summary>
public readonly record struct Targets(int Score, GameResult Result, Move Best);
