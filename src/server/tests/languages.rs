//! Which language an address answers in, and what search engines are told.

use std::collections::HashSet;

use unshuffle_words::Language;

use super::*;

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let rest = text.split_once(start).unwrap_or_else(|| panic!("no {start}")).1;
    rest.split_once(end).unwrap().0
}

async fn ask(site: &Site, path: &str, headers: &[(&str, &str)]) -> Answer {
    let request =
        headers.iter().fold(Request::get(path), |it, (name, value)| it.header(*name, *value));
    send(site, request, String::new()).await
}

#[tokio::test]
async fn the_address_decides_then_the_choice_then_the_browser_and_a_kept_page_keeps_its_language() {
    let site = site().await;
    let (browser, choice) = (|it| ("accept-language", it), |it| ("cookie", it));
    for _ in ["rendered", "kept"] {
        for (prefix, headers, tag) in [
            ("", vec![], "en"),
            ("", vec![browser("de-AT,de;q=0.9,en;q=0.8")], "de"),
            ("", vec![browser("nl, en;q=0.5, fr;q=0.7")], "fr"),
            ("", vec![browser("ja;q=0, sv")], "en"),
            ("", vec![browser("zh-TW")], "zh-Hant"),
            ("", vec![browser("zh")], "zh-Hans"),
            ("", vec![browser("pt-PT")], "pt-BR"),
            ("", vec![browser("de"), choice("unshuffle-language=ko")], "ko"),
            ("", vec![browser("de"), choice("unshuffle-language=none")], "de"),
            ("/ja", vec![browser("de"), choice("unshuffle-language=ko")], "ja"),
        ] {
            let page = ask(&site, &format!("{prefix}/levels/clear/3"), &headers).await;
            assert_eq!(between(&page.text, "<html lang=\"", "\""), tag, "{headers:?}");
            assert_eq!(
                between(&page.text, "<title>", "<").contains("Level 3 "),
                tag == "en" || tag == "de"
            );
            assert!(page.headers["vary"].to_str().unwrap().contains("Accept-Language, Cookie"));
        }
    }
}

#[tokio::test]
async fn an_error_page_is_translated_and_the_apis_reason_is_not() {
    let site = site().await;
    let page = get(&site, "/ru/p/none").await;
    assert!(page.status == 404 && !between(&page.text, "<main", "</main>").contains("stored"));
    let answer = ask(&site, "/api/v1/puzzle?id=none", &[("accept-language", "ru")]).await;
    assert!(answer.text.contains("no puzzle is stored"));
}

#[tokio::test]
async fn the_switch_leads_back_to_its_page_and_never_to_another_site() {
    let site = site().await;
    for (from, back) in [
        ("https://example.org/tiles?do=menu", "/tiles?do=menu"),
        ("https://example.org/ja/games", "/fr/games"),
        ("https://example.org//example.com/", "/example.com/"),
        ("https://example.com/games", "/games"),
    ] {
        let answer =
            send(&site, Request::post("/language").header("referer", from), "language=fr".into())
                .await;
        assert_eq!(answer.headers["location"], back);
        assert!(
            answer.headers["set-cookie"].to_str().unwrap().starts_with("unshuffle-language=fr;")
        );
    }
    assert_eq!(send(&site, Request::post("/language"), "language=xx".into()).await.status, 400);
}

#[tokio::test]
async fn each_page_of_the_sitemap_has_its_own_title_its_languages_and_a_preview() {
    let site = site().await;
    let sitemap = get(&site, "/sitemap.xml").await.text;
    let urls: Vec<_> =
        sitemap.split("<loc>").skip(1).map(|it| it.split_once('<').unwrap().0).collect();
    let paths: Vec<_> = urls.iter().map(|url| &url["https://example.org".len()..]).collect();
    let plain: Vec<_> =
        paths.iter().filter(|path| Language::of_address(path).0.is_none()).collect();
    assert_eq!(paths.len(), 17 * plain.len());
    let (mut titles, mut descriptions, mut previews) =
        (HashSet::new(), HashSet::new(), HashSet::new());
    for path in plain {
        let Answer { status, text, .. } = get(&site, path).await;
        assert!(
            status == 200 && titles.insert(between(&text, "<title>", "<").to_owned()),
            "{path}"
        );
        let is_new =
            descriptions.insert(between(&text, "name=\"description\" content=\"", "\"").to_owned());
        assert!(is_new || path.starts_with("/sprint/"), "{path}");
        assert_eq!(
            between(&text, "rel=\"canonical\" href=\"", "\""),
            format!("https://example.org{path}")
        );
        assert_eq!(text.matches("hreflang=").count(), 17, "{path}");
        previews.insert(between(&text, "https://example.org/preview/", "\"").to_owned());
    }
    for file in previews {
        assert_eq!(
            get(&site, &format!("/preview/{file}")).await.headers["content-type"],
            "image/png"
        );
    }
    assert!(between(&get(&site, "/mahjong").await.text, "<title>", "<").contains("Solitaire"));
}

#[tokio::test]
async fn crawlers_are_kept_out_of_the_endless_pages_in_every_language() {
    let robots = get(&site().await, "/robots.txt").await.text;
    let rules: Vec<_> = robots.lines().filter_map(|line| line.strip_prefix("Disallow: ")).collect();
    let is_barred = |address: &str| {
        rules.iter().any(|rule| match rule.strip_prefix("/*") {
            Some(anywhere) => address[1..].contains(anywhere),
            None => address.starts_with(rule),
        })
    };
    for prefix in ["", "/ja"] {
        for endless in [
            "/tiles?seed=1",
            "/play/AB",
            "/p/12",
            "/daily/1970-01-01",
            "/room/12",
            "/challenge/a/b/c",
        ] {
            assert!(is_barred(&format!("{prefix}{endless}")), "{endless}");
        }
        for listed in ["/", "/daily", "/rooms", "/speed", "/levels/clear/7", "/sprint/clear"] {
            assert!(!is_barred(&format!("{prefix}{listed}")), "{listed}");
        }
    }
    assert!(robots.contains("Sitemap: https://example.org/sitemap.xml"));
}
