//! Small pictures of boards, which need neither a generator nor a solver.

use js_sys::Function;
use serde::Deserialize;
use unshuffle_art::{Ground, Picture};

use crate::{Done, Position, Reply, port};

/// This module's part of [`Job`](crate::Job).
#[derive(Deserialize)]
enum Job {
    Thumbnails(Vec<Position>),
}

pub fn run(request: &str, post: &Function) {
    port::answer(request, post, |Job::Thumbnails(positions), _, _| thumbnails(&positions));
}

/// An SVG of each position. A cleared board would show nothing, so a won game shows its start.
fn thumbnails(positions: &[Position]) -> Done {
    let mut pictures = Vec::new();
    for position in positions {
        let play = position.play()?;
        let board = if play.is_won() { play.puzzle().board() } else { play.board() };
        pictures.push(Picture::new(board, Ground::Tray).to_string());
    }
    Ok(Reply::Texts(pictures))
}
