//! Each parser, with inputs to start from and with what must hold of anything that it accepts.

use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::json;
use unshuffle_art::{Ground, Picture};
use unshuffle_engine::clear::Shape;
use unshuffle_engine::contents::Contents;
use unshuffle_engine::mahjong::Layout;
use unshuffle_engine::pairs::redeal;
use unshuffle_engine::{
    Board, GameKind, Input, Pack, Play, Puzzle, Reader, Recipe, Solver, generate,
};
use unshuffle_worker::packs;

pub struct Parser {
    pub seeds: fn() -> Vec<Vec<u8>>,
    pub read: fn(&[u8]),
}

/// A small puzzle of each game.
static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let recipes = json!([
        {"game": "tiles", "width": 3, "height": 2, "steps": 9, "picture": "reef"},
        {"game": "gridlock", "width": 4, "height": 4, "stars": 1, "plates": 1, "max_attempts": 50},
        {"game": "klotski", "stars": 1, "obstacles": 1},
        {"game": "clear", "width": 4, "height": 3, "obstacles": 1},
        {"game": "clear-3d", "pieces": 5, "max_length": 2},
        {"game": "clear-snakes", "width": 4, "height": 4},
        {"game": "mahjong", "layout": "pebble"},
        {"game": "connect", "width": 4, "height": 4, "slide": "in-vertical"},
    ]);
    let recipes: Vec<Recipe> = serde_json::from_value(recipes).expect("the recipes are valid");
    recipes.iter().map(|recipe| generate(&recipe.nth(1)).expect("they can be met")).collect()
});

pub fn parser(name: &str) -> Parser {
    match name {
        "codes" => {
            Parser { seeds: || PUZZLES.iter().map(|it| unsealed(&it.code())).collect(), read: code }
        }
        "boards" => Parser { seeds: board_seeds, read: boards },
        "layouts" => Parser { seeds: layout_seeds, read: layouts },
        "shapes" => Parser { seeds: shape_seeds, read: shapes },
        "packs" => Parser { seeds: pack_seeds, read: pack },
        "saves" => Parser { seeds: save_seeds, read: save },
        _ => panic!("no parser is named {name}"),
    }
}

/// With the right checksum, or nearly every input would stop at it.
fn sealed(bytes: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode([bytes, &crc32fast::hash(bytes).to_be_bytes()].concat())
}

fn unsealed(text: &str) -> Vec<u8> {
    let bytes = URL_SAFE_NO_PAD.decode(text).expect("the engine wrote it");
    bytes[..bytes.len() - 4].to_vec()
}

/// Uses a board as a page or the command line would.
fn exercise(board: &Board) {
    assert_eq!(Board::from_json(board.game(), &json!(board)).as_ref(), Ok(board));
    let _ = (board.fingerprint(), board.is_stuck(), board.size());
    let _ = [Ground::Tray, Ground::Paper].map(|ground| Picture::new(board, ground));
    // Tiles would spend the run on building tables.
    if !matches!(board, Board::Tiles(_)) {
        let mut solver = Solver::default();
        solver.budget = Some(200);
        let answer = solver.solve(board);
        assert_eq!(answer.puzzle().is_some(), answer.solution.is_some());
    }
}

fn exercise_puzzle(puzzle: &Puzzle) {
    assert_eq!(
        Puzzle::from_code(&puzzle.code()).expect("its own code opens").board(),
        puzzle.board()
    );
    assert_eq!(puzzle.board().describe(puzzle.solution()).len(), puzzle.solution().len());
    exercise(puzzle.board());
}

fn code(data: &[u8]) {
    for text in [sealed(data), String::from_utf8_lossy(data).into()] {
        Puzzle::from_code(&text).iter().for_each(exercise_puzzle);
    }
}

/// The first byte names the game.
fn board_seeds() -> Vec<Vec<u8>> {
    let typed = [
        "\x003x2: 1 2 3/4 _ 5",
        "\x0151 GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo 4780",
        "\x02BAAC\nBAAC\nDFFE\nDGHE\nI..J",
        "\x00Puzzle 1\n3\n+-+-+-+\n|1|2|3|\n|4||5|\n|7|8|6| # c\n\n7) 123456708 4\n",
        "\x00a = [[[1, 2], [3, 0]], {\"1 2\", \"x 3\"}]\n[1][2]\n[ ][3]\n,0,1\n0,1,2\n1,4,3",
        "\x01Card 1,,\n3 4\nA,A,,B\nX,X,,B,=> exit\n#,,,\n\n┌──┐\n│xx o│\n│   o\n│    │\n",
        "\x01X,H,1,3,2\nB,V,4,1,3\n\n4x3: ..B./<AAB/---K\n# A must reach row 1, column 0; 2 2",
        "\x02#####\n#AAB#\n#AA0#\n#1 2#\n##  #\n\n1A9BF0C00\n/play/BBB",
    ];
    let turtle = (0..144).map(|tile| format!(" {}", tile % 36)).collect::<String>();
    let written =
        PUZZLES.iter().map(|it| format!("{}{}", char::from(it.game() as u8), json!(it.board())));
    written
        .chain(typed.map(String::from))
        .chain([format!("\x06yes{turtle}")])
        .map(Vec::from)
        .collect()
}

