//! The engine for other languages: the npm package, and the C library with the C# file.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::Value;

use crate::profile::Profile;
use crate::shell::{self, Run, cargo};
use crate::{dist, wasm};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const MANUAL: [&str; 3] = ["embedding.md", "formats.md", "generating.md"];
/// The libraries that a linker takes, beside the shared one.
const LINKED: &[&str] = if cfg!(target_env = "msvc") {
    &["unshuffle.lib", "unshuffle.dll.lib"]
} else {
    &["libunshuffle.a"]
};

pub fn all(profile: Profile) -> Result<()> {
    npm_package(profile)?;
    c_library()
}

/// An npm package is an archive of one folder, so making it needs no Node.js.
fn npm_package(profile: Profile) -> Result<()> {
    let folder = staging_folder("npm")?;
    copy_files("bindings/js/package", &folder)?;

    let manifest_path = folder.join("package.json");
    let manifest = fs::read_to_string(&manifest_path)?;
    let stated = &serde_json::from_str::<Value>(&manifest)?["version"];
    ensure!(stated == VERSION, "the npm package has version {stated}, and the workspace {VERSION}");

    let wasm = folder.join("wasm");
    wasm::npm_module(profile, &wasm)?;
    let encoded = STANDARD.encode(fs::read(wasm.join("unshuffle_bg.wasm"))?);
    fs::write(wasm.join("base64.js"), format!("export default \"{encoded}\";\n"))?;

    let name = format!("unshuffle-engine-{VERSION}.tgz");
    dist::write(&name, |archive| Ok(archive.append_dir_all("package", &folder)?))
}

fn c_library() -> Result<()> {
    let folder = staging_folder("c")?;
    for name in ["include", "lib", "csharp"] {
        fs::create_dir(folder.join(name))?;
    }
    fs::copy("bindings/csharp/Unshuffle.cs", folder.join("csharp/Unshuffle.cs"))?;
    for language in ["c", "csharp"] {
        let example = Path::new("examples").join(language);
        copy_files(Path::new("bindings").join(&example), &folder.join(example))?;
    }

    let header = fs::File::create(folder.join("include/unshuffle.h"))?;
    let mut cbindgen = cargo();
    cbindgen.args(["run", "--locked", "--package=unshuffle-c-header"]);
    cbindgen.stdout(Stdio::from(header)).run()?;

    cargo().args(["build", "--locked", "--release", "--package=unshuffle-c"]).run()?;
    let shared = format!("{DLL_PREFIX}unshuffle{DLL_SUFFIX}");
    for library in LINKED.iter().copied().chain([shared.as_str()]) {
        let built = shell::target_folder().join("release").join(library);
        fs::copy(built, folder.join("lib").join(library))?;
    }

    let name = format!("unshuffle-c-{VERSION}-{}", shell::host()?);
    dist::write(&format!("{name}.tar.gz"), |archive| Ok(archive.append_dir_all(&name, &folder)?))
}

/// A fresh folder with what every package holds: the licence and the manual.
fn staging_folder(name: &str) -> Result<PathBuf> {
    let folder = shell::target_folder().join("staging").join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(folder.join("docs"))?;
    fs::copy("LICENSE", folder.join("LICENSE"))?;
    for page in MANUAL {
        let path = Path::new("docs").join(page);
        fs::copy(&path, folder.join(&path))?;
    }
    Ok(folder)
}

fn copy_files(from: impl AsRef<Path>, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        fs::copy(entry.path(), to.join(entry.file_name()))?;
    }
    Ok(())
}
