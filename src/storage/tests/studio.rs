use std::collections::BTreeSet;

use unshuffle_engine::Recipe;
use unshuffle_protocol::Dealt;

use super::*;
use crate::model::hash::hash;
use crate::model::record::Topic;
use crate::model::studio::board_set::{Act, BoardSet, Change, Sorting};
use crate::model::studio::draft::{BoardDraft, Draft, Sketch, Tool};
use crate::model::studio::sets::{self, SetId, Sets};
use crate::storage::board_set;
use crate::storage::drafts::DraftTab;

const SET_1: &str = "unshuffle.studio.1.set";

/// The Studio's view of a record.
#[derive(Default)]
pub struct Studio(pub Memory);

impl Studio {
    pub fn change(&mut self, changes: Vec<Change>) {
        self.change_in(self.first(), changes);
    }

    fn change_in(&mut self, set: SetId, changes: Vec<Change>) {
        changes.iter().for_each(|it| board_set::write(&mut self.0, set, it, now().millis));
    }

    /// The sets, and how many boards cannot be read.
    fn read(&self) -> (Sets, usize) {
        let mut sets = Sets::default();
        let unreadable = board_set::apply(&mut sets, self.0.record.choices(Topic::Set));
        (sets, unreadable)
    }

    fn first(&self) -> SetId {
        self.read().0.in_the_place_of(0).unwrap_or(0)
    }

    /// The first.
    pub fn set(&self) -> BoardSet {
        self.read().0.get(self.first()).clone()
    }

    fn take_in(&mut self, small: &Texts, database: &Texts) {
        database.take_in_earlier_formats(small);
        self.0.record.merge(&database.record());
    }

    pub fn seeds(&self) -> Vec<String> {
        self.set().boards().iter().map(|board| board.dealt.seed().unwrap()).collect()
    }
}

fn boards(seeds: &str) -> Vec<Dealt> {
    let deal = |seed| Dealt::from(&generate(&Recipe::new(GameKind::Clear, seed)).unwrap());
    seeds.split(' ').map(deal).collect()
}

fn set_of_format_1(boards: &[serde_json::Value]) -> String {
    let entries: Vec<_> = (1..)
        .zip(boards)
        .map(|(id, dealt)| serde_json::json!({"id": id, "dealt": dealt}))
        .collect();
    serde_json::json!({"name": "Old", "entries": entries, "next_id": 9, "dropped": []}).to_string()
}

#[test]
fn tabs_that_know_nothing_of_each_other_lose_none_of_each_others_boards() {
    let mut studio = Studio::default();
    let unaware = BoardSet::default();
    studio.change(unaware.add(boards("a b c"), "1").0);
    let first = studio.set();
    studio.change(unaware.add(boards("c d"), "2").0);
    studio.change(first.move_to(&first.boards()[0].id, &first.boards()[1].id, "2"));
    assert_eq!(studio.seeds(), ["b", "a", "c", "d"]);

    let set = studio.set();
    studio.change(set.drop(&[set.boards()[2].id.clone()], "3"));
    assert_eq!(studio.seeds(), ["b", "a", "d"]);
    studio.change(first.delete("4"));
    assert_eq!(studio.seeds(), ["d"]);
    studio.change(studio.set().undo());
    studio.change(studio.set().sort(Sorting::AsAdded, "5"));
    assert_eq!(studio.seeds(), ["a", "b", "d"]);
}

#[test]
fn only_the_last_twenty_drops_keep_their_boards() {
    let mut studio = Studio::default();
    for drop in 10..35 {
        studio.change(studio.set().add(boards(&drop.to_string()), &drop.to_string()).0);
        studio.change(studio.set().delete(&drop.to_string()));
    }
    while studio.set().last_step().is_some() {
        studio.change(studio.set().undo());
    }
    assert_eq!(studio.seeds(), (15..35).map(|seed| seed.to_string()).collect::<Vec<_>>());
}

