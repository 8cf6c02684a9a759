//! Rooms, as programs and pages call them, and embedded boards.

use std::time::Duration;

use unshuffle_engine::{GameKind, Play, Puzzle, generate};

use super::records::Jar;
use super::*;
use crate::model::day::Day;
use crate::model::games::GamePage;
use crate::model::record::{Entry, Save};

/// A room, with its owner and one more member.
struct Club {
    site: Site,
    id: String,
    owner: Jar,
    member: Jar,
}

impl Club {
    async fn new() -> Self {
        let (site, mut owner) = (site().await, Jar::default());
        let create = Request::post("/api/room/create");
        let link = owner.send(&site, create, json!({"name": "Club", "player": "Ann"})).await.json();
        let id = link["id"].as_str().unwrap().to_owned();
        assert_eq!(link["url"], format!("https://example.org/room/{id}"));
        let mut club = Self { site, id, owner, member: Jar::default() };
        club.member = club.join("Bo").await;
        club
    }

    async fn join(&self, name: &str) -> Jar {
        let (mut jar, body) = (Jar::default(), json!({"id": self.id, "player": name}));
        assert_eq!(jar.send(&self.site, Request::post("/api/room/join"), body).await.status, 200);
        jar
    }

    async fn call(&self, jar: &Jar, function: &str, mut body: Value) -> Answer {
        body["id"] = self.id.clone().into();
        let request = match function {
            "state" | "events" => Request::get(format!("/api/room/{function}?id={}", self.id)),
            _ => Request::post(format!("/api/room/{function}")),
        };
        jar.clone().send(&self.site, request, body).await
    }

    async fn race(&self) -> Value {
        self.call(&self.member, "state", json!({})).await.json()["race"].clone()
    }

    /// Sends a won save of today's Clear, which holds these steps.
    async fn send_daily(&self, jar: &mut Jar, steps: String, seconds: u32) {
        let (daily, millis) = (Some(today()), seconds * 1_000);
        let save =
            Save { id: "ab".repeat(7), steps, daily, millis, is_won: true, ..Save::default() };
        let entry = Entry::Game(GamePage::Game(GameKind::Clear), Box::new(save));
        assert_eq!(jar.copy(&self.site, json!([entry])).await["refusal"], Value::Null);
    }
}

fn today() -> Day {
    Day::at(std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() as i64 / 60)
}

fn winning_steps(day: Day) -> String {
    let play = Play::new(generate(&day.recipe(GameKind::Clear)).unwrap());
    play.make(play.puzzle().solution()).unwrap().play.packed_steps()
}

fn assert_refused(answer: &Answer, status: u16, cause: &str) {
    assert!(answer.status == status && answer.text.contains(cause), "{}", answer.text);
}

