//! The sets as a signal, kept in the record.

use leptos::prelude::*;
use unshuffle_protocol::Dealt;

use crate::browser::{self, clock, loading, slices};
use crate::model::messages::{Added, Status, StudioMessage};
use crate::model::record::{Record, Topic};
use crate::model::studio::board_set::{BoardSet, Change};
use crate::model::studio::sets::{self, Listed, SetId, Sets};
use crate::pages::record::{Copying, use_copying};
use crate::storage::keeper::{self, News};
use crate::storage::{LOCAL, THIS_TAB, board_set};
use crate::ui::status_line::{Announcer, use_status};
use crate::ui::{on_mount, spawn};

/// Few enough to be no long task.
const BOARDS_READ_AT_ONCE: usize = 1_000;

/// The set that is open, or one that [`StoredSet::pinned`] has fixed.
#[derive(Clone, Copy)]
pub struct StoredSet {
    sets: RwSignal<Sets>,
    open: RwSignal<SetId>,
    pinned: Option<SetId>,
    just_deleted: RwSignal<Option<SetId>>,
    pub status: Announcer,
    /// Whether the last write failed.
    pub is_unsaved: RwSignal<bool>,
    /// Stored boards that this release cannot read.
    pub unreadable: RwSignal<usize>,
    /// The time of this tab's last stamp, and the number that tells its stamps from another's.
    last_stamp: StoredValue<(u64, u32)>,
}

/// Gives the page's components the open set, which is empty until the record has been read.
pub fn provide_set() {
    let set = StoredSet {
        sets: RwSignal::default(),
        open: RwSignal::default(),
        pinned: None,
        just_deleted: RwSignal::new(None),
        status: use_status(),
        is_unsaved: RwSignal::new(false),
        unreadable: RwSignal::new(0),
        last_stamp: StoredValue::default(),
    };
    let copying = use_copying();
    on_mount(move || set.load(copying));
    provide_context(set);
}

pub fn use_set() -> StoredSet {
    expect_context()
}

impl StoredSet {
    pub fn id(self) -> SetId {
        self.pinned.unwrap_or_else(|| self.open.get())
    }

    /// For work that takes a while, so that its result lands here whichever set is open by then.
    pub fn pinned(self) -> Self {
        self.other(self.id())
    }

    /// The same for work that adds boards. A deleted set takes none, and so another is begun.
    pub fn pinned_for_boards(self) -> Self {
        let is_deleted = self.sets.read().is_deleted(self.id());
        if is_deleted { self.begin_another("") } else { self.pinned() }
    }

    /// Deletes the open set, and opens an empty one.
    pub fn delete(self) {
        self.change(|set, stamp| set.delete(stamp));
        let deleted = self.id();
        self.begin_another("");
        self.just_deleted.set(Some(deleted));
    }

    /// The set whose last step Undo takes back: the open one, or else one that has just been deleted.
    pub fn to_undo_in(self) -> Self {
        let has_a_step = self.with(|set| set.last_step().is_some());
        self.just_deleted.get().filter(|_| !has_a_step).map_or(self, |id| self.other(id))
    }

    pub fn other(self, id: SetId) -> Self {
        Self { pinned: Some(id), ..self }
    }

    pub fn with<T>(self, read: impl FnOnce(&BoardSet) -> T) -> T {
        read(self.sets.read().get(self.id()))
    }

    pub fn pack_name(self) -> String {
        self.with(|set| StudioMessage::set_name(set.name()).into())
    }

    pub fn listed(self) -> Vec<Listed> {
        self.sets.read().listed(self.open.get())
    }

    pub fn open(self, id: SetId) {
        self.open.set(id);
        self.just_deleted.set(None);
        board_set::note_open_set(LOCAL, THIS_TAB, id);
    }

    /// Opens a set that is new. One without a name is stored only once it has a board.
    pub fn begin_another(self, name: &str) -> Self {
        let id = new_set_id();
        self.open(id);
        let set = self.other(id);
        set.change(|_, _| vec![Change::name(name)]);
        set
    }

