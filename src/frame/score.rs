//! What the frame says above and below the board.

use leptos::prelude::*;

use super::Table;
use crate::action::Action;
use crate::occasion::Occasion;
use crate::status::Par;
use crate::widgets::status_line;

#[component]
pub fn Score(table: Table) -> impl IntoView {
    let par = move || {
        if let Some(left) = table.play.with(|play| play.board().moves_left()) {
            return Some(
                view! { <p class="figure">"Left " <strong id="left">{left}</strong></p> }
                    .into_any(),
            );
        }
        let (label, par, doubt) = match table.par.get() {
            Par::Unknown => return None,
            Par::Claimed(par) => ("Claimed by the link, and not yet proved here", par, "?"),
            Par::Proven(par) => ("The fewest moves that win, proved here", par, ""),
        };
        Some(
            view! { <p class="figure" title=label>"Par " <strong id="par">{format!("{par}{doubt}")}</strong></p> }.into_any(),
        )
    };
    let reading = Memo::new(move |_| table.clock.reading());
    view! {
        <div class="score">
            <h1>{table.room.title()} {move || Some(view! { <small>{table.occasion.get()?.label()}</small> })}</h1>
            <p class="figure scripted" hidden=move || !table.settings.get().timer>
                "Time "
                <strong id="time">{move || reading.get()}</strong>
            </p>
            {par}
            <p class="figure">
                "Moves "
                <strong id="count">{move || table.play.with(|play| play.count())}</strong>
            </p>
        </div>
    }
}

#[component]
pub fn StatusLine(table: Table) -> impl IntoView {
    let progress = move || table.awaited.get().map(|awaited| awaited.progress);
    let offer = move || {
        let offer = table.offer.get()?;
        let resume = move |_| {
            table.resume(offer.save.clone());
            crate::browser::focus("board");
        };
        Some(view! { <button type="button" on:click=resume>{offer.label}</button> })
    };
    let onward = move || {
        table.is_won.get().then(|| match table.occasion.get() {
            Some(Occasion::Level(level)) if level.number < level.count => {
                view! { <a class="button primary" href=level.path_of(level.number + 1)>"Next level"</a> }.into_any()
            }
            _ => view! { <button class="scripted" form="play" name="do" value=Action::Challenge.value()>"Challenge"</button> }.into_any(),
        })
    };
    view! {
        <div class="status-line">
            {status_line(table.status)}
            {offer}
            {onward}
            // Outside the live region, which would read out every update.
            <div id="progress" hidden=move || table.awaited.with(Option::is_none)>
                <p>{progress}</p>
                <button type="button" on:click=move |_| table.cancel()>"Cancel"</button>
            </div>
        </div>
    }
}
