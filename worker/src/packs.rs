//! The Studio's files and its print view.

use serde_json::{Value, json};
use unshuffle_art::{Ground, Picture};
use unshuffle_engine::{Pack, Puzzle};

use crate::{Dealt, Done, Reply};

const BOARDS_A_SHEET: usize = 6;

/// A pack, or puzzles one after another as `unshuffle generate --json` prints them.
pub fn open(text: &str) -> Done {
    let values = serde_json::Deserializer::from_str(text).into_iter();
    let mut values: Vec<Value> = values
        .collect::<Result<_, _>>()
        .map_err(|error| format!("this file is not JSON: {error}"))?;
    let json = match &values[..] {
        [] => return Err("this file is empty".into()),
        [Value::Array(puzzles)] => json!({"format": 1, "puzzles": puzzles}),
        [only] if only.get("board").is_none() => values.remove(0),
        _ => json!({"format": 1, "puzzles": values}),
    };
    let (pack, failures) = Pack::from_json(&json)?;
    let failures = failures.iter().map(|(index, error)| format!("Puzzle {}: {error}.", index + 1));
    Ok(Reply::Pack {
        puzzles: pack.puzzles.iter().map(Dealt::from).collect(),
        name: pack.name,
        failures: failures.collect(),
    })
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

/// Sheets of boards, and then sheets of their solutions. No text of a user's is in them.
pub fn print(codes: &[String]) -> Done {
    let puzzles =
        codes.iter().map(|code| Puzzle::from_code(code)).collect::<Result<Vec<_>, _>>()?;
    let numbered: Vec<(&Puzzle, usize)> = puzzles.iter().zip(1..).collect();
    let board = |(puzzle, number): &(&Puzzle, usize)| {
        let par = puzzle.report().par.filter(|_| puzzle.board().moves_left().is_none());
        let (picture, par) =
            (Picture::new(puzzle.board(), Ground::Paper), par.map(|par| format!(", par {par}")));
        format!(
            "<figure>{picture}<figcaption>{number}. {}{}</figcaption></figure>",
            puzzle.game(),
            par.unwrap_or_default()
        )
    };
    let solution = |(puzzle, number): &(&Puzzle, usize)| {
        let steps = puzzle.board().describe(puzzle.solution()).join("</li><li>");
        format!("<h2>Solution {number}</h2><ol><li>{steps}</li></ol>")
    };
    let sheets = |class, part: &dyn Fn(&(&Puzzle, usize)) -> String| {
        let sheet = |group: &[_]| {
            format!(r#"<div class="{class}">{}</div>"#, group.iter().map(part).collect::<String>())
        };
        numbered.chunks(BOARDS_A_SHEET).map(sheet).collect::<Vec<_>>()
    };
    Ok(Reply::Texts([sheets("boards", &board), sheets("solutions", &solution)].concat()))
}
