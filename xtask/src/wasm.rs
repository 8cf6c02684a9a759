//! The wasm modules: Cargo builds them, and `wasm-bindgen` gives each its JavaScript.

use std::path::{Path, PathBuf};
use std::{fs, thread};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::profile::{self, Profile};
use crate::shell::{self, Run};
use crate::toolchain::{TARGET, Toolchain, build_folder};

/// Each is a binary of the app.
const PAGE_MODULES: [&str; 4] = ["page", "site", "studio", "practice"];
pub const PAGES: [&str; 3] =
    ["--package=unshuffle", "--no-default-features", "--features=unshuffle/hydrate"];
pub const WORKER: [&str; 1] = ["--package=unshuffle-worker"];
/// The npm package's module, which is no part of the site.
pub const NPM: [&str; 1] = ["--package=unshuffle-js"];

pub fn site_folder(profile: Profile) -> PathBuf {
    shell::target_folder().join("web").join(profile.name())
}

/// Leaves the site's modules and their JavaScript in [`site_folder`].
pub fn site(profile: Profile) -> Result<()> {
    let toolchain = Toolchain::find()?;
    let pages = profile.wasm("page");
    let worker = profile.wasm("worker");
    // Under one profile they share their dependencies.
    let builds = match pages == worker {
        true => vec![(pages, [&PAGES[..], &WORKER].concat())],
        false => vec![(pages, PAGES.to_vec()), (worker, WORKER.to_vec())],
    };
    side_by_side(&builds, |(cargo_profile, packages)| {
        toolchain.cargo("build")?.args(packages).args(["--profile", cargo_profile]).run()
    })?;

    let mut modules = PAGE_MODULES.map(|name| (name, pages)).to_vec();
    modules.push(("worker", worker));
    let folder = site_folder(profile);
    side_by_side(&modules, |(name, cargo_profile)| {
        let built = built(name, cargo_profile);
        if !is_newer(&built, &folder.join(format!("{name}_bg.wasm"))) {
            return Ok(());
        }
        bindgen(&built, name, profile)?.omit_default_module_path(false).generate(&folder)
    })
}

/// Leaves the npm package's module in `folder`, as `unshuffle.js` and `unshuffle_bg.wasm`.
pub fn npm_module(profile: Profile, folder: &Path) -> Result<()> {
    let cargo_profile = profile.wasm("worker");
    Toolchain::find()?.cargo("build")?.args(NPM).args(["--profile", cargo_profile]).run()?;
    bindgen(&built("unshuffle-js", cargo_profile), "unshuffle", profile)?
        // Each entry point of the package finds the module in its own way.
        .omit_default_module_path(true)
        .reset_state_function(true)
        .generate(folder)
}

fn built(binary: &str, cargo_profile: &str) -> PathBuf {
    build_folder().join(TARGET).join(profile::folder(cargo_profile)).join(format!("{binary}.wasm"))
}

fn bindgen(built: &Path, name: &str, profile: Profile) -> Result<Bindgen> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(built).out_name(name).web(true)?.typescript(false);
    bindgen.remove_name_section(profile != Profile::Debug).remove_producers_section(true);
    Ok(bindgen)
}

/// Each piece of this work ends in steps that use one core.
fn side_by_side<T: Sync>(items: &[T], work: impl Fn(&T) -> Result<()> + Sync) -> Result<()> {
    let work = &work;
    thread::scope(|scope| {
        let threads: Vec<_> = items.iter().map(|item| scope.spawn(move || work(item))).collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("the work does not panic"))
    })
}

fn is_newer(source: &Path, product: &Path) -> bool {
    let modified = |path| fs::metadata(path).and_then(|file| file.modified()).ok();
    modified(source) > modified(product)
}
