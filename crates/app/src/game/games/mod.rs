//! The game on this tab's board, and the games that it can be changed for.

mod merge;

use std::{mem, rc::Rc};

use engine::Seeds;
use kalah::{
    Board, Game, GameId, GameRecord, LoadError, Pit, Players, Series, Setup, Side, Strength,
};

pub use self::merge::Merged;
use super::{
    arrivals::{self, Reception},
    tab::{self, Version},
};
use crate::{
    model::{Names, Preferences, Slot, Switch},
    services::{
        library::{Library, Stamp},
        storage::Storage,
    },
};

/// How many games are kept besides the one on the board and the unfinished ones by link.
pub const RECENT_GAMES: usize = 20;

/// Who a first visit meets.
const FIRST_OPPONENT: Strength = Strength::Casual;

pub struct Games {
    current: Version,
    /// Whether this tab wrote the game last. Only that tab plays the computer's moves.
    plays_computer: bool,
    /// Games that left the board while storage was refusing them, newest first.
    unstored: Vec<Version>,
    library: Library,
    tab_storage: Rc<dyn Storage>,
    /// For ids and slots. It is apart from the computer's seeds, which an address can fix.
    entropy: Seeds,
}

/// A game that is not on this tab's board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecentGame {
    pub slot: Slot,
    pub players: Players,
    pub names: Names,
    pub board: Board,
    pub moves: usize,
    /// When it was last played; `None` if it lasts only until the page is closed.
    pub date: Option<u64>,
}

