use std::fs;

use crate::run;

pub const MARKED: &str = include_str!("../samples/links-1-marked.jsonl");

#[test]
fn a_database_that_cannot_be_opened_is_named_without_its_password() {
    let ran = run("export --database postgres://me:secret@127.0.0.1/links?sslmode=none", "");
    assert!(
        ran.err.contains("postgres://127.0.0.1/links:") && !ran.err.contains("secret"),
        "{}",
        ran.err
    );
    assert!(run("import --database sqlite://", "").err.contains("names no file"));
}

#[test]
fn a_removed_link_is_gone_from_the_next_backup() {
    let folder = tempfile::tempdir().unwrap();
    let backup = folder.path().join("a.jsonl").display().to_string();
    let database = format!("--database sqlite://{}", folder.path().join("a.db").display());
    let as_windows_saves: Vec<_> =
        format!("\u{feff}{MARKED}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run(&format!("import {database}"), as_windows_saves).status, 0);
    assert_eq!(run(&format!("export {backup} {database}"), "").status, 0);
    let id = run(&format!("export {database}"), "").lines()[0]["id"].as_str().unwrap().to_owned();
    assert_eq!(run(&format!("remove https://example.org/p/{id}?taken=x {database}"), "").status, 0);
    let again = run(&format!("remove {id} {database}"), "");
    assert!(again.status == 1 && again.err.contains(&format!("no link has the id {id}")));
    assert_eq!(run(&format!("export {backup} {database}"), "").status, 0);
    let kept = fs::read_to_string(backup).unwrap();
    assert!(kept.lines().count() == 1 && !kept.contains(&id));
}

#[test]
fn an_export_that_was_cut_at_a_line_end_is_noticed() {
    let ran = run("import --database sqlite::memory:", MARKED.lines().next().unwrap());
    assert!(
        ran.status == 1 && ran.err.contains("cut short") && ran.err.contains("Imported 1 link")
    );
}
