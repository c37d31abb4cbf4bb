//! Presses and keys on the board.

use kalah::{Cell, Pit, Side, Sowing, Then};

use super::App;
use crate::{
    model::{Arrow, Effect, Event, Obstacle, PlayableRows, Speed, Switch, Target},
    screens::Input,
};

impl App {
    pub(super) fn try_pit(&mut self, side: Side, pit: Pit) {
        if self.stack.top().table().rows == PlayableRows::Pointing {
            return self.point_at(Cell::Pit(side, pit));
        }
        if self.is_travelling() {
            let may_sow = self.playable(Cell::Pit(side, pit)).is_some();
            self.playback.finish(&mut self.outbox);
            if !may_sow {
                // The player cannot have aimed at the board as it will be, so this only finishes the sowing.
                return;
            }
        }
        match self.stack.top().table().check(side, pit, false) {
            Ok(sowing) => {
                self.notices.dismiss();
                self.give(Input::Sow(pit));
                // With nothing to watch and the same player to move, there is nothing to wait for.
                if self.playback.speed() == Speed::Instant && sowing.then() == Then::Again {
                    self.playback.finish(&mut self.outbox);
                }
            }
            Err(obstacle) => self.refuse(side, pit, obstacle),
        }
    }

    pub(super) fn point_at(&mut self, cell: Cell) {
        if self.stack.top().table().rows == PlayableRows::Pointing {
            self.give(Input::PointAt(cell));
        }
    }

    pub(super) fn try_digit(&mut self, pit: Pit) {
        if self.sources.preferences.is_on(Switch::Shortcuts) && !self.stack.has_sheet() {
            self.try_pit(self.stack.top().table().button_side(self.playback.current()), pit);
        }
    }

    pub(super) fn explain_hold(&mut self, side: Side, pit: Pit) {
        match self.playable(Cell::Pit(side, pit)) {
            Some(_) => self.refuse(side, pit, Obstacle::Held),
            None => self.try_pit(side, pit),
        }
    }

    pub(super) fn move_focus(&mut self, from: Cell, arrow: Arrow) {
        let arrow = self.orientation().as_across(arrow);
        let to = self.attention.move_cursor(from, arrow, self.stack.top().table().near);
        let preview = self.preview_of(to).map(Event::Previewed);
        self.outbox.effects.push(Effect::Focus(Target::Cell(to)));
        self.outbox.events.extend(preview);
    }

    /// What sowing a cell would do, if it may be sown now.
    pub(super) fn playable(&self, cell: Cell) -> Option<Sowing> {
        let Cell::Pit(side, pit) = cell else { return None };
        self.stack.top().table().check(side, pit, self.playback.holds(side)).ok()
    }

    pub(super) fn preview_of(&self, cell: Cell) -> Option<Sowing> {
        self.playable(cell).filter(|_| self.has_previews())
    }

    pub(super) fn has_previews(&self) -> bool {
        self.sources.preferences.is_on(Switch::Preview) && self.stack.top().table().allows_previews
    }

    fn refuse(&mut self, side: Side, pit: Pit, obstacle: Obstacle) {
        self.attention.refuse(self.line().board(), side, pit, obstacle);
        self.outbox.events.push(Event::Refused(obstacle));
    }
}
