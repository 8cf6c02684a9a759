//! This device's side of the server's copy: it sends what is unsent, and stores what comes back.
//!
//! A call may be lost, come late or come twice, and several tabs may call at once. Entries stay unsent
//! until an answer says that they are kept, and merging them again does no harm.
//!
//! Stability: the key of the [`Bookmark`], and its fields.

use serde::{Deserialize, Serialize};

use super::database::{BUNDLES_AT_ONCE, Origin, STORED, UNSENT, store};
use super::{Database, INDEXED, NotStored, keeper};
use crate::model::json;
use crate::model::record::copy::{
    Answer, BATCH_BYTES, Behind, Call, MOST_BUNDLE_BYTES, Standing, TOO_LARGE,
};
use crate::model::record::{Bundle, Entry, Record};

const BOOKMARK: &str = "copy.1";

/// How far this device has come with the server. It has none until it has called.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Bookmark {
    standing: Standing,
    round: Option<i64>,
    since: i64,
    /// Whether entries that were sent in an earlier round have yet to be marked as unsent again.
    must_resend: bool,
    /// Whether the cookie may have changed since, and with it the standing.
    #[serde(default)]
    must_ask: bool,
}

/// How an exchange has left things.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Outcome {
    pub standing: Standing,
    pub behind: Option<Behind>,
    /// Whether the server went silent, so that this device may lack something of the copy.
    pub is_cut_short: bool,
}

impl From<NotStored> for Behind {
    fn from(NotStored: NotStored) -> Self {
        Self::NoStorage
    }
}

/// Unsent bundles, up to the size of a call.
#[derive(Default)]
struct Batch {
    keys: Vec<String>,
    texts: Vec<String>,
    /// Of each, the lines that a later release has written, and only that can send.
    unread: Vec<Option<String>>,
    entries: Vec<Entry>,
    /// Whether others come after them.
    has_more: bool,
    /// Whether one was passed over, which the server would refuse.
    has_one_too_large: bool,
}

/// What the last exchange of any tab has learnt.
pub async fn last_standing() -> Option<Standing> {
    Some(read_bookmark(INDEXED).await.ok()??.standing)
}

/// The same as [`exchange`], on this page's record.
pub async fn bring_up_to_date(call: impl AsyncFn(Call) -> Result<Answer, Behind>) -> Outcome {
    let outcome = exchange(INDEXED, call, keeper::receive).await;
    match keeper::stored().await {
        Ok(()) => outcome,
        Err(NotStored) => Outcome { behind: Some(Behind::NoStorage), ..outcome },
    }
}

/// Makes the next exchange call the server, be it that of a later page.
pub async fn expect_a_new_cookie(database: &impl Database) {
    let note = |mut held: Vec<Option<String>>| {
        let bookmark = parse(held.pop().flatten());
        Vec::from_iter(bookmark.map(|it| write(&Bookmark { must_ask: true, ..it })))
    };
    // Without its database, a device makes no exchange at all.
    database.update(&[BOOKMARK.into()], &note).await.ok();
}

/// Calls until the device and the copy hold the same, or something fails. `receive` is given the
/// server's entries once they are stored. A device that has no copy and nothing to keep calls only
/// once, until [`expect_a_new_cookie`].
pub async fn exchange(
    database: &impl Database,
    call: impl AsyncFn(Call) -> Result<Answer, Behind>,
    receive: impl AsyncFn(&Record),
) -> Outcome {
    let failure = call_until_even(database, call, receive).await.err();
    let standing = read_bookmark(database).await.ok().flatten().unwrap_or_default().standing;
    let is_wanted = matches!(standing, Standing::NoCopy | Standing::Kept(_));
    let batch = read_batch(database, "").await.unwrap_or_default();
    let has_work = match standing {
        Standing::Kept(_) => !batch.entries.is_empty() || batch.has_one_too_large,
        _ => batch.is_worth_a_copy(),
    };
    let is_cut_short = failure == Some(Behind::Unreachable);
    Outcome { standing, is_cut_short, behind: failure.filter(|_| is_wanted && has_work) }
}

