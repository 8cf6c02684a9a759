//! The Web Worker's side of `unshuffle-protocol`: the engine's generators and solvers, off the
//! page's thread.

mod hints;
mod layouts;
pub mod packs;
mod review;
mod sets;
mod thumbnails;

use std::error::Error;
use std::ops::ControlFlow;

use unshuffle_engine::{Board, Progress, generate_with};
use unshuffle_protocol::request::*;
use unshuffle_protocol::{Dealt, News};

type Done<T> = Result<T, Box<dyn Error>>;
type Tell<'a> = &'a dyn Fn(Progress) -> ControlFlow<()>;

/// The reply to the request of this name. Both are JSON.
pub fn answer(name: &str, json: &str, on_news: &dyn Fn(News)) -> Done<String> {
    let tell: Tell = &|progress| {
        on_news(News::Progress(progress));
        ControlFlow::Continue(())
    };
    match name {
        Generate::NAME => {
            reply(json, |Generate(recipe)| Ok(Dealt::from(&generate_with(&recipe, tell)?)))
        }
        Deal::NAME => reply(json, |Deal(form)| {
            let (recipe, reading) = form.read()?;
            Ok((Dealt::from(&generate_with(&recipe, tell)?), reading))
        }),
        Solve::NAME => reply(json, |Solve(position)| hints::solve(&position, tell)),
        FindPar::NAME => reply(json, |FindPar(position)| hints::par(&position, tell)),
        Shuffle::NAME => reply(json, |it: Shuffle| hints::shuffle(&it.position, &it.seed)),
        Rewind::NAME => reply(json, |Rewind(position)| hints::rewind(&position)),
        ReviewGame::NAME => {
            reply(json, |ReviewGame(position)| Ok(review::review(&position.play()?, tell)))
        }
        Thumbnails::NAME => {
            reply(json, |Thumbnails(positions)| positions.iter().map(thumbnails::draw).collect())
        }
        SlideTo::NAME => reply(json, |it: SlideTo| hints::slide_to(&it.json, &it.goal)),
        CheckBoard::NAME => reply(json, |it: CheckBoard| {
            Ok(Dealt::from(&hints::solved(&Board::parse(it.game, &it.json)?)?))
        }),
        ReadLayouts::NAME => reply(json, |it: ReadLayouts| layouts::read(&it.stem, &it.text)),
        OpenPack::NAME => reply(json, |it: OpenPack| packs::open(&it.text, it.game)),
        WritePack::NAME => reply(json, |it: WritePack| packs::write(&it.name, &it.puzzles)),
        Campaign::NAME => reply(json, |it: Campaign| sets::campaign(it, tell, on_news)),
        Another::NAME => {
            reply(json, |it: Another| sets::another(&it.like, &it.seed, &it.taken, tell))
        }
        Grade::NAME => {
            reply(json, |Grade(boards)| Ok(boards.into_iter().map(sets::graded).collect()))
        }
        _ => Err(format!("no request is named “{name}”").into()),
    }
}

/// The compiler holds `work` to the type of reply that its request declares.
fn reply<R: Request>(json: &str, work: impl FnOnce(R) -> Done<R::Reply>) -> Done<String> {
    Ok(serde_json::to_string(&work(serde_json::from_str(json)?)?)?)
}
