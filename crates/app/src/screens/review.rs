//! Every move of a game, judged exactly.

use coach::{Facts, Query, Verdict};
use engine::Outcome;
use kalah::{GameRecord, Line, Position, Side, Sowing};

use super::{
    hint::LINE_MOVES,
    response::{Happening, Response},
    screen::{KeySteps, News, Screen, Shows},
};
use crate::{
    model::{Arrow, Effect, Event, Mark, MarkKind, PlayableRows, Remark, Table, Target},
    routes::{GameRoute, RetryRoute, Route},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Show the board before this move, counted from 0. One past the last is the final board.
    Select(usize),
    /// As `Select`, and scroll to the board.
    Show(usize),
    /// Play the next move of the best line.
    LineForward,
    /// Take back the last move of the best line.
    LineBack,
    /// Stop proving, or go on.
    Pause(bool),
    /// Retry this side's mistakes.
    Retry(Side),
    /// Explain the selected move.
    Why,
    Analyse,
}

#[derive(Clone, Debug)]
pub struct Panel {
    pub judged: coach::Review,
    pub turning_point: Option<Remark>,
    pub selected: Option<usize>,
    /// What is proven about the selected move.
    pub about_selected: Vec<Remark>,
    pub best_line: Option<Remark>,
    /// How many moves of the best line are on the board.
    pub stepped: usize,
    pub is_paused: bool,
}

pub(super) struct Review {
    record: GameRecord,
    selected: Option<usize>,
    /// The game up to the selected move, then as much of the best line as has been stepped through.
    line: Line,
    is_paused: bool,
    /// Whether the board goes to where the game turned once that is proven, as no move is chosen yet.
    seeks_turn: bool,
}

impl Review {
    pub fn new(GameRoute { record, index: selected }: GameRoute) -> Self {
        let mut line = (*record.game).clone();
        line.truncate(selected.unwrap_or(usize::MAX));
        let seeks_turn = line.board().winner().is_some();
        Self { record, selected, line, is_paused: false, seeks_turn }
    }

    fn judged(&self, facts: &Facts) -> coach::Review {
        facts.review(&self.record.game, self.record.fair_start.into())
    }

    fn select(&mut self, index: usize) -> Response {
        let moves = self.record.game.sowings().len();
        if index > moves {
            return Response::NONE;
        }
        let route =
            GameRoute { record: self.record.clone(), index: (index < moves).then_some(index) };
        *self = Self { is_paused: self.is_paused, seeks_turn: false, ..Self::new(route) };
        Response::of(Happening::CoachAsked).and(Effect::ScrollTo(Target::CurrentMove))
    }

    fn seek_turn(&mut self, facts: &Facts) {
        if self.seeks_turn
            && let Some(index) = move_to_open_on(&self.judged(facts))
        {
            // The player may be reading further down, so the page is not scrolled.
            _ = self.select(index);
        }
    }

    fn selected_move(&self) -> Option<Sowing> {
        self.record.game.sowings().get(self.selected?).copied()
    }

    fn is_on_given_move(&self) -> bool {
        self.selected.is_some_and(|it| it < self.record.fair_start.into())
    }

    /// The moves of the best line that are on the board.
    fn stepped(&self) -> &[Sowing] {
        self.selected.map_or(&[], |selected| &self.line.sowings()[selected..])
    }

    fn introduction(&self, facts: &Facts) -> Option<Remark> {
        let (index, sowing) = (self.selected?, self.selected_move()?);
        let judged = facts.judge(sowing);
        let still_wins = judged.margin.outcome() == Some(Outcome::Win);
        Some(Remark::Move { index, sowing, verdict: judged.verdict(), still_wins })
    }

    /// The selected move's verdict and margin, with the better pit. `None` until all are proven.
    fn verdict(&self, facts: &Facts) -> Option<Vec<Remark>> {
        if self.is_on_given_move() {
            return Some(vec![Remark::Given]);
        }
        let judged = facts.judge(self.selected_move()?);
        judged.margin.exact()?;
        let mut remarks = vec![self.introduction(facts)?, Remark::MoveResult(judged.margin)];
        if judged.verdict()? != Verdict::Best {
            remarks.push(Remark::answer(facts, judged.sowing.before())?);
        }
        Some(remarks)
    }

    fn verdict_so_far(&self, facts: &Facts) -> Vec<Remark> {
        let Some(sowing) = self.selected_move() else { return Vec::new() };
        let is_mistake = facts.judge(sowing).verdict() == Some(Verdict::Mistake);
        let safe = facts.safe_advice(sowing.before().position()).ok().flatten();
        let better = safe
            .filter(|_| is_mistake)
            .map(|it| Remark::Values(sowing.side(), vec![(it.pit, it.bounds)]));
        [self.introduction(facts), better, Some(Remark::MarginsUnproven)]
            .into_iter()
            .flatten()
            .collect()
    }
}

impl Screen for Review {
    type Action = Action;
    type Panel = Panel;
    type Needs<'a> = &'a Facts;

    fn panel(&self, facts: &Facts) -> Panel {
        let judged = self.judged(facts);
        let mut about_selected = self.verdict(facts).unwrap_or_else(|| self.verdict_so_far(facts));
        if let Some(board) = self.selected_move().map(Sowing::before)
            && let Ok(pits) = facts.best_pits(board.position())
            && pits.len() > 1
            && !self.is_on_given_move()
        {
            about_selected.push(Remark::EqualPits(board.mover(), pits));
        }
        let ahead = self.selected.map(|_| facts.best_line(self.line.board(), LINE_MOVES).0);
        let ahead = ahead.map(|line| line.sowings().to_vec()).filter(|line| !line.is_empty());
        Panel {
            turning_point: turning_point(&judged),
            judged,
            selected: self.selected,
            about_selected,
            best_line: ahead.map(Remark::BestLine),
            stepped: self.stepped().len(),
            is_paused: self.is_paused,
        }
    }

