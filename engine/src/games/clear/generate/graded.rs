//! Boards of a given grade.
//!
//! The grade has a usual number of pieces, and the size and the pieces' length are chosen to give
//! about that many. Each attempt is then measured, and the next is peeled at a pace that brings its
//! free pieces nearer to what the grade needs. If no pace will do, the number of pieces changes.

use std::ops::RangeInclusive;

use super::candidate::{Candidate, Flaws};
use super::frame::Frame;
use super::grid;
use super::request::{Amount, ONE_CELL, Request};
use crate::clear::grade::{Measure, SCALE, TOP_GRADE_PIECES};
use crate::clear::variant::Variant;
use crate::recipes::grade::{GRADE_COUNT, GRADES, along, looks};
use crate::search::progress::ProgressSink;
use crate::util::random::{CERTAIN, Random};
use crate::{GenerateError, Progress, Puzzle, Recipe, RecipeError};

/// The most attempts. Nearly every request that can be met is met within ten.
const ATTEMPTS: u32 = 120;
/// Only every so many attempts may change the pieces, since luck decides more than one shows.
const ATTEMPTS_PER_CHANGE: u32 = 12;

/// What the boards of a game are usually like, by grade.
struct Usual {
    pieces: [RangeInclusive<usize>; GRADE_COUNT],
    /// The free pieces at a time: this many, or on a small board one in `free_one_in`.
    free: f64,
    free_one_in: f64,
    /// The percentage of the cells that is covered.
    fill: usize,
}

const SNAKES: Usual = Usual {
    pieces: [
        3..=6,
        8..=12,
        15..=19,
        22..=28,
        31..=38,
        43..=51,
        57..=67,
        74..=86,
        95..=108,
        132..=164,
    ],
    free: 2.9,
    free_one_in: 3.0,
    fill: 100,
};
/// Straight pieces are quicker to read than ropes, so there are more, and more are free.
const FLAT: Usual = Usual {
    pieces: [
        3..=6,
        8..=12,
        16..=21,
        25..=32,
        37..=46,
        53..=65,
        74..=90,
        102..=122,
        138..=164,
        190..=240,
    ],
    free: 6.0,
    free_one_in: 3.0,
    fill: 92,
};
/// A block must be turned to be seen, so it has more that are free.
const CUBES: Usual = Usual {
    pieces: [
        4..=8,
        12..=18,
        24..=36,
        36..=48,
        60..=80,
        96..=125,
        125..=180,
        180..=252,
        252..=336,
        343..=512,
    ],
    free: 20.0,
    free_one_in: 4.0,
    fill: 100,
};
const LONGEST_ROPES: [usize; GRADE_COUNT] = [5, 5, 6, 7, 8, 9, 9, 10, 10, 10];
/// Counted pieces need spare cells to fit in.
const COUNTED_FILL: usize = 75;
/// One chain cannot cover much of a board.
const UNIQUE_FILL: usize = 45;
/// Gaps would blur a shape.
const SHAPE_FILL: usize = 100;
/// Pieces are cut short to fit, to about this share of the length that they were drawn with.
const KEPT_LENGTH: f64 = 0.82;
/// How long a piece may be made, to bring a large board down to a low grade.
const LONGEST_CAR: usize = 6;
const LONGEST_ROPE: usize = 60;
/// A board of the top grade may have this many times the usual free pieces. That keeps Snakes
/// within its limit along any game, and not just along those that were measured.
const TOP_GRADE_SLACK: f64 = 1.2;
/// The most by which one attempt changes the pace, and by which it changes the cells covered.
const PACE_STEP: f64 = 1.6;
const COVER_STEP: f64 = 1.15;

/// An attempt's flaws, the grades by which it misses, and whether it is slack. Less is better.
type Rating = (Flaws, u32, bool);

/// A request under a grade, and what the recipe leaves it free to change.
pub struct Plan {
    pub(super) request: Request,
    grade: u32,
    usual: &'static Usual,
    is_cover_free: bool,
    is_length_free: bool,
}

impl Plan {
    /// `rise` places it within the usual numbers of pieces, out of [`CERTAIN`].
    pub fn new(recipe: &Recipe, grade: u32, rise: usize) -> Result<Self, RecipeError> {
        if recipe.min_moves.or(recipe.max_moves).is_some() {
            let reason =
                "a grade sets the chain depth itself, so it takes no min_moves or max_moves";
            return Err(RecipeError::Conflict(reason.into()));
        }
        let plans = Frame::choices(recipe)?.into_iter().map(|it| Self::within(recipe, grade, it));
        let mut plans: Vec<_> = plans.collect();
        // Obstacles may crowd the smaller frames only, so the largest has the last word.
        let largest = plans.pop().expect("there is always a frame")?;
        let wanted = largest.wanted_pieces(rise);
        let plans = plans.into_iter().flatten().chain([largest]);
        let miss = |plan: &Self| (plan.room_for_pieces() - wanted as f64).abs();
        let mut plan = plans.min_by(|a, b| miss(a).total_cmp(&miss(b))).expect("one is left");
        plan.approach(wanted);
        plan.check()?;
        Ok(plan)
    }

