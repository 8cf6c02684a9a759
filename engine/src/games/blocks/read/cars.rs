//! Gridlock as a list of cars, each by its first cell, its direction and its length, or by its two ends.
//!
//! Such a list seldom says whether rows or columns come first, or where they count from. Every way is
//! tried, and the list is read only if just one of them puts the red car in its lane and no car on another.

use super::forms::usual_size;
use super::sketch::Rows;
use crate::TextError;
use crate::blocks::variant::Variant;
use crate::formats::text::Notes;
use crate::formats::text::table::{self, Size};

/// For cars whose names will not serve. The first is the red car's.
const LETTERS: &str = "XBCDEFGHIJKLMNOPQSTUVWYZ";
/// What a red car is called, the likeliest first. Without any of them, it is the first in the list.
const HERO_NAMES: [&str; 4] = ["X", "red", "R", "A"];

const UNCLEAR: TextError = TextError::Form(
    "this list of cars does not give just one lot with the red car in its third row, however its \
     numbers are read; draw it as rows of letters, with X for the red car and . for a gap",
);

struct Car<'a> {
    name: Option<&'a str>,
    /// Three beside a direction, and four without.
    numbers: Vec<usize>,
    direction: Option<Direction>,
}

#[derive(Clone, Copy)]
enum Direction {
    Named {
        is_upright: bool,
    },
    /// `true` or `false`, which may ask either way.
    Flag(bool),
}

impl Direction {
    fn of(word: &str) -> Option<Self> {
        match word.to_ascii_lowercase().as_str() {
            "h" | "horizontal" => Some(Direction::Named { is_upright: false }),
            "v" | "vertical" => Some(Direction::Named { is_upright: true }),
            flag => flag.parse().ok().map(Direction::Flag),
        }
    }
}

/// One way to read the numbers.
#[derive(Clone, Copy)]
struct Habit {
    is_row_first: bool,
    counts_from: usize,
    is_length_first: bool,
    true_is_upright: bool,
}

impl<'a> Car<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let mut car = Self { name: None, numbers: Vec::new(), direction: None };
        let has_a_direction = table::words(line).skip(1).any(|word| Direction::of(word).is_some());
        for word in table::words(line) {
            // A car may be called H or V, or by a number.
            let is_a_name =
                car.numbers.is_empty() && car.name.is_none() && table::words(line).count() == 5;
            match Direction::of(word) {
                _ if is_a_name && has_a_direction => car.name = Some(word),
                _ if table::is_number(word) => car.numbers.push(word.parse().ok()?),
                _ if is_a_name && word.starts_with(char::is_alphabetic) => car.name = Some(word),
                Some(direction) if car.direction.is_none() => car.direction = Some(direction),
                _ => return None,
            }
        }
        let is_whole = match car.direction {
            Some(_) => car.numbers.len() == 3,
            None => car.numbers.len() == 4 && car.name.is_some(),
        };
        is_whole.then_some(car)
    }

    /// Its first and its last cell, each a row and a column.
    fn ends(&self, habit: Habit) -> Option<[[usize; 2]; 2]> {
        let cell = |first: usize, second: usize| {
            let cell =
                [first.checked_sub(habit.counts_from)?, second.checked_sub(habit.counts_from)?];
            Some(if habit.is_row_first { cell } else { [cell[1], cell[0]] })
        };
        let (start, length) = match self.numbers[..] {
            [a, b, c, d] => {
                return Some([cell(a, b)?.min(cell(c, d)?), cell(a, b)?.max(cell(c, d)?)]);
            }
            [length, a, b] if habit.is_length_first => (cell(a, b)?, length),
            [a, b, length] => (cell(a, b)?, length),
            _ => return None,
        };
        let is_upright = match self.direction? {
            Direction::Named { is_upright } => is_upright,
            Direction::Flag(flag) => flag == habit.true_is_upright,
        };
        let mut end = start;
        end[usize::from(!is_upright)] +=
            length.checked_sub(1).filter(|more| (1..=2).contains(more))?;
        Some([start, end])
    }
}