    fn act(&mut self, action: Action, facts: &Facts) -> Response {
        match action {
            Action::Select(index) => self.select(index),
            Action::Show(index) => self.select(index).and(Effect::ScrollTo(Target::Status)),
            Action::LineForward => match facts.best_pit(self.line.board().position()) {
                Ok(Some(pit)) if self.selected.is_some() && self.line.sow(pit).is_ok() => {
                    Response::of(Happening::Sown).and(Happening::Turn)
                }
                _ => Response::NONE,
            },
            Action::LineBack if self.stepped().is_empty() => Response::NONE,
            Action::LineBack => {
                self.line.truncate(self.line.sowings().len() - 1);
                Response::of(Event::SteppedBack).and(Happening::Turn)
            }
            Action::Pause(is_paused) => {
                self.is_paused = is_paused;
                Response::NONE
            }
            Action::Retry(side) => {
                // The list is fixed now, so that it stays steady while more is proven.
                let moves = self.judged(facts).to_retry(side);
                let Some((&index, later)) = moves.split_first() else { return Response::NONE };
                let (record, later) = (self.record.clone(), later.to_vec());
                Route::Retry(RetryRoute { record, index, earlier: Vec::new(), later }).into()
            }
            Action::Why => self.selected.map(|index| Route::why(self.record.clone(), index)).into(),
            Action::Analyse => {
                let (seats, game) = (self.record.players.into(), (*self.record.game).clone());
                Route::analysis(seats, game, self.line.clone()).into()
            }
        }
    }

    fn step(&mut self, key: Arrow, _: &Facts) -> Response {
        let end = self.record.game.sowings().len();
        let at = self.selected.unwrap_or(end);
        match key {
            Arrow::Left => self.select(at.saturating_sub(1)),
            Arrow::Right => self.select(at + 1),
            Arrow::Home => self.select(0),
            Arrow::End => self.select(end),
            Arrow::Up | Arrow::Down => Response::NONE,
        }
    }

    fn arrive(&mut self, facts: &Facts) -> Response {
        self.seek_turn(facts);
        Event::ReviewStarted.into()
    }

    fn hear(&mut self, _: &News, facts: &Facts) -> Response {
        self.seek_turn(facts);
        super::story::cost_found(&self.record, facts).into()
    }
}

impl Shows for Review {
    fn table(&self) -> Table<'_> {
        Table { rows: PlayableRows::Neither, ..Table::of_game(&self.line, &self.record) }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Review(GameRoute { record: self.record.clone(), index: self.selected }))
    }

    fn key_steps(&self) -> KeySteps {
        KeySteps::Everywhere
    }

    fn is_about(&self, position: Position) -> bool {
        self.record.game.board().position() == position
    }

    fn query(&self, facts: &Facts) -> Option<Query> {
        let of_selected = || {
            let sowing = self.selected_move()?;
            let (after, before) = (sowing.after().position(), sowing.before().position());
            let judged = facts
                .safe_advice(before)
                .and_then(|_| facts.margin(after))
                .and_then(|_| facts.best_advice(before));
            judged
                .err()
                .or(facts.best_line(self.line.board(), LINE_MOVES).1)
                .or(facts.best_pits(before).err())
        };
        of_selected()
            .or_else(|| facts.prove_review(&self.record.game).err())
            .filter(|_| !self.is_paused)
    }

    /// The selected move, or else the whole review.
    fn conclusion(&self, facts: &Facts) -> Vec<Remark> {
        if self.selected.is_some() {
            return self.verdict(facts).unwrap_or_default();
        }
        let judged = self.judged(facts);
        let is_complete = judged.progress.margins == judged.progress.positions;
        let turn = turning_point(&judged);
        turn.map(|turn| if is_complete { Remark::ReviewComplete } else { turn })
            .into_iter()
            .collect()
    }

    fn marks(&self, facts: &Facts) -> Vec<Mark> {
        match (self.selected_move(), self.stepped().last()) {
            (None, _) => Mark::of_turn(self.line.last_turn()),
            (Some(_), Some(&step)) => Mark::of_turn(&[step]),
            (Some(played), None) => {
                let mut marks = vec![Mark::new(played.origin(), MarkKind::Played)];
                if !self.is_on_given_move() {
                    marks.extend(Mark::of_best(facts, played.before()));
                }
                marks
            }
        }
    }
}

/// The move on which the game turned, once that is proven.
fn turning_point(judged: &coach::Review) -> Option<Remark> {
    let Some(index) = judged.turning_move() else {
        let opener = judged.moves.first()?.sowing.side();
        let is_settled = judged.progress.results == judged.progress.positions;
        let never =
            if judged.given > 0 { Remark::StayedDrawn } else { Remark::NeverTurned { opener } };
        return is_settled.then_some(never);
    };
    let turn = judged.moves[index];
    let (from, to) = (turn.best_margin.outcome()?, turn.margin.outcome()?);
    Some(Remark::Turned { index, sowing: turn.sowing, from, to })
}

/// Where the game turned, or its first choice if it never did. `None` until that is proven.
pub(super) fn move_to_open_on(judged: &coach::Review) -> Option<usize> {
    turning_point(judged).map(|_| judged.turning_move().unwrap_or(judged.given))
}
