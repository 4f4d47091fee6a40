using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    public readonly unsafe partial struct Move
    {
        /// <summary>No move.</summary>
        public static Move None => new(RSSHOGI_MOVE_NONE);

        /// <summary>A pass.</summary>
        public static Move Null => new(RSSHOGI_MOVE_NULL);

        /// <summary>Resignation.</summary>
        public static Move Resign => new(RSSHOGI_MOVE_RESIGN);

        /// <summary>Declaring a win.</summary>
        public static Move Win => new(RSSHOGI_MOVE_WIN);

        /// <summary>An end marker.</summary>
        public static Move End => new(RSSHOGI_MOVE_END);

        /// <summary>The origin, or <see cref="Square.None"/> for a drop.</summary>
        [JsonIgnore]
        public Square From => new((byte)Check(rsshogi_move_origin(Bits)));

        /// <summary>The destination.</summary>
        [JsonIgnore]
        public Square To => new((byte)Check(rsshogi_move_destination(Bits)));

        /// <summary>The kind dropped, or <see cref="PieceKind.NoPiece"/> for a move on the board.</summary>
        [JsonIgnore]
        public PieceKind Dropped => (PieceKind)Check(rsshogi_move_dropped_kind(Bits));

        /// <summary>Whether the move promotes.</summary>
        [JsonIgnore]
        public bool IsPromotion => Check(rsshogi_move_is_promotion(Bits)) != 0;

        /// <summary>The move from one square to another.</summary>
        public static Move Create(Square from, Square to, bool promote = false) =>
            Of(rsshogi_move_make(from.Index, to.Index, promote ? 1 : 0));

        /// <summary>The move that drops a kind.</summary>
        public static Move Drop(PieceKind kind, Square to) => Of(rsshogi_move_make_drop((int)kind, to.Index));

        /// <summary>Reads USI text such as "7g7f", "8h2b+", "P*5e" or "resign".</summary>
        public static Move Parse(string usi) => Of(WithText(usi, rsshogi_move_from_usi));

        /// <summary>As <see cref="Parse"/>, but returns false for a bad text.</summary>
        public static bool TryParse(string? usi, out Move move) => Try(usi, Parse, out move);

        /// <summary>Converts the move.</summary>
        public AperyMove ToAperyMove() => AperyMove.Of(rsshogi_move_to_apery(Bits));

        /// <summary>Adds the piece as it stands after the move. A <see cref="Board"/> can find it.</summary>
        public Move32 ToMove32(Piece after) => Move32.Of(rsshogi_move32_make(Bits, after.Value));

        /// <summary>dlshogi's policy label for the move, when played by the side given.</summary>
        public int ToLabel(Side turn) => Check(rsshogi_move_label(Bits, (int)turn));

        /// <summary>Applies Flip, Mirror or both.</summary>
        public Move Transform(DataOptions options) => Of(rsshogi_move_transform(Bits, (uint)options));

        /// <summary>The USI text, or the number of a malformed move.</summary>
        public override string ToString() => Show(Bits, Bits);

        internal static Move Of(int code) => new((ushort)Check(code));

        internal static string Show(int code, uint bits)
        {
            var text = stackalloc byte[RSSHOGI_MAX_MOVE_TEXT];
            var malformed = code < 0 || rsshogi_move_to_usi((ushort)code, text, RSSHOGI_MAX_MOVE_TEXT) < 0;
            return malformed ? $"0x{bits:x}" : FromUtf8(text);
        }
    }

    public readonly unsafe partial struct Move32
    {
        /// <summary>The piece as it stands after the move.</summary>
        [JsonIgnore]
        public Piece Piece => new((byte)Check(rsshogi_move32_piece(Bits)));

        /// <summary>Converts the move.</summary>
        public Move ToMove() => Move.Of(rsshogi_move_from_move32(Bits));

        /// <summary>Converts the move.</summary>
        public AperyMove ToAperyMove() => AperyMove.Of(rsshogi_apery_move_from_move32(Bits));

        /// <summary>The move as CSA text, such as "+7776FU".</summary>
        public string ToCsa()
        {
            var text = stackalloc byte[RSSHOGI_MAX_MOVE_TEXT];
            Check(rsshogi_move32_to_csa(Bits, text, RSSHOGI_MAX_MOVE_TEXT));
            return FromUtf8(text);
        }

        /// <summary>The USI text, or the number of a malformed move.</summary>
        public override string ToString() => Move.Show(rsshogi_move_from_move32(Bits), Bits);

        internal static Move32 Of(int code) => new((uint)Check(code));
    }

    public readonly partial struct AperyMove
    {
        /// <summary>Converts the move.</summary>
        public Move ToMove() => Move.Of(rsshogi_move_from_apery(Bits));

        /// <summary>Adds the kind before the move and the kind captured. A <see cref="Board"/> can find them.</summary>
        public AperyMove32 ToAperyMove32(PieceKind moved, PieceKind captured) =>
            AperyMove32.Of(rsshogi_apery_move32_make(Bits, (int)moved, (int)captured));

        /// <summary>The USI text, or the number of a malformed move.</summary>
        public override string ToString() => Move.Show(rsshogi_move_from_apery(Bits), Bits);

        internal static AperyMove Of(int code) => new((ushort)Check(code));
    }

    public readonly partial struct AperyMove32
    {
        /// <summary>The kind before the move, or <see cref="PieceKind.NoPiece"/> for a drop.</summary>
        [JsonIgnore]
        public PieceKind Moved => (PieceKind)Check(rsshogi_apery_move32_moved_kind(Bits));

        /// <summary>The kind captured, or <see cref="PieceKind.NoPiece"/>.</summary>
        [JsonIgnore]
        public PieceKind Captured => (PieceKind)Check(rsshogi_apery_move32_captured_kind(Bits));

        /// <summary>Converts the move.</summary>
        public Move ToMove() => Move.Of(rsshogi_move_from_apery_move32(Bits));

        /// <summary>Converts the move.</summary>
        public AperyMove ToAperyMove() => AperyMove.Of(rsshogi_apery_move_from_apery_move32(Bits));

        /// <summary>The USI text, or the number of a malformed move.</summary>
        public override string ToString() => Move.Show(rsshogi_move_from_apery_move32(Bits), Bits);

        internal static AperyMove32 Of(int code) => new((uint)Check(code));
    }
}
