//! Gathers the site's files for embedding: `public/`, the styles, and the wasm
//! modules if `cargo xtask` has built them. Each gets Brotli and gzip twins, and all share one
//! hash, which names their folder in URLs so that they can be cached for good.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs, thread};

use sha2::{Digest, Sha256};

use super::styles;

pub type File = (PathBuf, Vec<u8>);

/// A page with a game on it needs only the sheets before this.
const FIRST_SITE_SHEET: &str = "20";

pub fn gather() -> io::Result<()> {
    println!("cargo::rerun-if-changed=migrations");
    let profile = env::var("PROFILE").expect("cargo sets PROFILE");
    let wasm = Path::new("target/web").join(&profile);
    // Cargo reruns this script on every build while a watched folder is missing.
    fs::create_dir_all(&wasm).ok();

    let mut files = [watched(Path::new("public"))?, watched(&wasm).unwrap_or_default()].concat();
    for (name, content) in &mut files {
        if name.extension().is_some_and(|ending| ending == "js") {
            *content = without_comments(&String::from_utf8_lossy(content)).into();
        }
    }
    let sheets = watched(Path::new("style"))?;
    let for_games =
        sheets.partition_point(|(name, _)| name.as_path() < Path::new(FIRST_SITE_SHEET));
    files.push(("style.css".into(), styles::compile(&sheets)?));
    files.push(("game.css".into(), styles::compile(&sheets[..for_games])?));

    let site = Path::new(&env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join("site");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    let mut hash = Sha256::new();
    for (name, content) in &files {
        hash.update(name.to_string_lossy().as_bytes());
        hash.update(content);
    }
    // Brotli takes seconds for each wasm module.
    let write =
        |(name, content): &File| write_with_twins(&site.join(name), content, profile == "release");
    thread::scope(|scope| {
        let writers: Vec<_> = files.iter().map(|file| scope.spawn(move || write(file))).collect();
        writers.into_iter().try_for_each(|writer| writer.join().expect("writing does not panic"))
    })?;
    println!("cargo::rustc-env=UNSHUFFLE_BUILD={:.12x}", hash.finalize());
    Ok(())
}

/// Leaves out whole lines of comment and the margins, which are a fifth of a script after Brotli.
/// No script here has a string that spans lines.
fn without_comments(script: &str) -> String {
    let is_comment =
        |line: &&str| ["//", "/*", "* ", "*/"].iter().any(|mark| line.starts_with(mark));
    let is_code_too = |line: &&str| line.split_once("*/").is_some_and(|(_, rest)| !rest.is_empty());
    let lines = script.lines().map(str::trim).filter(|line| !["", "*"].contains(line));
    lines.filter(|line| !is_comment(line) || is_code_too(line)).collect::<Vec<_>>().join("\n")
}

/// The files below `root` in name order, with paths relative to it.
fn watched(root: &Path) -> io::Result<Vec<File>> {
    println!("cargo::rerun-if-changed={}", root.display());
    let (mut files, mut folders) = (Vec::new(), vec![PathBuf::new()]);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(root.join(&folder))? {
            let name = folder.join(entry?.file_name());
            if root.join(&name).is_dir() {
                folders.push(name);
            } else {
                files.push((name.clone(), fs::read(root.join(name))?));
            }
        }
    }
    files.sort();
    Ok(files)
}

fn write_with_twins(path: &Path, content: &[u8], compress: bool) -> io::Result<()> {
    fs::create_dir_all(path.parent().expect("a file has a folder"))?;
    fs::write(path, content)?;
    // A debug wasm module is large, and only ever travels over loopback.
    if !compress && content.len() > 1 << 20 {
        return Ok(());
    }
    let mut brotli = brotli::CompressorWriter::new(Vec::new(), 4096, 11, 22);
    brotli.write_all(content)?;
    fs::write(path.with_added_extension("br"), brotli.into_inner())?;
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    gzip.write_all(content)?;
    fs::write(path.with_added_extension("gz"), gzip.finish()?)
}
