//! The library, statuses and errors

use super::boundary::layout;
use crate::ffi::c_char;
use rsshogi_core::support::cpu::Tier;
use rsshogi_core::support::{Error, Status};

/// `RSSHOGI_OK`, or a negative `RSSHOGI_ERROR_*`.
pub type rsshogi_status = i32;

/// Success.
pub const RSSHOGI_OK: rsshogi_status = 0;

include!(concat!(env!("OUT_DIR"), "/statuses.rs"));

/// The place and cause of a failure.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct rsshogi_error {
    /// What the call returned.
    pub status: rsshogi_status,
    /// From 1; 0 if it does not apply.
    pub line: u32,
    /// Bytes into the input (into its UTF-8 form, for a transcoded record).
    pub offset: u64,
    /// The ply or record, from 1; 0 if it does not apply.
    pub item: u64,
    /// UTF-8, NUL-terminated, cut at a character boundary.
    pub message: [c_char; 232],
}
layout!(rsshogi_error, 256, status: 0, line: 4, offset: 8, item: 16, message: 24);

impl From<&Error> for rsshogi_error {
    fn from(cause: &Error) -> Self {
        let mut message = [0; _];
        let text = cause.message();
        let kept = &text[..text.floor_char_boundary(message.len() - 1)];
        for (slot, byte) in message.iter_mut().zip(kept.bytes()) {
            *slot = byte as c_char;
        }
        let (line, offset, item) = (cause.line(), cause.offset(), cause.item());
        Self { status: cause.status() as i32, line, offset, item, message }
    }
}

/// The version, as "major.minor.patch". The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The code in use: "portable", "avx2" or "avx512". The text is static. The environment variable
/// RSSHOGI_CPU forces any tier the CPU has. All tiers give the same results in the same order.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_cpu_tier() -> *const c_char {
    Tier::current().name().as_ptr()
}

/// A status in words; "success" for any value from zero up. The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_status_message(status: rsshogi_status) -> *const c_char {
    let other = if status < 0 { c"unknown status" } else { c"success" };
    Status::from_code(status).map_or(other, Status::message).as_ptr()
}
