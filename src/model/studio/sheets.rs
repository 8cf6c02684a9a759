//! A set as HTML for paper: sheets of boards under their rules, and then the keys. No text of a user's
//! is in it.

use unshuffle_art::{Ground, Picture, Symbol};
use unshuffle_engine::{GameKind, Puzzle, Report};
use unshuffle_words::t;

use crate::model::games::Game;
use crate::model::messages::boards::grade;
use crate::model::messages::print::{key, meaning, note, rules};
use crate::model::messages::words::{sentence, sentences};
use crate::model::stages::Stages;

/// How much of a page a board needs, for pieces of about 6 mm or more.
#[derive(Clone, Copy, PartialEq)]
enum Size {
    Small,
    Medium,
    Large,
}

impl Size {
    fn of(picture: &Picture) -> Self {
        match picture.pieces_across_and_down() {
            (..=12, ..=8) => Self::Small,
            (..=27, ..=14) => Self::Medium,
            _ => Self::Large,
        }
    }

    /// Its class, and how many fit on a page beside their rules.
    fn on_a_page(self) -> (&'static str, usize) {
        match self {
            Self::Small => ("small", 6),
            Self::Medium => ("medium", 2),
            Self::Large => ("large", 1),
        }
    }
}

/// Boards that follow each other, and share a game and a size.
struct Sheet {
    game: GameKind,
    size: Size,
    symbols: Vec<Symbol>,
    figures: Vec<String>,
}

#[derive(Default)]
pub struct Sheets {
    unfinished: Option<Sheet>,
    keys: Vec<String>,
}

impl Sheets {
    /// Gives the sheet before this board, if the board begins another.
    pub fn add(&mut self, puzzle: &Puzzle, report: &Report) -> Option<String> {
        let (game, board, number) = (puzzle.game(), puzzle.board(), self.keys.len() + 1);
        let title = Game::of(game).title;
        let heading = t!("Key to {number}: {game}", number, game = title);
        let steps = Stages::of(board, puzzle.solution()).lists(&key(puzzle));
        self.keys.push(format!(
            r#"<section class="key"><h2>{heading}</h2><div>{steps}</div></section>"#
        ));

        let picture = Picture::new(board, Ground::Paper);
        let size = Size::of(&picture);
        let is_over = |it: &mut Sheet| {
            it.game != game || it.size != size || it.figures.len() == size.on_a_page().1
        };
        let finished = self.unfinished.take_if(is_over);
        let sheet = self.unfinished.get_or_insert_with(|| Sheet {
            game,
            size,
            symbols: Vec::new(),
            figures: Vec::new(),
        });
        let grade = report.grade.map(|_| sentence(&grade(report))).unwrap_or_default();
        let caption = format!(
            "<b>{}</b> {}",
            t!("Board {number}.", number),
            sentences(&[&grade, &note(board, report)])
        );
        sheet.figures.push(format!("<figure><figcaption>{caption}</figcaption>{picture}</figure>"));
        sheet.symbols.extend(Symbol::on(board));
        finished.map(Sheet::into_html)
    }

    /// The last sheet, and each key.
    pub fn finish(self) -> impl Iterator<Item = String> {
        self.unfinished.map(Sheet::into_html).into_iter().chain(self.keys)
    }
}

impl Sheet {
    fn into_html(mut self) -> String {
        self.symbols.sort_unstable();
        self.symbols.dedup();
        let rules = rules(self.game)
            .map(|(heading, rule)| format!("<b>{}</b> {rule} ", sentence(heading)))
            .concat();
        let entry = |symbol: &Symbol| format!("<li>{}{}</li>", symbol.picture(), meaning(*symbol));
        let legend: String = self.symbols.iter().map(entry).collect();
        let (title, (class, _), figures) =
            (Game::of(self.game).title, self.size.on_a_page(), self.figures.concat());
        format!(
            r#"<section class="boards {class}"><header><h2>{title}</h2><p>{rules}</p><ul>{legend}</ul></header>{figures}</section>"#
        )
    }
}
