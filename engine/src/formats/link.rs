//! The code in a link.

/// The code in a line that holds it bare, quoted, or inside a link.
///
/// # Errors
/// If it is a short link.
pub fn code_in(line: &str) -> Result<&str, &'static str> {
    let line = line.trim().trim_end_matches([',', ';']).trim_matches(['"', '\'', '<', '>']);
    let is_short_link = ["/p/", "/pack/"].iter().any(|mark| line.contains(mark));
    match ["/play/", "/challenge/", "code="].iter().find_map(|mark| line.split_once(mark)) {
        Some((_, rest)) => Ok(rest.split(['?', '&', '#', '/']).next().unwrap_or(rest)),
        None if is_short_link => {
            Err("a short link holds no puzzle, only an id; use what its site \
             gives for /api/v1/puzzle?id=ID or /api/v1/pack?id=ID")
        }
        None => Ok(line),
    }
}
