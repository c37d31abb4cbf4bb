//! The game in progress. This screen is always at the bottom of the stack, and no other can reach
//! the game.

mod guard;
mod receive;
mod scoring;

use std::mem;

use coach::{Facts, Known, Query, Theme};
use kalah::{
    GameRecord, OpponentKind, Pit, PlayerName, Players, Series, Setup, Shared, Side, Strength,
};

pub use self::guard::Guard;
use super::{
    hint::{Hint, HintView},
    screen::Screen,
    story,
};
pub use crate::game::RecentGame;
use crate::{
    context::{Context, Navigation},
    game::Games,
    model::{
        Effect, Event, Export, FileKind, Mark, Notice, Preference, Preferences, Remark, Route,
        Seats, Slot, StoryRoute, Switch, Table, Target, lessons::TaskId,
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Undo,
    Hint,
    /// Undo the move that was warned of.
    TakeBack,
    /// Explain the move that was warned of.
    ShowWhy,
    /// Let the computer reply, whatever the warning or before there is one.
    PlayOn,
    NewGame,
    /// Play this fair start again, with the sides changed.
    Rematch,
    Choose(Choice),
    /// Go on with this game at the level chosen for the next.
    ChangeLevel,
    Save,
    Copy,
    CopyPits,
    Share,
    Resume(Slot),
    Review(Slot),
    /// The two friends' names were typed.
    Name(Box<[String; 2]>),
    ResetMatch,
    /// Open the lesson on a theme of the record.
    Learn(Theme),
    AskToClearRecord,
    AskToClearRecent,
    AskToClearUnreadable,
}

/// A choice for the next game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Opponent(OpponentKind),
    Level(Strength),
    First(Side),
}

#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts for the view")]
pub struct Panel {
    pub slot: Slot,
    pub players: Players,
    pub series: Series,
    /// Whether taking turns, if that is switched on, changes who opens the next game.
    pub may_alternate: bool,
    pub can_undo: bool,
    pub hint: HintView,
    pub guard: Guard,
    /// What a finished game has most to teach by, once that is proven.
    pub moment: Option<Remark>,
    pub next: Setup,
    pub next_seats: Seats,
    /// Whether the next game will differ from this one.
    pub choice_waits: bool,
    pub can_change_level: bool,
    pub is_stored: bool,
    pub recent: Vec<RecentGame>,
    /// How many stored values cannot be read as games.
    pub unreadable: usize,
}

pub(crate) struct Play {
    games: Games,
    hint: Hint,
    guard: Guard,
    /// The switch as it was last seen.
    wants_fair_start: bool,
    /// Whether it was changed while this game was on the board.
    has_switched_start: bool,
}

impl Play {
    pub const fn new(games: Games, preferences: &Preferences) -> Self {
        let wants_fair_start = preferences.is_on(Switch::FairStart);
        Self {
            games,
            hint: Hint::Hidden,
            guard: Guard::Idle,
            wants_fair_start,
            has_switched_start: false,
        }
    }

    /// For preferences that came from another device, and so are no choice made about this game.
    pub const fn accept_preferences(&mut self, preferences: &Preferences) {
        self.wants_fair_start = preferences.is_on(Switch::FairStart);
    }

    pub const fn record(&self) -> &GameRecord {
        self.games.record()
    }

    pub const fn is_stored(&self) -> bool {
        self.games.is_stored()
    }

    /// Takes in what other tabs have done, and returns whether they changed the board.
    pub fn catch_up(&mut self, in_front: bool) -> bool {
        let has_changed = self.games.catch_up(in_front);
        if has_changed {
            (self.hint, self.guard) = Default::default();
        }
        has_changed
    }

    pub fn challenge(&mut self, level: Strength, context: &mut Context) {
        self.catch_up(false);
        let mut next = self.record().next;
        (next.opponent, next.strength) = (OpponentKind::Computer, level);
        self.games.choose(next);
        self.new_game(context);
    }

