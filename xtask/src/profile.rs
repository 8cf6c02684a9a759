//! How much a build is optimised. `Cargo.toml` defines the profiles that are named here.

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    /// The quickest to build again, and Leptos warns in the browser's console.
    Debug,
    /// The engine at full speed, and the rest fast enough to play and to test.
    Light,
    /// What a host runs, and what is measured.
    Full,
}

impl Profile {
    pub fn name(self) -> &'static str {
        match self {
            Self::Debug => "debug",
            Self::Light => "light",
            Self::Full => "full",
        }
    }

    /// Cargo's profile for what runs on this machine.
    pub fn native(self) -> &'static str {
        if self == Self::Full { "release" } else { "dev" }
    }

    /// Cargo's profile for a wasm module, whose own full profile is `full`.
    pub fn wasm(self, full: &'static str) -> &'static str {
        match self {
            Self::Debug => "dev",
            Self::Light => "light",
            Self::Full => full,
        }
    }
}

/// The folder in which Cargo leaves what it built with one of its profiles.
pub fn folder(cargo_profile: &str) -> &str {
    if cargo_profile == "dev" { "debug" } else { cargo_profile }
}
