//! The game in progress. This screen is always at the bottom of the stack, and no other can reach
//! the game.

mod action;
mod friends;
mod receive;
mod scoring;
mod start;
mod warning;

use coach::{Facts, Known, Query};
use kalah::{GameId, GameRecord, Pit, Side};

pub use self::{
    action::{Action, Choice, Panel},
    warning::Guard,
};
use super::{
    hint::Hint,
    response::{Happening, Navigation, Progress, Response},
    screen::{News, Screen, Shows, Sources},
    story,
};
use crate::{
    game::{
        CurrentGame, SowResult,
        matches::Match,
        next::{self, Start},
    },
    model::{
        Effect, Event, Export, GameResult, Mark, Notice, Preference, Preferences, Remark, Switch,
        Table, Target, has_begun,
    },
    routes::{GameRoute, Route},
    storage::{archive::ArchivedGames, unsent::Unsent},
};

#[derive(Clone, Copy)]
pub(crate) struct Needs<'a> {
    facts: &'a Facts,
    preferences: &'a Preferences,
    notice: Option<&'a Notice>,
    archived_games: &'a ArchivedGames,
    unsent: Unsent<'a>,
    is_solver_lost: bool,
}

impl<'a> From<Sources<'a>> for Needs<'a> {
    fn from(sources: Sources<'a>) -> Self {
        let Sources { facts, preferences, notice, archived_games, unsent, is_solver_lost, .. } =
            sources;
        Self { facts, preferences, notice, archived_games, unsent, is_solver_lost }
    }
}

pub(crate) struct Play {
    game: CurrentGame,
    hint: Hint,
    guard: Guard,
    /// Whether "Fair start" was switched while this game was on the board.
    has_switched_start: bool,
    /// Whether an opener was chosen while this game was on the board. A rematch changes the opener too.
    has_chosen_first: bool,
    /// The first id of a match that was started again. Until it has a game, nothing else records it.
    restarted_match: Option<GameId>,
}

impl Play {
    pub const fn new(game: CurrentGame) -> Self {
        Self {
            game,
            hint: Hint::Hidden,
            guard: Guard::Idle,
            has_switched_start: false,
            has_chosen_first: false,
            restarted_match: None,
        }
    }

    pub const fn record(&self) -> &GameRecord {
        self.game.record()
    }

    /// The game on the board, and the others that are at hand.
    pub const fn games(&self) -> &CurrentGame {
        &self.game
    }

    pub const fn is_all_stored(&self) -> bool {
        self.game.is_stored() && self.game.list().is_all_stored()
    }

    /// Takes in what other tabs have done. If they changed the board, returns how to tell the player.
    pub fn catch_up(&mut self, in_front: bool) -> Option<Response> {
        self.game.catch_up(in_front).then(|| self.overtaken())
    }

    /// A warning is not stored, so a page that opens after the player's move checks that move again.
    pub fn check_again(&mut self, needs: Needs) -> Response {
        let record = self.game.record();
        let last = record.game.sowings().last().filter(|_| has_begun(record));
        if record.players.strength().is_none() || last.is_none_or(|it| it.side() == Side::Top) {
            return Response::NONE;
        }
        self.guard.check_last(&record.game);
        self.follow_sources(needs).and(Happening::CoachAsked)
    }

    fn overtaken(&mut self) -> Response {
        self.start_afresh().and(Event::Overtaken).and(Happening::Turn)
    }

    /// Drops all that was about the board as it stood.
    fn start_afresh(&mut self) -> Response {
        (self.hint, self.guard) = Default::default();
        Response::of(Happening::BoardReplaced).and(Happening::NoticeDismissed)
    }

    fn is_over(&self) -> bool {
        self.record().game.board().winner().is_some()
    }

    /// What a finished game has most to teach by. The solver is not started for this any sooner.
    fn moment(&self, facts: &Facts) -> Known<Option<Remark>> {
        let record = self.record();
        if !self.is_over() {
            return Ok(None);
        }
        let Some(index) = facts.first_moment(&record.game, story::judged(record))? else {
            return Ok(None);
        };
        let sowing = record.game.sowings()[index];
        Ok(facts.explain(sowing)?.map(|why| Remark::Moment { index, sowing, theme: why.theme }))
    }

    /// This takes many proofs, so it is asked only of a lost game that has no moment.
    fn is_flawless(&self, facts: &Facts) -> Known<bool> {
        if self.table().result() != Some(GameResult::Lost) || self.moment(facts)?.is_some() {
            return Ok(false);
        }
        let choices = story::judged(self.record()).choices(&self.record().game);
        choices.into_iter().try_fold(true, |so_far, (_, it)| Ok(so_far && facts.cost(it)? == 0))
    }

