//! The game in progress: undo, new games and settings.

use std::mem;

use kalah::{Game, Line, Opponent, SavedGame, Side};

use super::{App, Effect, Mode, Seats, Setting};
use crate::{
    shelf::{Change, RECENT_GAMES},
    text,
};

/// How many moves stay after an undo; `None` if there is nothing of the player's to take back.
fn moves_after_undo(line: &Line, seats: Seats) -> Option<usize> {
    let sowings = line.sowings();
    let latest = sowings
        .iter()
        .rposition(|sowing| seats.own_side().is_none_or(|own| sowing.side() == own))?;
    // A friend's reply is theirs to keep.
    let by_link = matches!(seats, Seats::Facing(Opponent::ByLink { .. }));
    (!by_link || latest + 1 == sowings.len()).then_some(latest)
}

impl App {
    pub(crate) fn can_undo(&self) -> bool {
        self.mode.is_game() && moves_after_undo(self.line(), self.seats()).is_some()
    }

    pub(super) fn undo(&mut self) {
        let Some(moves) =
            moves_after_undo(self.line(), self.seats()).filter(|_| self.mode.is_game())
        else {
            return self.announce(text::play::NOTHING_TO_UNDO.to_owned());
        };
        let undone = self.line().sowings().len() - moves;
        self.interrupt();
        self.notice = None;
        if let Some(side_game) = self.mode.line_mut() {
            side_game.truncate(moves);
        } else {
            self.saved.game.truncate(moves);
            self.store_progress();
        }
        self.announce_with_turn(&text::play::undone(undone));
    }

    pub(super) fn new_game(&mut self) {
        if !self.saved.game.sowings().is_empty() {
            self.withdraw_welcome();
        }
        self.replace_game(SavedGame::new(self.saved.settings));
        self.announce_with_turn(text::play::NEW_GAME);
    }

    pub(super) fn set(&mut self, setting: Setting) {
        let before = self.saved.settings;
        if let Opponent::ByLink { seat } = before.opponent {
            self.link_seat = seat;
        }
        match setting {
            Setting::Opponent(opponent) => self.saved.settings.opponent = opponent,
            Setting::Level(level) => self.saved.settings.level = level,
            Setting::First(first) => self.saved.settings.first = first,
        }
        if self.saved.settings == before {
            return;
        }
        (self.attention.refusal, self.hint, self.notice) = (None, None, None);
        if let Setting::First(first) = setting {
            if self.saved.game.sowings().is_empty() {
                self.saved.game = Game::new(first);
                self.announce_with_turn(text::play::NEW_GAME);
            } else if self.first_awaits_new_game() {
                self.announce(text::play::FIRST_WAITS.to_owned());
            }
        }
        self.store_progress();
    }

    pub(crate) fn first_awaits_new_game(&self) -> bool {
        self.saved.settings.first != self.saved.game.first()
    }

    /// Puts another game on the board. The one before joins the recent games.
    pub(super) fn replace_game(&mut self, saved: SavedGame) {
        if !matches!(self.mode, Mode::Play) {
            self.switch_to(Mode::Play);
        }
        self.interrupt();
        self.notice = None;
        self.limit_facts();
        self.link_seat = Side::Bottom;
        let replaced = mem::replace(&mut self.saved, saved.clone());
        if self.kept != Some(Ok(())) && !replaced.game.sowings().is_empty() {
            self.unkept.insert(0, replaced);
            self.unkept.truncate(RECENT_GAMES);
        }
        self.unkept.retain(|old| *old != saved);
        self.effects.push(Effect::Store(Change::Replacement(saved)));
    }
}
