//! The times on a move line.

use crate::notation::japanese::Scanner;

/// Takes what follows a move, `( 0:16/00:00:16)+`, and gives the first time in milliseconds. The
/// running total is often wrong, and so is the `+`.
#[inline(always)]
pub fn times(text: &mut Scanner) -> Option<u32> {
    let mut time = None;
    loop {
        text.spaces();
        if let Some((length, milliseconds)) = time_group(text.0.as_bytes()) {
            text.0 = &text.0[length..];
            time = time.or(milliseconds);
        } else if !text.word("+") {
            return time;
        }
    }
}

/// The length of the group that `bytes` start with, and its first time if it has one.
#[inline(always)]
fn time_group(bytes: &[u8]) -> Option<(usize, Option<u32>)> {
    let digit = |byte: u8| u32::from(byte & 0x0f);
    // The form that nearly every program writes. A space counts as 0.
    if let Some(&[b'(', m1, m0, b':', s1, s0, b'/', ref total @ .., b')']) =
        bytes.first_chunk::<16>()
        && (m1 == b' ' || m1.is_ascii_digit())
        && [m0, s1, s0].iter().all(u8::is_ascii_digit)
        && total.iter().all(|byte| (b'0'..=b':').contains(byte))
    {
        let seconds = 600 * digit(m1) + 60 * digit(m0) + 10 * digit(s1) + digit(s0);
        return Some((16, Some(1000 * seconds)));
    }
    let inside = bytes.strip_prefix(b"(")?;
    let (mut seconds, mut field, mut colons, mut readable) = (0u32, None, 0, true);
    let mut first_length = 0;
    for &byte in inside.iter().take_while(|&&byte| byte != b'/' && byte != b')') {
        first_length += 1;
        match byte {
            b'0'..=b'9' => {
                field = Some(field.unwrap_or(0u32).saturating_mul(10).saturating_add(digit(byte)))
            }
            b':' => {
                seconds = seconds.saturating_add(field.take().unwrap_or(0)).saturating_mul(60);
                colons += 1;
            }
            b' ' => {}
            b'-' | b'.' => readable = false,
            _ => return None,
        }
    }
    let total = &inside[first_length..];
    let total_length = total.iter().position(|&byte| !matches!(byte, b' ' | b'-'..=b':'))?;
    // Without a colon or a slash it is a damaged origin.
    (total[total_length] == b')' && colons + total_length > 0).then_some(())?;
    let time =
        field.filter(|_| readable).and_then(|last| seconds.checked_add(last)?.checked_mul(1000));
    Some((first_length + total_length + 2, time))
}
