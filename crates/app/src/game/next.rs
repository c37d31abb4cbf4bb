//! The rules for the game that follows this one.

use engine::Seed;
use kalah::{Game, GameRecord, Players, Side};

use crate::model::{Preferences, Switch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// With the choices made for the next game.
    New,
    /// With those choices, and a fair start.
    Fair,
    /// With this game's fair start if it has one, and the other side opening.
    Rematch,
    /// From the usual start with the player opening, whatever is chosen for other games.
    OnPath,
}

/// In a new game by link, each friend keeps their seat.
pub fn players(record: &GameRecord) -> Players {
    record.next.players(record.players.link_seat().unwrap_or(Side::Bottom))
}

/// Whether an unfinished game against the computer could go on at the level chosen for the next.
pub fn can_change_level(record: &GameRecord) -> bool {
    let next = players(record);
    next != record.players
        && next.kind() == record.players.kind()
        && record.game.board().winner().is_none()
}

/// Whether two friends have finished a game, and have not chosen who opens the next.
pub fn may_alternate(record: &GameRecord) -> bool {
    [record.players, players(record)] == [Players::Friends; 2]
        && record.game.board().winner().is_some()
        && record.next.first == record.game.first()
}

/// The game after `last`. The seed picks a fair start, if one is wanted.
pub fn game(last: &GameRecord, start: Start, preferences: &Preferences, seed: Seed) -> GameRecord {
    let mut next = last.next;
    if may_alternate(last) && preferences.is_on(Switch::TakeTurns) {
        next.first = last.game.first().other();
    }
    // These change the opener for one game, and leave the choice for later ones as it is.
    let first = match start {
        Start::Rematch => last.game.first().other(),
        Start::OnPath => Side::Bottom,
        Start::New | Start::Fair => next.first,
    };
    let mut opening = Game::new(first);
    if start == Start::Rematch {
        for sowing in &last.game.sowings()[..usize::from(last.fair_start)] {
            opening.sow(sowing.pit()).expect("both sides start with the same pits");
        }
    } else if start == Start::Fair || start == Start::New && preferences.is_on(Switch::FairStart) {
        opening = engine::fair_start(first, seed);
    }
    let mut record = GameRecord::new(opening, players(last));
    record.fair_start = record.game.sowings().len().try_into().unwrap_or(0);
    record.next = next;
    record
}
