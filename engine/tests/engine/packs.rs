use serde_json::{Value, json};
use unshuffle_engine::{GameKind, OpenError, Pack, Preset, ProofError, Recipe, SCHEMA, generate};

fn sample() -> Value {
    serde_json::from_str(include_str!("../samples/pack-1.json")).unwrap()
}

#[test]
fn a_pack_of_format_1_opens_and_a_failed_proof_costs_only_its_puzzle() {
    let (pack, failures) = Pack::from_json(&sample()).unwrap();
    assert_eq!(
        (pack.name.as_str(), pack.puzzles.len(), failures),
        ("Two <games> & more", 2, vec![])
    );

    let mut forged = sample();
    forged["puzzles"][0]["solution"] = json!([]);
    // Or the code would give the forgery away, whether or not the proof is replayed.
    forged["puzzles"][0]["code"] = Value::Null;
    let (rest, failures) = Pack::from_json(&forged).unwrap();
    assert_eq!(rest.puzzles, pack.puzzles[1..]);
    assert_eq!(failures, [(0, OpenError::Proof(ProofError::NotWon { steps: 0 }))]);
    forged["format"] = 2.into();
    assert!(Pack::from_json(&forged).unwrap_err().to_string().contains("format 2"));
}

#[test]
fn the_schema_takes_every_preset_and_refuses_wrong_shapes() {
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    compiler.add_resource("urn:schema", serde_json::from_str(SCHEMA).unwrap()).unwrap();
    let schema = compiler.compile("urn:schema", &mut schemas).unwrap();
    let puzzles = Preset::ALL.iter().map(|preset| generate(&preset.recipe("1")).unwrap());
    let pack = json!(Pack::new("All", puzzles.collect()));
    schemas.validate(&pack, schema).unwrap();
    for puzzle in pack["puzzles"].as_array().unwrap() {
        schemas.validate(puzzle, schema).unwrap();
        for (field, wrong) in
            [("solution", json!([true])), ("board", json!({})), ("format", json!(2))]
        {
            let mut broken = puzzle.clone();
            broken[field] = wrong;
            assert!(schemas.validate(&broken, schema).is_err(), "{field} of {}", puzzle["game"]);
        }
    }
}

#[test]
fn a_band_as_a_window_gives_the_board_that_its_stars_give() {
    for &game in GameKind::ALL {
        let mut recipe = Recipe::new(game, "1");
        let Some((least, most)) = recipe.band(2) else {
            assert!(matches!(game, GameKind::Mahjong | GameKind::Connect));
            continue;
        };
        let mut window = recipe.clone();
        (recipe.stars, window.min_moves, window.max_moves) = (Some(2), Some(least), most);
        assert_eq!(generate(&recipe).unwrap().code(), generate(&window).unwrap().code());
    }
}
