//! The player's progress with puzzles, and which one comes next.

use std::{collections::BTreeMap, rc::Rc};

use coach::{
    Theme,
    puzzles::{Bank, Rating, practice_for},
};
use kalah::{Pit, Position};

use super::{
    Fallback,
    device::Clock,
    ledger::{Entry, Ledger},
};
use crate::model::{Day, Overview, PuzzleId, PuzzleSet};

const PREFIX: &str = "mancala.puzzle.";
const RATING: &str = "mancala.puzzle-rating";
const UNREADABLE_RATINGS: &str = "mancala.unreadable-ratings";
const STATES: [(State, &str); 3] =
    [(State::New, "new"), (State::Missed, "missed"), (State::Solved, "solved")];
pub(super) const DAYS_UNTIL_BACK: Day = 3;
const DAYS_LISTED: usize = 7;
const MISSED_LISTED: usize = 10;
const MINUTES_IN_A_DAY: u64 = 24 * 60;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum State {
    /// An own mistake that has yet to be tried.
    New,
    Missed,
    Solved,
}

/// How the player stands with one puzzle.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tried {
    state: State,
    /// When the puzzle came to be in that state.
    day: Day,
    /// The best pits of an own mistake, a digit each.
    best: String,
}

pub fn id_of(key: &str) -> Option<PuzzleId> {
    PuzzleId::read(key.strip_prefix(PREFIX)?)
}

impl Entry for Tried {
    type Id = PuzzleId;

    fn id_of(key: &str) -> Option<PuzzleId> {
        id_of(key)
    }

    fn keys(id: PuzzleId) -> Vec<String> {
        vec![format!("{PREFIX}{id}")]
    }

    fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let state = words.next()?;
        Some(Self {
            state: STATES.iter().find(|it| it.1 == state)?.0,
            day: words.next()?.parse().ok()?,
            best: words.next().unwrap_or_default().to_owned(),
        })
    }

    fn write(&self) -> String {
        format!("{} {} {}", STATES[self.state as usize].1, self.day, self.best).trim_end().into()
    }

    fn merged(self, other: Self) -> Self {
        self.max(other)
    }

    /// A later day in the archive is from a clock that was wrong.
    fn over(self, archived: Self) -> Self {
        if self.state >= archived.state { self } else { archived }
    }
}

impl Tried {
    const fn is_solved(&self) -> bool {
        matches!(self.state, State::Solved)
    }

    /// A day that has yet to come, even in another time zone, is from a clock that was wrong.
    const fn is_due(&self, today: Day) -> bool {
        !self.is_solved() && (self.day > today + 1 || today >= self.day + DAYS_UNTIL_BACK)
    }
}

pub struct PuzzleProgress {
    pub tried: Ledger<Tried>,
    storage: Rc<Fallback>,
    clock: Rc<dyn Clock>,
}

impl PuzzleProgress {
    pub fn open(storage: Rc<Fallback>, clock: Rc<dyn Clock>) -> Self {
        Self { tried: Ledger::over(Rc::clone(&storage)), storage, clock }
    }

    pub fn today(&self) -> Day {
        day_of(&*self.clock, self.clock.now())
    }

    pub fn has_tried(&self, id: PuzzleId) -> bool {
        self.tried.get(id).is_some()
    }

    pub fn is_due(&self, id: PuzzleId) -> bool {
        self.tried.get(id).is_some_and(|it| it.is_due(self.today()))
    }

    /// Notes a try. Only the first try at a graded puzzle moves the rating.
    pub fn note(&mut self, id: PuzzleId, grade: Option<u8>, is_solved: bool) {
        let state = if is_solved { State::Solved } else { State::Missed };
        match (self.tried.get(id), grade) {
            (Some(old), _) if old.is_solved() => {}
            // The player saw the answer today, so this try proves nothing.
            (Some(old), _) if old.state == State::Missed && old.day == self.today() => {}
            (Some(old), _) => self.put(id, state, &old.best),
            (None, Some(grade)) => {
                let Rating { points, tries } = self.rating().after(grade, is_solved);
                self.set_unreadable_rating_aside();
                self.storage.set(RATING, &format!("{points} {tries}"));
                self.put(id, state, "");
            }
            // Someone else's mistake, from a link.
            (None, None) => {}
        }
    }

    /// Makes a puzzle of a position in which the player went wrong.
    pub fn adopt(&mut self, position: Position, best: &[Pit]) {
        let id = PuzzleId::Own(position);
        if !self.has_tried(id) {
            self.put(id, State::New, &best.iter().map(Pit::to_string).collect::<String>());
        }
    }

    /// Whether the puzzle stands as missed, and so will be set again.
    pub fn will_return(&self, id: PuzzleId) -> bool {
        self.tried.get(id).is_some_and(|it| !it.is_solved())
    }

    /// The best pits that were noted when a position was adopted.
    pub fn best_pits(&self, position: Position) -> Option<Vec<Pit>> {
        let digits = self.tried.get(PuzzleId::Own(position))?.best;
        let best = position.legal_pits().filter(|it| digits.contains(&it.to_string()));
        Some(best.collect::<Vec<_>>()).filter(|best| !best.is_empty())
    }

    /// The first missed puzzle after `last` that is due to be set again.
    pub fn due(&self, bank: &Bank, last: Option<PuzzleId>) -> Option<PuzzleId> {
        self.all_due(bank).filter(|&id| Some(id) > last).min()
    }

