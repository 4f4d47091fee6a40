#if NET
using System;
using System.Runtime.InteropServices;
using System.Text.Json;
using System.Text.Json.Serialization;

namespace Rsshogi;

[JsonConverter(typeof(HexJsonConverter<PackedSfen>))]
public partial struct PackedSfen;

[JsonConverter(typeof(HexJsonConverter<Hcp>))]
public partial struct Hcp;

[JsonConverter(typeof(PositionJsonConverter))]
public partial struct Position;

/// <summary>Gives System.Text.Json the bytes of a value, in hexadecimal.</summary>
public class HexJsonConverter<T> : JsonConverter<T> where T : unmanaged
{
    /// <inheritdoc/>
    public override T Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options)
    {
        T value = default;
        var bytes = MemoryMarshal.AsBytes(new Span<T>(ref value));
        var status = Convert.FromHexString(reader.GetString() ?? "", bytes, out _, out var written);
        return status == System.Buffers.OperationStatus.Done && written == bytes.Length
            ? value
            : throw new JsonException($"a {typeof(T).Name} is {bytes.Length} bytes in hexadecimal");
    }

    /// <inheritdoc/>
    public override void Write(Utf8JsonWriter writer, T value, JsonSerializerOptions options) =>
        writer.WriteStringValue(Convert.ToHexStringLower(MemoryMarshal.AsBytes(new Span<T>(ref value))));
}

/// <summary>Gives System.Text.Json the SFEN of a position, or its bytes if no SFEN reads back the same.</summary>
public sealed class PositionJsonConverter : HexJsonConverter<Position>
{
    /// <inheritdoc/>
    public override Position Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options)
    {
        try
        {
            return reader.GetString() is { } text && text.Contains('/')
                ? Position.FromSfen(text)
                : base.Read(ref reader, typeToConvert, options);
        }
        catch (ShogiException cause)
        {
            throw new JsonException(cause.Message, cause);
        }
    }

    /// <inheritdoc/>
    public override void Write(Utf8JsonWriter writer, Position value, JsonSerializerOptions options)
    {
        if (ExactSfen(value) is { } sfen) writer.WriteStringValue(sfen);
        else base.Write(writer, value, options);
    }

    private static string? ExactSfen(Position position)
    {
        try
        {
            var sfen = position.ToSfen();
            return Position.FromSfen(sfen) == position ? sfen : null;
        }
        catch (ShogiException)
        {
            return null;
        }
    }
}
#endif
