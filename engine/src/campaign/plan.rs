//! Each level's place in a campaign, and the recipes for that place.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::design::{DesignLevels, Feature, Setting};
use crate::games::dispatch::on_rules;
use crate::util::random::{CERTAIN, Random};
use crate::{Recipe, RecipeError};

/// Recipes tried for one place, before it counts as having no new board.
pub(super) const MAX_TRIES: usize = 200;
/// Tries that keep a level's exact place within its grade. Later ones take any, which opens the
/// grade's other boards to it.
const EXACT_TRIES: usize = 6;

#[derive(Debug, Clone)]
pub(super) struct Place {
    pub index: usize,
    pub grade: u32,
    /// How far through its grade it lies, from 0 to under [`CERTAIN`].
    rise: usize,
    /// The feature that this level is the first to have.
    new_feature: Option<&'static Feature>,
    known_features: Vec<&'static Feature>,
    /// Its turn of the game's [`DesignLevels::rotation`].
    setting: Option<Setting>,
}

/// Shares the levels evenly among the grades. A feature comes at the very start of a grade, where
/// the boards are easiest, and never on the first level.
pub(super) fn places(
    recipe: &Recipe,
    count: usize,
    grades: RangeInclusive<u32>,
) -> Result<Vec<Place>, RecipeError> {
    let grade_at: Vec<_> = (0..count).map(|index| grade_at(index, count, &grades)).collect();
    let features = on_rules!(recipe.game, Rules => Rules::features(recipe.game));
    let mut waiting: Vec<_> = features.iter().filter(|it| recipe.get(it.dial).is_none()).collect();
    let mut known_features = Vec::new();
    let mut places = Vec::<Place>::new();
    let mut rotation = Rotation::new(recipe);
    for levels in grade_at.chunk_by(PartialEq::eq) {
        let grade = levels[0];
        let plain = Recipe { grade: Some(grade), ..recipe.clone() };
        plain.foresee()?;
        for step in 0..levels.len() {
            let index = places.len();
            let is_at_start = step == 0 || places[index - 1].rise == 0;
            let is_due = |it: &&Feature| it.grades.contains(&grade) && it.suits(&plain);
            let due = waiting.iter().position(is_due).filter(|_| index > 0 && is_at_start);
            let new_feature = due.map(|at| waiting.remove(at));
            let rise = match index == 0 || new_feature.is_some() {
                true => 0,
                false => (2 * step + 1) * CERTAIN / (2 * levels.len()),
            };
            let known = known_features.clone();
            let setting = rotation.next(&plain, index, rise);
            places.push(Place { index, grade, rise, new_feature, known_features: known, setting });
            known_features.extend(new_feature);
        }
    }
    let last = places[count - 1].seed(recipe, MAX_TRIES);
    let too_long = "with a level's number added, the seed is too long";
    Recipe::new(recipe.game, last).check().map_err(|_| RecipeError::Conflict(too_long.into()))?;
    Ok(places)
}

fn grade_at(index: usize, count: usize, grades: &RangeInclusive<u32>) -> u32 {
    let span = grades.clone().count();
    let above_first = match count {
        1 => 0,
        _ if count < span => index * (span - 1) / (count - 1),
        _ => index * span / count,
    };
    grades.start() + above_first as u32
}

/// Takes a game's settings in turn.
struct Rotation {
    random: Random,
    /// For each value, the last level that had it.
    last_used: BTreeMap<&'static str, usize>,
}

impl Rotation {
    fn new(campaign: &Recipe) -> Self {
        let random = Random::new(&format!("rotation of {}", campaign.seed.trim()));
        Self { random, last_used: BTreeMap::new() }
    }

    fn next(&mut self, recipe: &Recipe, index: usize, rise: usize) -> Option<Setting> {
        let random = &mut self.random;
        let settings = on_rules!(recipe.game, Rules => Rules::rotation(recipe, rise, random));
        let setting = settings.into_iter().min_by_key(|(_, value)| self.last_used.get(value))?;
        self.last_used.insert(setting.1, index);
        Some(setting)
    }
}

impl Feature {
    fn suits(&self, recipe: &Recipe) -> bool {
        is_sound(&self.added(recipe, self.values[0]))
    }

    fn added(&self, recipe: &Recipe, value: &str) -> Recipe {
        let mut recipe = recipe.clone();
        recipe.set(self.dial, value).expect("a feature's values suit its dial");
        recipe
    }
}

fn is_sound(recipe: &Recipe) -> bool {
    recipe.foresee() == Ok(None)
}

impl Place {
    /// The same level at the start of a higher grade, since its own has no more boards.
    pub fn raised_to(&self, grade: u32) -> Self {
        if grade == self.grade {
            return self.clone();
        }
        let new_feature = self.new_feature.filter(|feature| feature.grades.contains(&grade));
        Self { grade, rise: 0, new_feature, ..self.clone() }
    }

    fn seed(&self, recipe: &Recipe, nth_try: usize) -> String {
        let seed = format!("{}-{}", recipe.seed.trim(), self.index + 1);
        if nth_try == 0 { seed } else { format!("{seed}.{nth_try}") }
    }

    /// The recipe of a try, from 0. After a fallback it asks for no more than it must.
    pub fn recipe(&self, base: &Recipe, nth_try: usize, has_fallen_back: bool) -> Recipe {
        let seed = self.seed(base, nth_try);
        let mut random = Random::new(&format!("plan of {seed}"));
        let mut recipe = Recipe { seed, grade: Some(self.grade), ..base.clone() };
        if let Some(feature) = self.new_feature {
            recipe = feature.added(&recipe, feature.values[0]);
        } else if !has_fallen_back {
            self.add_known_features(&mut recipe, &base.seed, nth_try, &mut random);
        }
        if has_fallen_back {
            return recipe;
        }
        let is_exact = nth_try < EXACT_TRIES || self.new_feature.is_some();
        let rise = if is_exact { self.rise } else { random.below(CERTAIN) };
        let mut fitted = recipe.clone();
        if let Some((dial, value)) = self.setting.filter(|_| is_exact) {
            fitted.set(dial, value).expect("a rotation's values suit its dial");
        }
        on_rules!(base.game, Rules => Rules::fit_level(&mut fitted, rise, &mut random));
        if is_sound(&fitted) { fitted } else { recipe }
    }

    fn add_known_features(
        &self,
        recipe: &mut Recipe,
        campaign_seed: &str,
        nth_try: usize,
        random: &mut Random,
    ) {
        let mut features = self.known_features.clone();
        random.shuffle(&mut features);
        for feature in features {
            let is_open =
                feature.grades.contains(&self.grade) && recipe.get(feature.dial).is_none();
            if is_open && random.below(CERTAIN) < feature.chance {
                // Values come round in one order, so that neighbours do not have the same shape.
                let mut values = feature.values.to_vec();
                Random::new(campaign_seed.trim()).shuffle(&mut values);
                let with = feature.added(recipe, values[(self.index + nth_try) % values.len()]);
                if is_sound(&with) {
                    *recipe = with;
                }
            }
        }
    }
}
