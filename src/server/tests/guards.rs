use std::net::SocketAddr;

use axum::extract::ConnectInfo;
use unshuffle_engine::{Board, GameKind, Puzzle, blocks};

use super::*;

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
async fn a_long_link_is_a_heavy_call_however_it_comes() {
    let board = Board::parse(GameKind::Klotski, "A../.../...").unwrap();
    let to = |cell: [u8; 2]| blocks::Move { piece: 0, to: cell.into() }.into();
    let moves = [to([0, 1]), to([2, 1])].repeat(10_000);
    let code = Puzzle::new(board, moves).unwrap().code();
    let site = site_with("--heavy-limit 1").await;
    let link = post(&site, "share", json!({"code": code})).await.json();
    assert_eq!(get(&site, &format!("/play/{code}")).await.status, 200);
    for answer in [
        get(&site, &format!("/play/{code}")).await,
        get(&site, &format!("/p/{}", link["id"].as_str().unwrap())).await,
        post(&site, "verify", json!({"code": code})).await,
        send(&site, Request::post("/"), format!("code={code}")).await,
    ] {
        assert_eq!(answer.status, 429);
    }
}

fn endless() -> Value {
    json!({"recipe": {"game": "gridlock", "min_moves": 999, "max_attempts": 1_000_000}})
}

#[tokio::test]
async fn a_full_pool_refuses_and_work_stops_when_its_client_leaves() {
    let site = site_with("--workers 1 --queue 0 --work-seconds 0").await;
    let (other, quick) = (site.clone(), json!({"recipe": {"game": "tiles"}}));
    let client = tokio::spawn(async move { post(&other, "generate", endless()).await });
    while site.pool.load() == 0 {
        tokio::task::yield_now().await;
    }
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
