//! The router, called without a socket. What a browser shows is tested in `end2end/`.

use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::http::{HeaderMap, Request};
use serde_json::{Value, json};
use tower::ServiceExt;
use unshuffle_engine::tiles;

use super::*;

mod api;
mod guards;
mod languages;
mod links;
mod reasons;
mod records;
mod rooms;
mod turns;

struct Answer {
    status: u16,
    headers: HeaderMap,
    text: String,
}

impl Answer {
    fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap()
    }
}

type Site = Arc<super::Site>;

async fn site_on(database: &str, flags: &str) -> Site {
    let flags = format!("serve --public-url https://example.org/ {flags}");
    let settings = <Settings as clap::Parser>::parse_from(flags.split_whitespace());
    super::Site::new(Store::open(&Database { url: database.into() }).await.unwrap(), settings)
}

async fn site_with(flags: &str) -> Site {
    site_on("sqlite::memory:", flags).await
}

async fn site() -> Site {
    site_with("").await
}

async fn send(site: &Site, request: axum::http::request::Builder, body: String) -> Answer {
    let request = request.header("accept", "text/html").header("referer", "https://example.com/");
    let response = routes::router(site.clone(), routes::all())
        .oneshot(request.body(Body::from(body)).unwrap())
        .await;
    let (parts, body) = response.unwrap().into_parts();
    let text = String::from_utf8_lossy(&to_bytes(body, usize::MAX).await.unwrap()).into();
    Answer { status: parts.status.as_u16(), headers: parts.headers, text }
}

async fn get(site: &Site, path: &str) -> Answer {
    send(site, Request::get(path), String::new()).await
}

async fn post(site: &Site, function: &str, body: impl ToString) -> Answer {
    send(site, Request::post(format!("/api/v1/{function}")), body.to_string()).await
}

#[tokio::test]
async fn a_generated_puzzle_verifies_and_is_found_under_its_link() {
    let site = site().await;
    let recipe = json!({"recipe": {"game": "tiles", "seed": "42"}});
    let puzzle = post(&site, "generate", recipe).await.json();
    let code = json!({"code": puzzle["code"]});
    let verdict = post(&site, "verify", &code).await.json();
    assert_eq!(verdict, json!({"valid": true, "steps": 100, "reason": null}));

    let link = post(&site, "share", &code).await.json();
    let id = link["id"].as_str().unwrap();
    assert_eq!(link["url"], format!("https://example.org/p/{id}"));
    assert_eq!(post(&site, "share", &code).await.json(), link);
    let stored = get(&site, &format!("/api/v1/puzzle?id={id}")).await.json();
    assert_eq!((&stored["board"], &stored["code"]), (&puzzle["board"], &puzzle["code"]));
}

#[tokio::test]
async fn an_api_error_has_its_own_status_and_a_json_reason() {
    let site = site().await;
    let wide = json!({"recipe": {"game": "tiles", "width": 99}});
    for (answer, status, cause) in [
        (post(&site, "generate", wide).await, 400, "width"),
        (post(&site, "generate", json!({"recipe": {"game": "chess"}})).await, 400, "chess"),
        (post(&site, "verify", "{").await, 400, "cannot be read"),
        (post(&site, "share", json!({"code": "AAAAAAAA"})).await, 400, "checksum"),
        (post(&site, "verify", " ".repeat(300_000)).await, 413, "bytes"),
        (get(&site, "/api/v1/puzzle?id=none").await, 404, "no puzzle"),
        (get(&site, "/api/v1/puzzle").await, 400, "id"),
        (get(&site, "/api/v1/pack").await, 400, "id"),
        (get(&site, "/api/v1/share").await, 405, "POST"),
        (get(&site, "/api/v1/other").await, 404, "no such route"),
    ] {
        assert_eq!(answer.status, status, "{}", answer.text);
        assert!(answer.json()["reason"].as_str().unwrap().contains(cause), "{}", answer.text);
    }
}

#[tokio::test]
async fn a_database_of_format_1_opens_with_its_links() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("links.db");
    std::fs::copy("tests/samples/links-1.db", &copy).unwrap();
    let site = site_on(&format!("sqlite://{}", copy.display()), "").await;
    let stored = get(&site, "/api/v1/puzzle?id=49bc9d275197").await.json();
    assert_eq!(
        stored["board"]["cells"],
        json!([5, 14, 1, 2, 13, 6, 3, 4, 9, 7, 0, 12, 11, 10, 8, 15])
    );
}

