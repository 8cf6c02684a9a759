//! All games at a glance, above and below the classic page.

use leptos::prelude::*;
use unshuffle_engine::GameKind;
use unshuffle_words::t;

use crate::browser::scripts::asset;
use crate::model::games::Game;
use crate::model::levels;
use crate::model::next_step::Step;
use crate::ui::icons::{Icon, ONWARD};
use crate::ui::stored::use_record;

/// Shows a stranger that there is more, and a returning player the way back.
#[component]
pub fn Welcome() -> impl IntoView {
    // The classic page has a button for its own game.
    let is_elsewhere = |step: &Step| step.path != "/" && !step.path.starts_with("/?");
    let step = use_record().follow(move |record| Step::of(record).filter(is_elsewhere));
    view! {
        <div class="welcome">
            <a id="eight-games" href="/games">{t!("8 games")} <Icon path=ONWARD /></a>
            <ShowLet some=step let:step>
                <a id="continue-elsewhere" class="button primary" href=step.path>
                    {step.verb}
                    <small>{step.title}</small>
                </a>
            </ShowLet>
        </div>
    }
}

#[component]
pub fn AllGames() -> impl IntoView {
    view! {
        <section class="sheet" aria-label=t!("All games")>
            <h2>{t!("Eight games, 1,600 levels")}</h2>
            <p>{t!("Every board is built together with its solution, so every one can be won.")}</p>
            <div class="chips">
                <a class="button primary" href="/games">{t!("All games and today’s puzzles")}</a>
            </div>
            <ul class="gallery">{Game::all().map(|game| view! { <GameCard game /> }).collect_view()}</ul>
        </section>
    }
}

#[component]
pub fn GameCard(
    game: &'static Game,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <li>
            <a href=levels::map_path(game.kind)>
                <Cover game=game.kind />
                <strong>{game.title.text()}</strong>
                <span class="aside">{game.rules[0].text()}</span>
                {children.map(|children| children())}
            </a>
        </li>
    }
}

/// A game's starter board, which the browser has offline too.
#[component]
pub fn Cover(game: GameKind) -> impl IntoView {
    view! {
        <span class="preview">
            <img src=asset(&format!("starters/{game}.svg")) alt="" loading="lazy" width="200" height="200" />
        </span>
    }
}
