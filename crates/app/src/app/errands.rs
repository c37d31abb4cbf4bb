//! What the player has asked for that must wait until the archive is read, and up to date.

use std::collections::VecDeque;

use kalah::GameRecord;

use crate::{
    game::import::{Additions, Import},
    model::{Arrival, Slot},
    services::archive::Archive,
    storage::archive::overflow::Overflow,
};

pub enum Errand {
    Resume(Slot),
    /// Open a game that may be a version of one in the archive.
    Open(GameRecord, Arrival),
    SaveBackup,
    Import(Box<Import>),
    /// The backup's pages are stored.
    FinishImport(Additions),
}

/// Why pages are being added to the archive.
pub enum Adding {
    Overflow(Overflow),
    Import(Additions),
}

#[derive(Default)]
pub struct Errands {
    pub waiting: VecDeque<Errand>,
    pub adding: Option<Adding>,
}

impl Errands {
    pub fn push(&mut self, errand: Errand, archive: &mut Archive) {
        archive.renew();
        self.waiting.push_back(errand);
    }
}