    pub fn all_due(&self, bank: &Bank) -> impl Iterator<Item = PuzzleId> {
        let today = self.today();
        // A later release may have left progress with puzzles that this one lacks.
        let exists =
            |id: &PuzzleId| !matches!(*id, PuzzleId::Listed(number) if bank.get(number).is_none());
        self.tried.all().filter(move |it| it.1.is_due(today)).map(|it| it.0).filter(exists)
    }

    /// The theme of each of the bank's puzzles that the player has solved.
    pub fn solved_themes(&self, bank: &Bank) -> Vec<Theme> {
        let solved = self.tried.all().filter(|it| it.1.is_solved());
        let themes = solved.filter_map(|(id, _)| match id {
            PuzzleId::Listed(number) => bank.get(number).map(|it| it.theme),
            PuzzleId::Own(_) => None,
        });
        themes.collect()
    }

    /// The puzzle of a set that follows the `last` one; `None` if the set has no more.
    pub fn next(&self, bank: &Bank, set: PuzzleSet, last: Option<PuzzleId>) -> Option<PuzzleId> {
        let theme = match set {
            PuzzleSet::Daily(day) => {
                return bank.daily(day).map(PuzzleId::Listed).filter(|_| last.is_none());
            }
            PuzzleSet::Mistakes => {
                let own = self.tried.all().filter(is_mistake).map(|it| it.0);
                return own.filter(|&id| Some(id) > last).min();
            }
            PuzzleSet::Due => return self.due(bank, last),
            PuzzleSet::Theme(theme) => Some(practice_for(theme)),
            PuzzleSet::Rated => None,
        };
        let listed = self.tried.all().filter(|it| matches!(it.0, PuzzleId::Listed(_)));
        let (mut entries, grade) = (BTreeMap::new(), self.rating().grade());
        entries.extend(listed);
        let fitting = bank.numbered().filter(|it| theme.is_none_or(|theme| theme == it.1.theme));
        let ranked = fitting.map(|(number, puzzle)| {
            let id = PuzzleId::Listed(number);
            let tried = entries.get(&id).map(|it| it.day);
            // Going on from the last puzzle's id lets the player skip a puzzle.
            (Some(id) == last, tried, puzzle.grade.abs_diff(grade), Some(id) < last, id)
        });
        ranked.min().map(|it| it.4)
    }

    /// The days listed end with `latest`, or with today.
    pub fn overview(&self, bank: &Bank, latest: Day) -> Overview {
        let (today, mut missed) = (self.today(), Vec::new());
        let latest = latest.min(today);
        for (id, tried) in self.tried.all().filter(|it| it.1.state == State::Missed) {
            let entry = (if tried.is_due(today) { today } else { tried.day + DAYS_UNTIL_BACK }, id);
            missed.insert(missed.partition_point(|it| *it < entry), entry);
            missed.truncate(MISSED_LISTED);
        }
        let is_solved = |day| {
            let entry = bank.daily(day).and_then(|it| self.tried.get(PuzzleId::Listed(it)));
            entry.is_some_and(|it| it.is_solved())
        };
        Overview {
            today,
            missed,
            rating: self.rating(),
            solved: self.tried.all().filter(|it| it.1.is_solved()).count(),
            mistakes: self.tried.all().filter(is_mistake).count(),
            days: (0..=latest).rev().take(DAYS_LISTED).map(|day| (day, is_solved(day))).collect(),
        }
    }

    /// `None` until a puzzle has been tried.
    pub fn earned_rating(&self) -> Option<Rating> {
        read_rating(&self.storage.get(RATING)?)
    }

    /// Call this before the rating is written: a later release may be able to read what is there.
    pub fn set_unreadable_rating_aside(&self) {
        let Some(text) = self.storage.get(RATING).filter(|it| read_rating(it).is_none()) else {
            return;
        };
        let earlier = self.storage.get(UNREADABLE_RATINGS).unwrap_or_default();
        if !earlier.lines().any(|line| line == text) {
            self.storage.set(UNREADABLE_RATINGS, &format!("{earlier}{text}\n"));
        }
    }

    fn rating(&self) -> Rating {
        self.earned_rating().unwrap_or_default()
    }

    fn put(&mut self, id: PuzzleId, state: State, best: &str) {
        self.tried.put(id, &Tried { state, day: self.today(), best: best.to_owned() });
    }
}

/// The local date of a time in milliseconds since 1970.
pub(super) fn day_of(clock: &dyn Clock, millis: u64) -> Day {
    let minutes = (millis / 60_000).saturating_add_signed(clock.minutes_ahead().into());
    (minutes / MINUTES_IN_A_DAY).try_into().unwrap_or(0)
}

const fn is_mistake((id, entry): &(PuzzleId, Tried)) -> bool {
    matches!(id, PuzzleId::Own(_)) && !entry.is_solved()
}

fn read_rating(text: &str) -> Option<Rating> {
    let (points, tries) = text.split_once(' ')?;
    Some(Rating { points: points.parse().ok()?, tries: tries.parse().ok()? })
}

/// Whether the key is the rating's, and another device's rests on more puzzles than this one's.
pub fn is_firmer_rating(key: &str, theirs: &str, ours: &str) -> bool {
    let tries = |text| read_rating(text).map(|it| it.tries);
    key == RATING && tries(theirs) > tries(ours)
}
