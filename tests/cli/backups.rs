//! An export never loses what its file held before.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::links::MARKED;
use crate::{Ran, run};

const FIRST_RELEASE: &str = include_str!("../samples/links-1.jsonl");

/// A folder for databases, with another for backups in it.
struct Host(TempDir);

impl Host {
    fn new() -> Self {
        let host = Self(tempfile::tempdir().unwrap());
        fs::create_dir(host.path("backups")).unwrap();
        host
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn flag(&self, database: &str) -> String {
        format!("--database sqlite://{}", self.path(database).display())
    }

    fn import(&self, database: &str, lines: &str) {
        assert_eq!(run(&format!("import {}", self.flag(database)), lines).status, 0);
    }

    fn export(&self, database: &str, file: &str) -> Ran {
        run(&format!("export {} {}", self.path(file).display(), self.flag(database)), "")
    }

    /// Each file's name and text.
    fn backups(&self) -> BTreeMap<String, String> {
        let named = |path: &Path| path.file_name().unwrap().to_str().unwrap().to_owned();
        let paths = fs::read_dir(self.path("backups")).unwrap().map(|entry| entry.unwrap().path());
        paths.map(|path| (named(&path), fs::read_to_string(path).unwrap())).collect()
    }

    /// Exports over `old`, which must be kept whole under the name that the command gives.
    fn assert_kept(&self, old: &str, database: &str, lacking: &str) {
        fs::write(self.path("backups/links.jsonl"), old).unwrap();
        let before = self.backups();
        let ran = self.export(database, "backups/links.jsonl");
        assert!(ran.status == 0 && ran.err.contains(&format!("holds {lacking} ")), "{}", ran.err);
        let after = self.backups();
        let (name, text) = after.iter().find(|(name, _)| !before.contains_key(*name)).unwrap();
        assert!(name.starts_with("links.2") && name.ends_with(".jsonl") && ran.err.contains(name));
        assert_eq!((text.as_str(), after.len()), (old, before.len() + 1));
        assert_eq!(after["links.jsonl"], run(&format!("export {}", self.flag(database)), "").out);

        // The next night's export finds nothing to keep.
        assert_eq!(self.export(database, "backups/links.jsonl").status, 0);
        assert_eq!(self.backups(), after);
    }
}

/// Lines for so many different links, in the order of an export.
fn links(count: usize) -> Vec<String> {
    let puzzles = run(&format!("generate tiles --seed links --count {count} --json"), "").lines();
    let line = |body: &str| {
        let id = &format!("{:x}", Sha256::digest(body))[..12];
        let link = json!({"format": 1, "id": id, "kind": "puzzle", "body": body, "created_at": 0});
        (id.to_owned(), format!("{link}\n"))
    };
    let lines: BTreeMap<_, _> =
        puzzles.iter().map(|it| line(it["code"].as_str().unwrap())).collect();
    lines.into_values().collect()
}

#[test]
fn a_file_that_is_not_an_export_is_refused_and_stays() {
    let host = Host::new();
    host.import("links.db", MARKED);
    let pack = run("generate tiles --pack Spring", "").out;
    let puzzle = run("generate tiles --json", "").out;
    let one_long_line = "{".repeat(17 << 20);
    for text in [&pack, &puzzle, "{}", "\nnotes", &format!("notes\n{MARKED}"), &one_long_line] {
        fs::write(host.path("backups/spring.json"), text).unwrap();
        let ran = host.export("links.db", "backups/spring.json");
        assert!(ran.status == 2 && ran.err.contains("spring.json: it is not an export"));
        assert!(host.backups() == [("spring.json".into(), text.into())].into());
    }
    for file in ["links.db", "links.db-wal"] {
        assert_eq!(host.export("links.db", file).status, 2, "{file}");
    }
    assert_eq!(run(&format!("export {}", host.flag("links.db")), "").out, MARKED);
}

#[test]
fn a_backup_is_kept_when_the_database_is_new() {
    let (host, links) = (Host::new(), links(150));
    host.import("empty.db", "");
    host.assert_kept(&links.concat(), "empty.db", "150 lines");
    // One large link, so that the new file is no smaller than the old.
    let code = run("generate tiles --json", "").lines()[0]["code"].clone();
    let body = json!({"format": 1, "name": "Large", "codes": vec![code; 2_000]}).to_string();
    let id = &format!("{:x}", Sha256::digest(&body))[..12];
    let pack = json!({"format": 1, "id": id, "kind": "pack", "body": body, "created_at": 0});
    host.import("new.db", &pack.to_string());
    host.assert_kept(&links.concat(), "new.db", "150 lines");
}

#[test]
fn a_backup_is_kept_when_the_database_is_stale() {
    let (host, links) = (Host::new(), links(3_000));
    host.import("stale.db", &links[..1_600].concat());
    host.assert_kept(&links.concat(), "stale.db", "1400 lines");
}

#[test]
fn a_backup_is_kept_for_anything_that_this_release_cannot_read() {
    let host = Host::new();
    host.import("links.db", MARKED);
    host.assert_kept(&format!("{MARKED}a note\n"), "links.db", "1 line");
    host.assert_kept(&MARKED.replacen('{', r#"{"owner":"me","#, 1), "links.db", "1 line");
    host.assert_kept(&MARKED[..MARKED.len() - 20], "links.db", "1 line");
}

#[test]
fn a_backup_that_the_new_export_covers_is_just_replaced() {
    let host = Host::new();
    host.import("links.db", FIRST_RELEASE);
    let reversed: String = MARKED.lines().rev().map(|line| format!("{line}\r\n\r\n")).collect();
    let utf_16 = format!("\u{feff}{MARKED}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let first_line = MARKED.lines().next().unwrap();
    for old in [FIRST_RELEASE.into(), reversed.into_bytes(), utf_16, first_line.into(), vec![]] {
        fs::write(host.path("backups/links.jsonl"), old).unwrap();
        assert_eq!(host.export("links.db", "backups/links.jsonl").status, 0);
        assert_eq!(host.backups(), [("links.jsonl".into(), MARKED.into())].into());
    }
}

#[test]
fn a_missing_database_is_not_made_and_a_file_that_cannot_be_written_is_named() {
    let host = Host::new();
    assert_eq!(host.export("missing.db", "backups/links.jsonl").status, 2);
    assert!(!host.path("missing.db").exists() && host.backups().is_empty());
    host.import("links.db", MARKED);
    let full_disk = Some("/dev/full").filter(|path| Path::new(path).exists());
    for file in ["nowhere/links.jsonl", "backups"].into_iter().chain(full_disk) {
        let ran = host.export("links.db", file);
        let named = format!("cannot write {}", host.path(file).display());
        assert!(ran.status == 2 && ran.err.contains(&named), "{}", ran.err);
    }
}

#[cfg(unix)]
#[test]
fn a_read_only_database_in_a_read_only_folder_is_exported_with_its_log() {
    use std::io::{BufRead, BufReader};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let host = Host::new();
    let allow = |name: &str, mode| {
        fs::set_permissions(host.path(name), fs::Permissions::from_mode(mode)).unwrap();
    };
    let folders = ["closed", "crashed", "crashed-without-shm"];
    for folder in folders {
        fs::create_dir(host.path(folder)).unwrap();
        let database = format!("{folder}/links.db");
        if folder == "closed" {
            host.import(&database, MARKED);
            continue;
        }
        // While a server has the database open, what is imported stays in the log.
        let serve = format!("serve --addr 127.0.0.1:0 {}", host.flag(&database));
        let mut server = crate::command(&serve).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut greeting).unwrap();
        crate::serve::get(&greeting, "/healthz");
        host.import(&database, MARKED);
        server.kill().unwrap();
        server.wait().unwrap();
        assert!(host.path(&format!("{database}-wal")).metadata().unwrap().len() > 0);
    }
    fs::remove_file(host.path("crashed-without-shm/links.db-shm")).unwrap();

    // Root may write anywhere, so it lets another user run a copy of the program.
    let is_root = host.path("").metadata().unwrap().uid() == 0;
    let program = host.path("unshuffle");
    let copied = std::process::Command::new("cp")
        .arg(env!("CARGO_BIN_EXE_unshuffle"))
        .arg(&program)
        .status();
    assert!(copied.unwrap().success());
    allow("", 0o755);
    for folder in folders {
        for file in fs::read_dir(host.path(folder)).unwrap() {
            allow(file.unwrap().path().to_str().unwrap(), 0o444);
        }
        allow(folder, 0o555);
        let mut export = std::process::Command::new(&program);
        export.arg("export").args(host.flag(&format!("{folder}/links.db")).split(' '));
        if is_root {
            export.uid(65_534).gid(65_534);
        }
        let output = export.output().unwrap();
        allow(folder, 0o755);
        let error = String::from_utf8_lossy(&output.stderr);
        assert_eq!(String::from_utf8_lossy(&output.stdout), MARKED, "{folder}: {error}");
    }
}
