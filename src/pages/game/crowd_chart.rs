//! After a daily, where the player's result lies among everyone's.

use leptos::prelude::*;

use super::current::use_game;
use crate::api;
use crate::model::crowd::Crowd;
use crate::model::messages::win::among_others;
use crate::model::record::copy::Standing;
use crate::pages::record::{ask_the_server, use_copying};
use crate::storage::keeper;
use crate::ui::spawn;

#[component]
pub fn CrowdChart() -> impl IntoView {
    let (game, copying) = (use_game(), use_copying());
    let daily =
        Memo::new(move |_| game.with(|it| it.daily_result()).filter(|_| game.is_live.get()));
    let crowd = RwSignal::new(None::<Crowd>);
    Effect::new(move || {
        let Some(result) = daily.get() else { return };
        spawn(async move {
            // The server must have replayed this very win.
            keeper::stored().await.ok();
            if let Standing::Kept(_) = copying.bring_up_to_date().await.standing {
                let answer = ask_the_server(api::record::crowd(result.day, result.game)).await;
                crowd.try_set(answer.ok().flatten());
            }
        });
    });
    move || {
        let crowd = crowd.get()?;
        let tallest = crowd.bars.iter().copied().max()?;
        let bar = |(nth, count): (usize, &u32)| {
            let class = if nth == crowd.own_bar { "own" } else { "" };
            format!(r#"<i class="{class}" style="height:{}%"></i>"#, 100 * count / tallest)
        };
        let bars: String = crowd.bars.iter().enumerate().map(bar).collect();
        Some(view! {
            <div id="crowd">
                <div aria-hidden="true" inner_html=bars></div>
                <p class="aside">{among_others(&crowd)}</p>
            </div>
        })
    }
}
