use crate::{command, run};

#[test]
fn a_campaign_rises_verifies_and_is_the_same_on_any_number_of_threads() {
    // So many levels of the first grades that some drafts repeat, and are made again.
    for game in ["tiles", "gridlock"] {
        let arguments = format!("campaign {game} --count 60 --to 3 --seed spring --json");
        let on = |threads| command(&arguments).env("RAYON_NUM_THREADS", threads).output().unwrap();
        let ran = run(&arguments, "");
        assert_eq!(
            (on("1").stdout, on("5").stdout),
            (ran.out.clone().into(), ran.out.clone().into())
        );
        let grades: Vec<_> = ran.lines().iter().map(|it| it["report"]["grade"].clone()).collect();
        assert_eq!(grades, [[1; 20], [2; 20], [3; 20]].concat());
        assert_eq!(run("verify", ran.out).status, 0);
    }
}

#[test]
fn a_campaign_prints_as_a_pack_and_takes_a_presets_other_dials() {
    let ran = run("campaign connect --preset level-2 --count 4 --from 3 --to 4 --pack Four", "");
    let pack: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
    let levels = pack["puzzles"].as_array().unwrap();
    assert!(pack["name"] == "Four" && levels.len() == 4, "{}", ran.err);
    assert!(levels.iter().all(|it| it["board"]["slide"] == "down" && it["board"]["width"] == 6));
}

#[test]
fn a_campaign_that_cannot_be_prints_nothing_and_names_the_cause() {
    for (arguments, cause) in [
        ("campaign clear --from 8 --to 2", "from grade 8 to grade 2"),
        ("campaign clear --count 0", "not 0"),
        ("campaign clear --grade 3 --pack", "no grade"),
        ("campaign mahjong --layout turtle", "grade 1 has at most 22 tiles"),
        ("campaign clear --json --pack", "cannot be used with"),
    ] {
        let ran = run(arguments, "");
        assert_eq!((ran.status, ran.out.as_str()), (2, ""));
        assert!(ran.err.contains(cause), "{}", ran.err);
    }
}
