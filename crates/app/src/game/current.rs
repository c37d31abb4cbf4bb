//! The game on this tab's board. Every change is stored at once, in step with other tabs.

use std::{mem, rc::Rc};

use engine::{Seed, Seeds};
use kalah::{Game, GameId, GameRecord, LoadError, Pit, Players, Side, Strength};

use super::arrivals::{self, Reception};
use crate::{
    model::{Identity, Slot, has_begun},
    storage::{
        device::Storage,
        games::{GameList, Listed, Version, new_id},
        library::{Library, Stamp},
        tab,
    },
};

/// Who a first visit meets.
const FIRST_OPPONENT: Strength = Strength::Casual;

pub struct CurrentGame {
    version: Version,
    /// Whether this tab wrote the game last. Only that tab plays the computer's moves.
    plays_computer: bool,
    /// The other games that are not in the archive.
    list: GameList,
    tab_storage: Rc<dyn Storage>,
    /// For ids and slots. It is apart from the computer's seeds, which an address can fix.
    entropy: Seeds,
}

/// What came of trying a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SowResult {
    Sown,
    /// Another tab had played on, and its moves are now on the board instead.
    Overtaken,
    /// The move is illegal, or is the computer's and for another tab to make.
    Refused,
}

impl CurrentGame {
    /// Takes up this tab's game, or else the game played last. The error is why that game is unreadable.
    pub fn open(
        library: Library,
        tab_storage: Rc<dyn Storage>,
        entropy: u64,
    ) -> (Self, Option<LoadError>) {
        let mut entropy = Seeds::new(entropy);
        let own = tab::recall(&*tab_storage);
        let fault = library.newest_fault().filter(|_| own.is_none()).cloned();
        let newest = library
            .games()
            .next()
            .filter(|_| fault.is_none())
            .map(|(stamp, record)| Version { record: record.clone(), stamp, is_stored: true });
        let version = own.or(newest).unwrap_or_else(|| Version {
            record: GameRecord::new(Game::new(Side::Bottom), Players::Computer(FIRST_OPPONENT)),
            stamp: Stamp::unwritten(Slot(entropy.draw().0)),
            is_stored: false,
        });
        let list = GameList::new(library);
        let mut game = Self { version, plays_computer: false, list, tab_storage, entropy };
        game.catch_up(false);
        // An empty game that another tab cleared away is stored again too.
        if game.list.library.latest_in(game.slot()).is_some() {
            tab::remember(&*game.tab_storage, &game.version);
        } else {
            game.store();
        }
        (game, fault)
    }

    pub const fn record(&self) -> &GameRecord {
        &self.version.record
    }

    pub const fn slot(&self) -> Slot {
        self.version.stamp.slot
    }

    pub const fn is_stored(&self) -> bool {
        self.version.is_stored
    }

    /// Whether nothing has been played or chosen on this device.
    pub fn is_first_visit(&self) -> bool {
        self.record().next.strength == FIRST_OPPONENT
            && !self.all().iter().any(|it| has_begun(it.record))
    }

    /// The level at which this tab plays the top row. Another tab may have the computer's turn.
    pub fn computer(&self) -> Option<Strength> {
        self.record().players.strength().filter(|_| self.plays_computer || !self.awaits_computer())
    }

    pub const fn list(&self) -> &GameList {
        &self.list
    }

