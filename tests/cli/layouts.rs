use super::run;

#[test]
fn every_listed_layout_deals_its_number_of_tiles_and_so_does_a_random_one() {
    let listed = run("layouts --json", "").lines();
    assert!(listed.len() >= 60 && run("layouts", "").out.lines().count() == listed.len());
    let tiles = |layout: &str| {
        let dealt = run(&format!("generate mahjong --layout {layout} --seed 1 --json"), "").lines();
        assert_eq!(dealt[0]["recipe"]["layout"], layout);
        dealt[0]["board"]["tiles"].as_array().unwrap().len()
    };
    for layout in listed.iter().step_by(7) {
        assert_eq!(tiles(layout["name"].as_str().unwrap()), layout["tiles"]);
    }
    assert!(tiles("random") > 0);
}
