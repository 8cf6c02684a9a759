use std::collections::BTreeSet;
use std::ops::ControlFlow;

use proptest::prelude::*;
use serde_json::{Value, json};
use unshuffle_engine::mahjong::{Layout, LayoutError};
use unshuffle_engine::{
    Board, Campaign, Dial, GRADES, GameKind, Puzzle, Recipe, Solver, Spot, generate,
};

use crate::formats::assert_sound;
use crate::support::{cases, made, refusal};

/// In each format: three tiles in a row, and one on top that is half a tile down and along.
fn files() -> [String; 4] {
    let mut digits = vec![b'0'; 3_400];
    [0, 2, 4, 680 + 34 + 1].into_iter().for_each(|at| digits[at] = b'1');
    [
        "mahjongg-layout-v1.1\n# name: Café\nw6\nh3\nd2\n121212\n434343\n......\n# top\n......\n.12...\n.44...\n".into(),
        format!("Kyodai 6.0\nCafé by Ann :: Small\n{}\n", String::from_utf8(digits).unwrap()),
        r#"<!-- <map> --><mahjongg><map name="Caf&#233;"><layer z="1"><tile x="0.5" y="0.5"/></layer>
           <row y="0" left="0" right="2"/></map></mahjongg>"#.into(),
        r#"{"boards": [{"name": "Café", "map": [[0, [[0, [0, [2, 2]]]]], [1, [[1, 1]]]]}]}"#.into(),
    ]
}

fn only(text: &str) -> Result<Layout, LayoutError> {
    Layout::read_file(text, "file")?.remove(0).1
}

#[test]
fn the_four_formats_open_also_with_crlf_and_a_bom() {
    let places = [[0, 0, 0], [0, 2, 0], [0, 4, 0], [1, 1, 1]].map(Spot::from);
    let expected = Ok(vec![("Café".into(), Layout::new(places.to_vec()))]);
    for text in files() {
        assert_eq!(Layout::read_file(&text, "file"), expected);
        assert_eq!(
            Layout::read_file(&format!("\u{feff}{}", text.replace('\n', "\r\n")), "file"),
            expected
        );
    }
}

