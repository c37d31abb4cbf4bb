//! What the player has asked for that must wait until the archive is read, and up to date.

use std::collections::VecDeque;

use kalah::GameRecord;

use crate::{
    game::import::{Additions, Import},
    model::{Arrival, Slot},
    services::archive::Archive,
};

pub enum Errand {
    Resume(Slot),
    /// Open a game that may be a version of one in the archive.
    Open(GameRecord, Arrival),
    /// With what storage held before the archive was read, so that nothing can slip between the two.
    SaveBackup(Vec<(String, String)>),
    Import(Box<Import>),
    /// The backup's pages are stored.
    FinishImport(Additions),
}

#[derive(Default)]
pub struct Errands {
    pub waiting: VecDeque<Errand>,
}

impl Errands {
    pub fn push(&mut self, errand: Errand, archive: &mut Archive) {
        archive.renew();
        self.waiting.push_back(errand);
    }
}
