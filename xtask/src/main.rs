//! `cargo xtask`: every step that plain Cargo cannot do, with the set-up that it needs.

mod binding_tests;
mod browser_tests;
mod dist;
mod fuzz;
mod levels;
mod npm;
mod package;
mod profile;
mod serve;
mod shell;
mod toolchain;
mod wasm;

use std::path::PathBuf;
use std::process::{Command, ExitCode};

use anyhow::Result;
use clap::Parser;

use profile::Profile;
use shell::{Run, cargo};
use toolchain::Toolchain;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the whole product as target/release/unshuffle
    Build {
        /// Build target/debug/unshuffle instead, which is quicker
        #[arg(long)]
        debug: bool,
    },
    /// Build the site with the light profile, and run it
    Serve {
        /// Use a debug build, and make it again whenever a source file changes
        #[arg(long)]
        watch: bool,
        /// Passed to `unshuffle serve`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Run the Rust tests, then those of the bindings and the Playwright tests
    Test {
        /// Test a full build and not a light one, with its sizes and more checks of accessibility
        #[arg(long)]
        full: bool,
    },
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
    /// Build only the wasm modules, in target/web/full. A release build by plain Cargo runs this
    Wasm,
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

fn main() -> ExitCode {
    let outcome = run(Task::parse()).inspect_err(|error| eprintln!("error: {error:#}"));
    if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn run(task: Task) -> Result<()> {
    let invoked_in = std::env::current_dir()?;
    std::env::set_current_dir(shell::root())?;
    match task {
        Task::Build { debug } => {
            let binary = build(if debug { Profile::Debug } else { Profile::Full })?;
            eprintln!("Built {}", binary.display());
            Ok(())
        }
        Task::Serve { watch: true, arguments } => serve::watch(&arguments),
        Task::Serve { watch: false, arguments } => serve::once(&arguments),
        Task::Test { full } => test(if full { Profile::Full } else { Profile::Light }),
        Task::Wasm => wasm::site(Profile::Full),
        Task::Lint => lint(),
        Task::Levels => levels::make(&build(Profile::Light)?),
        Task::Dist => dist::archive(&build(Profile::Full)?),
        Task::Package => package::all(Profile::Full),
        Task::Install { root } => {
            dist::install(&build(Profile::Full)?, root.map(|root| invoked_in.join(root)))
        }
        Task::Fuzz { parsers, seconds } => fuzz::run(&parsers, seconds),
    }
}

/// Builds the wasm modules, then the binary that embeds them.
fn build(profile: Profile) -> Result<PathBuf> {
    wasm::site(profile)?;
    let mut cargo = cargo_with_wasm(profile);
    cargo
        .args(["build", "--locked", "--package=unshuffle", "--profile", profile.native()])
        .run()?;
    let name = format!("unshuffle{}", std::env::consts::EXE_SUFFIX);
    Ok(shell::target_folder().join(profile::folder(profile.native())).join(name))
}

/// Tells `build.rs` which modules to embed.
fn cargo_with_wasm(profile: Profile) -> Command {
    let mut cargo = cargo();
    cargo.env("UNSHUFFLE_WASM", wasm::site_folder(profile));
    cargo
}

fn test(profile: Profile) -> Result<()> {
    let binary = build(profile)?;
    let mut rust_tests = cargo_with_wasm(profile);
    // The two tools have no tests, and their dependencies would change the features of the app's.
    let tools = ["--exclude=xtask", "--exclude=unshuffle-c-header"];
    rust_tests.args(["test", "--locked", "--workspace"]).args(tools).arg("--");
    // Those that need PostgreSQL are reported as ignored unless a server is named.
    if std::env::var_os("UNSHUFFLE_TEST_POSTGRES").is_some() {
        rust_tests.arg("--include-ignored");
    }
    rust_tests.run()?;
    package::all(profile)?;
    binding_tests::run(&binary, profile)?;
    browser_tests::run(&binary, profile)
}

fn lint() -> Result<()> {
    const DENY: [&str; 3] = ["--", "--deny", "warnings"];
    cargo().args(["fmt", "--all", "--check"]).run()?;
    let features = "--features=unshuffle-fuzz/libfuzzer-sys,unshuffle-engine/train";
    let everything = ["--workspace", "--all-targets", features];
    cargo().args(["clippy", "--locked"]).args(everything).args(DENY).run()?;
    let packages = [&wasm::PAGES[..], &wasm::WORKER, &wasm::NPM].concat();
    Toolchain::find()?.cargo("clippy")?.args(packages).args(DENY).run()?;
    binding_tests::lint()?;
    browser_tests::lint()
}
