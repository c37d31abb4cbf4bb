//! What the player has done: results, puzzles, practice, and as much of the archive as is read.

use std::rc::Rc;

use kalah::GameId;

use super::{
    Fallback,
    archive::{ArchivedGames, page},
    device::Clock,
    games::Listed,
    library::Stamp,
    practice::PracticeLog,
    progress::PuzzleProgress,
    results::Results,
};
use crate::model::Outcome;

/// Begins the key of a backup's value that belongs in storage. It goes by way of the archive, so
/// that one write brings in the whole backup or none of it.
pub const INCOMING: &str = "incoming.";

pub struct Records {
    pub results: Results,
    pub progress: PuzzleProgress,
    pub practice: PracticeLog,
    pub archived_games: ArchivedGames,
    /// The [`INCOMING`] lines that have been read, by their keys in storage.
    pub incoming: Vec<(String, String)>,
}

impl Records {
    pub fn open(storage: &Rc<Fallback>, clock: Rc<dyn Clock>) -> Self {
        Self {
            results: Results::open(Rc::clone(storage)),
            progress: PuzzleProgress::open(Rc::clone(storage), Rc::clone(&clock)),
            practice: PracticeLog::open(Rc::clone(storage), clock),
            archived_games: ArchivedGames::default(),
            incoming: Vec::new(),
        }
    }

    /// Takes in a page of the archive, and returns how many lines it has.
    pub fn add_page(&mut self, text: &str) -> usize {
        let mut lines = 0;
        for (key, value) in page::lines(text) {
            self.archived_games.add(key, &value);
            self.results.notes.add_archived(key, &value);
            self.progress.tried.add_archived(key, &value);
            self.incoming.extend(key.strip_prefix(INCOMING).map(|key| (key.into(), value.into())));
            lines += 1;
        }
        lines
    }

    pub fn forget_archive(&mut self) {
        self.archived_games = ArchivedGames::default();
        self.results.notes.forget_archive();
        self.progress.tried.forget_archive();
        self.incoming.clear();
    }

    /// When the game with this id was played.
    pub fn stamp(&self, id: GameId, at_hand: &[Listed]) -> Option<Stamp> {
        let archived = &self.archived_games;
        (at_hand.iter().find(|it| it.record.id == Some(id)).map(|it| it.stamp))
            .or_else(|| archived.with_id(Some(id)).find_map(|slot| archived.stamp(slot)))
    }

    /// How the game with this id ended.
    pub fn outcome(&self, id: GameId, at_hand: &[Listed]) -> Option<Outcome> {
        let archived = &self.archived_games;
        let mut copies = at_hand.iter().filter(|it| it.record.id == Some(id));
        (copies.find_map(|it| Outcome::of(it.record)))
            .or_else(|| archived.with_id(Some(id)).find_map(|slot| archived.outcome(slot)))
    }
}
