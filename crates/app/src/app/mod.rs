//! The app: it hands each message to one screen or service, then starts whatever work is due.

mod archiving;
mod backups;
mod errands;
mod friends;
mod games;
mod input;
mod keeping;
mod navigation;
mod offers;
mod responses;
mod sources;
mod studies;
mod transfer;
mod view;
mod work;

use std::{mem, net::Ipv4Addr, rc::Rc};

use kalah::{Cell, GameRecord, Line};
use worker::WorkerKind;

use self::{
    errands::Errands,
    games::{GAMES_LISTED_AT_A_TIME, Removed, Tallied},
    sources::OwnedSources,
};
use crate::{
    game::{CurrentGame, next::Start},
    message::Message,
    model::{
        Effect, Event, Export, Landing, Names, Notice, Orientation, Preference, Preferences,
        Remark, Seats, Slot, Speed, Switch, Target,
    },
    routes::Route,
    screens::{Happening, Input, Navigation, News, Response, Stack, play::Play},
    services::{
        attention::Attention, computer::Computer, history::History, notices::Notices,
        outbox::Outbox, playback::Playback, workers::Workers,
    },
    storage::{
        Fallback,
        device::{Blank, Clock, Storage},
        library::Library,
    },
};

/// What the page is given when it opens.
pub struct Visit {
    /// Shared by all tabs, and kept between visits.
    pub storage: Rc<dyn Storage>,
    /// This tab's own, kept over a reload.
    pub tab_storage: Rc<dyn Storage>,
    pub clock: Rc<dyn Clock>,
    /// Seeds the computer's choices.
    pub seed: u64,
    /// Random bits for games' ids. They must differ between visits, even if `seed` does not.
    pub entropy: u64,
    /// The page's address, without a query or a fragment.
    pub address: String,
    /// The address's host, without a port.
    pub hostname: String,
    pub can_vibrate: bool,
    /// Whether the browser deletes a site's storage after a week without a visit, as Safari does.
    pub wipes_weekly: bool,
}

/// A first visit that leaves no trace.
impl Default for Visit {
    fn default() -> Self {
        Self {
            storage: Rc::new(Blank),
            tab_storage: Rc::new(Blank),
            clock: Rc::new(Blank),
            seed: 0,
            entropy: 0,
            address: String::new(),
            hostname: String::new(),
            can_vibrate: false,
            wipes_weekly: false,
        }
    }
}

/// What one message gave rise to.
#[derive(Debug)]
pub struct Output {
    pub events: Vec<Event>,
    /// Who the sides in the events are.
    pub seats: Seats,
    pub names: Names,
    pub orientation: Orientation,
    pub preferences: Preferences,
    pub is_on_loopback: bool,
    pub effects: Vec<Effect>,
    pub redraw: Redraw,
}

/// How much of the page a message has changed.
#[derive(Debug)]
pub enum Redraw {
    Everything,
    Stones(Box<Landing>),
    /// A proof came, and another is under way, so the drawing can wait.
    Later,
}

pub struct App {
    stack: Stack,
    sources: OwnedSources,
    errands: Errands,
    tallied: Tallied,
    games_listed: usize,
    /// The game by link whose link is being shared.
    sending: Option<Slot>,
    /// The analysis that this tab kept last. It goes on being kept though another tab has kept its own since.
    kept_here: Option<Route>,
    /// The games that were removed in a row, in case the player wants them back.
    removed: Vec<Removed>,
    outbox: Outbox,
    notices: Notices,
    playback: Playback,
    history: History,
    attention: Attention,
    computer: Computer,
    workers: Workers,
    device: Device,
    /// Where the current message has asked to go.
    navigation: Vec<Navigation>,
    /// Whether the browser has given an address that the page has yet to arrive at.
    is_following_address: bool,
    /// What the coach has said of the board on show, so that it says each thing only once.
    announced: Vec<Remark>,
}

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts about the device")]
struct Device {
    address: String,
    can_vibrate: bool,
    is_on_loopback: bool,
    is_hidden: bool,
    is_tall: bool,
    reduces_motion: bool,
    has_new_release: bool,
    wipes_weekly: bool,
    has_asked_to_keep: bool,
    /// The browser's answer.
    is_storage_kept: Option<bool>,
    /// Whether the player has made something since a warning of wiping was last considered.
    has_more_to_lose: bool,
    awaited_language: Option<&'static str>,
}

