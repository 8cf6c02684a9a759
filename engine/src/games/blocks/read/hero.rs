//! Which piece must get out. We call it A, puzzle cards call it X, and others go by its place or
//! its shape. A choice that is not plain gets a note.

use super::forms::usual_size;
use super::frame::Exit;
use super::sketch::Sketch;
use crate::blocks::setup::MAX_HERO_SIDE;
use crate::blocks::variant::Variant;
use crate::blocks::{BoardError, Piece};
use crate::formats::text::Notes;
use crate::{Direction, TextError};

/// The hero, and a piece that may have been meant instead.
struct Choice {
    hero: char,
    doubt: Doubt,
}

enum Doubt {
    None,
    Rival(char),
    /// No piece has a hero's name.
    Unnamed,
}

pub fn choose(
    variant: Variant,
    sketch: &Sketch,
    named: Option<char>,
    exit: Option<Exit>,
    notes: &mut Notes,
) -> Result<char, TextError> {
    if let Some(name) = named {
        return spelt(name, |name| name.is_alphanumeric() && sketch.has(name));
    }
    let choice = match variant {
        Variant::Gridlock => {
            exit.and_then(|exit| at_exit(sketch, exit)).or_else(|| red_car(sketch))
        }
        Variant::Klotski => great_block(sketch),
    };
    let Choice { hero, doubt } = choice.ok_or(BoardError::NoHero)?;
    let flag = match doubt {
        Doubt::None => return Ok(hero),
        Doubt::Rival(rival) => format!("--hero {rival} chooses {rival} instead"),
        Doubt::Unnamed => "--hero chooses another".into(),
    };
    notes.add_with_flag(format!("{hero} was taken as the hero"), flag);
    notes.is_hero_in_doubt = true;
    Ok(hero)
}

/// The name as the board has it, which may be in the other case.
pub fn spelt(name: char, is_there: impl Fn(char) -> bool) -> Result<char, TextError> {
    let spellings = [name, name.to_ascii_uppercase(), name.to_ascii_lowercase()];
    let missing =
        || TextError::Choice(format!("the hero is to be {name}, but no piece has that name"));
    spellings.into_iter().find(|&name| is_there(name)).ok_or_else(missing)
}

/// A letter in the case that the board uses.
fn letter(sketch: &Sketch, capital: char) -> char {
    if sketch.has_capitals() { capital } else { capital.to_ascii_lowercase() }
}

/// The sound pieces. Among small letters, `x` may be one and not a wall.
fn pieces(sketch: &Sketch) -> Vec<(char, Piece)> {
    let names = sketch.names().into_iter().chain((!sketch.has_capitals()).then_some('x'));
    names.filter_map(|name| Some((name, sketch.piece(name).ok()?))).collect()
}

/// The cars that lie along a row, or along a column, from the top left.
fn cars_in(sketch: &Sketch, line: usize, is_a_row: bool) -> Vec<(char, Piece)> {
    let (across, along) = if is_a_row { (0, 1) } else { (1, 0) };
    let place = |car: &Piece| <[u8; 2]>::from(car.at);
    let mut cars = pieces(sketch);
    cars.retain(|(_, car)| {
        usize::from(place(car)[across]) == line && car.size[across] == 1 && car.size[along] > 1
    });
    cars.sort_by_key(|(_, car)| place(car)[along]);
    cars
}

/// Only the car nearest to a marked exit can leave by it.
fn at_exit(sketch: &Sketch, exit: Exit) -> Option<Choice> {
    let cars = cars_in(sketch, exit.start, exit.side.is_sideways());
    let cars: Vec<_> = cars.into_iter().map(|(name, _)| name).collect();
    let usual =
        ['X', 'A'].map(|name| letter(sketch, name)).into_iter().find(|it| cars.contains(it));
    let nearest = if matches!(exit.side, Direction::Left | Direction::Up) {
        cars.first()
    } else {
        cars.last()
    };
    let hero = usual.or(nearest.copied())?;
    let rival =
        cars.iter().find(|&&car| car != hero && (usual.is_none() || car == letter(sketch, 'A')));
    Some(Choice { hero, doubt: rival.map_or(Doubt::None, |&rival| Doubt::Rival(rival)) })
}

fn red_car(sketch: &Sketch) -> Option<Choice> {
    let [a, r, x] = ['A', 'R', 'X'].map(|name| letter(sketch, name));
    let lane = (sketch.height - 1) / 2;
    let in_lane = cars_in(sketch, lane, true);
    let lies_in_lane = |name| in_lane.iter().position(|&(car, _)| car == name);
    // A board of many pieces reaches these letters by counting, and means nothing by them.
    let is_counted_to = |name: char| (a..name).all(|earlier| sketch.has(earlier) || earlier == 'o');
    let is_x_a_car = match sketch.piece(x) {
        Ok(car) if x == 'x' => car.size == [1, 2] && lies_in_lane(x).is_some(),
        Ok(car) => car.rows() == 1 && car.columns() > 1 && !is_counted_to(x),
        Err(_) => false,
    };
    let a_piece = sketch.piece(a).ok();
    let can_a_leave = sketch.has(a) && a_piece.is_none_or(|piece| piece.columns() >= piece.rows());
    let is_a_in_lane = a_piece.is_some_and(|piece| usize::from(piece.at.row) == lane);
    let over_a =
        |hero| Choice { hero, doubt: if can_a_leave { Doubt::Rival(a) } else { Doubt::Unnamed } };

    if can_a_leave && is_a_in_lane && !(is_x_a_car && x == 'X' && lies_in_lane(x) > lies_in_lane(a))
    {
        return Some(Choice {
            hero: a,
            doubt: if is_x_a_car { Doubt::Rival(x) } else { Doubt::None },
        });
    }
    if is_x_a_car {
        let is_plain = x == 'X' && !can_a_leave;
        return Some(if is_plain { Choice { hero: x, doubt: Doubt::None } } else { over_a(x) });
    }
    let front =
        in_lane.iter().rfind(|(name, car)| *name != 'x' && car.columns() == 2).map(|it| it.0);
    let skips_letters = sketch.names().last().is_some_and(|&last| !is_counted_to(last));
    let is_a_card = (sketch.width, sketch.height) == usual_size(Variant::Gridlock) && skips_letters;
    match front {
        Some(car) if !can_a_leave || is_a_card || car == r && !is_counted_to(r) => {
            Some(over_a(car))
        }
        _ => sketch
            .has(a)
            .then(|| Choice { hero: a, doubt: front.map_or(Doubt::None, Doubt::Rival) }),
    }
}

fn great_block(sketch: &Sketch) -> Option<Choice> {
    let a = letter(sketch, 'A');
    let squares = pieces(sketch).into_iter().filter(|(_, piece)| piece.size == [2, 2]);
    let squares: Vec<_> = squares.map(|(name, _)| name).collect();
    let is_too_large = |piece: Piece| piece.rows().max(piece.columns()) > MAX_HERO_SIDE;
    let can_be_a = sketch.has(a) && !sketch.piece(a).is_ok_and(is_too_large);
    let is_traditional = (sketch.width, sketch.height) == usual_size(Variant::Klotski);
    let (hero, doubt) = match squares[..] {
        _ if squares.contains(&a) => (a, Doubt::None),
        [square] if !can_be_a => (square, Doubt::Unnamed),
        [square] if is_traditional && square != 'x' => (square, Doubt::Rival(a)),
        _ if sketch.has(a) => (a, squares.first().map_or(Doubt::None, |&it| Doubt::Rival(it))),
        _ => return None,
    };
    Some(Choice { hero, doubt })
}
