use unshuffle_engine::{GameKind, Input, Pack, Play};

use super::*;
use crate::model::games::named_board;

#[tokio::test]
async fn every_game_has_a_preview_of_its_own_board() {
    let (site, mut seen) = (site().await, std::collections::HashSet::new());
    for game in GameKind::ALL {
        let code = named_board(game.name()).unwrap().code();
        let page = get(&site, &format!("/play/{code}")).await.text;
        assert!(page.contains(&format!(r#"content="https://example.org/preview/{code}.png""#)));
        assert!(["og:title", "og:description", "og:url"].iter().all(|tag| page.contains(tag)));
        let picture = get(&site, &format!("/preview/{code}.png")).await;
        assert!(
            picture.text.contains("PNG")
                && picture.text.len() > 10_000
                && seen.insert(picture.text)
        );
    }
}

#[tokio::test]
async fn a_pack_is_verified_stored_and_named_in_text() {
    let (site, code) = (site().await, tiles::opening().code());
    let refused =
        post(&site, "share-pack", json!({"name": "A", "codes": [code, "AAAAAAAA"]})).await;
    assert!(refused.status == 400 && refused.text.contains("puzzle 2"));

    let name = "</title>\"><img src=x>";
    let link = post(&site, "share-pack", json!({"name": name, "codes": [code, code]})).await.json();
    let id = link["id"].as_str().unwrap();
    let page = get(&site, &format!("/pack/{id}/2")).await.text;
    assert!(page.contains("level 2 of 2") && !page.contains("<img src=x"));
    assert_eq!(get(&site, &format!("/pack/{id}/3")).await.status, 404);
    let download = get(&site, &format!("/api/v1/pack?id={id}")).await.json();
    assert_eq!(download, json!(Pack::new(name, vec![tiles::opening(); 2])));
}

#[tokio::test]
async fn a_challenge_opens_only_if_its_moves_win() {
    let (site, play) = (site().await, Play::new(tiles::opening()));
    for (tile, status) in [(15, 200), (14, 422)] {
        let steps = play.press(None, Input::Piece(tile)).unwrap().play.packed_steps();
        let path = format!("/challenge/{}/{steps}/5-0-0", play.puzzle().code());
        assert_eq!(get(&site, &path).await.status, status);
    }
}

#[tokio::test]
async fn a_daily_needs_no_database_and_a_real_date() {
    let site = site().await;
    site.store.close().await;
    let pinned = include_str!("../../../tests/samples/dailies-1.txt");
    let code = pinned.lines().find_map(|line| line.strip_prefix("2026-12-25 clear ")).unwrap();
    assert!(get(&site, "/daily/2026-12-25/clear").await.text.contains(code));
    assert_eq!(get(&site, "/daily/2026-02-29/clear").await.status, 404);
}