    /// A win is not followed by criticism, though its review has any.
    fn lesson(&self, facts: &Facts) -> Option<Remark> {
        let is_own_win = self.table().seats.own_side().is_some()
            && self.table().result() == Some(GameResult::Won);
        self.moment(facts).ok().flatten().filter(|_| !is_own_win)
    }

    /// Brings the hint, the warning and a finished game's lesson in line with the preferences and the facts.
    fn follow_sources(&mut self, needs: Needs) -> Response {
        if !needs.preferences.is_on(Switch::Warn) || needs.is_solver_lost {
            self.guard = Guard::Idle;
        }
        if !needs.preferences.allows_help(self.record().players) {
            self.hint = Hint::Hidden;
        }
        self.guard.advance(self.game.record(), needs.facts);
        let theme = match (self.record().id, self.moment(needs.facts)) {
            (Some(id), Ok(Some(Remark::Moment { theme, .. }))) => {
                Some(Progress::ThemesFound(id, vec![theme]))
            }
            _ => None,
        };
        Response::of(theme).and(self.helped().filter(|_| matches!(self.guard, Guard::Raised(_))))
    }

    fn undo_to(&mut self, moves: usize) -> Response {
        let undone = self.record().game.sowings().len() - moves;
        if self.record().players.strength().is_some() && self.is_over() {
            // A result stands, so whatever is tried next is a game of its own.
            let mut retried = self.record().clone();
            retried.game.truncate(moves);
            retried.id = Some(self.game.new_id());
            self.game.replace(retried, None);
        } else {
            self.game.edit(|record| record.game.truncate(moves));
        }
        self.start_afresh().and(self.helped()).and(Event::Undone(undone)).and(Happening::Turn)
    }
}

/// Opens a game's review, which is help if the game can still be played on.
pub(crate) fn review(record: GameRecord) -> Response {
    let helped = record.id.filter(|_| record.game.board().winner().is_none());
    Response::of(helped.map(Progress::Helped)).and(Route::Story(GameRoute { record, index: None }))
}

impl Screen for Play {
    type Action = Action;
    type Panel = Panel;
    type Needs<'a> = Needs<'a>;

    fn panel(&self, needs @ Needs { facts, preferences, .. }: Needs) -> Panel {
        let (record, table) = (self.record(), self.table());
        Panel {
            players: record.players,
            scores: self
                .match_of(record, needs)
                .map(|it| [false, true].map(|is_seen| it.score(is_seen))),
            is_unsent: self.is_unsent(needs),
            may_alternate: next::may_alternate(record),
            can_undo: table.moves_after_undo().is_some(),
            hint: self.hint.view(table, facts),
            guard: self.guard.clone(),
            moment: self.lesson(facts),
            is_flawless: self.is_flawless(facts) == Ok(true),
            next: record.next,
            next_seats: next::players(record).into(),
            choice_waits: self.choice_waits(preferences),
            can_change_level: next::can_change_level(record),
        }
    }

    fn act(&mut self, action: Action, needs: Needs) -> Response {
        if let Some(overtaken) = self.catch_up(false) {
            // The action was meant for the board as it was.
            return overtaken;
        }
        match action {
            Action::Undo => match self.table().moves_after_undo() {
                Some(moves) => {
                    let warning = self.undo_warning(needs);
                    self.undo_to(moves).and(self.unsent()).and(warning)
                }
                None => Event::NothingToUndo.into(),
            },
            Action::TakeBack => {
                let Guard::Raised(warning) = self.guard.clone() else { return Response::NONE };
                let undone = self.undo_to(warning.index);
                self.guard = Guard::Heeded(warning);
                undone.and(Effect::Focus(Target::Status))
            }
            Action::ShowWhy => {
                self.guard.warning().map(|it| Route::why((*it.record).clone(), it.index)).into()
            }
            Action::PlayOn => {
                self.guard = Guard::Idle;
                Effect::Focus(Target::Status).into()
            }
            Action::Hint => {
                let may_ask = self.table().is_players_turn()
                    && needs.preferences.allows_help(self.record().players);
                let help = may_ask.then(|| Response::of(self.entered()).and(self.helped()));
                self.hint.advance(may_ask).and(help)
            }
            Action::Rematch => self.start_next(Start::Rematch, needs),
            Action::NewGame => self.start_next(Start::New, needs).and(Navigation::CloseOverlay),
            Action::PlayAgain => self.play_again(needs),
            Action::GoSecond => {
                self.game.edit(|record| record.next.first = Side::Top);
                self.start_next(Start::New, needs)
            }
            Action::StartFair => Response::of(Preference::Switch(Switch::FairStart, true))
                .and(self.start_next(Start::Fair, needs)),
            Action::Choose(choice) => self.choose(choice, needs),
            Action::ChangeLevel => {
                if next::can_change_level(self.record()) {
                    self.game.edit(|record| record.players = next::players(record));
                }
                Response::of(self.left_out()).and(Navigation::CloseOverlay)
            }
            Action::Save => self.file(needs).into(),
            Action::Copy => Effect::Copy(Export::File(self.file(needs))).into(),
            Action::CopyPits => {
                Effect::Copy(Export::Pits(reader::pit_list(&self.record().game))).into()
            }
            Action::Share => self.share(),
            Action::Review => review(self.record().clone()),
            Action::Name(typed) => self.name(*typed),
            Action::NameFriend(typed) => {
                self.name_friend(&typed);
                Response::NONE
            }
            Action::ResetMatch => self.reset_match(needs),
        }
    }

