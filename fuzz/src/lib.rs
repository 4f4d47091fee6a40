//! What the fuzz targets do with their bytes. All but JSON Lines and cshogi's CSA go through the C ABI.

pub mod books;
pub mod calls;
pub mod editing;
pub mod engine;
pub mod files;
pub mod positions;
pub mod records;
pub mod training;

#[path = "../../tests/core/naive.rs"]
pub mod naive;

#[path = "../../bindings/python/src/cshogi/csa_lines.rs"]
pub mod cshogi_csa;

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::ptr::null_mut;

use rsshogi::ffi::board::*;
use rsshogi::ffi::library::{RSSHOGI_ERROR_INTERNAL, rsshogi_error};

/// Makes a call that takes an `rsshogi_error *`. A failure must come with a message in UTF-8.
pub fn attempt(call: impl FnOnce(*mut rsshogi_error) -> i32) -> Option<i32> {
    let mut error = MaybeUninit::<rsshogi_error>::zeroed();
    let status = call(error.as_mut_ptr());
    if status < 0 {
        let error = unsafe { error.assume_init() };
        let message = unsafe { CStr::from_ptr(error.message.as_ptr()) }.to_str().unwrap();
        assert!(error.status == status && status != RSSHOGI_ERROR_INTERNAL && !message.is_empty());
    }
    (status >= 0).then_some(status)
}

/// Makes a call that writes one out-parameter.
pub fn value<T>(call: impl FnOnce(*mut T, *mut rsshogi_error) -> i32) -> Option<T> {
    let mut out = MaybeUninit::uninit();
    attempt(|error| call(out.as_mut_ptr(), error)).map(|_| unsafe { out.assume_init() })
}

/// Makes a text-out call into a buffer of exactly the right size, where the sanitizer guards its end.
pub fn text(call: impl Fn(*mut c_char, usize) -> i32) -> Option<Vec<u8>> {
    let length = call(null_mut(), 0);
    assert_ne!(length, RSSHOGI_ERROR_INTERNAL);
    let mut bytes = vec![0; usize::try_from(length).ok()? + 1];
    assert_eq!(call(bytes.as_mut_ptr().cast(), bytes.len()), length);
    bytes.pop();
    Some(bytes)
}

/// Makes a call that lists things, into an array that the sanitizer guards.
pub fn listed<T: Default + Clone>(
    capacity: usize,
    call: impl FnOnce(*mut T, usize) -> i32,
) -> Vec<T> {
    let mut items = vec![T::default(); capacity];
    let count = call(items.as_mut_ptr(), capacity);
    items.truncate(count.try_into().unwrap());
    items
}

/// A handle and the function that frees it.
pub struct Owned<T>(pub *mut T, pub unsafe extern "C" fn(*mut T));

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        unsafe { self.1(self.0) }
    }
}

pub fn new_board() -> Owned<rsshogi_board> {
    Owned(rsshogi_board_new(), rsshogi_board_free)
}
