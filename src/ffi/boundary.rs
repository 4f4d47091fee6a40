//! What every export is made of: the panic guard, and checked views of the caller's memory.
//!
//! The unsafe functions here all rely on the contract in `mod.rs`.

use std::ffi::CStr;
use std::fmt::{self, Display, Write};
use std::mem::MaybeUninit;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::{alloc, ptr, slice};

use super::library::rsshogi_error;
use crate::ffi::c_char;
use rsshogi_core::support::{Error, Status, rarely};
use rsshogi_core::types::{
    AperyMove, AperyMove32, Color, GameResult, Kind, Move, Move32, Piece, Square,
};

const NUL_TERMINATED: usize = usize::MAX;

/// A success value, as the non-negative integer that C sees.
pub trait Code {
    fn code(self) -> i32;
}

macro_rules! codes {
    ($($type:ty => |$value:pat_param| $code:expr,)*) => {$(
        impl Code for $type {
            #[inline(always)]
            fn code(self) -> i32 {
                let $value = self;
                $code
            }
        }
    )*};
}

codes! {
    () => |()| 0,
    bool => |yes| yes.into(),
    i32 => |value| value,
    u8 => |value| value.into(),
    u16 => |value| value.into(),
    u32 => |value| value.try_into().unwrap_or(Status::Limit as i32),
    usize => |count| count.try_into().unwrap_or(Status::Limit as i32),
    Color => |color| color as i32,
    GameResult => |result| result as i32,
    Square => |square| square.index() as i32,
    Kind => |kind| kind.index() as i32,
    Piece => |piece| piece.index() as i32,
    Move => |mv| mv.bits().into(),
    Move32 => |mv| mv.bits() as i32,
    AperyMove => |mv| mv.bits().into(),
    AperyMove32 => |mv| mv.bits() as i32,
}

#[inline(always)]
fn catch<T, E: From<Status>>(body: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
    catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|_| Err(Status::Internal.into()))
}

/// Runs the body of an export, turning its failure or panic into a status.
#[inline(always)]
pub fn guard<T: Code>(body: impl FnOnce() -> Result<T, Status>) -> i32 {
    let code = || body().map_or_else(|status| status as i32, T::code);
    catch_unwind(AssertUnwindSafe(code)).unwrap_or(Status::Internal as i32)
}

/// [`guard`] for an export that only reads a handle.
#[inline(always)]
pub unsafe fn guard_ref<H, T: Code>(
    handle: *const H,
    body: impl FnOnce(&H) -> Result<T, Status>,
) -> i32 {
    // SAFETY: the contract.
    guard(|| body(unsafe { borrow(handle) }?))
}

/// [`guard`] for an export that changes a handle.
#[inline(always)]
pub unsafe fn guard_mut<H, T: Code>(
    handle: *mut H,
    body: impl FnOnce(&mut H) -> Result<T, Status>,
) -> i32 {
    // SAFETY: the contract.
    guard(|| body(unsafe { borrow_mut(handle) }?))
}

/// [`guard`] for an export that reads a handle and writes one out-parameter, on success only.
#[inline(always)]
pub unsafe fn guard_into<H, T>(
    handle: *const H,
    out: *mut T,
    body: impl FnOnce(&H) -> Result<T, Status>,
) -> i32 {
    guard(|| {
        // SAFETY: the contract.
        let (handle, out) = unsafe { (borrow(handle)?, output(out)?) };
        out.write(body(handle)?);
        Ok(())
    })
}

/// [`guard`] for a count that may pass 2^31.
#[inline(always)]
pub fn guard_i64(body: impl FnOnce() -> Result<u64, Status>) -> i64 {
    catch(|| body()?.try_into().map_err(|_| Status::Limit)).unwrap_or_else(|status| status as i64)
}

/// [`guard`] for an export that returns a new handle, or NULL.
pub fn guard_new<T>(body: impl FnOnce() -> Result<T, Status>) -> *mut T {
    catch(|| new_handle(body()?)).unwrap_or(ptr::null_mut())
}

