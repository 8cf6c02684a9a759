use std::path::PathBuf;

use anyhow::ensure;
use serde_json::json;
use unshuffle_calls::{SolveOptions, Solved};
use unshuffle_engine::blocks::Metric;
use unshuffle_engine::{Answer, Board, GameKind, Outcome, Progress};
use unshuffle_worker::contents::{Contents, Part};

use super::batch::{Item, go_on, print_batch};
use super::input;
use super::output::{measures, printable, steps};
use super::{Ending, tables};
use crate::model::messages::words::{counted, sentence};

const EXAMPLES: &str = "Examples:
  echo '8 6 7/2 5 4/3 0 1' | unshuffle solve tiles
  echo BAAC/BAAC/DFFE/DGHE/I..J | unshuffle solve klotski --metric step
  unshuffle solve tiles boards.txt --large-tables --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Request {
    /// The game
    #[arg(value_parser = super::game_parser())]
    game: GameKind,
    /// Boards as text or JSON, one a line or each over several lines; standard input if left out
    file: Option<String>,
    /// What counts as one move in Gridlock and Klotski
    #[arg(long, value_name = "path|slide|step")]
    metric: Option<Metric>,
    /// Positions that the search of one board may context
    #[arg(long, value_name = "N")]
    budget: Option<u64>,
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

impl Request {
    pub fn run(self) -> anyhow::Result<Ending> {
        ensure!(!self.large_tables || self.game == GameKind::Tiles, "only tiles has large tables");
        self.options().check(self.game)?;
        let text = input::read(self.file.as_deref())?;
        let parts = Contents::split(&text).map_err(anyhow::Error::msg)?.parts;
        let boards: Vec<_> = parts.into_iter().flat_map(|part| self.boards(part)).collect();
        ensure!(!boards.is_empty(), "the input holds no board");
        let mut solver = self.options().solver();
        if self.large_tables {
            solver.large_tables = Some(tables::load_or_build(self.cache.clone())?.into());
        }
        print_batch(boards.len(), |index, bar| {
            let title =
                if boards.len() > 1 { format!("Board {}\n", index + 1) } else { String::new() };
            let board = match &boards[index] {
                Ok(board) => board,
                Err(reason) => {
                    bar.suspend(|| note!("error: board {}: {reason}", index + 1));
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
            let answer = solver.solve_with(board, |progress| {
                if let Progress::Searching { depth, .. } = progress {
                    bar.set_message(format!("board {}: trying {depth} moves", index + 1));
                }
                go_on()
            })?;
            let ending = match answer.status {
                Outcome::Unsolvable => Ending::Disproved,
                _ if answer.report.budget_spent => Ending::BudgetSpent,
                _ => Ending::Well,
            };
            Ok(match self.json {
                true => Item::json(&Solved::new(self.game, answer), ending),
                false => Item { text: title + &for_people(&answer), ending },
            })
        })
    }

    fn options(&self) -> SolveOptions {
        SolveOptions { budget: self.budget, metric: self.metric }
    }

    fn boards(&self, part: Part) -> Vec<Result<Board, String>> {
        let boards = match part {
            Part::Text(text) => Board::parse_all(self.game, text),
            Part::Json(json) => match json.parse() {
                Ok(json) => vec![Board::from_json(self.game, &json)],
                Err(reason) => return vec![Err(reason)],
            },
        };
        let measured = |board| self.options().applied_to(board);
        boards
            .into_iter()
            .map(|board| board.map(measured).map_err(|error| error.to_string()))
            .collect()
    }
}

fn for_people(answer: &Answer) -> String {
    let (board, reason) = (&answer.board, answer.reason.as_deref().unwrap_or_default());
    let Some(solution) = &answer.solution else {
        let verdict = if answer.status == Outcome::Unsolvable { "unsolvable" } else { "gave up" };
        return format!("{board}\n{}\n", sentence(&format!("{verdict}: {reason}")));
    };
    let doubt = answer.reason.as_ref().map(|reason| format!(", not proven shortest: {reason}"));
    format!(
        "{board}\nSolved in {}{}.\n{}{}",
        counted(solution.len(), "move"),
        doubt.unwrap_or_default(),
        measures(&answer.report),
        steps(board, solution)
    )
}