#[tokio::test]
async fn without_its_database_the_site_plays_on_and_healthz_tells() {
    let site = site().await;
    assert_eq!(get(&site, "/healthz").await.status, 200);
    site.store.close().await;
    assert_eq!(get(&site, "/healthz").await.status, 503);

    let code = tiles::opening().code();
    assert_eq!(post(&site, "share", json!({"code": code})).await.status, 503);
    let shared = send(&site, Request::post("/"), format!("code={code}")).await;
    assert!(shared.headers["location"].to_str().unwrap().starts_with(&format!("/play/{code}?")));
    assert_eq!(get(&site, &format!("/play/{code}")).await.status, 200);
}

#[tokio::test]
async fn files_are_precompressed_and_cached_for_good() {
    let site = site().await;
    let path = format!("{}/style.css", assets::FOLDER);
    let plain = get(&site, &path).await;
    assert!(plain.headers["cache-control"].to_str().unwrap().contains("immutable"));
    assert!(plain.text.contains(".tray"));
    for (accepted, sent) in [("gzip, br", "br"), ("gzip, br;q=0", "gzip")] {
        let request = Request::get(&path).header("accept-encoding", accepted);
        assert_eq!(send(&site, request, String::new()).await.headers["content-encoding"], sent);
    }
    assert_eq!(get(&site, "/assets/another/style.css").await.status, 404);
}

#[tokio::test]
async fn a_seed_stays_text() {
    let page = get(&site().await, "/?seed=%22%3E%3Cimg%20src%3Dx%3E").await;
    assert!(page.text.contains("&lt;img src=x&gt;") && !page.text.contains("<img src=x"));
}

#[tokio::test]
async fn every_game_page_opens_under_its_title() {
    let site = site().await;
    for page in crate::model::games::GamePage::all() {
        assert!(get(&site, &page.path()).await.text.contains(&format!("<h1>{}", page.title())));
    }
}

#[tokio::test]
async fn a_games_levels_are_pages_a_pack_and_pictures() {
    let site = site().await;
    let pack = get(&site, "/api/v1/levels?game=klotski").await.json();
    let (opened, failures) = unshuffle_engine::Pack::from_json(&pack).unwrap();
    assert_eq!((opened.puzzles.len(), failures.len()), (200, 0));
    let page = get(&site, "/levels/klotski/77").await;
    assert!(page.text.contains(&opened.puzzles[76].code()) && page.text.contains("Level 77"));
    assert!(get(&site, "/pictures/levels/klotski/77.svg").await.text.starts_with("<svg"));
    for (path, status, cause) in [
        ("/levels/klotski/0", 404, "levels 1 to 200"),
        ("/levels/klotski/201", 404, "levels 1 to 200"),
        ("/levels/chess", 404, "no page"),
        ("/pictures/levels/klotski/201.svg", 404, "no such level"),
        ("/api/v1/levels", 400, "no game"),
        ("/api/v1/levels?game=chess", 400, "chess"),
    ] {
        let answer = get(&site, path).await;
        assert!(answer.status == status && answer.text.contains(cause), "{path}: {}", answer.text);
    }
}

#[tokio::test]
async fn a_dailys_picture_is_of_that_days_board() {
    let day = crate::model::day::Day::parse("2026-12-21").unwrap();
    let puzzle = unshuffle_engine::generate(&day.recipe(unshuffle_engine::GameKind::Clear));
    let picture = unshuffle_art::Picture::new(puzzle.unwrap().board(), unshuffle_art::Ground::Tray);
    let answer = get(&site().await, "/pictures/daily/2026-12-21/clear.svg").await;
    assert_eq!(answer.text, picture.to_string());
}

#[tokio::test]
async fn a_kept_page_goes_only_to_those_who_ask_for_the_same() {
    let site = site().await;
    let level = |name, value| Request::get("/levels/clear/3").header(name, value);
    for _ in ["rendered", "kept"] {
        let plain = get(&site, "/levels/clear/3").await;
        assert!(plain.text.contains("Level 3") && !plain.text.contains("<style"));
        assert_eq!(plain.headers["content-type"], "text/html; charset=utf-8");
        assert!(get(&site, "/levels/clear/4").await.text.contains("Level 4"));
        assert!(get(&site, "/levels/clear/3?do=menu").await.text.contains("How to play"));
        let arriving = send(&site, level("sec-fetch-site", "none"), String::new()).await;
        assert!(arriving.text.contains("<style"));
        let packed = send(&site, level("accept-encoding", "br"), String::new()).await;
        assert!(packed.headers["content-encoding"] == "br" && !packed.text.contains("Level 3"));
    }
}
