//! A file of all that a player has done, and merging one into what is here.

mod items;
mod reader;
mod writer;

pub use reader::Reader;
pub use writer::Writer;

use super::{NotStored, keeper, photos};
use crate::browser::slices::Slices;
use crate::model::messages::{Imported, RecordMessage, Status};
use crate::model::record::Part;

/// Stability: format 1 has only `records`. The saves of format 2 have no ids, and its help no dates.
/// Every format must open in every later release.
const FORMAT: u32 = 3;

/// The file, and whether the database gave all that it holds.
pub async fn export() -> (String, Result<(), NotStored>) {
    let loaded = keeper::load(Part::all().collect()).await;
    let names: Vec<String> = keeper::read(|it| it.bundles().map(|(name, _)| name.into()).collect());
    let mut writer = Writer::default();
    let mut slices = Slices::begin();
    for name in names {
        slices.go_on().await;
        keeper::read(|record| record.bundle(&name).into_iter().for_each(|it| writer.add(it)));
    }
    (writer.finish(&photos::all().await), loaded)
}

/// Merges a file into what is here, and says what that changed.
pub async fn import(text: &str) -> Status {
    let mut reader = Reader::new(text);
    let mut slices = Slices::begin();
    while reader.read_some() {
        slices.go_on().await;
    }
    let file = match reader.finish() {
        Ok(file) => file,
        Err(fault) => return RecordMessage::WrongFile(fault).into(),
    };
    let Ok(news) = keeper::take_in(&file.record).await else {
        return RecordMessage::ImportNotSaved.into();
    };
    let mut imported = Imported { lost: file.unreadable, ..Imported::of(&news) };
    for (id, data) in &file.photos {
        match photos::take_in(id, data).await {
            Ok(is_new) => imported.photos += usize::from(is_new),
            Err(NotStored) => imported.lost += 1,
        }
    }
    RecordMessage::Imported(imported).into()
}
