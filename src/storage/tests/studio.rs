use unshuffle_engine::Recipe;
use unshuffle_protocol::Dealt;

use super::*;
use crate::model::hash::hash;
use crate::model::studio::board_set::{Act, BoardSet, Change, Sorting};
use crate::model::studio::draft::{BoardDraft, Draft, Sketch, Tool};
use crate::model::studio::sets::{self, FIRST, SetId, Sets};
use crate::storage::board_set::{self, Intake, KeyWrite};
use crate::storage::drafts::DraftTab;

const SET_1: &str = "unshuffle.studio.1.set";

#[derive(Default)]
pub struct Database(pub BTreeMap<String, String>);

impl Database {
    fn write(&mut self, writes: Vec<KeyWrite>) {
        for (key, text) in writes {
            match text {
                Some(text) => self.0.insert(key, text),
                None => self.0.remove(&key),
            };
        }
    }

    pub fn change(&mut self, changes: Vec<Change>) {
        self.change_in(FIRST, changes);
    }

    fn change_in(&mut self, set: SetId, changes: Vec<Change>) {
        self.write(changes.iter().map(|it| board_set::encode(set, it)).collect());
    }

    fn entries(&self) -> Vec<KeyWrite> {
        self.0.iter().map(|(key, text)| (key.clone(), Some(text.clone()))).collect()
    }

    /// The sets, and how many boards cannot be read.
    fn read(&self) -> (Sets, usize) {
        let mut sets = Sets::default();
        let unreadable = board_set::apply(&mut sets, &self.entries());
        (sets, unreadable)
    }

    /// The first.
    pub fn set(&self) -> BoardSet {
        self.read().0.get(FIRST).clone()
    }

