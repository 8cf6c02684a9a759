use std::fs;

use crate::run;

#[test]
fn an_export_imports_again_and_never_replaces_a_database() {
    let folder = tempfile::tempdir().unwrap();
    let [database, backup, missing] =
        ["a.db", "a.jsonl", "b.db"].map(|name| folder.path().join(name).display().to_string());
    let sample = include_str!("../samples/links-1.jsonl");
    assert_eq!(run(&format!("import --database sqlite://{database}"), sample).status, 0);
    for (target, status) in [(&database, 2), (&backup, 0), (&backup, 0)] {
        assert_eq!(
            run(&format!("export {target} --database sqlite://{database}"), "").status,
            status
        );
    }
    assert_eq!(fs::read_to_string(backup).unwrap(), sample);
    assert_eq!(run(&format!("export --database sqlite://{missing}"), "").status, 2);
    assert!(!fs::exists(missing).unwrap());
}
