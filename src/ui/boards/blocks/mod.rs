//! Gridlock and Klotski.

mod drag;
mod floor;
mod guides;

use std::sync::Arc;

use leptos::ev::{MouseEvent, PointerEvent};
use leptos::prelude::*;
use unshuffle_art::blocks::{exit, paint, vehicle};
use unshuffle_engine::{Board, Cell, Direction, GameKind, Input, Move, blocks};
use unshuffle_words::t;

use super::gesture::{Touch, heading};
use super::ghosts::Ghosts;
use super::pieces::{Look, Pieces};
use super::{BoardState, Highlights, at, extent, grid, heading_of, scenic, use_board};
use crate::model::plates::Plates;
use drag::Held;
use floor::Floor;
use guides::{HintedWay, HitWall, StepButtons, WrongWay};

/// Pixels that make a touch a drag.
const SLOP: f64 = 6.0;

#[component]
pub fn BlocksBoard(start: blocks::Board, game: GameKind) -> impl IntoView {
    let state = use_board();
    let held = RwSignal::new(None::<Held>);
    let exit = exit(&start, game);
    let faces: Vec<_> = start
        .pieces()
        .iter()
        .enumerate()
        .map(|(at, piece)| face(game, at, piece.size, &start.name(at).to_string(), exit))
        .collect();
    let indices = (0..faces.len()).collect();
    let look_up = move |board: &Board, index| {
        let Board::Blocks(board) = board else { return None };
        let held = held.get().filter(|held| held.piece == index);
        let look = look(board, game, index, held, state.marks.get().highlights)?;
        Some(Arc::new(Look { face: faces[index].clone(), ..look }))
    };

    let touch = Touch::default();
    let well = NodeRef::<leptos::html::Div>::new();
    let on_move = move |event: PointerEvent| {
        let Some((Some(piece), travel)) = touch.travel(&event) else { return };
        let from = held.get().map(|held| held.cell);
        let is_drag = from.is_some() || heading(travel, SLOP).is_some();
        if !is_drag || state.interaction.is_none() || state.board.read().is_won() {
            return;
        }
        let Some(board) = current(state) else { return };
        let pixels = well.get().map_or(1, |well| well.client_width());
        let cell = f64::from(pixels) / board.width() as f64;
        held.set(Some(drag::follow(&board, piece, from, (travel.0 / cell, travel.1 / cell))));
    };
    let on_release = move |event: PointerEvent| {
        let dropped = held.get().filter(|_| event.is_primary());
        let (Some(interaction), Some(dropped)) = (state.interaction, dropped) else { return };
        touch.spend();
        held.set(None);
        interaction.on_select.run(dropped.piece);
        interaction.on_press.run(dropped.input());
    };
    let exit_style = exit.map(|way| heading_of(way.offset())).unwrap_or_default();
    let style = format!("{};{exit_style}", grid((start.width(), start.height())));
    view! {
        <div
            class=if game == GameKind::Gridlock { "tray blocks gridlock" } else { "tray blocks klotski" }
            class:gestures=state.interaction.is_some()
            class:awaits-plates=move || Plates::of(&state.board.read()).is_some_and(|it| it.hold_up_the_win)
            style=style
            on:pointerdown=move |event| touch.begin(&event)
            on:pointermove=on_move
            on:pointerup=on_release
            on:pointercancel=move |_| held.set(None)
            on:click=move |event: MouseEvent| touch.guard_click(&event)
        >
            <div class="well" node_ref=well>
                <Floor start=start.clone() exit />
                <Pieces start indices look_up=Box::new(look_up) />
                <Ghosts />
                <HitWall />
                <WrongWay />
                <HintedWay />
                <Show when=move || held.read().is_none()>
                    <StepButtons />
                </Show>
            </div>
        </div>
    }
}

fn current(state: BoardState) -> Option<blocks::Board> {
    if let Board::Blocks(board) = state.board.get() { Some(board) } else { None }
}

fn place(cell: Cell) -> String {
    at((cell.row, cell.column))
}

/// All but its face.
fn look(
    board: &blocks::Board,
    game: GameKind,
    index: usize,
    held: Option<Held>,
    Highlights { hint, nudged, pushed, .. }: Highlights,
) -> Option<Look> {
    let piece = *board.pieces().get(index)?;
    let (letter, [rows, columns]) = (board.name(index), piece.size);
    let place = match held {
        Some(Held { cell, lean, .. }) => {
            let percent =
                |line: u8, lean| format!("calc({}/100)", ((f64::from(line) + lean) * 100.0) as i32);
            at((percent(cell.row, lean.1), percent(cell.column, lean.0))) + ";transition:none"
        }
        None => place(piece.at),
    };
    let kinds = [[2, 1], [1, 2], [1, 1], [2, 2]];
    let nth = match game {
        GameKind::Gridlock => index % (kinds.len() + 2),
        _ => kinds.iter().take_while(|&&size| size != piece.size).count(),
    };
    let paint = scenic(nth, paint(game, index, piece.size));
    let mut style = format!("{place};{};--paint:{paint}", extent(piece.size));
    if let Some(way) = pushed.filter(|_| nudged == Some(index)) {
        style = format!("{style};{}", heading_of(way.offset()));
    }
    // A press on a hinted block follows the hint.
    let input = match hint {
        Some(Move::Blocks(step)) if step.piece == index => Input::Drag(index, step.to),
        _ => Input::Piece(index),
    };
    let kind = if index == 0 { t!("Hero") } else { t!("Block") };
    let name = t!(
        "{kind} {letter}, {columns} wide, {rows} tall, at {place}",
        kind,
        letter,
        columns,
        rows,
        place = piece.at.name()
    );
    Some(Look { input, name, style, face: String::new(), is_shut: false })
}

/// A block's picture as HTML. Block 0 is the hero.
pub fn face(
    game: GameKind,
    index: usize,
    [rows, columns]: [u8; 2],
    letter: &str,
    exit: Option<Direction>,
) -> String {
    let hero = if index == 0 { " hero" } else { "" };
    if game != GameKind::Gridlock || rows.min(columns) > 1 {
        return format!(r#"<span class="face slab{hero}"><b>{letter}</b></span>"#);
    }
    let (width, height) = (100 * i32::from(columns), 100 * i32::from(rows));
    // The hero faces its exit, and the others either way.
    let is_reversed = match index {
        0 => matches!(exit, Some(Direction::Left | Direction::Up)),
        _ => index % 3 == 1,
    };
    let reverse = if is_reversed { 180 } else { 0 };
    let stand = if rows > columns { "matrix(0 1 1 0 0 0)" } else { "" };
    format!(
        r#"<span class="face vehicle{hero}"><svg viewBox="0 0 {width} {height}" aria-hidden="true"><g transform="{stand}rotate({reverse} {} 50)">{}</g></svg><b>{letter}</b></span>"#,
        width.max(height) / 2,
        vehicle(rows.max(columns), index == 0),
    )
}
