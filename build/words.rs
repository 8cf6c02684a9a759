//! Each language's messages: all of them for the server, and for each page's module those that it uses.

use std::collections::{HashMap, HashSet};
use std::io;
use std::path::Path;

use aho_corasick::AhoCorasick;
use unshuffle_words::{Language, NAME, REASON, po};

use super::site::File;

const MODULES: [&str; 4] = ["page", "site", "studio", "practice"];

/// `files` hold the modules, if the build has any.
pub fn compile(files: &[File]) -> io::Result<Vec<File>> {
    println!("cargo::rerun-if-changed=locales");
    let read = |language| po::read(Path::new("locales"), language).map_err(io::Error::other);
    let template = read(Language::PSEUDO)?;
    let english =
        AhoCorasick::new(template.iter().map(|it| &it.english)).map_err(io::Error::other)?;
    let mut parts = vec![("server", template.iter().map(po::Entry::key).collect::<HashSet<_>>())];
    for module in MODULES {
        let Some((_, wasm)) = files.iter().find(|(name, _)| *name == format!("{module}_bg.wasm"))
        else {
            continue;
        };
        // A module holds the English of every message that its code can show.
        let found = english.find_overlapping_iter(wasm).map(|it| &template[it.pattern()]);
        let of_data =
            template.iter().filter(|it| matches!(it.context.as_deref(), Some(NAME | REASON)));
        parts.push((module, found.chain(of_data).map(po::Entry::key).collect()));
    }

    let mut compiled = Vec::new();
    for language in Language::all().skip(1).chain([Language::PSEUDO]) {
        let entries: HashMap<_, _> = read(language)?.into_iter().map(|it| (it.key(), it)).collect();
        for (part, keys) in &parts {
            let text = po::compile(language, keys.iter().filter_map(|key| entries.get(key)));
            compiled.push((format!("words/{}/{part}.txt", language.tag).into(), text.into_bytes()));
        }
    }
    Ok(compiled)
}
