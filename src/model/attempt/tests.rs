use unshuffle_engine::pairs::redeal;
use unshuffle_engine::{Direction, GameKind, Preset, Solver, generate, tiles};

use super::*;
use crate::model::messages::{Message, Status};
use crate::model::plan::Par;

fn day(of_december: u8) -> Day {
    Day::parse(&format!("2026-12-{of_december}")).unwrap()
}

/// The daily of the 21st.
fn daily(game: GameKind) -> Attempt {
    let puzzle = generate(&day(21).recipe(game)).unwrap();
    let free = Setup::free(GamePage::Game(game), &puzzle);
    let setup = Setup { mode: Mode::Daily(day(21)), daily: Some(day(21)), ..free };
    Attempt::new(1, setup, Play::new(puzzle))
}

fn after(attempt: Attempt, actions: impl IntoIterator<Item = Action>) -> Attempt {
    actions.into_iter().fold(attempt, |attempt, action| attempt.act(action, day(21)).0)
}

fn solution(attempt: &Attempt) -> Vec<Move> {
    Solver::default().solve(attempt.play.board()).puzzle().unwrap().solution().to_vec()
}

fn presses(step: Move) -> Vec<Action> {
    let inputs = match step {
        Move::Tiles(way) => vec![Input::Arrow(way)],
        Move::Blocks(step) => vec![Input::Drag(step.piece, step.to)],
        Move::Clear(piece) => vec![Input::Piece(piece)],
        Move::Mahjong(pair) => pair.map(Input::Piece).into(),
        Move::Connect(_) => panic!("no test here plays Connect"),
    };
    inputs.into_iter().map(Action::Press).collect()
}

fn won(attempt: Attempt) -> Attempt {
    let actions = solution(&attempt).into_iter().flat_map(presses);
    after(attempt, actions)
}

fn said_of(won: &Attempt) -> String {
    Status::from(Message::Won(won, Par::of(won.play.puzzle().report()))).text
}

fn shuffle(attempt: &Attempt) -> Action {
    Action::Shuffle(redeal(attempt.play.board(), "1").unwrap().board().clone())
}

fn bump(attempt: &Attempt) -> Action {
    let is_refused = |input: &Input| attempt.play.press(None, *input).is_err();
    Action::Press((0..).map(Input::Piece).find(is_refused).unwrap())
}

const RESTART: Action = Action::Press(Input::Restart);
const UNDO: Action = Action::Press(Input::Undo);

#[test]
fn events_tell_a_refusal_a_move_and_a_win() {
    let opening = tiles::opening();
    let attempt = Attempt::new(1, Setup::free(GamePage::Classic, &opening), Play::new(opening));
    let (same, events) = attempt.act(Action::Press(Input::Piece(1)), day(21));
    assert_eq!(events, [Event::Refused(Refusal::NotBesideBlank(1))]);
    assert_eq!(same, attempt);
    let (_, events) = attempt.act(Action::Press(Input::Piece(15)), day(21));
    assert_eq!(events, [Event::Moved(vec![Direction::Right.into()]), Event::Won]);
}

#[test]
fn par_with_no_help_earns_three_stars() {
    let won = won(daily(GameKind::Gridlock));
    assert!(said_of(&won).ends_with("no way is shorter. No hints. ★★★"), "{}", said_of(&won));
}

#[test]
fn a_hint_and_a_solution_count_once_for_each_position() {
    let start = daily(GameKind::Gridlock);
    let steps = solution(&start);
    let watch = Action::WatchSolution(start.play.board().clone());
    let hint = Action::Hint(steps[0].into());
    let asked = after(start, [hint.clone(), hint.clone(), watch.clone(), watch]);
    assert_eq!(asked.help.count(), HelpCount { hints: 1, solutions: 1, ..HelpCount::default() });

    let back = after(after(asked, presses(steps[0])), [Action::Hint(steps[1].into()), UNDO, hint]);
    assert_eq!(back.help.count().hints, 2);
    assert!(said_of(&won(back)).ends_with(
        "2 hints used. 1 solution watched. ★★☆ The hints and the solution cost a star."
    ));
}

#[test]
fn a_restart_takes_back_the_bumps_and_no_other_help() {
    let start = daily(GameKind::Mahjong);
    let actions = [bump(&start), bump(&start), shuffle(&start), UNDO, shuffle(&start), RESTART];
    let won = won(after(start, actions));
    assert_eq!(won.play.redeals(), 0);
    assert_eq!(said_of(&won), "Cleared! 0 bumps. 2 shuffles. ★★☆ The shuffles cost a star.");
    assert_eq!(won.challenge(None).map(|sent| (sent.hints, sent.bumps)), Some((2, 0)));
}

