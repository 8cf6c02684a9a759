use std::sync::Arc;

use leptos::ev::{MouseEvent, PointerEvent};
use leptos::prelude::*;
use unshuffle_engine::{Board, Cell, Direction, GameKind, Input, Move, blocks};

use super::gesture::{Touch, heading};
use super::pieces::Look;
use super::{BoardView, at, fixture, grid};
use crate::model::messages::words::capitalised;
use crate::ui::icons::{ARROWS, icon};

/// Pixels that make a touch a drag.
const SLOP: f64 = 6.0;

/// A block under the finger: the cell that it would come to rest in, and how far beyond that it leans.
#[derive(Clone, Copy, PartialEq)]
struct Held {
    piece: usize,
    cell: Cell,
    lean: (f64, f64),
}

pub fn view(board_view: BoardView, start: &blocks::Board) -> AnyView {
    let held = RwSignal::new(None::<Held>);
    let game = board_view.board.with_untracked(Board::game);
    let is_gridlock = game == GameKind::Gridlock;
    let look_up = move |board: &Board, index| {
        let Board::Blocks(board) = board else { return None };
        look(board, game, index, held.get().filter(|held| held.piece == index))
    };
    let indices = (0..start.pieces().len()).collect();
    let pieces = board_view.pieces(&start.clone().into(), indices, Box::new(look_up));
    let marks = |class, name: &'static str, cells: Vec<Cell>| {
        cells
            .into_iter()
            .map(|cell| fixture(class, format!("{name}, {cell}"), place(cell)))
            .collect_view()
    };

    let (touch, well) = (Touch::default(), NodeRef::<leptos::html::Div>::new());
    let on_move = move |event: PointerEvent| {
        let Some((Some(piece), travel)) = touch.travel(&event) else { return };
        let is_drag = held.with_untracked(Option::is_some) || heading(travel, SLOP).is_some();
        if !is_drag
            || board_view.interaction.is_none()
            || board_view.board.with_untracked(Board::is_won)
        {
            return;
        }
        let pixels = well.get_untracked().map_or(1, |well| well.client_width());
        held.set(untrack(|| {
            with_blocks(board_view, |board| {
                let cell = f64::from(pixels) / board.width() as f64;
                Some(follow(
                    board,
                    piece,
                    held.get().map(|held| held.cell),
                    (travel.0 / cell, travel.1 / cell),
                ))
            })
        }));
    };
    let on_release = move |event: PointerEvent| {
        let (Some(interaction), Some(Held { piece, cell, .. })) =
            (board_view.interaction, held.get_untracked())
        else {
            return;
        };
        if event.is_primary() {
            touch.spend();
            held.set(None);
            interaction.press.run(Input::Drag(piece, cell));
        }
    };
    view! {
        <div
            class=if is_gridlock { "tray blocks gridlock" } else { "tray blocks klotski" }
            class:gestures=board_view.interaction.is_some()
            style=grid((start.width(), start.height()))
            on:pointerdown=move |event| touch.begin(&event)
            on:pointermove=on_move
            on:pointerup=on_release
            on:pointercancel=move |_| held.set(None)
            on:click=move |event: MouseEvent| touch.guard_click(&event)
        >
            <div class="well" node_ref=well>
                {marks("wall", "Wall", start.walls())}
                {pieces}
                {marks("plate", "Plate", start.plates())}
                {home(start, is_gridlock)}
                {move || destination(board_view)}
                {move || step_buttons(board_view).filter(|_| held.read().is_none())}
            </div>
        </div>
    }
    .into_any()
}

