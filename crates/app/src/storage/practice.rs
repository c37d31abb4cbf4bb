//! When each practice was last finished, and how the player did at each position of the repertoire.
//! There are a few dozen keys at most, so they stay out of the archive.

use std::rc::Rc;

use coach::openings::{Opening, Repertoire, Seat};

use super::{
    Fallback,
    device::Clock,
    progress::{DAYS_UNTIL_BACK, day_of},
};
use crate::model::path::Practice;

const PRACTICE: &str = "mancala.practice.";
const OPENING: &str = "mancala.opening.";
const FINISHED: &str = "finished";
const KNOWN: &str = "known";
const MISSED: &str = "missed";

/// How the player last did at a position of the repertoire.
#[derive(Clone, Copy)]
struct Recall {
    is_known: bool,
    at: u64,
}

/// All times are in milliseconds since 1970.
pub struct PracticeLog {
    storage: Rc<Fallback>,
    clock: Rc<dyn Clock>,
}

impl PracticeLog {
    pub const fn open(storage: Rc<Fallback>, clock: Rc<dyn Clock>) -> Self {
        Self { storage, clock }
    }

    pub fn now(&self) -> u64 {
        self.clock.now()
    }

    pub fn finish(&self, practice: Practice) {
        self.put(&practice_key(practice), FINISHED);
    }

    /// When the practice was last finished, if it ever was.
    pub fn finished(&self, practice: Practice) -> Option<u64> {
        self.get(&practice_key(practice)).map(|it| it.1)
    }

    pub fn was_finished_today(&self, practice: Practice) -> bool {
        self.finished(practice).is_some_and(|at| self.days_since(at) == 0)
    }

    pub fn note(&self, opening: &Opening, is_known: bool) {
        self.put(&opening_key(opening), if is_known { KNOWN } else { MISSED });
    }

    /// Whether the player found the pit when last asked; `None` if they have not been.
    pub fn knows(&self, opening: &Opening) -> Option<bool> {
        self.recall(opening).map(|it| it.is_known)
    }

    /// When each of a seat's missed positions was missed.
    pub fn misses(&self, seat: Seat) -> impl Iterator<Item = u64> {
        let recalls = Repertoire::shipped().of(seat).filter_map(|it| self.recall(it));
        recalls.filter(|it| !it.is_known).map(|it| it.at)
    }

    /// How many of a seat's missed positions are due to be asked again.
    pub fn due(&self, seat: Seat) -> usize {
        self.misses(seat).filter(|&at| self.days_since(at) >= DAYS_UNTIL_BACK).count()
    }

    /// A seat's positions in the order in which to ask them: the missed, the new, and then the known,
    /// with the longest unasked first.
    pub fn to_ask(&self, seat: Seat) -> Vec<&'static Opening> {
        let mut openings: Vec<_> = Repertoire::shipped().of(seat).collect();
        openings.sort_by_cached_key(|it| match self.recall(it) {
            Some(Recall { is_known: false, at }) => (0, at),
            None => (1, 0),
            Some(Recall { at, .. }) => (2, at),
        });
        openings
    }

    fn recall(&self, opening: &Opening) -> Option<Recall> {
        self.get(&opening_key(opening)).map(|(state, at)| Recall { is_known: state == KNOWN, at })
    }

    fn days_since(&self, time: u64) -> u32 {
        day_of(&*self.clock, self.now()) - day_of(&*self.clock, time)
    }

    /// A time that has yet to come is from a clock that was wrong, and counts as long ago.
    fn get(&self, key: &str) -> Option<(String, u64)> {
        let text = self.storage.get(key)?;
        read(&text).map(|(state, at)| (state.to_owned(), if at > self.now() { 0 } else { at }))
    }

    fn put(&self, key: &str, state: &str) {
        self.storage.set(key, &format!("{state} {}", self.now()));
    }
}

/// Whether the key is one of these, and another device's value is the later one.
pub fn is_later(key: &str, theirs: &str, ours: &str) -> bool {
    let time = |text| read(text).map(|it| it.1);
    [PRACTICE, OPENING].iter().any(|it| key.starts_with(it)) && time(theirs) > time(ours)
}

fn read(text: &str) -> Option<(&str, u64)> {
    let (state, time) = text.split_once(' ')?;
    Some((state, time.parse().ok()?))
}

fn practice_key(practice: Practice) -> String {
    format!("{PRACTICE}{}", practice.word())
}

/// The pit is part of the key, so a release that teaches another pit asks the position afresh.
fn opening_key(opening: &Opening) -> String {
    format!("{OPENING}{}.{}{}", opening.seat().word(), opening.line.digits(), opening.sowing.pit())
}
