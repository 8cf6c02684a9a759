use leptos::prelude::*;

use crate::model::games::GamePage;
use crate::ui::icons::{MENU, icon};

#[component]
pub fn Header(current: String) -> impl IntoView {
    let others = [("/daily".to_owned(), "Daily"), ("/studio".to_owned(), "Studio")];
    let links = GamePage::all().map(|page| (page.path(), page.title())).chain(others).map(
        |(path, title)| {
            let current = (path == current).then_some("page");
            view! { <a href=path aria-current=current>{title}</a> }
        },
    );
    view! {
        <header class="site-header">
            <a class="brand" href="/">"Unshuffle"</a>
            <button class="quiet" popovertarget="games">{icon(MENU)} "Games"</button>
            <nav id="games" aria-label="Games" popover="">{links.collect_view()}</nav>
        </header>
    }
}
