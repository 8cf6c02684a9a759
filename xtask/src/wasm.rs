//! The wasm modules, and a compiler that can build them.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, mem, thread};

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{self, Run, program};
use crate::{Profile, function_order};

const TARGET: &str = "wasm32-unknown-unknown";
/// A version for which conda-forge has both the compiler and its wasm32 library.
const CONDA_RUST: &str = "1.96.0";
const LAZY_HYDRATION: &str = "<T as tachys::view::any_view::IntoAny>::into_any::hydrate_async";

/// A package's wasm modules.
pub struct Package {
    release_profile: &'static str,
    /// Each binary, and the name of the files made from it.
    modules: &'static [(&'static str, &'static str)],
    pub selection: &'static [&'static str],
}

pub const PACKAGES: [Package; 2] = [
    Package {
        release_profile: "page",
        modules: &[("page", "page"), ("site", "site"), ("studio", "studio")],
        selection: &["--package=unshuffle", "--no-default-features", "--features=hydrate"],
    },
    Package {
        release_profile: "worker",
        modules: &[
            ("unshuffle-worker", "worker"),
            ("thumbnails", "thumbnails"),
            ("workshop", "workshop"),
            ("text-file", "text-file"),
        ],
        selection: &["--package=unshuffle-worker"],
    },
];

/// The npm package's module, which is no part of the site.
pub const NPM_SELECTION: &[&str] = &["--package=unshuffle-js"];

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

    /// Leaves the modules and their JavaScript where `build.rs` looks for them.
    pub fn bundle(&self, profile: Profile) -> Result<()> {
        // Each build ends in steps that use one core.
        side_by_side(&PACKAGES, |Package { release_profile, modules, selection }| {
            let (cargo_profile, folder) = match profile {
                Profile::Debug => ("dev", "debug"),
                Profile::Release => (*release_profile, *release_profile),
            };
            self.cargo("build")?.args(*selection).args(["--profile", cargo_profile]).run()?;
            let folder = build_folder().join(TARGET).join(folder);
            side_by_side(modules, |(binary, name)| {
                bind(&folder.join(format!("{binary}.wasm")), name, profile)
            })
        })
    }

    /// Leaves the npm package's module in `folder`, as `unshuffle.js` and `unshuffle_bg.wasm`.
    pub fn npm_module(&self, folder: &Path) -> Result<()> {
        self.cargo("build")?.args(NPM_SELECTION).args(["--profile", "worker"]).run()?;
        Bindgen::new()
            .input_path(build_folder().join(TARGET).join("worker/unshuffle-js.wasm"))
            .out_name("unshuffle")
            .web(true)?
            .typescript(false)
            // Each entry point of the package finds the module in its own way.
            .omit_default_module_path(true)
            .reset_state_function(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(folder)
    }
}

fn side_by_side<T: Sync>(items: &[T], work: impl Fn(&T) -> Result<()> + Sync) -> Result<()> {
    let work = &work;
    thread::scope(|scope| {
        let threads: Vec<_> = items.iter().map(|item| scope.spawn(move || work(item))).collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("the work does not panic"))
    })
}

/// Makes a module that was built into the files `name.js` and `name_bg.wasm`.
fn bind(built: &Path, name: &str, profile: Profile) -> Result<()> {
    let bundle = shell::root().join("target/web").join(profile.folder());
    let module = bundle.join(format!("{name}_bg.wasm"));
    if !is_newer(built, &module) {
        return Ok(());
    }
    let mut output = Bindgen::new()
        .input_path(built)
        .out_name(name)
        .web(true)?
        .typescript(false)
        .omit_default_module_path(false)
        .remove_name_section(profile == Profile::Release)
        .remove_producers_section(true)
        .generate_output()?;
    cut_lazy_hydration(output.wasm_mut());
    let renamed = shorten_imports(output.wasm_mut());
    output.emit(&bundle)?;
    rename_in_script(&bundle.join(format!("{name}.js")), &renamed)?;
    if profile == Profile::Release {
        fs::write(&module, function_order::reordered(&fs::read(&module)?)?)?;
    }
    Ok(())
}

/// Leptos gives every type of view a second, asynchronous way to hydrate, for lazy routes. The site
/// has none, but the linker cannot tell, since each is behind a function pointer.
fn cut_lazy_hydration(module: &mut walrus::Module) {
    // Only the entry points: the compiler merges helpers and drop glue with live code that is alike.
    let is_lazy = |name: &str| name.starts_with(LAZY_HYDRATION);
    let lazy = module.funcs.iter().filter(|it| it.name.as_deref().is_some_and(is_lazy));
    for function in lazy.map(walrus::Function::id).collect::<Vec<_>>() {
        let body = module.funcs.get_mut(function).kind.unwrap_local_mut().builder_mut();
        body.func_body().instrs_mut().clear();
        body.func_body().unreachable();
    }
    walrus::passes::gc::run(module);
}

/// Each import's name ends in a hash, which does not compress, and which module and script both
/// hold. A number does as well. Gives the old names and the new.
fn shorten_imports(module: &mut walrus::Module) -> Vec<(String, String)> {
    let is_hash = |text: &str| text.len() == 16 && text.chars().all(|it| it.is_ascii_hexdigit());
    let mut renamed = Vec::new();
    for import in module.imports.iter_mut() {
        if import.name.rsplit_once('_').is_some_and(|(_, end)| is_hash(end)) {
            let short = format!("__wbg_{}", renamed.len());
            renamed.push((mem::replace(&mut import.name, short.clone()), short));
        }
    }
    renamed
}

fn rename_in_script(path: &Path, renamed: &[(String, String)]) -> Result<()> {
    let script = fs::read_to_string(path)?;
    let script = renamed.iter().fold(script, |script, (old, new)| script.replace(old, new));
    Ok(fs::write(path, script)?)
}

fn build_folder() -> PathBuf {
    shell::target_folder().join("wasm")
}

fn system_has_target() -> bool {
    let answer =
        Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]).output();
    answer.is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir())
}

fn is_newer(source: &Path, product: &Path) -> bool {
    let modified = |path| fs::metadata(path).and_then(|file| file.modified()).ok();
    modified(source) > modified(product)
}
