using static Rsshogi.Boundary;
using static Rsshogi.Native.NativeMethods;

namespace Rsshogi
{
    /// <summary>Facts about the native library.</summary>
    public static unsafe class Library
    {
        /// <summary>The version, as "major.minor.patch".</summary>
        public static string Version => FromUtf8(rsshogi_version());

        /// <summary>The code in use: "portable", "avx2" or "avx512".</summary>
        public static string CpuTier => FromUtf8(rsshogi_cpu_tier());
    }
}
