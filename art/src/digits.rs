//! Digits as strokes, so that a picture needs no font.

/// In a box of 10 by 16.
const STROKES: [&str; 10] = [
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

/// Strokes in that box, with its centre at `(x, y)` and at `percent` of its size.
pub fn glyph(strokes: &str, (x, y): (i32, i32), percent: i32, colour: &str) -> String {
    format!(
        r#"<path d="{strokes}" transform="translate({x} {y})scale({percent}e-2)translate(-5 -8)" fill="none" stroke="{colour}" stroke-width="3"/>"#
    )
}

pub fn number(number: usize, (x, y): (i32, i32), percent: i32, colour: &str) -> String {
    let (digits, half_step) = (number.to_string(), percent * 7 / 100);
    let places = (1 - digits.len() as i32..).step_by(2).map(|at| (x + at * half_step, y));
    let strokes = digits.bytes().map(|digit| STROKES[usize::from(digit - b'0')]);
    strokes.zip(places).map(|(strokes, at)| glyph(strokes, at, percent, colour)).collect()
}