fn boards(data: &[u8]) {
    let Some((&game, text)) = data.split_first() else { return };
    let game = GameKind::ALL[usize::from(game) % GameKind::ALL.len()];
    let text = String::from_utf8_lossy(text);
    for reading in Reader::default().read_all(game, &text).iter().flatten() {
        exercise(&reading.board);
    }
    let mut reader = Reader::default();
    reader.hero = text.chars().last();
    reader.goal = text.lines().next().and_then(|line| line.parse().ok());
    for part in Contents::split(&text).map(|contents| contents.parts).unwrap_or_default() {
        part.boards(&reader, game).iter().flatten().for_each(|reading| exercise(&reading.board));
    }
}

fn layout_seeds() -> Vec<Vec<u8>> {
    let seeds = [
        "kmahjongg-layout-v1.1\n# name: A\nw4\nh2\nd2\n1212\n4343\n1212\n4343".into(),
        format!("Kyodai 3.0\nA by B\n101{}", "0".repeat(3_397)),
        r#"<map name="A"><layer z="1"><tile x="0.5" y="0"/></layer><block left="0" right="2" top="0" bottom="0"/></map>"#.into(),
        r#"{"boards":[{"name":"A","map":[[0,[[0,[0,[2,2]]]]],[1,[[1,1]]]]}]}"#.into(),
        r#"[{"map":[[0,[[0,[0,2]]]]]}]"#.into(),
    ];
    seeds.map(String::into_bytes).into()
}

fn layouts(data: &[u8]) {
    let files = Layout::read_file(&String::from_utf8_lossy(data), "").unwrap_or_default();
    let found = files.into_iter().map(|(_, layout)| layout);
    for layout in found.chain([format!("custom.{}", sealed(data)).parse()]).flatten() {
        assert_eq!(layout.to_string().parse().as_ref(), Ok(&layout));
        let mut recipe = Recipe::new(GameKind::Mahjong, "1");
        recipe.layout = Some(layout);
        generate(&recipe).iter().for_each(exercise_puzzle);
    }
}

fn shape_seeds() -> Vec<Vec<u8>> {
    [".#.\n###\n.#.\n", "##/#.//##/.#", "heart"].map(Vec::from).into()
}

fn shapes(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    let coded = format!("custom.{}", sealed(data));
    for shape in [Shape::read_file(&text), text.parse(), coded.parse()].into_iter().flatten() {
        assert_eq!(shape.to_string().parse().as_ref(), Ok(&shape));
        for game in [GameKind::ClearSnakes, GameKind::Clear3d] {
            let mut recipe = Recipe::new(game, "1");
            recipe.shape = Some(shape.clone());
            recipe.max_attempts = Some(2);
            generate(&recipe).iter().for_each(exercise_puzzle);
        }
    }
}

fn pack_seeds() -> Vec<Vec<u8>> {
    let alone = |puzzle: &Puzzle| json!(Pack::new("A", vec![puzzle.clone()])).to_string().into();
    PUZZLES.iter().map(alone).collect()
}

fn pack(data: &[u8]) {
    // Bare boards are solved, which is quick only for arrows.
    _ = packs::open(&String::from_utf8_lossy(data), GameKind::Clear);
    let Ok(json) = serde_json::from_slice(data) else { return };
    if let Ok((pack, _)) = Pack::from_json(&json) {
        pack.puzzles.iter().for_each(exercise_puzzle);
        pack.puzzles.iter().filter_map(Puzzle::recipe).for_each(|recipe| _ = recipe.foresee());
    }
}

/// The first byte names the puzzle. The rest is read as packed steps, and as a form's inputs.
fn save_seeds() -> Vec<Vec<u8>> {
    let played = PUZZLES.iter().zip(0..).map(|(puzzle, index)| {
        let play =
            Play::new(puzzle.clone()).make(&puzzle.solution()[..1]).expect("it is legal").play;
        let shuffled = redeal(play.board(), "1").ok().and_then(|it| play.redeal(it.board()).ok());
        [vec![index], unsealed(&shuffled.unwrap_or(play).packed_steps())].concat()
    });
    played.chain([b"\x02piece-1 left drag-2-3-1 line-2 undo redo restart".into()]).collect()
}

fn save(data: &[u8]) {
    let Some((&index, steps)) = data.split_first() else { return };
    let puzzle = &PUZZLES[usize::from(index) % PUZZLES.len()];
    let mut play =
        Play::restore(puzzle.clone(), &sealed(steps)).unwrap_or_else(|_| Play::new(puzzle.clone()));
    let mut selection = steps.first().map(|&piece| piece.into());
    for input in String::from_utf8_lossy(steps).split(' ').filter_map(Input::parse) {
        if let Ok(pressed) = play.press(selection, input) {
            (play, selection) = (pressed.play, pressed.selection);
        }
    }
    assert_eq!(play.positions().last(), Some(play.board()));
    assert_eq!(Play::restore(puzzle.clone(), &play.packed_steps()), Ok(play));
}

#[test]
fn every_seed_and_every_finding_passes() {
    let findings = std::fs::read_dir("findings").into_iter().flatten().flatten();
    let findings: Vec<_> = findings.map(|file| std::fs::read(file.path()).unwrap()).collect();
    for parser in ["codes", "boards", "layouts", "shapes", "packs", "saves"].map(parser) {
        (parser.seeds)().iter().chain(&findings).for_each(|input| (parser.read)(input));
    }
}