    fn load(self, copying: Copying) {
        self.last_stamp.set_value((0, browser::random_number()));
        self.open(board_set::open_set(LOCAL, THIS_TAB).unwrap_or_else(new_set_id));
        keeper::listen(move |news| {
            if let News::FromAnotherTab(news) | News::FromElsewhere(news) = news {
                spawn(self.read(names_in(news)));
            }
        });
        spawn(loading::before_ready(async move {
            self.read(keeper::read(names_in)).await;
            spawn(self.expire(copying));
        }));
    }

    /// Ends the sets that were deleted long ago, unless another device has brought them back.
    async fn expire(self, copying: Copying) {
        let expired = || self.sets.read().expire(clock::now().millis);
        if !expired().is_empty() && !copying.bring_up_to_date().await.is_cut_short {
            self.read(keeper::read(names_in)).await;
            self.write(expired());
        }
    }

    /// Applies these choices as the record has them by then.
    async fn read(self, names: Vec<String>) {
        for some in names.chunks(BOARDS_READ_AT_ONCE) {
            let unreadable = keeper::read(|record| {
                let choices = some.iter().filter_map(|name| record.choice(Topic::Set, name));
                board_set::apply(&mut self.sets.write(), choices)
            });
            *self.unreadable.write() += unreadable;
            slices::pause().await;
        }
        // A new device shows the sets that the copy brings, and not an empty one of its own.
        let other = self.sets.read().in_the_place_of(self.open.get());
        other.into_iter().for_each(|id| self.open(id));
    }

    fn write(self, changes: Vec<(SetId, Change)>) {
        let now = clock::now().millis;
        keeper::change(|memory| {
            changes.iter().for_each(|(id, change)| board_set::write(memory, *id, change, now));
        });
        self.sets.write().apply(changes);
    }

    /// Shows a change at once, and begins to store it. [`Self::save`] tells how that went.
    pub fn change(self, make: impl FnOnce(&BoardSet, &str) -> Vec<Change>) {
        self.change_and_tell(|set, stamp| (make(set, stamp), ()));
    }

    /// The same for a change that has more to tell.
    pub fn change_and_tell<T>(self, make: impl FnOnce(&BoardSet, &str) -> (Vec<Change>, T)) -> T {
        let stamp = self.stamp();
        let (changes, more) = self.with(|set| make(set, &stamp));
        self.write(changes.into_iter().map(|change| (self.id(), change)).collect());
        more
    }

    /// Adds the boards that are not in the set yet.
    pub fn add(self, boards: Vec<Dealt>) -> Added {
        self.change_and_tell(|set, stamp| set.add(boards, stamp))
    }

    /// Gives the new board's id, if it took the other's place.
    pub fn replace(self, id: &str, new: Dealt) -> Option<String> {
        let new_id = self.change_and_tell(|set, stamp| match set.replace(id, new, stamp) {
            Some((changes, new_id)) => (changes, Some(new_id)),
            None => (Vec::new(), None),
        });
        let place = new_id.as_ref().and_then(|id| self.with(|set| set.place_of(id)));
        self.save(Some(
            place.map_or(StudioMessage::NotReplaced, |at| StudioMessage::Replaced(at + 1)).into(),
        ));
        new_id
    }

    /// `news` is said once the changes so far are stored, or with word that they are not.
    pub fn save(self, news: Option<Status>) {
        let reply = self.status.reply();
        spawn(async move {
            let is_saved = keeper::stored().await.is_ok();
            self.is_unsaved.set(!is_saved);
            match news {
                Some(news) if is_saved => reply(news),
                Some(news) => self.status.say(news.and(StudioMessage::SetNotSaved)),
                None => {}
            }
        });
    }

    fn stamp(self) -> String {
        let (millis, tab) = &mut *self.last_stamp.write_value();
        *millis = clock::now().millis.max(*millis + 1);
        sets::stamp(*millis, *tab)
    }
}

/// The last digits keep apart two tabs that begin a set at once.
fn new_set_id() -> SetId {
    1_000 * clock::now().millis + u64::from(browser::random_number() % 1_000)
}

/// The names of the choices about sets. With orders and drops first, no board shows in a wrong place.
fn names_in(record: &Record) -> Vec<String> {
    let mut choices: Vec<_> = record.choices(Topic::Set).collect();
    choices.sort_by_key(|choice| (board_set::is_board(choice), &choice.name));
    choices.into_iter().map(|choice| choice.name.clone()).collect()
}
