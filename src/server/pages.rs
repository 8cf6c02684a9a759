//! The requests that are answered with a page.

use axum::body::Body;
use axum::extract::Request;
use axum::http::Method;
use axum::http::header::CACHE_CONTROL;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Redirect, Response};
use unshuffle_words::Language;

use super::api_layer::{MAX_BODY, read_body};
use super::page_cache::Key;
use super::{RequestContext, document, language, random_seed};
use crate::model::error::ApiError;
use crate::model::games::GamePage;
use crate::model::levels;
use crate::model::route::{Fields, Route, Source, open};

/// Above any code, and below the 64 KB from which the HTTP library refuses without a word.
const MAX_ADDRESS: usize = 48_000;

pub async fn answer(context: RequestContext, request: Request) -> Response {
    let (request, body) = request.into_parts();
    let named = Language::of_address(request.uri.path()).0;
    let language = named.unwrap_or_else(|| language::preferred(&request.headers));
    if named.is_none()
        && request.method == Method::GET
        && let Some(before) = language::of_the_page_before(&context, &request.headers)
        && before != language
        && let Some(address) = request.uri.path_and_query()
    {
        let onward = Redirect::to(&format!("/{}{address}", before.tag));
        return ([(CACHE_CONTROL, "no-store")], onward).into_response();
    }
    let answer = async {
        match page(&context, &request, body).await {
            Ok(response) => response,
            Err(error) => document::problem(&request, error).await.map(Body::from),
        }
    };
    language::catalogue(language).during(answer).await
}

/// `/ja` if the address begins so, and else nothing.
fn language_prefix(request: &Parts) -> String {
    let language = Language::of_address(request.uri.path()).0;
    language.map(|it| format!("/{}", it.tag)).unwrap_or_default()
}

async fn page(context: &RequestContext, request: &Parts, body: Body) -> Result<Response, ApiError> {
    let length = request.uri.path_and_query().map_or(0, |address| address.as_str().len());
    if length > MAX_ADDRESS {
        return Err(ApiError::new(414, format!("an address has at most {MAX_ADDRESS} characters")));
    }
    let mut fields = Fields::parse(request.uri.query());
    match (request.method.clone(), Route::parse(request.uri.path())?) {
        (Method::POST, Route::Game(game_page)) => {
            let form = read_body(body, MAX_BODY).await?;
            share(context, game_page, &Fields::parse(Some(&String::from_utf8_lossy(&form)))).await
        }
        // The seed goes into the address, so that a reload shows the same board.
        (Method::GET, Route::Game(game_page))
            if fields.ask_for_a_deal()
                && fields.get("seed").is_none_or(|it| it.trim().is_empty()) =>
        {
            fields.set("seed", &random_seed());
            Ok(Redirect::to(&format!("{}{}?{fields}", language_prefix(request), game_page.path()))
                .into_response())
        }
        (Method::GET | Method::HEAD, route) => render(context, request, route, &fields).await,
        (_, Route::Game(_)) => Err(ApiError::wrong_method("GET, HEAD, POST")),
        _ => Err(ApiError::wrong_method("GET, HEAD")),
    }
}

async fn render(
    context: &RequestContext,
    request: &Parts,
    route: Route<'_>,
    fields: &Fields,
) -> Result<Response, ApiError> {
    let origin = context.origin();
    // Another spelling of an address would take room of its own.
    let own_path = match route {
        Route::Level(game, number) => Some(levels::path(game, number)),
        Route::Game(page) => Some(page.path()),
        _ => None,
    };
    let is_same_for_all = request.uri.query().is_none()
        && own_path.is_some_and(|it| language_prefix(request) + &it == request.uri.path());
    let key = is_same_for_all.then(|| Key::of(&origin, request));
    if let Some(kept) = key.as_ref().and_then(|key| context.page_cache().answer(key)) {
        return Ok(kept);
    }
    let page = document::page(request, route.page(fields, context).await?, origin).await;
    Ok(match key {
        Some(key) => context.page_cache().keep_and_answer(key, page),
        None => page.map(Body::from),
    })
}

/// The play form's Share. It leads to the link itself, with the player's game kept on the page.
async fn share(
    context: &RequestContext,
    game_page: GamePage,
    form: &Fields,
) -> Result<Response, ApiError> {
    let code = open(form.get("code").unwrap_or_default())?.code();
    let path = match context.share(&code).await {
        Ok(id) => format!("/p/{id}"),
        Err(_) => format!("/play/{code}"),
    };
    let mut query = Fields::default();
    query.set("shared", if game_page == GamePage::Classic { "classic" } else { "game" });
    query.set("taken", form.get("taken").unwrap_or_default());
    if let Some(name) = form.get("name") {
        query.set("name", name);
    }
    Ok(Redirect::to(&format!("{path}?{query}#share")).into_response())
}