#[test]
fn a_board_with_an_unknown_field_opens_and_one_that_cannot_be_read_is_kept() {
    let mut old: Vec<_> = boards("a b c").iter().map(|dealt| serde_json::json!(dealt)).collect();
    old[0]["recipe"]["sparkle"] = 3.into();
    old[1]["code"] = serde_json::json!({"newer": true});
    let browser = Texts::default();
    browser.set_text(SET_1, &set_of_format_1(&old)).unwrap();
    let mut studio = Studio::default();
    studio.take_in(&browser, &Texts::default());
    assert_eq!((studio.seeds(), studio.read().1), (vec!["a".into(), "c".into()], 1));
    assert!(studio.set().boards()[0].dealt.recipe.as_ref().unwrap().get().contains("sparkle"));

    for drop in 10..40 {
        studio.change(studio.set().delete(&drop.to_string()));
    }
    studio.take_in(&browser, &Texts::default());
    assert_eq!((studio.seeds().len(), studio.read().1), (0, 1));
}

#[test]
fn a_set_of_format_1_leaves_the_small_storage_only_for_the_database() {
    let old: Vec<_> = boards("a b").iter().map(|dealt| serde_json::json!(dealt)).collect();
    let (small, database) = (Texts::default(), Texts::default());
    small.set_text(SET_1, &set_of_format_1(&old)).unwrap();
    let mut studio = Studio::default();
    database.is_full.set(true);
    studio.take_in(&small, &database);
    assert!(small.text(SET_1).is_some());
    database.is_full.set(false);
    studio.take_in(&small, &database);
    assert_eq!(studio.seeds(), ["a", "b"]);
    assert_eq!(small.text(SET_1), None);

    small.set_text(SET_1, "{damaged").unwrap();
    studio.take_in(&small, &database);
    assert_eq!(small.text(SET_1).unwrap(), "{damaged");
}

#[test]
fn a_set_that_the_second_release_took_in_and_left_in_place_does_not_come_back() {
    let text = set_of_format_1(&[serde_json::json!(boards("dropped")[0])]);
    let (small, database) = (Texts::default(), Texts::default());
    small.set_text(SET_1, &text).unwrap();
    database.set_text("studio.2.taken-in", &format!("{:016x}", hash(&text))).unwrap();
    let mut studio = Studio::default();
    studio.take_in(&small, &database);
    assert_eq!((studio.seeds().len(), small.text(SET_1)), (0, None));
}

#[test]
fn writes_that_a_tab_of_the_second_release_left_over_are_made() {
    let (small, database) = (Texts::default(), Texts::default());
    let [a, b] = ["a", "b"].map(|seed| serde_json::to_string(&boards(seed)[0]).unwrap());
    database.set_text("studio.2.board.1", &a).unwrap();
    let writes = serde_json::json!([["studio.2.board.1", null], ["studio.2.board.2", b]]);
    small.set_text("unshuffle.studio.2.left-over.1797000000000-7", &writes.to_string()).unwrap();
    let mut studio = Studio::default();
    studio.take_in(&small, &database);
    assert_eq!((studio.seeds(), small.all_keys().len()), (vec!["b".into()], 0));
}

#[test]
fn the_first_sets_of_two_devices_stay_apart() {
    let mut studio = Studio::default();
    for seeds in ["a b", "c"] {
        let old: Vec<_> = boards(seeds).iter().map(|dealt| serde_json::json!(dealt)).collect();
        let small = Texts::default();
        small.set_text(SET_1, &set_of_format_1(&old)).unwrap();
        studio.take_in(&small, &Texts::default());
    }
    let sizes: BTreeSet<_> =
        studio.read().0.listed(studio.first()).iter().map(|it| it.boards).collect();
    assert_eq!(sizes, [1, 2].into());
}

#[test]
fn two_devices_work_on_one_set_and_a_dropped_board_stays_dropped() {
    let (mut here, mut there) = (Studio::default(), Studio::default());
    here.change(here.set().add(boards("a b"), "1").0);
    there.0.record.merge(&here.0.record);
    there.change(there.set().add(boards("c"), "2").0);
    here.change(here.set().drop(&[here.set().boards()[0].id.clone()], "3"));
    here.change(here.set().end_steps(0));
    here.0.record.merge(&there.0.record);
    assert_eq!(here.seeds(), ["b", "c"]);
}

