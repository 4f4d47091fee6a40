//! A byte that indexes a table with no bounds check.

#![allow(unsafe_code)]

/// A byte below `LIMIT`, which is a power of two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Below<const LIMIT: u8>(u8);

impl<const LIMIT: u8> Below<LIMIT> {
    /// Keeps the low bits. Where they are known to be all, this costs nothing.
    #[inline(always)]
    pub const fn new(value: u8) -> Self {
        Self(value % LIMIT)
    }

    #[inline(always)]
    pub const fn get(self) -> u8 {
        // SAFETY: `new` and `default` are the only ways to make one.
        unsafe { std::hint::assert_unchecked(self.0 < LIMIT) };
        self.0
    }
}
