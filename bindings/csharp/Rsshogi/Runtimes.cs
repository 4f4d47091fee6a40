// What .NET has, and what stands in for it on netstandard2.1.
#if NET
global using System.Diagnostics.CodeAnalysis;
global using System.Numerics;
global using System.Text.Json.Serialization;
using System.Runtime.CompilerServices;

namespace Rsshogi
{
    [InlineArray(32)]
    public partial struct PackedSfen
    {
        private byte first;
    }

    [InlineArray(32)]
    public partial struct Hcp
    {
        private byte first;
    }
}
#else
using System;
using System.Runtime.InteropServices;

namespace Rsshogi
{
    public unsafe partial struct PackedSfen
    {
        private fixed byte bytes[32];

        /// <summary>One of the bytes.</summary>
        public ref byte this[int index] => ref MemoryMarshal.CreateSpan(ref bytes[0], 32)[index];

        /// <summary>The bytes in place. The span must not outlive the variable.</summary>
        public static implicit operator ReadOnlySpan<byte>(in PackedSfen packed)
        {
            fixed (byte* first = packed.bytes) return MemoryMarshal.CreateReadOnlySpan(ref *first, 32);
        }

        /// <summary>A copy of 32 bytes.</summary>
        public static explicit operator PackedSfen(ReadOnlySpan<byte> bytes) => MemoryMarshal.Read<PackedSfen>(bytes);
    }

    public unsafe partial struct Hcp
    {
        private fixed byte bytes[32];

        /// <summary>One of the bytes.</summary>
        public ref byte this[int index] => ref MemoryMarshal.CreateSpan(ref bytes[0], 32)[index];

        /// <summary>The bytes in place. The span must not outlive the variable.</summary>
        public static implicit operator ReadOnlySpan<byte>(in Hcp packed)
        {
            fixed (byte* first = packed.bytes) return MemoryMarshal.CreateReadOnlySpan(ref *first, 32);
        }

        /// <summary>A copy of 32 bytes.</summary>
        public static explicit operator Hcp(ReadOnlySpan<byte> bytes) => MemoryMarshal.Read<Hcp>(bytes);
    }

    [AttributeUsage(AttributeTargets.Property)]
    internal sealed class JsonIgnoreAttribute : Attribute { }

    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class UnscopedRefAttribute : Attribute { }

    internal static class BitOperations
    {
        public static int PopCount(ulong bits)
        {
            bits -= bits >> 1 & 0x5555555555555555;
            bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
            return (int)((bits + (bits >> 4) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
        }
    }
}

namespace System.Runtime.CompilerServices
{
    internal static class IsExternalInit { }
}
#endif
