use std::io::{self, BufRead, Read, Write};

use zstd::zstd_safe::{self, CCtx, DCtx};

use crate::support::fallible::with_room;
use crate::support::{Result, Status};

const LEVEL: i32 = 3;

pub struct BlockPacker(CCtx<'static>);

impl BlockPacker {
    pub fn new() -> Option<Self> {
        CCtx::try_create().map(Self)
    }

    pub fn pack(&mut self, block: &[u8]) -> Result<Vec<u8>> {
        let mut stored = with_room(zstd_safe::compress_bound(block.len()))?;
        self.0.compress(&mut stored, block, LEVEL).map_err(|_| Status::OutOfMemory)?;
        Ok(stored)
    }
}

pub struct BlockUnpacker(DCtx<'static>);

impl BlockUnpacker {
    pub fn new() -> Option<Self> {
        DCtx::try_create().map(Self)
    }

    /// Fills the capacity of an empty `block`, and gives its length.
    pub fn unpack(&mut self, stored: &[u8], block: &mut Vec<u8>) -> Option<usize> {
        self.0.decompress(block, stored).ok()
    }
}

pub fn unpack<R: BufRead>(packed: R, window_bits: u32) -> io::Result<impl Read + use<R>> {
    let mut decoder = zstd::Decoder::with_buffer(packed)?;
    decoder.window_log_max(window_bits)?;
    Ok(decoder)
}

/// A stream with a checksum, packed into memory.
pub struct Packer(zstd::Encoder<'static, Vec<u8>>);

impl Packer {
    pub fn new() -> io::Result<Self> {
        let mut encoder = zstd::Encoder::new(Vec::new(), LEVEL)?;
        encoder.include_checksum(true)?;
        Ok(Self(encoder))
    }

    /// Gives what is packed so far, for the caller to drain.
    pub fn write(&mut self, bytes: &[u8]) -> io::Result<&mut Vec<u8>> {
        self.0.write_all(bytes).map(|()| self.0.get_mut())
    }

    pub fn finish(self) -> io::Result<Vec<u8>> {
        self.0.finish()
    }
}
