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

#[test]
fn a_pack_verifies_and_distinct_counts_what_it_leaves_out() {
    let ran = run(
        "generate tiles --width 2 --height 2 --shuffle uniform --seed 1 --count 40 --distinct --pack Tiny",
        "",
    );
    let pack: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!((&pack["name"], pack["puzzles"].as_array().unwrap().len()), (&"Tiny".into(), 2));
    assert!(ran.err.contains("38 duplicates"));
    assert_eq!(run("verify --json", ran.out).lines().len(), 2);
}

#[test]
fn every_game_is_drawn_as_svg() {
    for game in unshuffle_engine::GameKind::ALL {
        let svg = run(&format!("generate {game} --seed 1 --svg"), "").out;
        let mut elements = svg.split('<').skip(1).filter_map(|tag| tag.split([' ', '>']).next());
        let is_plain =
            |name: &str| ["svg", "g", "path", "rect", "circle"].contains(&name.trim_matches('/'));
        assert_eq!(elements.find(|name| !is_plain(name)), None, "{game}");
        assert!(!svg.contains("currentColor"), "{game}");
        resvg::usvg::Tree::from_str(&svg, &<_>::default()).unwrap();
        assert!(svg.matches("<path").chain(svg.matches("<rect")).count() > 20, "{game}");
    }
}

#[test]
fn a_layout_is_chosen_from_a_file_by_name() {
    // The first name has a stray Latin-1 byte, and the second is UTF-8.
    let maps = b"<map name='On\xe9'><row y='0' left='0' right='1'/></map>\r\n<map name='Caf\xc3\xa9'><row y='0' left='0' right='5'/></map>";
    let puzzle = &run("generate mahjong --layout - --layout-name café --json", maps).lines()[0];
    assert_eq!(puzzle["board"]["tiles"].as_array().unwrap().len(), 6);
    assert!(
        run("generate mahjong --layout - --layout-name Two", maps).err.contains("it has On�, Café")
    );
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix signals")]
fn ctrl_c_leaves_a_whole_pack_of_what_was_done() {
    use std::io::Read;
    let mut child = command("generate clear --count 100000000 --pack").spawn().unwrap();
    let (mut out, mut text) = (child.stdout.take().unwrap(), vec![0; 2_000]);
    out.read_exact(&mut text).unwrap();
    std::process::Command::new("sh")
        .args(["-c", &format!("kill -INT {}", child.id())])
        .status()
        .unwrap();
    out.read_to_end(&mut text).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(run("verify", text).status, 0);
}

#[test]
fn stars_replace_the_window_of_a_preset() {
    let puzzle =
        &run("generate clear --preset deep-chains --stars 3 --seed 1 --json", "").lines()[0];
    assert_eq!(puzzle["report"]["stars"], 3);
}

#[test]
fn a_grade_replaces_the_difficulty_of_a_preset() {
    for arguments in
        ["gridlock --preset brain-burner", "klotski --preset monster", "tiles --preset eight"]
    {
        let ran = run(&format!("generate {arguments} --grade 2"), "");
        assert!(ran.status == 0 && ran.out.contains("\nGrade: 2\n"), "{}", ran.err);
    }
}

#[test]
fn a_shape_is_read_from_a_file_and_travels_in_the_recipe() {
    let ran = run("generate clear --shape - --json", "\u{feff}.##.\r\n####\r\n.##.\r\n");
    let puzzle = &ran.lines()[0];
    let pieces = puzzle["board"]["pieces"].as_array().unwrap();
    assert_eq!(pieces.iter().map(|it| it["cells"].as_array().unwrap().len()).sum::<usize>(), 8);
    let [shape, seed] = ["shape", "seed"].map(|dial| puzzle["recipe"][dial].as_str().unwrap());
    assert_eq!(
        run(&format!("generate clear --shape {shape} --seed {seed} --json"), "").out,
        ran.out
    );

    let ragged = run("generate clear --shape -", "###\n##\n");
    assert!(ragged.status == 2 && ragged.err.contains("row 2 has 2 cells"), "{}", ragged.err);
    assert!(run("generate clear --shape hart", "").err.contains("no file has that name"));
}
