//! Digits and letters as strokes, so that a picture needs no font.

/// In a box of 10 by 16.
const DIGITS: [&str; 10] = [
    "M5 0C-1.7 0-1.7 16 5 16S11.7 0 5 0",
    "M2 3 6 0V16",
    "M.5 3.5C1-1.2 10-1.2 9.5 4.5 9 8 3 11 .5 16H10",
    "M.8 2C4-1.8 10 0 9 4Q8 7.3 4 7.5 10 7.5 9.8 12C9 17 2 17 .2 13.5",
    "M7.5 16V0L0 11.5H10.5",
    "M9 0H2L1 7.2C6 4.5 10 7 10 11 9.5 17 2 17 .2 13.5",
    "M8.5 .8C2-2 0 6 .2 10.5 .5 18 10 17.5 9.8 10.8 9.5 5.5 2 5 .3 10",
    "M0 0H10L3.5 16",
    "M5 7.3C-.5 6 0 0 5 0S10.5 6 5 7.3C-1.5 8.5-1 16 5 16S11.5 8.5 5 7.3",
    "M1.5 15.2C8 18 10 10 9.8 5.5 9.5-2 0-1.5 .2 5.2 .5 10.5 8 11 9.7 6",
];

const LETTERS: [&str; 26] = [
    "M0 16 5 0 10 16M1.6 11.5H8.4",
    "M1 7.5H5C10 7.5 10 0 5 0H1V16H5.5C11 16 11 7.5 5 7.5",
    "M10 2.5C7-2 0-.5 0 8S7 18 10 13.5",
    "M.5 0V16H3.5C12 16 12 0 3.5 0Z",
    "M9.5 0H1V16H9.5M1 7.7H8",
    "M9.5 0H1V16M1 7.7H8",
    "M10 2.5C7-2 0-.5 0 8S7 17.5 10 14.5V9H6",
    "M.5 0V16M9.5 0V16M.5 7.7H9.5",
    "M2 0H8M5 0V16M2 16H8",
    "M8 0V11C8 17.5 1 17 .5 13",
    "M1 0V16M9.5 0 1 9M4 6 10 16",
    "M1.5 0V16H9.5",
    "M-.5 16V0L5 11 10.5 0V16",
    "M.5 16V0L9.5 16V0",
    "M5 0C-2.5 0-2.5 16 5 16S12.5 0 5 0",
    "M1 16V0H5C11.5 0 11.5 9.5 5 9.5H1",
    "M5 0C-2.5 0-2.5 16 5 16S12.5 0 5 0M6 12 11 17",
    "M1 16V0H5C11 0 11 8.5 5 8.5H1M5 8.5 10 16",
    "M9 2C6-1.5.5 0 .8 4 1 9 9.5 6.5 9.5 12 9.5 16.5 3 17.5.5 13.8",
    "M0 0H10M5 0V16",
    "M.5 0V10.5C.5 18 9.5 18 9.5 10.5V0",
    "M0 0 5 16 10 0",
    "M-1.5 0 1.5 16 5 4 8.5 16 11.5 0",
    "M0 0 10 16M10 0 0 16",
    "M0 0 5 8.5 10 0M5 8.5V16",
    "M.5 0H9.5L.5 16H9.5",
];

/// Strokes in that box, with its centre at `(x, y)` and at `percent` of its size.
pub fn glyph(strokes: &str, (x, y): (i32, i32), percent: i32, colour: &str) -> String {
    format!(
        r#"<path d="{strokes}" transform="translate({x} {y})scale({percent}e-2)translate(-5 -8)" fill="none" stroke="{colour}" stroke-width="3"/>"#
    )
}

/// A small letter is a smaller capital, and any sign beyond these is left out.
pub fn word(text: &str, (x, y): (i32, i32), percent: i32, colour: &str) -> String {
    let half_step = percent * 7 / 100;
    let places = (1 - text.len() as i32..).step_by(2).map(|at| (x + at * half_step, y));
    let drawn = |(sign, at): (u8, _)| match sign {
        b'0'..=b'9' => glyph(DIGITS[usize::from(sign - b'0')], at, percent, colour),
        b'A'..=b'Z' => glyph(LETTERS[usize::from(sign - b'A')], at, percent, colour),
        b'a'..=b'z' => glyph(LETTERS[usize::from(sign - b'a')], at, percent * 2 / 3, colour),
        _ => String::new(),
    };
    text.bytes().zip(places).map(drawn).collect()
}
