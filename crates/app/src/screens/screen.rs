//! What the app needs of every screen, and what a screen may ask for.

use coach::{Facts, Query};
use kalah::{Cell, Pit, Position, Sowing};

use super::response::Response;
use crate::{
    model::{ArchiveState, Arrow, Mark, Notice, Preference, Preferences, Remark, Standing, Table},
    routes::Route,
    services::{bank::FetchedBank, simulations::Simulations},
    storage::{
        archive::ArchivedGames, practice::PracticeLog, progress::PuzzleProgress, unsent::Unsent,
    },
};

/// What a screen shows on the board. The app asks these of whichever screen is on top.
pub trait Shows {
    /// What is on the board, and who may sow.
    fn table(&self) -> Table<'_> {
        Table::none()
    }

    /// The address that opens the screen as it is now; `None` for the game, which has the page's own.
    fn route(&self) -> Option<Route>;

    fn key_steps(&self) -> KeySteps {
        KeySteps::Nowhere
    }

    /// Whether the screen needs the player's older games, results or puzzles.
    fn reads_archive(&self) -> bool {
        false
    }

    /// Whether the screen would give away the answers to a game that stands in this position.
    fn is_about(&self, _position: Position) -> bool {
        false
    }

    /// The next thing to prove for what is on show.
    fn query(&self, _facts: &Facts) -> Option<Query> {
        None
    }

    /// The sowings that should be tried in simulated games.
    fn to_simulate(&self) -> Vec<Sowing> {
        Vec::new()
    }

    /// What is worth saying aloud, once it is proven. The steps on the way would be noise.
    fn conclusion(&self, _facts: &Facts) -> Vec<Remark> {
        Vec::new()
    }

    fn marks(&self, _facts: &Facts) -> Vec<Mark> {
        Mark::of_turn(self.table().line.last_turn())
    }
}

/// How a screen responds, and what it shows besides the board.
pub trait Screen: Shows {
    type Action;
    type Panel;
    /// The part of the [`Sources`] that the screen reads.
    type Needs<'a>: From<Sources<'a>>;

    fn panel(&self, needs: Self::Needs<'_>) -> Self::Panel;

    fn act(&mut self, action: Self::Action, needs: Self::Needs<'_>) -> Response;

    /// Makes a move that the table allows, the player's or the computer's.
    fn sow(&mut self, _pit: Pit, _needs: Self::Needs<'_>) -> Response {
        Response::NONE
    }

    /// Takes the cell that the player has pressed, at a table where they are pointing.
    fn point_at(&mut self, _cell: Cell, _needs: Self::Needs<'_>) -> Response {
        Response::NONE
    }

    /// Called when the screen is opened, and when the screen above it is closed.
    fn arrive(&mut self, _needs: Self::Needs<'_>) -> Response {
        Response::NONE
    }

    /// Moves through a game by a key, where [`key_steps`](Shows::key_steps) allows.
    fn step(&mut self, _key: Arrow, _needs: Self::Needs<'_>) -> Response {
        Response::NONE
    }

    /// Called while the screen is on top, when one of its sources has changed.
    fn hear(&mut self, _news: &News, _needs: Self::Needs<'_>) -> Response {
        Response::NONE
    }

    fn handle(&mut self, input: Input, sources: Sources) -> Response {
        match input {
            Input::Sow(pit) => self.sow(pit, sources.into()),
            Input::PointAt(cell) => self.point_at(cell, sources.into()),
            Input::Arrive => self.arrive(sources.into()),
            Input::Step(key) => self.step(key, sources.into()),
            Input::Hear(news) => self.hear(&news, sources.into()),
        }
    }
}

/// What can happen to any screen.
pub enum Input {
    Sow(Pit),
    PointAt(Cell),
    Arrive,
    Step(Arrow),
    Hear(News),
}

pub enum News {
    /// The solver has added to the facts.
    Proven,
    /// The solver has failed for good.
    SolverLost,
    Preferred(Preference),
    /// The puzzles have been fetched, or the player's progress with them has changed.
    Puzzles,
    /// More of the archive has been read.
    Archive,
    /// The record has been worked out again.
    Standing,
}

/// Where the arrow keys step through a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum KeySteps {
    #[default]
    Nowhere,
    /// On the board they still move among the pits.
    OffBoard,
    Everywhere,
}

/// All that screens can read. Each takes only its [`Needs`](Screen::Needs).
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    pub facts: &'a Facts,
    pub preferences: &'a Preferences,
    pub progress: &'a PuzzleProgress,
    pub practice: &'a PracticeLog,
    /// Up to date only for a screen that [reads the archive](Shows::reads_archive).
    pub standing: &'a Standing,
    pub simulations: &'a Simulations,
    pub bank: &'a FetchedBank,
    pub notice: Option<&'a Notice>,
    pub archive: ArchiveState,
    pub archived_games: &'a ArchivedGames,
    pub unsent: Unsent<'a>,
    pub is_solver_lost: bool,
}

impl From<Sources<'_>> for () {
    fn from(_: Sources) {}
}

impl<'a> From<Sources<'a>> for &'a Facts {
    fn from(sources: Sources<'a>) -> Self {
        sources.facts
    }
}

impl<'a> From<Sources<'a>> for &'a PracticeLog {
    fn from(sources: Sources<'a>) -> Self {
        sources.practice
    }
}
