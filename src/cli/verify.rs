use anyhow::ensure;
use unshuffle_calls::{Error, verify_code, verify_puzzle};
use unshuffle_engine::contents::{Contents, Part};
use unshuffle_engine::{Verdict, has_content};

use super::Ending;
use super::batch::{Item, print_batch};
use super::input;
use super::output::printable;
use crate::model::messages::words::{sentence, verdict_in_words};

#[derive(clap::Args)]
pub struct Request {
    /// A code, a /play/ link, or a file of codes, links, puzzle JSON or packs; standard input if
    /// left out
    #[arg(value_name = "FILE|CODE|LINK")]
    source: Option<String>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

impl Request {
    pub fn run(self) -> anyhow::Result<Ending> {
        let text = input::read_unless_code(self.source.as_deref())?;
        let parts = Contents::split(&text).map_err(anyhow::Error::msg)?.parts;
        let claims: Vec<_> = parts.into_iter().flat_map(claims).collect();
        ensure!(!claims.is_empty(), "the input holds no code, link or puzzle");
        print_batch(claims.len(), |index, _| {
            let (verdict, ending) = judge(&claims[index]);
            let words = match &verdict.reason {
                Some(reason) if ending == Ending::BadInput => sentence(reason),
                _ => verdict_in_words(&verdict),
            };
            let words = printable(&words);
            Ok(match (self.json, claims.len()) {
                (true, _) => Item::json(&verdict, ending),
                (false, 1) => Item { text: words, ending },
                (false, _) => Item { text: format!("{}. {words}", index + 1), ending },
            })
        })
    }
}

/// Each line of text is a claim of its own.
fn claims(part: Part<'_>) -> Vec<Part<'_>> {
    let Part::Text(text) = part else { return vec![part] };
    text.lines().map(str::trim).filter(|line| has_content(line)).map(Part::Text).collect()
}

fn judge(claim: &Part) -> (Verdict, Ending) {
    let judged = match claim {
        Part::Text(text) => verify_code(text),
        Part::Json(json) => json.parse().map_err(Error::Input).and_then(|it| verify_puzzle(&it)),
    };
    match judged {
        Ok(verdict) if verdict.valid => (verdict, Ending::Well),
        Ok(verdict) => (verdict, Ending::Disproved),
        Err(error) => (Verdict::unreadable(error), Ending::BadInput),
    }
}