/// None unless most lines are cars.
pub fn read(
    lines: &[&str],
    hero: Option<char>,
    notes: &mut Notes,
) -> Option<Result<Rows, TextError>> {
    let (listed, others): (Vec<&str>, Vec<&str>) =
        lines.iter().partition(|line| Car::of(line).is_some());
    let is_a_list = listed.len() > 1 && listed.len() > others.len();
    is_a_list.then(|| lot(listed.into_iter().filter_map(Car::of).collect(), &others, hero, notes))
}

fn lot(
    cars: Vec<Car>,
    others: &[&str],
    hero: Option<char>,
    notes: &mut Notes,
) -> Result<Rows, TextError> {
    let mut size = usual_size(Variant::Gridlock);
    let mut is_row_first = None;
    for line in others.iter().filter(|line| table::words(line).next().is_some()) {
        match Size::of_line(line) {
            Some(count) if count.second.is_none() && count.first == cars.len() => {}
            Some(stated) => size = stated.sides(),
            _ if may_be_a_car(line) && order_in(line).is_none() => {
                return Err(TextError::left_over(line, "may be a car in this list of cars"));
            }
            _ if let Some(order) = order_in(line) => is_row_first = Some(order),
            _ => notes.pass_over(line, "a title")?,
        }
    }
    let chosen = hero.map(String::from);
    let is_called = |name: &str| {
        cars.iter().position(|car| car.name.is_some_and(|it| it.eq_ignore_ascii_case(name)))
    };
    let red = chosen.as_deref().into_iter().chain(HERO_NAMES).find_map(is_called).unwrap_or(0);
    let names = names(&cars, red).ok_or(UNCLEAR)?;
    let habits = (0..16).map(|bits| Habit {
        is_row_first: bits & 1 != 0,
        counts_from: bits >> 1 & 1,
        is_length_first: bits & 4 != 0,
        true_is_upright: bits & 8 != 0,
    });
    let habits = habits.filter(|habit| is_row_first.is_none_or(|it| it == habit.is_row_first));
    let is_in_its_lane = |habit: &Habit| {
        cars[red]
            .ends(*habit)
            .is_some_and(|ends| ends.iter().all(|end| end[0] == (size.1.max(1) - 1) / 2))
    };
    let mut lots: Vec<_> =
        habits.filter(is_in_its_lane).filter_map(|it| drawn(&cars, &names, it, size)).collect();
    lots.sort_unstable();
    lots.dedup();
    notes.add(format!("this was read as a list of cars on a lot of {}×{}", size.0, size.1));
    <[_; 1]>::try_from(lots).map(|[lot]| lot).map_err(|_| UNCLEAR)
}

fn may_be_a_car(line: &str) -> bool {
    let words = table::words(line);
    words.clone().any(|word| Direction::of(word).is_some())
        || words.clone().any(table::is_number) && words.count() > 2
}

/// Whether a heading names the row before the column.
fn order_in(heading: &str) -> Option<bool> {
    let place = |names: &[&str]| {
        table::words(heading).position(|word| names.iter().any(|it| it.eq_ignore_ascii_case(word)))
    };
    Some(place(&["row", "y"])? < place(&["col", "column", "x"])?)
}

/// The cars' own names in capitals if those are letters that differ, and else ours.
fn names(cars: &[Car], red: usize) -> Option<Vec<char>> {
    let own = cars.iter().map(|car| car.name?.to_ascii_uppercase().parse::<char>().ok());
    let own: Vec<_> = own.flatten().collect();
    if own.len() == cars.len() && own.iter().enumerate().all(|(at, name)| !own[..at].contains(name))
    {
        return Some(own);
    }
    let mut names: Vec<_> = LETTERS.get(..cars.len())?.chars().collect();
    names[..=red].rotate_left(1);
    Some(names)
}

fn drawn(
    cars: &[Car],
    names: &[char],
    habit: Habit,
    (width, height): (usize, usize),
) -> Option<Rows> {
    let mut rows = vec![vec!['.'; width]; height];
    for (car, &name) in cars.iter().zip(names) {
        let [[top, left], [bottom, right]] = car.ends(habit)?;
        if top != bottom && left != right {
            return None;
        }
        for row in rows.get_mut(top..=bottom)? {
            for cell in row.get_mut(left..=right)? {
                (std::mem::replace(cell, name) == '.').then_some(())?;
            }
        }
    }
    Some(rows)
}
