//! The command line.

/// One line on standard error. `eprintln!` would panic if that were a closed pipe.
macro_rules! note {
    ($($words:tt)*) => {{
        use std::io::Write;
        _ = writeln!(std::io::stderr(), "{}", $crate::cli::output::printable(&format!($($words)*)));
    }};
}

mod backup;
mod batch;
mod campaign;
mod generate;
mod input;
mod layouts;
mod links;
mod output;
mod presets;
mod puzzle_output;
mod recipe_flags;
mod solve;
mod tables;
mod verify;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, FromArgMatches, Parser};
use tracing_subscriber::EnvFilter;
use unshuffle_engine::{Dial, GameKind};

use crate::server;

/// Puzzles that carry their own solution
#[derive(Parser)]
#[command(name = "unshuffle", version, after_help = EXIT_STATUS)]
enum Command {
    /// Run the site
    Serve(server::Settings),
    /// Make puzzles, each with its solution
    Generate(generate::Request),
    /// Make levels that rise through the grades
    Campaign(campaign::Request),
    /// Find shortest solutions of boards
    Solve(solve::Request),
    /// Replay the solutions of puzzles
    Verify(verify::Request),
    /// List the named recipes
    Presets(presets::Request),
    /// List the built-in Mahjong layouts
    Layouts(layouts::Request),
    /// Write out every short link, record and room, verifying each link
    Export(links::Request),
    /// Store exported links, records and rooms, verifying each; safe to run again
    Import(links::Request),
    /// Delete short links, copies of records, or rooms
    Remove(links::Removal),
    /// List the patterns of the site's addresses, as its log names them
    Routes,
}

const EXIT_STATUS: &str = "Exit status: 0 all well; 1 a board is unsolvable or a proof fails; \
                           2 bad input or usage; 3 a budget ran out; 130 Ctrl-C.";

/// How a command ended. Of several boards, the last in this order decides.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Ending {
    Well,
    BudgetSpent,
    Disproved,
    BadInput,
    Interrupted,
}

pub fn run() -> ExitCode {
    let ending = match parse() {
        Command::Serve(settings) => serve(settings),
        Command::Generate(request) => request.run(),
        Command::Campaign(request) => request.run(),
        Command::Solve(request) => request.run(),
        Command::Verify(request) => request.run(),
        Command::Presets(request) => request.run(),
        Command::Layouts(request) => request.run(),
        Command::Export(request) => request.export(),
        Command::Import(request) => request.import(),
        Command::Remove(request) => request.run(),
        Command::Routes => routes(),
    };
    ExitCode::from(match ending {
        Ok(Ending::Well) => 0,
        Ok(Ending::Disproved) => 1,
        Ok(Ending::BadInput) => 2,
        Ok(Ending::BudgetSpent) => 3,
        Ok(Ending::Interrupted) => 130,
        Err(error) if is_closed_pipe(&error) => 0,
        Err(error) => {
            note!("error: {error:#}");
            2
        }
    })
}

/// An empty `UNSHUFFLE_` variable counts as unset, as deployment files often leave one.
fn parse() -> Command {
    let without_empty = |flag: clap::Arg| {
        let name = flag.get_env().filter(|name| name.to_string_lossy().starts_with("UNSHUFFLE_"));
        if name.and_then(std::env::var_os).is_some_and(|it| it.is_empty()) {
            flag.env(None)
        } else {
            flag
        }
    };
    let matches = Command::command().mut_subcommands(|it| it.mut_args(without_empty)).get_matches();
    Command::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

/// The reader has seen enough, as `head` does.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe)
}

fn game_parser() -> impl TypedValueParser<Value = GameKind> {
    PossibleValuesParser::new(GameKind::ALL.iter().map(|game| game.name()))
        .try_map(|name| name.parse())
}

/// A dial's flag, without its leading dashes.
fn flag(dial: Dial) -> String {
    dial.name().replace('_', "-")
}

fn routes() -> anyhow::Result<Ending> {
    writeln!(io::stdout(), "{}", server::patterns().join("\n"))?;
    Ok(Ending::Well)
}

fn serve(settings: server::Settings) -> anyhow::Result<Ending> {
    server::return_memory_sooner();
    let filter = EnvFilter::builder().with_default_directive(tracing::Level::INFO.into());
    tracing_subscriber::fmt()
        .with_env_filter(filter.from_env_lossy())
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        .with_target(false)
        .init();
    tokio::runtime::Runtime::new()?.block_on(server::serve(settings))?;
    Ok(Ending::Well)
}
