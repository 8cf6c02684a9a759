//! The messages between the page and its Web Workers, and the worker's side of them.
//!
//! The page uses only the types, so no generator or solver is linked into it.

pub mod contents;
pub mod form;
mod hints;
mod messages;
mod packs;
mod review;
mod sets;
pub mod text_file;
mod typed;

use std::error::Error;
use std::ops::ControlFlow;

pub use messages::*;
use unshuffle_art::{Ground, Picture};
use unshuffle_engine::mahjong::Layout;
use unshuffle_engine::{Board, GameKind, Progress, Recipe, generate, generate_with};

type Tell<'a> = &'a dyn Fn(Progress) -> ControlFlow<()>;
type Done = Result<Reply, Box<dyn Error>>;

/// Does a job, telling `reply` of its progress and then of its result.
pub fn work(job: Job, reply: &dyn Fn(Reply)) {
    let tell = |progress| {
        reply(Reply::Progress(progress));
        ControlFlow::Continue(())
    };
    reply(result(job, &tell, reply).unwrap_or_else(|error| Reply::Failed(error.to_string())));
}

fn result(job: Job, tell: Tell, reply: &dyn Fn(Reply)) -> Done {
    match job {
        Job::Generate(recipe) => Ok(Reply::dealt(&generate_with(&recipe, tell)?)),
        Job::Deal(form) => {
            let (recipe, reading) = form.read()?;
            Ok(Reply::DealtByForm(Box::new(Dealt::from(&generate_with(&recipe, tell)?)), reading))
        }
        Job::Solve(position) => hints::solve(&position, tell),
        Job::Par(position) => hints::par(&position, tell),
        Job::Read { game, text, hero } => typed::read(game, &text, hero, tell),
        Job::Check { game, json } => Ok(Reply::dealt(&hints::solved(&Board::parse(game, &json)?)?)),
        Job::Shuffle { position, seed } => hints::shuffle(&position, &seed),
        Job::Rewind(position) => hints::rewind(&position),
        Job::Review(position) => Ok(Reply::Review(review::review(&position.play()?, tell))),
        Job::OpenPack { text, game } => packs::open(&text, game),
        Job::WritePack { name, puzzles } => packs::write(&name, &puzzles),
        Job::Campaign { recipe, count, grades } => {
            sets::campaign(*recipe, count, grades, tell, reply)
        }
        Job::Another { like, seed, taken } => sets::another(&like, &seed, &taken, tell),
        Job::Grade(boards) => Ok(Reply::Graded(boards.into_iter().map(sets::graded).collect())),
        Job::Thumbnails(positions) => thumbnails(&positions),
        Job::Layouts { stem, text } => layouts(&stem, &text),
    }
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

/// Deals each layout once, which shows that it can be won.
fn layouts(stem: &str, text: &str) -> Done {
    let (mut usable, mut faults) = (Vec::new(), Vec::new());
    for (name, layout) in Layout::read_file(text, stem)? {
        match layout.map_err(Box::from).and_then(dealt_once) {
            Ok((layout, grade)) => usable.push((name, layout, grade)),
            Err(fault) => faults.push(format!("{name}: {fault}.").replacen(": layout: ", ": ", 1)),
        }
    }
    let faults = faults.join(" ");
    if usable.is_empty() { Err(faults.into()) } else { Ok(Reply::Layouts { usable, faults }) }
}

/// Its text, and the grade of that deal.
fn dealt_once(layout: Layout) -> Result<(String, Option<u32>), Box<dyn Error>> {
    let mut recipe = Recipe::new(GameKind::Mahjong, "1");
    let text = layout.to_string();
    recipe.layout = Some(layout);
    Ok((text, generate(&recipe)?.report().grade))
}
