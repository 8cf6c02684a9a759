//! libFuzzer on stable Rust. The engine has no unsafe code, so coverage without a sanitizer will do.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{self, Run, cargo};

pub const PARSERS: [&str; 6] = ["codes", "boards", "layouts", "shapes", "packs", "saves"];

const COVERAGE: &str = "--cfg fuzzing -Cdebug-assertions -Cpasses=sancov-module \
    -Cllvm-args=-sanitizer-coverage-level=4 -Cllvm-args=-sanitizer-coverage-inline-8bit-counters \
    -Cllvm-args=-sanitizer-coverage-pc-table -Cllvm-args=-sanitizer-coverage-trace-compares";

pub fn run(parsers: &[String], seconds: u32) -> Result<()> {
    let (folder, host) = (shell::target_folder().join("fuzz"), shell::host()?);
    let mut build = cargo();
    build.args(["build", "--locked", "--release", "--package=unshuffle-fuzz", "--features=link"]);
    // Naming the target keeps the flags away from build scripts.
    build
        .args(["--target", &host, "--target-dir"])
        .arg(&folder)
        .env("RUSTFLAGS", COVERAGE)
        .run()?;
    for parser in parsers {
        let corpus = folder.join("corpus").join(parser);
        fs::create_dir_all(&corpus)?;
        fs::create_dir_all("fuzz/findings")?;
        let mut fuzz = Command::new(folder.join(&host).join("release/fuzz"));
        fuzz.env("FUZZ_PARSER", parser).env("FUZZ_CORPUS", &corpus).arg(&corpus);
        fuzz.args(["-timeout=20", "-rss_limit_mb=512", "-verbosity=0", "-print_final_stats=1"]);
        fuzz.arg(format!("-max_total_time={seconds}"));
        fuzz.arg(format!("-artifact_prefix=fuzz/findings/{parser}-"));
        eprintln!("Fuzzing {parser} for {seconds} s");
        fuzz.run().context("the input is in fuzz/findings, where the tests replay it")?;
    }
    Ok(())
}