async fn call_until_even(
    database: &impl Database,
    call: impl AsyncFn(Call) -> Result<Answer, Behind>,
    receive: impl AsyncFn(&Record),
) -> Result<(), Behind> {
    // The unsent keys up to this one have had their turn.
    let mut last_key = String::new();
    let mut refusal = None;
    let mut was_given_a_cookie = false;
    loop {
        let known = read_bookmark(database).await?;
        let settled = known.as_ref().filter(|it| !it.must_ask).map(|it| it.standing);
        let bookmark = known.unwrap_or_default();
        // That holds even if the cookie which says so is gone.
        if settled == Some(Standing::TurnedOff) {
            return Ok(());
        }
        if bookmark.must_resend && bookmark.round.is_some() {
            mark_all_as_unsent(database, bookmark.round).await?;
            last_key.clear();
            continue;
        }
        let mut batch = read_batch(database, &last_key).await?;
        let wants_a_copy =
            batch.is_worth_a_copy() || bookmark.round.is_some() || bookmark.must_resend;
        if settled == Some(Standing::NoCopy) && !wants_a_copy {
            return Ok(());
        }
        // Nothing leaves the device until the server has said that it keeps a copy.
        if bookmark.round.is_none() {
            batch = Batch::default();
        }
        let Bookmark { round, since, .. } = bookmark;
        let entries = std::mem::take(&mut batch.entries);
        let mut answer = call(Call { wants_a_copy, round, since, entries }).await?;

        let news = Record::from_iter(std::mem::take(&mut answer.entries));
        store(database, &news, Origin::Server).await?;
        receive(&news).await;
        note_answer(database, round, &batch, &answer).await?;
        match answer.standing {
            Standing::Kept(_) if answer.round != round => last_key.clear(),
            Standing::Kept(_) => {
                refusal = answer.refusal.map(|it| Behind::Refused(it.reason)).or(refusal);
                if batch.has_one_too_large {
                    refusal = Some(Behind::Refused(TOO_LARGE.into()));
                }
                if !answer.has_more && !batch.has_more {
                    return refusal.map_or(Ok(()), Err);
                }
                last_key = batch.keys.pop().unwrap_or(last_key);
            }
            Standing::NoCopy if wants_a_copy && was_given_a_cookie => {
                return Err(answer
                    .refusal
                    .map_or(Behind::NoCookies, |it| Behind::Refused(it.reason)));
            }
            Standing::NoCopy if wants_a_copy => was_given_a_cookie = true,
            Standing::NoCopy | Standing::TurnedOff | Standing::NotOffered => return Ok(()),
        }
    }
}

impl Batch {
    fn is_worth_a_copy(&self) -> bool {
        self.has_more || self.entries.iter().any(Entry::is_worth_a_copy)
    }
}

async fn read_batch(database: &impl Database, after: &str) -> Result<Batch, NotStored> {
    let mut batch = Batch::default();
    let mut bytes = 0;
    for key in database.keys(UNSENT).await?.into_iter().filter(|key| key.as_str() > after) {
        if bytes >= BATCH_BYTES {
            batch.has_more = true;
            break;
        }
        let Some(text) = database.read(&key).await? else { continue };
        if text.len() > MOST_BUNDLE_BYTES {
            batch.has_one_too_large = true;
            continue;
        }
        let bundle = Bundle::parse(&text);
        bytes += text.len();
        batch.keys.push(key);
        batch.texts.push(text);
        batch.unread.push(bundle.unread());
        batch.entries.extend(bundle.into_entries());
    }
    Ok(batch)
}

/// Moves the bookmark, and takes what the server has kept off the unsent. An answer is passed over if
/// another tab has begun another round since the call.
async fn note_answer(
    database: &impl Database,
    called_in: Option<i64>,
    batch: &Batch,
    answer: &Answer,
) -> Result<(), NotStored> {
    let refused = answer.refusal.as_ref().map_or(&[][..], |it| &it.bundles);
    let note = |mut held: Vec<Option<String>>| {
        let old = parse(held.pop().flatten()).unwrap_or_default();
        let Answer { standing, round, since, .. } = *answer;
        if old.round != called_in {
            return Vec::new();
        }
        if round != called_in {
            let must_resend = old.must_resend || old.round.is_some();
            return vec![write(&Bookmark {
                standing,
                round,
                since: 0,
                must_resend,
                must_ask: false,
            })];
        }
        let mut writes = vec![write(&Bookmark {
            standing,
            since: since.max(old.since),
            must_ask: false,
            ..old
        })];
        for (place, (key, held)) in batch.keys.iter().zip(held).enumerate() {
            let is_refused = refused.iter().any(|name| *name == key[UNSENT.len()..]);
            if held.as_ref() == Some(&batch.texts[place]) && !is_refused {
                writes.push((key.clone(), batch.unread[place].clone()));
            }
        }
        writes
    };
    database.update(&[&batch.keys[..], &[BOOKMARK.into()]].concat(), &note).await
}

async fn mark_all_as_unsent(database: &impl Database, round: Option<i64>) -> Result<(), NotStored> {
    for keys in database.keys(STORED).await?.chunks(BUNDLES_AT_ONCE) {
        let unsent = || keys.iter().map(|key| key.replacen(STORED, UNSENT, 1));
        database.update(keys, &|held| unsent().zip(held).collect()).await?;
    }
    let finish = |mut held: Vec<Option<String>>| {
        let bookmark = parse(held.pop().flatten()).filter(|it| it.round == round);
        Vec::from_iter(bookmark.map(|it| write(&Bookmark { must_resend: false, ..it })))
    };
    database.update(&[BOOKMARK.into()], &finish).await
}

async fn read_bookmark(database: &impl Database) -> Result<Option<Bookmark>, NotStored> {
    Ok(parse(database.read(BOOKMARK).await?))
}

/// After one that is damaged, nothing is taken for sent.
fn parse(text: Option<String>) -> Option<Bookmark> {
    Some(json::read(&text?).unwrap_or(Bookmark { must_resend: true, ..Bookmark::default() }))
}

fn write(bookmark: &Bookmark) -> (String, Option<String>) {
    (BOOKMARK.into(), Some(serde_json::to_string(bookmark).expect("a bookmark is plain data")))
}
