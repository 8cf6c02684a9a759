//! Opt-in 8-7 tables for the 4×4 board, and their file.

use std::io::{self, Read, Write};
use std::ops::ControlFlow;

use super::tables::Tables;
use crate::search::progress::ProgressSink;
use crate::{Cancelled, Progress};

/// Names the groups and the layout of their bits. Any change to either needs a new one.
const HEADER: &[u8] = b"unshuffle 4x4 tables, format 1\n";
const GROUPS: [&[u8]; 2] = [&[1, 2, 3, 4, 5, 6, 7, 8], &[9, 10, 11, 12, 13, 14, 15]];
/// The one width and height that they serve.
pub(super) const SIZE: (usize, usize) = (4, 4);

/// Tables of about 220 MB, with which a [`Solver`](crate::Solver) searches 4×4 boards tens of
/// times faster.
pub struct LargeTables(pub(super) Tables);

impl LargeTables {
    /// Builds them, which takes some seconds and three times their size in memory.
    ///
    /// # Errors
    /// If the callback cancels.
    pub fn build(
        mut on_progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Self, Cancelled> {
        Tables::new(SIZE, &GROUPS).built(&mut ProgressSink(&mut on_progress)).map(Self)
    }

    /// Writes them with a checksum for each table.
    ///
    /// # Errors
    /// If the writer fails.
    pub fn write(&self, mut to: impl Write) -> io::Result<()> {
        to.write_all(HEADER)?;
        self.0.patterns.iter().try_for_each(|pattern| {
            to.write_all(&crc32fast::hash(&pattern.bits).to_le_bytes())?;
            to.write_all(&pattern.bits)
        })
    }

    /// Reads and checks what [`LargeTables::write`] wrote.
    ///
    /// # Errors
    /// If the reader fails, or the data is of another format, cut short or changed.
    pub fn read(from: impl Read) -> io::Result<Self> {
        Self::read_into(Tables::new(SIZE, &GROUPS), from)
    }

    /// Fills `tables`, which say how many bytes to expect.
    fn read_into(mut tables: Tables, mut from: impl Read) -> io::Result<Self> {
        let invalid = |reason| io::Error::new(io::ErrorKind::InvalidData, reason);
        let mut header = [0; HEADER.len()];
        from.read_exact(&mut header)?;
        if header != HEADER {
            return Err(invalid("these are not tables of this format"));
        }
        for pattern in &mut tables.patterns {
            let mut checksum = [0; 4];
            from.read_exact(&mut checksum)?;
            pattern.bits = vec![0; pattern.size()];
            from.read_exact(&mut pattern.bits)?;
            if crc32fast::hash(&pattern.bits) != u32::from_le_bytes(checksum) {
                return Err(invalid("a table's checksum is wrong"));
            }
        }
        Ok(Self(tables))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tables for 2×3, whose file has the same form and is small.
    fn unbuilt() -> Tables {
        Tables::new((2, 3), &[&[1, 2, 3], &[4, 5]])
    }

    fn written(tables: &LargeTables) -> Vec<u8> {
        let mut file = Vec::new();
        tables.write(&mut file).unwrap();
        file
    }

    fn good_file() -> Vec<u8> {
        let tables = unbuilt().built(&mut ProgressSink(&mut |_| ControlFlow::Continue(())));
        written(&LargeTables(tables.unwrap()))
    }

    fn fault(file: &[u8]) -> Option<io::ErrorKind> {
        LargeTables::read_into(unbuilt(), file).err().map(|error| error.kind())
    }

    #[test]
    fn tables_are_read_as_they_were_written() {
        let file = good_file();
        assert_eq!(written(&LargeTables::read_into(unbuilt(), &file[..]).unwrap()), file);
    }

    #[test]
    fn tables_with_any_byte_changed_or_cut_off_are_refused() {
        let file = good_file();
        for at in 0..file.len() {
            let mut changed = file.clone();
            changed[at] ^= 1;
            assert_eq!(fault(&changed), Some(io::ErrorKind::InvalidData), "byte {at}");
            assert_eq!(fault(&file[..at]), Some(io::ErrorKind::UnexpectedEof), "byte {at}");
        }
    }
}
