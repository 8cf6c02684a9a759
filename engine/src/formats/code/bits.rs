//! Bit streams, most significant bit first, as URL-safe base64 that ends in a CRC-32.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::{CodeError, MAX_LENGTH};

const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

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
        while number >= 0x80 {
            self.put(number as usize & 0x7f | 0x80, 8);
            number >>= 7;
        }
        self.put(number as usize, 8);
    }

    pub fn put_text(&mut self, text: &str) {
        self.put_number(text.len() as u64);
        text.bytes().for_each(|byte| self.put(byte.into(), 8));
    }

    pub fn seal(mut self) -> String {
        self.bytes.extend(CHECKSUM.checksum(&self.bytes).to_be_bytes());
        URL_SAFE_NO_PAD.encode(self.bytes)
    }
}

pub(crate) struct BitReader {
    bytes: Vec<u8>,
    position: usize,
}

impl BitReader {
    pub fn unseal(text: &str) -> Result<Self, CodeError> {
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
                Ok(Self { bytes: body.to_vec(), position: 0 })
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
        for shift in (0..64).step_by(7) {
            let byte = self.take(8)? as u64;
            number |= (byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(CodeError::NotCanonical)
    }

    pub fn take_text(&mut self) -> Result<String, CodeError> {
        let bytes = (0..self.take_number()?).map(|_| self.take(8).map(|byte| byte as u8));
        String::from_utf8(bytes.collect::<Result<_, _>>()?).map_err(|_| CodeError::NotCanonical)
    }
}
