//! A compiler that can build wasm.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};

use crate::shell::{self, Run, program};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// A version for which conda-forge has both the compiler and its wasm32 library.
const CONDA_RUST: &str = "1.96.0";

pub enum Toolchain {
    System,
    /// The `bin` folder of a toolchain from conda-forge.
    Conda(PathBuf),
}

impl Toolchain {
    /// The system's Rust if it has the target or rustup can add it; else one from conda-forge.
    pub fn find() -> Result<Self> {
        let prefix = shell::target_folder().join("wasm-toolchain");
        if system_has_target() {
            return Ok(Self::System);
        }
        if prefix.join("lib/rustlib").join(TARGET).exists() {
            return Ok(Self::Conda(prefix.join("bin")));
        }
        if let Some(mut rustup) = program("rustup")
            && rustup.args(["target", "add", TARGET]).run().is_ok()
            && system_has_target()
        {
            return Ok(Self::System);
        }
        let Some(mut micromamba) = program("micromamba") else {
            bail!(
                "Rust's wasm target is missing. Run `rustup target add {TARGET}`, or put \
                 micromamba on PATH to get it from conda-forge."
            );
        };
        eprintln!("Getting a wasm toolchain from conda-forge");
        micromamba.args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"]);
        micromamba.arg(&prefix).arg(format!("rust={CONDA_RUST}"));
        micromamba.arg(format!("rust-std-{TARGET}={CONDA_RUST}")).run()?;
        Ok(Self::Conda(prefix.join("bin")))
    }

    pub fn cargo(&self, subcommand: &str) -> Result<Command> {
        let mut cargo = match self {
            Self::System => shell::cargo(),
            Self::Conda(bin) => {
                let inherited = env::var_os("PATH").unwrap_or_default();
                let path = [bin.clone()].into_iter().chain(env::split_paths(&inherited));
                let mut cargo = Command::new(bin.join("cargo"));
                cargo.env("PATH", env::join_paths(path)?);
                // The outer Cargo set these, and they lead back to the system's toolchain.
                cargo.env("CARGO", bin.join("cargo")).env_remove("LD_LIBRARY_PATH");
                cargo
            }
        };
        cargo
            .args([subcommand, "--locked", "--target", TARGET, "--target-dir"])
            .arg(build_folder());
        Ok(cargo)
    }
}

pub fn build_folder() -> PathBuf {
    shell::target_folder().join("wasm")
}

fn system_has_target() -> bool {
    let answer =
        Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]).output();
    answer.is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir())
}
