//! `cargo xtask`: every step that plain Cargo cannot do, with the set-up that it needs.

mod binding_tests;
mod browser_tests;
mod dist;
mod function_order;
mod fuzz;
mod levels;
mod npm;
mod package;
mod serve;
mod shell;
mod wasm;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use shell::{Run, cargo};
use wasm::Toolchain;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the whole product as target/release/unshuffle
    Build {
        /// Build target/debug/unshuffle instead, which is quicker
        #[arg(long)]
        debug: bool,
    },
    /// Build and run the site
    Serve {
        /// Use a debug build, and make it again whenever a source file changes
        #[arg(long)]
        watch: bool,
        /// Passed to `unshuffle serve`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Run the Rust tests, then those of the bindings and the Playwright tests against a release build
    Test,
    /// Check formatting and lints: Rust for server and wasm, the Playwright tests and the bindings
    Lint,
    /// Build an archive of the binary and the docs in target/dist
    Dist,
    /// Build the npm package, and an archive of the C library and the C# file, in target/dist
    Package,
    /// Build the binary and put it where `cargo install` would
    Install {
        /// Install into FOLDER/bin instead
        #[arg(long, value_name = "FOLDER")]
        root: Option<PathBuf>,
    },
    /// Make the levels of each game whose file in public/levels is empty
    Levels,
    /// Fuzz parsers with libFuzzer, which needs a C++ compiler
    Fuzz {
        #[arg(value_parser = fuzz::PARSERS, default_values = fuzz::PARSERS)]
        parsers: Vec<String>,
        /// How long to fuzz each
        #[arg(long, default_value_t = 600)]
        seconds: u32,
    },
}

#[derive(Clone, Copy, PartialEq)]
enum Profile {
    Debug,
    Release,
}

impl Profile {
    fn folder(self) -> &'static str {
        if self == Self::Debug { "debug" } else { "release" }
    }
}

fn main() -> ExitCode {
    let outcome = run(Task::parse()).inspect_err(|error| eprintln!("error: {error:#}"));
    if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn run(task: Task) -> Result<()> {
    let invoked_in = std::env::current_dir()?;
    std::env::set_current_dir(shell::root())?;
    match task {
        Task::Build { debug } => {
            let binary = build(if debug { Profile::Debug } else { Profile::Release })?;
            eprintln!("Built {}", binary.display());
            Ok(())
        }
        Task::Serve { watch: true, arguments } => serve::watch(&arguments),
        Task::Serve { watch: false, arguments } => serve::once(&arguments),
        Task::Test => {
            cargo().args(["test", "--locked", "--workspace"]).run()?;
            let binary = build(Profile::Release)?;
            package::all()?;
            binding_tests::run(&binary)?;
            browser_tests::run(&binary)
        }
        Task::Lint => lint(),
        Task::Levels => levels::make(&build(Profile::Release)?),
        Task::Dist => dist::archive(&build(Profile::Release)?),
        Task::Package => package::all(),
        Task::Install { root } => {
            dist::install(&build(Profile::Release)?, root.map(|root| invoked_in.join(root)))
        }
        Task::Fuzz { parsers, seconds } => fuzz::run(&parsers, seconds),
    }
}

/// Builds the wasm modules, then the binary that embeds them.
fn build(profile: Profile) -> Result<PathBuf> {
    Toolchain::find()?.bundle(profile)?;
    let release = (profile == Profile::Release).then_some("--release");
    cargo().args(["build", "--locked", "--package", "unshuffle"]).args(release).run()?;
    let name = format!("unshuffle{}", std::env::consts::EXE_SUFFIX);
    Ok(shell::target_folder().join(profile.folder()).join(name))
}

fn lint() -> Result<()> {
    const DENY: [&str; 3] = ["--", "--deny", "warnings"];
    cargo().args(["fmt", "--all", "--check"]).run()?;
    let everything = ["--workspace", "--all-targets", "--features=unshuffle-fuzz/libfuzzer-sys"];
    cargo().args(["clippy", "--locked"]).args(everything).args(DENY).run()?;
    let toolchain = Toolchain::find()?;
    let selections = wasm::PACKAGES.iter().map(|package| package.selection);
    for selection in selections.chain([wasm::NPM_SELECTION]) {
        toolchain.cargo("clippy")?.args(selection).args(DENY).run()?;
    }
    binding_tests::lint()?;
    browser_tests::lint()
}
