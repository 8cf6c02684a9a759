//! The app's top-level modules import one way.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may use only those after it.
const LAYERS: [&str; 9] =
    ["cli", "server", "start", "pages", "api", "ui", "storage", "browser", "model"];
const MOST_MODULES: usize = 12;

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|ending| ending == "rs") => vec![path.into()],
        Err(_) => Vec::new(),
    }
}

fn files_of(layer: &str) -> Vec<PathBuf> {
    let folder = Path::new("src").join(layer);
    sources(&if folder.is_dir() { folder } else { folder.with_extension("rs") })
}

/// The names that stand directly after each `root`, or first in each item of a group there.
fn names_after<'a>(source: &'a str, root: &str) -> Vec<&'a str> {
    let first_word = |text: &'a str| {
        text.trim_start()
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
            .unwrap_or_default()
    };
    let mut names = Vec::new();
    for (at, _) in source.match_indices(root) {
        let rest = &source[at + root.len()..];
        if !rest.starts_with('{') {
            names.push(first_word(rest));
            continue;
        }
        let mut depth = 0;
        for (at, character) in rest.char_indices() {
            depth += i32::from(character == '{') - i32::from(character == '}');
            match (depth, character) {
                (0, _) => break,
                (1, '{' | ',') => names.push(first_word(&rest[at + 1..])),
                _ => {}
            }
        }
    }
    names
}

#[test]
fn every_top_level_module_is_a_layer() {
    let root = fs::read_to_string("src/lib.rs").unwrap();
    let mut modules = names_after(&root, "mod ");
    let mut layers = LAYERS.to_vec();
    modules.sort_unstable();
    layers.sort_unstable();
    assert_eq!(modules, layers);
    assert!(modules.len() <= MOST_MODULES);
}

#[test]
fn no_layer_imports_one_above_it() {
    for (place, layer) in LAYERS.iter().enumerate() {
        for file in files_of(layer) {
            let source = fs::read_to_string(&file).unwrap();
            let depth = file.components().count() - 1 - usize::from(file.ends_with("mod.rs"));
            let used =
                [names_after(&source, "crate::"), names_after(&source, &"super::".repeat(depth))];
            // The body of a server function is the server's own code.
            let is_above =
                |it: &&str| LAYERS[..place].contains(it) && (*layer, *it) != ("api", "server");
            let above: Vec<_> = used.concat().into_iter().filter(is_above).collect();
            assert!(above.is_empty(), "{} uses {above:?}", file.display());
        }
    }
}

#[test]
fn the_model_needs_no_browser_and_only_storage_touches_what_it_keeps() {
    let forbidden: [(&[&str], &[&str]); 2] = [
        (&["model"], &["leptos", "web_sys", "js_sys"]),
        (&["pages", "ui", "api", "start"], &["database::", "Area::", "local_storage", "set_text"]),
    ];
    for (layers, words) in forbidden {
        for file in layers.iter().flat_map(|layer| files_of(layer)) {
            let source = fs::read_to_string(&file).unwrap();
            let found: Vec<_> = words.iter().filter(|word| source.contains(**word)).collect();
            assert!(found.is_empty(), "{} uses {found:?}", file.display());
        }
    }
}
