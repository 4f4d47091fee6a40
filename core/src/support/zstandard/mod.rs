//! Zstandard: the C library, or where there is no C compiler one in Rust that packs less tightly.

#[cfg(feature = "libzstd")]
mod in_c;
#[cfg(any(test, not(feature = "libzstd")))]
mod in_rust;

#[cfg(feature = "libzstd")]
pub use in_c::*;
#[cfg(not(feature = "libzstd"))]
pub use in_rust::*;

#[cfg(all(test, feature = "libzstd"))]
mod tests {
    use std::io::{self, Read};

    use super::{in_c, in_rust};

    fn text(length: usize) -> Vec<u8> {
        (0u64..)
            .flat_map(|number| (number * number % 1009).to_string().into_bytes())
            .take(length)
            .collect()
    }

    fn read(stream: io::Result<impl Read>) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        stream.ok()?.read_to_end(&mut bytes).ok().map(|_| bytes)
    }

    #[test]
    fn each_reads_the_blocks_of_the_other() {
        let block = text(5000);
        let by_c = in_c::BlockPacker::new().unwrap().pack(&block).unwrap();
        let by_rust = in_rust::BlockPacker::new().unwrap().pack(&block).unwrap();
        let (mut c, mut rust) = (Vec::with_capacity(5000), Vec::with_capacity(5000));
        assert_eq!(in_c::BlockUnpacker::new().unwrap().unpack(&by_rust, &mut c), Some(5000));
        let mut unpacker = in_rust::BlockUnpacker::new().unwrap();
        assert_eq!(unpacker.unpack(&by_c, &mut Vec::with_capacity(4999)), None);
        assert_eq!(unpacker.unpack(&by_c, &mut rust), Some(5000));
        assert!(c == block && rust == block);
    }

    #[test]
    fn each_reads_the_streams_of_the_other() {
        for length in [0, 1, 1_200_000] {
            let bytes = text(length);
            let (mut c, mut rust) = (in_c::Packer::new().unwrap(), in_rust::Packer::new().unwrap());
            for part in bytes.chunks(65536) {
                c.write(part).and(rust.write(part)).unwrap();
            }
            let skippable = b"\x50\x2a\x4d\x18\x02\0\0\0ab";
            let joined = [&c.finish().unwrap(), &skippable[..], &rust.finish().unwrap()].concat();
            assert!(read(in_c::unpack(&joined[..], 27)) == Some(bytes.repeat(2)));
            assert!(read(in_rust::unpack(&joined[..], 27)) == Some(bytes.repeat(2)));
        }
    }

    #[test]
    fn the_one_in_rust_refuses_a_stream_that_is_cut_or_changed() {
        let mut packer = in_c::Packer::new().unwrap();
        packer.write(&text(300)).unwrap();
        let whole = packer.finish().unwrap();
        for at in 0..whole.len() {
            assert_eq!(read(in_rust::unpack(&whole[..at], 27)), None, "cut at {at}");
            let mut changed = whole.clone();
            changed[at] ^= 4;
            assert!(read(in_rust::unpack(&changed[..], 27)).is_none_or(|bytes| bytes == text(300)));
        }
    }
}
