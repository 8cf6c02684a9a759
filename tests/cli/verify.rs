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
fn comments_and_what_programs_put_round_a_file_are_no_claims() {
    let code = puzzle()["code"].as_str().unwrap().to_owned();
    let text = format!("sep=,\n```\n  # one\n// two\n\"# three\"\n{code}\n```\n");
    let ran = run("verify --json", text);
    assert_eq!((ran.status, ran.lines().len()), (0, 1));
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

#[test]
fn input_past_a_limit_ends_with_2_and_names_it() {
    let huge = format!(r#"{{"a": [{}0]}}"#, "0, ".repeat(1_500_000));
    for (command, input, limit) in [
        ("verify", &huge, "4 MB"),
        ("solve tiles", &"1 ".repeat(2_200_000), "4 MB"),
        ("generate mahjong --layout -", &huge, "4 MB"),
        ("verify", &"1\n".repeat(3_000_001), "3000000"),
        ("verify", &"{\"a\": [\n".repeat(100_000), "never closes"),
        (
            "verify",
            &format!(r#"{{"a": {}{}}}"#, "[".repeat(200), "]".repeat(200)),
            "nested too deeply",
        ),
    ] {
        let ran = run(command, input);
        assert!(ran.status == 2 && (ran.out + &ran.err).contains(limit), "{command}: {limit}");
    }
}

#[test]
fn no_control_character_of_the_input_reaches_the_terminal() {
    for (command, input) in
        [("verify", r#"{"format": 1, "game": "\u001b[31m"}"#), ("solve tiles", "1 \u{1b}/2 0")]
    {
        let ran = run(command, input);
        let printed = ran.out + &ran.err;
        assert!(printed.contains(r"\u{1b}") && !printed.contains('\u{1b}'), "{printed}");
    }
}

#[test]
fn a_file_over_the_limit_is_refused_by_its_size() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((256 << 20) + 1).unwrap();
    let ran = run(&format!("verify {}", file.path().display()), "");
    assert!(ran.status == 2 && ran.err.contains("over the limit of 256 MB"), "{}", ran.err);
}
