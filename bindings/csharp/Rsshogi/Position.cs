using System;
using System.Runtime.InteropServices;
using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    /// <summary>A diagram as plain data, playable or not. The default is an empty board.</summary>
    public unsafe partial struct Position : IEquatable<Position>
    {
        internal rsshogi_position_state Raw;

        internal Position(rsshogi_position_state raw) => Raw = raw;

        /// <summary>The side to move.</summary>
        public Side Turn
        {
            readonly get => (Side)Raw.turn;
            set => Raw.turn = (byte)value;
        }

        /// <summary>The number of the next ply. 0 is read as 1.</summary>
        public int MoveNumber
        {
            readonly get => (int)Raw.move_number;
            set => Raw.move_number = (uint)value;
        }

        /// <summary>The piece on a square.</summary>
        public Piece this[Square square]
        {
            readonly get => new(Raw.squares[Slot(square)]);
            set => Raw.squares[Slot(square)] = value.Value;
        }

        /// <summary>How many of a kind a side holds.</summary>
        public byte this[Side side, PieceKind kind]
        {
            readonly get => Raw.hands[Slot(side, kind)];
            set => Raw.hands[Slot(side, kind)] = value;
        }

        /// <summary>Reads an SFEN. Of the faults it refuses only two kings and too many pieces.</summary>
        public static Position FromSfen(string sfen) =>
            new(Read<rsshogi_position_state>(sfen, &rsshogi_position_state_from_sfen));

        /// <summary>As <see cref="FromSfen"/>, but returns false for a bad text.</summary>
        public static bool TryParse(string? sfen, out Position position) => Try(sfen, FromSfen, out position);

        /// <summary>Reads the FEEN of a shogi position.</summary>
        public static Position FromFeen(string feen) =>
            new(Read<rsshogi_position_state>(feen, &rsshogi_position_state_from_feen));

        /// <summary>Reads the diagram of a KIF or KI2 text, passing over other lines.</summary>
        public static Position FromBod(string text) =>
            new(Read<rsshogi_position_state>(text, &rsshogi_position_state_from_bod));

        /// <summary>Reads the position of a CSA text, passing over other lines.</summary>
        public static Position FromCsa(string text) =>
            new(Read<rsshogi_position_state>(text, &rsshogi_position_state_from_csa));

        /// <summary>Whether two positions are the same, move numbers included.</summary>
        public static bool operator ==(Position left, Position right) => left.Equals(right);

        /// <summary>Whether two positions differ.</summary>
        public static bool operator !=(Position left, Position right) => !left.Equals(right);

        /// <summary>Whether the side to move is in check.</summary>
        public readonly bool IsInCheck()
        {
            var raw = Raw;
            return Check(rsshogi_position_state_is_in_check(&raw)) != 0;
        }

        /// <summary>Every reason why the position cannot be played.</summary>
        public readonly Faults FindFaults()
        {
            var raw = Raw;
            return (Faults)Check(rsshogi_position_state_faults(&raw));
        }

        /// <summary>Every fault in words, with its place.</summary>
        public readonly string DescribeFaults() => Write(rsshogi_position_state_describe_faults);

        /// <summary>The position as SFEN.</summary>
        public readonly string ToSfen() => Write(rsshogi_position_state_to_sfen, ShortText);

        /// <summary>The position as FEEN, which has no move number.</summary>
        public readonly string ToFeen() => Write(rsshogi_position_state_to_feen, ShortText);

        /// <summary>The text diagram of KIF and KI2 files.</summary>
        public readonly string ToBod() => Write(rsshogi_position_state_to_bod);

        /// <summary>The position as CSA writes it.</summary>
        public readonly string ToCsa() => Write(rsshogi_position_state_to_csa);

        /// <summary>Draws the position with the viewer at the bottom, and marks the last move if there is one.</summary>
        public readonly string ToSvg(Move lastMove = default, Side viewer = Side.Black) =>
            Write((state, output, capacity) =>
                rsshogi_position_state_to_svg(state, lastMove.Bits, (int)viewer, output, capacity));

        /// <summary>As <see cref="ToSvg"/>, with a caption of your own. Of the options it takes Western.</summary>
        public readonly string ToStyledSvg(SvgOptions options, string caption = "", Move lastMove = default,
            Side viewer = Side.Black)
        {
            var bytes = ToUtf8(caption);
            return Write((state, output, capacity) =>
            {
                fixed (byte* text = bytes)
                {
                    return rsshogi_position_state_to_styled_svg(state, lastMove.Bits, (int)viewer, (uint)options, text,
                        Size(bytes), output, capacity);
                }
            });
        }

        /// <summary>Packs the position, which needs one king of each side.</summary>
        public readonly PackedSfen ToPackedSfen()
        {
            var raw = Raw;
            PackedSfen packed;
            Check(rsshogi_position_state_to_packed_sfen(&raw, (rsshogi_packed_sfen*)&packed));
            return packed;
        }

        /// <inheritdoc cref="ToPackedSfen"/>
        public readonly Hcp ToHcp()
        {
            var raw = Raw;
            Hcp packed;
            Check(rsshogi_position_state_to_hcp(&raw, (rsshogi_hcp*)&packed));
            return packed;
        }

        /// <inheritdoc/>
        public readonly bool Equals(Position other)
        {
            var copy = this;
            return Bytes(ref copy).SequenceEqual(Bytes(ref other));
        }

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Position other && Equals(other);

        /// <inheritdoc/>
        public override readonly int GetHashCode()
        {
            var copy = this;
            return HashOf(Bytes(ref copy));
        }

        /// <summary>The SFEN, or why there is none.</summary>
        public override readonly string ToString() => TextOrCause(ToSfen);

        private static ReadOnlySpan<byte> Bytes(ref Position position) =>
            MemoryMarshal.AsBytes(MemoryMarshal.CreateReadOnlySpan(ref position, 1));

        private static int Slot(Square square) =>
            square.Index < RSSHOGI_NO_SQUARE ? square.Index : throw new ShogiException(Status.Argument);

        private static int Slot(Side side, PieceKind kind) =>
            side <= Side.White && kind is >= PieceKind.Pawn and <= PieceKind.Gold
                ? 8 * (int)side + (int)kind
                : throw new ShogiException(Status.Argument);

        private readonly string Write(HandleTextOut<rsshogi_position_state> write, int guess = LongText)
        {
            var copy = Raw;
            var state = &copy;
            return GetText((output, capacity) => write(state, output, capacity), guess);
        }
    }
}
