//! Moving between screens, whether a screen, a link or the browser asks for it.

use std::mem;

use coach::Facts;
use kalah::{GameRecord, LinkError, Shared, Strength};
use reader::Refusal;

use super::{App, errands::Errand};
use crate::{
    game::next::Start,
    model::{Arrival, Effect, LoadFault, Notice, Overlay, Target},
    routes::Route,
    screens::{Input, Navigation, News, Section},
};

/// Several reviews' worth of proven positions. Past this many, they are dropped on returning to the game.
const MAX_FACTS: usize = 8_000;

impl App {
    /// Goes where the last message asked to go.
    pub(super) fn navigate(&mut self) {
        let (mut steps, overlay) = (mem::take(&mut self.navigation), self.stack.overlay());
        steps.retain(|step| overlay.is_some() || !matches!(step, Navigation::CloseOverlay));
        if steps.is_empty() {
            return;
        }
        let (screens, mut has_opened) = (self.stack.kinds().len(), false);
        for step in steps {
            match step {
                Navigation::Open(route) => {
                    has_opened |= !matches!(route, Route::Overlay(_));
                    self.stack.push(route);
                }
                Navigation::Back | Navigation::CloseOverlay => {
                    self.stack.truncate(self.stack.routes().len().saturating_sub(1));
                }
                Navigation::Close => self.stack.close_top(),
                Navigation::Home => self.stack.truncate(0),
                Navigation::Switch(section, first) => {
                    let before = self.stack.routes();
                    if let (false, Some(first)) = (self.stack.switch_to(section), first) {
                        self.stack.push(first);
                    }
                    has_opened |= self.stack.routes() != before;
                }
            }
        }
        let is_new_screen = has_opened || self.stack.kinds().len() != screens;
        if is_new_screen {
            self.enter_top_screen();
        }
        let focus = match (self.stack.overlay(), overlay.filter(|_| !is_new_screen)) {
            (Some(_), _) => Target::Sheet,
            (None, Some(Overlay::Opponent)) => Target::Plate,
            (None, Some(Overlay::Preferences)) => Target::Preferences,
            (None, _) if self.stack.is_on_game() => Target::Status,
            (None, _) => Target::Panel,
        };
        self.outbox.effects.extend([Effect::Focus(focus), Effect::ScrollTo(Target::Status)]);
    }

    pub(super) fn open_section(&mut self, section: Section) {
        let kept = (section == Section::Analysis).then(|| self.kept_analysis()).flatten();
        self.apply(Navigation::Switch(section, kept.or(section.route())));
    }

    pub(super) fn challenge(&mut self, level: Strength, start: Start) {
        self.return_to_game();
        let needs = self.sources.lend(&self.notices, &self.workers).into();
        let response = self.stack.play.challenge(level, start, needs);
        self.apply(response);
    }

    pub(super) fn return_to_game(&mut self) {
        if !self.stack.routes().is_empty() {
            self.apply(Navigation::Home);
            self.navigate();
        }
    }

    /// The level is taken from the game in progress, which no other screen may see.
    pub(super) fn open_side_game(&mut self) {
        let (table, level) = (self.stack.top().table(), self.game().next.strength);
        let board = table.line.board();
        let route = Route::side_game(board, table.seats.own_side().unwrap_or(board.mover()), level);
        if board.winner().is_none() {
            self.apply(route);
        }
    }

    pub(super) fn open_over_game(&mut self, route: Route) {
        self.navigation.extend([Navigation::Home, Navigation::Open(route)]);
    }

    pub(super) fn follow_browser(&mut self, fragment: &str, depth: Option<usize>) {
        if self.history.was_expected(fragment, depth) {
            return;
        }
        let routes = if fragment.len() <= 1 { Some(Vec::new()) } else { Route::read_all(fragment) };
        match &routes {
            Some(routes) if depth == Some(routes.len()) => self.history.arrive_at(routes),
            _ => self.history.arrive_from_outside(),
        }
        match routes {
            Some(routes) => self.go_to(routes),
            None if fragment.starts_with("#/") => {
                self.apply(Notice::UnknownAddress);
            }
            None => self.open_link(fragment),
        }
        self.is_following_address = true;
    }

    /// A page whose address leads to the game, even behind a sheet, takes over a turn that is the
    /// computer's. Where a link leads is known only once it no longer waits for the archive.
    pub(super) fn finish_following_address(&mut self) {
        if self.errands.waiting.is_empty()
            && mem::take(&mut self.is_following_address)
            && self.stack.is_on_game()
        {
            let overtaken = self.stack.play.catch_up(true);
            self.apply(overtaken);
        }
    }

    pub(super) fn open_game(&mut self, record: GameRecord, how: Arrival) {
        // Without an id, a game at hand may only open alike, and the true one be in the archive.
        let is_at_hand = self.stack.play.edit_games(|games| games.recognise(&record).is_some());
        if is_at_hand && record.id.is_some() {
            self.bring_to_board(record, how);
        } else {
            self.errands.push(Errand::Open(record, how), &mut self.sources.archive);
        }
    }

    /// Closes every screen without a word, as the game that arrives is what the player should hear of.
    pub(super) fn bring_to_board(&mut self, record: GameRecord, how: Arrival) {
        self.stack.truncate(0);
        let needs = self.sources.lend(&self.notices, &self.workers).into();
        let response = self.stack.play.receive(record, how, needs);
        self.apply(response);
        // Proofs may have come while another screen was on top.
        self.give(Input::Hear(News::Proven));
    }

    fn open_link(&mut self, fragment: &str) {
        match reader::link(fragment) {
            Ok(Shared::Game(record)) => self.open_game(record, Arrival::Link),
            Ok(Shared::Position(board)) => self.open_over_game(Route::analysis_of(board)),
            // The fragment may name a heading in the rules.
            Err(Refusal::Link(LinkError::NoGame)) => {}
            Err(refusal) => {
                self.apply(Notice::NotLoaded(LoadFault::Refused(refusal)));
            }
        }
    }

    pub(super) fn open_address(&mut self, fragment: &str) {
        match Route::read_all(fragment) {
            Some(routes) => self.go_to(routes),
            None => self.apply(Notice::UnknownAddress),
        }
    }

    /// Screens that are open already stay as they are.
    fn go_to(&mut self, routes: Vec<Route>) {
        let open = self.stack.routes();
        let pairs = open.iter().zip(&routes);
        let kept = pairs.take_while(|(old, new)| old.segment() == new.segment()).count();
        self.navigation.extend((kept..open.len()).map(|_| Navigation::Back));
        self.navigation.extend(routes.into_iter().skip(kept).map(Navigation::Open));
    }

    fn enter_top_screen(&mut self) {
        self.playback.stop();
        self.notices.dismiss_if_seen();
        self.announced.clear();
        if self.stack.is_on_game() && self.sources.facts.positions() > MAX_FACTS {
            self.sources.facts = Facts::default();
        }
        self.withhold_if_unfair();
        self.give(Input::Arrive);
    }
}
