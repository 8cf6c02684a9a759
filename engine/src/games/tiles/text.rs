//! A board drawn as text.

use std::fmt;

use super::Board;

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.cells().chunks(self.width()) {
            for &tile in row {
                if tile == 0 { f.write_str("  .")? } else { write!(f, "{tile:3}")? }
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