    fn sow(&mut self, pit: Pit, needs: Needs) -> Response {
        let is_players = self.record().game.board().mover() == Side::Bottom;
        let is_first_choice = is_players && self.awaits_first_choice();
        self.hint = Hint::Hidden;
        match self.game.sow(pit) {
            SowResult::Sown => {}
            SowResult::Overtaken => return self.overtaken(),
            SowResult::Refused => return Response::NONE,
        }
        let is_checked = is_players && self.record().players.strength().is_some();
        if is_checked {
            self.guard.check_last(&self.game.record().game);
        }
        let is_precious = self.is_over() || self.record().players.link_seat().is_some();
        Response::of(is_first_choice.then(|| self.entry()))
            .and(self.left_out().filter(|_| self.has_stand_in(needs.is_solver_lost)))
            .and(is_precious.then_some(Happening::WorthKeeping))
            .and(is_checked.then_some(Happening::CoachAsked))
            .and(self.unsent())
            .and(Happening::Sown)
            .and(Happening::Turn)
            .and(self.match_news(needs))
            .and(self.table().result().map(Happening::Ended))
            .and(self.follow_sources(needs))
    }

    fn arrive(&mut self, needs: Needs) -> Response {
        self.catch_up(true);
        self.hint = Hint::Hidden;
        Response::of(Event::BackInGame).and(Happening::Turn).and(self.follow_sources(needs))
    }

    fn hear(&mut self, news: &News, needs: Needs) -> Response {
        match news {
            &News::Preferred(Preference::Switch(Switch::FairStart, is_on))
                if is_on != (self.record().fair_start > 0) || has_begun(self.record()) =>
            {
                self.has_switched_start = true;
                self.apply_choice(needs)
            }
            News::Preferred(_)
            | News::Proven
            | News::SolverLost
            | News::Puzzles
            | News::Standing
            | News::Archive => self.follow_sources(needs),
        }
    }
}

impl Shows for Play {
    fn table(&self) -> Table<'_> {
        let computer = self.game.computer().filter(|_| !self.guard.holds_computer());
        Table { computer, ..Table::of_game(&self.record().game, self.record()) }
    }

    fn route(&self) -> Option<Route> {
        None
    }

    /// To tell whether a win is the first against its opponent, and how a match stands.
    fn reads_archive(&self) -> bool {
        self.record().players.strength().is_some() && self.table().result() == Some(GameResult::Won)
            || Match::may_be_archived(self.record(), &self.game.all())
    }

    fn query(&self, facts: &Facts) -> Option<Query> {
        let game = &self.record().game;
        (self.guard.query(game, facts))
            .or_else(|| self.hint.query(game.board(), facts))
            .or_else(|| self.moment(facts).err())
            .or_else(|| self.is_flawless(facts).err())
    }

    fn conclusion(&self, facts: &Facts) -> Vec<Remark> {
        let mut remarks = self.hint.remarks(self.record().game.board(), facts);
        if let (Guard::Raised(warning), []) = (&self.guard, &remarks[..]) {
            remarks.push(warning.remark());
        }
        remarks.extend(self.lesson(facts));
        remarks
    }

    fn marks(&self, facts: &Facts) -> Vec<Mark> {
        self.hint.marks(self.table(), facts)
    }
}