    fn within(recipe: &Recipe, grade: u32, frame: Frame) -> Result<Self, RecipeError> {
        let usual = match Variant::of(recipe.game) {
            Variant::Flat => &FLAT,
            Variant::Snakes => &SNAKES,
            Variant::Cubes => &CUBES,
        };
        let mut request = Request::within(recipe, frame)?;
        let is_rope_free = recipe.snake_length.unwrap_or(0.0) == 0.0;
        if is_rope_free {
            request.longest_rope = LONGEST_ROPES[grade as usize - 1];
        }
        let is_length_free =
            if request.ropes > 0 { is_rope_free } else { recipe.max_length.is_none() };
        let is_cover_free = request.amount.is_none();
        let fill = match request.frame.is_shaped() {
            _ if request.unique => UNIQUE_FILL,
            true => SHAPE_FILL,
            false => usual.fill,
        };
        request.amount.get_or_insert(Amount::Cells((request.floor * fill).div_ceil(100)));
        Ok(Self { request, grade, usual, is_cover_free, is_length_free })
    }

    pub fn usual_pieces(&self) -> &RangeInclusive<usize> {
        &self.usual.pieces[self.grade as usize - 1]
    }

    fn wanted_pieces(&self, rise: usize) -> usize {
        let usual = along(self.usual_pieces(), rise);
        match self.request.amount {
            Some(Amount::Pieces(count)) => count,
            // With one piece free at a time, fewer pieces make the same work.
            _ if self.request.unique && self.grade < *GRADES.end() => {
                (2.0 * self.aim(usual)).sqrt().round() as usize
            }
            _ => usual,
        }
    }

    /// The [`looks`] to aim at, on a board of this many pieces.
    fn aim(&self, pieces: usize) -> f64 {
        let free = self.usual.free.min(pieces as f64 / self.usual.free_one_in);
        SCALE.aim(self.grade, looks(pieces, pieces, free))
    }

    fn free_to_aim_at(&self, pieces: usize) -> f64 {
        looks(pieces, pieces, 1.0) / self.aim(pieces)
    }

    fn expected_length(&self) -> f64 {
        (KEPT_LENGTH * self.request.mean_length() as f64 / ONE_CELL as f64).max(1.0)
    }

    /// About how many pieces fit the cells that are to be covered.
    fn room_for_pieces(&self) -> f64 {
        let cells = match self.request.amount {
            Some(Amount::Cells(cells)) => cells,
            _ => self.request.floor * COUNTED_FILL / 100,
        };
        cells as f64 / self.expected_length()
    }

    /// Where the size alone does not give about `wanted` pieces, their length and the cover do.
    fn approach(&mut self, wanted: usize) {
        let usual = self.usual_pieces();
        let (least, most) =
            ((*usual.start()).min(wanted) as f64, (*usual.end()).max(wanted) as f64);
        if self.is_cover_free && self.request.unique {
            self.request.amount = Some(Amount::Pieces(wanted.min(self.request.floor)));
        } else if self.is_cover_free && self.room_for_pieces() > most * COVER_STEP {
            let cells = wanted as f64 * self.expected_length();
            self.request.amount = Some(Amount::Cells(cells.ceil() as usize));
        } else if !matches!(self.request.amount, Some(Amount::Pieces(_))) {
            while self.room_for_pieces() > most * COVER_STEP && self.lengthen() {}
        }
        while self.room_for_pieces() * COVER_STEP < least && self.shorten() {}
        self.request.pace = Some(self.free_to_aim_at(self.room_for_pieces() as usize + 1).max(1.0));
    }

    /// The dial that sets most pieces' length, and its limit.
    fn length_dial(&mut self) -> Option<(&mut usize, usize)> {
        let request = &mut self.request;
        self.is_length_free.then_some(match request.ropes {
            0 => (&mut request.longest_car, LONGEST_CAR),
            _ => (&mut request.longest_rope, LONGEST_ROPE),
        })
    }

    fn lengthen(&mut self) -> bool {
        let dial = self.length_dial().filter(|(length, limit)| **length < *limit);
        dial.map(|(length, _)| *length += 1).is_some()
    }

