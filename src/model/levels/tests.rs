use std::collections::BTreeSet;

use unshuffle_engine::{Board, Dial, Puzzle, Recipe, Solver, clear};

use super::*;
use crate::model::album;
use crate::model::hash::hash;
use crate::model::score::Score;

fn file(game: GameKind) -> String {
    std::fs::read_to_string(format!("public/{}", file_name(game))).unwrap()
}

/// Opening a code replays its solution.
fn levels(game: GameKind) -> Vec<Puzzle> {
    file(game).lines().map(|code| Puzzle::from_code(code).unwrap()).collect()
}

#[test]
fn every_level_replays_and_a_search_confirms_its_grade_and_par() {
    for &game in GameKind::ALL {
        let levels = levels(game);
        assert_eq!(levels.len(), LEVEL_COUNT, "{game}");
        for (puzzle, level) in levels.iter().zip(1..) {
            let mut solver = Solver::default();
            solver.budget = best_known(game, level).map(|_| 0);
            let report = solver.solve(puzzle.board()).report;
            assert_eq!((puzzle.game(), report.grade), (game, Some(grade(game, level))), "{level}");
            if puzzle.board().moves_left().is_none() && puzzle.report().par.is_some() {
                assert!(report.par_proven, "{game} {level}");
                assert_eq!(puzzle.report().par, report.par, "{game} {level}");
            }
        }
    }
    assert!(levels(GameKind::Gridlock)[LEVEL_COUNT - 1].report().par >= Some(40));
}

#[test]
fn every_tile_level_without_a_par_has_a_best_known_solution_that_replays() {
    let codes = include_str!("../../../worker/src/best-known.txt").lines();
    let solved: Vec<_> = codes.map(|code| Puzzle::from_code(code).unwrap()).collect();
    for (puzzle, level) in levels(GameKind::Tiles).iter().zip(1..) {
        let best = solved.iter().find(|it| it.board() == puzzle.board());
        let moves = best.map(|it| it.solution().len() as u32);
        assert_eq!(best_known(GameKind::Tiles, level), moves, "{level}");
        assert_ne!(moves.is_some(), puzzle.report().par.is_some(), "{level}");
    }
}

#[test]
fn no_level_has_changed() {
    let line = |&game: &GameKind| format!("{game} {:016x}\n", hash(&file(game)));
    let lines: String = GameKind::ALL.iter().map(line).collect();
    assert!(lines == include_str!("../../../tests/samples/levels-2.txt"), "they are now\n{lines}");
}

fn arrow_levels(game: GameKind) -> Vec<clear::Board> {
    let board = |puzzle: Puzzle| match puzzle.board() {
        Board::Clear(board) => board.clone(),
        _ => panic!("it is a game of arrows"),
    };
    levels(game).into_iter().map(board).collect()
}

fn covered(board: &clear::Board) -> BTreeSet<[u8; 3]> {
    unshuffle_art::shaped::cells(board).map(Into::into).collect()
}

#[test]
fn arrow_levels_rise_steeply_and_plain_ones_stand_upright() {
    for game in [GameKind::Clear, GameKind::ClearSnakes, GameKind::Clear3d] {
        for (board, level) in arrow_levels(game).iter().zip(1..) {
            let least = [(30, 30), (10, 15), (1, 3)].into_iter().find(|it| level >= it.0).unwrap();
            assert!(board.pieces().count() >= least.1, "{game} {level}");
            if game != GameKind::Clear3d && album::hidden_in(game, level).is_none() {
                assert!(board.height() > board.width(), "{game} {level}");
            }
        }
    }
}

#[test]
fn a_level_has_the_very_picture_that_the_album_names() {
    for (puzzle, level) in levels(GameKind::Tiles).iter().zip(1..) {
        let name = puzzle.picture().map(|it| it.name());
        assert_eq!(name, album::hidden_in(GameKind::Tiles, level), "{level}");
    }
    for game in [GameKind::Clear, GameKind::ClearSnakes, GameKind::Clear3d] {
        let boards = arrow_levels(game);
        for (level, name) in album::of_levels(game) {
            let board = &boards[level - 1];
            let mut recipe = Recipe::new(game, "1");
            recipe.set(Dial::Shape, name).unwrap();
            match game {
                GameKind::Clear3d => recipe.width = Some(board.width() as u32),
                _ => recipe.height = Some(board.height() as u32),
            }
            let drawn = unshuffle_engine::generate(&recipe).unwrap();
            let is_the_same = |it| covered(it) == covered(board);
            assert!(matches!(drawn.board(), Board::Clear(it) if is_the_same(it)), "{game} {level}");
        }
    }
}

