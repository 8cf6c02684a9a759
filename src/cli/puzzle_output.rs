//! Printing puzzles as they are made: for people, as JSON, as a pack or as pictures.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use unshuffle_art::{Ground, Picture};
use unshuffle_engine::Puzzle;

use super::output::counted;
use super::output::{measures, steps};
use crate::model::pack_text;
use crate::model::stages::Stages;

#[derive(clap::Args)]
#[group(multiple = false)]
pub struct OutputFlags {
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// Print one pack with this name
    #[arg(long, value_name = "NAME", num_args = 0..=1, default_missing_value = "My pack")]
    pack: Option<String>,
    /// Write each board into this folder as 1.svg, 2.svg and so on; without one, print an SVG a line
    #[arg(long, value_name = "FOLDER", num_args = 0..=1, default_missing_value = "-")]
    svg: Option<PathBuf>,
}

/// A puzzle as it will be printed, which any thread may work out.
pub struct Written {
    text: String,
    is_fallback: bool,
}

/// Output that is under way.
pub struct Printer<'a> {
    flags: &'a OutputFlags,
    boards: usize,
    fallbacks: usize,
}

impl OutputFlags {
    pub fn written(&self, puzzle: &Puzzle) -> Written {
        let text = if self.svg.is_some() {
            Picture::new(puzzle.board(), Ground::File).to_string()
        } else if self.json || self.pack.is_some() {
            serde_json::to_string(puzzle).expect("a puzzle is plain data")
        } else {
            for_people(puzzle)
        };
        Written { text, is_fallback: puzzle.report().fallback }
    }

    pub fn begin(&self) -> anyhow::Result<Printer<'_>> {
        if let Some(folder) = self.folder() {
            std::fs::create_dir_all(folder)
                .with_context(|| format!("cannot make {}", folder.display()))?;
        }
        // A pack is written as it grows, so that memory does not.
        if let Some(name) = &self.pack {
            write!(io::stdout(), "{}", pack_text::beginning(name))?;
        }
        Ok(Printer { flags: self, boards: 0, fallbacks: 0 })
    }

    fn folder(&self) -> Option<&Path> {
        self.svg.as_deref().filter(|folder| folder.as_os_str() != "-")
    }
}

impl Printer<'_> {
    pub fn print(
        &mut self,
        Written { text, is_fallback }: Written,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        self.boards += 1;
        self.fallbacks += usize::from(is_fallback);
        match (self.flags.folder(), &self.flags.pack) {
            (Some(folder), _) => {
                let path = folder.join(format!("{}.svg", self.boards));
                std::fs::write(&path, text).map_err(|error| {
                    io::Error::other(format!("cannot write {}: {error}", path.display()))
                })
            }
            (_, Some(_)) => write!(out, "{}{text}", pack_text::before(self.boards - 1)),
            _ => writeln!(out, "{text}"),
        }
    }

    /// Closes a pack, and says what a pack or pictures do not show.
    pub fn end(self, seed: &str) -> io::Result<()> {
        if self.flags.pack.is_some() {
            write!(io::stdout(), "{}", pack_text::END)?;
        }
        if self.flags.svg.is_some() || self.flags.pack.is_some() {
            note!(
                "{} from seed {}, with {}.",
                counted(self.boards, "board"),
                seed.escape_debug(),
                counted(self.fallbacks, "fallback")
            );
        }
        Ok(())
    }
}

fn for_people(puzzle: &Puzzle) -> String {
    let (board, solution) = (puzzle.board(), puzzle.solution());
    format!(
        "{}, seed {}\n\n{board}\n{}Code: {}\nSolution, {}:\n{}",
        puzzle.game(),
        puzzle.seed().unwrap_or_default().escape_debug(),
        measures(puzzle.report()),
        puzzle.code(),
        counted(solution.len(), "move"),
        steps(board, solution, &Stages::default()),
    )
}
