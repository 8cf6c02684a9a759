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
    pub fn read(mut from: impl Read) -> io::Result<Self> {
        let invalid = |reason| io::Error::new(io::ErrorKind::InvalidData, reason);
        let mut header = [0; HEADER.len()];
        from.read_exact(&mut header)?;
        if header != HEADER {
            return Err(invalid("these are not tables of this format"));
        }
        let mut tables = Tables::new(SIZE, &GROUPS);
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