#[test]
fn at_most_one_level_in_three_of_clear_3d_is_a_box_and_no_other_form_comes_twice() {
    let is_a_box = |it: &clear::Board| covered(it).len() == it.width() * it.height() * it.depth();
    let (boxes, forms): (Vec<_>, _) =
        arrow_levels(GameKind::Clear3d).into_iter().partition(is_a_box);
    assert!(3 * boxes.len() <= LEVEL_COUNT, "{}", boxes.len());
    assert_eq!(forms.iter().map(covered).collect::<BTreeSet<_>>().len(), forms.len());
}

/// What a player must be told of, if the board has it.
fn features(board: &Board) -> Vec<(String, Pointer)> {
    let if_any = |count: usize, name: &str, pointer| (count > 0).then(|| (name.into(), pointer));
    let features = match board {
        Board::Tiles(_) => vec![],
        Board::Blocks(it) => vec![
            if_any(it.walls().len(), "walls", Pointer::Wall),
            if_any(it.plates().len(), "plates", Pointer::Plate),
        ],
        Board::Clear(it) => vec![if_any(it.walls().len(), "walls", Pointer::Wall)],
        Board::Mahjong(it) => {
            let flowers = it
                .tiles()
                .filter(|(_, tile)| ["flower", "season"].contains(&tile.face.suit_and_rank().0));
            vec![if_any(flowers.count(), "flowers", Pointer::FirstMove)]
        }
        Board::Connect(it) => {
            let slide = it.slide().name();
            vec![if_any(usize::from(slide != "none"), slide, Pointer::FirstMove)]
        }
    };
    features.into_iter().flatten().collect()
}

#[test]
fn the_first_level_and_the_first_with_each_feature_have_a_lesson() {
    for &game in GameKind::ALL {
        let pointer = |level| Lesson::of(game, level).map(|lesson| lesson.pointer);
        assert_eq!(pointer(1), Some(Pointer::EveryMove), "{game}");
        let mut known = Vec::new();
        for (puzzle, level) in levels(game).iter().zip(1..) {
            for (name, wanted) in features(puzzle.board()) {
                if !known.contains(&name) {
                    assert_eq!(pointer(level), Some(wanted), "{game} {level} brings {name}");
                    known.push(name);
                }
            }
        }
    }
}

#[test]
fn the_hand_leads_through_every_first_level() {
    for &game in GameKind::ALL {
        let mut play = Play::new(levels(game).remove(0));
        while let Some(step) = Lesson::of(game, 1).unwrap().pointed_move(&play) {
            play = play.make(&[step]).unwrap().play;
        }
        assert!(play.is_won() && play.count() <= 8, "{game}: {}", play.count());
    }
}

#[test]
fn a_level_keeps_its_best_stars_and_the_next_follows_the_latest() {
    let played = |begun_at, level, help: Option<u32>| {
        let win = help.map(|help| Score { moves: 1, par: None, seconds: 1, help });
        Played { begun_at, level: Some(level), win, ..Played::default() }
    };
    assert_eq!(Standing::of(&[]).next(), Some(1));
    let mut log = vec![played(1, 2, Some(0)), played(3, 2, Some(9)), played(2, 3, Some(1))];
    log.push(played(0, 999, Some(0)));
    let standing = Standing::of(&Vec::from_iter(&log));
    assert_eq!((&standing.stars[..4], standing.next()), (&[0, 3, 2, 0][..], Some(4)));
    assert_eq!((standing.solved(), standing.total_stars()), (2, 5));
    log.push(played(4, 50, None));
    assert_eq!(Standing::of(&Vec::from_iter(&log)).next(), Some(50));
    log.push(played(5, LEVEL_COUNT, Some(0)));
    assert_eq!(Standing::of(&Vec::from_iter(&log)).next(), Some(1));
}
