//! Turns the sheets of `style/` into one, minified, that the oldest supported browsers can read.

use std::error::Error;
use std::io;

use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};

use super::site::File;

pub fn compile(sheets: &[File]) -> io::Result<Vec<u8>> {
    let mut joined = Vec::new();
    for (name, source) in sheets {
        let named = |error| io::Error::other(format!("style/{}: {error}", name.display()));
        joined.extend(lower(source).map_err(named)?.into_bytes());
    }
    Ok(joined)
}

fn lower(source: &[u8]) -> Result<String, Box<dyn Error>> {
    let targets = oldest_browsers();
    let mut sheet = StyleSheet::parse(str::from_utf8(source)?, ParserOptions::default())
        .map_err(|error| error.to_string())?;
    sheet.minify(MinifyOptions { targets, ..Default::default() })?;
    Ok(sheet.to_css(PrinterOptions { minify: true, targets, ..Default::default() })?.code)
}

/// The first with container queries, `:has()` and `dvh`, which the layout rests on.
/// `end2end/tests/old-browsers.spec.ts` holds the built sheet to the same versions.
fn oldest_browsers() -> Targets {
    let version = |major: u32| Some(major << 16);
    Targets::from(Browsers {
        safari: version(16),
        ios_saf: version(16),
        chrome: version(108),
        firefox: version(121),
        ..Default::default()
    })
}
