using System;
using System.Diagnostics.CodeAnalysis;
using Rsshogi.Native;
using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    /// <summary>
    /// One line of the USI protocol, of either direction, as a command and its fields. Each field is a number, a flag,
    /// a text or moves; the wrong getter or setter for it gives <see cref="Status.Argument"/>.
    /// </summary>
    public sealed unsafe class UsiLine : IDisposable
    {
        /// <summary>The longest line, in bytes.</summary>
        public const int MaxLength = RSSHOGI_USI_MAX_LINE;

        private readonly Handle<rsshogi_usi> handle;

        /// <summary>A line to fill in.</summary>
        public UsiLine(UsiCommand command)
            : this(Enum.IsDefined(typeof(UsiCommand), command)
                ? rsshogi_usi_new((int)command)
                : throw new ShogiException(Status.Argument))
        {
        }

        private UsiLine(rsshogi_usi* line) => handle = new(line, &rsshogi_usi_free);

        /// <summary>The command.</summary>
        public UsiCommand Command => (UsiCommand)handle.Call(&rsshogi_usi_command);

        /// <summary>Reads a line. A banner or a blank line is <see cref="UsiCommand.Unknown"/>, not an error.</summary>
        public static UsiLine Parse(string text) => Parse(ToUtf8(text));

        /// <summary>Reads a line as an engine wrote it, in UTF-8 or CP932.</summary>
        public static UsiLine Parse(ReadOnlySpan<byte> text)
        {
            rsshogi_usi* line;
            rsshogi_error error;
            fixed (byte* start = Pinnable(text)) Check(rsshogi_usi_parse(start, Size(text), &line, &error), &error);
            return new(line);
        }

        /// <summary>As <see cref="Parse(string)"/>, but returns false for a bad text.</summary>
        public static bool TryParse(string? text, [NotNullWhen(true)] out UsiLine? result) => Try(text, Parse, out result);

        /// <summary>Whether the line has a field or a flag.</summary>
        public bool Has(UsiField field) => handle.Call(&rsshogi_usi_has, (int)field) != 0;

        /// <summary>A number, or null if the line lacks it.</summary>
        public long? GetNumber(UsiField field)
        {
            using var self = handle.Borrow();
            long number;
            return Check(rsshogi_usi_number(self, (int)field, &number)) != 0 ? number : null;
        }

        /// <summary>A text, or null if the line lacks it.</summary>
        public string? GetText(UsiField field)
        {
            var text = handle.GetText((self, output, capacity) => rsshogi_usi_text(self, (int)field, output, capacity));
            return Has(field) ? text : null;
        }

        /// <summary>The moves of a field; none if the line lacks it.</summary>
        public Move[] GetMoves(UsiField field) =>
            handle.GetArray<Move>((self, output, capacity) =>
                rsshogi_usi_moves(self, (int)field, (ushort*)output, capacity));

        /// <summary>Sets a number. For a flag, 1 sets it and 0 removes it.</summary>
        public void SetNumber(UsiField field, long number) => handle.Call(&rsshogi_usi_set_number, (int)field, number);

        /// <summary>Sets a text.</summary>
        public void SetText(UsiField field, string text) =>
            handle.WithText(text, (self, start, length, error) =>
                rsshogi_usi_set_text(self, (int)field, start, length, error));

        /// <summary>Sets the moves of a field.</summary>
        public void SetMoves(UsiField field, params Move[] moves) => SetMoves(field, moves.AsSpan());

        /// <summary>Sets the moves of a field.</summary>
        public void SetMoves(UsiField field, ReadOnlySpan<Move> moves)
        {
            using var self = handle.Borrow();
            fixed (Move* start = Pinnable(moves)) Check(rsshogi_usi_set_moves(self, (int)field, (ushort*)start, Size(moves)));
        }

        /// <summary>The line, with no line end. It refuses one that would not read back the same.</summary>
        public string Encode() => handle.GetText((self, output, capacity) =>
        {
            rsshogi_error error;
            var code = rsshogi_usi_to_string(self, output, capacity, &error);
            return code == RSSHOGI_ERROR_BUFFER_TOO_SMALL ? code : Check(code, &error);
        });

        /// <summary>The line, or why it cannot be written.</summary>
        public override string ToString() => TextOrCause(Encode);

        /// <summary>Releases the line.</summary>
        public void Dispose() => handle.Dispose();
    }
}