#[test]
fn every_step_is_undone_to_the_letter() {
    type Step<'a> = &'a dyn Fn(&BoardSet) -> Vec<Change>;
    let mut studio = Studio::default();
    studio.change(BoardSet::default().add(boards("a b c d"), "1").0);
    let id = |set: &BoardSet, place: usize| set.boards()[place].id.clone();
    let steps: [(Act, &str, Step); 6] = [
        (Act::Move, "b c a d", &|set| set.move_to(&id(set, 0), &id(set, 2), "2")),
        (Act::Replace, "b e a d", &|set| {
            set.replace(&id(set, 1), boards("e").remove(0), "3").unwrap().0
        }),
        (Act::Drop, "e a d", &|set| set.drop(&[id(set, 0)], "4")),
        (Act::Sort, "a e d", &|set| set.sort(Sorting::AsAdded, "5")),
        (Act::Replace, "e f a", &|set| set.replace_all("Pack", boards("e f a"), "6").0),
        (Act::Delete, "", &|set| set.delete("7")),
    ];
    let mut earlier = Vec::new();
    for (act, seeds, step) in steps {
        earlier.push((studio.seeds(), studio.set().name().to_owned()));
        studio.change(step(&studio.set()));
        assert_eq!((studio.set().last_step().unwrap().0, &*studio.seeds().join(" ")), (act, seeds));
    }
    assert_eq!(studio.set().name(), "Pack");
    for state in earlier.into_iter().rev() {
        studio.change(studio.set().undo());
        assert_eq!((studio.seeds(), studio.set().name().to_owned()), state);
    }
    let set = studio.set();
    assert!(
        set.last_step().is_none()
            && set.replace(&id(&set, 0), boards("b").remove(0), "8").is_none()
    );
}

#[test]
fn undoing_a_replacement_leaves_a_later_name_alone() {
    let mut studio = Studio::default();
    studio.change(studio.set().add(boards("a"), "1").0);
    studio.change(studio.set().replace_all("Pack", boards("b"), "2").0);
    studio.change(vec![Change::name("Mine")]);
    studio.change(studio.set().undo());
    assert_eq!((studio.seeds(), studio.set().name()), (vec!["a".into()], "Mine"));
}

#[test]
fn growing_a_klotski_leaves_its_target_where_it_is() {
    let mut draft = BoardDraft::empty(GameKind::Klotski).unwrap();
    draft.press(Tool::Place(crate::model::studio::draft::Kind::Hero, [2, 2]), [0, 0]).unwrap();
    for (size, target) in [([7, 6], [3, 1]), ([5, 3], [3, 1]), ([4, 4], [2, 1])] {
        draft.resize(size);
        assert_eq!(draft.goal().unwrap().0, target);
    }
}

#[test]
fn sorting_goes_by_grade_across_games() {
    let preset = |game, name: &str| unshuffle_engine::Preset::find(game, name).unwrap().recipe("1");
    let connect = [9, 3, 7, 1, 5].map(|level| preset(GameKind::Connect, &format!("level-{level}")));
    let graded = [(GameKind::Mahjong, 8), (GameKind::Tiles, 9), (GameKind::Gridlock, 1)].map(
        |(game, grade)| {
            let mut recipe = Recipe::new(game, "1");
            recipe.grade = Some(grade);
            recipe
        },
    );
    let dealt: Vec<_> =
        connect.iter().chain(&graded).map(|it| Dealt::from(&generate(it).unwrap())).collect();
    let mut set = BoardSet::default();
    set.apply(set.add(dealt.clone(), "1").0);
    let mut order = |sorting, stamp| {
        set.apply(set.sort(sorting, stamp));
        set.boards()
            .iter()
            .map(|board| dealt.iter().position(|it| it.code == board.dealt.code).unwrap())
            .collect::<Vec<_>>()
    };
    let easiest_first = order(Sorting::EasiestFirst, "2");
    let grades: Vec<_> = easiest_first.iter().flat_map(|&at| dealt[at].report.grade).collect();
    assert_eq!(grades, [1, 2, 4, 5, 5, 6, 8, 9]);
    assert!(order(Sorting::HardestFirst, "3").iter().eq(easiest_first.iter().rev()));
}

