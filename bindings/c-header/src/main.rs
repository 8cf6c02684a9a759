//! Prints `unshuffle.h`.

use std::error::Error;
use std::io;
use std::path::Path;

use cbindgen::{Builder, Config};

fn main() -> Result<(), Box<dyn Error>> {
    let bindings = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let header = Builder::new()
        .with_config(Config::from_file(bindings.join("c/cbindgen.toml"))?)
        .with_src(bindings.join("c/src/lib.rs"))
        .with_src(bindings.join("calls/src/progress.rs"))
        .generate()?;
    header.write(io::stdout());
    Ok(())
}
