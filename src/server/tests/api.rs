//! Solving, CORS and the list of routes. `bindings/tests` holds real answers to the OpenAPI document.

use super::*;

fn klotski() -> Value {
    json!({"game": "klotski", "board": "BAAC/BAAC/DFFE/DGHE/I..J"})
}

#[tokio::test]
async fn a_board_is_solved_from_text_or_json() {
    let site = site().await;
    let solved = post(&site, "solve", klotski()).await.json();
    assert_eq!((&solved["status"], &solved["report"]["par"]), (&json!("solved"), &json!(81)));
    let as_json = json!({"game": "klotski", "board": solved["board"]});
    assert_eq!(post(&site, "solve", as_json).await.json(), solved);
    let lost = post(&site, "solve", json!({"game": "tiles", "board": "2 1/3 0"})).await;
    assert_eq!((lost.status, &lost.json()["status"]), (200, &json!("unsolvable")));
}

#[tokio::test]
async fn solving_is_held_to_every_limit() {
    let site = site_with("--work-seconds 1 --heavy-limit 1").await;
    let eighty_moves = json!({"game": "tiles", "board": "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"});
    let mut costly = klotski();
    costly["budget"] = json!(solve::MAX_BUDGET + 1);
    for (answer, status, cause) in [
        (get(&site, "/api/v1/solve").await, 405, "POST"),
        (post(&site, "solve", "{").await, 400, "cannot be read"),
        (
            post(&site, "solve", json!({"game": "klotski", "board": "B../.../..."})).await,
            400,
            "hero",
        ),
        (post(&site, "solve", costly).await, 400, "up to 400000"),
        (post(&site, "solve", " ".repeat(300_000)).await, 413, "bytes"),
        (post(&site, "solve", eighty_moves).await, 422, "limit of 1 s"),
        (post(&site, "solve", klotski()).await, 429, ""),
    ] {
        assert!(answer.status == status && answer.text.contains(cause), "{}", answer.text);
    }
}

#[tokio::test]
async fn only_the_api_and_its_descriptions_are_open_to_other_origins() {
    let site = site().await;
    for (path, is_open) in [
        ("/api/v1/levels?game=tiles", true),
        ("/api/v1/solve", true),
        ("/api/v1/puzzle?id=none", true),
        ("/api/v1/other", true),
        ("/openapi.json", true),
        ("/schema.json", true),
        ("/", false),
        ("/healthz", false),
        ("/no-such-page", false),
    ] {
        let preflight = Request::options(path)
            .header("access-control-request-method", "POST")
            .header("access-control-request-headers", "content-type");
        for request in [Request::get(path), preflight] {
            let request = request.header("origin", "https://game.example");
            let headers = send(&site, request, String::new()).await.headers;
            let allowed = headers.get("access-control-allow-origin");
            assert_eq!(allowed.is_some_and(|origin| origin == "*"), is_open, "{path}");
        }
    }
}

#[tokio::test]
async fn the_document_describes_every_route_and_no_other() {
    let document = get(&site().await, "/openapi.json").await.json();
    let mut described: Vec<_> = document["paths"].as_object().unwrap().keys().collect();
    let mut routes = patterns();
    routes.retain(|it| it.starts_with("/api/v1/") && !it.contains('*'));
    described.sort_unstable();
    routes.sort_unstable();
    assert_eq!(described, routes.iter().collect::<Vec<_>>());
}