/// [`guard`] for an export with an `rsshogi_error *`.
#[inline(always)]
pub unsafe fn guard_detail<T: Code>(
    error: *mut rsshogi_error,
    body: impl FnOnce() -> Result<T, Error>,
) -> i32 {
    // SAFETY: the contract.
    catch(body).map_or_else(|cause| unsafe { report(cause, error) }, T::code)
}

/// [`guard_detail`] for an export that writes one out-parameter, on success only.
#[inline(always)]
pub unsafe fn guard_detail_into<T>(
    out: *mut T,
    error: *mut rsshogi_error,
    body: impl FnOnce() -> Result<T, Error>,
) -> i32 {
    // SAFETY: the contract.
    unsafe {
        guard_detail(error, || {
            output(out)?.write(body()?);
            Ok(())
        })
    }
}

#[cold]
unsafe fn report(cause: Error, error: *mut rsshogi_error) -> i32 {
    if !error.is_null() {
        // SAFETY: the contract. The status is taken, so a misaligned pointer cannot be refused.
        unsafe { error.write_unaligned(rsshogi_error::from(&cause)) };
    }
    cause.status() as i32
}

/// Moves a value to the heap for the caller to own. Unlike `Box::new`, it fails without aborting.
pub fn new_handle<T>(value: T) -> Result<*mut T, Status> {
    const { assert!(size_of::<T>() > 0) };
    // SAFETY: the layout is not empty.
    let handle = unsafe { alloc::alloc(alloc::Layout::new::<T>()) }.cast::<T>();
    if handle.is_null() {
        return Err(Status::OutOfMemory);
    }
    // SAFETY: the memory was just allocated for a `T`.
    unsafe { handle.write(value) };
    Ok(handle)
}

/// Releases what [`new_handle`] gave, or nothing for NULL.
pub unsafe fn free_handle<T>(handle: *mut T) {
    if !handle.is_null() {
        guard(|| {
            // SAFETY: the contract; `new_handle` allocates as `Box` does.
            drop(unsafe { Box::from_raw(handle) });
            Ok(())
        });
    }
}

/// Refuses NULL and, since casts of byte buffers can make one, a misaligned pointer.
#[inline(always)]
fn check_pointer<T>(pointer: *const T, count: usize) -> Result<(), Status> {
    if pointer.is_null() {
        Err(rarely(Status::Null))
    } else if !pointer.is_aligned() || count > isize::MAX as usize / size_of::<T>() {
        Err(rarely(Status::Argument))
    } else {
        Ok(())
    }
}

#[inline(always)]
pub unsafe fn borrow<'a, T>(pointer: *const T) -> Result<&'a T, Status> {
    // SAFETY: the contract, for a pointer that is not NULL.
    check_pointer(pointer, 1).map(|()| unsafe { &*pointer })
}

#[inline(always)]
pub unsafe fn borrow_mut<'a, T>(pointer: *mut T) -> Result<&'a mut T, Status> {
    // SAFETY: the contract, for a pointer that is not NULL.
    check_pointer(pointer, 1).map(|()| unsafe { &mut *pointer })
}

/// Options whose first field is their size, or the defaults for NULL.
pub unsafe fn sized_options<T: Copy + Default>(options: *const T) -> Result<T, Status> {
    if options.is_null() {
        return Ok(T::default());
    }
    // SAFETY: the contract. The size is read first, since it says how much more there is.
    unsafe {
        let is_whole = *borrow(options.cast::<u32>())? as usize == size_of::<T>();
        if is_whole { borrow(options).copied() } else { Err(Status::Argument) }
    }
}

/// An out-parameter. Take it before doing the work, and write it on success only.
#[inline(always)]
pub unsafe fn output<'a, T>(pointer: *mut T) -> Result<&'a mut MaybeUninit<T>, Status> {
    // SAFETY: the contract.
    unsafe { borrow_mut(pointer.cast()) }
}

