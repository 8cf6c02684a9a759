//! Bit streams, most significant bit first, as URL-safe base64 that ends in a CRC-32.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::{CodeError, MAX_LENGTH};

const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// A number takes a byte for each seven of its bits, so that the usual small ones take one.
const DIGIT_BITS: usize = 7;
const DIGIT_MASK: u64 = (1 << DIGIT_BITS) - 1;
/// Set in each byte of a number but its last.
const MORE_FOLLOWS: u64 = 1 << DIGIT_BITS;

/// The bits needed for any value below `count`.
fn width_for(count: usize) -> u32 {
    count.next_power_of_two().ilog2()
}

#[derive(Default)]
pub(crate) struct BitWriter {
    bytes: Vec<u8>,
    length: usize,
}

impl BitWriter {
    pub fn put(&mut self, value: usize, width: u32) {
        for bit in (0..width).rev() {
            if self.length.is_multiple_of(8) {
                self.bytes.push(0);
            }
            self.bytes[self.length / 8] |= ((value >> bit & 1) as u8) << (7 - self.length % 8);
            self.length += 1;
        }
    }

    pub fn put_below(&mut self, value: usize, count: usize) {
        self.put(value, width_for(count));
    }

    /// Seven bits a byte, lowest first; the top bit says that more follow.
    pub fn put_number(&mut self, mut number: u64) {
        while number >= MORE_FOLLOWS {
            self.put((number & DIGIT_MASK | MORE_FOLLOWS) as usize, u8::BITS);
            number >>= DIGIT_BITS;
        }
        self.put(number as usize, u8::BITS);
    }

    pub fn put_text(&mut self, text: &str) {
        self.put_number(text.len() as u64);
        text.bytes().for_each(|byte| self.put(byte.into(), u8::BITS));
    }

    pub fn into_text(mut self) -> String {
        self.bytes.extend(CHECKSUM.checksum(&self.bytes).to_be_bytes());
        URL_SAFE_NO_PAD.encode(self.bytes)
    }
}

pub(crate) struct BitReader {
    bytes: Vec<u8>,
    position: usize,
    /// Whether the code's format is the one for large boards.
    pub is_large: bool,
}

impl BitReader {
    pub fn from_text(text: &str) -> Result<Self, CodeError> {
        if text.len() > MAX_LENGTH {
            return Err(CodeError::TooLong);
        }
        let is_foreign = |c: &char| !c.is_ascii_alphanumeric() && !matches!(c, '-' | '_');
        if let Some(character) = text.chars().find(is_foreign) {
            return Err(CodeError::Character(character));
        }
        let bytes = URL_SAFE_NO_PAD.decode(text).map_err(|_| CodeError::Checksum)?;
        match bytes.split_last_chunk() {
            Some((body, &sum)) if CHECKSUM.checksum(body) == u32::from_be_bytes(sum) => {
                Ok(Self { bytes: body.to_vec(), position: 0, is_large: false })
            }
            _ => Err(CodeError::Checksum),
        }
    }

    pub fn take(&mut self, width: u32) -> Result<usize, CodeError> {
        (0..width).try_fold(0, |value, _| {
            let byte = self.bytes.get(self.position / 8).ok_or(CodeError::Truncated)?;
            let bit = byte >> (7 - self.position % 8) & 1;
            self.position += 1;
            Ok(value << 1 | usize::from(bit))
        })
    }

    /// Reads what `put_below` wrote. A forged value may reach `count`: callers check it.
    pub fn take_below(&mut self, count: usize) -> Result<usize, CodeError> {
        self.take(width_for(count))
    }

    pub fn take_choice<T: Copy>(&mut self, all: &[T], width: u32) -> Result<T, CodeError> {
        all.get(self.take(width)?).copied().ok_or(CodeError::Newer)
    }

    /// A count in `width` bits, then that many items.
    pub fn take_list<T>(
        &mut self,
        width: u32,
        item: impl Fn(&mut Self) -> Result<T, CodeError>,
    ) -> Result<Vec<T>, CodeError> {
        (0..self.take(width)?).map(|_| item(self)).collect()
    }

    pub fn take_number(&mut self) -> Result<u64, CodeError> {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(DIGIT_BITS) {
            let byte = self.take(u8::BITS)? as u64;
            number |= (byte & DIGIT_MASK) << shift;
            if byte < MORE_FOLLOWS {
                return Ok(number);
            }
        }
        Err(CodeError::NotCanonical)
    }

    pub fn take_text(&mut self) -> Result<String, CodeError> {
        let bytes = (0..self.take_number()?).map(|_| self.take(u8::BITS).map(|byte| byte as u8));
        String::from_utf8(bytes.collect::<Result<_, _>>()?).map_err(|_| CodeError::NotCanonical)
    }
}
