//! Files of Mahjong layouts.

use std::error::Error;

use unshuffle_engine::mahjong::Layout;
use unshuffle_engine::{GameKind, Recipe, generate};

use crate::{Done, Reply};

/// Deals each layout once, which shows that it can be won.
pub fn read(stem: &str, text: &str) -> Done {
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
