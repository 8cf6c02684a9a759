//! Gathers every message of the site.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use polib::catalog::Catalog;
use polib::message::Message;
use polib::metadata::CatalogMetadata;
use proc_macro2::{TokenStream, TokenTree};
use unshuffle_art::faces::{self, TILE_SETS};
use unshuffle_engine::pairs::Face;
use unshuffle_engine::{Dial, Preset};
use unshuffle_words::{NAME, REASON};

#[derive(Default)]
pub struct Template {
    /// Each with its context, its English and its plural, in the order of the code.
    messages: Vec<(String, String, String)>,
    sources: HashMap<(String, String, String), Vec<String>>,
}

impl Template {
    pub fn of(root: &Path) -> Self {
        let mut template = Self::default();
        template.add_folder(root, Path::new("src"));
        template.add_names(root);
        template
    }

    fn add(&mut self, context: &str, english: &str, plural: &str, source: &str) {
        let message = (context.to_owned(), english.to_owned(), plural.to_owned());
        let sources = self.sources.entry(message.clone()).or_default();
        if sources.is_empty() {
            self.messages.push(message);
        }
        if !sources.iter().any(|it| it == source) {
            sources.push(source.into());
        }
    }

    fn add_folder(&mut self, root: &Path, folder: &Path) {
        let entries = fs::read_dir(root.join(folder)).unwrap();
        let mut paths: Vec<_> = entries.map(|it| folder.join(it.unwrap().file_name())).collect();
        paths.sort();
        for path in paths {
            if root.join(&path).is_dir() {
                self.add_folder(root, &path);
            } else if path.extension().is_some_and(|ending| ending == "rs") {
                let code = fs::read_to_string(root.join(&path)).unwrap();
                self.add_code(code.parse().unwrap(), path.to_str().unwrap());
            }
        }
    }

    fn add_code(&mut self, code: TokenStream, source: &str) {
        let tokens: Vec<_> = code.into_iter().collect();
        for (index, token) in tokens.iter().enumerate() {
            let TokenTree::Group(group) = token else { continue };
            if let [.., TokenTree::Ident(name), TokenTree::Punct(mark)] = &tokens[..index]
                && mark.as_char() == '!'
                && ["t", "phrase", "reason"].iter().any(|it| name == it)
            {
                self.add_call(name == "reason", group.stream(), source);
            }
            self.add_code(group.stream(), source);
        }
    }

    fn add_call(&mut self, is_a_reason: bool, arguments: TokenStream, source: &str) {
        let (mut context, mut texts) =
            (String::from(if is_a_reason { REASON } else { "" }), Vec::new());
        let mut tokens = arguments.into_iter();
        for token in tokens.by_ref().take_while(|it| it.to_string() != ",") {
            match token {
                TokenTree::Literal(_) => {
                    texts.push(syn::parse2::<syn::LitStr>(token.into()).unwrap().value())
                }
                _ if token.to_string() == ">" => context = texts.remove(0),
                _ => {}
            }
        }
        let (english, plural) = (&texts[0], texts.get(1).map_or("", String::as_str));

        // Each further argument begins with the name of its place, but for a plural's count.
        let rest: Vec<_> = tokens.map(|it| it.to_string()).collect();
        let mut given: Vec<_> =
            rest.split(|it| it == ",").filter_map(|it| it.first().cloned()).collect();
        if !plural.is_empty() {
            given[0] = "count".into();
        }
        given.sort();
        // Only the places of reasons are filled as the program runs.
        if !Path::new(source).starts_with("src/model/messages/reasons") {
            assert_eq!(super::places(texts.last().unwrap()), given, "{source}: {english}");
        }
        self.add(&context, english, plural, source);
    }

    /// What the engine, the art and the site's files call things.
    fn add_names(&mut self, root: &Path) {
        for &dial in Dial::ALL {
            self.add(NAME, &label(dial.name()), "", "a dial");
            self.add("dial", dial.help(), "", &format!("help for the dial {}", dial.name()));
            for choice in dial.choices() {
                self.add(NAME, &label(choice), "", &format!("a choice of {}", dial.name()));
            }
        }
        self.add(NAME, "Random", "", "the Mahjong layout that a seed builds");
        self.add(NAME, "Traditional", "", "the best-known Klotski layout");
        for preset in Preset::ALL {
            self.add(NAME, &label(preset.name), "", &format!("a preset of {}", preset.game));
        }
        for set in TILE_SETS {
            self.add(NAME, &label(set), "", "a tile set");
            for face in Face::all() {
                self.add(NAME, &faces::name(set, face), "", &format!("a face of the set {set}"));
            }
        }
        for line in fs::read_to_string(root.join("public/klotski-layouts.txt")).unwrap().lines() {
            let cells: Vec<_> = line.split('\t').collect();
            self.add(NAME, cells[2], "", &format!("the Klotski layout {}", cells[1]));
        }
    }

    pub fn to_po(&self) -> String {
        let header = "Project-Id-Version: unshuffle\nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\n\
            Content-Transfer-Encoding: 8bit\nPlural-Forms: nplurals=2; plural=(n != 1);";
        let mut catalogue = Catalog::new(CatalogMetadata::parse(header).unwrap());
        for key @ (context, english, plural) in &self.messages {
            let mut message =
                if plural.is_empty() { Message::build_singular() } else { Message::build_plural() };
            message.with_msgid(english.clone());
            if !context.is_empty() {
                message.with_msgctxt(context.clone());
            }
            if !plural.is_empty() {
                message
                    .with_msgid_plural(plural.clone())
                    .with_msgstr_plural(vec![String::new(); 2]);
            }
            let (files, notes): (Vec<_>, Vec<_>) =
                self.sources[key].iter().cloned().partition(|it| it.starts_with("src"));
            message.with_source(files.join(" ")).with_extracted_comments(notes.join("; "));
            catalogue.append_or_update(message.done());
        }
        let mut file = std::io::BufWriter::new(Vec::new());
        polib::po_file::write(&catalogue, &mut file).unwrap();
        String::from_utf8(file.into_inner().unwrap()).unwrap()
    }

    pub fn len(&self) -> usize {
        self.messages.len()
    }
}

/// “first-steps” is shown as “First steps”.
fn label(name: &str) -> String {
    name[..1].to_uppercase() + &name[1..].replace(['_', '-'], " ")
}
