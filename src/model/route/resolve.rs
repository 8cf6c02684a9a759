use serde::{Deserialize, Serialize};
use unshuffle_engine::{Dial, GameKind, Play, Puzzle, Recipe};
use unshuffle_protocol::Dealt;
use unshuffle_protocol::form::{Form, Reading};
use unshuffle_words::reason;

use super::form_play::answer;
use super::{Fields, Route};
use crate::model::attempt::Setup;
use crate::model::day::Day;
use crate::model::error::ApiError;
use crate::model::games::{GamePage, named_board};
use crate::model::layouts;
use crate::model::levels::{LEVEL_COUNT, SharedPack};
use crate::model::messages::Message;
use crate::model::mode::{Challenge, Level, Mode};
use crate::model::page::{Arrival, InitialGame, Page, Sheet, SitePage};
use crate::model::practice::PracticePage;

/// What New deals until the player chooses.
const FIRST_FREE_GRADE: u32 = 3;

/// What a page may need beyond its address.
pub trait Source {
    /// What links begin with.
    fn origin(&self) -> String;
    fn today(&self) -> Day;
    async fn generate(&self, recipe: Recipe) -> Result<Dealt, ApiError>;
    /// What the New form asks for.
    async fn deal(&self, form: Form) -> Result<(Dealt, Reading), ApiError> {
        let (recipe, reading) = form.read().map_err(|error| ApiError::new(400, error))?;
        Ok((self.generate(recipe).await?, reading))
    }
    /// Like `generate`, for a recipe that many will ask for.
    async fn daily(&self, recipe: Recipe) -> Result<Dealt, ApiError>;
    async fn of_the_day(&self, day: Day, game: GameKind) -> Result<Dealt, ApiError> {
        self.daily(day.recipe(game)).await
    }
    /// `level` is from 1 to [`LEVEL_COUNT`].
    async fn level(&self, game: GameKind, level: usize) -> Result<Puzzle, ApiError>;
    /// One of the site's own files.
    async fn file(&self, name: &str) -> Option<String>;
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
        let today = source.today();
        let is_link = !matches!(self, Self::Game(_));
        let mut game = match self {
            Self::Site(page) => return Ok(Page::Site(page, today)),
            Self::Studio => return Ok(Page::Studio(fields.to_string())),
            Self::Practice(page) => {
                #[cfg(feature = "ssr")]
                page.clone().open()?;
                return Ok(Page::Practice(page.with_query(fields)));
            }
            Self::EmbeddedDaily(game) => {
                let code = source.of_the_day(today, game).await?.code;
                return Ok(Page::Practice(PracticePage::Embed(code, Some(today))));
            }
            Self::Game(page) if fields.ask_for_a_deal() => dealt(page, fields, source).await?,
            Self::Game(page) => on_page(page, fields, source).await?,
            Self::Stored(id) => {
                let link = format!("{}/p/{id}", source.origin());
                linked(source.stored(id).await?, fields, today, link, Message::Shared)?
            }
            Self::Play(code) => {
                let link = format!("{}/play/{code}", source.origin());
                linked(open(code)?, fields, today, link, Message::SharedWhole)?
            }
            Self::Pack(id, number) => {
                let StoredPack { name, codes, .. } = source.pack(id).await?;
                let count = codes.len();
                let missing = || ApiError::new(404, format!("this pack has levels 1 to {count}"));
                let puzzle = open_verified(codes.get(number.wrapping_sub(1)).ok_or_else(missing)?)?;
                let level = Level { pack: id.into(), name, number, count };
                in_mode(Mode::Level(level), puzzle, fields, today)?
            }
            Self::PackMap(id) => {
                let StoredPack { name, codes, .. } = source.pack(id).await?;
                let pack = SharedPack { id: id.into(), name, count: codes.len() };
                return Ok(Page::Site(SitePage::PackMap(pack), today));
            }
            Self::Level(game, number @ 1..=LEVEL_COUNT) => {
                let puzzle = source.level(game, number).await?;
                answer(Setup::of_level(&puzzle, number), puzzle, fields, today)?
            }
            Self::Level(..) => {
                return Err(ApiError::new(404, reason!("a game has levels 1 to 200")));
            }
            Self::Daily(day, game) => {
                let dealt = source.of_the_day(day, game).await?;
                let game = in_mode(Mode::Daily(day), open_verified(&dealt.code)?, fields, today)?;
                InitialGame { grade: dealt.report.grade, ..game }
            }
            Self::Challenge(code, sent) => challenge(open(code)?, sent, fields, today)?,
        };
        if is_link {
            game.daily = daily_of(&game, source).await;
        }
        if is_link && matches!(game.mode, Mode::Free | Mode::Challenge(_)) {
            game.name = layouts::given_name(fields.get("name")).or(game.name);
        }
        Ok(Page::Game(Box::new(game)))
    }
}

