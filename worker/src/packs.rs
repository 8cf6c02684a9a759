//! The Studio's files.

use serde_json::{Value, json};
use unshuffle_engine::contents::{Contents, Part};
use unshuffle_engine::tiles::Goal;
use unshuffle_engine::{
    Board, GameKind, Note, OpenError, Pack, Puzzle, Reader, Reading, code_in, has_content,
};
use unshuffle_protocol::{Dealt, OpenedPack};

use crate::Done;
use crate::hints::solved;

const MAX_FAILURES: usize = 100_000;

/// A puzzle, and what was guessed in reading it.
type Opened = Result<(Puzzle, Vec<Note>), String>;

/// A pack, puzzles or codes one after another, or bare boards of `game`.
pub fn open(text: &str, game: GameKind) -> Done<OpenedPack> {
    let Contents { name, parts } = Contents::split(text)?;
    let (mut puzzles, mut failures, mut notes) = (Vec::new(), Vec::new(), Vec::new());
    for (opened, number) in parts.iter().flat_map(|part| puzzles_in(part, game)).zip(1..) {
        match opened {
            Ok((puzzle, guesses)) => {
                puzzles.push(Dealt::from(&puzzle));
                notes.extend(guesses.iter().map(|it| format!("Puzzle {number}: {}.", it.guess)));
            }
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
    if puzzles.is_empty() && parts.iter().all(|part| matches!(part, Part::Text(_))) {
        let first = failures.first().map_or("", |failure| failure.trim_end_matches('.'));
        let what = format!(
            "this file holds no puzzle, and no board of {game} that can be solved. {first}"
        );
        return Err(what.trim_end_matches([' ', '.']).into());
    }
    Ok(OpenedPack { name, puzzles, failures, notes })
}

fn puzzles_in(part: &Part, game: GameKind) -> Vec<Opened> {
    let verified = |opened: Result<Puzzle, _>| match opened {
        Ok(puzzle) => Ok((puzzle, Vec::new())),
        Err(error) => Err(OpenError::to_string(&error)),
    };
    let coded = |line: &str| Puzzle::from_code(code_in(line).unwrap_or(line));
    match part {
        Part::Json(json)
            if let Ok(json) = json.parse()
                && is_a_puzzle(&json) =>
        {
            vec![verified(Puzzle::from_json(&json))]
        }
        // Codes name their own games.
        Part::Text(text) if text.lines().any(|line| coded(line).is_ok()) => text
            .lines()
            .filter(|line| has_content(line))
            .map(|line| verified(coded(line)))
            .collect(),
        _ => {
            let readings = part.boards(&Reader::default(), game).into_iter();
            let opened = |reading: Reading| match &reading.board {
                Board::Tiles(board) if reading.goal.on(board) != Goal::BlankLast.on(board) => {
                    Err("it has a goal of its own, and every puzzle of a set has the usual one"
                        .into())
                }
                board => Ok((solved(board)?, reading.notes)),
            };
            readings.map(|it| it.and_then(opened)).collect()
        }
    }
}

fn is_a_puzzle(json: &Value) -> bool {
    ["format", "solution", "code"].iter().any(|key| json.get(key).is_some())
}

pub fn write(name: &str, puzzles: &[Dealt]) -> Done<String> {
    let mut pack = json!(Pack::new(
        name,
        puzzles.iter().map(|it| Puzzle::from_code(&it.code)).collect::<Result<_, _>>()?
    ));
    // A code holds neither.
    for (index, dealt) in puzzles.iter().enumerate() {
        pack["puzzles"][index]["recipe"] = json!(dealt.recipe);
        pack["puzzles"][index]["report"] = json!(dealt.report);
    }
    Ok(pack.to_string())
}
