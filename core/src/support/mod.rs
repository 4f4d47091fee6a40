//! What knows no shogi.

pub mod archive;
mod below;
pub mod cpu;
mod error;
mod escape;
pub mod fallible;
pub mod lines;
pub mod memory;
pub mod mixing;
mod status;
pub mod text;
#[cfg(target_arch = "x86_64")]
mod vector;
pub mod wire;
mod words;
#[cfg(feature = "files")]
pub mod zstandard;

pub use below::Below;
pub use error::{Error, Result};
pub use escape::Escaped;
pub use status::Status;
#[cfg(target_arch = "x86_64")]
pub use vector::Vector;
pub use words::Words;

#[cfg(feature = "files")]
pub mod buckets;
#[cfg(feature = "files")]
pub mod compression;
#[cfg(feature = "files")]
mod input;
#[cfg(feature = "files")]
mod input_file;
#[cfg(feature = "files")]
pub mod members;
#[cfg(feature = "files")]
mod output_file;
#[cfg(feature = "files")]
pub mod parallel;
#[cfg(feature = "files")]
mod piles;
#[cfg(feature = "files")]
mod scratch;
#[cfg(feature = "files")]
pub mod sorter;

#[cfg(feature = "files")]
pub use {
    input::{Input, is_standard},
    input_file::InputFile,
    output_file::OutputFile,
    scratch::Scratch,
};

/// Not on bare WebAssembly, where asking the time or the process's number would end the program.
pub const HAS_SYSTEM: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

/// Marks a branch as rare, so that the usual way runs straight on.
#[cold]
#[inline(always)]
pub const fn rarely<T: Copy>(value: T) -> T {
    value
}

/// Makes a type from the number that C has for it: by its place in a list, or by a test.
macro_rules! numbered {
    ($type:ty, |$number:ident| $found:expr) => {
        impl TryFrom<i32> for $type {
            type Error = $crate::support::Status;

            #[inline(always)]
            fn try_from($number: i32) -> std::result::Result<Self, $crate::support::Status> {
                $found.ok_or($crate::support::Status::Argument)
            }
        }
    };
    ($type:ty, $all:expr) => {
        numbered!($type, |number| $all.get(number as usize).copied());
    };
}
pub(crate) use numbered;

/// `for` over a range, for the `const` code that builds tables.
macro_rules! const_for {
    ($index:ident in $range:expr => $body:block) => {{
        let range = $range;
        let mut next = range.start;
        while next < range.end {
            let $index = next;
            next += 1;
            $body
        }
    }};
}
pub(crate) use const_for;

/// A copy of the body for each value, in which that is a constant.
macro_rules! unrolled {
    ($name:ident in [$($value:literal)*] $body:block) => {
        $({
            const $name: usize = $value;
            $body
        })*
    };
}
pub(crate) use unrolled;
