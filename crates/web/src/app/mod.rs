//! The page's state, and how each message changes it. No DOM, clock or storage is touched here.

pub(crate) mod analysis;
mod attention;
pub(crate) mod coach;
mod computer;
mod effect;
mod message;
mod mode;
mod notice;
mod play;
mod playback;
pub(crate) mod retry;
pub(crate) mod review;
pub(crate) mod study;
mod table;
mod transfer;
mod workers;

use std::mem;

use engine::{Seeds, coach::Facts};
use kalah::{Line, SavedGame, Side};
use worker::Ticket;

pub use analysis::AnalysisStep;
pub use attention::Arrow;
pub use effect::{Effect, Export, Spot};
pub use message::{FileFault, Message, Setting};
pub(crate) use mode::Mode;
pub(crate) use notice::{Extra, Notice};
pub use retry::RetryStep;
pub use review::ReviewStep;
pub use study::StudyStep;
pub(crate) use table::{Obstacle, Seats};

use crate::{
    preferences::Preferences,
    shelf::{Change, Recent, Refused, Stored},
};

/// What the page knows when it opens.
#[derive(Clone, Debug, Default)]
pub struct Visit {
    /// What earlier visits left.
    pub stored: Stored,
    /// Seeds the computer's choices.
    pub seed: u64,
    /// The page's address, without a query or a fragment.
    pub address: String,
}

/// Everything that the page shows.
#[derive(Debug)]
pub struct App {
    /// The game in progress. Only [`Mode::Play`] changes it.
    pub(crate) saved: SavedGame,
    /// The seat to return to, if this game was by link and is set to be so again.
    pub(crate) link_seat: Side,
    pub(crate) mode: Mode,
    pub(crate) preferences: Preferences,
    pub(crate) attention: attention::Attention,
    pub(crate) notice: Option<Notice>,
    /// How the latest write went; `None` before the first.
    pub(crate) kept: Option<Result<(), Refused>>,
    pub(crate) recent: Vec<Recent>,
    /// Games that were replaced while storage was refusing them, newest first.
    pub(crate) unkept: Vec<SavedGame>,
    /// Stored text that cannot be read, which the player can still save.
    pub(crate) set_aside: Vec<String>,
    pub(crate) new_release: bool,
    pub(crate) hint: Option<coach::Hint>,
    pub(crate) facts: Facts,
    /// The coach's latest conclusion, so that it is said only once.
    said: Option<String>,
    playback: Option<playback::Playback>,
    turn: Option<computer::Turn>,
    workers: workers::Workers,
    reduce_motion: bool,
    address: String,
    seeds: Seeds,
    tickets: Ticket,
    effects: Vec<Effect>,
}

impl App {
    /// The page as it opens. Its first effects come with the first message.
    pub fn new(Visit { stored, seed, address }: Visit) -> Self {
        let mut app = Self {
            saved: SavedGame::default(),
            link_seat: Side::Bottom,
            mode: Mode::Play,
            preferences: stored.preferences,
            attention: attention::Attention::default(),
            notice: None,
            kept: None,
            recent: stored.recent,
            unkept: Vec::new(),
            set_aside: stored.set_aside,
            new_release: false,
            hint: None,
            facts: Facts::default(),
            said: None,
            playback: None,
            turn: None,
            workers: workers::Workers::default(),
            reduce_motion: false,
            address,
            seeds: Seeds::new(seed),
            tickets: Ticket::default(),
            effects: Vec::new(),
        };
        match stored.game {
            Some(Ok(saved)) => (app.saved, app.kept) = (saved, Some(Ok(()))),
            Some(Err(unreadable)) => {
                app.report_unreadable(unreadable);
                app.store_progress();
            }
            None => app.store_progress(),
        }
        app
    }

