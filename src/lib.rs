//! The C ABI over `rsshogi-core`. The interface is `include/rsshogi.h`.

pub mod ffi;
