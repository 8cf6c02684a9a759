//! Text as people's programs save it.

/// With plain line ends, and no byte order mark.
pub fn decode(bytes: Vec<u8>) -> String {
    let changes = [("\r\n", "\n"), ("\r", "\n"), ("\u{feff}", "")];
    // A file may be large, so it is copied only if it must change.
    changes.into_iter().fold(characters(bytes), |text, (from, to)| {
        if text.contains(from) { text.replace(from, to) } else { text }
    })
}

/// UTF-8; or UTF-16 with a byte order mark, as PowerShell writes; or else Latin-1.
fn characters(bytes: Vec<u8>) -> String {
    let unit: fn([u8; 2]) -> u16 = match bytes[..] {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => {
            return String::from_utf8(bytes)
                .unwrap_or_else(|error| error.into_bytes().into_iter().map(char::from).collect());
        }
    };
    String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
}
