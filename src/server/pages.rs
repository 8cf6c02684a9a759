//! The routes that answer with a page.

use axum::Router;
use axum::extract::{Path, RawQuery, State};
use axum::http::{HeaderMap, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use unshuffle_engine::{Board, Puzzle};

use super::query::{Fields, scene};
use super::site::{Site, open, random_seed};
use super::starters::{named, starter};
use crate::api::ApiError;
use crate::pages::Page;
use crate::room::Room;
use crate::scene::{Arrival, Scene, recipe_from_form};
use crate::status::{Status, sentence};

/// An error, shown as a page.
struct Problem(ApiError);

type Answer = Result<Response, Problem>;

impl From<ApiError> for Problem {
    fn from(error: ApiError) -> Self {
        Self(error)
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let title = match self.0.status {
            404 => "Nothing here",
            400..500 => "This puzzle cannot be opened",
            _ => "That did not work",
        };
        let page = Page::Problem { title: title.into(), detail: sentence(&self.0.reason) };
        (self.0.status_code(), page).into_response()
    }
}

impl IntoResponse for Scene {
    fn into_response(self) -> Response {
        Page::Game(Box::new(self)).into_response()
    }
}

pub fn routes() -> Router<Site> {
    let rooms = Room::all().fold(Router::new(), |router, room| {
        let show = move |site, query| in_room(room, site, query);
        router.route(&room.path(), get(show).post(move |site, form| share(room, site, form)))
    });
    rooms
        .route("/p/{id}", get(stored))
        .route("/play/{code}", get(self_contained))
        .fallback(|| async { Problem(ApiError::new(404, "there is no page at this address")) })
}

async fn in_room(room: Room, State(site): State<Site>, RawQuery(query): RawQuery) -> Answer {
    let fields = Fields::parse(query.as_deref());
    if fields.get("seed").is_some() {
        return dealt(room, &site, &fields).await;
    }
    let asked = match (fields.get("code"), fields.get("board")) {
        (Some(code), _) => Some(open(code)?),
        (_, Some(name)) => Some(named(name).ok_or(ApiError::new(404, "no board has that name"))?),
        _ => None,
    };
    let (is_bare, puzzle) = (asked.is_none(), asked.unwrap_or_else(|| starter(room)));
    let mut scene = scene(room_for(&puzzle, room == Room::Classic), puzzle, &fields)?;
    if scene.arrival == Arrival::Puzzle && is_bare {
        scene.arrival = Arrival::Bare;
    }
    Ok(scene.into_response())
}

/// The New form.
async fn dealt(room: Room, site: &Site, fields: &Fields) -> Answer {
    let recipe = recipe_from_form(room.game(), |name| fields.get(name).map(str::to_owned));
    let (recipe, dials) = recipe.map_err(|error| ApiError::new(400, error))?;
    if recipe.seed.is_empty() {
        // The seed goes into the address, so that a reload shows the same board.
        let address = format!("{}?{}", room.path(), fields.with("seed", &random_seed()));
        return Ok(Redirect::to(&address).into_response());
    }
    let puzzle = site.generate(recipe.clone()).await?;
    let status = Status::dealt(&recipe, &puzzle, puzzle.report());
    let room = room_for(&puzzle, room == Room::Classic);
    Ok(Scene {
        status,
        dials,
        arrival: Arrival::Played,
        ..scene(room, puzzle, &Fields::parse(None))?
    }
    .into_response())
}

/// The play form's Share. It leads to the link itself, with the player's game kept on the page.
async fn share(room: Room, State(site): State<Site>, form: String) -> Answer {
    let fields = Fields::parse(Some(&form));
    let code = open(fields.get("code").unwrap_or_default())?.code();
    let path = match site.share(&code).await {
        Ok(id) => format!("/p/{id}"),
        Err(_) => format!("/play/{code}"),
    };
    let query = form_urlencoded::Serializer::new(String::new())
        .append_pair("shared", if room == Room::Classic { "classic" } else { "game" })
        .append_pair("taken", fields.get("taken").unwrap_or_default())
        .finish();
    Ok(Redirect::to(&format!("{path}?{query}#share")).into_response())
}

async fn stored(
    State(site): State<Site>,
    Path(id): Path<String>,
    uri: Uri,
    headers: HeaderMap,
) -> Answer {
    linked(site.stored(&id).await?, &uri, &site.origin(&headers), Status::shared())
}

async fn self_contained(
    State(site): State<Site>,
    Path(code): Path<String>,
    uri: Uri,
    headers: HeaderMap,
) -> Answer {
    linked(open(&code)?, &uri, &site.origin(&headers), Status::shared_whole())
}

fn linked(puzzle: Puzzle, uri: &Uri, origin: &str, just_shared: Status) -> Answer {
    let fields = Fields::parse(uri.query());
    let shared = fields.get("shared");
    let mut scene = scene(room_for(&puzzle, shared == Some("classic")), puzzle, &fields)?;
    if shared.is_some() {
        (scene.link, scene.status) = (Some(format!("{origin}{}", uri.path())), just_shared);
    }
    Ok(scene.into_response())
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
