//! The CPU tier, chosen once at run time.

use std::ffi::CStr;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub enum Tier {
    Portable = 1,
    /// x86-64-v3.
    Avx2,
    /// x86-64-v4 with VBMI and VBMI2: Ice Lake, Zen 4 and later.
    Avx512,
}

/// The `TIER` parameter of a kernel: a `Tier` that can be a const generic.
pub const PORTABLE: u8 = Tier::Portable as u8;
pub const AVX2: u8 = Tier::Avx2 as u8;
pub const AVX512: u8 = Tier::Avx512 as u8;

/// 0 until it is chosen.
static CURRENT: AtomicU8 = AtomicU8::new(0);

impl Tier {
    /// The tier in use: the best one, unless `RSSHOGI_CPU` names another that the CPU has.
    #[inline(always)]
    pub fn current() -> Self {
        match CURRENT.load(Relaxed) {
            AVX512 => Self::Avx512,
            AVX2 => Self::Avx2,
            PORTABLE => Self::Portable,
            _ => Self::choose(),
        }
    }

    /// Threads that race here choose alike. As `extern "C"` it cannot unwind, which spares its callers.
    #[cold]
    #[inline(never)]
    extern "C" fn choose() -> Self {
        let forced = std::env::var("RSSHOGI_CPU").unwrap_or_default();
        let tier = Self::available()
            .find(|tier| tier.name().to_bytes().eq_ignore_ascii_case(forced.trim().as_bytes()))
            .unwrap_or_else(Self::best);
        CURRENT.store(tier as u8, Relaxed);
        tier
    }

    pub fn available() -> impl Iterator<Item = Self> {
        [Self::Portable, Self::Avx2, Self::Avx512].into_iter().filter(|&tier| tier <= Self::best())
    }

    pub fn name(self) -> &'static CStr {
        match self {
            Self::Portable => c"portable",
            Self::Avx2 => c"avx2",
            Self::Avx512 => c"avx512",
        }
    }

    #[cfg(target_arch = "x86_64")]
    fn best() -> Self {
        macro_rules! has {
            ($($feature:tt),*) => { $(is_x86_feature_detected!($feature))&&* };
        }
        if !has!("avx2", "bmi1", "bmi2", "lzcnt", "popcnt") {
            Self::Portable
        } else if !has!("fma", "f16c", "avx512f", "avx512bw", "avx512cd", "avx512dq", "avx512vl")
            || !has!("avx512vbmi", "avx512vbmi2")
        {
            Self::Avx2
        } else {
            Self::Avx512
        }
    }

    #[cfg(not(target_arch = "x86_64"))]
    fn best() -> Self {
        Self::Portable
    }
}

/// Compiles a free function once for each tier, and calls the copy for the tier in use.
///
/// The body sees the constant `TIER`. What it calls gets the tier's instructions only if it is
/// `#[inline(always)]`. Code that picks intrinsics by `TIER` relies on getting it from here.
///
/// The AVX-512 tier runs the AVX2 copy unless the function starts with `up_to AVX512;`, which is for
/// those that measure faster so.
macro_rules! tiered {
    (
        up_to $top:ident;
        $(#[$attribute:meta])*
        $visibility:vis fn $name:ident($($argument:ident: $type:ty),* $(,)?) $(-> $output:ty)?
        $body:block
    ) => {
        $(#[$attribute])*
        #[inline(always)]
        #[allow(unsafe_code)]
        $visibility fn $name($($argument: $type),*) $(-> $output)? {
            #[inline(always)]
            fn kernel<const TIER: u8>($($argument: $type),*) $(-> $output)? $body

            #[inline(never)]
            fn portable($($argument: $type),*) $(-> $output)? {
                kernel::<{ $crate::support::cpu::PORTABLE }>($($argument),*)
            }

            #[cfg(target_arch = "x86_64")]
            {
                use $crate::support::cpu::{self, Tier};

                #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
                fn avx2($($argument: $type),*) $(-> $output)? {
                    kernel::<{ cpu::AVX2 }>($($argument),*)
                }

                #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
                #[target_feature(enable = "avx512f,avx512bw,avx512cd,avx512dq,avx512vl")]
                #[target_feature(enable = "avx512vbmi,avx512vbmi2")]
                fn avx512($($argument: $type),*) $(-> $output)? {
                    kernel::<{ cpu::AVX512 }>($($argument),*)
                }

                match Tier::current() {
                    Tier::Avx512 if const { cpu::$top == cpu::AVX512 } => {
                        // SAFETY: a tier is current only if the CPU has all of its features.
                        return unsafe { avx512($($argument),*) };
                    }
                    // SAFETY: as above.
                    Tier::Avx512 | Tier::Avx2 => return unsafe { avx2($($argument),*) },
                    Tier::Portable => {}
                }
            }
            portable($($argument),*)
        }
    };
    ($($function:tt)*) => {
        $crate::support::cpu::tiered! { up_to AVX2; $($function)* }
    };
}
pub(crate) use tiered;
