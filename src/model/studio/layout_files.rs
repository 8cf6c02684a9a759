//! A Mahjong layout as the files of other programs. The engine reads both back.

use serde_json::json;
use unshuffle_engine::Spot;
use unshuffle_engine::mahjong::Layout;

use crate::model::layouts;

/// KMahjongg's usual table, in half tiles. A smaller layout lies in its middle.
const KMAHJONGG_SIZE: [usize; 2] = [16, 32];

/// Each tile is `12` over `43`.
pub fn kmahjongg(name: &str, layout: &Layout) -> String {
    let places = layout.places();
    let most = |part: fn(&Spot) -> u8| places.iter().map(part).max().map_or(0, usize::from);
    let used = [most(|it| it.row) + 2, most(|it| it.column) + 2];
    let [height, width] = [0, 1].map(|axis| used[axis].max(KMAHJONGG_SIZE[axis]));
    let [top, left] = [(height - used[0]) / 2, (width - used[1]) / 2];
    let depth = most(|it| it.layer) + 1;
    let mut layers = vec![vec![vec!['.'; width]; height]; depth];
    for place in places {
        let (row, column) = (top + usize::from(place.row), left + usize::from(place.column));
        for (down, right, quarter) in [(0, 0, '1'), (0, 1, '2'), (1, 1, '3'), (1, 0, '4')] {
            layers[usize::from(place.layer)][row + down][column + right] = quarter;
        }
    }
    let name = name.replace(char::is_control, " ");
    let mut text =
        format!("kmahjongg-layout-v1.1\n# name: {name}\nw{width}\nh{height}\nd{depth}\n");
    for (layer, rows) in layers.into_iter().enumerate() {
        text += &format!("# Layer {layer}\n");
        rows.into_iter().for_each(|row| text.extend(row.into_iter().chain(['\n'])));
    }
    text
}

/// mah takes no board without an `id`. Its map lists the rows of each layer, and the columns of each row.
pub fn mah(name: &str, layout: &Layout) -> String {
    let row =
        |row: &[Spot]| json!([row[0].row, row.iter().map(|it| it.column).collect::<Vec<_>>()]);
    let layer = |layer: &[Spot]| {
        json!([layer[0].layer, layer.chunk_by(|a, b| a.row == b.row).map(row).collect::<Vec<_>>()])
    };
    let map: Vec<_> = layout.places().chunk_by(|a, b| a.layer == b.layer).map(layer).collect();
    let id = layouts::id(&layout.to_string());
    json!({"mah": "1.0", "boards": [{"id": id, "name": name, "cat": "Custom", "map": map}]})
        .to_string()
}

#[test]
fn every_built_in_layout_comes_back_from_both_files() {
    for name in unshuffle_engine::Dial::Layout.choices() {
        let layout: Layout = name.parse().unwrap();
        for write in [kmahjongg, mah] {
            let read = Layout::read_file(&write("Ann’s \"heap\"", &layout), "file").unwrap();
            assert_eq!(read, [("Ann’s \"heap\"".into(), Ok(layout.clone()))], "{name}");
        }
    }
}

#[test]
fn a_board_for_mah_has_an_id_of_its_own_as_text() {
    let id = |name: &str| {
        let file: serde_json::Value =
            serde_json::from_str(&mah("A", &name.parse().unwrap())).unwrap();
        file["boards"][0]["id"].as_str().unwrap().to_owned()
    };
    assert_ne!(id("turtle"), id("owl"));
}