    pub fn tell_overtaken(&self, context: &mut Context) {
        context.dismiss_notice();
        context.tell_with_turn(Event::Overtaken, &self.record().game);
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) {
        if self.catch_up(false) {
            // The action was meant for the board as it was.
            return self.tell_overtaken(context);
        }
        match action {
            Action::Undo => match self.table().moves_after_undo() {
                Some(moves) => self.undo_to(moves, context),
                None => context.tell(Event::NothingToUndo),
            },
            Action::TakeBack => {
                if let Guard::Raised(warning) = self.guard.clone() {
                    self.undo_to(warning.index, context);
                    self.guard = Guard::Heeded(warning);
                    context.perform(Effect::Focus(Target::Status));
                }
            }
            Action::ShowWhy => {
                if let Some(warning) = self.guard.warning() {
                    context.open(Route::why((*warning.record).clone(), warning.index));
                }
            }
            Action::PlayOn => {
                self.guard = Guard::Idle;
                context.perform(Effect::Focus(Target::Status));
            }
            Action::Hint => {
                if self.table().is_players_turn() {
                    if self.awaits_first_choice() {
                        self.enter_in_record(context);
                    }
                    self.note_help(context);
                }
                self.hint.advance(table(&self.games), context);
            }
            Action::Rematch => self.start_next(true, context),
            Action::NewGame => {
                self.new_game(context);
                context.go(Navigation::CloseOverlay);
            }
            Action::Choose(choice) => self.choose(choice, context),
            Action::ChangeLevel => {
                self.leave_out_of_record(context);
                self.games.change_level();
                context.go(Navigation::CloseOverlay);
            }
            Action::Save => {
                context.perform(Effect::Download(FileKind::Game, self.record().to_json()));
            }
            Action::Copy => context.perform(Effect::Copy(Export::Game(self.record().to_json()))),
            Action::CopyPits => {
                context.perform(Effect::Copy(Export::Pits(reader::pit_list(&self.record().game))));
            }
            Action::Share => context.share(&Shared::Game(self.games.for_recipient())),
            Action::Resume(slot) => self.resume(slot, context),
            Action::Review(slot) => {
                if let Some(record) = self.games.find(slot) {
                    if let (Some(id), None) = (record.id, record.game.board().winner()) {
                        context.results().note_help(id);
                    }
                    let route = StoryRoute { record: record.clone(), index: None, is_alone: false };
                    context.open(Route::Story(route));
                }
            }
            Action::Name(typed) => {
                let names = typed.map(|name| PlayerName::new(&name));
                self.games.edit_series(|series| series.names.clone_from(&names));
                context.set_names(names);
            }
            Action::ResetMatch => self.games.edit_series(|series| series.wins = [0; 2]),
            Action::Learn(theme) => context.open(Route::Lesson(TaskId::teaching(theme))),
            Action::AskToClearRecord => ask(Notice::ConfirmClearRecord, context),
            Action::AskToClearRecent => ask(Notice::ConfirmClearRecent, context),
            Action::AskToClearUnreadable => ask(Notice::ConfirmClearUnreadable, context),
        }
    }

    pub(super) fn panel(&self, facts: &Facts) -> Panel {
        let (record, table) = (self.record(), self.table());
        Panel {
            slot: self.games.slot(),
            players: record.players,
            series: record.series.clone(),
            may_alternate: self.games.may_alternate(),
            can_undo: table.moves_after_undo().is_some(),
            hint: self.hint.view(table, facts),
            guard: self.guard.clone(),
            moment: self.moment(facts).ok().flatten(),
            next: record.next,
            next_seats: self.games.next_players().into(),
            choice_waits: self.choice_waits(),
            can_change_level: self.games.can_change_level(),
            is_stored: self.is_stored(),
            recent: self.games.recent(),
            unreadable: self.games.unreadable_count(),
        }
    }

    /// The solver is not started for this until the game is over.
    fn moment(&self, facts: &Facts) -> Known<Option<Remark>> {
        let record = self.record();
        if record.game.board().winner().is_none() {
            return Ok(None);
        }
        let Some(index) = facts.first_moment(&record.game, story::judged(record))? else {
            return Ok(None);
        };
        let sowing = record.game.sowings()[index];
        Ok(facts.explain(sowing)?.map(|why| Remark::Moment { index, sowing, theme: why.theme }))
    }

    fn undo_to(&mut self, moves: usize, context: &mut Context) {
        let undone = self.record().game.sowings().len() - moves;
        self.note_help(context);
        self.games.undo_to(moves);
        self.start_afresh(context);
        context.tell_with_turn(Event::Undone(undone), &self.record().game);
    }

    fn new_game(&mut self, context: &mut Context) {
        self.start_next(false, context);
    }

    fn start_next(&mut self, is_rematch: bool, context: &mut Context) {
        let (left, has_begun) = (self.games.slot(), self.games.has_begun());
        let is_abandoned = has_begun && self.record().game.board().winner().is_none();
        if has_begun {
            context.withdraw_welcome();
        }
        // The way back to an abandoned game stays on offer until the new one has begun.
        let way_back =
            context.notice().filter(|it| !has_begun && matches!(it, Notice::Abandoned(_))).cloned();
        self.games.start_next(context.preferences(), is_rematch);
        self.has_switched_start = false;
        context.results().keep_unfinished(&self.games.ids());
        self.start_afresh(context);
        let game = &self.record().game;
        context.tell(Event::NewGame);
        if !game.sowings().is_empty() {
            context.show_opening(game);
        }
        context.tell_at_end(Event::Turn(game.board()));
        if let Some(notice) = way_back.or(is_abandoned.then_some(Notice::Abandoned(left))) {
            context.notify(notice);
        }
    }