#[test]
fn sets_stay_apart_and_a_deleted_one_ends_after_thirty_days() {
    const DAY: u64 = 24 * 60 * 60 * 1000;
    let mut studio = Studio::default();
    studio.change(BoardSet::default().add(boards("a"), "1").0);
    let values = |it: &Studio| {
        let values = it.0.record.choices(Topic::Set).filter_map(|choice| choice.value.clone());
        values.filter(|text| !["", "[]"].contains(&text.as_str())).collect::<Vec<_>>()
    };
    let first_alone = values(&studio);
    studio.change_in(
        7,
        BoardSet::default().replace_all("Other", boards("a b"), &sets::stamp(1, 1)).0,
    );
    let sizes =
        |sets: Sets| sets.listed(0).iter().map(|it| (it.boards, it.is_deleted)).collect::<Vec<_>>();
    assert_eq!(sizes(studio.read().0), [(1, false), (2, false)]);
    studio.change_in(7, studio.read().0.get(7).delete(&sets::stamp(DAY, 1)));
    assert_eq!(sizes(studio.read().0), [(1, false), (0, true)]);
    assert!(studio.read().0.expire(31 * DAY).is_empty());
    for (set, change) in studio.read().0.expire(31 * DAY + 1) {
        studio.change_in(set, vec![change]);
    }
    assert_eq!(sizes(studio.read().0), [(1, false)]);
    assert_eq!(values(&studio), first_alone);
}

#[test]
fn a_sketch_is_stored_like_a_board() {
    let (browser, own) = (Texts::default(), Texts::default());
    let mut sketch = Sketch::empty(GameKind::Mahjong).unwrap();
    sketch.paint([2, 3, 1].into(), true);
    DraftTab::default().change(&browser, &own, Draft::Sketch(sketch.clone()), 1).unwrap();
    assert!(DraftTab::restore(&browser, &own, 2).current() == Some(&Draft::Sketch(sketch)));
}

fn draft(walls: u8) -> Draft {
    let mut draft = BoardDraft::empty(GameKind::Gridlock).unwrap();
    let wall = Tool::Place(crate::model::studio::draft::Kind::Wall, [1, 1]);
    (0..walls).for_each(|column| draft.press(wall, [0, column]).unwrap());
    Draft::Board(draft)
}

#[test]
fn each_tab_reloads_its_own_draft_and_can_bring_back_the_others() {
    let browser = Texts::default();
    let tabs = [Texts::default(), Texts::default()];
    let restore = |tab| DraftTab::restore(&browser, tab, now().millis);
    let walls = Draft::count;
    restore(&tabs[0]).change(&browser, &tabs[0], draft(1), 1).unwrap();
    let mut second = restore(&tabs[1]);
    assert_eq!(second.current().map(walls), Some(1));
    second.change(&browser, &tabs[1], draft(2), 1).unwrap();
    second.change(&browser, &tabs[1], draft(3), 1).unwrap();
    assert_eq!(tabs.each_ref().map(|tab| restore(tab).current().map(walls)), [Some(1), Some(3)]);

    second.close(&browser, &tabs[1]);
    let reloaded = restore(&tabs[1]);
    assert!(reloaded.current().is_none());
    assert_eq!(reloaded.earlier(&browser).iter().map(walls).collect::<Vec<_>>(), [3, 1]);
}

#[test]
fn neither_bringing_a_draft_back_nor_a_full_storage_costs_another() {
    let browser = Texts::default();
    let own = Texts::default();
    let mut tab = DraftTab::default();
    for (round, walls) in [1, 2].into_iter().chain([3; 40]).enumerate() {
        browser.is_full.set(walls == 2);
        let stored = tab.change(&browser, &own, draft(walls), round as u64);
        tab.close(&browser, &own);
        assert_eq!((stored.is_ok(), tab.is_saved()), (walls != 2, walls != 2));
    }
    let earlier = DraftTab::default().earlier(&browser);
    assert_eq!(earlier.iter().map(Draft::count).collect::<Vec<_>>(), [3, 2, 1]);
}