    /// As a tab does when it opens.
    pub(super) fn take_in(&mut self, browser: &Browser) {
        let intake = Intake::gather(browser, &self.entries(), &self.read().0);
        self.write(intake.writes.clone());
        intake.clear_sources(browser);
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
    let mut database = Database::default();
    let unaware = BoardSet::default();
    database.change(unaware.add(boards("a b c"), "1").0);
    let first = database.set();
    database.change(unaware.add(boards("c d"), "2").0);
    database.change(first.move_to(&first.boards()[0].id, &first.boards()[1].id, "2"));
    assert_eq!(database.seeds(), ["b", "a", "c", "d"]);

    let set = database.set();
    database.change(set.drop(Some(&set.boards()[2].id), "3"));
    assert_eq!(database.seeds(), ["b", "a", "d"]);
    database.change(first.drop(None, "4"));
    assert_eq!(database.seeds(), ["d"]);
    database.change(database.set().undo());
    database.change(database.set().sort(Sorting::AsAdded, "5"));
    assert_eq!(database.seeds(), ["a", "b", "d"]);
}

#[test]
fn only_the_last_twenty_drops_keep_their_boards() {
    let mut database = Database::default();
    for drop in 10..35 {
        database.change(database.set().add(boards(&drop.to_string()), &drop.to_string()).0);
        database.change(database.set().drop(None, &drop.to_string()));
    }
    while database.set().last_step().is_some() {
        database.change(database.set().undo());
    }
    assert_eq!(database.seeds(), (15..35).map(|seed| seed.to_string()).collect::<Vec<_>>());
}

#[test]
fn a_board_with_an_unknown_field_opens_and_one_that_cannot_be_read_is_kept() {
    let mut old: Vec<_> = boards("a b c").iter().map(|dealt| serde_json::json!(dealt)).collect();
    old[0]["recipe"]["sparkle"] = 3.into();
    old[1]["code"] = serde_json::json!({"newer": true});
    let browser = Browser::default();
    browser.set_text(SET_1, &set_of_format_1(&old)).unwrap();
    let mut database = Database::default();
    database.take_in(&browser);
    assert_eq!((database.seeds(), database.read().1), (vec!["a".into(), "c".into()], 1));
    assert!(database.set().boards()[0].dealt.recipe.as_ref().unwrap().get().contains("sparkle"));

    for drop in 10..40 {
        database.change(database.set().drop(None, &drop.to_string()));
    }
    database.take_in(&browser);
    assert_eq!((database.seeds().len(), database.read().1), (0, 1));
}

#[test]
fn a_set_of_format_1_leaves_the_small_storage_only_for_the_database() {
    let old: Vec<_> = boards("a b").iter().map(|dealt| serde_json::json!(dealt)).collect();
    let browser = Browser::default();
    browser.set_text(SET_1, &set_of_format_1(&old)).unwrap();
    let mut database = Database::default();
    // This tab closes before it has cleared the source.
    database.write(Intake::gather(&browser, &[], &Sets::default()).writes);
    database.change(database.set().add(boards("new"), "1").0);
    database.take_in(&browser);
    assert_eq!(database.seeds(), ["a", "b", "new"]);
    assert_eq!(browser.text(SET_1), None);

    browser.set_text(SET_1, "{damaged").unwrap();
    database.take_in(&browser);
    assert!(browser.holds("{damaged"));
}

#[test]
fn a_set_that_the_second_release_took_in_and_left_in_place_does_not_come_back() {
    let text = set_of_format_1(&[serde_json::json!(boards("dropped")[0])]);
    let browser = Browser::default();
    browser.set_text(SET_1, &text).unwrap();
    let taken_in = ("studio.2.taken-in".into(), format!("{:016x}", hash(&text)));
    let mut database = Database([taken_in].into());
    database.take_in(&browser);
    assert_eq!((database.seeds().len(), browser.text(SET_1)), (0, None));
}

#[test]
fn writes_that_a_closing_tab_left_over_are_made_by_the_next() {
    let browser = Browser::default();
    let (changes, _) = BoardSet::default().add(boards("a b"), "1");
    let writes: Vec<_> = changes.iter().map(|it| board_set::encode(FIRST, it)).collect();
    board_set::leave_over(&browser, "7", &writes).unwrap();
    let mut database = Database::default();
    database.take_in(&browser);
    assert_eq!((database.seeds().len(), browser.keys("").len()), (2, 0));
}

#[test]
fn every_step_is_undone_to_the_letter() {
    type Step<'a> = &'a dyn Fn(&BoardSet) -> Vec<Change>;
    let mut database = Database::default();
    database.change(BoardSet::default().add(boards("a b c d"), "1").0);
    let id = |set: &BoardSet, place: usize| set.boards()[place].id.clone();
    let steps: [(Act, &str, Step); 6] = [
        (Act::Move, "b c a d", &|set| set.move_to(&id(set, 0), &id(set, 2), "2")),
        (Act::Replace, "b e a d", &|set| {
            set.replace(&id(set, 1), boards("e").remove(0), "3").unwrap().0
        }),
        (Act::Drop, "e a d", &|set| set.drop(Some(&id(set, 0)), "4")),
        (Act::Sort, "a d e", &|set| set.sort(Sorting::AsAdded, "5")),
        (Act::Replace, "e f a", &|set| set.replace_all("Pack", boards("e f a"), "6").0),
        (Act::Delete, "", &|set| set.delete("7")),
    ];
    let mut earlier = Vec::new();
    for (act, seeds, step) in steps {
        earlier.push((database.seeds(), database.set().name().to_owned()));
        database.change(step(&database.set()));
        assert_eq!(
            (database.set().last_step().unwrap().0, &*database.seeds().join(" ")),
            (act, seeds)
        );
    }
    assert_eq!(database.set().name(), "Pack");
    for state in earlier.into_iter().rev() {
        database.change(database.set().undo());
        assert_eq!((database.seeds(), database.set().name().to_owned()), state);
    }
    let set = database.set();
    assert!(
        set.last_step().is_none()
            && set.replace(&id(&set, 0), boards("b").remove(0), "8").is_none()
    );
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
    let mut database = Database::default();
    database.change(BoardSet::default().add(boards("a"), "1").0);
    let first_alone = database.0.clone();
    database.change_in(
        7,
        BoardSet::default().replace_all("Other", boards("a b"), &sets::stamp(1, 1)).0,
    );
    let sizes = |sets: Sets| {
        sets.listed(FIRST).iter().map(|it| (it.boards, it.is_deleted)).collect::<Vec<_>>()
    };
    assert_eq!(sizes(database.read().0), [(1, false), (2, false)]);
    database.change_in(7, database.read().0.get(7).delete(&sets::stamp(DAY, 1)));
    assert_eq!(sizes(database.read().0), [(1, false), (0, true)]);
    assert!(database.read().0.expire(31 * DAY).is_empty());
    for (set, change) in database.read().0.expire(31 * DAY + 1) {
        database.change_in(set, vec![change]);
    }
    assert_eq!(sizes(database.read().0), [(1, false)]);
    database.0.retain(|_, text| !["", "[]"].contains(&text.as_str()));
    assert_eq!(database.0, first_alone);
}

#[test]
fn a_sketch_is_stored_like_a_board() {
    let (browser, own) = (Browser::default(), Browser::default());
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
    let browser = Browser::default();
    let tabs = [Browser::default(), Browser::default()];
    let restore = |tab| DraftTab::restore(&browser, tab, browser.now().millis);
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
    let browser = Browser::default();
    let own = Browser::default();
    let mut tab = DraftTab::default();
    for (round, walls) in [1, 2].into_iter().chain([3; 40]).enumerate() {
        browser.set_full(walls == 2);
        let stored = tab.change(&browser, &own, draft(walls), round as u64);
        tab.close(&browser, &own);
        assert_eq!((stored.is_ok(), tab.is_saved()), (walls != 2, walls != 2));
    }
    let earlier = DraftTab::default().earlier(&browser);
    assert_eq!(earlier.iter().map(Draft::count).collect::<Vec<_>>(), [3, 2, 1]);
}
