//! From the fields of a URL or a form to the scene that they describe.

use unshuffle_engine::{Dial, Play, Puzzle, tiles, verify};

use super::starters::greeting;
use crate::action::Action;
use crate::api::ApiError;
use crate::dials::Dials;
use crate::room::Room;
use crate::scene::{Arrival, Scene};
use crate::status::Status;
use crate::words::verdict_in_words;

#[derive(Default)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    pub fn parse(encoded: Option<&str>) -> Self {
        Self(form_urlencoded::parse(encoded.unwrap_or_default().as_bytes()).into_owned().collect())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// Whether they name a seed, a preset or a dial.
    pub fn ask_for_a_deal(&self) -> bool {
        let mut names = Dial::ALL.iter().map(|dial| dial.name()).chain(["seed", "preset"]);
        names.any(|name| self.get(name).is_some())
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.0.retain(|(key, _)| key != name);
        self.0.push((name.into(), value.into()));
    }
}

/// As a query string.
impl std::fmt::Display for Fields {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish())
    }
}

/// `puzzle` after the steps `taken`, and then after the action `do`.
pub fn scene(room: Room, puzzle: Puzzle, fields: &Fields) -> Result<Scene, ApiError> {
    let mut play = Play::restore(puzzle, fields.get("taken").unwrap_or_default())?;
    let mut selection = fields.get("selected").and_then(|piece| piece.parse().ok());
    let mut status = greeting(&play);
    let mut server_verdict = None;
    let action = fields.get("do").and_then(Action::parse);
    match action {
        Some(Action::Press(input)) => match play.press(selection, input) {
            Ok(pressed) => {
                status = Status::pressed(&play, input, &pressed);
                (play, selection) = (pressed.play, pressed.selection);
            }
            Err(refusal) => status = Status::refused(&refusal),
        },
        Some(Action::Reset) if room == Room::Classic => {
            (play, status) = (Play::new(tiles::opening()), Status::reset());
        }
        Some(Action::Hint | Action::Shuffle | Action::Rewind) => {
            status = Status::problem("hints and shuffles need scripts, which have not loaded")
        }
        Some(Action::Verify) => {
            let verdict = verify(play.puzzle().board(), play.puzzle().solution()).into();
            status = Status::plain(verdict_in_words(&verdict));
            server_verdict = Some(verdict);
        }
        _ => {}
    }
    let is_played = action.is_some() || fields.get("taken").is_some();
    Ok(Scene {
        room,
        code: play.puzzle().code(),
        steps: play.packed_steps(),
        selection,
        seed: play.puzzle().seed().map(str::to_owned),
        status,
        server_verdict,
        shows_steps: matches!(action, Some(Action::Steps | Action::Solution)),
        dials: Dials::like(play.puzzle()),
        arrival: if is_played { Arrival::Played } else { Arrival::Puzzle },
        link: None,
        occasion: None,
        play: Some(play),
    })
}
