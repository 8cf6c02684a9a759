use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::ensure;
use indicatif::ProgressBar;
use serde_json::json;
use unshuffle_calls::{SolveOptions, Solved};
use unshuffle_engine::blocks::Metric;
use unshuffle_engine::contents::Contents;
use unshuffle_engine::{
    Answer, Board, Cancelled, Cell, GameKind, Outcome, Progress, Reading, Solver,
};

use super::batch::{Item, go_on, print_batch};
use super::input;
use super::output::counted;
use super::output::{measures, printable, steps};
use super::{Ending, tables};
use crate::model::games::Game;
use crate::model::messages::words::sentence;
use crate::model::stages::Stages;

/// A search of tiles that takes longer than this gives a good solution meanwhile.
const EARLY_ANSWER_AFTER: Duration = Duration::from_millis(600);

const EXAMPLES: &str = "Examples:
  echo '8 6 7/2 5 4/3 0 1' | unshuffle solve tiles
  echo '2 8 3/1 0 4/7 6 5' | unshuffle solve tiles --goal snail
  echo BAAC/BAAC/DFFE/DGHE/I..J | unshuffle solve klotski --metric step
  unshuffle solve gridlock card.txt --hero R --stages
  unshuffle solve tiles toy.txt --method --stages
  unshuffle solve tiles boards.txt --large-tables --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Request {
    /// The game
    #[arg(value_parser = super::game_parser())]
    game: GameKind,
    /// Boards as text, JSON, codes or links, one a line or each over several lines; or one code or
    /// link; standard input if left out
    file: Option<String>,
    /// The piece that must get out in Gridlock and Klotski [default: X on a puzzle card, else A]
    #[arg(long, value_name = "LETTER")]
    hero: Option<char>,
    /// Where the hero's top-left cell must go, counted from zero [default: the right end of its
    /// row; in Klotski, the bottom centre]
    #[arg(long, value_name = "ROW,COLUMN", value_parser = cell)]
    target: Option<Cell>,
    /// Where sliding tiles are to end [default: blank-last]
    #[arg(long, value_name = "blank-last|blank-first|snail|BOARD")]
    goal: Option<String>,
    /// What counts as one move in Gridlock and Klotski
    #[arg(long, value_name = "path|slide|step")]
    metric: Option<Metric>,
    /// Positions that the search of one board may visit
    #[arg(long, value_name = "N")]
    budget: Option<u64>,
    /// Part the solution into stages, in sliding tiles, Gridlock and Klotski
    #[arg(long)]
    stages: bool,
    /// Solve sliding tiles as people do, a row at a time, and not by the shortest way
    #[arg(long, conflicts_with = "large_tables")]
    method: bool,
    /// Search 4×4 tiles with 220 MB of tables, which are built once and kept on disk
    #[arg(long)]
    large_tables: bool,
    /// Where the large tables are kept [default: the user's cache folder]
    #[arg(long, value_name = "FOLDER", env = "UNSHUFFLE_CACHE")]
    cache: Option<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

fn cell(text: &str) -> Result<Cell, &'static str> {
    let number = |text: &str| text.trim().parse().ok();
    let cell = text
        .split_once(',')
        .and_then(|(row, column)| Some(Cell { row: number(row)?, column: number(column)? }));
    cell.ok_or("it must be a row and a column, such as 3,1")
}

impl Request {
    pub fn run(self) -> anyhow::Result<Ending> {
        ensure!(!self.large_tables || self.game == GameKind::Tiles, "only tiles has large tables");
        let Self { game, hero, target, metric, budget, .. } = self;
        let goal = self.goal.map(Into::into);
        let (stages, method) = (Some(self.stages), Some(self.method));
        let mut solving =
            SolveOptions { budget, metric, hero, target, goal, stages, method }.check(game)?;
        let text = input::read_unless_code(self.file.as_deref())?;
        let parts = Contents::split(&text).map_err(anyhow::Error::msg)?.parts;
        let readings = parts.iter().flat_map(|part| part.boards(&solving.reader, game));
        let readings: Vec<_> = readings.collect();
        ensure!(!readings.is_empty(), "the input holds no board");
        if self.large_tables {
            solving.solver.large_tables = Some(tables::load_or_build(self.cache)?.into());
        }
        print_batch(readings.len(), |index, bar| {
            let number = index + 1;
            let title =
                if readings.len() > 1 { format!("Board {number}\n") } else { String::new() };
            let reading = match &readings[index] {
                Ok(reading) => reading,
                Err(reason) => {
                    bar.suspend(|| note!("error: board {number}: {reason}{}", editor_for(game)));
                    let ending = Ending::BadInput;
                    return Ok(match self.json {
                        true => Item::json(&json!({"status": null, "reason": reason}), ending),
                        false => Item {
                            text: format!("{title}Not a board: {}.\n", printable(reason)),
                            ending,
                        },
                    });
                }
            };
            let answer = search(&solving.solver_for(reading), &reading.board, number, bar)?;
            let ending = match answer.status {
                Outcome::Unsolvable => Ending::Disproved,
                _ if answer.report.budget_spent => Ending::BudgetSpent,
                _ => Ending::Well,
            };
            Ok(match self.json {
                true => Item::json(&Solved::new(answer, reading, &solving), ending),
                false => Item { text: title + &for_people(&answer, reading, self.stages), ending },
            })
        })
    }
}