impl App {
    /// The page as it opens. Its first events and effects come with the first message.
    pub fn new(visit: Visit) -> Self {
        let library = Library::open(Rc::clone(&visit.storage), Rc::clone(&visit.clock));
        let (game, fault) = CurrentGame::open(library, visit.tab_storage, visit.entropy);
        let storage = Rc::new(Fallback::over(visit.storage));
        let mut app = Self {
            stack: Stack::new(Play::new(game)),
            errands: Errands::default(),
            tallied: Tallied::default(),
            games_listed: GAMES_LISTED_AT_A_TIME,
            kept_here: None,
            sending: None,
            removed: Vec::new(),
            sources: OwnedSources::open(storage, visit.clock),
            outbox: Outbox::default(),
            notices: Notices::default(),
            playback: Playback::default(),
            history: History::default(),
            attention: Attention::default(),
            computer: Computer::new(visit.seed),
            workers: Workers::default(),
            device: Device {
                address: visit.address,
                can_vibrate: visit.can_vibrate,
                wipes_weekly: visit.wipes_weekly,
                is_on_loopback: is_loopback(&visit.hostname),
                ..Device::default()
            },
            navigation: Vec::new(),
            is_following_address: false,
            announced: Vec::new(),
        };
        if app.sources.preferences.is_on(Switch::Warn) {
            let checked =
                app.stack.play.check_again(app.sources.lend(&app.notices, &app.workers).into());
            app.apply(checked);
        }
        app.apply(fault.map(Notice::Unreadable));
        app.apply((!app.is_all_stored()).then_some(Event::NotKept));
        app.set_speed();
        app
    }

    pub fn update(&mut self, message: Message) -> Output {
        let was_stored = self.is_all_stored();
        let is_step = matches!(message, Message::Elapsed(ticket) if self.playback.awaits(ticket));
        let landing = match message {
            Message::Elapsed(ticket) => {
                self.playback.landing(ticket, self.stack.top().table().near)
            }
            _ => None,
        };
        let is_proof = matches!(message, Message::Report(WorkerKind::Solver, _));
        let is_frequent = is_proof
            || is_step
            || matches!(
                message,
                Message::Point(_) | Message::Light(_) | Message::Focus(_) | Message::Redraw
            );
        if matches!(
            message,
            Message::Shared
                | Message::Copied(Export::Link(_))
                | Message::CopyRefused(Export::Link(_))
        ) {
            self.note_sent();
        }
        self.handle(message);
        if !was_stored && !is_frequent {
            self.sources.storage.retry_refused();
        }
        // The rest is derived from the state after every message, so no path can forget it.
        self.navigate();
        self.drive_archive(!is_frequent);
        self.finish_following_address();
        self.playback.stop_unless_leading_to(self.line().board());
        self.withhold_if_unfair();
        self.drive_computer();
        let is_proving = self.drive_workers();
        self.announce_conclusion();
        self.warn_of_wiping();
        self.attention.expire_refusal(self.stack.top().table(), self.is_travelling());
        self.attention.expire_light(self.line().board());
        self.notices.expire_turn(self.game().game.board());
        self.notices.mark_seen();
        self.apply((was_stored && !self.is_all_stored()).then_some(Event::NotKept));
        let redraw = if let Some(landing) = landing {
            Redraw::Stones(landing.into())
        } else if is_proof && is_proving && self.outbox.events.is_empty() {
            Redraw::Later
        } else {
            Redraw::Everything
        };
        // History comes first, so that the entry being left remembers where the page was scrolled to.
        let steps = self.history.follow(&self.stack.routes()).into_iter().map(Effect::History);
        Output {
            effects: steps.chain(self.outbox.effects.drain(..)).collect(),
            events: mem::take(&mut self.outbox.events),
            seats: self.stack.top().table().seats,
            names: self.stack.top().table().names.clone(),
            orientation: self.orientation(),
            preferences: self.sources.preferences.clone(),
            is_on_loopback: self.device.is_on_loopback,
            redraw,
        }
    }

    /// The game in progress, whatever is on the board.
    pub const fn game(&self) -> &GameRecord {
        self.stack.play.record()
    }

    /// The moves that led to the board on show.
    pub fn line(&self) -> &Line {
        self.stack.top().table().line
    }

