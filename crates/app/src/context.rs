//! All that a screen may touch besides its own state. The game in progress is not here.

use coach::Facts;
use kalah::{Line, Pit, Shared, Sowing};

use crate::{
    model::{
        Cue, Effect, Event, Export, Names, Notice, Preference, Preferences, Remark, Route, Switch,
        Table,
    },
    services::{
        bank::FetchedBank, outbox::Outbox, playback::Playback, preferences::StoredPreferences,
        progress::Progress, results::Results,
    },
};

/// Where a screen asks to go.
#[derive(Debug)]
pub enum Navigation {
    Open(Route),
    /// Up one step, which closes only the overlay if there is one.
    Back,
    /// Close the top screen, and any overlay with it.
    Close,
    /// Closes the overlay, if there is one.
    CloseOverlay,
    /// Back to the game in progress.
    Home,
}

/// The services that screens share. The app owns them, and lends them as a [`Context`].
pub struct Commons {
    pub facts: Facts,
    pub preferences: StoredPreferences,
    pub results: Results,
    pub progress: Progress,
    pub bank: FetchedBank,
    pub playback: Playback,
    pub outbox: Outbox,
    pub navigation: Vec<Navigation>,
    /// What the coach has said of the board on show, so that it says each thing only once.
    pub said: Vec<Remark>,
    /// Whether the solver has failed for good, so that nothing should wait for a proof.
    pub is_solver_lost: bool,
    /// The page's address, without a query or a fragment.
    pub address: String,
}

pub struct Context<'a>(&'a mut Commons);

impl Commons {
    pub const fn lend(&mut self) -> Context<'_> {
        Context(self)
    }
}

impl Context<'_> {
    pub const fn facts(&self) -> &Facts {
        &self.0.facts
    }

    pub const fn is_solver_lost(&self) -> bool {
        self.0.is_solver_lost
    }

    pub const fn preferences(&self) -> &Preferences {
        self.0.preferences.get()
    }

    /// The player's record.
    pub const fn results(&mut self) -> &mut Results {
        &mut self.0.results
    }

    /// The player's progress with puzzles.
    pub const fn progress(&self) -> &Progress {
        &self.0.progress
    }

    pub const fn bank(&self) -> &FetchedBank {
        &self.0.bank
    }

    pub fn request_bank(&mut self) {
        self.0.bank.request(&mut self.0.outbox);
    }

    pub fn prefer(&mut self, preference: Preference) {
        self.0.preferences.set(preference);
    }

    /// Says that the player has made something which they would be sorry to lose.
    pub fn keep_storage(&mut self) {
        self.0.outbox.keep_storage();
    }

    pub fn set_names(&mut self, names: Names) {
        self.0.preferences.set_names(names);
    }

    /// The lessons are offered to a newcomer only.
    pub fn withdraw_welcome(&mut self) {
        if self.preferences().is_on(Switch::Welcome) {
            self.prefer(Preference::Switch(Switch::Welcome, false));
        }
    }

    pub fn tell(&mut self, event: Event) {
        self.0.outbox.events.push(event);
    }

    /// Tells what happened, then whose turn it is or how the game ended.
    pub fn tell_with_turn(&mut self, event: Event, line: &Line) {
        self.0.outbox.events.extend([event, Event::Turn(line.board())]);
    }

    /// Has the coach say its conclusion even if it has just said the same.
    pub fn ask_coach_again(&mut self) {
        self.0.said.clear();
    }

    pub fn perform(&mut self, effect: Effect) {
        self.0.outbox.effects.push(effect);
    }

    pub const fn notice(&self) -> Option<&Notice> {
        self.0.outbox.notice.as_ref()
    }

    pub fn notify(&mut self, notice: Notice) {
        self.0.outbox.notify(notice);
    }

    /// Shows a notice now, and says it once the stones have settled, as it tells whose turn it is.
    pub fn notify_at_end(&mut self, notice: Notice) {
        self.0.outbox.show(notice.clone());
        self.tell_at_end(Event::Noticed(notice));
    }

    pub fn dismiss_notice(&mut self) {
        self.0.outbox.notice = None;
    }

    pub fn go(&mut self, navigation: Navigation) {
        self.0.navigation.push(navigation);
    }

    pub fn open(&mut self, route: Route) {
        self.go(Navigation::Open(route));
    }

    pub fn share(&mut self, shared: &Shared) {
        self.share_fragment(&shared.fragment());
    }

    /// Shares a link that opens a screen.
    pub fn share_route(&mut self, route: &Route) {
        self.share_fragment(&format!("/{}", route.segment()));
    }

    fn share_fragment(&mut self, fragment: &str) {
        let link = format!("{}#{fragment}", self.0.address);
        self.perform(Effect::Share(Export::Link(link)));
    }

    /// Makes a move in one of the screen's own lines, and shows it.
    pub fn sow(&mut self, line: &mut Line, pit: Pit) -> Option<Sowing> {
        let sowing = line.sow(pit).ok()?;
        self.show_move(line);
        Some(sowing)
    }

    /// As [`sow`](Self::sow), where a turn follows.
    pub fn sow_and_pass(&mut self, line: &mut Line, pit: Pit) {
        if let Some(sowing) = self.sow(line, pit) {
            self.tell_at_end(Event::Turn(sowing.after()));
        }
    }

    /// Tells this once the stones have settled, so that "Your turn" means that a move is accepted.
    pub fn tell_at_end(&mut self, event: Event) {
        self.0.playback.tell_at_end(event, &mut self.0.outbox);
    }

    /// Shows the move that was just made in a game, and then whose turn it is or how it ended.
    pub fn show_game_move(&mut self, table: Table) {
        self.show_move(table.line);
        self.tell_at_end(Event::Turn(table.line.board()));
        if let Some(result) = table.result() {
            self.0.playback.cue_at_end(Cue::Ending(result), &mut self.0.outbox);
        }
    }

    /// Shows and tells the move that was just made.
    pub fn show_move(&mut self, line: &Line) {
        self.0.outbox.events.extend(line.sowings().last().copied().map(Event::Sown));
        self.0.playback.show_move(line, &mut self.0.outbox);
    }

    /// Shows and tells all the moves of a fair start.
    pub fn show_opening(&mut self, line: &Line) {
        self.tell(Event::FairStart(line.sowings().to_vec()));
        self.0.playback.show_all(line, &mut self.0.outbox);
    }

    pub fn repeat_turn(&mut self, line: &Line) {
        self.tell(Event::Repeated(line.last_turn().to_vec()));
        self.0.playback.repeat_turn(line, &mut self.0.outbox);
    }

    /// Lands any stones that are in the air.
    pub fn finish_sowing(&mut self) {
        self.0.playback.finish(&mut self.0.outbox);
    }

    /// For when the move being shown has left the board.
    pub fn cancel_sowing(&mut self) {
        self.0.playback.stop();
    }
}