/// Where a board that cannot be read can be entered by hand.
fn editor_for(game: GameKind) -> String {
    let advice = |path| format!(" (it can also be entered by tapping, at {path} on the site)");
    Game::of(game).solver_path().map(advice).unwrap_or_default()
}

fn search(
    solver: &Solver,
    board: &Board,
    number: usize,
    bar: &ProgressBar,
) -> Result<Answer, Cancelled> {
    let start = Instant::now();
    let mut owes_an_early_answer = board.game() == GameKind::Tiles;
    let mut answer = solver.solve_with(board, |progress| {
        if let Progress::Searching { depth, .. } = progress {
            if !bar.is_hidden() {
                bar.set_message(format!("board {number}: trying {depth} moves"));
            }
            if owes_an_early_answer && start.elapsed() > EARLY_ANSWER_AFTER {
                owes_an_early_answer = false;
                tell_early_answer(solver, board, (number, depth), bar);
            }
        }
        go_on()
    })?;
    if let (Some(reason), Some(advice)) = (&mut answer.reason, faster_way(solver, board))
        && answer.report.budget_spent
    {
        *reason += &format!("; {advice}");
    }
    Ok(answer)
}

/// `depth` is the length that the search has come to, so no solution is shorter.
fn tell_early_answer(
    solver: &Solver,
    board: &Board,
    (number, depth): (usize, u32),
    bar: &ProgressBar,
) {
    let mut hasty = solver.clone();
    hasty.budget = Some(0);
    let Some(moves) = hasty.solve(board).solution else { return };
    let letters: String =
        moves.iter().flat_map(|step| json!(step).as_str().map(String::from)).collect();
    let advice = faster_way(solver, board).map(|advice| format!("; {advice}")).unwrap_or_default();
    bar.suspend(|| {
        note!("Board {number} can be solved in {} moves, and needs at least {depth}. The blank goes {letters}.", moves.len());
        note!("The search for a shortest solution goes on{advice}.");
    });
}

fn faster_way(solver: &Solver, board: &Board) -> Option<&'static str> {
    let would_serve = board.game() == GameKind::Tiles && board.size() == (4, 4);
    (would_serve && solver.large_tables.is_none())
        .then_some("--large-tables makes it many times faster")
}

fn for_people(answer: &Answer, reading: &Reading, with_stages: bool) -> String {
    let (board, reason) = (&answer.board, answer.reason.as_deref().unwrap_or_default());
    let mut read = board.to_string();
    if let Some(goal) = &answer.goal {
        let drawn = goal.to_string();
        let row = |row: &str| row.split_whitespace().collect::<Vec<_>>().join(" ");
        read +=
            &format!("# the goal is {}\n", drawn.lines().map(row).collect::<Vec<_>>().join(" / "));
    }
    for note in &reading.notes {
        read += &format!("# note: {}\n", printable(&note.to_string()));
    }
    let Some(solution) = &answer.solution else {
        let verdict = if answer.status == Outcome::Unsolvable { "unsolvable" } else { "gave up" };
        return format!(
            "{read}\n{}\n{}",
            sentence(&format!("{verdict}: {reason}")),
            measures(&answer.report)
        );
    };
    let stages = if with_stages { Stages::of(board, solution) } else { Stages::default() };
    let doubt = answer.reason.as_ref().map(|reason| format!(", not proven shortest: {reason}"));
    format!(
        "{read}\nSolved in {}{}.\n{}{}",
        counted(solution.len(), "move"),
        doubt.unwrap_or_default(),
        measures(&answer.report),
        steps(board, solution, &stages)
    )
}