    fn shorten(&mut self) -> bool {
        let dial = self.length_dial().filter(|(length, _)| **length > 1);
        dial.map(|(length, _)| *length -= 1).is_some()
    }

    /// Whether the amount could be changed by that factor.
    fn scale_cover(&mut self, factor: f64) -> bool {
        let floor = self.request.floor;
        let Some(Amount::Cells(amount) | Amount::Pieces(amount)) = &mut self.request.amount else {
            return false;
        };
        let before = *amount;
        if self.is_cover_free {
            let scaled = before as f64 * factor;
            *amount = (if factor > 1.0 { scaled.ceil() } else { scaled } as usize).clamp(1, floor);
        }
        *amount != before
    }

    /// Refuses a grade that no board with these dials has.
    fn check(&self) -> Result<(), RecipeError> {
        let Self { request, grade, .. } = self;
        let band = SCALE.band(*grade);
        let most = if self.is_cover_free { request.floor } else { request.most_pieces() };
        let longest =
            request.longest_car.max(if request.ropes > 0 { request.longest_rope } else { 0 });
        let least = match request.amount {
            Some(Amount::Pieces(count)) if !self.is_cover_free => count,
            Some(Amount::Cells(cells)) if !self.is_cover_free => cells.div_ceil(longest),
            _ => 1,
        };
        // At best one piece is free at a time, and at worst all that are left are.
        let needed =
            if grade == GRADES.end() { TOP_GRADE_PIECES } else { (2 * band.least).isqrt() };
        let size = request.frame.lattice;
        let reason = if most < needed {
            format!("needs at least {needed} pieces, and this {size} board has at most {most}")
        } else if least > band.most + 1 {
            format!(
                "has at most {} pieces, and this {size} board has at least {least}",
                band.most + 1
            )
        } else {
            return Ok(());
        };
        Err(RecipeError::Conflict(format!("grade {grade} {reason}")))
    }

    /// Steers the next attempt by the last.
    fn correct_pace(&mut self, Measure { pieces, mean_free, .. }: Measure) {
        let step = (self.free_to_aim_at(pieces) / mean_free).clamp(1.0 / PACE_STEP, PACE_STEP);
        let pace = self.request.pace.unwrap_or(1.0) * step;
        self.request.pace = Some(pace.min(pieces as f64).max(1.0));
    }

    /// Where the pace has not brought the grade, more pieces or fewer may.
    fn correct_pieces(&mut self, measured: u32) {
        if measured < self.grade {
            _ = self.scale_cover(COVER_STEP) || self.shorten();
        } else if measured > self.grade {
            _ = self.scale_cover(1.0 / COVER_STEP) || self.lengthen();
        }
    }

    fn is_slack(&self, measure: Measure) -> bool {
        let most = TOP_GRADE_SLACK * self.free_to_aim_at(measure.pieces);
        let is_teaching = self.grade == *GRADES.start();
        self.grade == *GRADES.end() && measure.mean_free > most
            // The rule shows only where some piece has to wait.
            || is_teaching && 2.0 * measure.mean_free > measure.pieces as f64
    }
}

pub fn generate(
    recipe: &Recipe,
    grade: u32,
    random: &mut Random,
    progress: &mut ProgressSink,
) -> Result<Puzzle, GenerateError> {
    let mut plan = Plan::new(recipe, grade, random.below(CERTAIN))?;
    let cell_infos = grid::cell_infos(plan.request.frame.lattice);
    let mut best = None::<(Rating, Candidate, Request)>;
    for attempt in 1..=recipe.max_attempts.unwrap_or(ATTEMPTS).min(ATTEMPTS) {
        progress.tell(Progress::Attempt(attempt))?;
        let candidate = Candidate::new(&plan.request, &cell_infos, 0, attempt as usize, random);
        let measure = candidate.measure(&plan.request);
        let flaws = candidate.flaws(&plan.request);
        let rating = (flaws, measure.grade.abs_diff(grade), plan.is_slack(measure));
        let is_met = rating == (Flaws::default(), 0, false);
        if best.as_ref().is_none_or(|(best, ..)| rating < *best) {
            best = Some((rating, candidate, plan.request.clone()));
        }
        if is_met {
            break;
        }
        plan.correct_pace(measure);
        if attempt.is_multiple_of(ATTEMPTS_PER_CHANGE) {
            plan.correct_pieces(measure.grade);
        }
    }
    let (_, candidate, request) = best.expect("there is always an attempt");
    Ok(candidate.into_puzzle(&request, request.impossibility(), random))
}
