//! The opening explorer: each pit's proven result, beside how it fares in simulated games.

use coach::{
    Facts, Query,
    openings::{Opening, Repertoire, Seat},
};
use engine::{Bounds, Simulated, turns};
use kalah::{Line, Pit, Position, Side, Sowing, Then};

use super::{
    response::{Happening, Response, Study},
    screen::{Screen, Shows, Sources},
};
use crate::{
    model::{Event, Mark, MarkKind, PlayableRows, Remark, Seats, Table},
    routes::{ExplorerRoute, Route},
    services::simulations::Simulations,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Make the opponent's whole first turn, by its place in [`Panel::first_turns`].
    Open(usize),
    StepBack,
    /// Start again, from this seat.
    Restart(Seat),
    PlayFromHere,
    Test,
    Repertoire,
}

#[derive(Clone, Debug)]
pub struct Panel {
    pub seat: Seat,
    /// The repertoire's entry for the board.
    pub opening: Option<&'static Opening>,
    /// The player's sowing: the repertoire's, or else a best one once that is proven.
    pub advised: Option<Sowing>,
    pub rows: Vec<Row>,
    /// Every way in which the opponent can open. Empty unless that is still to come.
    pub first_turns: Vec<Vec<Sowing>>,
}

/// What is known of one of the mover's pits.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub sowing: Sowing,
    pub bounds: Bounds,
    pub simulated: Option<Simulated>,
}

#[derive(Clone, Copy)]
pub(super) struct Needs<'a> {
    facts: &'a Facts,
    simulations: &'a Simulations,
}

impl<'a> From<Sources<'a>> for Needs<'a> {
    fn from(Sources { facts, simulations, .. }: Sources<'a>) -> Self {
        Self { facts, simulations }
    }
}

pub(super) struct Explorer {
    line: Line,
}

impl Explorer {
    pub fn new(ExplorerRoute(line): ExplorerRoute) -> Self {
        Self { line }
    }

    fn seat(&self) -> Seat {
        Seat::of(Side::Bottom, &self.line)
    }

    fn position(&self) -> Position {
        self.line.board().position()
    }

    fn is_own_turn(&self) -> bool {
        self.line.board().to_move() == Some(Side::Bottom)
    }

    /// Like a proof, this is kept back from a game in which help is not allowed.
    fn opening(&self, facts: &Facts) -> Option<&'static Opening> {
        Repertoire::shipped()
            .at(self.seat(), self.position())
            .filter(|_| self.is_own_turn() && !facts.are_withheld())
    }

    fn advised(&self, facts: &Facts) -> Option<Sowing> {
        let best = || facts.best_sowing(self.line.board()).ok()?.filter(|_| self.is_own_turn());
        self.opening(facts).map(|it| it.sowing).or_else(best)
    }

    /// The sowing that ends a turn, if extra turns are used as the repertoire says. Simulated games start
    /// from there, or an extra turn would look poor for a follow-up that the player is told to avoid.
    fn followed_up(&self, sowing: Sowing) -> Sowing {
        let repertoire = Repertoire::shipped();
        let next = repertoire.at(Seat::of(sowing.side(), &self.line), sowing.after().position());
        let rest = next.filter(|_| sowing.then() == Then::Again).map(|it| repertoire.turn_from(it));
        rest.and_then(Iterator::last).map_or(sowing, |it| it.sowing)
    }

    fn first_turns(&self) -> Vec<Vec<Sowing>> {
        let is_to_come = self.line.sowings().is_empty() && !self.is_own_turn();
        if is_to_come { turns::all(self.line.board()) } else { Vec::new() }
    }

    fn replace(&mut self, line: Line) -> Response {
        self.line = line;
        Response::of(Happening::BoardReplaced).and(Happening::Turn).and(Happening::CoachAsked)
    }
}

impl Screen for Explorer {
    type Action = Action;
    type Panel = Panel;
    type Needs<'a> = Needs<'a>;

    fn panel(&self, Needs { facts, simulations }: Needs) -> Panel {
        let position = self.position();
        let row = |sowing: Sowing| {
            let bounds = facts.pit_bounds(position, sowing.pit())?;
            Some(Row { sowing, bounds, simulated: simulations.get(self.followed_up(sowing)) })
        };
        Panel {
            seat: self.seat(),
            opening: self.opening(facts),
            advised: self.advised(facts),
            rows: self.line.board().sowings().filter_map(row).collect(),
            first_turns: self.first_turns(),
        }
    }

    fn act(&mut self, action: Action, _: Needs) -> Response {
        let board = self.line.board();
        match action {
            Action::Open(place) => {
                let Some(turn) = self.first_turns().into_iter().nth(place) else {
                    return Response::NONE;
                };
                let sown = Line::of_sowings(&turn).map(|line| self.replace(line));
                Response::of(Event::Repeated(turn)).and(sown)
            }
            Action::StepBack => {
                let Some(moves) = self.line.sowings().len().checked_sub(1) else {
                    return Event::NothingToUndo.into();
                };
                let mut line = self.line.clone();
                line.truncate(moves);
                Response::of(Event::SteppedBack).and(self.replace(line))
            }
            Action::Restart(seat) => self.replace(Line::new(seat.start())),
            Action::PlayFromHere => {
                board.to_move().map(|_| Study::PlayFrom(board, Seats::Followed)).into()
            }
            Action::Test => Route::test_of(self.seat()).into(),
            Action::Repertoire => Route::Repertoire(self.seat()).into(),
        }
    }

    fn sow(&mut self, pit: Pit, _: Needs) -> Response {
        let Ok(_) = self.line.sow(pit) else { return Response::NONE };
        Response::of(Happening::Sown).and(Happening::Turn).and(Happening::CoachAsked)
    }
}

impl Shows for Explorer {
    fn table(&self) -> Table<'_> {
        Table { rows: PlayableRows::Both, ..Table::new(&self.line, Seats::Followed) }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::explorer(self.line.clone()))
    }

    fn is_about(&self, position: Position) -> bool {
        self.position() == position
    }

    fn query(&self, facts: &Facts) -> Option<Query> {
        facts.pit_margins(self.position()).err()
    }

    fn to_simulate(&self) -> Vec<Sowing> {
        self.line.board().sowings().map(|it| self.followed_up(it)).collect()
    }

    /// The rows are buttons that a screen reader can go through, so only the advice is said.
    fn conclusion(&self, facts: &Facts) -> Vec<Remark> {
        let best = || Remark::answer(facts, self.line.board()).filter(|_| self.is_own_turn());
        self.opening(facts).map(Remark::ToLearn).or_else(best).into_iter().collect()
    }

    fn marks(&self, facts: &Facts) -> Vec<Mark> {
        let advised = self.advised(facts).map(|it| Mark::new(it.origin(), MarkKind::Selected));
        Mark::of_turn(self.line.last_turn()).into_iter().chain(advised).collect()
    }
}
