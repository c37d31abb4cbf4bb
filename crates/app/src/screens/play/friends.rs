//! What is particular to a game between friends: its match, its names, and sending it by link.

use kalah::{GameId, GameRecord, PlayerName, Players, Series, Shared, Side};

use super::{Needs, Play};
use crate::{
    game::matches::Match,
    model::{Download, Event, FileKind, Identity, Notice, Preference, SentTurn, has_begun},
    screens::response::{Happening, Response},
};

impl Play {
    pub(super) fn match_of(&self, game: &GameRecord, needs: Needs) -> Option<Match> {
        Match::of(game, &self.game.all(), needs.archived_games)
    }

    /// How the match stands, to be said once a game of it is over.
    pub(super) fn match_news(&self, needs: Needs) -> Option<Event> {
        let score = self.match_of(self.record(), needs).filter(|_| self.is_over())?.score(true);
        Some(Event::MatchStands(score))
    }

    /// The game as a file, which stands for its whole match wherever it is opened.
    pub(super) fn file(&self, needs: Needs) -> Download {
        let mut record = self.record().clone();
        if let Some(games) = self.match_of(&record, needs) {
            record.series.wins = games.score_before();
        }
        Download { kind: FileKind::Game, text: record.to_json().into() }
    }

    /// A game by link is shared as the other seat sees it.
    pub(super) fn share(&mut self) -> Response {
        self.game.id();
        let mut record = self.record().clone();
        record.id = Identity::of(&record).shared();
        let Some(sender) = record.players.link_seat() else {
            return Happening::Shared(Shared::Game(record).fragment()).into();
        };
        let turn = SentTurn { line: (*record.game).clone(), sender };
        record.players = Players::ByLink { seat: sender.other() };
        Happening::TurnShared(Shared::Game(record).fragment(), self.game.slot(), turn.into()).into()
    }

    /// Notes that the friend by link, if there is one, has yet to see the game as it now stands.
    pub(super) fn unsent(&self) -> Option<Happening> {
        self.record().players.link_seat().map(|_| Happening::Unsent(self.game.slot(), true))
    }

    /// A game that the friend is to open has to be sent too, as an invitation.
    pub(super) fn is_unsent(&self, needs: Needs) -> bool {
        let record = self.record();
        record.players.link_seat().is_some_and(|seat| {
            record.game.board().to_move() != Some(seat)
                && (!has_begun(record) || needs.unsent.has(self.game.slot()))
        })
    }

    /// The warning for an undo that is about to be made.
    pub(super) fn undo_warning(&self, needs: Needs) -> Option<Notice> {
        let was_sent =
            self.record().players.link_seat().is_some() && !needs.unsent.has(self.game.slot());
        was_sent.then_some(Notice::UndoneAfterSending)
    }

    /// A finished game keeps the names that it was played under, and so does a score from a save.
    pub(super) fn name(&mut self, typed: [String; 2]) -> Response {
        let names = typed.map(|name| PlayerName::new(&name));
        let series = &self.record().series;
        let has_named_score = series.wins != [0; 2] && series.names != [None, None];
        if self.record().players == Players::Friends && !self.is_over() && !has_named_score {
            self.game.edit(|record| record.series.names.clone_from(&names));
        }
        Preference::Names(names).into()
    }

    pub(super) fn name_friend(&mut self, typed: &str) {
        if let Some(seat) = self.record().players.link_seat() {
            let friend = usize::from(seat == Side::Bottom);
            self.game.edit(|record| record.series.names[friend] = PlayerName::new(typed));
        }
    }

    /// Gives a new game at a table its names, and its place in the match last played there. So
    /// other opponents in between leave the match as it was.
    pub(super) fn seat_at_table(&self, record: &mut GameRecord, needs: Needs) {
        record.series.names.clone_from(&needs.preferences.names);
        let own = self.record();
        if own.players == Players::Friends && !has_begun(own) {
            record.id = own.id;
            if own.series.wins != [0; 2] {
                record.series = own.series.clone();
            }
            return;
        }
        let at_table = |it: &&GameRecord| it.players == Players::Friends && has_begun(it);
        let all = self.game.all();
        let is_unplayed =
            |id: &GameId| all.iter().all(|it| it.record.id != Some(*id) || !has_begun(it.record));
        record.id = self.restarted_match.filter(is_unplayed);
        let last = all.iter().map(|it| it.record).find(at_table).filter(|_| record.id.is_none());
        if let Some((last, games)) = last.and_then(|last| Some((last, self.match_of(last, needs)?)))
        {
            record.id = games.free_id();
            // A game with no id, from a version 1 save, can only pass its score on.
            if record.id.is_none() {
                record.series =
                    Series { wins: games.score(true), names: last.series.names.clone() };
            }
        }
    }
}
