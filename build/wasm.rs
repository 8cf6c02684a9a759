//! Finds the wasm modules to embed, and has them built if nobody has.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

/// What the modules are built from.
const SOURCES: [&str; 6] =
    ["src", "art/src", "engine/src", "protocol/src", "worker/src", "Cargo.lock"];

/// `cargo xtask` builds the modules first and names their folder. A release build by plain Cargo,
/// as `cargo install` makes, runs `xtask` from here. Checks and debug builds go without.
pub fn folder(out: &Path, is_release: bool) -> io::Result<Option<PathBuf>> {
    println!("cargo::rerun-if-env-changed=UNSHUFFLE_WASM");
    match env::var_os("UNSHUFFLE_WASM") {
        Some(folder) if folder == "none" => Ok(None),
        Some(folder) => Ok(Some(folder.into())),
        None if is_release => build(&out.join("target")).map(Some),
        None => Ok(None),
    }
}

/// Cargo holds the lock of its own target folder, so this build needs another.
fn build(target: &Path) -> io::Result<PathBuf> {
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
    }
    let mut cargo = Command::new(env::var_os("CARGO").expect("cargo sets CARGO"));
    cargo.args(["run", "--locked", "--package=xtask", "--", "wasm"]);
    cargo.env("CARGO_TARGET_DIR", target);
    // `cargo install --git` does not read `.cargo/config.toml`, and server and wasm must agree on
    // this to hydrate. The server's other flags may name a processor, and are left out.
    let is_erased = env::var_os("CARGO_CFG_ERASE_COMPONENTS").is_some();
    cargo.env("CARGO_ENCODED_RUSTFLAGS", if is_erased { "--cfg=erase_components" } else { "" });
    if !cargo.status()?.success() {
        return Err(io::Error::other(
            "the wasm modules could not be built, for the reason above. With UNSHUFFLE_WASM=none \
             you get the command line, and a site whose games play through forms",
        ));
    }
    Ok(target.join("web/full"))
}
