//! Gathers the site's files for embedding: `public/`, the styles, the wasm modules and the words. Each gets
//! Brotli and gzip twins, and all share one hash, which names their folder in URLs so that they can
//! be cached for good.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs, thread};

use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

use super::{styles, wasm, words};

pub type File = (PathBuf, Vec<u8>);

/// A page with a game on it needs only the sheets before this.
const FIRST_SITE_SHEET: &str = "20";

pub fn gather() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    let mut files = watched(Path::new("public"))?;
    if let Some(folder) = wasm::folder(&out, is_release)? {
        // Cargo would take what this script has just built for a change.
        files.extend(if folder.starts_with(&out) { read(&folder)? } else { watched(&folder)? });
    }
    for (name, content) in &mut files {
        if name.extension().is_some_and(|ending| ending == "js") {
            *content = without_comments_and_spaces(content)?;
        }
    }
    let sheets = watched(Path::new("style"))?;
    let for_games =
        sheets.partition_point(|(name, _)| name.as_path() < Path::new(FIRST_SITE_SHEET));
    files.push(("style.css".into(), styles::compile(&sheets)?));
    files.push(("game.css".into(), styles::compile(&sheets[..for_games])?));
    files.extend(words::compile(&files)?);

    let site = out.join("site");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    let mut hash = Sha256::new();
    // The server draws its sprites from these, and serves them in the same folder.
    let drawn_from =
        [watched(Path::new("art/src"))?, watched(Path::new("src/model/games/boards"))?];
    for (name, content) in files.iter().chain(drawn_from.iter().flatten()) {
        hash.update(name.to_string_lossy().as_bytes());
        hash.update(content);
    }
    // Brotli takes seconds for each wasm module.
    let write = |(name, content): &File| write_with_twins(&site.join(name), content, is_release);
    thread::scope(|scope| {
        let writers: Vec<_> = files.iter().map(|file| scope.spawn(move || write(file))).collect();
        writers.into_iter().try_for_each(|writer| writer.join().expect("writing does not panic"))
    })?;
    println!("cargo::rustc-env=UNSHUFFLE_BUILD={:.12x}", hash.finalize());
    Ok(())
}

fn without_comments_and_spaces(script: &[u8]) -> io::Result<Vec<u8>> {
    let script = str::from_utf8(script).map_err(io::Error::other)?;
    Ok(minifier::js::minify(script).map_err(io::Error::other)?.to_string().into_bytes())
}

fn watched(root: &Path) -> io::Result<Vec<File>> {
    println!("cargo::rerun-if-changed={}", root.display());
    read(root)
}

/// The files below `root` in name order, with paths relative to it.
fn read(root: &Path) -> io::Result<Vec<File>> {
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

fn write_with_twins(path: &Path, content: &[u8], is_release: bool) -> io::Result<()> {
    fs::create_dir_all(path.parent().expect("a file has a folder"))?;
    fs::write(path, content)?;
    let level = if is_release { Compression::best() } else { Compression::fast() };
    let mut gzip = GzEncoder::new(Vec::new(), level);
    gzip.write_all(content)?;
    fs::write(path.with_added_extension("gz"), gzip.finish()?)?;
    // Any other build's modules and words are large, and only ever travel over loopback.
    if !is_release && path.extension().is_some_and(|ending| ending == "wasm" || ending == "txt") {
        return Ok(());
    }
    let mut brotli = brotli::CompressorWriter::new(Vec::new(), 4096, 11, 22);
    brotli.write_all(content)?;
    fs::write(path.with_added_extension("br"), brotli.into_inner())
}