#[test]
fn a_wrong_layout_says_where() {
    assert!(
        only(r#"<map><row y="0" left="0" right="1"/>"#)
            .unwrap_err()
            .to_string()
            .contains("ends inside")
    );
    let long = only(&files()[0].replace("434343", "434343.")).unwrap_err();
    assert_eq!(long.to_string(), "row 2 of the picture has 7 cells, not 6");
    let short = only(files()[0].split("# top").next().unwrap()).unwrap_err();
    assert_eq!(short.to_string(), "the file is cut short: its picture has 3 of 6 rows");
    for (shapes, fault) in [
        (
            r#"<row y="0" left="0" right="2"/>"#,
            "3 tiles, an odd number; from the table up, its layers hold [3]",
        ),
        (
            r#"<tile x="1" y="1"/><tile x="1.5" y="1"/>"#,
            "row 2, column 2, layer 0 overlaps the one at row 2, column 3",
        ),
        (r#"<block left="0" right="99" top="0" bottom="99"/>"#, "more than 400"),
        ("\n<tile x=\"one\"/>", "line 2: x=\"one\""),
    ] {
        let error = only(&format!("<map>{shapes}</map>")).unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn a_layout_that_cannot_be_emptied_is_reported_and_one_that_barely_can_is_dealt() {
    let tower = |height: u8, loose: u8| {
        let loose = (1..=loose).map(|at| [2 * (at / 20), 2 * (at % 20), 0]);
        let places = (0..height).map(|layer| [0, 0, layer]).chain(loose).map(Spot::from);
        let recipe = json!({"game": "mahjong", "seed": "1", "layout": Layout::new(places.collect()).unwrap()});
        generate(&serde_json::from_value(recipe).unwrap())
    };
    assert_sound(&tower(60, 60).unwrap());
    assert!(tower(61, 59).unwrap_err().to_string().contains("cannot be emptied"));
}

#[test]
fn four_hundred_tiles_are_dealt_and_solved() {
    let block = |z| format!(r#"<block z="{z}" left="0" right="9" top="0" bottom="7"/>"#);
    let layout = only(&format!("<map>{}</map>", (0..5).map(block).collect::<String>())).unwrap();
    for seed in 0..5 {
        let puzzle =
            made(json!({"game": "mahjong", "seed": seed, "layout": layout, "difficulty": "hard"}));
        assert_sound(&puzzle);
        assert_eq!(Solver::default().solve(puzzle.board()).puzzle().unwrap().solution().len(), 200);
    }
}

/// The picture's size in pixels that an upright phone has room for, and the same when it is turned.
const UPRIGHT_BOX: (i32, i32) = (556, 736);
const WIDE_BOX: (i32, i32) = (935, 700);

fn built_in() -> impl Iterator<Item = (&'static str, Layout)> {
    Dial::Layout.choices().iter().map(|&name| (name, name.parse().unwrap()))
}

fn layout_of(puzzle: &Puzzle) -> Layout {
    let Board::Mahjong(board) = puzzle.board() else { panic!("{puzzle:?}") };
    Layout::of(board).unwrap()
}

fn random(seed: u64, grade: Option<u32>) -> Puzzle {
    made(json!({"game": "mahjong", "layout": "random", "seed": seed, "grade": grade}))
}

/// Its rows and columns, in half tiles.
fn extent(layout: &Layout) -> (u8, u8) {
    let end = |part: fn(&Spot) -> u8| layout.places().iter().map(part).max().unwrap() + 2;
    (end(|at| at.row), end(|at| at.column))
}

/// As the site draws it: tiles of 60 by 80, each layer 7 further up and left, and 31 round them.
fn fits(layout: &Layout, (width, height): (i32, i32)) -> bool {
    let length = |part: fn(&Spot) -> u8, tile: i32| {
        let start = |at: &Spot| tile / 2 * i32::from(part(at)) - 7 * i32::from(at.layer);
        let starts = layout.places().iter().map(start);
        starts.clone().max().unwrap() - starts.min().unwrap() + tile + 31
    };
    length(|at| at.column, 60) <= width && length(|at| at.row, 80) <= height
}

fn is_upright(layout: &Layout) -> bool {
    let (rows, columns) = extent(layout);
    fits(layout, UPRIGHT_BOX) && rows >= columns
}

fn quarters(Spot { row, column, layer }: Spot) -> [[u8; 3]; 4] {
    [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, along)| [row + down, column + along, layer])
}

fn filled(layout: &Layout) -> BTreeSet<[u8; 3]> {
    layout.places().iter().copied().flat_map(quarters).collect()
}

fn is_supported(layout: &Layout) -> bool {
    let filled = filled(layout);
    filled
        .iter()
        .all(|&[row, column, layer]| layer == 0 || filled.contains(&[row, column, layer - 1]))
}

fn is_connected(layout: &Layout) -> bool {
    let mut apart = filled(layout);
    apart.retain(|&[.., layer]| layer == 0);
    let mut reached = Vec::from_iter(apart.pop_first());
    while let Some([row, column, _]) = reached.pop() {
        for (down, along) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let next = [row.wrapping_add_signed(down), column.wrapping_add_signed(along), 0];
            reached.extend(apart.take(&next));
        }
    }
    apart.is_empty()
}

/// What it covers of the table, in quarters of a tile's side from its centre.
fn silhouette(layout: &Layout) -> BTreeSet<(i32, i32)> {
    let (rows, columns) = extent(layout);
    let centred = |at: u8, length: u8| 2 * i32::from(at) - i32::from(length);
    let mut cells = BTreeSet::new();
    for [row, column, _] in filled(layout) {
        let (y, x) = (centred(row, rows), centred(column, columns));
        cells.extend([(y, x), (y, x + 1), (y + 1, x), (y + 1, x + 1)]);
    }
    cells
}

#[test]
fn the_built_in_layouts_are_valid_supported_and_plainly_named() {
    for (name, layout) in built_in() {
        assert_eq!(Layout::new(layout.places().to_vec()).as_ref(), Ok(&layout), "{name}");
        assert!(is_supported(&layout), "{name}");
        assert!(name.chars().all(|it| it.is_ascii_lowercase() || it == '-'), "{name}");
        assert_eq!(layout.to_string(), name);
    }
    let names: BTreeSet<_> = Dial::Layout.choices().iter().collect();
    assert!(names.len() == built_in().count() && names.len() >= 72);
}

#[test]
fn most_built_in_layouts_are_upright_and_the_rest_fit_a_phone_when_turned() {
    // The Crown is 9 tiles wide, and recipes already name it.
    for (name, layout) in built_in().filter(|(name, _)| *name != "crown") {
        let is_wide = extent(&layout).1 >= 20 && fits(&layout, WIDE_BOX);
        assert!(fits(&layout, UPRIGHT_BOX) || is_wide, "{name}");
    }
    let upright = built_in().filter(|(_, layout)| is_upright(layout)).count();
    assert!(2 * upright >= built_in().count(), "{upright}");
}

#[test]
fn no_two_built_in_layouts_look_alike() {
    let shapes: Vec<_> = built_in().map(|(name, layout)| (name, silhouette(&layout))).collect();
    for (at, (name, shape)) in shapes.iter().enumerate() {
        for (earlier, other) in &shapes[..at] {
            let shared = shape.intersection(other).count();
            let overlap = shared as f64 / (shape.len() + other.len() - shared) as f64;
            // These are both rectangles, and differ in their relief.
            let is_excused = (*earlier, *name) == ("pebble", "hill");
            assert!(overlap <= 0.75 || is_excused, "{earlier} and {name}: {overlap}");
        }
    }
}

#[test]
fn built_in_and_random_layouts_keep_their_places() {
    let plain = (1..=6).map(|seed| (format!("random/{seed}"), random(seed, None)));
    let graded = (1..=6).map(|grade| (format!("random/1/{grade}"), random(1, Some(grade))));
    let seeded = plain.chain(graded).map(|(name, puzzle)| (name, layout_of(&puzzle)));
    let mut lines = String::new();
    for (name, layout) in built_in().map(|(name, it)| (name.to_owned(), it)).chain(seeded) {
        // 64-bit FNV-1a.
        let bytes = layout.places().iter().flat_map(|&place| <[u8; 3]>::from(place));
        let hash = bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
        lines += &format!("{name} {} {hash:016x}\n", layout.places().len());
    }
    assert!(lines == include_str!("../samples/layouts-1.txt"), "the layouts are now\n{lines}");
}

#[test]
fn a_usual_grade_is_the_median_of_nine_deals_and_can_be_asked_for() {
    for (name, layout) in built_in() {
        let deal = |seed| made(json!({"game": "mahjong", "layout": name, "seed": seed}));
        let mut grades: Vec<_> = (1..=9).map(|seed| deal(seed).report().grade).collect();
        grades.sort_unstable();
        let grade = layout.usual_grade();
        assert_eq!(grade, grades[4], "{name}");
        let asked = made(json!({"game": "mahjong", "layout": name, "seed": 1, "grade": grade}));
        assert_eq!((asked.report().grade, asked.report().fallback), (grade, false), "{name}");
    }
    assert_eq!(only(&files()[0]).unwrap().usual_grade(), None);
}

#[test]
fn random_is_a_name_without_places_and_is_not_among_the_choices() {
    let layout: Layout = "RanDom".parse().unwrap();
    assert_eq!((layout.places(), layout.usual_grade()), (&[][..], None));
    assert_eq!(json!(layout), "random");
    assert!(!Dial::Layout.choices().contains(&"random"));
    let mut recipe = Recipe::new(GameKind::Mahjong, "1");
    recipe.set(Dial::Layout, " Random ").unwrap();
    assert_eq!(recipe.layout, Some(layout));
    let error = recipe.set(Dial::Layout, "nope").unwrap_err().to_string();
    assert!(error.contains("random") && error.len() < 100, "{error}");
}

#[test]
fn a_random_layout_takes_the_other_dials() {
    let recipe = |mut dials: Value| {
        dials["game"] = "mahjong".into();
        dials["layout"] = "random".into();
        dials["seed"] = 1.into();
        dials
    };
    for dials in [
        json!({"difficulty": "hard"}),
        json!({"win_rate": 0.4}),
        json!({"grade": 4, "win_rate": 0.9}),
    ] {
        let puzzle = made(recipe(dials.clone()));
        assert_sound(&puzzle);
        assert!(!puzzle.report().fallback, "{dials}");
    }
    assert!(refusal(recipe(json!({"grade": 10, "win_rate": 0.8}))).contains("not 10"));
    assert!(refusal(recipe(json!({"grade": 5, "difficulty": "easy"}))).contains("not both"));
}

#[test]
fn a_grade_chooses_among_many_layouts_and_mostly_upright_ones() {
    let deal = |seed| layout_of(&made(json!({"game": "mahjong", "grade": 6, "seed": seed})));
    let layouts: Vec<_> = (1..=40).map(deal).collect();
    let names: BTreeSet<_> = layouts.iter().map(Layout::to_string).collect();
    assert!(names.len() >= 12, "{names:?}");
    assert!(layouts.iter().filter(|layout| is_upright(layout)).count() >= 28);
}

fn campaign(recipe: Recipe, count: usize) -> Vec<Layout> {
    let campaign = Campaign::new(recipe, count, GRADES).unwrap();
    let levels = campaign.generate(|_, _| ControlFlow::Continue(())).unwrap();
    assert!(levels.iter().all(|level| !level.report().fallback));
    levels.iter().map(layout_of).collect()
}

#[test]
fn levels_begin_tiny_grow_and_take_the_layouts_in_turn() {
    let layouts = campaign(Recipe::new(GameKind::Mahjong, "level"), 200);
    assert!(layouts[0].places().len() <= 16);
    assert!(layouts[1].places().iter().any(|place| place.layer > 0));
    assert!(layouts.windows(5).all(|run| !run[1..].contains(&run[0])));
    assert!(built_in().all(|(_, layout)| layouts.contains(&layout)));
    assert!(layouts.iter().filter(|layout| is_upright(layout)).count() >= 150);
    let tiles = |grade: &[Layout]| grade.iter().map(|it| it.places().len()).sum::<usize>();
    assert!(layouts.chunks(20).map(tiles).is_sorted());
}

#[test]
fn a_campaign_of_random_layouts_has_a_new_one_at_each_level() {
    let mut recipe = Recipe::new(GameKind::Mahjong, "spring");
    recipe.set(Dial::Layout, "random").unwrap();
    let texts: BTreeSet<_> = campaign(recipe, 20).iter().map(Layout::to_string).collect();
    assert!(texts.len() == 20 && texts.iter().all(|text| text.starts_with("custom.")));
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn a_random_layout_is_a_symmetric_upright_heap_that_follows_from_its_seed(
        seed in 0..1_u64 << 32, grade in prop::option::weighted(0.7, GRADES),
    ) {
        let puzzle = random(seed, grade);
        assert_sound(&puzzle);
        prop_assert!(!puzzle.report().fallback);
        prop_assert_eq!(&random(seed, grade), &puzzle);
        let layout = layout_of(&puzzle);
        prop_assert!(is_upright(&layout) && is_supported(&layout) && is_connected(&layout));
        let last_column = extent(&layout).1 - 2;
        let mirror = |&at: &Spot| Spot { column: last_column - at.column, ..at };
        let mirrored = Layout::new(layout.places().iter().map(mirror).collect()).unwrap();
        prop_assert_eq!(&mirrored, &layout);
        if grade.is_none() {
            prop_assert!((96..=144).contains(&layout.places().len()));
            prop_assert_ne!(layout_of(&random(seed + 1, None)), layout);
        }
    }
}

proptest! {
    #![proptest_config(cases(2_000))]

    #[test]
    fn a_damaged_file_is_read_or_refused_without_a_panic(format in 0..4_usize, at in 0..130_usize, text in ".{0,6}") {
        let mut file: Vec<char> = files()[format].chars().collect();
        file.splice(at.min(file.len())..(at + 2).min(file.len()), text.chars());
        if let Ok(layout) = only(&String::from_iter(file)) {
            prop_assert_eq!(layout.to_string().parse(), Ok(layout));
        }
    }
}

#[test]
fn a_bare_list_of_mahs_boards_is_read() {
    let board = r#"{"name": "Row", "map": [[0, [[0, [[0, 2]]]]]]}"#;
    let read = |text: String| Layout::read_file(&text, "file").unwrap();
    assert_eq!(read(format!("\u{feff}[{board}]")), read(format!(r#"{{"boards": [{board}]}}"#)));
}
