//! A draft's tiles, blocks and walls, as the game draws them.

use unshuffle_art::blocks::paint;

use crate::model::studio::draft::{BoardDraft, Kind};
use crate::ui::boards::{at, block_face, extent};

/// As HTML. Arrows are left to their squares, which can bend.
pub fn pictures(draft: &BoardDraft) -> String {
    let exit = draft.goal().and_then(|(.., exit)| exit);
    // Numbered as the board will have them, so that each keeps its colour there.
    let mut blocks = 0;
    let pictures = draft.pieces.iter().filter_map(|piece| {
        let (&corner, size) = (piece.cells.first()?, piece.size()?);
        let place = format!("{};{}", at((corner[0], corner[1])), extent(size));
        blocks += usize::from(piece.kind == Kind::Block);
        let index = if piece.kind == Kind::Hero { 0 } else { blocks };
        Some(match piece.kind {
            Kind::Tile(tile) => {
                format!(r#"<div class="piece" style="{place}"><span class="face"><b>{tile}</b></span></div>"#)
            }
            Kind::Hero | Kind::Block => {
                let paint = paint(draft.game, index, size);
                let face = block_face(draft.game, index, size, "", exit);
                format!(r#"<div class="piece" style="{place};--paint:{paint}">{face}</div>"#)
            }
            Kind::Wall => format!(r#"<div class="fixture wall" style="{place}"></div>"#),
            Kind::Arrow(_) => return None,
        })
    });
    pictures.collect()
}
