using System;
using System.Diagnostics.CodeAnalysis;
using System.IO;
using System.Runtime.InteropServices;
using System.Text;
using Rsshogi.Native;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    internal unsafe delegate int TextOut(byte* output, nuint capacity);

    internal unsafe delegate int TextIn(byte* text, nuint length, rsshogi_error* error);

    internal unsafe delegate int BatchCall(void* source, nuint count, void* output, int* statuses);

    /// <summary>What every call is made of: statuses to exceptions, and texts to and from UTF-8.</summary>
    internal static unsafe class Boundary
    {
        // First guesses at the size of a text. A wrong guess costs two more calls.
        public const int ShortText = RSSHOGI_MAX_SFEN;
        public const int LongText = 16 << 10;

        private static readonly UTF8Encoding Utf8 = new(false, throwOnInvalidBytes: true);

        public static int Check(int code)
        {
            if (code < 0) Throw(code);
            return code;
        }

        public static int Check(int code, rsshogi_error* error) => code < 0 ? throw new ShogiException(error) : code;

        /// <summary>Calls a function that reads a text and writes a value.</summary>
        public static T Read<T>(string text, delegate*<byte*, nuint, T*, rsshogi_error*, int> call) where T : unmanaged
        {
            T value;
            rsshogi_error error;
            var bytes = ToUtf8(text);
            fixed (byte* start = bytes) Check(call(start, Size(bytes), &value, &error), &error);
            return value;
        }

        public static int WithText(string text, TextIn call)
        {
            // Not every function fills in the error.
            rsshogi_error error = default;
            var bytes = ToUtf8(text);
            fixed (byte* start = bytes)
            {
                var code = call(start, Size(bytes), &error);
                return error.status == 0 ? Check(code) : Check(code, &error);
            }
        }

        public static string GetText(TextOut write, int guess = ShortText) =>
            Utf8.GetString(GetBytes(write, stackalloc byte[guess]));

        public static Span<byte> GetBytes(TextOut write, Span<byte> buffer)
        {
            int length;
            fixed (byte* start = buffer) length = write(start, Size(buffer));
            if (length == RSSHOGI_ERROR_BUFFER_TOO_SMALL)
            {
                buffer = new byte[Check(write(null, 0)) + 1];
                fixed (byte* start = buffer) length = write(start, Size(buffer));
            }
            return buffer[..Check(length)];
        }

        /// <summary>Serves a function that gives its count when passed NULL.</summary>
        public static T[] GetArray<T>(TextOut write) where T : unmanaged
        {
            var items = new T[Check(write(null, 0))];
            fixed (T* start = items) Check(write((byte*)start, Size(items)));
            return items;
        }

        /// <summary>For ToString, which should not throw.</summary>
        public static string TextOrCause(Func<string> write)
        {
            try
            {
                return write();
            }
            catch (Exception cause) when (cause is ShogiException or ObjectDisposedException)
            {
                return $"({cause.Message})";
            }
        }

        /// <summary>For TryParse. A failure that is no fault of the text still throws.</summary>
        public static bool Try<T>(string? text, Func<string, T> parse, out T? result)
        {
            result = default;
            if (text is null) return false;
            try
            {
                result = parse(text);
                return true;
            }
            catch (Exception cause) when (cause is EncoderFallbackException
                or ShogiException { Status: not (Status.OutOfMemory or Status.Internal) })
            {
                return false;
            }
        }

        public static ReadOnlySpan<byte> ReadToEnd(Stream stream)
        {
            using var copy = new MemoryStream();
            stream.CopyTo(copy);
            return copy.GetBuffer().AsSpan(0, (int)copy.Length);
        }

        public static byte[] ToUtf8(string text) => Utf8.GetBytes(text);

        public static string FromUtf8(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text)!;

        public static nuint Size<T>(ReadOnlySpan<T> items) => (nuint)items.Length;

        public static nuint Size<T>(Span<T> items) => (nuint)items.Length;

        public static nuint Size<T>(T[] items) => (nuint)items.Length;

        /// <summary>Mono 6 cannot pin a ReadOnlySpan for code that was compiled for netstandard2.1.</summary>
        public static Span<T> Pinnable<T>(ReadOnlySpan<T> items) =>
            MemoryMarshal.CreateSpan(ref MemoryMarshal.GetReference(items), items.Length);

        /// <summary>Sees a struct of the library as ours, which has the same layout.</summary>
        public static TOurs Cast<TRaw, TOurs>(TRaw raw) where TRaw : unmanaged where TOurs : unmanaged => *(TOurs*)&raw;

        public static string Hex(ReadOnlySpan<byte> bytes) =>
            BitConverter.ToString(bytes.ToArray()).Replace("-", "").ToLowerInvariant();

        public static int HashOf(ReadOnlySpan<byte> bytes)
        {
            var hash = new HashCode();
            foreach (var word in MemoryMarshal.Cast<byte, int>(Pinnable(bytes))) hash.Add(word);
            return hash.ToHashCode();
        }

        public static void NeedRoom<T>(ReadOnlySpan<T> items, int count)
        {
            if (items.Length < count) Throw(RSSHOGI_ERROR_BUFFER_TOO_SMALL);
        }

        public static void NeedRoom<T>(Span<T> items, int count) => NeedRoom((ReadOnlySpan<T>)items, count);

        /// <summary>Asks for each record's status only once one is known to be bad, to spare good batches.</summary>
        public static void RunBatch<TSource, TOutput>(ReadOnlySpan<TSource> source, Span<TOutput> output, BatchCall call)
            where TSource : unmanaged
            where TOutput : unmanaged
        {
            fixed (TSource* from = Pinnable(source))
            fixed (TOutput* to = output)
            {
                if (from < to + output.Length && to < from + source.Length)
                {
                    RunBatch<TSource, TOutput>(source.ToArray(), output, call);
                    return;
                }
                var code = call(from, Size(source), to, null);
                if (code >= 0) return;
                var statuses = new Status[source.Length];
                fixed (Status* each = statuses) call(from, Size(source), to, (int*)each);
                BatchException.ThrowIfAny(statuses);
                Throw(code);
            }
        }

        [DoesNotReturn]
        private static void Throw(int code) => throw new ShogiException((Status)code);
    }
}
