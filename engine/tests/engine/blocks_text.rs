use serde_json::json;
use unshuffle_engine::GameKind::{Gridlock, Klotski};
use unshuffle_engine::{Board, GameKind, Reader, Reading, Recipe, Solver, generate};

use crate::support::{boards_in, notes, unnamed};

const LOT: &str = "IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM";
const CARD: &str = "AA..B./P...B./PXXO../P..O../...OCC/QQQ...";

fn read(game: GameKind, text: &str) -> Reading {
    Reader::default().read(game, text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// The hero, its target and the size.
fn goal(reading: &Reading) -> String {
    let Board::Blocks(board) = &reading.board else { unreachable!() };
    let target = board.target();
    format!(
        "{} to {},{} of {}x{}",
        board.name(0),
        target.row,
        target.column,
        board.width(),
        board.height()
    )
}

fn chosen(hero: Option<char>, target: Option<[u8; 2]>) -> Reader {
    let mut reader = Reader::default();
    (reader.hero, reader.target) = (hero, target.map(Into::into));
    reader
}

#[test]
fn typed_boards_come_in_many_forms() {
    let expected = Board::parse(Gridlock, LOT).unwrap();
    for text in [
        &format!("60 {LOT} 2332"),
        "IBBx../I..LDD/JAAL../J.KEEM/FFK..M/GGHHHM",
        "\u{feff} I B B x . . \r\nI..LDD\r\n\r\nJAAL..\r\nJ.KEEM\r\nFFK..M\r\nGGHHHM\r\n",
        &expected.to_string(),
    ] {
        assert_eq!(Board::parse(Gridlock, text).as_ref(), Ok(&expected), "{text}");
    }
    let lower = Board::parse(Gridlock, "..b./aab./....").unwrap();
    let solution = Solver::default().solve(&lower).solution;
    assert_eq!(solution, None);
    let named = Board::parse(Gridlock, "..O./AAO./..../....").unwrap();
    let steps = named.describe(&Solver::default().solve(&named).solution.unwrap());
    assert_eq!(steps, ["block O down 2", "block A right 2"]);
}

#[test]
fn a_wrong_board_names_its_fault() {
    for (text, cause) in [
        ("AAB/.BB/...", "piece B is bent"),
        ("AAB/.../B..", "piece B is split"),
        ("BB./.../...", "no hero"),
        ("AA./..../...", "row 2 has 4 cells"),
        ("AA?/.../...", "“?”"),
    ] {
        let fault = Board::parse(Gridlock, text).unwrap_err().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn the_hero_is_found_and_a_doubt_names_the_flag() {
    for (game, text, expected, note) in [
        (Gridlock, CARD, "X to 2,4 of 6x6", "--hero A"),
        (Gridlock, &CARD.replace('A', "D"), "X to 2,4 of 6x6", ""),
        (Gridlock, &CARD.replace('X', "R"), "R to 2,4 of 6x6", "--hero A"),
        (Gridlock, &CARD.replace('X', "Z"), "Z to 2,4 of 6x6", "--hero A"),
        (Gridlock, &CARD.to_lowercase(), "X to 2,4 of 6x6", "--hero a"),
        (Gridlock, "XX..../...B../AA.B../....../....../......", "A to 2,4 of 6x6", "--hero X"),
        (Gridlock, "AA..../...B../CC.B../....../....../......", "A to 0,4 of 6x6", "--hero C"),
        (Gridlock, "xx..../...b../aa.b../....../....../......", "a to 2,4 of 6x6", ""),
        (Gridlock, "AA.../...B./...B./GG... -> exit/.....", "G to 3,3 of 5x5", ""),
        (Gridlock, " AA../ .B../<.BGG/ ....", "G to 2,0 of 4x4", ""),
        (Gridlock, "3 4\n2\nAAB.\nPPB.K\n....", "P to 1,2 of 4x3", ""),
        (Klotski, "ABBC/ABBC/DEFG/DHIG/J..K", "B to 3,1 of 4x5", "--hero A"),
        (Klotski, "1223/1223/4556/4786/9000", "2 to 3,1 of 4x5", "--hero"),
        (Klotski, "A.BB/..BB/....", "A to 2,1 of 4x3", "--hero B"),
        (Klotski, "#####\n#AAB#\n#AAC#\n#D.E#\n#F..#\n##  #", "A to 2,1 of 3x4", ""),
    ] {
        let reading = read(game, text);
        assert_eq!(goal(&reading), expected, "{text}");
        assert!(notes(&reading).contains(note), "{text}: {:?}", reading.notes);
        assert_eq!(reading.is_hero_in_doubt, !note.is_empty(), "{text}");
    }
}

#[test]
fn among_small_letters_o_is_a_truck_unless_the_hero_is_a() {
    let pieces = |text: &str| match read(Gridlock, text).board {
        Board::Blocks(board) => board.pieces().len(),
        _ => unreachable!(),
    };
    assert_eq!(pieces(&CARD.to_lowercase()), 7);
    assert_eq!(pieces("..o./aao./..../...."), 1);
}

#[test]
fn the_hero_and_its_target_can_be_chosen_in_text_json_and_codes() {
    let reader = chosen(Some('c'), Some([4, 0]));
    let from_text = reader.read(Gridlock, CARD).unwrap();
    assert_eq!((goal(&from_text).as_str(), from_text.notes.len()), ("C to 4,0 of 6x6", 0));
    let plain = read(Gridlock, CARD).board;
    assert_eq!(goal(&reader.read_json(Gridlock, &json!(plain)).unwrap()), "C to 4,0 of 6x6");
    let code = Solver::default().solve(&plain).puzzle().unwrap().code();
    assert_eq!(goal(&chosen(Some('A'), None).read(Gridlock, &code).unwrap()), "A to 0,4 of 6x6");
    assert_eq!(
        goal(&chosen(Some('P'), Some([3, 0])).read(Gridlock, CARD).unwrap()),
        "P to 3,0 of 6x6"
    );
    for (reader, cause) in [
        (chosen(Some('Z'), None), "no piece has that name"),
        (chosen(Some('P'), None), "--target"),
        (chosen(None, Some([9, 9])), "the target is not on the board"),
    ] {
        assert!(reader.read(Gridlock, CARD).unwrap_err().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn a_drawing_reads_back_as_its_board_whatever_its_names_target_and_plates() {
    for recipe in [
        json!({"game": "gridlock", "width": 8, "height": 8, "stars": 2, "plates": 2, "seed": 1}),
        json!({"game": "klotski", "width": 8, "height": 8, "stars": 1, "seed": 1}),
    ] {
        let recipe: Recipe = serde_json::from_value(recipe).unwrap();
        let puzzle = generate(&recipe).unwrap();
        let reading = read(puzzle.game(), &puzzle.board().to_string());
        assert_eq!((&reading.board, reading.notes.len()), (puzzle.board(), 0));
    }
}

#[test]
fn a_hash_is_a_wall_in_a_row_and_a_comment_elsewhere() {
    let walled = read(Gridlock, "x.B../AAB../x...x/.....").board;
    for text in [
        "#.B..\nAAB..\n#...#\n.....",
        "# hard\n#easy\n#1234567\n# . B . .\nA A B . .  # the hero\n# . . . #\n. . . . .",
        "#easy\n#####\n#.B..\nAAB..\n#...#\n.....\n#####",
        "#.B../AAB../#...#/.....",
        "#AAB../...../.....\nx.B../AAB../x...x/.....",
        "#,,B,,\nA,A,B,,\n#,,,,#\n,,,,",
    ] {
        assert_eq!(read(Gridlock, text).board, walled, "{text}");
    }
    let slipped = Board::parse(Gridlock, "..B.\nAAB.\n#..\n....").unwrap_err().to_string();
    assert!(slipped.contains("“#..” was not understood"), "{slipped}");
}

#[test]
fn the_forms_of_public_sets_give_the_board_that_letters_give() {
    let lot = "..CDD./..C..E/XXC..E/F..GGE/F...../F.HH..";
    let tray = "BAAC/BAAC/DEEF/DGHF/I..J";
    for (game, text, plain) in [
        (Gridlock, "X,2,0,2,1\nC,0,2,2,2\nD,0,3,0,4", "..CDD./..C.../XXC.../....../....../......"),
        (
            Gridlock,
            "car,way,col,row,length\nred,H,1,3,2\nblue,V,4,1,3",
            "...B../...B../XX.B../....../....../......",
        ),
        (Gridlock, "  CDD \n  C  E\nXXC  E\nF  GGE\nF     \nF HH  ", lot),
        (Gridlock, "6 ..CDD.\n5 ..C..E\n4 XXC..E >\n3 F..GGE\n2 F.....\n1 F.HH..\n  abcdef", lot),
        (Gridlock, ",,C,D,D,,\n,,C,,,E,\nX,X,C,,,E,\nF,,,G,G,E,\nF,,,,,,\nF,,H,H,,,", lot),
        (Gridlock, "\".\",\".\",\"B\"\n\"A\",\"A\",\"B\",\">\"\n\".\",\".\",\".\"", "..B/AAB/..."),
        (Gridlock, "-1 -1 1\n0 0 1\n-1 -1 -1", "..B/AAB/..."),
        (
            Gridlock,
            "..P.\n..P.\n.BB.\n....\n  K",
            "..P.\n..P.\n.BB.\n....\n# P must reach row 2, column 2",
        ),
        (Klotski, "2112\n2112\n2332\n2442\n4004", tray),
        (Klotski, "2113\n2113\n4665\n4775\n7007", tray),
        (Klotski, "横刀立马\nBAAC\nBAAC\nDEEF\nDGHF\nI..J", tray),
        (Klotski, "No.1\nBAAC\nBAAC\nDEEF\nDGHF\nI..J", tray),
        (Klotski, "1\nBAAC\nBAAC\nDEEF\nDGHF\nI..J", tray),
        (Klotski, "  1234\n1 BAAC\n2 BAAC\n3 DEEF\n4 DGHF\n5 I..J\n   vv", tray),
        (Klotski, "1 BAAC\n2 BAAC\n3 DEEF\n4 DGHF\n5 I..J\n   vv", tray),
        (Klotski, "######\n#BAAC#\n#BAAC#\n#DEEF#\n#DGHF#\n#I..J#\n##vv##", tray),
        (Klotski, "xxxxxx\nxBAACx\nxBAACx\nxDEEFx\nxDGHFx\nxI..Jx\nxx..xx", tray),
        (Klotski, "^,,,^\nv,1,1,v\n^,1,1,^\nv,<,>,v\n2,2,2,2", "B..C/BAAC/DAAE/DFFE/GHIJ"),
        (Gridlock, &format!("NORMAL\n{}", lot.replace('/', "\n")), lot),
        (Gridlock, "  123\n +---+\n1|AA.|\n2|...|\n3|RR.\n +---+", "BB./.../AA."),
        (Gridlock, "-1,-1,B\nA,A,B\n-1,-1,-1", "..B/AAB/..."),
        (Gridlock, "6x5\n1,H,0,2,2\n2,V,3,0,3", "...B../...B../XX.B../....../......"),
        (Klotski, "^11^\nv11v\n^<>^\nv22v\n2..2", tray),
        (Klotski, "1,2,2,3\n1,2,2,3\n4,5,5,6\n4,7,8,6\n9,0,0,10", tray),
        (
            Klotski,
            "+----+\n|BAAC|\n|BAAC|\n|DEEF|\n|DGHF|\n|I..J|\n+  --+",
            &(tray.to_owned() + "\n# A must reach row 3, column 0"),
        ),
    ] {
        assert_eq!(unnamed(&read(game, text).board), unnamed(&read(game, plain).board), "{text}");
    }
}

#[test]
fn a_hex_code_is_read() {
    assert_eq!(read(Klotski, "1A9BF0C00").board, read(Klotski, "BAAC/BAAC/DEEF/DGHF/I..J").board);
    assert_eq!(read(Klotski, "0fc7e").board, read(Klotski, "AABC/AAD./EEFG/H.../H...").board);
}

#[test]
fn a_wrong_board_over_several_lines_gets_one_message_that_names_its_form() {
    let wide = "BB.......\nXX..C....\n".to_owned() + &"....D....\n".repeat(7);
    for (game, text, cause) in [
        (Gridlock, "name;dir;x;y;size\nX;h;0;2;2\nB;v;1;1;3", "list of cars"),
        (Gridlock, "X 2 0 H 2\nB 1 3 V 3\nC 0 0 H 2\nD 4 4 2", "“D 4 4 2”"),
        (Klotski, "2113\n2113\n4554\n4554\n0000", "grid of digits"),
        (Klotski, "0,0,-1,-1\n1,1,-1,-1\n2,3,4,5\n2,3,4,5\n6,7,8,9", "both 0 and -1"),
        (Gridlock, "#####\n#AA.#\n#@@.#\n#...#\n#####", "“@”"),
        (Gridlock, "AA. >\n...\nBB. >", "more than one exit"),
        (Gridlock, "AA..\n....\n.... >\n....", "marked exit"),
        (Gridlock, "The exit is on the left\n.AA\n...\n...", "“The exit is on the left”"),
        (Klotski, "AA..\nAA..\n....\n\nGoal\n..AA\n..AA\n....", "gives a goal"),
        (Klotski, "BAAC\nBAAC\nDEEF\nDGHF\nI..J\nexit", "“exit”"),
        (Klotski, "BAAC\nBAAC\nDEEF\nDGHF\nI..J\n.vv.", "“.vv.”"),
        (Gridlock, "# hero: R\nAA.\n...\nRR.", "“hero: R”"),
        (Gridlock, "X,H,0,2,2\nB,V,3,0,3\nO,V", "“O,V”"),
        (Klotski, "FFFFFFFFF", "hex code"),
        (Gridlock, &wide, "not 9×9"),
        (Gridlock, "A,A,#N/A\n.,.,.\n.,.,.", "“#N/A”"),
        (Gridlock, "7 7\nAA..\n....\n....", "the size says 7×7"),
        (Gridlock, "+----+\n|AAB.|\n|.BB.| <- exit\n|....|\n+----+", "piece B is bent"),
    ] {
        let boards = boards_in(game, text);
        assert!(matches!(&boards[..], [Err(it)] if it.to_string().contains(cause)), "{boards:?}");
    }
}
