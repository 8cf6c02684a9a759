use std::net::SocketAddr;
use std::time::Duration;

use axum::extract::ConnectInfo;

use super::*;

/// A code with a sound checksum, whose solution does not win.
const UNPROVED: &str = "BBEEjRWeJq83g8BAEt2OJA";

async fn share_from(site: &Site, peer: [u8; 4], forwarded: &str) -> Answer {
    let request = Request::post("/api/v1/share").header("x-forwarded-for", forwarded);
    let request = request.extension(ConnectInfo(SocketAddr::from((peer, 1))));
    send(site, request, json!({"code": tiles::opening().code()}).to_string()).await
}

#[tokio::test]
async fn writes_are_limited_per_client_and_only_a_trusted_proxy_is_believed() {
    let site = site_with("--write-limit 1 --trusted-proxy 192.0.2.0/28").await;
    for (peer, forwarded, status) in [
        ([198, 51, 100, 1], "203.0.113.1", 200),
        ([198, 51, 100, 1], "203.0.113.2", 429),
        ([192, 0, 2, 1], "203.0.113.1", 200),
        ([192, 0, 2, 2], "203.0.113.9, 203.0.113.1, 192.0.2.3", 429),
        ([192, 0, 2, 1], "203.0.113.1:5555", 429),
        ([192, 0, 2, 1], "2001:db8::1", 200),
        ([192, 0, 2, 1], "2001:db8::2", 429),
    ] {
        let answer = share_from(&site, peer, forwarded).await;
        assert_eq!(
            (answer.status, answer.headers.contains_key("retry-after")),
            (status, status == 429),
            "{forwarded}"
        );
    }
    let open = site_with("--write-limit 0").await;
    for _ in 0..400 {
        assert_eq!(share_from(&open, [198, 51, 100, 1], "").await.status, 200);
    }
}

#[tokio::test]
async fn heavy_calls_are_limited_and_plain_pages_are_not() {
    let site = site_with("--heavy-limit 1").await;
    assert_eq!(get(&site, "/clear?seed=1").await.status, 200);
    assert_eq!(get(&site, &format!("/preview/{}.png", tiles::opening().code())).await.status, 429);
    assert_eq!(get(&site, "/clear").await.status, 200);
}

#[tokio::test]
async fn what_was_verified_when_it_was_stored_is_not_replayed() {
    // Only a replay could tell that this stored solution stops short of the win.
    let site = site().await;
    let id = site.store.put(store::Kind::Puzzle, UNPROVED).await.unwrap();
    let pack = json!({"format": 1, "name": "A", "codes": [UNPROVED]}).to_string();
    let pack = site.store.put(store::Kind::Pack, &pack).await.unwrap();
    assert_eq!(get(&site, &format!("/play/{UNPROVED}")).await.status, 422);
    for path in [format!("/p/{id}"), format!("/pack/{pack}/1"), format!("/api/v1/pack?id={pack}")] {
        let answer = get(&site, &path).await;
        assert!(answer.status == 200 && answer.text.contains(UNPROVED), "{path}");
    }
}

async fn wait_for_jobs(site: &Site, count: usize) {
    let arrived = async {
        while site.pool.queue.load() < count {
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), arrived).await.unwrap();
}

/// Out of reach, but too near for the search to give up before it has spent its whole budget.
fn endless() -> Value {
    json!({"recipe": {"game": "gridlock", "seed": "1", "min_moves": 60}})
}

#[tokio::test]
async fn a_full_pool_refuses_and_work_stops_when_its_client_leaves() {
    let site = site_with("--workers 1 --queue 0 --work-seconds 0").await;
    let (other, quick) = (site.clone(), json!({"recipe": {"game": "tiles"}}));
    let client = tokio::spawn(async move { post(&other, "generate", endless()).await });
    wait_for_jobs(&site, 1).await;
    let refused = post(&site, "generate", &quick).await;
    assert_eq!((refused.status, refused.headers.contains_key("retry-after")), (503, true));
    client.abort();
    assert!(client.await.is_err());
    assert_eq!(post(&site, "generate", &quick).await.status, 200);
}

