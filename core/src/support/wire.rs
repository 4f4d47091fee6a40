//! Little-endian integers and varints, in and out.

use super::{Error, Result, Status};

/// What is left to read. Running out is `Status::Truncated`.
pub struct Cursor<'a>(pub &'a [u8]);

impl<'a> Cursor<'a> {
    #[inline]
    pub fn take(&mut self, count: usize) -> Result<&'a [u8], Status> {
        self.0.split_off(..count).ok_or(Status::Truncated)
    }

    #[inline]
    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Status> {
        let (bytes, rest) = self.0.split_first_chunk().ok_or(Status::Truncated)?;
        self.0 = rest;
        Ok(*bytes)
    }

    #[inline]
    pub fn u8(&mut self) -> Result<u8, Status> {
        self.array().map(u8::from_le_bytes)
    }

    #[inline]
    pub fn u16(&mut self) -> Result<u16, Status> {
        self.array().map(u16::from_le_bytes)
    }

    #[inline]
    pub(crate) fn i16(&mut self) -> Result<i16, Status> {
        self.array().map(i16::from_le_bytes)
    }

    #[inline]
    pub fn u32(&mut self) -> Result<u32, Status> {
        self.array().map(u32::from_le_bytes)
    }

    #[inline]
    pub fn u64(&mut self) -> Result<u64, Status> {
        self.array().map(u64::from_le_bytes)
    }

    /// Takes padded forms too.
    #[inline]
    pub(crate) fn varint(&mut self) -> Result<u32> {
        let mut value = 0u64;
        for shift in [0, 7, 14, 21, 28] {
            let byte = self.u8()?;
            value |= u64::from(byte & 0x7f) << shift;
            if let (0..0x80, Ok(value)) = (byte, value.try_into()) {
                return Ok(value);
            }
        }
        Err(corrupt("a varint exceeds 32 bits"))
    }
}

/// Maps 0, -1, 1, -2 and so on to 0, 1, 2, 3, so that small values make short varints.
#[inline]
pub(crate) fn zigzag(value: i32) -> u32 {
    (value << 1 ^ value >> 31).cast_unsigned()
}

#[inline]
pub(crate) fn unzigzag(bits: u32) -> i32 {
    (bits >> 1).cast_signed() ^ -(bits & 1).cast_signed()
}

#[cold]
pub(crate) fn corrupt(message: impl std::fmt::Display) -> Error {
    Error::new(Status::Corrupt, message)
}

/// Appends to a buffer, failing where `Vec` would abort.
pub trait Put {
    fn put(&mut self, bytes: &[u8]) -> Result<(), Status>;

    #[inline]
    fn put_u16s(&mut self, values: &[u16]) -> Result<(), Status> {
        values.iter().try_for_each(|value| self.put(&value.to_le_bytes()))
    }

    #[inline]
    fn put_varint(&mut self, mut value: u32) -> Result<(), Status> {
        while value >= 0x80 {
            self.put(&[value as u8 | 0x80])?;
            value >>= 7;
        }
        self.put(&[value as u8])
    }
}

impl Put for Vec<u8> {
    #[inline(always)]
    fn put(&mut self, bytes: &[u8]) -> Result<(), Status> {
        self.try_reserve(bytes.len())?;
        self.extend_from_slice(bytes);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn varints_have_32_bits() {
        let mut bytes = Vec::new();
        bytes.put_varint(300).and_then(|()| bytes.put_varint(zigzag(i32::MIN))).unwrap();
        assert_eq!(bytes, [0xac, 2, 0xff, 0xff, 0xff, 0xff, 0x0f]);
        let mut input = Cursor(&bytes);
        assert_eq!(input.varint().unwrap(), 300);
        assert_eq!(unzigzag(input.varint().unwrap()), i32::MIN);
        assert_eq!(input.varint().unwrap_err().status(), Status::Truncated);
        let too_long = Cursor(&[0xff, 0xff, 0xff, 0xff, 0x10]).varint();
        assert_eq!(too_long.unwrap_err().status(), Status::Corrupt);
    }
}
