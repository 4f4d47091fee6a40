//! The CPU tier, chosen once at run time, and the proofs that code needs to use its instructions.

use std::ffi::CStr;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

/// What a kernel may assume. Only this file makes the proofs, and only after asking the CPU.
pub trait Cpu: Copy {
    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        None
    }

    #[inline(always)]
    fn avx512(self) -> Option<Avx512> {
        None
    }
}

#[derive(Clone, Copy)]
pub struct Portable;

/// Proof of x86-64-v3.
#[derive(Clone, Copy)]
pub struct Avx2(());

/// Proof of x86-64-v4 with VBMI and VBMI2: Ice Lake, Zen 4 and later.
#[derive(Clone, Copy)]
pub struct Avx512(());

impl Cpu for Portable {}

impl Cpu for Avx2 {
    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        Some(self)
    }
}

impl Cpu for Avx512 {
    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        Some(self.into())
    }

    #[inline(always)]
    fn avx512(self) -> Option<Avx512> {
        Some(self)
    }
}

impl From<Avx512> for Avx2 {
    #[inline(always)]
    fn from(_: Avx512) -> Self {
        Self(())
    }
}

/// A tier that this CPU has.
#[derive(Clone, Copy)]
pub enum Tier {
    Portable,
    Avx2(Avx2),
    Avx512(Avx512),
}

/// The tier in use, counted from 1; 0 until it is chosen.
static CURRENT: AtomicU8 = AtomicU8::new(0);

impl Tier {
    /// The tier in use: the best one, unless `RSSHOGI_CPU` names another that the CPU has.
    pub fn current() -> Self {
        Self::chosen().unwrap_or_else(Self::choose)
    }

    /// The same, once anything has asked for it.
    #[inline(always)]
    pub fn chosen() -> Option<Self> {
        match CURRENT.load(Relaxed) {
            3 => Some(Self::Avx512(Avx512(()))),
            2 => Some(Self::Avx2(Avx2(()))),
            1 => Some(Self::Portable),
            _ => None,
        }
    }

    /// Threads that race here choose alike.
    #[cold]
    fn choose() -> Self {
        let forced = std::env::var("RSSHOGI_CPU").unwrap_or_default();
        let is_forced =
            |tier: &Self| tier.name().to_bytes().eq_ignore_ascii_case(forced.trim().as_bytes());
        let tier = Self::available()
            .find(is_forced)
            .or(Self::available().last())
            .unwrap_or(Self::Portable);
        let number = match tier {
            Self::Portable => 1,
            Self::Avx2(_) => 2,
            Self::Avx512(_) => 3,
        };
        CURRENT.store(number, Relaxed);
        tier
    }

    /// The slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        macro_rules! has {
            ($($feature:tt),*) => {{
                #[cfg(target_arch = "x86_64")]
                let has = $(is_x86_feature_detected!($feature))&&*;
                #[cfg(not(target_arch = "x86_64"))]
                let has = false;
                has
            }};
        }
        let avx2 = has!("avx2", "bmi1", "bmi2", "lzcnt", "popcnt");
        let avx512 = avx2
            && has!("fma", "f16c", "avx512f", "avx512bw", "avx512cd", "avx512dq", "avx512vl")
            && has!("avx512vbmi", "avx512vbmi2");
        let wide =
            [avx2.then_some(Self::Avx2(Avx2(()))), avx512.then_some(Self::Avx512(Avx512(())))];
        [Self::Portable].into_iter().chain(wide.into_iter().flatten())
    }

    pub fn name(self) -> &'static CStr {
        match self {
            Self::Portable => c"portable",
            Self::Avx2(_) => c"avx2",
            Self::Avx512(_) => c"avx512",
        }
    }
}

/// Compiles a free function once for each tier, and calls the copy for the tier in use.
///
/// What the body calls gets the tier's instructions only if it is `#[inline(always)]`. A first
/// parameter `cpu: impl Cpu` is supplied here, not by the caller.
///
/// The AVX-512 tier runs the AVX2 copy unless the function starts with `up_to Avx512;`, which is for
/// those that measure faster so.
macro_rules! tiered {
    (
        up_to $top:ident;
        $(#[$attribute:meta])*
        $visibility:vis fn $name:ident $(<$life:lifetime>)?
        ($cpu:ident: impl Cpu $(, $argument:ident: $type:ty)* $(,)?) $(-> $output:ty)? $body:block
    ) => {
        $(#[$attribute])*
        #[inline(always)]
        #[allow(unsafe_code)]
        $visibility fn $name $(<$life>)? ($($argument: $type),*) $(-> $output)? {
            use $crate::support::cpu;

            #[inline(always)]
            fn kernel $(<$life>)? ($cpu: impl cpu::Cpu, $($argument: $type),*) $(-> $output)? $body

            #[inline(never)]
            fn portable $(<$life>)? ($($argument: $type),*) $(-> $output)? {
                kernel(cpu::Portable, $($argument),*)
            }

            #[cfg(target_arch = "x86_64")]
            {
                #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
                fn avx2 $(<$life>)? (proof: cpu::Avx2, $($argument: $type),*) $(-> $output)? {
                    kernel(proof, $($argument),*)
                }

                #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
                #[target_feature(enable = "avx512f,avx512bw,avx512cd,avx512dq,avx512vl")]
                #[target_feature(enable = "avx512vbmi,avx512vbmi2")]
                fn avx512 $(<$life>)? (proof: cpu::Avx512, $($argument: $type),*) $(-> $output)? {
                    kernel(proof, $($argument),*)
                }

                /// Apart, so that no caller need keep its arguments safe across the choice.
                #[cold]
                #[inline(never)]
                fn first $(<$life>)? ($($argument: $type),*) $(-> $output)? {
                    cpu::Tier::current();
                    $name($($argument),*)
                }

                match cpu::Tier::chosen() {
                    Some(cpu::Tier::Avx512(proof)) if cpu::tiered!(@is_widest $top) => {
                        // SAFETY: the proof is of all these features.
                        return unsafe { avx512(proof, $($argument),*) };
                    }
                    // SAFETY: as above.
                    Some(cpu::Tier::Avx512(proof)) => return unsafe { avx2(proof.into(), $($argument),*) },
                    // SAFETY: as above.
                    Some(cpu::Tier::Avx2(proof)) => return unsafe { avx2(proof, $($argument),*) },
                    Some(cpu::Tier::Portable) => {}
                    None => return first($($argument),*),
                }
            }
            portable($($argument),*)
        }
    };
    (
        up_to $top:ident;
        $(#[$attribute:meta])*
        $visibility:vis fn $name:ident $(<$life:lifetime>)? ($($arguments:tt)*) $($rest:tt)*
    ) => {
        $crate::support::cpu::tiered! {
            up_to $top;
            $(#[$attribute])* $visibility fn $name $(<$life>)? (_cpu: impl Cpu, $($arguments)*) $($rest)*
        }
    };
    (@is_widest Avx512) => { true };
    (@is_widest Avx2) => { false };
    ($($function:tt)*) => {
        $crate::support::cpu::tiered! { up_to Avx2; $($function)* }
    };
}
pub(crate) use tiered;
