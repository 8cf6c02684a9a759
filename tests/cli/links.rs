use std::fs;

use crate::run;

#[test]
fn an_export_imports_again_and_never_replaces_a_database_or_a_fuller_backup() {
    let folder = tempfile::tempdir().unwrap();
    let [database, backup, missing, empty] = ["a.db", "a.jsonl", "b.db", "c.db"]
        .map(|name| folder.path().join(name).display().to_string());
    let sample = include_str!("../samples/links-1.jsonl");
    assert_eq!(run(&format!("import --database sqlite://{database}"), sample).status, 0);
    for (target, status) in [(&database, 2), (&backup, 0), (&backup, 0)] {
        assert_eq!(
            run(&format!("export {target} --database sqlite://{database}"), "").status,
            status
        );
    }
    assert_eq!(run(&format!("import --database sqlite://{empty}"), "").status, 0);
    let refused = run(&format!("export {backup} --database sqlite://{empty}"), "");
    assert!(refused.status == 2 && refused.err.contains("holds more"), "{}", refused.err);
    assert_eq!(fs::read_to_string(backup).unwrap(), sample);
    assert_eq!(run(&format!("export --database sqlite://{missing}"), "").status, 2);
    assert!(!fs::exists(missing).unwrap());
}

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
