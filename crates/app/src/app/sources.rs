//! The state that screens read, and that only the app changes.

use std::rc::Rc;

use coach::Facts;
use worker::WorkerKind;

use crate::{
    model::{Preference, Preferences, Standing},
    screens::Sources,
    services::{
        archive::Archive, bank::FetchedBank, notices::Notices, simulations::Simulations,
        workers::Workers,
    },
    storage::{Fallback, device::Clock, preferences, records::Records, unsent::Unsent},
};

pub struct OwnedSources {
    pub facts: Facts,
    /// Whether the screen on show is about an unfinished game in which help is not allowed.
    pub is_withholding: bool,
    no_facts: Facts,
    pub preferences: Preferences,
    pub records: Records,
    /// The record as it was last worked out, which takes too long to do for every drawing.
    pub standing: Standing,
    pub simulations: Simulations,
    pub archive: Archive,
    pub bank: FetchedBank,
    pub storage: Rc<Fallback>,
}

impl OwnedSources {
    pub fn open(storage: Rc<Fallback>, clock: Rc<dyn Clock>) -> Self {
        Self {
            facts: Facts::default(),
            is_withholding: false,
            no_facts: Facts::withheld(),
            preferences: preferences::read(&storage),
            records: Records::open(&storage, clock),
            standing: Standing::default(),
            simulations: Simulations::default(),
            archive: Archive::new(),
            bank: FetchedBank::default(),
            storage,
        }
    }

    pub fn lend<'a>(&'a self, notices: &'a Notices, workers: &Workers) -> Sources<'a> {
        Sources {
            facts: self.facts_to_show(),
            preferences: &self.preferences,
            progress: &self.records.progress,
            practice: &self.records.practice,
            standing: &self.standing,
            simulations: &self.simulations,
            bank: &self.bank,
            notice: notices.shown(),
            archive: self.archive.state(),
            archived_games: &self.records.archived_games,
            unsent: self.unsent(),
            is_solver_lost: workers.is_broken(WorkerKind::Solver),
        }
    }

    pub const fn facts_to_show(&self) -> &Facts {
        if self.is_withholding { &self.no_facts } else { &self.facts }
    }

    pub fn unsent(&self) -> Unsent<'_> {
        Unsent(&self.storage)
    }

    /// Stores a choice, and returns whether it changed anything.
    pub fn prefer(&mut self, preference: Preference) -> bool {
        let before = self.preferences.clone();
        preferences::write(&self.storage, &preference);
        self.preferences.set(preference);
        self.preferences != before
    }
}
