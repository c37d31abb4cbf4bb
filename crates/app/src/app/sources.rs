//! The state that screens read, and that only the app changes.

use std::rc::Rc;

use coach::Facts;
use worker::WorkerKind;

use crate::{
    model::{Preference, Preferences},
    screens::Sources,
    services::{archive::Archive, bank::FetchedBank, notices::Notices, workers::Workers},
    storage::{Fallback, device::Clock, preferences, records::Records},
};

pub struct OwnedSources {
    pub facts: Facts,
    pub preferences: Preferences,
    pub records: Records,
    pub archive: Archive,
    pub bank: FetchedBank,
    pub storage: Rc<Fallback>,
}

impl OwnedSources {
    pub fn open(storage: Rc<Fallback>, clock: Rc<dyn Clock>) -> Self {
        Self {
            facts: Facts::default(),
            preferences: preferences::read(&storage),
            records: Records::open(&storage, clock),
            archive: Archive::new(),
            bank: FetchedBank::default(),
            storage,
        }
    }

    pub fn lend<'a>(&'a self, notices: &'a Notices, workers: &Workers) -> Sources<'a> {
        Sources {
            facts: &self.facts,
            preferences: &self.preferences,
            progress: &self.records.progress,
            bank: &self.bank,
            notice: notices.shown(),
            archive: self.archive.state(),
            is_solver_lost: workers.is_broken(WorkerKind::Solver),
        }
    }

    /// Stores a choice, and returns whether it changed anything.
    pub fn prefer(&mut self, preference: Preference) -> bool {
        let before = self.preferences.clone();
        preferences::write(&self.storage, &preference);
        self.preferences.set(preference);
        self.preferences != before
    }
}
