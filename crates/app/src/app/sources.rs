//! The state that screens read, and that only the app changes.

use std::rc::Rc;

use coach::Facts;
use worker::WorkerKind;

use crate::{
    model::{Preference, Preferences},
    screens::Sources,
    services::{bank::FetchedBank, notices::Notices, workers::Workers},
    storage::{Fallback, device::Clock, preferences, progress::PuzzleProgress},
};

pub struct OwnedSources {
    pub facts: Facts,
    pub preferences: Preferences,
    pub progress: PuzzleProgress,
    pub bank: FetchedBank,
    pub storage: Rc<Fallback>,
}

impl OwnedSources {
    pub fn open(storage: Rc<Fallback>, clock: Rc<dyn Clock>) -> Self {
        Self {
            facts: Facts::default(),
            preferences: preferences::read(&storage),
            progress: PuzzleProgress::open(Rc::clone(&storage), clock),
            bank: FetchedBank::default(),
            storage,
        }
    }

    pub fn lend<'a>(&'a self, notices: &'a Notices, workers: &Workers) -> Sources<'a> {
        let Self { facts, preferences, progress, bank, .. } = self;
        let is_solver_lost = workers.is_broken(WorkerKind::Solver);
        Sources { facts, preferences, progress, bank, notice: notices.shown(), is_solver_lost }
    }

    /// Stores a choice, and returns whether it changed anything.
    pub fn prefer(&mut self, preference: Preference) -> bool {
        let before = self.preferences.clone();
        preferences::write(&self.storage, &preference);
        self.preferences.set(preference);
        self.preferences != before
    }
}
