//! Text as people's programs save it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The detector is slow, so it stops after the first sample that is not all ASCII.
const SAMPLE_BYTES: usize = 64 << 10;
/// Where it is in doubt, it favours the encoding of this domain: Latin-1.
const WESTERN_DOMAIN: &[u8] = b"fr";

/// With plain line ends, and no byte order mark.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    _ = bytes.chunks(SAMPLE_BYTES).any(|sample| detector.feed(sample, false));
    let (text, ..) = detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow).decode(bytes);
    // Files that were joined have a mark each.
    let changes = [("\r\n", "\n"), ("\r", "\n"), ("\u{feff}", "")];
    // A file may be large, so it is copied again only if it must change.
    changes.into_iter().fold(text.into_owned(), |text, (from, to)| {
        if text.contains(from) { text.replace(from, to) } else { text }
    })
}

#[test]
fn a_name_reads_the_same_in_each_encoding_that_people_save_in() {
    for name in ["Café", "Größe", "Château d’If", "Ñandú", "Città", "Øresund på tværs", "à\u{a0}b"]
    {
        let clean = format!("# name: {name}\n1 2 3\n");
        let windows = clean.replace('\n', "\r\n");
        let marked = format!("\u{feff}{windows}");
        let files = [
            clean.clone().into_bytes(),
            marked.clone().into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            encoding_rs::WINDOWS_1252.encode(&windows).0.into_owned(),
        ];
        for file in files {
            assert_eq!(decode(&file), clean);
        }
    }
}
