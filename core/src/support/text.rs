//! Bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{CoderResult, Encoding, UTF_8};

use super::Status;

pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub encoding: &'static Encoding,
    /// Neither the caller nor a byte order mark named the encoding.
    pub is_guess: bool,
    /// Some bytes did not fit it, and became U+FFFD.
    pub is_damaged: bool,
}

/// A byte order mark overrides `named`. Without either, the detector judges.
pub fn decode<'a>(
    bytes: &'a [u8],
    named: Option<&'static Encoding>,
) -> Result<Decoded<'a>, Status> {
    let (known, bytes) = Encoding::for_bom(bytes)
        .map_or((named, bytes), |(marked, length)| (Some(marked), &bytes[length..]));
    let encoding = known.unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
        detector.feed(bytes, true);
        detector.guess(Some(b"jp"), Utf8Detection::Allow)
    });
    let is_guess = known.is_none();
    if encoding == UTF_8
        && let Some(text) = UTF_8.decode_without_bom_handling_and_without_replacement(bytes)
    {
        return Ok(Decoded { text, encoding, is_guess, is_damaged: false });
    }
    // `Encoding::decode` would abort without memory.
    let (mut decoder, mut text) = (encoding.new_decoder_without_bom_handling(), String::new());
    text.try_reserve_exact(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(usize::MAX))?;
    let (CoderResult::InputEmpty, _, is_damaged) = decoder.decode_to_string(bytes, &mut text, true)
    else {
        return Err(Status::Internal);
    };
    Ok(Decoded { text: text.into(), encoding, is_guess, is_damaged })
}

/// `parts` as one string. It fails, rather than aborts, without memory.
#[inline(always)]
pub fn concat(parts: &[&str]) -> Result<String, Status> {
    let mut text = String::new();
    text.try_reserve_exact(parts.iter().map(|part| part.len()).sum())?;
    parts.iter().for_each(|part| text.push_str(part));
    Ok(text)
}

pub(crate) fn copy_text(text: &str) -> Result<String, Status> {
    concat(&[text])
}

pub(crate) fn into_string(text: Cow<str>) -> Result<String, Status> {
    match text {
        Cow::Borrowed(text) => copy_text(text),
        Cow::Owned(text) => Ok(text),
    }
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
pub(crate) fn without_bom(text: &[u8]) -> &[u8] {
    text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text)
}
