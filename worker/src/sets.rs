//! Making and measuring the levels of a designer's set.

use unshuffle_engine::{Board, Campaign, Dial, GameKind, Puzzle, Recipe, generate_with};
use unshuffle_protocol::{Dealt, News, request};

use crate::{Done, Tell, hints};

/// Seeds to try with each recipe for a board that is new and has the grade.
const SEEDS_TO_TRY: usize = 8;
/// What a board keeps when it is replaced, though its recipe had no grade.
const KEPT_DIALS: [Dial; 7] = [
    Dial::Layout,
    Dial::Shape,
    Dial::Slide,
    Dial::Picture,
    Dial::Metric,
    Dial::Obstacles,
    Dial::Plates,
];

pub fn campaign(request: request::Campaign, tell: Tell, on_news: &dyn Fn(News)) -> Done<()> {
    let request::Campaign { recipe, count, grades: [from, to] } = request;
    let campaign = Campaign::new(recipe, count, from..=to)?;
    let mut levels = campaign.levels();
    for index in 0..count {
        let level = levels.next(campaign.draft(index, tell)?, tell)?;
        on_news(News::Level(Box::new(Dealt::from(&level))));
    }
    Ok(())
}

/// Tries the board's own recipe, then its grade with its size and features, then its recipe though that
/// names no grade, and at last its grade with less and less else.
pub fn another(like: &Dealt, seed: &str, taken: &[u64], tell: Tell) -> Done<Dealt> {
    let grade =
        graded(like.clone()).report.grade.ok_or("this board's grade could not be measured")?;
    let puzzle = Puzzle::from_code(&like.code)?;
    let mut plain = Recipe::new(puzzle.game(), seed);
    plain.grade = Some(grade);
    let own = like.part_of_recipe::<Recipe>();
    let mut with_features = plain.clone();
    for dial in KEPT_DIALS {
        if let Some(value) = own.as_ref().and_then(|own| own.get(dial)) {
            with_features.set(dial, &value)?;
        }
    }
    let mut with_size = with_features.clone();
    let (width, height) = puzzle.board().size();
    // A layout or a shape brings its size along.
    if puzzle.game() != GameKind::Mahjong && with_size.get(Dial::Shape).is_none() {
        (with_size.width, with_size.height) = (Some(width as u32), Some(height as u32));
        with_size.depth = own.as_ref().and_then(|own| own.depth);
    }
    with_size.unique = own.as_ref().and_then(|own| own.unique);
    let of_that_grade = own.clone().filter(|own| own.grade == Some(grade));
    let ungraded = own.filter(|own| own.grade.is_none());
    let recipes = [of_that_grade, Some(with_size), ungraded, Some(with_features), Some(plain)];
    let mut recipes: Vec<_> = recipes.into_iter().flatten().collect();
    for recipe in &mut recipes {
        recipe.seed = seed.into();
        // Any new board will do, so an earlier release's recipe serves too.
        recipe.generator = None;
    }
    recipes.dedup();
    for recipe in recipes.iter().filter(|recipe| recipe.foresee() == Ok(None)) {
        for nth in 0..SEEDS_TO_TRY {
            let puzzle = generate_with(&recipe.nth(nth), tell)?;
            // A fallback has used up a whole budget, and so would the next seed.
            if puzzle.report().fallback {
                break;
            }
            if !taken.contains(&puzzle.board().fingerprint()) {
                return Ok(Dealt::from(&puzzle));
            }
        }
    }
    Err(format!("no other board of grade {grade} was found that the set lacks").into())
}

/// With its grade, if it had none and a search finds it.
pub fn graded(mut dealt: Dealt) -> Dealt {
    let puzzle = Puzzle::from_code(&dealt.code).ok().filter(|_| dealt.report.grade.is_none());
    let Some(board) = puzzle.as_ref().map(Puzzle::board) else { return dealt };
    let mut solver = hints::solver(board);
    // The grade of tiles has a search of its own, which need not find their par.
    if matches!(board, Board::Tiles(_)) {
        solver.budget = Some(1);
    }
    let measured = solver.solve(board).report;
    dealt.report.grade = measured.grade;
    dealt.report.win_rate = measured.win_rate;
    dealt.report.mean_on_offer = measured.mean_on_offer;
    dealt
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use unshuffle_engine::{GameKind, Preset, generate};

    use super::*;

    fn of_each_game() -> impl Iterator<Item = Dealt> {
        let first_preset = |&game| Preset::of(game).next().unwrap().recipe("1");
        GameKind::ALL.iter().map(first_preset).map(|it| Dealt::from(&generate(&it).unwrap()))
    }

    #[test]
    fn a_board_that_lost_its_grade_gets_it_back() {
        for dealt in of_each_game() {
            let mut old = dealt.clone();
            (old.report.grade, old.report.win_rate, old.report.mean_on_offer) = (None, None, None);
            assert_eq!(graded(old).report, dealt.report);
        }
    }

    #[test]
    fn another_board_keeps_the_dials_of_an_earlier_generators_recipe() {
        let json = r#"{"game": "gridlock", "seed": "1", "grade": 2, "width": 8}"#;
        let mut recipe: Recipe = serde_json::from_str(json).unwrap();
        let mut like = Dealt::from(&generate(&recipe).unwrap());
        recipe.generator = Some(1);
        like.recipe = serde_json::value::to_raw_value(&recipe).ok();
        let new = another(&like, "new", &[], &|_| ControlFlow::Continue(())).unwrap();
        assert_eq!(new.part_of_recipe::<Recipe>().unwrap().width, Some(8));
    }

    #[test]
    fn another_board_has_the_grade_and_is_not_in_the_set() {
        for like in of_each_game() {
            let mut taken = vec![like.fingerprint];
            for _ in 0..2 {
                let new = another(&like, "same", &taken, &|_| ControlFlow::Continue(())).unwrap();
                assert_eq!(new.report.grade, like.report.grade);
                assert!(!taken.contains(&new.fingerprint));
                taken.push(new.fingerprint);
            }
        }
    }
}