    fn choose(&mut self, choice: Choice, context: &mut Context) {
        let mut next = self.record().next;
        let GameRecord { game, players, .. } = self.record();
        if *players == Players::Friends
            && game.board().winner().is_some()
            && choice == Choice::First(game.first())
        {
            // The same opener was asked for again.
            context.prefer(Preference::Switch(Switch::TakeTurns, false));
        }
        match choice {
            Choice::Opponent(opponent) => next.opponent = opponent,
            Choice::Level(level) => next.strength = level,
            Choice::First(first) => next.first = first,
        }
        if next == self.record().next {
            return;
        }
        self.games.choose(next);
        self.apply_choice(context);
    }

    fn apply_choice(&mut self, context: &mut Context) {
        if !self.games.has_begun() {
            self.new_game(context);
        } else if self.choice_waits() {
            context.tell(Event::ChoiceWaits);
        }
    }

    fn choice_waits(&self) -> bool {
        let record = self.record();
        record.next.first != record.game.first()
            || self.games.next_players() != record.players
            || self.has_switched_start && self.wants_fair_start != (record.fair_start > 0)
    }

    /// Drops all that was about the board as it stood.
    fn start_afresh(&mut self, context: &mut Context) {
        (self.hint, self.guard) = Default::default();
        context.cancel_sowing();
        context.dismiss_notice();
    }
}

impl Screen for Play {
    fn table(&self) -> Table<'_> {
        let table = table(&self.games);
        Table { computer: table.computer.filter(|_| !self.guard.holds_computer()), ..table }
    }

    fn sow(&mut self, pit: Pit, context: &mut Context) {
        let before = self.record().game.board();
        self.hint = Hint::Hidden;
        let is_first_choice = before.mover() == Side::Bottom && self.awaits_first_choice();
        if self.games.sow(pit) {
            if is_first_choice {
                self.enter_in_record(context);
            }
            self.note_result(context);
            if self.record().game.board().winner().is_some()
                || self.record().players.link_seat().is_some()
            {
                context.keep_storage();
            }
            if before.mover() == Side::Bottom && self.record().players.strength().is_some() {
                self.guard.check_last(&self.games.record().game);
                context.ask_coach_again();
            }
            context.show_game_move(self.table());
        } else if self.record().game.board() != before {
            self.guard = Guard::Idle;
            self.tell_overtaken(context);
        }
    }

    fn arrive(&mut self, context: &mut Context) {
        self.catch_up(true);
        self.hint = Hint::Hidden;
        context.tell_with_turn(Event::BackInGame, &self.record().game);
    }

    fn reflect(&mut self, context: &mut Context) {
        // Behind a sheet, the hint or the warning may have been switched off.
        let is_on = |switch| context.preferences().is_on(switch);
        if self.record().players == Players::Friends && !is_on(Switch::FriendHints) {
            self.hint = Hint::Hidden;
        }
        if !is_on(Switch::Warn) || context.is_solver_lost() {
            self.guard = Guard::Idle;
        }
        let wants_fair_start = is_on(Switch::FairStart);
        if mem::replace(&mut self.wants_fair_start, wants_fair_start) != wants_fair_start {
            self.has_switched_start = true;
            self.apply_choice(context);
        }
        self.guard.advance(self.games.record(), context.facts());
        if let Guard::Raised(_) = self.guard {
            self.note_help(context);
        }
        if let (Some(id), Ok(Some(Remark::Moment { theme, .. }))) =
            (self.record().id, self.moment(context.facts()))
        {
            context.results().note_themes(id, &[theme]);
        }
    }

    fn query(&self, facts: &Facts) -> Option<Query> {
        let game = &self.record().game;
        (self.guard.query(game, facts))
            .or_else(|| self.hint.query(game.board(), facts))
            .or_else(|| self.moment(facts).err())
    }

    fn conclusion(&self, facts: &Facts) -> Vec<Remark> {
        let mut remarks = self.hint.remarks(self.record().game.board(), facts);
        if let (Guard::Raised(warning), []) = (&self.guard, &remarks[..]) {
            remarks.push(warning.remark());
        }
        remarks.extend(self.moment(facts).ok().flatten());
        remarks
    }

    fn marks(&self, facts: &Facts) -> Vec<Mark> {
        self.hint.marks(self.table(), facts)
    }
}

fn table(games: &Games) -> Table<'_> {
    let record = games.record();
    let computer =
        record.players.strength().filter(|_| games.plays_computer() || !games.awaits_computer());
    Table { computer, ..Table::of_game(&record.game, record) }
}

fn ask(question: Notice, context: &mut Context) {
    context.notify(question);
    context.perform(Effect::Focus(Target::Notice));
}
