//! The analysis board: any line, either side, any position.

use coach::{Facts, Query, Verdict};
use kalah::{Line, Pit, Shared, Side, Sowing};

use super::screen::Screen;
use crate::{
    context::Context,
    model::{Arrow, Draft, Event, Hands, Mark, MarkKind, Remark, Route, Seats, Table},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    ToStart,
    StepBack,
    /// Play the move that was taken back, or else the game's next.
    StepForward,
    /// Go back to where the moves left the game.
    Rejoin,
    Edit,
    Share,
}

#[derive(Clone, Debug)]
pub struct Panel {
    pub values: Remark,
    pub can_step_forward: bool,
    pub has_left_game: bool,
}

pub(super) struct Analysis {
    seats: Seats,
    /// The game being analysed; it has no moves if a position was set up.
    game: Line,
    line: Line,
    /// Moves that were taken back, the next one last.
    ahead: Vec<Pit>,
}

impl Analysis {
    pub const fn new(seats: Seats, game: Line, line: Line) -> Self {
        Self { seats, game, line, ahead: Vec::new() }
    }

    pub fn route(&self) -> Route {
        Route::Analysis { seats: self.seats, game: self.game.clone(), line: self.line.clone() }
    }

    pub fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::ToStart => self.rewind(0, context),
            Action::StepBack => self.rewind(self.line.sowings().len().saturating_sub(1), context),
            Action::StepForward => self.next_pit().into_iter().for_each(|it| self.sow(it, context)),
            Action::Rejoin => {
                self.rewind(self.in_common(), context);
                self.ahead.clear();
            }
            Action::Edit => {
                let board = self.line.board();
                let counts = board.seen_by(Side::Bottom).counts();
                context.open(Route::Editor(Draft { counts, mover: board.mover() }));
            }
            Action::Share => context.share(&Shared::Position(self.line.board())),
        }
    }

    pub fn panel(&self, facts: &Facts) -> Panel {
        Panel {
            values: Remark::values(facts, self.line.board(), None),
            can_step_forward: self.next_pit().is_some(),
            has_left_game: self.has_left_game(),
        }
    }

    /// How many of the moves on the board are the game's own.
    fn in_common(&self) -> usize {
        let pairs = self.line.sowings().iter().zip(self.game.sowings());
        pairs.take_while(|(tried, played)| tried == played).count()
    }

    fn has_left_game(&self) -> bool {
        !self.game.sowings().is_empty() && self.in_common() < self.line.sowings().len()
    }

    fn next_pit(&self) -> Option<Pit> {
        let of_game =
            self.game.sowings().get(self.line.sowings().len()).filter(|_| !self.has_left_game());
        self.ahead.last().copied().or(of_game.map(|sowing| sowing.pit()))
    }

    fn rewind(&mut self, moves: usize, context: &mut Context) {
        if moves < self.line.sowings().len() {
            self.ahead.extend(self.line.sowings()[moves..].iter().rev().map(|it| it.pit()));
            self.line.truncate(moves);
            context.tell_with_turn(Event::SteppedBack, &self.line);
        }
    }
}

impl Screen for Analysis {
    fn table(&self) -> Table<'_> {
        Table { hands: Hands::Both, ..Table::new(&self.line, self.seats) }
    }

    fn sow(&mut self, pit: Pit, context: &mut Context) {
        context.sow_and_pass(&mut self.line, pit);
        // The moves ahead are kept only while they are followed.
        if self.ahead.pop() != Some(pit) {
            self.ahead.clear();
        }
    }

    fn step(&mut self, key: Arrow, context: &mut Context) {
        match key {
            Arrow::Left => self.act(Action::StepBack, context),
            Arrow::Right => self.act(Action::StepForward, context),
            Arrow::Home => self.act(Action::ToStart, context),
            Arrow::End => {
                while self.next_pit().is_some_and(|pit| self.line.sow(pit).is_ok()) {
                    self.ahead.pop();
                }
                context.tell_with_turn(Event::SetUp(self.line.board()), &self.line);
            }
            Arrow::Up | Arrow::Down => {}
        }
    }

    fn arrive(&mut self, context: &mut Context) {
        context.tell(Event::SetUp(self.line.board()));
    }

    fn query(&self, facts: &Facts) -> Option<Query> {
        facts.pit_margins(self.line.board().position()).err()
    }

    fn conclusion(&self, facts: &Facts) -> Vec<Remark> {
        let board = self.line.board();
        let is_proven = board.to_move().is_some() && self.query(facts).is_none();
        is_proven.then(|| Remark::values(facts, board, None)).into_iter().collect()
    }

    fn marks(&self, facts: &Facts) -> Vec<Mark> {
        let mark = |sowing: Sowing| {
            let judged = facts.judge(sowing);
            let is_best = judged.verdict() == Some(Verdict::Best);
            Mark::new(sowing.origin(), MarkKind::Value { margin: judged.margin, is_best })
        };
        self.line.board().sowings().map(mark).collect()
    }
}
