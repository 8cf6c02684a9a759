//! The player behind a request, who is known only by a random secret in a cookie, and what the server
//! does for them.

use axum::http::{HeaderMap, HeaderValue, header};
use cookie::{Cookie, SameSite};
use leptos::prelude::use_context;
use leptos_axum::ResponseOptions;
use parking_lot::Mutex;
use qrcode::QrCode;
use qrcode::render::svg;
use unshuffle_words::reason;

use super::RequestContext;
use super::rooms::replayed_wins;
use super::settings::MEGABYTE;
use super::store::{Admit, Issued, Joined, MEGABYTES_OF_A_PLAYER, SECRET_BYTES, Store, cause};
use crate::model::access_code::{self, AccessCode, CodeKind};
use crate::model::error::ApiError;
use crate::model::record::Record;
use crate::model::record::copy::{Answer, Call, Invitation, Standing};

/// Stability: browsers hold these cookies. With the prefix, which needs https, no other site of the
/// same domain can put a cookie of its own in this one's place.
const COOKIE: &str = "unshuffle-player";
const COOKIE_OVER_HTTPS: &str = "__Host-unshuffle-player";
/// The longest that browsers allow. Each call begins it again.
pub(super) const COOKIE_DAYS: i64 = 400;
const SECRET_DIGITS: usize = 64;
const NO_ROOM: &str = reason!("this site has no room for more");

pub struct Player {
    pub(super) context: RequestContext,
    secret: Option<String>,
    is_over_https: bool,
    response: ResponseOptions,
}

fn new_secret() -> String {
    format!("{:032x}{:032x}", rand::random::<u128>(), rand::random::<u128>())
}

fn cookie_name(is_over_https: bool) -> &'static str {
    if is_over_https { COOKIE_OVER_HTTPS } else { COOKIE }
}

pub(super) fn cookie_in(headers: &HeaderMap, name: &str) -> Option<String> {
    let lines = headers.get_all(header::COOKIE).iter();
    let lines = lines.map(|line| String::from_utf8_lossy(line.as_bytes()).into_owned());
    let cookie = lines.flat_map(Cookie::split_parse).flatten().find(|it| it.name() == name)?;
    Some(cookie.value().into())
}

fn secret_in(headers: &HeaderMap, name: &str) -> Option<String> {
    let secret = cookie_in(headers, name)?;
    let is_ours = secret.len() == SECRET_DIGITS && secret.bytes().all(|it| it.is_ascii_hexdigit());
    is_ours.then_some(secret)
}

fn unavailable(error: anyhow::Error) -> ApiError {
    tracing::error!("{}: {error}", cause(&error));
    ApiError::new(503, reason!("the server cannot reach its database now; try again soon"))
}

impl Player {
    /// That of the request which a server function is answering.
    pub async fn extract() -> Result<Self, ApiError> {
        let abandoned = || ApiError::new(500, "the request was abandoned");
        let context = RequestContext::extract().await?;
        let headers: HeaderMap = leptos_axum::extract().await.map_err(|_| abandoned())?;
        Ok(Self::of(context, &headers, use_context().ok_or_else(abandoned)?))
    }

    pub(super) fn of(
        context: RequestContext,
        headers: &HeaderMap,
        response: ResponseOptions,
    ) -> Self {
        // Behind a proxy, only the page's own origin may tell. A GET has none, but only https carries that cookie.
        let origin = headers.get(header::ORIGIN).map(HeaderValue::as_bytes).unwrap_or_default();
        let is_over_https = origin.starts_with(b"https:")
            || context.absolute("").starts_with("https:")
            || secret_in(headers, COOKIE_OVER_HTTPS).is_some();
        let secret = secret_in(headers, cookie_name(is_over_https));
        Self { context, secret, is_over_https, response }
    }

    /// The id of the player's copy, if there is one.
    pub(super) async fn id(&self) -> Result<Option<String>, ApiError> {
        let Some(secret) = self.secret.clone().filter(|_| self.expect_records().is_ok()) else {
            return Ok(None);
        };
        self.with_store(async move |store| store.player(&secret).await).await
    }

