//! A board's pieces. They are written as one text, and patched where they change: a view for each
//! would take half a second to build on the largest boards, and all would wake at every tap.

use std::fmt::Write;
use std::sync::Arc;

use leptos::html::Div;
use leptos::prelude::*;
use unshuffle_engine::{Board, Input};
use web_sys::Element;

use super::{BoardState, Highlights, Marks, use_board};
use crate::model::pointing::Pointing;

/// How a piece stands. The engine and the views write these texts, so none needs escaping.
#[derive(Clone, PartialEq, Eq)]
pub struct Look {
    /// What pressing it does.
    pub input: Input,
    pub name: String,
    pub style: String,
    /// As HTML.
    pub face: String,
    /// Whether the rules keep it from being chosen for now.
    pub is_shut: bool,
}

/// Finds the piece with an index on a board, unless it has left.
pub type LookUp = Box<dyn Fn(&Board, usize) -> Option<Arc<Look>>>;

#[derive(PartialEq)]
struct Shown {
    look: Arc<Look>,
    class: String,
    /// A piece that has left stays in the page, so that it can be seen to go and to come back.
    is_gone: bool,
    /// None where pieces are not selected.
    is_selected: Option<bool>,
    /// Where pieces are many, the arrow keys go between them and Tab goes past.
    is_passed_by_tab: bool,
}

/// Buttons of the play form, or mere pictures of them on a watched board.
#[component]
pub fn Pieces(
    /// It has all the pieces.
    #[prop(into)]
    start: Board,
    /// In rising order.
    indices: Vec<usize>,
    look_up: LookUp,
) -> impl IntoView {
    let state = use_board();
    let is_played = state.interaction.is_some();
    let span = indices.first().copied()..=indices.last().copied();
    let is_marked = move || {
        let Marks { highlights, hinted, .. } = state.marks.get();
        [hinted[0], highlights.nudged, highlights.blocker].iter().any(|it| span.contains(it))
            || state.pointing.read().subjects.iter().any(|&it| span.contains(&Some(it)))
    };
    let mut html = String::new();
    let mut pieces = Vec::new();
    // The first look is written once, and the effect below follows all changes.
    untrack(|| {
        let board = state.board.get();
        let show = shower(state);
        for index in indices {
            let now = look_up(&board, index);
            let is_gone = now.is_none();
            let Some(look) = now.or_else(|| look_up(&start, index)) else { continue };
            let shown = show(index, look, is_gone);
            shown.write(&mut html, index, is_played);
            pieces.push((index, shown));
        }
    });
    let parent = NodeRef::<Div>::new();
    Effect::new(move || {
        let board = state.board.get();
        let show = shower(state);
        let Some(elements) = parent.get().map(|parent| parent.children()) else { return };
        for ((index, shown), place) in pieces.iter_mut().zip(0..) {
            let now = look_up(&board, *index);
            let is_gone = now.is_none();
            let next = show(*index, now.unwrap_or_else(|| shown.look.clone()), is_gone);
            if next != *shown
                && let Some(element) = elements.item(place)
            {
                next.patch(shown, &element, is_played);
                *shown = next;
            }
        }
    });
    view! { <div class="pieces" class:marked=is_marked node_ref=parent inner_html=html></div> }
}

/// Gives what adds to a look all that the page now says about that piece.
fn shower(state: BoardState) -> impl Fn(usize, Arc<Look>, bool) -> Shown {
    let marks = state.marks.get();
    let pointing = state.pointing.get();
    let selects = state.interaction.is_some_and(|it| it.controls.selects());
    let is_passed_by_tab =
        state.interaction.is_some_and(|it| it.is_live.get() && !it.controls.moves_by_arrows());
    move |index, look, is_gone| Shown {
        class: classes(&marks, index, look.is_shut) + pointed_class(&pointing, &marks, index),
        is_selected: selects.then_some(marks.highlights.selected == Some(index)),
        look,
        is_gone,
        is_passed_by_tab,
    }
}

fn classes(Marks { highlights, hinted, crossed }: &Marks, piece: usize, is_shut: bool) -> String {
    let Highlights { selected, nudged, blocker, again, .. } = *highlights;
    let marks = [
        (selected, " selected"),
        (hinted[0], " hinted"),
        (hinted[1], " hinted"),
        (crossed[0], " crossed"),
        (crossed[1], " crossed"),
        (nudged, if again { " nudged again" } else { " nudged" }),
        (blocker, " blocker"),
        (is_shut.then_some(piece), " shut"),
    ];
    let marks = marks.into_iter().filter(|(marked, _)| *marked == Some(piece));
    marks.fold("piece".into(), |classes, (_, class)| classes + class)
}

/// A piece has one ring, and that of a move outranks that of an idea. An obstacle then keeps its sign.
fn pointed_class(pointing: &Pointing, marks: &Marks, piece: usize) -> &'static str {
    if pointing.crossed.contains(&piece) {
        " crossed"
    } else if marks.hinted.contains(&Some(piece)) {
        if pointing.obstacles.contains(&piece) { " signed" } else { "" }
    } else if pointing.obstacles.contains(&piece) {
        " blocker"
    } else if pointing.subjects.contains(&piece) {
        " meant"
    } else {
        ""
    }
}

impl Shown {
    /// Those that can change.
    fn attributes(&self, is_played: bool) -> [(&'static str, Option<&str>); 6] {
        [
            ("class", Some(&self.class)),
            ("style", Some(&self.look.style)),
            ("inert", self.is_gone.then_some("")),
            ("tabindex", self.is_passed_by_tab.then_some("-1")),
            ("aria-label", is_played.then_some(&self.look.name)),
            ("aria-pressed", self.is_selected.map(|it| if it { "true" } else { "false" })),
        ]
    }

    fn write(&self, html: &mut String, index: usize, is_played: bool) {
        let Look { input, face, .. } = &*self.look;
        match is_played {
            true => _ = write!(html, r#"<button data-piece="{index}" name="do" value="{input}""#),
            false => *html += "<div",
        }
        for (name, value) in self.attributes(is_played) {
            if let Some(value) = value {
                html.extend([" ", name, "=\"", value, "\""]);
            }
        }
        html.extend([">", face, if is_played { "</button>" } else { "</div>" }]);
    }

    fn patch(&self, before: &Self, element: &Element, is_played: bool) {
        let attributes = self.attributes(is_played).into_iter().zip(before.attributes(is_played));
        for ((name, value), _) in attributes.filter(|(now, before)| now != before) {
            match value {
                Some(value) => _ = element.set_attribute(name, value),
                None => _ = element.remove_attribute(name),
            }
        }
        if self.look.input != before.look.input {
            _ = element.set_attribute("value", &self.look.input.to_string());
        }
        if self.look.face != before.look.face {
            element.set_inner_html(&self.look.face);
        }
    }
}
