//! A board drawn layer by layer.

use std::fmt;

use super::Board;

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tiles: Vec<_> = self.tiles().map(|(_, tile)| tile).collect();
        tiles.sort_unstable_by_key(|tile| (tile.at.layer, tile.at.row, tile.at.column));
        for layer in tiles.chunk_by(|a, b| a.at.layer == b.at.layer) {
            write!(f, "L{:<2}", layer[0].at.layer)?;
            (0..self.width() - 1).step_by(2).try_for_each(|column| write!(f, "{column:4}"))?;
            for row in layer.chunk_by(|a, b| a.at.row == b.at.row) {
                write!(f, "\n{:3}", row[0].at.row)?;
                let mut written = 0;
                for tile in row {
                    let end = 2 * usize::from(tile.at.column) + 4;
                    write!(f, "{:>1$}", tile.face.symbol(), end - written)?;
                    written = end;
                }
            }
            f.write_str("\n\n")?;
        }
        writeln!(f, "d dots, b bamboo, c characters, W wind, D dragon, F flower, S season")
    }
}
