//! The built binary, as an archive or on PATH.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::shell;

type Archive = tar::Builder<GzEncoder<fs::File>>;

pub fn archive(binary: &Path) -> Result<()> {
    let name = format!("unshuffle-{}-{}", env!("CARGO_PKG_VERSION"), shell::host()?);
    let inside = Path::new(&name);
    write(&format!("{name}.tar.gz"), |archive| {
        archive.append_path_with_name(binary, inside.join(file_name(binary)?))?;
        for file in ["README.md", "CHANGELOG.md", "LICENSE"] {
            archive.append_path_with_name(file, inside.join(file))?;
        }
        Ok(archive.append_dir_all(inside.join("docs"), "docs")?)
    })
}

/// Writes an archive of this name in `target/dist`, and prints its path.
pub fn write(name: &str, fill: impl FnOnce(&mut Archive) -> Result<()>) -> Result<()> {
    let folder = shell::target_folder().join("dist");
    fs::create_dir_all(&folder)?;
    let path = folder.join(name);
    let mut archive =
        tar::Builder::new(GzEncoder::new(fs::File::create(&path)?, Compression::default()));
    fill(&mut archive)?;
    archive.into_inner()?.finish()?;
    println!("{}", path.display());
    Ok(())
}

/// Into the folder that `cargo install` would use.
pub fn install(binary: &Path, root: Option<PathBuf>) -> Result<()> {
    let named = |variable| env::var_os(variable).map(PathBuf::from);
    let root = root.or_else(|| named("CARGO_INSTALL_ROOT")).or_else(|| named("CARGO_HOME"));
    let root = root.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let folder = root.context("there is no home folder; name one with --root")?.join("bin");
    fs::create_dir_all(&folder)?;
    // A running copy cannot be written to, but it can be replaced.
    let (path, partial) = (folder.join(file_name(binary)?), folder.join(".unshuffle.new"));
    fs::copy(binary, &partial).with_context(|| format!("cannot write to {}", folder.display()))?;
    fs::rename(partial, &path)?;
    println!("Installed {}", path.display());
    if !env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|known| known == folder) {
        eprintln!("Add {} to PATH to run it by name.", folder.display());
    }
    Ok(())
}

fn file_name(binary: &Path) -> Result<&std::ffi::OsStr> {
    binary.file_name().context("the binary has a name")
}
