//! Bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// Decodes `bytes`, and tells which encoding was used. Undecodable bytes become U+FFFD.
pub fn decode<'a>(
    bytes: &'a [u8],
    encoding: Option<&'static Encoding>,
) -> (Cow<'a, str>, &'static Encoding) {
    let encoding = encoding.unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(Some(b"jp"), Utf8Detection::Allow)
    });
    let (text, used, _) = encoding.decode(bytes);
    (text, used)
}

/// The start of a user's text, in quotes, for an error message.
pub fn quote(text: impl AsRef<[u8]>) -> String {
    const MAX_BYTES: usize = 48;
    let bytes = text.as_ref();
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(MAX_BYTES)]);
    let more = if bytes.len() > MAX_BYTES { "..." } else { "" };
    format!("'{}{more}'", start.escape_debug())
}

/// UTF-8 text without the byte order mark that a file's first line may carry.
#[inline]
pub fn without_bom(text: &[u8]) -> &[u8] {
    text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text)
}
