//! The player's record. A game's moves give its result; the notes that are kept with it say whether
//! it counts, whether the player had help, and what its review found.

use std::{cmp::Reverse, rc::Rc};

use coach::Theme;
use kalah::{GameId, Strength};

use super::{
    Fallback,
    ledger::{Entry, Ledger},
    library::Stamp,
};
use crate::model::{GameResult, Outcome, RecentGame, Standing};

const PREFIX: &str = "mancala.record.";
/// Release 0.1 ends some keys with this.
const SEALED: &str = ".sealed";
const STATES: [(State, &str); 5] = [
    (State::Counts, "playing"),
    (State::LeftOut, "left-out"),
    (State::Ended(GameResult::Won), "won"),
    (State::Ended(GameResult::Drawn), "drawn"),
    (State::Ended(GameResult::Lost), "lost"),
];
const HELPED: &str = "helped";
const REVIEWED: &str = "reviewed";
/// Goes before the number of stones that were given away.
const GAVE: &str = "gave-";
const COSTS_SHOWN: usize = 30;
/// How many of the latest games the advice on what to do next looks at.
const RECENT_GAMES: usize = 5;
const THEMES_SHOWN: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum State {
    /// The game counts, by whatever result its moves reach.
    Counts,
    LeftOut,
    /// Release 0.1 wrote the result down, and may have deleted the game since.
    Ended(GameResult),
}

/// On a game that was begun on this device, against the computer.
#[derive(Clone, PartialEq, Eq)]
pub struct Notes {
    state: State,
    level: Strength,
    is_helped: bool,
    is_reviewed: bool,
    /// The kinds of error that the game's review found.
    themes: Vec<Theme>,
    /// The stones that the player's moves gave away, once a review has counted them all.
    cost: Option<u16>,
}

pub fn id_of(key: &str) -> Option<GameId> {
    GameId::parse(key.strip_prefix(PREFIX)?.trim_end_matches(SEALED))
}

impl Entry for Notes {
    type Id = GameId;

    fn id_of(key: &str) -> Option<GameId> {
        id_of(key)
    }

    fn keys(id: GameId) -> Vec<String> {
        vec![format!("{PREFIX}{id}"), format!("{PREFIX}{id}{SEALED}")]
    }

    fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let (level, state) = (Strength::named(words.next()?)?, words.next()?);
        Some(Self {
            level,
            state: STATES.iter().find(|it| it.1 == state)?.0,
            is_helped: words.next()? == HELPED,
            is_reviewed: words.clone().any(|it| it == REVIEWED),
            cost: words.clone().find_map(|it| it.strip_prefix(GAVE)?.parse().ok()),
            themes: words.filter_map(Theme::named).collect(),
        })
    }

    fn write(&self) -> String {
        let state = STATES.iter().find(|it| it.0 == self.state).map_or("", |it| it.1);
        let mut words =
            vec![self.level.word(), state, if self.is_helped { HELPED } else { "alone" }];
        words.extend(self.themes.iter().map(|it| it.word()));
        let cost = self.cost.map(|stones| format!("{GAVE}{stones}"));
        words.extend(cost.as_deref());
        words.extend(self.is_reviewed.then_some(REVIEWED));
        words.join(" ")
    }

    fn merged(self, other: Self) -> Self {
        let (state, level) = (self.state, self.level).max((other.state, other.level));
        let themes =
            if self.themes.len() < other.themes.len() { other.themes } else { self.themes };
        Self {
            state,
            level,
            is_helped: self.is_helped || other.is_helped,
            is_reviewed: self.is_reviewed || other.is_reviewed,
            themes,
            cost: self.cost.max(other.cost),
        }
    }
}

impl Notes {
    /// What the game adds to the record, given what its moves show.
    fn counted(&self, played: Option<Outcome>) -> Option<Outcome> {
        match self.state {
            State::Counts => played,
            State::LeftOut => None,
            State::Ended(result) => {
                Some(Outcome { level: self.level, result, opener: played.and_then(|it| it.opener) })
            }
        }
    }
}

pub struct Results {
    pub notes: Ledger<Notes>,
}

