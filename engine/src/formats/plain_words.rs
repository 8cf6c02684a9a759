//! What a JSON parser says, for someone who has never heard of one.

use serde_json::Error;
use serde_json::error::Category;

/// A clause on what is wrong.
pub fn trouble(error: &Error) -> String {
    match error.classify() {
        Category::Eof => "it is cut off before its end".into(),
        Category::Syntax if error.to_string().starts_with("recursion limit") => {
            "it is nested too deeply".into()
        }
        Category::Syntax | Category::Io => {
            format!("it is damaged in line {}, at character {}", error.line(), error.column())
        }
        Category::Data => reworded(&error.to_string()),
    }
}

/// The parser has only text for these. What the engine's own checks say stays as it is.
fn reworded(said: &str) -> String {
    let said = said.split(" at line ").next().unwrap_or(said);
    let (fault, wanted) = said.split_once(", expected ").unwrap_or((said, ""));
    let (kind, subject) = fault.split_once([':', '`']).unwrap_or((fault, ""));
    let name = subject.split('`').next().unwrap_or(subject);
    match kind.trim() {
        "invalid type" | "invalid value" => {
            format!("there is {} where {} should be", thing(subject.trim()), thing(wanted))
        }
        "missing field" => format!("“{name}” is missing"),
        "duplicate field" => format!("“{name}” is there twice"),
        "unknown field" | "unknown variant" => {
            format!("“{name}” is not known; it may be {}", wanted.replace('`', ""))
        }
        kind if kind.starts_with("invalid length") => "a list has the wrong length".into(),
        _ => said.into(),
    }
}

fn thing(parsers_word: &str) -> String {
    let mut words = parsers_word.split(' ').skip_while(|word| ["a", "an"].contains(word));
    let value = parsers_word.split(['`', '"']).nth(1);
    match (words.next().unwrap_or_default(), value) {
        ("null" | "unit", _) => "nothing".into(),
        ("sequence" | "array" | "tuple", _) => "a list".into(),
        ("map" | "struct", _) => "a part in braces".into(),
        (_, Some(value)) => format!("“{value:.0$}”", super::MAX_SHOWN),
        ("u8", _) => "a whole number up to 255".into(),
        ("u16" | "u32" | "u64" | "usize", _) => "a whole number".into(),
        ("f32" | "f64", _) => "a number".into(),
        ("string", _) => "text".into(),
        ("boolean", _) => "true or false".into(),
        _ => parsers_word.into(),
    }
}

#[test]
fn no_word_of_the_parser_is_left() {
    #[derive(Debug, serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    #[expect(dead_code, reason = "only its errors are read")]
    struct Board {
        cells: Vec<[u8; 2]>,
    }
    for (json, expected) in [
        (r#"{"cells": null}"#, "there is nothing where a list should be"),
        (r#"{"cells": [[1, 300]]}"#, "there is “300” where a whole number up to 255 should be"),
        (r#"{"cells": [["a", 1]]}"#, "there is “a” where a whole number up to 255 should be"),
        (r#"{"cells": [[1]]}"#, "a list has the wrong length"),
        ("7", "there is “7” where a part in braces should be"),
        ("{}", "“cells” is missing"),
        (r#"{"cell": []}"#, "“cell” is not known; it may be cells"),
        (r#"{"cells": ["#, "it is cut off before its end"),
        ("{\n cells", "it is damaged in line 2, at character 2"),
    ] {
        assert_eq!(trouble(&serde_json::from_str::<Board>(json).unwrap_err()), expected);
    }
}
