// The parts of a move, with no native call. Nothing here checks: of a special or malformed value, a part means nothing.
namespace Rsshogi
{
    public readonly partial struct Move
    {
        internal const int Field = 0x7f, DropBit = 1 << 14, AperyDrop = 80 << 7;

        /// <summary>Whether the move is none, null, resign, win or end.</summary>
        [JsonIgnore]
        public bool IsSpecial => Bits >> 7 == (Bits & Field);

        /// <summary>The origin, or <see cref="Square.None"/> for a drop. It makes no check.</summary>
        [JsonIgnore]
        public Square Origin => IsDrop ? Square.None : new((byte)(Bits >> 7 & Field));

        /// <summary>The destination. It makes no check.</summary>
        [JsonIgnore]
        public Square Destination => new((byte)(Bits & Field));

        /// <summary>The kind dropped, or <see cref="PieceKind.NoPiece"/>. It makes no check.</summary>
        [JsonIgnore]
        public PieceKind DroppedKind => IsDrop ? (PieceKind)(Bits >> 7 & 7) : PieceKind.NoPiece;

        /// <summary>Whether the move is a drop. It makes no check.</summary>
        [JsonIgnore]
        public bool IsDrop => (Bits & DropBit) != 0;

        /// <summary>Whether the move promotes. It makes no check.</summary>
        [JsonIgnore]
        public bool Promotes => Bits >> 15 != 0;

        /// <summary><see cref="ToAperyMove"/> with no check.</summary>
        public AperyMove AsAperyMove() => new((ushort)(Bits % DropBit + (IsDrop ? AperyDrop : 0) + (Bits >> 15 << 14)));
    }

    public readonly partial struct Move32
    {
        /// <summary><see cref="Piece"/> with no check.</summary>
        [JsonIgnore]
        public Piece After => new((byte)(Bits >> 16 & 31));

        /// <summary>The piece as it stood or was held before the move. It makes no check.</summary>
        [JsonIgnore]
        public Piece Before => new((byte)(After.Value & ~(Promotes ? 8 : 0)));

        /// <summary><see cref="ToMove"/> with no check.</summary>
        public Move AsMove() => new((ushort)(Bits & 0xffff));

        /// <inheritdoc cref="Move.Origin"/>
        [JsonIgnore]
        public Square Origin => AsMove().Origin;

        /// <inheritdoc cref="Move.Destination"/>
        [JsonIgnore]
        public Square Destination => AsMove().Destination;

        /// <inheritdoc cref="Move.DroppedKind"/>
        [JsonIgnore]
        public PieceKind DroppedKind => AsMove().DroppedKind;

        /// <inheritdoc cref="Move.IsDrop"/>
        [JsonIgnore]
        public bool IsDrop => AsMove().IsDrop;

        /// <inheritdoc cref="Move.Promotes"/>
        [JsonIgnore]
        public bool Promotes => AsMove().Promotes;
    }

    public readonly partial struct AperyMove
    {
        /// <summary><see cref="ToMove"/> with no check.</summary>
        public Move AsMove()
        {
            var fields = Bits % Move.DropBit;
            if (fields > Move.AperyDrop + Move.Field) fields += Move.DropBit - Move.AperyDrop;
            return new((ushort)(fields | (Bits >> 14 & 1) << 15));
        }

        /// <inheritdoc cref="Move.Origin"/>
        [JsonIgnore]
        public Square Origin => AsMove().Origin;

        /// <inheritdoc cref="Move.Destination"/>
        [JsonIgnore]
        public Square Destination => AsMove().Destination;

        /// <inheritdoc cref="Move.DroppedKind"/>
        [JsonIgnore]
        public PieceKind DroppedKind => AsMove().DroppedKind;

        /// <inheritdoc cref="Move.IsDrop"/>
        [JsonIgnore]
        public bool IsDrop => AsMove().IsDrop;

        /// <inheritdoc cref="Move.Promotes"/>
        [JsonIgnore]
        public bool Promotes => AsMove().Promotes;
    }

    public readonly partial struct AperyMove32
    {
        /// <summary><see cref="Moved"/> with no check.</summary>
        [JsonIgnore]
        public PieceKind MovedKind => (PieceKind)(Bits >> 16 & 15);

        /// <summary><see cref="Captured"/> with no check.</summary>
        [JsonIgnore]
        public PieceKind CapturedKind => (PieceKind)(Bits >> 20 & 15);

        /// <summary><see cref="ToMove"/> with no check.</summary>
        public Move AsMove() => new AperyMove((ushort)(Bits & 0xffff)).AsMove();

        /// <inheritdoc cref="Move.Origin"/>
        [JsonIgnore]
        public Square Origin => AsMove().Origin;

        /// <inheritdoc cref="Move.Destination"/>
        [JsonIgnore]
        public Square Destination => AsMove().Destination;

        /// <inheritdoc cref="Move.DroppedKind"/>
        [JsonIgnore]
        public PieceKind DroppedKind => AsMove().DroppedKind;

        /// <inheritdoc cref="Move.IsDrop"/>
        [JsonIgnore]
        public bool IsDrop => AsMove().IsDrop;

        /// <inheritdoc cref="Move.Promotes"/>
        [JsonIgnore]
        public bool Promotes => AsMove().Promotes;
    }
}