impl Results {
    pub const fn open(storage: Rc<Fallback>) -> Self {
        Self { notes: Ledger::over(storage) }
    }

    /// Enters a game in which the player is about to make their first choice.
    pub fn begin(&self, id: GameId, level: Strength) {
        if self.notes.get(id).is_none() {
            let notes = Notes {
                state: State::Counts,
                level,
                is_helped: false,
                is_reviewed: false,
                themes: Vec::new(),
                cost: None,
            };
            self.notes.put(id, &notes);
        }
    }

    pub fn note_help(&self, id: GameId) {
        self.change(id, |notes| notes.is_helped = true);
    }

    /// Notes what a finished game's review has found so far. Returns whether that is new.
    pub fn note_themes(&self, id: GameId, themes: &[Theme]) -> bool {
        self.change(id, |notes| {
            if notes.themes.len() < themes.len() {
                notes.themes = themes.to_vec();
            }
        })
    }

    /// Returns whether that is new.
    pub fn note_cost(&self, id: GameId, stones: u16) -> bool {
        self.change(id, |notes| notes.cost = Some(stones))
    }

    /// Returns whether that is new.
    pub fn note_review(&self, id: GameId) -> bool {
        self.change(id, |notes| notes.is_reviewed = true)
    }

    pub fn was_played_here(&self, id: GameId) -> bool {
        self.notes.get(id).is_some()
    }

    pub fn counts(&self, id: GameId) -> bool {
        self.notes.get(id).is_some_and(|it| it.state != State::LeftOut)
    }

    pub fn leave_out(&self, id: GameId) {
        self.change(id, |notes| notes.state = notes.state.max(State::LeftOut));
    }

    /// The games in the record. `played` gives the outcome of the game with an id, if it is kept.
    pub fn counted(
        &self,
        played: impl Fn(GameId) -> Option<Outcome>,
    ) -> impl Iterator<Item = (GameId, Outcome, Notes)> {
        self.notes
            .all()
            .filter_map(move |(id, notes)| Some((id, notes.counted(played(id))?, notes)))
    }

    /// `stamp` says when the game with an id was played.
    pub fn standing(
        &self,
        played: impl Fn(GameId) -> Option<Outcome>,
        stamp: impl Fn(GameId) -> Option<Stamp>,
    ) -> Standing {
        let (mut costs, mut recent) = (Vec::new(), Vec::new());
        let (mut standing, mut themes) = (Standing::default(), Theme::ALL.map(|it| (it, 0)));
        for (id, outcome, notes) in self.counted(played) {
            standing.count(outcome, notes.is_helped);
            for (theme, count) in &mut themes {
                *count += notes.themes.iter().filter(|it| *it == theme).count();
            }
            let Some(stamp @ Stamp { slot, date, .. }) = stamp(id) else { continue };
            if let Some(cost) = notes.cost {
                keep_newest(&mut costs, COSTS_SHOWN, stamp, cost);
            }
            let is_reviewed = notes.is_reviewed || notes.cost.is_some();
            let game = RecentGame { slot, date, outcome, themes: notes.themes, is_reviewed };
            keep_newest(&mut recent, RECENT_GAMES, stamp, game);
        }
        standing.costs = costs.into_iter().rev().map(|it| it.1).collect();
        standing.recent = recent.into_iter().map(|it| it.1).collect();
        themes.sort_by_key(|&(_, count)| Reverse(count));
        standing.themes = themes.into_iter().filter(|it| it.1 > 0).take(THEMES_SHOWN).collect();
        standing
    }

    fn change(&self, id: GameId, edit: impl FnOnce(&mut Notes)) -> bool {
        let Some(old) = self.notes.get(id) else { return false };
        let mut notes = old.clone();
        edit(&mut notes);
        let has_changed = notes != old;
        if has_changed {
            self.notes.put(id, &notes);
        }
        has_changed
    }
}

/// Adds to a list that holds the `most` newest, newest first.
fn keep_newest<T>(list: &mut Vec<(Stamp, T)>, most: usize, stamp: Stamp, item: T) {
    list.insert(list.partition_point(|it| it.0 > stamp), (stamp, item));
    list.truncate(most);
}
