use proptest::prelude::*;
use serde_json::json;
use unshuffle_engine::mahjong::{Layout, LayoutError};
use unshuffle_engine::{Dial, Solver, Spot, generate};

use crate::formats::assert_sound;
use crate::support::{cases, made};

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

#[test]
fn the_built_in_layouts_are_valid_and_four_or_more_are_upright() {
    let layouts = Dial::Layout.choices().iter().map(|name| name.parse::<Layout>().unwrap());
    let upright = layouts.filter(|layout| {
        assert_eq!(Layout::new(layout.places().to_vec()).as_ref(), Ok(layout));
        let last = |part: fn(&Spot) -> u8| layout.places().iter().map(part).max();
        last(|at| at.row) >= last(|at| at.column)
    });
    assert!(upright.count() >= 4 && Dial::Layout.choices().len() >= 12);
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
