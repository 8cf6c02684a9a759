//! What a pack, a daily or a challenge adds to a game.

use leptos::prelude::*;
use unshuffle_engine::Play;

use super::Table;
use crate::browser::storage;
use crate::daily::Day;
use crate::occasion::{Level, Occasion, Run};
use crate::records::{self, Record};
use crate::replay::Replay;
use crate::widgets::button;
use crate::words::{counted, sentence};

/// Stability: a key of this form marks a solved level in every later release.
fn level_key(level: &Level, number: usize) -> String {
    format!("unshuffle.level.1.{}.{number}", level.pack)
}

impl Table {
    pub(super) fn address(self) -> String {
        let puzzle = self.puzzle.get_untracked();
        self.occasion
            .get_untracked()
            .map_or_else(|| self.room.address(&puzzle), |it| it.path(&puzzle))
    }

    fn record(self, day: Day) -> Record {
        let (play, tally) = (self.play.get_untracked(), self.tally.get_untracked());
        Record {
            day,
            game: self.room.game(),
            moves: play.count() as u32,
            par: play.puzzle().report().par.filter(|_| play.board().moves_left().is_none()),
            seconds: self.clock.millis() / 1000,
            hints: tally.hints,
            bumps: tally.bumps,
            shuffles: play.redeals() as u32,
            on_the_day: day == Day::local(),
        }
    }

    pub(super) fn record_win(self) {
        match self.occasion.get_untracked() {
            Some(Occasion::Level(level)) => {
                _ = storage::write(&level_key(&level, level.number), &true)
            }
            Some(Occasion::Daily(day)) => _ = self.record(day).keep(),
            _ => {}
        }
    }

    /// What it adds to the message of a win.
    pub(super) fn occasion_at_win(self) -> Option<String> {
        match self.occasion.get_untracked()? {
            Occasion::Daily(day) => Some(format!(" {}", self.record(day).star_marks())),
            Occasion::Challenge(run) => {
                let theirs = Play::restore(self.puzzle.get_untracked(), &run.steps).ok()?;
                let is_by_moves = theirs.board().moves_left().is_none();
                Some(format!(
                    " Your friend: {}.",
                    if is_by_moves { Run::proved(&theirs) } else { run.reported(&theirs) }
                ))
            }
            Occasion::Level(_) => None,
        }
    }

    /// Whether what the browser keeps may be read. A view that asks is drawn again after a win.
    fn has_records(self) -> bool {
        _ = self.is_won.get();
        self.is_live.get()
    }
}

#[component]
pub fn OccasionCard(table: Table) -> impl IntoView {
    move || {
        let occasion = table.occasion.get()?;
        let heading = occasion.heading();
        let content = match occasion {
            Occasion::Level(level) => levels(table, level),
            Occasion::Daily(day) => daily(table, day),
            Occasion::Challenge(run) => challenge(table, &run)?,
        };
        Some(
            view! { <section id="occasion" class="card" aria-label=heading.clone()><h2>{heading.clone()}</h2>{content}</section> },
        )
    }
}

fn levels(table: Table, level: Level) -> AnyView {
    let list = move || {
        let has_records = table.has_records();
        let is_solved =
            |number| has_records && storage::read_text(&level_key(&level, number)).is_some();
        let solved: Vec<_> = (1..=level.count).map(is_solved).collect();
        // One string, since a pack may have a thousand levels. A pack's id is hexadecimal.
        let links = solved.iter().zip(1..).map(|(&is_solved, number)| {
            let current = if number == level.number { r#" aria-current="page""# } else { "" };
            let (mark, state) = if is_solved { (" ✓", ", solved") } else { ("", "") };
            let path = level.path_of(number);
            format!(r#"<a class="button" href="{path}" aria-label="Level {number}{state}"{current}>{number}{mark}</a>"#)
        });
        let next = solved.iter().position(|is_solved| !is_solved).map(|at| at + 1);
        let next = next.filter(|&next| has_records && next > level.number).map(|next| {
            view! { <a class="more" href=level.path_of(next)>{format!("Continue with level {next}")}</a> }
        });
        view! {
            <p id="pack-progress">{format!("{} of {} solved", solved.iter().filter(|it| **it).count(), level.count)}</p>
            {next}
            <nav class="levels" aria-label="Levels" inner_html=String::from_iter(links)></nav>
        }
    };
    list.into_any()
}

fn daily(table: Table, day: Day) -> AnyView {
    let best = move || {
        let all = if table.has_records() { Record::all() } else { Vec::new() };
        let Some(best) = all.iter().find(|it| (it.day, it.game) == (day, table.room.game())) else {
            return "Everyone gets this same board on this date.".into();
        };
        let (streak, _) = records::streaks(&all, Day::local());
        format!(
            "Your best: {} {}. Streak: {}.",
            best.star_marks(),
            best.words(),
            counted(streak, "day")
        )
    };
    view! {
        <p>{best}</p>
        <a class="more" href=format!("/daily/{day}")>"This day’s other puzzles"</a>
    }
    .into_any()
}

fn challenge(table: Table, run: &Run) -> Option<AnyView> {
    let won = Play::restore(table.puzzle.get_untracked(), &run.steps).ok().filter(Play::is_won)?;
    let content = view! {
        <dl class="verdicts">
            <dt>"Proved by replay"</dt>
            <dd class="valid">{sentence(&Run::proved(&won))}</dd>
            <dt>"Self-reported"</dt>
            <dd>{sentence(&run.reported(&won))}</dd>
        </dl>
        {button("Watch their replay", move || table.watch(Replay::played(&won)))}
    };
    Some(content.into_any())
}
