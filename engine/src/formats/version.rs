//! The check of the format number in a JSON document.

use std::fmt::Display;

use super::MAX_SHOWN;

/// Checks that a document's format is the one that this release reads. `found` may be a number or
/// a JSON value; the JSON string `"1"` is not format 1. For this workspace's own crates.
///
/// # Errors
/// A clause that names both formats.
#[doc(hidden)]
pub fn check_format(found: impl Display, known: u32) -> Result<(), String> {
    let found = found.to_string();
    if found == known.to_string() {
        return Ok(());
    }
    Err(format!("it has format {found:.MAX_SHOWN$}, and this release reads format {known}"))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_the_known_number_passes() {
        assert_eq!(check_format(1, 1), Ok(()));
        assert_eq!(check_format(json!(1), 1), Ok(()));
        for wrong in [json!(2), json!(10), json!("1"), json!(1.0), json!(null)] {
            let reason = format!("it has format {wrong}, and this release reads format 1");
            assert_eq!(check_format(wrong, 1), Err(reason));
        }
    }

    #[test]
    fn a_long_value_is_cut_at_24_characters() {
        let reason = format!("it has format {}, and this release reads format 1", "é".repeat(24));
        assert_eq!(check_format("é".repeat(25), 1), Err(reason));
    }
}
