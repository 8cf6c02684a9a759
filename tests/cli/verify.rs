use serde_json::{Value, json};

use crate::run;

fn puzzle() -> Value {
    run("generate tiles --seed 42 --json", "").lines().remove(0)
}

#[test]
fn codes_links_json_and_packs_verify() {
    let puzzle = puzzle();
    let code = puzzle["code"].as_str().unwrap();
    let link = format!("https://example.org/play/{code}?from=chat");
    for argument in [code, &link] {
        let ran = run(&format!("verify {argument}"), "");
        assert_eq!(
            (ran.status, ran.out.trim()),
            (0, "Solvable: replayed 100 steps back to the goal.")
        );
    }
    let pack = json!({"format": 1, "name": "two", "puzzles": [puzzle, puzzle]});
    let ran = run("verify - --json", format!("{code}\n\n{puzzle:#}\n{link}\n{pack}"));
    assert_eq!(ran.lines(), vec![json!({"valid": true, "steps": 100, "reason": null}); 5]);
}

#[test]
fn files_from_windows_verify() {
    let text = format!("\u{feff}{:#}\n", puzzle()).replace('\n', "\r\n");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!((run("verify", text).status, run("verify", utf16).status), (0, 0));
}

#[test]
fn a_failed_proof_ends_with_1_and_bad_input_with_2_and_neither_stops_the_rest() {
    let good = puzzle();
    let forged =
        json!({"format": 1, "game": "tiles", "board": good["board"], "solution": ["D", "D"]});
    let ran = run("verify --json", format!("{forged}\n{good}"));
    assert_eq!(ran.status, 1);
    assert!(ran.lines()[0]["reason"].as_str().unwrap().starts_with("step 2 is illegal"));

    let ran = run("verify --json", format!("{{\"format\": 1,\n{good}\nnonsense\n{good}"));
    let valid: Vec<_> = ran.lines().iter().map(|line| line["valid"] == true).collect();
    assert_eq!((ran.status, valid), (2, vec![false, true, false, true]));
}
