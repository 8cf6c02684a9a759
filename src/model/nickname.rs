//! The names of players and of rooms.

use unshuffle_words::{Phrase, phrase, reason};

use super::error::ApiError;

pub const LONGEST_NAME: usize = 24;

/// They are whole names, since in many languages an adjective must agree with its animal.
const MADE_UP: Phrase = phrase!("made-up names, of up to 24 characters each" =>
    "Brave Otter|Bright Falcon|Calm Panda|Clever Fox|Daring Lynx|Eager Badger|Gentle Whale|Happy Tiger|\
    Jolly Penguin|Keen Owl|Lucky Frog|Merry Dolphin|Nimble Hare|Quick Crane|Sunny Koala|Witty Bear|\
    Bold Eagle|Busy Bee|Cosy Hedgehog|Curious Cat|Kind Elephant|Mighty Ant|Patient Turtle|Quiet Deer");

pub fn made_up(random: u32) -> String {
    let names: Vec<_> = MADE_UP.text().split('|').collect();
    names[random as usize % names.len()].chars().take(LONGEST_NAME).collect()
}

/// On one line, and without the marks that show nothing or turn the text round it.
pub fn tidied(typed: &str) -> String {
    let is_a_gap = |symbol: char| {
        symbol <= ' '
            || matches!(
                symbol,
                '\u{7f}'..='\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{2028}'..='\u{202f}'
                    | '\u{2060}'..='\u{2069}' | '\u{3000}' | '\u{feff}'
            )
    };
    typed.split(is_a_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

pub fn checked(typed: &str) -> Result<String, ApiError> {
    let name = tidied(typed);
    match name.chars().count() {
        1..=LONGEST_NAME => Ok(name),
        _ => Err(ApiError::new(400, reason!("a name has 1 to 24 characters"))),
    }
}

#[test]
fn a_name_is_one_line_of_up_to_24_characters() {
    assert_eq!(checked("  Zoë \n\u{202e}<b>\0").unwrap(), "Zoë <b>");
    assert!(checked(&"连".repeat(24)).is_ok());
    for name in ["", " \u{200b}\u{3000}", &"x".repeat(25)] {
        assert!(checked(name).unwrap_err().reason.contains("1 to 24"), "{name:?}");
    }
    assert!((0..256).all(|random| checked(&made_up(random)).is_ok()));
}
