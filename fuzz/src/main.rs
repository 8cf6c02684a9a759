#![no_main]

use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs};

use unshuffle_fuzz::{Parser, parser};

/// The parser that `FUZZ_PARSER` names, with its seeds written to `FUZZ_CORPUS`.
static PARSER: LazyLock<Parser> = LazyLock::new(|| {
    let parser = parser(&env::var("FUZZ_PARSER").expect("a parser is named"));
    let corpus = env::var("FUZZ_CORPUS").expect("a corpus is named");
    for (index, seed) in (parser.seeds)().iter().enumerate() {
        fs::write(Path::new(&corpus).join(format!("seed-{index}")), seed).expect("it is writable");
    }
    parser
});

libfuzzer_sys::fuzz_target!(init: LazyLock::force(&PARSER), |data: &[u8]| (PARSER.read)(data));
