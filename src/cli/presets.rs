use std::io::{self, Write};

use serde_json::json;
use unshuffle_engine::{Dial, Preset};

use super::Ending;

#[derive(clap::Args)]
pub struct Request {
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

impl Request {
    pub fn run(self) -> anyhow::Result<Ending> {
        for &preset in Preset::ALL {
            let (Preset { game, name, .. }, recipe) = (preset, preset.recipe("1"));
            let flag =
                |&dial: &Dial| Some(format!(" --{} {}", super::flag(dial), recipe.get(dial)?));
            let flags: String = Dial::ALL.iter().filter_map(flag).collect();
            match self.json {
                true => writeln!(
                    io::stdout(),
                    "{}",
                    json!({"game": game, "name": name, "recipe": recipe})
                ),
                false => writeln!(io::stdout(), "{:13}{name:17}{flags}", game.name()),
            }?;
        }
        Ok(Ending::Well)
    }
}
