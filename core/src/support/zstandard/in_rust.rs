use std::io::{self, BufRead, Read};

use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};
use ruzstd::encoding::{self, CompressionLevel};

use crate::support::Result;

fn frame(bytes: &[u8]) -> Vec<u8> {
    encoding::compress_to_vec(bytes, CompressionLevel::Fastest)
}

pub struct BlockPacker;

impl BlockPacker {
    pub fn new() -> Option<Self> {
        Some(Self)
    }

    pub fn pack(&mut self, block: &[u8]) -> Result<Vec<u8>> {
        Ok(frame(block))
    }
}

pub struct BlockUnpacker(FrameDecoder);

impl BlockUnpacker {
    pub fn new() -> Option<Self> {
        Some(Self(FrameDecoder::new()))
    }

    /// Fills the capacity of an empty `block`, and gives its length.
    pub fn unpack(&mut self, stored: &[u8], block: &mut Vec<u8>) -> Option<usize> {
        self.0.decode_all_to_vec(stored, block).ok().map(|()| block.len())
    }
}

pub fn unpack<R: BufRead>(packed: R, window_bits: u32) -> io::Result<impl Read + use<R>> {
    let mut decoder = FrameDecoder::new();
    decoder.set_max_window_size(1 << window_bits);
    Ok(Frames { packed, decoder, has_begun: false })
}

/// The crate's own reader stops after one frame, and checks no checksum.
struct Frames<R> {
    packed: R,
    decoder: FrameDecoder,
    has_begun: bool,
}

impl<R: BufRead> Frames<R> {
    /// Whether there is another.
    fn begin_frame(&mut self) -> io::Result<bool> {
        while !self.has_begun || !self.packed.fill_buf()?.is_empty() {
            self.has_begun = true;
            match self.decoder.init(&mut self.packed) {
                Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                    length,
                    ..
                })) => {
                    let mut skipped = self.packed.by_ref().take(length.into());
                    if io::copy(&mut skipped, &mut io::sink())? < length.into() {
                        return Err(io::ErrorKind::UnexpectedEof.into());
                    }
                }
                begun => return begun.map(|()| true).map_err(io::Error::other),
            }
        }
        Ok(false)
    }
}

impl<R: BufRead> Read for Frames<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoder.can_collect() == 0 {
            if self.decoder.is_finished() {
                let stored = self.decoder.get_checksum_from_data();
                if stored.is_some() && stored != self.decoder.get_calculated_checksum() {
                    return Err(io::Error::other("it fails its checksum"));
                }
                if !self.begin_frame()? {
                    return Ok(0);
                }
            }
            let one = BlockDecodingStrategy::UptoBlocks(1);
            self.decoder.decode_blocks(&mut self.packed, one).map_err(io::Error::other)?;
        }
        self.decoder.read(buffer)
    }
}

/// A stream with a checksum, packed into memory. The crate packs only whole frames, so it is a run of them.
#[derive(Default)]
pub struct Packer {
    waiting: Vec<u8>,
    packed: Vec<u8>,
}

impl Packer {
    const FRAME: usize = 1 << 20;

    pub fn new() -> io::Result<Self> {
        Ok(Self::default())
    }

    /// Gives what is packed so far, for the caller to drain.
    pub fn write(&mut self, bytes: &[u8]) -> io::Result<&mut Vec<u8>> {
        if self.waiting.len() >= Self::FRAME {
            self.packed.append(&mut frame(&self.waiting));
            self.waiting.clear();
        }
        self.waiting.extend_from_slice(bytes);
        Ok(&mut self.packed)
    }

    pub fn finish(self) -> io::Result<Vec<u8>> {
        Ok([self.packed, frame(&self.waiting)].concat())
    }
}