    /// The same, with a cookie and a copy that are begun if they are missing.
    pub(super) async fn id_or_a_new_one(&self) -> Result<String, ApiError> {
        self.expect_records()?;
        self.make_room_for_a_secret().await?;
        let secret = self.secret.clone().unwrap_or_else(new_secret);
        let own_secret = secret.clone();
        let id = self.with_store(async move |store| match store.player(&own_secret).await? {
            None if store.is_spent(&own_secret).await? => Ok(None),
            None => store.new_player(&own_secret).await.map(Some),
            known => Ok(known),
        });
        let turned_off =
            reason!("a room needs the server's copy of your record; turn that on under Record");
        let id = id.await?.ok_or_else(|| ApiError::new(409, turned_off))?;
        self.set_cookie(Some(&secret));
        Ok(id)
    }

    /// With no secret, it removes the cookie.
    fn set_cookie(&self, secret: Option<&str>) {
        let cookie = Cookie::build((cookie_name(self.is_over_https), secret.unwrap_or_default()))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(self.is_over_https)
            .max_age(cookie::time::Duration::days(if secret.is_some() { COOKIE_DAYS } else { 0 }));
        let cookie = HeaderValue::try_from(cookie.to_string()).expect("a secret is hex digits");
        self.response.insert_header(header::SET_COOKIE, cookie);
    }

    pub(super) fn expect_records(&self) -> Result<(), ApiError> {
        match self.context.site.settings.no_records {
            true => Err(ApiError::new(
                404,
                reason!("this site keeps no copies of records, and has no rooms"),
            )),
            false => Ok(()),
        }
    }

