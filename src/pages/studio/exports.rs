//! Boards as files: a pack, a table, or pictures.

use std::io::Write;
use std::sync::Arc;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use unshuffle_art::{Ground, Picture};
use unshuffle_engine::Puzzle;
use unshuffle_protocol::request::WritePack;

use super::stored_set::StoredSet;
use crate::browser::{self, clock, files, slices, worker};
use crate::model::messages::{SiteMessage, StudioMessage};
use crate::model::studio::board_set::SetBoard;
use crate::model::studio::table::Table;
use crate::ui::spawn;

/// Writes a file that is named for the set, and says so. `write` is given that name.
fn save(
    set: StoredSet,
    count: usize,
    (ending, media_type): (&'static str, &'static str),
    write: impl AsyncFnOnce(String) -> Result<Vec<u8>, String> + 'static,
) {
    if count == 0 {
        return set.status.say(StudioMessage::NoBoards);
    }
    let name = set.pack_name();
    let file = files::name_for(&name, ending);
    set.status.say(StudioMessage::Exporting);
    spawn(async move {
        match write(name).await {
            Ok(content) => {
                files::save(&file, media_type, content);
                set.status.say(StudioMessage::Saved { count, file: &file });
            }
            Err(cause) => set.status.say(SiteMessage::Failed(&cause)),
        }
    });
}

pub fn pack(set: StoredSet, boards: &[Arc<SetBoard>]) {
    let puzzles = boards.iter().map(|board| board.dealt.clone()).collect();
    save(set, boards.len(), ("json", "application/json"), async |name| {
        let text = worker::ask(WritePack { name, puzzles }).await;
        text.map(String::into_bytes).map_err(|error| error.to_string())
    });
}

/// Opens each board in turn, with its number, and lets the page answer between them.
async fn each_opened(
    boards: &[Arc<SetBoard>],
    mut take: impl FnMut(usize, &Puzzle, &SetBoard),
) -> Result<(), String> {
    slices::each((1..).zip(boards), |(number, board)| {
        let puzzle = Puzzle::from_code(&board.dealt.code)
            .map_err(|error| format!("board {number}: {error}"))?;
        take(number, &puzzle, board);
        Ok(())
    })
    .await
}

pub fn table(set: StoredSet, boards: Vec<Arc<SetBoard>>) {
    save(set, boards.len(), ("csv", "text/csv"), async move |name| {
        let mut table = Table::new(&name, browser::absolute(""));
        each_opened(&boards, |number, puzzle, board| table.add(number, puzzle, &board.dealt))
            .await?;
        Ok(table.into_bytes())
    });
}

/// An archive with an SVG of each, named so that they sort in the set's order.
pub fn pictures(set: StoredSet, boards: Vec<Arc<SetBoard>>) {
    const IN_MEMORY: &str = "memory takes every write";
    save(set, boards.len(), ("zip", "application/zip"), async move |_| {
        let digits = boards.len().to_string().len();
        let now = UtcDateTime::from_unix((clock::now().millis / 1_000) as i64);
        let mut archive = ZipArchiveWriter::new(Vec::new());
        each_opened(&boards, |number, puzzle, _| {
            let name = format!("{number:0digits$}-{}.svg", puzzle.game());
            // Java's reader takes an entry whose size comes after it only if it is deflated.
            let file = archive.new_file(&name).compression_method(CompressionMethod::DEFLATE);
            let (mut entry, config) = file.last_modified(now).start().expect(IN_MEMORY);
            let mut content = config.wrap(DeflateEncoder::new(&mut entry, Compression::fast()));
            let svg = Picture::new(puzzle.board(), Ground::File).to_string();
            content.write_all(svg.as_bytes()).expect(IN_MEMORY);
            let (encoder, descriptor) = content.finish().expect(IN_MEMORY);
            encoder.finish().expect(IN_MEMORY);
            entry.finish(descriptor).expect(IN_MEMORY);
        })
        .await?;
        Ok(archive.finish().expect(IN_MEMORY))
    });
}
