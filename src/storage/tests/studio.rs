use unshuffle_engine::Recipe;
use unshuffle_worker::Dealt;

use super::*;
use crate::model::studio::board_set::{BoardSet, Change, Sorting};
use crate::model::studio::draft::{Draft, Tool};
use crate::storage::board_set::{self, Intake, KeyWrite};
use crate::storage::drafts::DraftTab;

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
        self.write(changes.iter().map(board_set::encode).collect());
    }

    fn entries(&self) -> Vec<KeyWrite> {
        self.0.iter().map(|(key, text)| (key.clone(), Some(text.clone()))).collect()
    }

    /// The set, and how many boards cannot be read.
    fn read(&self) -> (BoardSet, usize) {
        let mut set = BoardSet::default();
        let unreadable = board_set::apply(&mut set, &self.entries());
        (set, unreadable)
    }

    pub fn set(&self) -> BoardSet {
        self.read().0
    }

    /// As a tab does when it opens.
    pub(super) fn take_in(&mut self, browser: &Browser) {
        let intake = Intake::gather(browser, &self.entries(), &self.set());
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
    database.change(first.swap(&first.boards()[0].id, &first.boards()[1].id));
    assert_eq!(database.seeds(), ["b", "a", "c", "d"]);

    let set = database.set();
    database.change(set.drop(Some(&set.boards()[2].id), "3"));
    assert_eq!(database.seeds(), ["b", "a", "d"]);
    database.change(first.drop(None, "4"));
    assert_eq!(database.seeds(), ["d"]);
    database.change(database.set().undo_drop());
    database.change(database.set().sort(Sorting::AsAdded));
    assert_eq!(database.seeds(), ["a", "b", "d"]);
}

#[test]
fn only_the_last_twenty_drops_keep_their_boards() {
    let mut database = Database::default();
    for drop in 10..35 {
        database.change(database.set().add(boards(&drop.to_string()), &drop.to_string()).0);
        database.change(database.set().drop(None, &drop.to_string()));
    }
    while database.set().can_undo_drop() {
        database.change(database.set().undo_drop());
    }
    assert_eq!(database.seeds(), (15..35).map(|seed| seed.to_string()).collect::<Vec<_>>());
}

#[test]
fn a_board_with_an_unknown_field_opens_and_one_that_cannot_be_read_is_kept() {
    let mut old: Vec<_> = boards("a b c").iter().map(|dealt| serde_json::json!(dealt)).collect();
    old[0]["recipe"]["sparkle"] = 3.into();
    old[1]["code"] = serde_json::json!({"newer": true});
    let browser = Browser::default();
    browser.set_text("unshuffle.studio.1.set", &set_of_format_1(&old)).unwrap();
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
fn what_a_tab_of_format_1_adds_later_is_taken_in_too() {
    let old: Vec<_> = boards("a b c").iter().map(|dealt| serde_json::json!(dealt)).collect();
    let browser = Browser::default();
    let mut database = Database::default();
    browser.set_text("unshuffle.studio.1.set", &set_of_format_1(&old[..2])).unwrap();
    database.take_in(&browser);
    database.change(database.set().drop(Some(&database.set().boards()[0].id), "1"));
    database.change(database.set().add(boards("new"), "2").0);
    browser.set_text("unshuffle.studio.1.set", &set_of_format_1(&old)).unwrap();
    database.take_in(&browser);
    assert_eq!(database.seeds(), ["b", "new", "c"]);
}

#[test]
fn writes_that_a_closing_tab_left_over_are_made_by_the_next() {
    let browser = Browser::default();
    let (changes, _) = BoardSet::default().add(boards("a b"), "1");
    let writes: Vec<_> = changes.iter().map(board_set::encode).collect();
    board_set::leave_over(&browser, "7", &writes).unwrap();
    let mut database = Database::default();
    database.take_in(&browser);
    assert_eq!((database.seeds().len(), browser.keys("").len()), (2, 0));
}

fn draft(walls: u8) -> Draft {
    let mut draft = Draft::empty(GameKind::Gridlock).unwrap();
    let wall = Tool::Place(crate::model::studio::draft::Kind::Wall, [1, 1]);
    (0..walls).for_each(|column| draft.press(wall, [0, column]).unwrap());
    draft
}

#[test]
fn each_tab_reloads_its_own_draft_and_can_bring_back_the_others() {
    let browser = Browser::default();
    let tabs = [Browser::default(), Browser::default()];
    let restore = |tab| DraftTab::restore(&browser, tab, browser.now().millis);
    let walls = |draft: &Draft| draft.pieces.len();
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
    assert_eq!(earlier.iter().map(|it| it.pieces.len()).collect::<Vec<_>>(), [3, 2, 1]);
}
