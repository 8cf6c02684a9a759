//! What the Studio needs beyond play, and reading boards and layouts that people bring.

use js_sys::Function;
use unshuffle_engine::Board;

use crate::{Done, Job, Reply, Tell, hints, layouts, packs, port, sets, typed};

pub fn run(request: &str, post: &Function) {
    port::answer(request, post, result);
}

fn result(job: Job, tell: Tell, reply: &dyn Fn(Reply)) -> Done {
    match job {
        Job::Read { game, text, hero } => typed::read(game, &text, hero, tell),
        Job::Check { game, json } => Ok(Reply::dealt(&hints::solved(&Board::parse(game, &json)?)?)),
        Job::OpenPack { text, game } => packs::open(&text, game),
        Job::WritePack { name, puzzles } => packs::write(&name, &puzzles),
        Job::Campaign { recipe, count, grades } => {
            sets::campaign(*recipe, count, grades, tell, reply)
        }
        Job::Another { like, seed, taken } => sets::another(&like, &seed, &taken, tell),
        Job::Grade(boards) => Ok(Reply::Graded(boards.into_iter().map(sets::graded).collect())),
        Job::Layouts { stem, text } => layouts::read(&stem, &text),
        other => Err(format!("this job is for the module “{}”", other.module()).into()),
    }
}
