//! The Studio's files.

use serde_json::json;
use unshuffle_engine::{Pack, Puzzle};

use crate::contents::{Contents, Part};
use crate::{Dealt, Done, Reply};

const MAX_FAILURES: usize = 100_000;

/// A pack, or puzzles one after another as `unshuffle generate --json` prints them.
pub fn open(text: &str) -> Done {
    let Contents { name, parts } = Contents::split(text)?;
    if parts.iter().all(|part| matches!(part, Part::Text(_))) {
        return Err("this file holds no puzzle as JSON".into());
    }
    let (mut puzzles, mut failures) = (Vec::new(), Vec::new());
    for (part, number) in parts.iter().zip(1..) {
        let json =
            if let Part::Json(json) = part { json.parse() } else { Err("it is not JSON".into()) };
        match json.and_then(|json| Puzzle::from_json(&json).map_err(|error| error.to_string())) {
            Ok(puzzle) => puzzles.push(Dealt::from(&puzzle)),
            Err(fault) => failures.push(format!("Puzzle {number}: {fault}.")),
        }
        if failures.len() > MAX_FAILURES {
            return Err(format!(
                "over {MAX_FAILURES} of this file's puzzles fail. {}",
                failures[0]
            )
            .into());
        }
    }
    Ok(Reply::Pack { name, puzzles, failures })
}

pub fn write(name: &str, puzzles: &[Dealt]) -> Done {
    let mut pack = json!(Pack::new(
        name,
        puzzles.iter().map(|it| Puzzle::from_code(&it.code)).collect::<Result<_, _>>()?
    ));
    // A code holds neither.
    for (index, dealt) in puzzles.iter().enumerate() {
        pack["puzzles"][index]["recipe"] = json!(dealt.recipe);
        pack["puzzles"][index]["report"] = json!(dealt.report);
    }
    Ok(Reply::Texts(vec![pack.to_string()]))
}
