//! Board views: the only part of the page that knows its game. They draw and forward input, and
//! hold no rule.

mod gesture;
mod tiles;

use leptos::prelude::*;
use unshuffle_engine::{Board, Input};

use crate::frame::Table;

/// What a board view draws.
#[derive(Clone, Copy)]
pub struct Stage {
    /// Positions of one puzzle. Another puzzle gets a new view.
    pub board: Signal<Board>,
    /// The table that takes its input; none for a board that is only watched.
    pub table: Option<Table>,
    /// The piece that a hint points at.
    hinted: Memo<Option<usize>>,
}

impl Stage {
    pub fn new(board: Signal<Board>, table: Option<Table>) -> Self {
        let hinted = Memo::new(move |_| {
            let step = table?.hinted.get()?;
            Some(board.with(|board| board.apply(step)).ok()?.1.piece)
        });
        Self { board, table, hinted }
    }

    pub fn view(self) -> AnyView {
        match self.board.get_untracked() {
            Board::Tiles(start) => tiles::view(self, start),
            _ => ().into_any(),
        }
    }

    /// The classes that show what the frame says about a piece.
    fn marks(self, piece: usize) -> &'static str {
        let Some(table) = self.table else { return "" };
        match table.status.with(|status| status.nudged == Some(piece)) {
            // Two names for one animation, so that a second refusal restarts it.
            true if table.messages.get() % 2 == 0 => "nudged",
            true => "nudged again",
            false if self.hinted.get() == Some(piece) => "hinted",
            false => "",
        }
    }

    /// A piece: a button of the play form, or a mere picture of one on a watched board.
    fn piece(self, look: PieceLook, face: AnyView) -> AnyView {
        let PieceLook { index, input, name, style } = look;
        if self.table.is_none() {
            return view! { <div class="piece" style=style>{face}</div> }.into_any();
        }
        view! {
            <button
                class=move || format!("piece {}", self.marks(index))
                data-piece=index
                name="do"
                value=input.to_string()
                aria-label=name
                style=style
            >
                {face}
            </button>
        }
        .into_any()
    }
}

struct PieceLook {
    index: usize,
    /// What pressing it does.
    input: Input,
    name: Signal<String>,
    style: Signal<String>,
}

/// Places a piece on the grid.
fn at((row, column): (usize, usize)) -> String {
    format!("--row:{row};--column:{column}")
}
