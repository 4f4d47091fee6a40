using System;
using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    /// <summary>YaneuraOu's packed position. It converts to a span of its 32 bytes.</summary>
    public partial struct PackedSfen : IEquatable<PackedSfen>
    {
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
        public readonly bool Equals(PackedSfen other) => ((ReadOnlySpan<byte>)this).SequenceEqual(other);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is PackedSfen other && Equals(other);

        /// <inheritdoc/>
        public override readonly int GetHashCode() => HashOf(this);

        /// <summary>The bytes in hexadecimal.</summary>
        public override readonly string ToString() => Hex(this);
    }

    /// <summary>The HuffmanCodedPos of Apery, cshogi and dlshogi. It converts to a span of its 32 bytes.</summary>
    public partial struct Hcp : IEquatable<Hcp>
    {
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
        public readonly bool Equals(Hcp other) => ((ReadOnlySpan<byte>)this).SequenceEqual(other);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Hcp other && Equals(other);

        /// <inheritdoc/>
        public override readonly int GetHashCode() => HashOf(this);

        /// <summary>The bytes in hexadecimal.</summary>
        public override readonly string ToString() => Hex(this);
    }
}
