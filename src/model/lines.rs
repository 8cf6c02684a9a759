/// A file's text with `\n` at the end of each line, and without the byte order marks that files keep
/// when they are joined.
pub fn with_plain_lines(mut text: String) -> String {
    for (from, to) in [("\r\n", "\n"), ("\r", "\n"), ("\u{feff}", "")] {
        // A file may be large, so it is copied only if it must change.
        if text.contains(from) {
            text = text.replace(from, to);
        }
    }
    text
}
