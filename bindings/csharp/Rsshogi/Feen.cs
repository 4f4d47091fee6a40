using System;
using System.Diagnostics.CodeAnalysis;
using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    /// <summary>An ASCII letter with marks. The default is an empty square.</summary>
    public readonly struct FeenPiece : IEquatable<FeenPiece>
    {
        private readonly int bits;

        /// <summary>The piece of a letter, in upper case for the first side.</summary>
        public FeenPiece(char letter, FeenMarks marks = FeenMarks.None) =>
            bits = (letter | 0x20) is >= 'a' and <= 'z' ? letter | (int)marks : throw new ShogiException(Status.Argument);

        internal FeenPiece(int bits) => this.bits = bits;

        /// <summary>The letter, or NUL for an empty square.</summary>
        public char Letter
        {
            get => (char)(byte)bits;
            init => bits = value == '\0' ? (int)Marks : new FeenPiece(value, Marks).bits;
        }

        /// <summary>The marks.</summary>
        public FeenMarks Marks
        {
            get => (FeenMarks)(bits - Letter);
            init => bits = Letter | (int)value;
        }

        internal int Bits => bits;

        /// <summary>Whether the letters and the marks are the same.</summary>
        public static bool operator ==(FeenPiece left, FeenPiece right) => left.Equals(right);

        /// <summary>Whether they differ.</summary>
        public static bool operator !=(FeenPiece left, FeenPiece right) => !left.Equals(right);

        /// <inheritdoc/>
        public bool Equals(FeenPiece other) => bits == other.bits;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is FeenPiece other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => bits;

        /// <inheritdoc/>
        public override string ToString() => $"FeenPiece {{ Letter = {Letter}, Marks = {Marks} }}";
    }

    /// <summary>
    /// A position of any two-player board game; it knows no rules. Squares are numbered from 0 in writing order.
    /// Black is the first side.
    /// </summary>
    public sealed unsafe class Feen : IDisposable
    {
        /// <summary>The most squares of a board.</summary>
        public const int MaxSquares = RSSHOGI_FEEN_MAX_SQUARES;

        /// <summary>The most dimensions of a board.</summary>
        public const int MaxDimensions = RSSHOGI_FEEN_MAX_DIMENSIONS;

        private readonly Handle<rsshogi_feen> handle;

        /// <summary>An empty board from the size of each axis, outermost first.</summary>
        public Feen(params int[] shape) : this(shape.AsSpan()) { }

        /// <inheritdoc cref="Feen(int[])"/>
        public Feen(ReadOnlySpan<int> shape)
        {
            rsshogi_feen* feen;
            rsshogi_error error;
            fixed (int* start = Pinnable(shape)) Check(rsshogi_feen_new((uint*)start, Size(shape), &feen, &error), &error);
            handle = new(feen, &rsshogi_feen_free);
        }

        private Feen(rsshogi_feen* feen) => handle = new(feen, &rsshogi_feen_free);

        /// <summary>The number of axes, of an irregular board too.</summary>
        public int Dimensions => handle.Call(&rsshogi_feen_dimensions);

        /// <summary>The number of pieces on the board and in both hands.</summary>
        public int PieceCount => handle.Call(&rsshogi_feen_piece_count);

        /// <summary>The side to move.</summary>
        public Side Turn
        {
            get => (Side)handle.Call(&rsshogi_feen_turn);
            set => handle.Call(&rsshogi_feen_set_turn, (int)value);
        }

        /// <summary>The piece on a square.</summary>
        public FeenPiece this[int square]
        {
            get => new(handle.Call(&rsshogi_feen_piece_at, square));
            set => handle.Call(&rsshogi_feen_set_piece, square, value.Bits);
        }

        /// <summary>How many of a piece a side holds.</summary>
        public int this[Side side, FeenPiece piece]
        {
            get => handle.Call(&rsshogi_feen_hand_count, (int)side, piece.Bits);
            set
            {
                using var self = handle.Borrow();
                Check(rsshogi_feen_set_hand_count(self, (int)side, piece.Bits, value));
            }
        }

        /// <summary>Reads a FEEN strictly: a position has one spelling.</summary>
        public static Feen Parse(string text) => Parse(text, &rsshogi_feen_parse);

        /// <summary>As <see cref="Parse(string)"/>, but returns false for a bad text.</summary>
        public static bool TryParse(string? text, [NotNullWhen(true)] out Feen? result) => Try(text, Parse, out result);

        /// <summary>Reads a FEEN, sorting the hands and adding up their repeats.</summary>
        public static Feen ParseRepairing(string text) => Parse(text, &rsshogi_feen_parse_repairing);

        /// <summary>A copy.</summary>
        public Feen Clone()
        {
            using var self = handle.Borrow();
            return new(rsshogi_feen_clone(self));
        }

        /// <summary>The size of each axis, outermost first; none for an irregular board.</summary>
        public int[] Shape() =>
            handle.GetArray<int>((self, output, capacity) => rsshogi_feen_shape(self, (uint*)output, capacity));

        /// <summary>The ranks, which describe any board.</summary>
        public FeenRank[] Ranks() =>
            handle.GetArray<FeenRank>((self, output, capacity) => rsshogi_feen_ranks(self, (rsshogi_feen_rank*)output,
                capacity));

        /// <summary>The piece on each square.</summary>
        public FeenPiece[] Squares() =>
            handle.GetArray<FeenPiece>((self, output, capacity) => rsshogi_feen_squares(self, (int*)output, capacity));

        /// <summary>The squares of a side's terminal pieces.</summary>
        public int[] TerminalSquares(Side side) =>
            handle.GetArray<int>((self, output, capacity) => rsshogi_feen_terminal_squares(self, (int)side, (int*)output,
                capacity));

        /// <summary>A side's hand, in the order that FEEN writes it.</summary>
        public FeenHeld[] Hand(Side side) =>
            handle.GetArray<FeenHeld>((self, output, capacity) => rsshogi_feen_hand(self, (int)side,
                (rsshogi_feen_held*)output, capacity));

        /// <summary>A side's style, as an ASCII letter in that side's case.</summary>
        public char GetStyle(Side side) => (char)handle.Call(&rsshogi_feen_style, (int)side);

        /// <summary>Sets a side's style to an ASCII letter of either case.</summary>
        public void SetStyle(Side side, char letter) => handle.Call(&rsshogi_feen_set_style, (int)side, (int)letter);

        /// <summary>The position as text. Equal positions give equal text.</summary>
        public string Encode() => handle.GetText(rsshogi_feen_to_string);

        /// <summary>The text, or why there is none.</summary>
        public override string ToString() => TextOrCause(Encode);

        /// <summary>Releases the position.</summary>
        public void Dispose() => handle.Dispose();

        private static Feen Parse(string text, delegate*<byte*, nuint, rsshogi_feen**, rsshogi_error*, int> parse)
        {
            rsshogi_feen* feen;
            rsshogi_error error;
            var bytes = ToUtf8(text);
            fixed (byte* start = bytes) Check(parse(start, Size(bytes), &feen, &error), &error);
            return new(feen);
        }
    }
}
