//! Which language a request is answered in: its address's, else the player's choice, else the browser's.

use std::sync::LazyLock;

use axum::extract::Request;
use axum::http::{HeaderMap, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use cookie::{Cookie, SameSite};
use icu_locale::{LanguageIdentifier, LocaleExpander};
use unshuffle_words::{Catalogue, Language};

use super::api_layer::{MAX_BODY, read_body};
use super::player::{COOKIE_DAYS, cookie_in};
use super::{RequestContext, assets};
use crate::model::error::ApiError;
use crate::model::route::{Fields, Source};

/// Stability: browsers hold this cookie, whose value is a language's tag.
const COOKIE: &str = "unshuffle-language";

static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let of = |language: Language| {
        let text = assets::text(&format!("words/{}/server.txt", language.tag));
        Catalogue::new(language, text.unwrap_or_default().leak())
    };
    Language::all().chain([Language::PSEUDO]).map(of).collect()
});

pub fn catalogue(language: Language) -> &'static Catalogue {
    CATALOGUES.iter().find(|it| it.language == language).expect("every language has a catalogue")
}

/// For an address that names none.
pub fn preferred(headers: &HeaderMap) -> Language {
    let chosen = cookie_in(headers, COOKIE).and_then(|tag| Language::of_tag(&tag));
    let of_the_browser = || {
        let wishes = accept_language::parse_with_quality(
            headers.get(header::ACCEPT_LANGUAGE)?.to_str().ok()?,
        );
        let wishes = wishes.iter().filter(|(_, quality)| *quality > 0.0);
        wishes.filter_map(|(tag, _)| as_written(tag)).find_map(|wish| {
            OFFERED.iter().find(|(written, _)| *written == wish).map(|&(_, language)| language)
        })
    };
    chosen.or_else(of_the_browser).unwrap_or(Language::ENGLISH)
}

static OFFERED: LazyLock<Vec<(LanguageIdentifier, Language)>> =
    LazyLock::new(|| Language::all().filter_map(|it| Some((as_written(it.tag)?, it))).collect());

/// A tag's language and script, without its region. So `zh-TW` is `zh-Hant`, and `pt-PT` is as `pt-BR`.
fn as_written(tag: &str) -> Option<LanguageIdentifier> {
    let mut id: LanguageIdentifier = tag.parse().ok()?;
    LocaleExpander::new_common().maximize(&mut id);
    Some((id.language, id.script, None).into())
}

/// The address of the page of this site that a request comes from.
fn referrer(context: &RequestContext, headers: &HeaderMap) -> Option<String> {
    let from: Uri = headers.get(header::REFERER)?.to_str().ok()?.parse().ok()?;
    let is_ours = from.authority() == context.origin().parse::<Uri>().ok()?.authority();
    // With two slashes, it would name another host.
    let address = from.path_and_query()?.as_str().trim_start_matches(['/', '\\']);
    is_ours.then(|| format!("/{address}"))
}

/// Links carry no language, so that they can be shared. One that is followed from `/ja/…` must stay in
/// Japanese all the same, so this gives the language of that page's address.
pub fn of_the_page_before(context: &RequestContext, headers: &HeaderMap) -> Option<Language> {
    Language::of_address(&referrer(context, headers)?).0
}

/// The switch's form. It leads back to the page that it was on.
pub async fn choose(context: RequestContext, request: Request) -> Result<Response, ApiError> {
    let (request, body) = request.into_parts();
    let form = read_body(body, MAX_BODY).await?;
    let form = Fields::parse(Some(&String::from_utf8_lossy(&form)));
    let language = form.get("language").and_then(Language::of_tag);
    let tag = language.ok_or_else(|| ApiError::new(400, "this site has no such language"))?.tag;
    let before = referrer(&context, &request.headers).unwrap_or_else(|| "/games".into());
    let back = match Language::of_address(&before) {
        (Some(_), rest) => format!("/{tag}{rest}"),
        (None, _) => before,
    };
    let cookie = Cookie::build((COOKIE, tag))
        .path("/")
        .http_only(true)
        .same_site(SameSite::Lax)
        .max_age(cookie::time::Duration::days(COOKIE_DAYS));
    Ok(([(header::SET_COOKIE, cookie.to_string())], Redirect::to(&back)).into_response())
}