#[tokio::test]
async fn a_finish_counts_only_after_the_start_with_moves_that_win_a_board_of_the_race() {
    let club = Club::new().await;
    let start = json!({"game": "tiles", "grade": 3, "boards": 2});
    assert_refused(&club.call(&club.member, "start", start.clone()).await, 403, "owner");
    assert_eq!(club.call(&club.owner, "start", start).await.json()["race"]["codes"], json!([]));
    let moves = |code: &Value| {
        json!(Puzzle::from_code(code.as_str().unwrap()).unwrap())["solution"].clone()
    };
    let finish = async |code: &Value, moves: Value| {
        club.call(&club.member, "finish", json!({"code": code, "moves": moves})).await
    };
    let other = json!(tiles::opening().code());
    assert_refused(&finish(&other, moves(&other)).await, 409, "not started");

    while club.race().await["codes"] == json!([]) {
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    let codes = club.race().await["codes"].clone();
    assert_refused(&finish(&other, moves(&other)).await, 422, "not one of this race");
    assert_refused(&finish(&codes[0], moves(&codes[1])).await, 422, "do not win");
    assert_refused(&finish(&codes[0], json!([moves(&codes[0])[0]])).await, 422, "do not win");
    assert_eq!(club.race().await["results"], json!([]));

    let leader = finish(&codes[0], moves(&codes[0])).await.json()["race"]["results"][0].clone();
    assert_eq!((&leader["name"], &leader["boards"]), (&json!("Bo"), &json!(1)));
}

#[tokio::test]
async fn a_stranger_a_removed_member_and_another_origin_learn_and_change_nothing() {
    let club = Club::new().await;
    club.call(&club.owner, "change", json!({"change": {"remove": 2}})).await;
    let body = json!({
        "change": "delete", "day": today(), "member": 1, "game": "clear", "grade": 1, "boards": 1,
        "code": tiles::opening().code(), "moves": ["L"],
        "progress": {"starts_at": 0, "boards": 0, "quarters": 0, "gives_up": false},
    });
    let functions = patterns();
    let functions: Vec<_> =
        functions.iter().filter_map(|it| it.strip_prefix("/api/room/")).collect();
    assert_eq!(functions.len(), 13);
    for function in functions {
        let foreign = Request::get(format!("/api/room/{function}?id={}", club.id));
        let foreign = foreign.header("origin", "https://example.com");
        assert_refused(
            &club.owner.clone().send(&club.site, foreign, json!({})).await,
            403,
            "own pages",
        );
        for stranger in [&Jar::default(), &club.member] {
            match function {
                "create" | "join" => {}
                "visit" => assert_eq!(club.call(stranger, function, json!({})).await.text, "null"),
                "list" => assert_eq!(club.call(stranger, function, json!({})).await.text, "[]"),
                _ => assert_refused(
                    &club.call(stranger, function, body.clone()).await,
                    403,
                    "members",
                ),
            }
        }
    }
    let page = club
        .owner
        .clone()
        .send(&club.site, Request::get(format!("/room/{}", club.id)), json!({}))
        .await;
    assert!(!page.text.contains("Club") && page.headers["x-robots-tag"] == "noindex, nofollow");
}

#[tokio::test]
async fn a_wrong_name_room_or_race_is_refused_with_its_cause() {
    let club = Club::new().await;
    let race = |grade: u32, boards: u32| json!({"game": "clear", "grade": grade, "boards": boards});
    for (function, body, status, cause) in [
        ("join", json!({"player": "x".repeat(25)}), 400, "24"),
        ("join", json!({"player": " "}), 400, "name"),
        ("start", race(1, 11), 400, "1 to 10 boards"),
        ("start", race(11, 1), 400, "grade"),
        ("change", json!({"change": {"set_pack": {"chapter": ["clear", 10]}}}), 400, "chapter"),
    ] {
        assert_refused(&club.call(&club.owner, function, body).await, status, cause);
    }
    club.call(&club.owner, "change", json!({"change": "delete"})).await;
    let late = club.call(&Jar::default(), "join", json!({"player": "Cy"})).await;
    assert_refused(&late, 404, "deleted");
    assert!(!late.headers.contains_key("set-cookie"));
}

#[tokio::test]
async fn a_daily_shows_once_it_is_replayed_and_is_watched_only_by_another_winner() {
    let club = Club::new().await;
    let (mut owner, mut member) = (club.owner.clone(), club.member.clone());
    let lines = async || {
        club.call(&club.owner, "tables", json!({"day": today()})).await.json()["today"].clone()
    };
    club.send_daily(&mut member, winning_steps(today().plus(-1)), 40).await;
    assert_eq!(lines().await, json!([]));
    club.send_daily(&mut member, winning_steps(today()), 50).await;
    assert_eq!(lines().await[0]["score"]["seconds"], 50);

    let watch = json!({"member": 2, "day": today(), "game": "clear"});
    assert_refused(&club.call(&owner, "moves", watch.clone()).await, 403, "win this board first");
    club.send_daily(&mut owner, winning_steps(today()), 60).await;
    assert_eq!(club.call(&owner, "moves", watch).await.json()["steps"], winning_steps(today()));
}

#[tokio::test]
async fn a_class_behind_one_address_joins_and_wins_and_the_chart_comes_with_the_twentieth() {
    let club = Club::new().await;
    let steps = winning_steps(today());
    for nth in 1..=40 {
        let mut pupil = club.join("Pupil").await;
        club.send_daily(&mut pupil, steps.clone(), 100 + nth).await;
        let chart = pupil.call(&club.site, "crowd", json!({"day": today(), "game": "clear"})).await;
        assert_eq!(chart.json().is_null(), nth < 20);
        assert!(!chart.text.contains("Pupil"));
    }
}

#[tokio::test]
async fn only_an_embedded_board_may_be_framed() {
    let (site, code) = (site().await, tiles::opening().code());
    for (path, may_be_framed) in [
        (format!("/embed/{code}"), true),
        ("/embed/daily/clear".into(), true),
        (format!("/play/{code}"), false),
        ("/rooms".into(), false),
    ] {
        for _ in ["rendered", "kept"] {
            let Answer { status, headers, .. } = get(&site, &path).await;
            let policy = headers["content-security-policy"].to_str().unwrap();
            let bans =
                [policy.contains("frame-ancestors"), headers.contains_key("x-frame-options")];
            assert_eq!((status, bans), (200, [!may_be_framed; 2]), "{path}");
        }
    }
}