#[tokio::test]
async fn each_limit_is_named_when_it_is_passed() {
    let (site, code) = (site_with("--work-seconds 1").await, tiles::opening().code());
    for (function, body, status, limit) in [
        ("generate", endless().to_string(), 422, "limit of 1 s"),
        (
            "generate",
            format!(r#"{{"recipe": {{"seed": {}"#, "[".repeat(200)),
            400,
            "recursion limit",
        ),
        ("verify", json!({"code": "A".repeat(64_001)}).to_string(), 400, "64000"),
        (
            "share-pack",
            json!({"name": "A", "codes": vec![&code; 2_001]}).to_string(),
            400,
            "2000 puzzles",
        ),
        (
            "share-pack",
            json!({"name": "A".repeat(101), "codes": [&code]}).to_string(),
            400,
            "100 characters",
        ),
        ("share-pack", json!({"name": "\0", "codes": [&code]}).to_string(), 400, "1 to 100"),
        ("share-pack", " ".repeat(3 << 20), 413, "2097152 bytes"),
    ] {
        let answer = post(&site, function, body).await;
        assert!(answer.status == status && answer.text.contains(limit), "{}", answer.text);
    }
    let answer = get(&site, &format!("/play/{}", "A".repeat(50_000))).await;
    assert!(answer.status == 414 && answer.text.contains("48000 characters"));
}

#[tokio::test]
async fn every_answer_has_the_policy_and_no_redirect_leaves_the_site() {
    let site = site().await;
    for path in ["/", "/nowhere", "/api/v1/none", "//example.com/?seed=", "//tiles?seed="] {
        let headers = get(&site, path).await.headers;
        assert!(
            headers["content-security-policy"].to_str().unwrap().starts_with("default-src 'none'")
        );
        assert!(
            headers.get("location").is_none_or(|to| to.as_bytes().starts_with(b"/tiles?seed="))
        );
    }
}

#[tokio::test]
async fn metrics_are_off_unless_asked_for() {
    assert_eq!(get(&site().await, "/metrics").await.status, 404);
    let site = site_with("--metrics").await;
    get(&site, "/p/0").await;
    assert!(
        get(&site, "/metrics")
            .await
            .text
            .contains(r#"unshuffle_requests_total{area="p",status="404"} 1"#)
    );
}

async fn post_from(site: &Site, client: u8, function: &str, body: &Value) -> Answer {
    let peer = ConnectInfo(SocketAddr::from(([198, 51, 100, client], 1)));
    send(site, Request::post(format!("/api/v1/{function}")).extension(peer), body.to_string()).await
}

#[tokio::test]
async fn beside_clients_whose_work_never_ends_another_is_served_and_theirs_is_counted() {
    let site = site_with("--workers 1 --queue 4 --work-seconds 0 --metrics").await;
    let greedy = [1, 1, 1, 2, 2].map(|client| {
        let site = site.clone();
        tokio::spawn(async move { post_from(&site, client, "generate", &endless()).await })
    });
    wait_for_jobs(&site, greedy.len()).await;
    for _ in 0..3 {
        let quick = post_from(&site, 3, "generate", &json!({"recipe": {"game": "clear"}})).await;
        assert_eq!(quick.status, 200);
    }
    greedy.iter().for_each(|client| client.abort());
    futures_util::future::join_all(greedy).await;
    let metrics = get(&site, "/metrics").await.text;
    assert!(metrics.contains(r#"status="499"}"#) && metrics.contains("pool_jobs 0"), "{metrics}");
}

/// About 400 KB.
fn large_pack(name: usize) -> Value {
    let recipe = json!({"game": "mahjong", "layout": "turtle", "seed": "1"});
    let puzzle = unshuffle_engine::generate(&serde_json::from_value(recipe).unwrap()).unwrap();
    let count = 400_000 / puzzle.code().len();
    json!({"name": name.to_string(), "codes": vec![puzzle.code(); count]})
}

#[tokio::test]
async fn bytes_are_limited_for_a_client_and_for_the_store_but_stored_links_go_on() {
    let site = site_with("--client-store-limit 1 --store-limit 2 --metrics").await;
    let mut statuses = Vec::new();
    for (client, pack) in [(1, 0), (1, 1), (1, 2), (1, 0), (2, 2), (2, 3), (3, 4), (3, 5)] {
        statuses.push(post_from(&site, client, "share-pack", &large_pack(pack)).await.status);
    }
    assert_eq!(statuses, [200, 200, 429, 200, 200, 200, 200, 507]);
    let refusal = post_from(&site, 4, "share-pack", &large_pack(6)).await.json();
    assert!(refusal["reason"].as_str().unwrap().contains("limit of 2 MB"));
    let known = post_from(&site, 4, "share-pack", &large_pack(0)).await.json();
    assert_eq!(get(&site, &format!("/pack/{}", known["id"].as_str().unwrap())).await.status, 200);
    assert!(get(&site, "/metrics").await.text.contains("unshuffle_store_bytes 20"));
}

#[tokio::test]
async fn methods_and_caches_get_the_headers_that_they_go_by() {
    let site = site().await;
    let id =
        post(&site, "share", json!({"code": tiles::opening().code()})).await.json()["id"].take();
    let puzzle = format!("/api/v1/puzzle?id={}", id.as_str().unwrap());
    for path in [&puzzle, "/api/v1/levels?game=tiles", "/openapi.json", "/games"] {
        assert_eq!(send(&site, Request::head(path), String::new()).await.status, 200, "{path}");
    }
    for (path, allowed) in [
        (puzzle.as_str(), "GET,HEAD"),
        ("/api/v1/pack", "GET,HEAD"),
        ("/api/v1/share", "POST"),
        ("/api/v1/solve", "POST"),
        ("/openapi.json", "GET,HEAD"),
        ("/games", "GET,HEAD"),
        ("/tiles", "GET,HEAD,POST"),
    ] {
        let answer = send(&site, Request::delete(path), String::new()).await;
        let allow = answer.headers["allow"].to_str().unwrap().replace(' ', "");
        assert_eq!((answer.status, allow.as_str()), (405, allowed), "{path}");
    }
    for page in ["/levels/clear/1", "/games", "/nowhere"] {
        assert!(
            get(&site, page).await.headers["vary"].to_str().unwrap().contains("Sec-Fetch-Site")
        );
    }
    assert_eq!(get(&site, "/assets/another/style.css").await.headers["cache-control"], "no-store");
}
