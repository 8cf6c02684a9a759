use std::ops::{ControlFlow, RangeInclusive};

use unshuffle_engine::*;

type Made<T> = Result<T, GenerateError>;

#[test]
fn campaign_stays() {
    implements! { Campaign: Debug, Clone, Send, Sync }
    let _: RangeInclusive<u32> = GRADES;
    let _: fn(Recipe, usize, RangeInclusive<u32>) -> Result<Campaign, RecipeError> = Campaign::new;
    let _: fn(&Campaign) -> usize = Campaign::count;
    let _: fn(&Campaign) -> Made<Vec<Puzzle>> =
        |it| it.generate(|_: usize, _: Progress| ControlFlow::Continue(()));
    let _: fn(&Campaign, usize) -> Made<Puzzle> =
        |it, index| it.draft(index, |_: Progress| ControlFlow::Continue(()));
    let _: fn(&Campaign) -> Levels = Campaign::levels;
}

#[test]
fn levels_stay() {
    implements! { Levels<'static>: Debug, Send, Sync }
    let _: fn(&mut Levels, Puzzle) -> Made<Puzzle> =
        |it, draft| it.next(draft, |_: Progress| ControlFlow::Continue(()));
}
