use std::path::Path;

use serde_json::json;
use unshuffle_engine::Preset;

use crate::measure::generated;

pub fn generate(_: &Path) {
    let singles = |game, [width, height]: [u32; 2]| json!({"game": game, "width": width, "height": height, "fill": 1, "max_length": 1});
    generated("63 singles", singles("clear", [9, 7]), 1_000);
    generated("solid 16×16", singles("clear", [16, 16]), 1_000);
    let mut cube = singles("clear-3d", [8, 8]);
    cube["depth"] = 8.into();
    generated("solid 8×8×8", cube, 1_000);
    for stars in 1..=5 {
        generated(&format!("7×7, {stars} stars"), json!({"game": "clear", "stars": stars}), 1_000);
    }
    for preset in Preset::ALL.iter().filter(|preset| preset.game.name().starts_with("clear")) {
        generated(preset.name, json!(preset.recipe("")), 1_000);
    }
}
