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
const RECALLS: [(Recall, &str); 3] =
    [(Recall::Left, "left"), (Recall::Missed, "missed"), (Recall::Known, "known")];

/// How the player last did at a position of the repertoire, in the order in which such are asked again.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Recall {
    /// Another pit was sown in a game.
    Left,
    /// Another pit was sown in a test.
    Missed,
    Known,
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

    pub fn was_finished_since(&self, practice: Practice, time: u64) -> bool {
        self.finished(practice) >= Some(self.past(time))
    }

    pub fn was_finished_today(&self, practice: Practice) -> bool {
        self.finished(practice).is_some_and(|at| self.days_since(at) == 0)
    }

    pub fn note_try(&self, opening: &Opening, is_known: bool) {
        self.note(opening, if is_known { Recall::Known } else { Recall::Missed });
    }

    /// Notes that the player left the repertoire in a game of this time. That counts only once they have
    /// taken its test, and not against what they have shown since.
    pub fn note_departure(&self, opening: &Opening, time: u64) {
        let is_taken_up = self.finished(Practice::test_of(opening.seat())).is_some();
        if is_taken_up && self.recall(opening).is_none_or(|(_, at)| at <= time) {
            self.note(opening, Recall::Left);
        }
    }

    /// Whether the player found the pit last time; `None` if they have not met the position.
    pub fn knows(&self, opening: &Opening) -> Option<bool> {
        self.recall(opening).map(|(recall, _)| recall == Recall::Known)
    }

    /// How many of a seat's positions the player found last time.
    pub fn known(&self, seat: Seat) -> usize {
        self.recalls(seat).filter(|&(recall, _)| recall == Recall::Known).count()
    }

    /// Whether a position in which the player left the repertoire has yet to be asked again.
    pub fn has_departure(&self, seat: Seat) -> bool {
        self.recalls(seat).any(|(recall, _)| recall == Recall::Left)
    }

    /// How many of a seat's missed positions are due to be asked again.
    pub fn due(&self, seat: Seat) -> usize {
        self.recalls(seat)
            .filter(|&(recall, at)| {
                recall == Recall::Missed && self.days_since(at) >= DAYS_UNTIL_BACK
            })
            .count()
    }

    /// A seat's positions in the order in which to ask them: the missed, the new, and then the known,
    /// with the longest unasked first.
    pub fn to_ask(&self, seat: Seat) -> Vec<&'static Opening> {
        let mut openings: Vec<_> = Repertoire::shipped().of(seat).collect();
        openings.sort_by_cached_key(|it| self.recall(it).unwrap_or((Recall::Missed, u64::MAX)));
        openings
    }

    fn note(&self, opening: &Opening, recall: Recall) {
        self.put(&opening_key(opening), RECALLS[recall as usize].1);
    }

    fn recall(&self, opening: &Opening) -> Option<(Recall, u64)> {
        let (word, at) = self.get(&opening_key(opening))?;
        Some((RECALLS.iter().find(|it| it.1 == word)?.0, at))
    }

    fn recalls(&self, seat: Seat) -> impl Iterator<Item = (Recall, u64)> {
        Repertoire::shipped().of(seat).filter_map(|it| self.recall(it))
    }

    fn days_since(&self, time: u64) -> u32 {
        day_of(&*self.clock, self.now()) - day_of(&*self.clock, time)
    }

    /// A time that has yet to come is from a clock that was wrong, and counts as long ago.
    fn past(&self, time: u64) -> u64 {
        if time > self.now() { 0 } else { time }
    }

    fn get(&self, key: &str) -> Option<(String, u64)> {
        let text = self.storage.get(key)?;
        read(&text).map(|(state, at)| (state.to_owned(), self.past(at)))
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
