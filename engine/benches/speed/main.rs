//! The figures of `docs/performance.md`, on one core, and the check against reference boards.
//!
//!     cargo bench -p unshuffle-engine -- [--data FOLDER] [NAME]...
//!
//! A wrong answer fails the run; a slow one never does. Names that begin with `reference` need the
//! folder, and those that begin with `slow` run only when asked for.

mod blocks;
mod clear;
mod grades;
mod measure;
mod pairs;
mod tiles;
mod written;

use std::path::{Path, PathBuf};

use unshuffle_engine::GameKind;

type Benchmark = (&'static str, fn(&Path));

const BENCHMARKS: &[Benchmark] = &[
    ("reference-korf", tiles::korf),
    ("reference-gridlock", blocks::gridlock),
    ("reference-klotski", blocks::klotski),
    ("reference-turtle", pairs::turtle_deals),
    ("reference-layouts", pairs::layouts),
    ("reference-written", written::forms),
    ("reference-hard", written::hard),
    ("generate-gridlock", blocks::generate_gridlock),
    ("generate-klotski", blocks::generate_klotski),
    ("generate-clear", clear::generate),
    ("pairs", pairs::generate_and_solve),
    ("tiles", tiles::generate_and_solve),
    ("grades-tiles", |_| grades::of(GameKind::Tiles)),
    ("grades-gridlock", |_| grades::of(GameKind::Gridlock)),
    ("grades-klotski", |_| grades::of(GameKind::Klotski)),
    ("grades-clear", grades::arrows),
    ("grades-mahjong", |_| grades::of(GameKind::Mahjong)),
    ("grades-connect", |_| grades::of(GameKind::Connect)),
    ("win-rates", grades::win_rates),
    ("campaigns", grades::campaigns),
    ("slow-crowded-lots", blocks::crowded_lots),
    ("slow-rare-blocks", blocks::generate_rare),
    ("slow-tiles-large", tiles::large_tables),
    ("slow-tiles-beam", tiles::large_boards),
    ("slow-tiles-pars", tiles::pars),
];

fn main() {
    let (mut data, mut names) = (None, Vec::new());
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--data" => data = arguments.next().map(PathBuf::from),
            _ => names.push(argument),
        }
    }
    let is_chosen = |name: &str| match names[..] {
        [] => !name.starts_with("slow") && (data.is_some() || !name.starts_with("reference")),
        _ => names.iter().any(|prefix| name.starts_with(prefix)),
    };
    let chosen: Vec<_> = BENCHMARKS.iter().filter(|(name, _)| is_chosen(name)).collect();
    assert!(!chosen.is_empty(), "no benchmark has such a name");
    // Cargo runs benchmarks in their package's folder, and people name folders from the workspace's.
    let data = Path::new("..").join(data.unwrap_or_default());
    for (name, run) in chosen {
        println!("\n{name}");
        run(&data);
    }
}