    pub(super) async fn with_store<T: Send + 'static>(
        &self,
        call: impl AsyncFnOnce(&Store) -> anyhow::Result<T> + Send + 'static,
    ) -> Result<T, ApiError> {
        self.context.with_store(call).await.flatten().map_err(unavailable)
    }

    /// The same for a call that makes the copies grow, as far as the limits admit.
    pub(super) async fn within_limits<T: Send + 'static>(
        &self,
        call: impl AsyncFnOnce(&Store, Admit) -> anyhow::Result<T> + Send + 'static,
    ) -> Result<T, ApiError> {
        let (site, client) = (self.context.site.clone(), self.context.client);
        self.with_store(async move |store| {
            let limit = u64::from(site.settings.record_limit) * MEGABYTE;
            if limit > 0 {
                store.size_of_records.bytes().await;
            }
            let rooms = Mutex::new(Vec::new());
            let admit = |bytes| {
                let room = store.size_of_records.reserve_by_the_last_count(bytes, limit);
                let room = room.ok_or(NO_ROOM)?;
                site.record_bytes.take(client, bytes).map_err(|refusal| refusal.reason)?;
                rooms.lock().push(room);
                Ok(())
            };
            let answer = call(store, &admit).await?;
            rooms.into_inner().into_iter().for_each(|room| room.fill());
            Ok(answer)
        })
        .await
    }

    /// Secrets may take a tenth more than the limit, so that a full site still lets its players in.
    async fn make_room_for_a_secret(&self) -> Result<(), ApiError> {
        self.context.site.writes.take(self.context.client, 1)?;
        let limit = u64::from(self.context.site.settings.record_limit) * MEGABYTE * 11 / 10;
        let room = self.with_store(async move |store| {
            Ok(store.size_of_records.reserve(SECRET_BYTES, limit).await)
        });
        room.await?.map(|room| room.fill()).ok_or_else(|| ApiError::new(507, NO_ROOM))
    }

    pub async fn exchange(self, mut call: Call) -> Result<Answer, ApiError> {
        if self.expect_records().is_err() {
            return Ok(Answer { standing: Standing::NotOffered, ..Answer::default() });
        }
        // A copy begins only once the cookie has come back, so a browser that refuses it leaves none.
        let Some(secret) = self.secret.clone() else {
            if call.wants_a_copy {
                self.set_cookie(Some(&new_secret()));
            }
            return Ok(Answer::default());
        };
        self.set_cookie(Some(&secret));
        let entries = Record::of_distinct(std::mem::take(&mut call.entries));
        let entries = entries.ok_or_else(|| ApiError::new(400, "an entry was sent twice"))?;
        let wins = replayed_wins(&self.context, &entries).await?;
        self.within_limits(async move |store, admit| {
            // Before the answer, since the device sends nothing again that it is told is kept.
            if !wins.is_empty()
                && let Some(player) = store.player(&secret).await?
            {
                store.keep_results(&player, &wins, admit).await?;
            }
            store.exchange(&secret, &call, &entries, admit).await
        })
        .await
    }

    pub async fn invite(self) -> Result<Invitation, ApiError> {
        let code = self.issue(CodeKind::Link).await?.to_string();
        Ok(Invitation { picture: self.qr_code(&access_code::path(&code))?, code })
    }

    /// Of a path of this site, as SVG.
    pub(super) fn qr_code(&self, path: &str) -> Result<String, ApiError> {
        let code =
            QrCode::new(self.context.absolute(path)).map_err(|error| ApiError::new(500, error))?;
        Ok(code.render::<svg::Color>().build())
    }

    pub async fn issue(&self, kind: CodeKind) -> Result<AccessCode, ApiError> {
        self.expect_records()?;
        self.make_room_for_a_secret().await?;
        let secret = self.secret.clone().unwrap_or_else(new_secret);
        let code = AccessCode::random(kind);
        let (own_secret, own_code) = (secret.clone(), code.clone());
        let issued = self.within_limits(async move |store, admit| {
            store.issue(&own_secret, &own_code, admit).await
        });
        match issued.await? {
            Issued::Done => self.set_cookie(Some(&secret)),
            Issued::TurnedOff => {
                return Err(ApiError::new(409, reason!("your copy is turned off")));
            }
            Issued::Refused(reason) => return Err(ApiError::new(507, reason)),
        }
        Ok(code)
    }

    pub async fn join(self, typed: &str) -> Result<(), ApiError> {
        self.expect_records()?;
        let code = AccessCode::parse(typed)
            .ok_or_else(|| ApiError::new(400, reason!("that is no code")))?;
        self.make_room_for_a_secret().await?;
        let (guesses, client) = (&self.context.site.guesses, self.context.client);
        // It is taken first, so that guesses which are sent at once count too.
        guesses.take(client, 1)?;
        let (kind, secret) = (code.kind, self.secret.clone());
        let joined = self.with_store(async move |store| {
            let secret = match secret {
                Some(secret) if !store.is_spent(&secret).await? => secret,
                _ => new_secret(),
            };
            Ok((store.join(&secret, &code).await?, secret))
        });
        let joined = joined.await;
        if !matches!(joined, Ok((Joined::NoSuchCode, _))) {
            guesses.give_back(client, 1);
        }
        let (status, reason) = match joined? {
            (Joined::Done, secret) => {
                self.set_cookie(Some(&secret));
                return Ok(());
            }
            (Joined::NoSuchCode, _) if kind == CodeKind::Link => (
                404,
                reason!(
                    "that code is wrong, was used or has expired; get a new one on the other device"
                )
                .into(),
            ),
            (Joined::NoSuchCode, _) => {
                (404, reason!("that recovery key is wrong, or was replaced").into())
            }
            (Joined::Already, _) => (409, reason!("this device has that record already").into()),
            (Joined::TooLarge, _) => (
                507,
                format!(
                    "together, the two records are over the limit of {MEGABYTES_OF_A_PLAYER} MB"
                ),
            ),
        };
        Err(ApiError::new(status, reason))
    }

    pub async fn leave(self) -> Result<(), ApiError> {
        if let Some(secret) = self.secret.clone() {
            self.with_store(async move |store| store.leave(&secret).await).await?;
        }
        self.set_cookie(None);
        Ok(())
    }

    /// The cookie stays, since it is what remembers that the copy is turned off.
    pub async fn delete_copy(self) -> Result<(), ApiError> {
        self.expect_records()?;
        let has_room = self.make_room_for_a_secret().await.is_ok();
        let secret = self.secret.clone().unwrap_or_else(new_secret);
        let own_secret = secret.clone();
        self.with_store(async move |store| store.delete_copy(&own_secret, has_room).await).await?;
        self.set_cookie(Some(&secret));
        Ok(())
    }

    pub async fn turn_on(self) -> Result<(), ApiError> {
        let Some(secret) = self.secret.clone() else { return Ok(()) };
        if self.with_store(async move |store| store.is_spent(&secret).await).await? {
            self.set_cookie(None);
        }
        Ok(())
    }
}
