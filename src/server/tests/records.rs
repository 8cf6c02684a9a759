//! The routes that know a player by the cookie.

use super::*;

/// A browser's cookie jar.
#[derive(Default, Clone)]
pub struct Jar(String);

impl Jar {
    pub async fn send(
        &mut self,
        site: &Site,
        request: axum::http::request::Builder,
        body: Value,
    ) -> Answer {
        let answer = send(site, request.header("cookie", &self.0), body.to_string()).await;
        if let Some(cookie) = answer.headers.get("set-cookie") {
            self.0 = cookie.to_str().unwrap().split(';').next().unwrap().into();
        }
        answer
    }

    pub async fn call(&mut self, site: &Site, function: &str, body: Value) -> Answer {
        self.send(site, Request::post(format!("/api/record/{function}")), body).await
    }

    /// Gives the last answer, which holds the whole record but for `entries`.
    pub async fn copy(&mut self, site: &Site, entries: Value) -> Value {
        let mut answer = json!({});
        for entries in [json!([]), json!([]), entries] {
            let call = json!({"wants_a_copy": true, "round": answer["round"], "since": 0, "entries": entries});
            answer = self.call(site, "exchange", json!({"call": call})).await.json();
        }
        answer
    }

    async fn that_won(site: &Site, level: &str) -> Self {
        let mut jar = Self::default();
        jar.copy(site, json!([{"pack_level": level}])).await;
        jar
    }

    async fn record(&mut self, site: &Site) -> Value {
        self.copy(site, json!([])).await["entries"].clone()
    }
}

fn functions() -> Vec<String> {
    let all: Vec<_> =
        patterns().into_iter().filter(|path| path.starts_with("/api/record/")).collect();
    assert_eq!(all.len(), 8);
    all
}

fn ask(wants_a_copy: bool) -> Value {
    json!({"call": {"wants_a_copy": wants_a_copy, "round": null, "since": 0, "entries": []}})
}

#[tokio::test]
async fn a_cookie_comes_only_with_something_to_keep_and_never_from_a_page() {
    let site = site().await;
    let mut jar = Jar::default();
    assert!(!jar.call(&site, "exchange", ask(false)).await.headers.contains_key("set-cookie"));
    for _ in ["given", "renewed"] {
        let answer = jar.call(&site, "exchange", ask(true)).await;
        let cookie = answer.headers["set-cookie"].to_str().unwrap();
        for part in ["__Host-", "HttpOnly", "SameSite=Lax", "Secure", "Path=/", "Max-Age=34560000"]
        {
            assert!(cookie.contains(part), "{cookie}");
        }
        assert_eq!(answer.headers["cache-control"], "no-store");
    }
    for path in ["/", "/stats", "/levels/clear/1"] {
        assert!(
            !jar.send(&site, Request::get(path), json!({}))
                .await
                .headers
                .contains_key("set-cookie")
        );
    }
}

#[tokio::test]
async fn no_call_reads_or_changes_another_players_record() {
    let site = site().await;
    let mut owner = Jar::that_won(&site, "mine.1").await;
    let round = owner.copy(&site, json!([])).await["round"].clone();
    let entries = json!([{"pack_level": "theirs.1"}]);
    let body = json!({"code": "0000-0000", "call": {"wants_a_copy": true, "round": round, "since": 0, "entries": entries}});
    for path in functions() {
        let guessed = Jar(format!("__Host-unshuffle-player={}", "0".repeat(64)));
        for mut stranger in [Jar::default(), guessed, Jar::that_won(&site, "theirs.2").await] {
            let answer = stranger.send(&site, Request::post(&path), body.clone()).await;
            assert!(
                answer.status < 500 && !answer.text.contains("mine.1"),
                "{path}: {}",
                answer.text
            );
        }
    }
    assert_eq!(owner.record(&site).await, json!([{"pack_level": "mine.1"}]));
}

#[tokio::test]
async fn the_routes_are_closed_to_other_origins_and_do_nothing_on_get() {
    let site = site().await;
    let mut owner = Jar::that_won(&site, "mine.1").await;
    for path in functions() {
        let post = || Request::post(&path).header("host", "example.org");
        for (request, status) in [
            (post().header("origin", "https://example.com"), 403),
            (post().header("origin", "null"), 403),
            (post().header("sec-fetch-site", "cross-site"), 403),
            (
                post()
                    .header("sec-fetch-site", "same-site")
                    .header("origin", "https://a.example.org"),
                403,
            ),
            (Request::options(&path).header("origin", "https://example.com"), 403),
            (Request::get(&path), 405),
        ] {
            let answer = owner.send(&site, request, ask(true)).await;
            assert_eq!(answer.status, status, "{path}");
            assert!(!answer.headers.contains_key("access-control-allow-origin"));
        }
    }
    let own = Request::post("/api/record/exchange").header("origin", "https://example.org");
    assert_eq!(owner.send(&site, own, ask(true)).await.status, 200);
    assert_eq!(owner.record(&site).await, json!([{"pack_level": "mine.1"}]));
}