fn look(
    board: &blocks::Board,
    game: GameKind,
    index: usize,
    held: Option<Held>,
) -> Option<Arc<Look>> {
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
    let paint = unshuffle_art::blocks::paint(game, index, piece);
    let lie = ["upright", "square", "sideways"][(columns.cmp(&rows) as i8 + 1) as usize];
    let (kind, class) = if index == 0 { ("Hero", " hero") } else { ("Block", "") };
    Some(Arc::new(Look {
        input: Input::Piece(index),
        name: format!("{kind} {letter}, {columns} wide, {rows} tall, {}", piece.at),
        style: format!("{place};{};--paint:{paint}", size(piece.size)),
        face: format!(r#"<span class="face {lie}{class}"><b>{letter}</b></span>"#),
        is_shut: false,
    }))
}

fn with_blocks<T>(
    board_view: BoardView,
    read: impl FnOnce(&blocks::Board) -> Option<T>,
) -> Option<T> {
    board_view.board.with(|board| if let Board::Blocks(board) = board { read(board) } else { None })
}

fn place(cell: Cell) -> String {
    at((cell.row, cell.column))
}

fn size([rows, columns]: [u8; 2]) -> String {
    format!("--tall:{rows};--wide:{columns}")
}

/// Klotski's target, or Gridlock's exit on the side where the lane ends.
fn home(board: &blocks::Board, is_gridlock: bool) -> AnyView {
    let (target, [rows, columns]) = (board.target(), board.pieces()[0].size);
    let (class, name) = match (columns >= rows, target) {
        _ if !is_gridlock => ("target", "Target"),
        (true, _) if usize::from(target.column + columns) == board.width() => {
            ("exit right", "Exit")
        }
        (true, Cell { column: 0, .. }) => ("exit left", "Exit"),
        (_, Cell { row: 0, .. }) => ("exit up", "Exit"),
        _ => ("exit down", "Exit"),
    };
    fixture(
        class,
        format!("{name}: the hero must reach {target}"),
        format!("{};{}", place(target), size([rows, columns])),
    )
}

/// Where a hint sends its block. Pressing it makes the move.
fn destination(board_view: BoardView) -> Option<AnyView> {
    let Move::Blocks(blocks::Move { piece, to }) = board_view.marks.get().highlights.hint? else {
        return None;
    };
    let (letter, block) =
        with_blocks(board_view, |board| Some((board.name(piece), *board.pieces().get(piece)?)))?;
    let Cell { row, column } = block.at;
    let style =
        format!("{};{};--from-row:{row};--from-column:{column}", place(to), size(block.size));
    if board_view.interaction.is_none() {
        return Some(view! { <div class="fixture destination" style=style></div> }.into_any());
    }
    let marks = view! {
        <button
            class="fixture destination"
            name="do"
            value=Input::Drag(piece, to).to_string()
            aria-label=format!("Move {letter} to {to}")
            style=style.clone()
        ></button>
        <span class="fixture dragging-hand" style=style></span>
    };
    Some(marks.into_any())
}

/// For those who do not drag: a button on each side to which the selected block can step.
fn step_buttons(board_view: BoardView) -> Option<AnyView> {
    let piece = board_view.interaction?.highlights.get().selected?;
    let buttons = with_blocks(board_view, |board| {
        let block = *board.pieces().get(piece)?;
        let open = Direction::ALL.iter().filter(|&&way| board.step(piece, block.at, way).is_ok());
        Some(open.map(|&way| step_button(block, way)).collect_view())
    });
    buttons.filter(|_| !board_view.board.with(Board::is_won)).map(IntoAny::into_any)
}

/// It covers the cells that the step would fill.
fn step_button(
    blocks::Piece { at: Cell { row, column }, size: [rows, columns], .. }: blocks::Piece,
    way: Direction,
) -> AnyView {
    let (corner, cells) = match way {
        Direction::Up => ((row - 1, column), [1, columns]),
        Direction::Down => ((row + rows, column), [1, columns]),
        Direction::Left => ((row, column - 1), [rows, 1]),
        Direction::Right => ((row, column + columns), [rows, 1]),
    };
    view! {
        <button
            class="fixture step"
            name="do"
            value=Input::Arrow(way).to_string()
            aria-label=capitalised(way.word())
            style=format!("{};{}", at(corner), size(cells))
        >
            {icon(ARROWS[way as usize])}
        </button>
    }
    .into_any()
}

/// Walks a block from where it is held toward the finger, which has gone `travel` cells right and
/// down, as far as the rules let it.
fn follow(board: &blocks::Board, piece: usize, held: Option<Cell>, travel: (f64, f64)) -> Held {
    let origin = board.pieces()[piece].at;
    let mut cell = held.unwrap_or(origin);
    loop {
        let behind = |travel, from: u8, at: u8| travel + f64::from(from) - f64::from(at);
        let (right, down) =
            (behind(travel.0, origin.column, cell.column), behind(travel.1, origin.row, cell.row));
        let mut pulls = [(right, 0.0), (0.0, down)];
        if down.abs() > right.abs() {
            pulls.reverse();
        }
        let step = |way: Direction| board.step(piece, cell, way).ok();
        let open = pulls.into_iter().find_map(|pull| Some((pull, step(heading(pull, 0.01)?)?)));
        match open {
            Some((pull, next)) if (pull.0 + pull.1).abs() > 0.51 => cell = next,
            _ => return Held { piece, cell, lean: open.map_or((0.0, 0.0), |(pull, _)| pull) },
        }
    }
}
