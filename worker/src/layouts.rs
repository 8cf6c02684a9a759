//! Files of Mahjong layouts.

use unshuffle_engine::mahjong::Layout;
use unshuffle_engine::{GameKind, Recipe, generate};
use unshuffle_protocol::{Layouts, UsableLayout};

use crate::Done;

/// Deals each layout once, which shows that it can be won.
pub fn read(stem: &str, text: &str) -> Done<Layouts> {
    let (mut usable, mut faults) = (Vec::new(), Vec::new());
    for (name, layout) in Layout::read_file(text, stem)? {
        match layout.map_err(Box::from).and_then(dealt_once) {
            Ok((text, grade)) => usable.push(UsableLayout { name, text, grade }),
            Err(fault) => faults.push(format!("{name}: {fault}.").replacen(": layout: ", ": ", 1)),
        }
    }
    let faults = faults.join(" ");
    if usable.is_empty() { Err(faults.into()) } else { Ok(Layouts { usable, faults }) }
}

/// Its text, and the grade of that deal.
fn dealt_once(layout: Layout) -> Done<(String, Option<u32>)> {
    let mut recipe = Recipe::new(GameKind::Mahjong, "1");
    let text = layout.to_string();
    recipe.layout = Some(layout);
    Ok((text, generate(&recipe)?.report().grade))
}
