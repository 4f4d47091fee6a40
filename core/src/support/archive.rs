//! Compressed files and archives, which are named as such rather than misread.

use super::{Error, Result, Status};

/// How many of a file's first bytes [`refuse`] looks at.
pub const HEAD_BYTES: usize = 265;

/// What a file that begins with `head` is packed with.
///
/// Binary data with no header of its own can begin so by chance, gzip's about once in 2^27 files.
/// There, ask only once the data has proved bad.
pub(crate) fn kind_of(head: &[u8]) -> Option<&'static str> {
    Some(match head {
        [0x1f, 0x8b, 8, 0..0x20, ..] => "gzip file",
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => "Zstandard file",
        [0xfd, b'7', b'z', b'X', b'Z', 0, ..] => "xz file",
        [b'B', b'Z', b'h', b'1'..=b'9', 0x31, 0x41, 0x59, 0x26, ..] => "bzip2 file",
        [0x04, 0x22, 0x4d, 0x18, ..] => "LZ4 file",
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] | [b'P', b'K', 7, 8, ..] => "zip archive",
        [b'7', b'z', 0xbc, 0xaf, 0x27, 0x1c, ..] => "7z archive",
        [b'R', b'a', b'r', b'!', 0x1a, 7, ..] => "RAR archive",
        [_, _, b'-', b'l', b'h', b'0'..=b'7' | b'd', b'-', ..] if head.get(20) < Some(&4) => {
            "LZH archive"
        }
        _ if matches!(head.get(257..HEAD_BYTES), Some(b"ustar\x0000" | b"ustar  \0")) => {
            "tar archive"
        }
        _ => return None,
    })
}

/// Fails for a file that has to be unpacked first.
pub fn refuse(head: &[u8]) -> Result<()> {
    kind_of(head).map_or(Ok(()), |kind| Err(refusal(kind)))
}

/// For a `kind` from [`kind_of`].
pub(crate) fn refusal(kind: &str) -> Error {
    let or_else = match kind {
        "gzip file" => ", or end its name in .gz",
        "Zstandard file" => ", or end its name in .zst",
        "xz file" => ", or end its name in .xz",
        _ => "",
    };
    let cause =
        format_args!("the data is compressed or archived ({kind}); unpack it first{or_else}");
    Error::new(Status::UnknownFormat, cause)
}

/// [`refuse`] for a file whose name says nothing. It passes what is no readable, regular file.
#[cfg(feature = "files")]
pub fn refuse_file(path: &std::path::Path) -> Result<()> {
    refuse(&super::Input::head_of(path, HEAD_BYTES)).map_err(|error| error.context(path.display()))
}
