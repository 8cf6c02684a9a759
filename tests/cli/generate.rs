use crate::{command, run};

#[test]
fn each_puzzle_of_a_batch_has_a_seed_that_reproduces_it_alone() {
    let batch = run("generate tiles --seed 42 --count 5 --json", "").lines();
    assert_eq!(batch.len(), 5);
    assert_ne!(batch[0]["board"], batch[1]["board"]);
    for puzzle in batch {
        let seed = puzzle["recipe"]["seed"].as_str().unwrap();
        assert_eq!(run(&format!("generate tiles --seed {seed} --json"), "").lines(), [puzzle]);
    }
}

#[test]
fn a_batch_is_the_same_on_any_number_of_threads() {
    let on = |threads| {
        let mut batch = command("generate tiles --seed 1 --count 200 --json");
        batch.env("RAYON_NUM_THREADS", threads).output().unwrap().stdout
    };
    assert!(!on("1").is_empty());
    assert_eq!(on("1"), on("5"));
}

#[test]
fn a_fallback_is_drawn_marked_and_no_error() {
    let ran = run("generate tiles --seed 40430", "");
    assert_eq!(ran.status, 0);
    for expected in ["  9 10  . 12", "Fallback", "1. tile 11 up (blank down)"] {
        assert!(ran.out.contains(expected), "{}", ran.out);
    }
}

#[test]
fn bad_usage_ends_with_2_and_names_the_cause() {
    for (arguments, cause) in [
        ("generate chess", "possible values: tiles"),
        ("generate tiles --width 11", "from 2 to 10"),
        ("generate tiles --width wide", "whole number"),
        ("verify missing.json", "cannot read missing.json"),
        ("verify", "no code, link or puzzle"),
    ] {
        let ran = run(arguments, "");
        assert_eq!((ran.status, ran.out.as_str()), (2, ""));
        assert!(ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = command("generate tiles --count 1000000").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