/// A daily counts as one by whichever link it came, unless the link brings someone's moves. The
/// form of such a page leads to the game's own address, where nothing counts as a daily.
async fn daily_of(game: &InitialGame, source: &impl Source) -> Option<Day> {
    if let Mode::Daily(day) = game.mode {
        return Some(day);
    }
    let puzzle = game.play.as_ref().filter(|_| !game.is_borrowed)?.puzzle();
    let day = Day::of_seed(puzzle.seed()?)?;
    // Other dials make other boards of the same seed.
    let daily = source.of_the_day(day, puzzle.game()).await.ok()?;
    (daily.code == Puzzle::clone(puzzle).with_picture(None).code()).then_some(day)
}

/// A board that ships with the site, and what to call it.
async fn named(id: &str, source: &impl Source) -> Result<(Puzzle, Option<String>), ApiError> {
    if let Some(puzzle) = named_board(id) {
        return Ok((puzzle, None));
    }
    let missing = || ApiError::new(503, reason!("the layouts are not available offline yet"));
    let file = source.file(layouts::TRADITIONAL_FILE).await.ok_or_else(missing)?;
    let found = layouts::traditional(&file).find(|layout| layout.id == id);
    let found = found.ok_or_else(|| ApiError::new(404, reason!("no board has that name")))?;
    Ok((open_verified(found.code)?, Some(found.name.into())))
}

async fn on_page(
    page: GamePage,
    fields: &Fields,
    source: &impl Source,
) -> Result<InitialGame, ApiError> {
    let asked = match (fields.get("code"), fields.get("board")) {
        (Some(code), _) => Some((open(code)?, layouts::given_name(fields.get("name")))),
        (None, Some(id)) => Some(named(id, source).await?),
        (None, None) => None,
    };
    let is_bare = asked.is_none();
    let (puzzle, name) = asked.unwrap_or_else(|| (page.starter(), None));
    let page = GamePage::showing(&puzzle, page == GamePage::Classic);
    let mut game = answer(Setup::free(page, &puzzle), puzzle, fields, source.today())?;
    game.name = name.or(game.name);
    if game.arrival == Arrival::Puzzle && is_bare {
        game.arrival = Arrival::Bare;
    }
    if is_bare && page != GamePage::Classic {
        game.dials = game.dials.with_grade(FIRST_FREE_GRADE);
    }
    Ok(game)
}

/// The New form.
async fn dealt(
    page: GamePage,
    fields: &Fields,
    source: &impl Source,
) -> Result<InitialGame, ApiError> {
    let form = Form::from_fields(page.game().kind, &|name| fields.get(name).map(str::to_owned));
    let (dealt, Reading { dials, is_fully_shuffled }) = source.deal(form).await?;
    let puzzle = open_verified(&dealt.code)?;
    let report = &dealt.report;
    let status = Message::Dealt { puzzle: &puzzle, report, is_fully_shuffled, is_offline: false };
    let status = status.into();
    let page = GamePage::showing(&puzzle, page == GamePage::Classic);
    let plain = answer(Setup::free(page, &puzzle), puzzle, &Fields::default(), source.today())?;
    let (seed, grade) = (dealt.seed(), report.grade);
    let name = layouts::name(dials.get(Dial::Layout), fields.get("name")).or(plain.name);
    Ok(InitialGame { status, dials, seed, grade, name, arrival: Arrival::Fresh, ..plain })
}

fn linked(
    puzzle: Puzzle,
    fields: &Fields,
    today: Day,
    link: String,
    just_shared: Message,
) -> Result<InitialGame, ApiError> {
    let shared = fields.get("shared");
    let page = GamePage::showing(&puzzle, shared == Some("classic"));
    let mut game = answer(Setup::free(page, &puzzle), puzzle, fields, today)?;
    if shared.is_some() {
        let mut name = Fields::default();
        fields.get("name").inspect(|given| name.set("name", given));
        game.link = Some(format!("{link}?{name}").trim_end_matches('?').into());
        game.sheet = Some(Sheet::Link);
        game.status = just_shared.into();
    }
    Ok(game)
}

fn in_mode(
    mode: Mode,
    puzzle: Puzzle,
    fields: &Fields,
    today: Day,
) -> Result<InitialGame, ApiError> {
    let setup = Setup { mode, ..Setup::free(GamePage::Game(puzzle.game()), &puzzle) };
    answer(setup, puzzle, fields, today)
}

fn challenge(
    puzzle: Puzzle,
    sent: Challenge,
    fields: &Fields,
    today: Day,
) -> Result<InitialGame, ApiError> {
    let won = Play::restore(puzzle.clone(), &sent.steps)?;
    if !won.is_won() {
        return Err(ApiError::new(
            422,
            reason!("the moves in this challenge do not win its board"),
        ));
    }
    let mut game = in_mode(Mode::Challenge(sent.clone()), puzzle, fields, today)?;
    if game.arrival == Arrival::Puzzle {
        game.status = Message::Challenged(&won, sent.name.as_deref()).into();
    }
    Ok(game)
}

pub fn open(code: &str) -> Result<Puzzle, ApiError> {
    Ok(Puzzle::from_code(code.trim())?)
}

/// For a code that this site has made or stored, and so has replayed already.
pub fn open_verified(code: &str) -> Result<Puzzle, ApiError> {
    Ok(Puzzle::from_verified_code(code)?)
}