/// An out-parameter that the caller may leave NULL.
#[inline(always)]
pub unsafe fn optional_output<'a, T>(
    pointer: *mut T,
) -> Result<Option<&'a mut MaybeUninit<T>>, Status> {
    // SAFETY: the contract.
    (!pointer.is_null()).then(|| unsafe { output(pointer) }).transpose()
}

/// The addresses of `count` items, or none for NULL.
#[inline(always)]
pub fn extent<T>(pointer: *const T, count: usize) -> Range<usize> {
    let size = if pointer.is_null() { 0 } else { count.saturating_mul(size_of::<T>()) };
    pointer.addr()..pointer.addr().saturating_add(size)
}

/// Refuses arrays that overlap, which even a safe language lets its users pass.
#[inline(always)]
pub fn check_apart<const N: usize>(extents: [Range<usize>; N]) -> Result<(), Status> {
    let overlap = |a: &Range<usize>, b: &Range<usize>| a.start.max(b.start) < a.end.min(b.end);
    let any = (0..N).any(|at| extents[..at].iter().any(|other| overlap(other, &extents[at])));
    if any { Err(Status::Argument) } else { Ok(()) }
}

#[inline(always)]
pub unsafe fn array<'a, T>(pointer: *const T, count: usize) -> Result<&'a [T], Status> {
    if count == 0 {
        return Ok(&[]);
    }
    // SAFETY: the contract, for a pointer that is not NULL.
    check_pointer(pointer, count).map(|()| unsafe { slice::from_raw_parts(pointer, count) })
}

#[inline(always)]
pub unsafe fn array_mut<'a, T>(pointer: *mut T, count: usize) -> Result<&'a mut [T], Status> {
    if count == 0 {
        return Ok(&mut []);
    }
    // SAFETY: the contract, for a pointer that is not NULL.
    check_pointer(pointer, count).map(|()| unsafe { slice::from_raw_parts_mut(pointer, count) })
}

/// An array to be written, which the caller need not have initialised.
#[inline(always)]
pub unsafe fn output_array<'a, T>(
    pointer: *mut T,
    capacity: usize,
) -> Result<&'a mut [MaybeUninit<T>], Status> {
    // SAFETY: the contract.
    unsafe { array_mut(pointer.cast(), capacity) }
}

/// Copies `items` into the caller's buffer if they all fit, and returns their count.
#[inline(always)]
pub unsafe fn write_array<T>(
    items: impl ExactSizeIterator<Item = T>,
    out: *mut T,
    capacity: usize,
) -> Result<usize, Status> {
    let count = items.len();
    // SAFETY: the contract.
    let out = unsafe { output_array(out, capacity) }?;
    for (slot, item) in out.get_mut(..count).ok_or(Status::BufferTooSmall)?.iter_mut().zip(items) {
        slot.write(item);
    }
    Ok(count)
}

/// [`write_array`] for a list of unbounded length: NULL with capacity 0 asks for the count.
pub unsafe fn write_or_count<T>(
    items: impl ExactSizeIterator<Item = T>,
    out: *mut T,
    capacity: usize,
) -> Result<usize, Status> {
    if out.is_null() && capacity == 0 {
        return Ok(items.len());
    }
    // SAFETY: the contract.
    unsafe { write_array(items, out, capacity) }
}

/// Goes through `items` once, so that their number is known before any is written.
pub fn counted<T: Default>(
    mut items: impl Iterator<Item = T> + Clone,
) -> impl ExactSizeIterator<Item = T> {
    (0..items.clone().count()).map(move |_| items.next().unwrap_or_default())
}

/// Input text as bytes, for parsers of ASCII that name any other byte themselves.
#[inline(always)]
pub unsafe fn text_bytes<'a>(text: *const c_char, length: usize) -> Result<&'a [u8], Status> {
    if length == NUL_TERMINATED {
        // SAFETY: the contract, for a pointer that is not NULL.
        return check_pointer(text, 1).map(|()| unsafe { CStr::from_ptr(text) }.to_bytes());
    }
    // SAFETY: the contract.
    unsafe { array(text.cast(), length) }
}

