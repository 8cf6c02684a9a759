//! A finished solve at its own pace, with its splits and its pauses.

use leptos::prelude::*;
use unshuffle_engine::Board;
use unshuffle_engine::GameKind;
use unshuffle_words::t;

use crate::browser::{self, clock};
use crate::model::messages::Status;
use crate::model::messages::speed::{discipline_name, verified};
use crate::model::speed::{Split, VerifiedSolve, time_reading};
use crate::pages::stats::Table;
use crate::ui::boards::{BoardView, Interaction};
use crate::ui::fields::CopyField;
use crate::ui::icons::{BACK, FORWARD};
use crate::ui::preferences::provide_preferences;
use crate::ui::replay::marks;
use crate::ui::status_line::{StatusLine, provide_status};
use crate::ui::widgets::IconButton;
use crate::ui::{next_frame, on_mount};

/// Where a replay stands.
#[derive(Clone, Copy)]
struct Playhead {
    solve: StoredValue<VerifiedSolve>,
    /// The moves that have been made.
    step: RwSignal<usize>,
    millis: RwSignal<u32>,
    /// While it plays, the page's clock at the solve's first move.
    began: RwSignal<Option<f64>>,
}

impl Playhead {
    fn go_to_step(self, step: usize) {
        let step = step.min(self.solve.read_value().count());
        self.began.set(None);
        self.step.set(step);
        self.millis.set(self.solve.read_value().times[step]);
    }

    fn go_to_time(self, millis: u32) {
        let solve = self.solve.read_value();
        self.step.set(solve.times.partition_point(|&time| time <= millis) - 1);
        self.millis.set(millis.min(solve.millis()));
    }

    fn toggle(self) {
        if self.began.write().take().is_some() {
            return;
        }
        if self.step.get() == self.solve.read_value().count() {
            self.go_to_step(0);
        }
        let began = clock::elapsed() - f64::from(self.millis.get());
        self.began.set(Some(began));
        self.play(began);
    }

    fn play(self, began: f64) {
        if self.began.get() != Some(began) {
            return;
        }
        self.go_to_time((clock::elapsed() - began) as u32);
        match self.step.get() == self.solve.read_value().count() {
            true => self.began.set(None),
            false => next_frame(move || self.play(began)),
        }
    }
}

#[component]
pub fn ReplayPage(solve: VerifiedSolve, code: String) -> impl IntoView {
    provide_status(Status::default());
    let preferences = provide_preferences(GameKind::Tiles);
    let title = t!(
        "{kind} in {time}",
        kind = discipline_name(solve.discipline),
        time = time_reading(solve.millis())
    );
    let (note, splits) = (verified(solve.count()), solve.splits());
    let path = format!("/speed/{code}");
    let link = RwSignal::new(path.clone());
    on_mount(move || link.set(browser::absolute(&path)));
    let playhead = Playhead {
        solve: StoredValue::new(solve),
        step: RwSignal::new(0),
        millis: RwSignal::new(0),
        began: RwSignal::new(None),
    };
    let board =
        Signal::derive(move || playhead.solve.read_value().positions[playhead.step.get()].clone());
    view! {
        <main class="sheet speed timed-replay" data-look=move || preferences.looks(None)>
            <div class="track">
                <h1>{title}</h1>
                <div id="board" role="img" aria-label=t!("The board at this moment")><TilesOfAnySize board /></div>
                <Timeline playhead />
            </div>
            <div class="standing">
                <section class="card" aria-label=t!("Splits")>
                    <h2>{t!("Splits")}</h2>
                    <Splits splits />
                    <p class="aside">{t!("On the timeline, a tick ends each part, and a red mark is a pause.")}</p>
                </section>
                <section class="card" aria-label=t!("Share")>
                    <p id="verified">{note}</p>
                    <CopyField id="link" label=t!("Link to this solve") text=link />
                    <StatusLine />
                    <a class="button primary" href="/speed">{t!("Time a solve")}</a>
                </section>
            </div>
        </main>
    }
}

/// All boards of one size have the same tiles, so only another size needs a new view.
#[component]
pub fn TilesOfAnySize(
    board: Signal<Board>,
    #[prop(optional)] interaction: Option<Interaction>,
) -> impl IntoView {
    let start = Memo::new_with_compare(
        move |_| board.get(),
        |old, new| old.map(Board::size) != new.map(Board::size),
    );
    move || view! { <BoardView start=start.get() board interaction /> }
}

#[component]
fn Timeline(playhead: Playhead) -> impl IntoView {
    let Playhead { step, millis, began, .. } = playhead;
    let solve = playhead.solve.read_value();
    let (count, whole) = (solve.count(), solve.millis().max(1) as usize);
    let pauses = solve.pauses();
    let time_at = |step: usize| solve.times[step] as usize;
    let ticks = marks("b", solve.splits().iter().map(|it| time_at(it.end)), whole)
        + &marks("i", pauses.iter().map(|&at| time_at(at).midpoint(time_at(at + 1))), whole);
    let place = Signal::derive(move || {
        let pause = pauses.contains(&step.get()).then(|| format!(" · {}", t!("pause")));
        let place = t!("move {number} of {last}", number = step.get(), last = count);
        format!("{} · {place}{}", time_reading(millis.get()), pause.unwrap_or_default())
    });
    let scrub = move |event| {
        began.set(None);
        playhead.go_to_time(event_target_value(&event).parse().unwrap_or(0));
    };
    view! {
        <div class="stack scripted">
            <p id="replay-step" role="timer">{place}</p>
            <div class="timeline">
                <div class="marks" aria-hidden="true" inner_html=ticks></div>
                <input
                    type="range"
                    aria-label=t!("Time")
                    aria-valuetext=place
                    max=whole
                    step="10"
                    value="0"
                    prop:value=move || millis.get()
                    on:input=scrub
                />
            </div>
            <div class="row">
                <IconButton icon=BACK label=t!("Previous move") on_click=move || playhead.go_to_step(step.get().saturating_sub(1)) />
                <button type="button" class="primary" on:click=move |_| playhead.toggle()>
                    {move || if began.read().is_some() { t!("Pause") } else { t!("Play") }}
                </button>
                <IconButton icon=FORWARD label=t!("Next move") on_click=move || playhead.go_to_step(step.get() + 1) />
            </div>
        </div>
    }
}

#[component]
pub fn Splits(splits: Vec<Split>) -> impl IntoView {
    let row = |it: Split| {
        vec![it.name, time_reading(it.millis), it.moves.to_string(), time_reading(it.paused_millis)]
    };
    let rows = Signal::stored(splits.into_iter().map(row).collect());
    view! { <Table headings=vec![t!("Part"), t!("Time"), t!("Moves"), t!("Paused")] rows /> }
}
