//! Choosing the next game, and starting it.

use kalah::{GameRecord, OpponentKind, Players, Side, Strength};

use super::{Choice, Needs, Play};
use crate::{
    game::next::{self, Start},
    model::{Event, Notice, Preference, Preferences, Switch, has_begun},
    screens::response::{Happening, Response},
};

impl Play {
    /// Starts a game against the computer at this level. A game of the path that is under way goes on.
    pub fn challenge(&mut self, level: Strength, start: Start, needs: Needs) -> Response {
        self.catch_up(false);
        let record = self.record();
        let is_alike = (record.players, record.game.first(), record.fair_start)
            == (Players::Computer(level), Side::Bottom, 0);
        if start == Start::OnPath && is_alike && has_begun(record) && !self.is_over() {
            return Response::NONE;
        }
        self.game.edit(|it| (it.next.opponent, it.next.strength) = (OpponentKind::Computer, level));
        self.start_next(start, needs)
    }

    pub(super) fn start_next(&mut self, start: Start, needs: Needs) -> Response {
        let seed = self.game.draw_seed();
        let mut record = next::game(self.record(), start, needs.preferences, seed);
        if record.players == Players::Friends {
            self.seat_at_table(&mut record, needs);
        } else if record.players == self.record().players && !has_begun(self.record()) {
            record.series = self.record().series.clone();
        }
        self.begin(record, needs)
    }

    pub(super) fn reset_match(&mut self, needs: Needs) -> Response {
        let started = self.is_over().then(|| self.play_again(needs));
        let id = self.game.new_id();
        self.restarted_match = Some(id);
        self.game.edit(|record| (record.id, record.series.wins) = (Some(id), [0; 2]));
        Response::of(started).and(Event::MatchStands([0; 2]))
    }

    /// The same players again. By link, a rematch that the friend has begun is taken up.
    pub(super) fn play_again(&mut self, needs: Needs) -> Response {
        let own = self.record().clone();
        let Some(games) = self.match_of(&own, needs) else {
            self.game.edit(|record| record.next.opponent = record.players.kind());
            return self.start_next(Start::New, needs);
        };
        let (latest, begun) = games.latest();
        let is_by_link = own.players.link_seat().is_some();
        if let Some((_, slot)) = begun.filter(|_| is_by_link).and_then(|it| self.game.recognise(it))
        {
            return self.resume(slot);
        }
        // An opener that was chosen after this game is obeyed, unless later games have been played.
        let mut last = latest.clone();
        last.next.opponent = own.players.kind();
        last.next.strength = own.next.strength;
        let start = if is_by_link { Start::Rematch } else { Start::New };
        let mut record = next::game(&last, start, needs.preferences, self.game.draw_seed());
        if is_by_link {
            // A game from version 1 links has no id, so its rematch starts a match of its own.
            record.id = games.free_id();
            record.next.first = record.game.first();
            record.series.names = games.names().cloned().unwrap_or_default();
        } else {
            self.seat_at_table(&mut record, needs);
        }
        let started = self.begin(record, needs);
        started.and(self.unsent().filter(|_| has_begun(self.record())))
    }

    fn begin(&mut self, record: GameRecord, needs: Needs) -> Response {
        let had_begun = has_begun(self.record());
        let has_only_watched =
            self.record().players.strength().is_some() && self.awaits_first_choice();
        let way_back = match needs.notice {
            _ if had_begun && !has_only_watched => (!self.is_over()).then_some(self.game.slot()),
            // The way back to an abandoned game stays on offer until the player has moved in another.
            Some(&(Notice::Abandoned(slot) | Notice::AbandonedUnstored(slot))) => Some(slot),
            _ => None,
        };
        self.game.replace(record, None);
        (self.has_switched_start, self.has_chosen_first) = (false, false);
        let notice =
            if self.is_all_stored() { Notice::Abandoned } else { Notice::AbandonedUnstored };
        self.start_afresh()
            .and(had_begun.then_some(Preference::Switch(Switch::Welcome, false)))
            .and(way_back.map(notice))
            .and(Event::NewGame)
            .and((self.record().fair_start > 0).then_some(Happening::FairStartMade))
            .and(Happening::Turn)
    }

    pub(super) fn choose(&mut self, choice: Choice, needs: Needs) -> Response {
        self.has_chosen_first |= matches!(choice, Choice::First(_));
        let record = self.record();
        let keeps_opener = record.players == Players::Friends
            && self.is_over()
            && choice == Choice::First(record.game.first());
        let mut next = record.next;
        match choice {
            Choice::Opponent(opponent) => next.opponent = opponent,
            Choice::Level(level) => next.strength = level,
            Choice::First(first) => next.first = first,
        }
        let applied = (next != record.next).then(|| {
            self.game.edit(|record| record.next = next);
            self.apply_choice(needs)
        });
        Response::of(keeps_opener.then_some(Preference::Switch(Switch::TakeTurns, false)))
            .and(applied)
    }

    /// A game that has not begun starts again at once. Otherwise the choice waits.
    pub(super) fn apply_choice(&mut self, needs: Needs) -> Response {
        if has_begun(self.record()) {
            self.choice_waits(needs.preferences).then_some(Event::ChoiceWaits).into()
        } else {
            self.start_next(Start::New, needs)
        }
    }

    pub(super) fn choice_waits(&self, preferences: &Preferences) -> bool {
        let record = self.record();
        let may_be_rematch = record.fair_start > 0 && !self.has_chosen_first;
        !may_be_rematch && record.next.first != record.game.first()
            || next::players(record) != record.players
            || self.has_switched_start
                && preferences.is_on(Switch::FairStart) != (record.fair_start > 0)
    }
}