    /// This game, and then the others that are not in the archive.
    pub fn all(&self) -> Vec<Listed<'_>> {
        let Version { ref record, stamp, is_stored } = self.version;
        let date = if is_stored { stamp.date } else { self.list.library.now() };
        [Listed { record, stamp, date, is_stored }]
            .into_iter()
            .chain(self.list.others(stamp.slot))
            .collect()
    }

    pub fn find(&self, slot: Slot) -> Option<&GameRecord> {
        self.all().into_iter().find(|it| it.stamp.slot == slot).map(|it| it.record)
    }

    /// The game at hand that `arriving` is a version of, if there is one.
    pub fn recognise(&self, arriving: &GameRecord) -> Option<(Reception, Slot)> {
        arrivals::recognise(arriving, self.all().into_iter().map(|it| (it.stamp.slot, it.record)))
    }

    /// Takes in what other tabs have done, and returns whether they changed the board.
    /// A tab that is `in_front` takes over a turn that is the computer's.
    pub fn catch_up(&mut self, in_front: bool) -> bool {
        self.list.library.refresh();
        let mut has_changed = false;
        match self.list.library.latest_in(self.slot()).or_else(|| self.reopened()) {
            Some((stamp, _)) if stamp == self.version.stamp => {}
            Some((stamp, record)) if self.is_stored() => {
                has_changed = record.game != self.record().game;
                self.version = Version { record: record.clone(), stamp, is_stored: true };
                self.plays_computer = false;
                tab::remember(&*self.tab_storage, &self.version);
            }
            // Moves that were never stored must not give way to another tab's.
            Some(_) => self.branch_off(),
            // Another tab has removed or archived the game.
            None if in_front && self.is_stored() && has_begun(self.record()) => self.store(),
            None => {}
        }
        self.retry_refused();
        if in_front && !self.plays_computer && self.awaits_computer() {
            self.store();
        }
        has_changed
    }

    pub fn sow(&mut self, pit: Pit) -> SowResult {
        let (seen, is_computers) = (self.record().clone(), self.awaits_computer());
        if self.catch_up(false) {
            // A friend by link must get one answer, and the computer gives only one.
            if is_computers || seen.players.link_seat().is_some() {
                return SowResult::Overtaken;
            }
            self.version.record = seen;
            self.branch_off();
        }
        if is_computers && !self.plays_computer {
            return SowResult::Refused;
        }
        self.identify();
        self.edit(|record| record.game.sow(pit)).map_or(SowResult::Refused, |_| SowResult::Sown)
    }

    /// Changes the game, and stores it.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut GameRecord) -> T) -> T {
        let result = change(&mut self.version.record);
        self.store();
        result
    }

    /// Changes the list of other games, given this game's slot. That may make room for refused writes.
    pub fn edit_list<T>(&mut self, change: impl FnOnce(&mut GameList, Slot) -> T) -> T {
        let result = change(&mut self.list, self.version.stamp.slot);
        self.retry_refused();
        result
    }

    /// Adds a game, or a later version of one, and returns whether storage took it.
    pub fn add(&mut self, stamp: Stamp, record: &GameRecord) -> bool {
        if stamp.slot != self.slot() {
            return self.list.add(stamp, record);
        }
        self.edit(|own| own.clone_from(record));
        self.is_stored()
    }

    /// Puts a game on the board: as the latest version of the game in `slot`, or as one more.
    pub fn replace(&mut self, record: GameRecord, slot: Option<Slot>) {
        let slot = slot.unwrap_or_else(|| Slot(self.draw_seed().0));
        let stamp = self.list.library.latest_in(slot).map_or(Stamp::unwritten(slot), |it| it.0);
        let left = mem::replace(&mut self.version, Version { record, stamp, is_stored: false });
        self.list.swap(left, slot);
        self.store();
        self.edit_list(GameList::drop_unplayed);
    }

    /// The game's id, which it is given now if it can take one.
    pub fn id(&mut self) -> Option<GameId> {
        if self.identify() {
            self.store();
        }
        self.record().id
    }

    pub fn new_id(&mut self) -> GameId {
        new_id(&mut self.entropy)
    }

    pub fn draw_seed(&mut self) -> Seed {
        self.entropy.draw()
    }

    fn awaits_computer(&self) -> bool {
        let record = self.record();
        record.players.strength().is_some() && record.game.board().to_move() == Some(Side::Top)
    }

    /// This game in another slot, if a tab has cleared it away and then opened it from a link.
    fn reopened(&self) -> Option<(Stamp, &GameRecord)> {
        let own = self.record();
        self.list.library.games().find(|(_, stored)| {
            self.is_stored()
                && Identity::of(own).shared().is_some()
                && (stored.id, stored.players) == (own.id, own.players)
                && stored.game.sowings().starts_with(own.game.sowings())
        })
    }

    /// Gives the game an id if it can take one, and returns whether it did. A game by link that
    /// began with version 1 links goes on without, as the friend's copy has no id to match.
    fn identify(&mut self) -> bool {
        let record = self.record();
        let is_version_1 = record.players.link_seat().is_some() && has_begun(record);
        let takes_id = record.id.is_none() && !is_version_1;
        if takes_id {
            self.version.record.id = Some(self.new_id());
        }
        takes_id
    }

    /// Makes this tab's version a game of its own, beside the version that another tab has stored.
    fn branch_off(&mut self) {
        self.version.set_apart(&mut self.entropy);
        self.store();
    }

    /// Writing the game again also keeps it the one that a new tab opens.
    pub fn store(&mut self) {
        let written = self.list.library.write(self.version.stamp.slot, &self.version.record);
        self.version.stamp = written.unwrap_or(self.version.stamp);
        (self.version.is_stored, self.plays_computer) = (written.is_ok(), true);
        tab::remember(&*self.tab_storage, &self.version);
    }

    fn retry_refused(&mut self) {
        // The game on the board is written last, so that a new tab opens it.
        if self.list.retry_refused(&mut self.entropy) || !self.is_stored() {
            self.store();
        }
    }
}
