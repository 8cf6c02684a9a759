//! Prepares the files that the server embeds. The wasm builds need none of them.

#[cfg(feature = "ssr")]
mod build {
    pub mod site;
    mod styles;
    mod wasm;
    mod words;
}

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "ssr")]
    build::site::gather()?;
    Ok(())
}
