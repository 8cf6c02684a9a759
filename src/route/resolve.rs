use serde::{Deserialize, Serialize};
use unshuffle_engine::{Board, Play, Puzzle, Recipe};
use unshuffle_worker::Dealt;

use super::query::scene;
use super::starters::{named, starter};
use super::{Fields, Route};
use crate::api::ApiError;
use crate::daily::Day;
use crate::dials::recipe_from_form;
use crate::occasion::{Level, Occasion, Run};
use crate::pages::Page;
use crate::room::Room;
use crate::scene::{Arrival, Scene};
use crate::status::Status;

/// What a page may need beyond its address.
pub trait Source {
    /// What links begin with.
    fn origin(&self) -> String;
    fn today(&self) -> Day;
    async fn generate(&self, recipe: Recipe) -> Result<Dealt, ApiError>;
    /// Like `generate`, for a recipe that many will ask for.
    async fn daily(&self, recipe: Recipe) -> Result<Dealt, ApiError>;
    async fn stored(&self, id: &str) -> Result<Puzzle, ApiError>;
    async fn pack(&self, id: &str) -> Result<StoredPack, ApiError>;
}

/// The body of a pack's short link. Stability: format 1 must open in every later release.
#[derive(Serialize, Deserialize)]
pub struct StoredPack {
    pub format: u32,
    pub name: String,
    pub codes: Vec<String>,
}

impl Route<'_> {
    pub async fn page(self, fields: &Fields, source: &impl Source) -> Result<Page, ApiError> {
        let scene = match self {
            Self::Studio => return Ok(Page::Studio(fields.to_string())),
            Self::Days(day) => {
                return Ok(Page::Days {
                    day: day.unwrap_or_else(|| source.today()),
                    is_named: day.is_some(),
                });
            }
            Self::Room(room) if fields.ask_for_a_deal() => dealt(room, fields, source).await?,
            Self::Room(room) => in_room(room, fields)?,
            Self::Stored(id) => {
                let link = format!("{}/p/{id}", source.origin());
                linked(source.stored(id).await?, fields, link, Status::shared())?
            }
            Self::Play(code) => linked(
                open(code)?,
                fields,
                format!("{}/play/{code}", source.origin()),
                Status::shared_whole(),
            )?,
            Self::Pack(id, number) => {
                let StoredPack { name, codes, .. } = source.pack(id).await?;
                let missing =
                    || ApiError::new(404, format!("this pack has levels 1 to {}", codes.len()));
                let puzzle = open(codes.get(number.wrapping_sub(1)).ok_or_else(missing)?)?;
                on(
                    Occasion::Level(Level { pack: id.into(), name, number, count: codes.len() }),
                    puzzle,
                    fields,
                )?
            }
            Self::Daily(day, game) => on(
                Occasion::Daily(day),
                open(&source.daily(day.recipe(game)).await?.code)?,
                fields,
            )?,
            Self::Challenge(code, run) => challenge(open(code)?, run, fields)?,
        };
        Ok(Page::Game(Box::new(scene)))
    }
}

fn in_room(room: Room, fields: &Fields) -> Result<Scene, ApiError> {
    let asked = match (fields.get("code"), fields.get("board")) {
        (Some(code), _) => Some(open(code)?),
        (_, Some(name)) => Some(named(name).ok_or(ApiError::new(404, "no board has that name"))?),
        _ => None,
    };
    let (is_bare, puzzle) = (asked.is_none(), asked.unwrap_or_else(|| starter(room)));
    let mut scene = scene(room_for(&puzzle, room == Room::Classic), puzzle, fields)?;
    if scene.arrival == Arrival::Puzzle && is_bare {
        scene.arrival = Arrival::Bare;
    }
    Ok(scene)
}

/// The New form.
async fn dealt(room: Room, fields: &Fields, source: &impl Source) -> Result<Scene, ApiError> {
    let recipe = recipe_from_form(room.game(), |name| fields.get(name).map(str::to_owned));
    let (recipe, dials) = recipe.map_err(|error| ApiError::new(400, error))?;
    let dealt = source.generate(recipe.clone()).await?;
    let puzzle = open(&dealt.code)?;
    let (status, seed) =
        (Status::dealt(&recipe, &puzzle, &dealt.report), dealt.recipe.map(|it| it.seed));
    let plain = scene(room_for(&puzzle, room == Room::Classic), puzzle, &Fields::default())?;
    Ok(Scene { status, dials, seed, arrival: Arrival::Played, ..plain })
}

fn linked(
    puzzle: Puzzle,
    fields: &Fields,
    link: String,
    just_shared: Status,
) -> Result<Scene, ApiError> {
    let shared = fields.get("shared");
    let mut scene = scene(room_for(&puzzle, shared == Some("classic")), puzzle, fields)?;
    if shared.is_some() {
        (scene.link, scene.status) = (Some(link), just_shared);
    }
    Ok(scene)
}

fn on(occasion: Occasion, puzzle: Puzzle, fields: &Fields) -> Result<Scene, ApiError> {
    Ok(Scene { occasion: Some(occasion), ..scene(Room::Game(puzzle.game()), puzzle, fields)? })
}

fn challenge(puzzle: Puzzle, run: Run, fields: &Fields) -> Result<Scene, ApiError> {
    let won = Play::restore(puzzle.clone(), &run.steps)?;
    if !won.is_won() {
        return Err(ApiError::new(422, "the moves in this challenge do not win its board"));
    }
    let mut scene = on(Occasion::Challenge(run), puzzle, fields)?;
    if scene.arrival == Arrival::Puzzle {
        scene.status = Status::plain(format!(
            "A friend’s game, replayed and verified: {}. Your turn!",
            Run::proved(&won)
        ));
    }
    Ok(scene)
}

/// A puzzle is shown in its own game's room, whichever address it came by.
fn room_for(puzzle: &Puzzle, prefers_classic: bool) -> Room {
    match puzzle.board() {
        Board::Tiles(board) if prefers_classic && (board.width(), board.height()) == (4, 4) => {
            Room::Classic
        }
        _ => Room::Game(puzzle.game()),
    }
}

pub fn open(code: &str) -> Result<Puzzle, ApiError> {
    Ok(Puzzle::from_code(code.trim())?)
}