    /// Takes in a message, and returns what the shell should do about it.
    pub fn update(&mut self, message: Message) -> Vec<Effect> {
        self.handle(message);
        // Work is derived from the state after every message, so no path can forget to start it.
        self.drive_computer();
        self.drive_workers();
        self.voice_coach();
        mem::take(&mut self.effects)
    }

    /// The game in progress, whatever is on the board.
    pub const fn saved(&self) -> &SavedGame {
        &self.saved
    }

    /// The moves that led to the board on show.
    pub fn line(&self) -> &Line {
        self.mode.line().unwrap_or(&self.saved.game)
    }

    fn handle(&mut self, message: Message) {
        match message {
            Message::Sow(side, pit) => self.try_pit(side, pit),
            Message::Digit(pit) if self.preferences.shortcuts => {
                self.try_pit(self.button_side(), pit);
            }

            Message::Undo => self.undo(),
            Message::NewGame => self.new_game(),
            Message::Set(setting) if matches!(self.mode, Mode::Play) => self.set(setting),
            Message::Digit(_) | Message::Set(_) => {}
            Message::RepeatTurn => self.repeat_turn(),
            Message::Prefer(preference) => {
                self.keeping_pace(|app| app.preferences.set(preference));
                self.effects.push(Effect::Store(Change::Preference(preference)));
            }

            Message::Point(cell) => self.attention.point(cell),
            Message::Focus(cell) => self.attention.focus(cell),
            Message::Arrow(from, arrow) => self.move_focus(from, arrow),
            Message::Perform(effect) => self.effects.push(*effect),
            Message::ShowRules => {
                self.effects.extend([Effect::MarkAway, Effect::Focus(Spot::Guide)]);
            }
            Message::DismissNotice => self.notice = None,

            Message::Save => self.effects.push(Effect::Download(self.saved.to_json())),
            Message::Copy => self.effects.push(Effect::Copy(Export::Json(self.saved.to_json()))),
            Message::Share => self.share(),
            Message::Copied(export) => self.report_copied(&export),
            Message::CopyRefused(export) => self.offer_by_hand(export),
            Message::Shared => self.report_shared(),
            Message::Load(text) => self.load(&text),
            Message::FileRefused(fault) => self.refuse_file(fault),
            Message::OpenFragment(fragment) => self.open_fragment(&fragment),
            Message::Resume(saved) => self.resume(saved),
            Message::AskToClearRecent => self.ask_to_clear_recent(),
            Message::ClearRecent => self.clear_recent(),
            Message::Shelf(news) => self.hear_shelf(news),

            Message::Hint => self.show_hint(),
            Message::OpenReview(saved) => {
                self.open_review(saved.unwrap_or_else(|| self.saved.clone()));
            }
            Message::Review(step) => self.review(step),
            Message::Retry(step) => self.retry(step),
            Message::Analysis(step) => self.analyse(step),
            Message::Leave => self.leave(),
            Message::Study(step) => self.study(step),

            Message::Elapsed(ticket) => {
                self.advance_playback(ticket);
                self.end_pause(ticket);
            }
            Message::Report(module, report) => self.hear_worker(module, report),
            Message::WorkerFailed(module) => self.restart_worker(module),
            Message::ReviveWorkers => self.revive_workers(),
            Message::ReduceMotion(reduce) => self.keeping_pace(|app| app.reduce_motion = reduce),
            Message::NewRelease => self.new_release = true,
        }
    }

    /// Drops everything that was about the board on show, which is about to change.
    fn interrupt(&mut self) {
        self.playback = None;
        self.turn = None;
        self.hint = None;
        self.attention.refusal = None;
    }

    fn announce(&mut self, sentence: String) {
        self.effects.push(Effect::Announce(sentence));
    }

    fn wait(&mut self, millis: u32) -> Ticket {
        let ticket = self.tickets.advance();
        self.effects.push(Effect::Wait { ticket, millis });
        ticket
    }

    fn store_progress(&mut self) {
        self.effects.push(Effect::Store(Change::Progress(self.saved.clone())));
    }
}