#[tokio::test]
async fn a_cookie_that_another_site_of_the_domain_could_set_is_passed_over() {
    let site = site().await;
    let (mut owner, other) =
        (Jar::that_won(&site, "mine.1").await, Jar::that_won(&site, "theirs.1").await);
    owner.0 = format!("{}; {}", other.0.replace("__Host-", ""), owner.0);
    assert_eq!(owner.record(&site).await, json!([{"pack_level": "mine.1"}]));
}

#[tokio::test]
async fn an_entry_that_is_sent_twice_and_a_bundle_that_is_too_large_are_refused() {
    let site = site().await;
    let twice = json!([{"pack_level": "a.1"}, {"pack_level": "a.1"}]);
    assert_eq!(Jar::default().copy(&site, twice).await["status"], 400);
    let large = json!([{"pack_level": "a".repeat(1 << 20)}]);
    assert!(
        Jar::default().copy(&site, large).await["refusal"]["reason"]
            .as_str()
            .unwrap()
            .contains("too large")
    );
}

#[tokio::test]
async fn ten_wrong_codes_end_the_guessing_and_right_ones_do_not_count() {
    let site = site().await;
    let mut owner = Jar::that_won(&site, "mine.1").await;
    let key = json!({"code": owner.call(&site, "recovery-key", json!({})).await.json()});
    for guess in 0..10 {
        assert_eq!(Jar::default().call(&site, "join", key.clone()).await.status, 200);
        let wrong = json!({"code": format!("0000000{guess}")});
        assert_eq!(Jar::default().call(&site, "join", wrong).await.status, 404);
    }
    let refused = Jar::default().call(&site, "join", key).await;
    assert!(refused.status == 429 && refused.text.contains("10 wrong codes"), "{}", refused.text);
}

#[tokio::test]
async fn records_and_links_have_a_limit_each() {
    let site = site_with("--record-limit 1 --store-limit 1").await;
    let board = |name: &str| json!([{"choice": {"topic": "set", "name": name, "at": 1, "value": "x".repeat(600_000)}}]);
    let mut first = Jar::default();
    assert_eq!(first.copy(&site, board("a")).await["refusal"], Value::Null);
    let refusal = Jar::default().copy(&site, board("b")).await["refusal"].clone();
    assert_eq!(refusal["reason"], "this site has no room for more");
    assert_eq!(first.record(&site).await, board("a"));
    assert_eq!(post(&site, "share", json!({"code": tiles::opening().code()})).await.status, 200);
}

#[tokio::test]
async fn without_records_no_call_stores_anything_or_sets_a_cookie() {
    let site = site_with("--no-records").await;
    let mut jar = Jar::default();
    assert_eq!(jar.copy(&site, json!([{"pack_level": "mine.1"}])).await["standing"], "not_offered");
    for function in ["invite", "recovery-key", "join", "delete"] {
        assert_eq!(jar.call(&site, function, json!({"code": "00000000"})).await.status, 404);
    }
    assert_eq!((jar.0.as_str(), site.store.size_of_records.bytes().await), ("", 0));
}

#[tokio::test]
async fn a_database_of_schema_2_opens_with_its_record() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("records.db");
    std::fs::copy("tests/samples/records-1.db", &copy).unwrap();
    let site = site_on(&format!("sqlite://{}", copy.display()), "").await;
    let record = Jar(format!("__Host-unshuffle-player={}", "5a".repeat(32))).record(&site).await;
    let games = record.as_array().unwrap().iter().filter(|entry| entry.get("game").is_some());
    assert_eq!(games.count(), 12);
}

#[tokio::test]
async fn moves_count_as_borrowed_unless_the_form_sent_them_and_bumps_travel_with_it() {
    let site = site().await;
    let game = async |query: &str| {
        let page = get(&site, &format!("/daily/2026-12-21/mahjong?{query}")).await.text;
        let data = page.split("data-page=\"").nth(1).unwrap().split('"').next().unwrap();
        serde_json::from_str::<Value>(&html_escape::decode_html_entities(data)).unwrap()["Game"]
            .clone()
    };
    let start =
        unshuffle_engine::Puzzle::from_code(game("").await["code"].as_str().unwrap()).unwrap();
    let steps = unshuffle_engine::Play::new(start.clone())
        .make(&start.solution()[..1])
        .unwrap()
        .play
        .packed_steps();
    for (rest, is_borrowed, bumps) in [
        ("", true, 0),
        ("&do=menu&bumps=2", false, 2),
        ("&do=undo&borrowed=1", true, 0),
        ("&do=restart&borrowed=1&bumps=2", false, 0),
    ] {
        let game = game(&format!("taken={steps}{rest}")).await;
        assert_eq!(
            (&game["is_borrowed"], &game["bumps"]),
            (&json!(is_borrowed), &json!(bumps)),
            "{rest}"
        );
    }
}