#[test]
fn a_rewind_is_help() {
    let start = daily(GameKind::Mahjong);
    let first = presses(solution(&start)[0]);
    let back = after(after(start, first), [Action::Rewind(1)]);
    assert_eq!(back.play.count(), 0);
    assert!(
        said_of(&won(back)).ends_with("1 return to a winnable move. ★★☆ The return cost a star.")
    );
}

#[test]
fn a_solution_seen_after_a_win_leaves_that_win_alone_and_counts_for_the_next() {
    let start = daily(GameKind::Gridlock);
    let watch = Action::WatchSolution(start.play.board().clone());
    let watched = after(won(start), [watch]);
    assert_eq!(watched.daily_result().unwrap().stars(), 3);
    assert_eq!(won(after(watched, [RESTART])).daily_result().unwrap().stars(), 2);
}

#[test]
fn moves_over_par_cost_one_star_up_to_half_as_many_again() {
    let best = won(daily(GameKind::Gridlock)).daily_result().unwrap();
    let stars = |moves| DailyResult { moves, par: Some(10), ..best.clone() }.stars();
    assert_eq!([10, 11, 15, 16].map(stars), [3, 2, 2, 1]);
}

#[test]
fn time_runs_only_from_the_first_move_to_the_win() {
    let mut attempt = daily(GameKind::Gridlock);
    attempt.pass_time(100);
    let first = presses(solution(&attempt)[0]);
    attempt = after(attempt, first);
    attempt.pass_time(20);
    attempt = won(attempt);
    attempt.pass_time(3);
    assert_eq!(attempt.millis, 20);
}

#[test]
fn a_picture_changes_neither_the_game_nor_the_puzzles_id() {
    let puzzle = generate(&Preset::of(GameKind::Tiles).next().unwrap().recipe("1")).unwrap();
    let id = crate::model::hash::puzzle_id(&puzzle);
    let start = Attempt::new(1, Setup::free(GamePage::Classic, &puzzle), Play::new(puzzle));
    let first = presses(solution(&start)[0]);
    let reef = Action::ShowPicture { picture: Some(Picture::Reef), photo: None };
    let changed = after(after(start, first), [reef]);
    assert_eq!((changed.play.count(), changed.play.puzzle().picture()), (1, Some(Picture::Reef)));
    assert_eq!(crate::model::hash::puzzle_id(changed.play.puzzle()), id);
}

#[test]
fn only_a_staked_bump_costs_a_life_and_a_restart_gives_them_back() {
    let attempt = daily(GameKind::Clear);
    let is_blocked = |&piece: &usize| attempt.play.press(None, Input::Piece(piece)).is_err();
    let blocked = (0..).find(is_blocked).unwrap();
    let free = (0..).find(|piece| !is_blocked(piece)).unwrap();
    let bumped =
        after(attempt.clone(), [Action::Press(Input::Piece(blocked)), Action::StakeALife(free)]);
    assert_eq!((bumped.lives_left(), bumped.play.count()), (LIVES, 1));

    let out = after(attempt, vec![Action::StakeALife(blocked); 3]);
    let (still_out, events) = out.act(Action::StakeALife(free), day(21));
    assert_eq!((&still_out, events), (&out, vec![Event::OutOfLives]));
    let again = after(out.clone(), [Action::Press(Input::Restart)]);
    assert!(
        again.id != out.id && again.lives_left() == LIVES && (out.bumps, again.bumps) == (3, 0)
    );
}

#[test]
fn a_refused_press_marks_its_piece_and_what_blocks_it_and_a_move_marks_nothing() {
    let start = daily(GameKind::Clear);
    let refusal = |piece| start.play.press(None, Input::Piece(piece)).err();
    let (piece, refusal) = (0..).find_map(|piece| Some((piece, refusal(piece)?))).unwrap();
    let (_, events) = start.act(Action::Press(Input::Piece(piece)), day(21));
    assert!(refusal.blocker().is_some());
    assert_eq!(
        Bump::among(&events),
        Some(Bump { piece, pushed: None, blocker: refusal.blocker() })
    );

    let (_, events) = start.act(presses(solution(&start)[0]).remove(0), day(21));
    assert_eq!(Bump::among(&events), None);
}