/// Input text that must be UTF-8.
pub unsafe fn text_str<'a>(text: *const c_char, length: usize) -> Result<&'a str, Error> {
    // SAFETY: the contract.
    str::from_utf8(unsafe { text_bytes(text, length) }?).map_err(|cause| {
        let offset = cause.valid_up_to();
        Error::new(Status::Encoding, format!("byte {offset}: not UTF-8")).at_offset(offset as u64)
    })
}

/// Text out: has `fill` write `length` bytes, adds a NUL and returns the length, or only measures.
#[inline(always)]
unsafe fn write_with(
    length: usize,
    out: *mut c_char,
    capacity: usize,
    fill: impl FnOnce(&mut [MaybeUninit<u8>]),
) -> Result<i32, Status> {
    let result = i32::try_from(length).map_err(|_| Status::Limit)?;
    if out.is_null() {
        return if capacity == 0 { Ok(result) } else { Err(Status::Null) };
    }
    if capacity <= length {
        return Err(Status::BufferTooSmall);
    }
    // SAFETY: the contract, and `capacity` covers the text and its NUL.
    let out = unsafe { slice::from_raw_parts_mut(out.cast::<MaybeUninit<u8>>(), length + 1) };
    out[length].write(0);
    fill(&mut out[..length]);
    Ok(result)
}

#[inline(always)]
pub unsafe fn write_text(
    text: impl AsRef<[u8]>,
    out: *mut c_char,
    capacity: usize,
) -> Result<i32, Status> {
    let text = text.as_ref();
    // SAFETY: the contract.
    unsafe { write_with(text.len(), out, capacity, |room| copy_bytes(text, room)) }
}

/// [`write_text`] for a text that may be long. It is formatted twice and never allocated.
pub unsafe fn write_display(
    text: impl Display,
    out: *mut c_char,
    capacity: usize,
) -> Result<i32, Status> {
    /// Counts every byte, and copies those that there is room for.
    struct Filling<'a>(&'a mut [MaybeUninit<u8>], usize);
    impl Write for Filling<'_> {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            copy_bytes(piece.as_bytes(), self.0.get_mut(self.1..).unwrap_or_default());
            self.1 += piece.len();
            Ok(())
        }
    }
    let fill = |room: &mut [MaybeUninit<u8>]| {
        let mut filling = Filling(room, 0);
        write!(filling, "{text}").expect("taking a piece cannot fail");
        filling.1
    };
    // SAFETY: the contract.
    unsafe { write_with(fill(&mut []), out, capacity, |room| _ = fill(room)) }
}

#[inline(always)]
fn copy_bytes(bytes: &[u8], room: &mut [MaybeUninit<u8>]) {
    for (slot, &byte) in room.iter_mut().zip(bytes) {
        slot.write(byte);
    }
}

/// Refuses any bit of `flags` outside `known`.
#[inline(always)]
pub fn check_flags(flags: u32, known: u32) -> Result<(), Status> {
    if flags & !known == 0 { Ok(()) } else { Err(Status::Flags) }
}

/// Whether `flags` has each of the `known` bits. Any other is refused.
#[inline(always)]
pub fn read_flags<const N: usize>(flags: u32, known: [u32; N]) -> Result<[bool; N], Status> {
    check_flags(flags, known.iter().sum()).map(|()| known.map(|flag| flags & flag != 0))
}

/// States a public struct's size and offsets. `build.rs` copies them into the header, so that both
/// compilers check them.
macro_rules! layout {
    ($type:ty, $size:literal $(, $field:ident: $offset:literal)* $(,)?) => {
        const _: () = {
            assert!(size_of::<$type>() == $size);
            $(assert!(std::mem::offset_of!($type, $field) == $offset);)*
        };
    };
}
pub(super) use layout;