    fn handle(&mut self, message: Message) {
        match message {
            Message::Sow(side, pit) => self.try_pit(side, pit),
            Message::Digit(pit) => self.try_digit(pit),
            Message::Store(side) => self.point_at(Cell::Store(side)),
            Message::Held(side, pit) => self.explain_hold(side, pit),
            Message::Hurry => self.playback.finish(&mut self.outbox),
            Message::RepeatTurn => {
                self.apply(Response::of(Happening::TurnRepeated).and(Happening::Turn));
            }
            Message::Point(cell) => self.attention.point(cell),
            Message::Light(cell) => self.attention.light(cell, self.line().board()),
            Message::Focus(cell) => self.attention.focus(cell),
            Message::Arrow(from, arrow) => self.move_focus(from, arrow),
            Message::Step(key) => self.give(Input::Step(key)),

            Message::Screen(action) => {
                let response =
                    self.stack.act(action, self.sources.lend(&self.notices, &self.workers));
                self.apply(response);
            }
            Message::Show(overlay) => self.apply(Route::Overlay(overlay)),
            Message::Section(tab) => self.open_section(tab),
            Message::Challenge(level) => self.challenge(level, Start::New),
            Message::ChallengeOnPath(level) => self.challenge(level, Start::OnPath),
            Message::NextForYou => self.open_over_game(Route::Learn(())),
            Message::PlayOn => self.open_side_game(),
            Message::Back => self.apply(Navigation::Back),
            Message::Navigated { fragment, depth } => self.follow_browser(&fragment, depth),

            Message::Prefer(preference) => self.prefer(preference),
            Message::RestartWorkers => {
                self.workers.allow_restart();
                self.notices.dismiss();
            }
            Message::Accept(offer) => self.accept(offer),
            Message::DismissNotice => self.notices.dismiss(),

            Message::PickFile => self.apply(Effect::PickFile),
            Message::Games(action) => self.act_on_games(action),
            Message::SaveBackup => self.save_backup(),
            Message::Load(text) => self.load(&text),
            Message::NotLoaded(fault) => self.apply(Notice::NotLoaded(fault)),
            Message::Copy(export) => self.apply(Effect::Copy(export)),
            Message::Copied(export) => self.apply(Notice::Copied(export)),
            Message::CopyRefused(export) => {
                self.apply(
                    Response::of(Notice::CopyByHand(export)).and(Effect::Focus(Target::NoticeText)),
                );
            }
            Message::Shared => self.apply(Notice::Shared),
            Message::NotShared(export) => self.apply(Notice::NotShared(export)),

            Message::StorageChanged { in_front } => self.catch_up(in_front),
            Message::Archive(reply) => self.hear_archive(reply),
            Message::StorageKept(is_kept) => self.device.is_storage_kept = Some(is_kept),
            Message::PuzzlesFetched(text) => {
                self.sources.bank.receive(text.as_deref());
                self.give(Input::Hear(News::Puzzles));
            }
            Message::ChooseLanguage(tag) => {
                self.device.awaited_language = Some(tag);
                self.apply(Effect::UseLanguage(tag.to_owned()));
            }
            Message::LanguageFetched(tag) => self.change_language(tag),
            Message::Elapsed(ticket) => {
                self.playback.advance(ticket, &mut self.outbox);
                self.computer.end_pause(ticket);
                self.sources.archive.end_pause(ticket);
            }
            Message::Report(kind, report) => self.hear_worker(kind, report),
            Message::WorkerFailed(kind) => self.note_worker_failure(kind),
            Message::ReduceMotion(reduce) => {
                self.device.reduces_motion = reduce;
                self.set_speed();
            }
            Message::Tall(is_tall) => self.device.is_tall = is_tall,
            Message::Hidden(is_hidden) => {
                self.device.is_hidden = is_hidden;
                // A hidden page may never run again, or not until another day.
                if !is_hidden || !self.is_all_stored() {
                    self.catch_up(false);
                }
            }
            Message::Redraw => {}
            Message::NewRelease => self.device.has_new_release = true,
            Message::Reload => self.apply(Effect::Reload),
        }
    }

    /// A language is stored only once it has come, or a pick that failed offline would spoil the next visit too.
    fn change_language(&mut self, fetched: Option<&'static str>) {
        let awaited = self.device.awaited_language.take();
        let Some(tag) = fetched else { return self.apply(Notice::NoLanguage) };
        if awaited == fetched {
            self.prefer(Preference::Language(tag.to_owned()));
        }
        if self.notices.shown() == Some(&Notice::NoLanguage) {
            self.notices.dismiss();
        }
    }

    fn orientation(&self) -> Orientation {
        let is_upright = self.device.is_tall && self.sources.preferences.is_on(Switch::Upright);
        if is_upright { Orientation::Upright } else { Orientation::Across }
    }

    fn is_travelling(&self) -> bool {
        self.playback.current().is_some()
    }

    fn set_speed(&mut self) {
        let chosen = self.sources.preferences.speed;
        let speed = if self.device.reduces_motion { Speed::Instant } else { chosen };
        self.playback.set_speed(speed, &mut self.outbox);
    }
}

fn is_loopback(hostname: &str) -> bool {
    hostname.rsplit('.').next() == Some("localhost")
        || hostname == "[::1]"
        || hostname.parse().is_ok_and(|address: Ipv4Addr| address.is_loopback())
}