impl Games {
    /// Takes up this tab's game, or else the one played last. The error is why that is unreadable.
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
            .first()
            .filter(|_| fault.is_none())
            .map(|&(stamp, record)| Version { record: record.clone(), stamp, is_stored: true });
        let current = own.or(newest).unwrap_or_else(|| Version {
            record: GameRecord::new(Game::new(Side::Bottom), Players::Computer(FIRST_OPPONENT)),
            stamp: Stamp::unwritten(Slot(entropy.draw().0)),
            is_stored: false,
        });
        let mut games = Self {
            current,
            plays_computer: false,
            unstored: Vec::new(),
            library,
            tab_storage,
            entropy,
        };
        games.catch_up(false);
        // An empty game that another tab cleared away is stored again too.
        if games.library.latest_in(games.slot()).is_some() {
            games.remember();
        } else {
            games.store();
        }
        (games, fault)
    }

    pub const fn record(&self) -> &GameRecord {
        &self.current.record
    }

    pub const fn slot(&self) -> Slot {
        self.current.stamp.slot
    }

    pub const fn is_stored(&self) -> bool {
        self.current.is_stored
    }

    pub const fn plays_computer(&self) -> bool {
        self.plays_computer
    }

    /// Whether a move has been made or a friend invited, so that the players are settled.
    pub fn has_begun(&self) -> bool {
        has_begun(self.record())
    }

    /// Takes in what other tabs have done, and returns whether they changed the board.
    /// A tab that is `in_front` takes over a turn that the computer owes.
    pub fn catch_up(&mut self, in_front: bool) -> bool {
        self.library.refresh();
        let mut has_changed = false;
        match self.library.latest_in(self.slot()).or_else(|| self.reopened()) {
            Some((stamp, _)) if stamp == self.current.stamp => {}
            Some((stamp, record)) if self.is_stored() => {
                has_changed = record.game != self.record().game;
                self.current = Version { record: record.clone(), stamp, is_stored: true };
                self.plays_computer = false;
                self.remember();
            }
            // Moves that were never stored must not give way to another tab's.
            Some(_) => self.branch_off(),
            // Another tab cleared it away.
            None if self.is_stored() && self.has_begun() => self.store(),
            None => {}
        }
        self.store_backlog();
        if in_front && !self.plays_computer && self.awaits_computer() {
            self.store();
        }
        has_changed
    }

    /// This game in another slot, if a tab has cleared it away and then opened it from a link.
    fn reopened(&self) -> Option<(Stamp, &GameRecord)> {
        let own = self.record();
        self.library.games().into_iter().find(|(_, stored)| {
            self.is_stored()
                && arrivals::shared_id(own).is_some()
                && (stored.id, stored.players) == (own.id, own.players)
                && stored.game.sowings().starts_with(own.game.sowings())
        })
    }

    /// Makes a move, unless another tab has taken the game over. Returns whether it did.
    pub fn sow(&mut self, pit: Pit) -> bool {
        let (seen, is_computers) = (self.record().clone(), self.awaits_computer());
        if self.catch_up(false) {
            // A friend by link must get one answer, and the computer gives only one.
            if is_computers || seen.players.link_seat().is_some() {
                return false;
            }
            self.current.record = seen;
            self.branch_off();
        }
        if is_computers && !self.plays_computer {
            return false;
        }
        self.identify();
        let is_legal = self.current.record.game.sow(pit).is_ok();
        self.store();
        is_legal
    }

    pub fn undo_to(&mut self, moves: usize) {
        self.current.record.game.truncate(moves);
        self.store();
    }

    /// Sets up the next game.
    pub fn choose(&mut self, next: Setup) {
        self.current.record.next = next;
        self.store();
    }

    /// Whether an unfinished game against the computer could go on at the level chosen for the next.
    pub fn can_change_level(&self) -> bool {
        let GameRecord { game, players, .. } = self.record();
        let next = self.next_players();
        next != *players && next.kind() == players.kind() && game.board().winner().is_none()
    }

    pub fn change_level(&mut self) {
        if self.can_change_level() {
            self.current.record.players = self.next_players();
            self.store();
        }
    }

    /// In a rematch by link, each keeps their seat.
    pub fn next_players(&self) -> Players {
        self.record().next.players(self.record().players.link_seat().unwrap_or(Side::Bottom))
    }

    /// Whether two friends have finished a game, and have not chosen who opens the next.
    pub fn may_alternate(&self) -> bool {
        let GameRecord { game, players, next, .. } = self.record();
        [*players, self.next_players()] == [Players::Friends; 2]
            && game.board().winner().is_some()
            && next.first == game.first()
    }

    /// A rematch has this game's fair start, with the sides changed.
    pub fn start_next(&mut self, preferences: &Preferences, is_rematch: bool) {
        let seed = self.entropy.draw();
        let GameRecord { game, players, series: old, next, fair_start, .. } = self.record();
        let (mut next, mut series) = (*next, Series::default());
        if self.next_players() == Players::Friends {
            series.names.clone_from(&preferences.names);
            // One changed name is a correction, and two are another pair.
            if *players == Players::Friends
                && (0..2).any(|side| old.names[side] == series.names[side])
            {
                series.wins = old.wins_with(game.board().winner());
            }
        }
        if is_rematch || self.may_alternate() && preferences.is_on(Switch::TakeTurns) {
            next.first = game.first().other();
        }
        let mut opening = Game::new(next.first);
        if is_rematch {
            for sowing in &game.sowings()[..usize::from(*fair_start)] {
                let _ = opening.sow(sowing.pit());
            }
        } else if preferences.is_on(Switch::FairStart) {
            opening = engine::fair_start(next.first, seed);
        }
        let mut record = GameRecord::new(opening, self.next_players());
        record.fair_start = record.game.sowings().len().try_into().unwrap_or(0);
        (record.next, record.series) = (next, series);
        self.adopt(record, None);
    }

    /// Changes the match of two friends. A finished game keeps the names that it was played under.
    pub fn edit_series(&mut self, edit: impl FnOnce(&mut Series)) {
        let record = &mut self.current.record;
        if record.players == Players::Friends && record.game.board().winner().is_none() {
            edit(&mut record.series);
            self.store();
        }
    }

    /// The game's id, which it is given now if it can take one.
    pub fn id(&mut self) -> Option<GameId> {
        if self.identify() {
            self.store();
        }
        self.record().id
    }

    /// The ids of all the games that are kept.
    pub fn ids(&self) -> Vec<GameId> {
        self.all().iter().filter_map(|it| it.1.id).collect()
    }

    /// The game as its link gives it: in a game by link, from the other seat.
    pub fn for_recipient(&mut self) -> GameRecord {
        self.id();
        let mut record = self.record().clone();
        record.id = arrivals::shared_id(&record);
        if let Players::ByLink { seat } = &mut record.players {
            *seat = seat.other();
        }
        record
    }

    pub fn recognise(&self, arriving: &GameRecord) -> Option<(Reception, Slot)> {
        arrivals::recognise(arriving, &self.all())
    }

    pub fn find(&self, slot: Slot) -> Option<&GameRecord> {
        self.all().into_iter().find(|it| it.0 == slot).map(|it| it.1)
    }

    /// A game with the same moves and players, whatever its id.
    pub fn find_twin(&self, record: &GameRecord) -> Option<Slot> {
        let is_twin = |old: &GameRecord| old.game == record.game && old.players == record.players;
        self.all().into_iter().find(|it| is_twin(it.1)).map(|it| it.0)
    }

    /// Puts a game on the board: as the latest version of the one in `slot`, or as one more.
    pub fn adopt(&mut self, record: GameRecord, slot: Option<Slot>) {
        let slot = slot.unwrap_or_else(|| Slot(self.entropy.draw().0));
        let stamp = self.library.latest_in(slot).map_or(Stamp::unwritten(slot), |(stamp, _)| stamp);
        let left = mem::replace(&mut self.current, Version { record, stamp, is_stored: false });
        if !left.is_stored && has_begun(&left.record) {
            self.unstored.insert(0, left);
        }
        self.unstored.retain(|version| version.stamp.slot != slot);
        self.store();
        self.keep_only(RECENT_GAMES.max(self.library.room()));
        self.store_backlog();
    }

    /// Gives the game in `slot` an id of its own, so that its old one can go to another line.
    pub fn reassign_id(&mut self, slot: Slot) {
        if let Some(mut record) = self.find(slot).cloned() {
            record.id = Some(self.new_id());
            self.adopt(record, Some(slot));
        }
    }

    pub fn new_id(&mut self) -> GameId {
        GameId::from_entropy(self.entropy.draw().0)
    }

    /// Newest first.
    pub fn recent(&self) -> Vec<RecentGame> {
        let now = self.library.now();
        let begun = self.others().into_iter().filter(|(_, _, record)| has_begun(record));
        begun
            .map(|(stamp, is_stored, record)| RecentGame {
                slot: stamp.slot,
                players: record.players,
                names: record.series.names.clone(),
                board: record.game.board(),
                moves: record.game.sowings().len(),
                // A date in the future is from a clock that has since been set right.
                date: is_stored.then_some(stamp.date.min(now)),
            })
            .collect()
    }

    pub fn clear_recent(&mut self) {
        let slots: Vec<_> = self.others().iter().map(|(stamp, ..)| stamp.slot).collect();
        for slot in slots {
            self.forget(slot);
        }
        self.library.give_up_room();
        self.store_backlog();
    }

    pub fn unreadable_count(&self) -> usize {
        self.library.unreadable_count()
    }

    pub fn unreadable_text(&self) -> String {
        self.library.unreadable_text()
    }

    pub fn clear_unreadable(&mut self) {
        self.library.remove_unreadable();
        self.store_backlog();
    }

    pub fn awaits_computer(&self) -> bool {
        let record = self.record();
        record.players.strength().is_some() && record.game.board().to_move() == Some(Side::Top)
    }

    /// Gives the game an id if it can take one, and returns whether it did. A game by link that
    /// began with version 1 links goes on without, as the friend's copy has none to match.
    fn identify(&mut self) -> bool {
        let record = self.record();
        let is_version_1 = record.players.link_seat().is_some() && has_begun(record);
        let takes_id = record.id.is_none() && !is_version_1;
        if takes_id {
            self.current.record.id = Some(self.new_id());
        }
        takes_id
    }

    /// Makes this tab's version a game of its own, beside the one that another tab has stored.
    fn branch_off(&mut self) {
        self.current.set_apart(&mut self.entropy);
        self.store();
    }

    fn store(&mut self) {
        let written = self.library.write(self.slot(), &self.current.record);
        self.current.stamp = written.unwrap_or(self.current.stamp);
        (self.current.is_stored, self.plays_computer) = (written.is_ok(), true);
        self.remember();
    }

    fn remember(&self) {
        tab::remember(&*self.tab_storage, &self.current);
    }

    /// Writes what storage refused earlier, in case there is room now.
    fn store_backlog(&mut self) {
        let mut has_written = false;
        for mut version in mem::take(&mut self.unstored).into_iter().rev() {
            if let Some((stamp, stored)) = self.library.latest_in(version.stamp.slot)
                && stamp != version.stamp
            {
                // Another tab has played on in it.
                if stored.game.sowings().starts_with(version.record.game.sowings()) {
                    continue;
                }
                version.set_apart(&mut self.entropy);
            }
            match self.library.write(version.stamp.slot, &version.record) {
                Ok(_) => has_written = true,
                Err(_) => self.unstored.insert(0, version),
            }
        }
        // The game on the board is written last, so that it is the one that a new tab opens.
        if has_written || !self.is_stored() {
            self.store();
        }
    }

    /// The game on the board, then the others.
    fn all(&self) -> Vec<(Slot, &GameRecord)> {
        let others = self.others().into_iter().map(|(stamp, _, record)| (stamp.slot, record));
        [(self.slot(), self.record())].into_iter().chain(others).collect()
    }

    /// Every game but the one on the board, newest first, and whether it is stored.
    fn others(&self) -> Vec<(Stamp, bool, &GameRecord)> {
        let mut others: Vec<_> =
            self.unstored.iter().map(|it| (it.stamp, false, &it.record)).collect();
        for (stamp, record) in self.library.games() {
            if stamp.slot != self.slot() && others.iter().all(|it| it.0.slot != stamp.slot) {
                others.push((stamp, true, record));
            }
        }
        others
    }

    /// Drops games that never began, and the oldest past `limit`. A friend may answer a link after
    /// any time, so those games stay.
    fn keep_only(&mut self, limit: usize) {
        let (mut room, mut unwanted) = (0..limit, Vec::new());
        for (stamp, _, record) in self.others() {
            let is_waiting =
                record.players.link_seat().is_some() && record.game.board().winner().is_none();
            if !has_begun(record) || (!is_waiting && room.next().is_none()) {
                unwanted.push(stamp.slot);
            }
        }
        for slot in unwanted {
            self.forget(slot);
        }
    }

    fn forget(&mut self, slot: Slot) {
        self.unstored.retain(|version| version.stamp.slot != slot);
        self.library.remove(slot);
    }
}

fn has_begun(record: &GameRecord) -> bool {
    record.game.sowings().len() > record.fair_start.into()
        || (record.players.link_seat().is_some() && record.id.is_some())
}
