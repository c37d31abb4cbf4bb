//! All that the page shows, as plain data. Views read this and nothing else.

use kalah::{Cell, Line, Side, Sowing, Strength};

pub use crate::services::computer::Thinking;
use crate::{
    model::{
        ArchiveState, CaptureOrSweep, Feat, GameResult, GamesView, Mark, Names, Notice, Obstacle,
        Orientation, Overlay, Piles, PlayableRows, Preferences, Seats, Speed, Standing,
    },
    screens::{KeySteps, Kind, Panel, Section},
};

#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts for the view")]
pub struct ViewModel {
    pub table: TableView,
    pub panel: Panel,
    /// The screens that are open, from the game up to the one on show.
    pub screens: Vec<Kind>,
    pub section: Section,
    pub key_steps: KeySteps,
    pub overlay: Option<Overlay>,
    pub notice: Option<Notice>,
    pub preferences: Preferences,
    /// Up to date only while the archive is in use.
    pub standing: Standing,
    /// How many games by link wait for the player, besides the one on the board.
    pub waiting: usize,
    /// What the game in progress has added to the record, if the player has won it.
    pub feat: Option<Feat>,
    /// Whether there is room for an upright board.
    pub is_tall: bool,
    /// `None` unless the list is on show.
    pub games: Option<GamesView>,
    pub analyses: crate::screens::analysis_start::Available,
    pub archive: ArchiveState,
    /// Whether something that the player asked for is waiting for the archive.
    pub is_busy: bool,
    pub chore: Option<Chore>,
    /// Whether the browser deletes our storage after a week without a visit.
    pub is_wiped_weekly: bool,
    pub solver: SolverState,
    /// The level that plays in place of Perfect while the solver cannot run.
    pub stand_in: Option<Strength>,
    /// Whether the page's address means "this device", so that its links work nowhere else.
    pub is_on_loopback: bool,
    pub can_vibrate: bool,
    /// Whether storage has taken every game, result and preference.
    pub is_all_stored: bool,
    pub has_new_release: bool,
    /// The tag of a language that has been picked, and is being fetched.
    pub awaited_language: Option<&'static str>,
}

impl ViewModel {
    pub fn screen(&self) -> Kind {
        self.screens.last().copied().unwrap_or(Kind::Play)
    }

    /// The screen that Back leads to, unless the game is on show.
    pub fn beneath(&self) -> Option<Kind> {
        self.screens.iter().copied().nth_back(1)
    }
}

/// Long work with the archive, that the player is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chore {
    pub is_import: bool,
    pub done: usize,
    pub steps: usize,
}

/// Whether anything on show is still unproven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolverState {
    Idle,
    Working,
    /// The solver has work, but cannot run.
    Unavailable,
    /// The screen is about an unfinished game in which help is not allowed.
    Withheld,
}

#[derive(Clone, Debug)]
pub struct TableView {
    /// The moves that have been made, whether or not they have been shown.
    pub line: Line,
    /// The moves that have been shown to their end, so that words need not run ahead of the stones.
    pub seen: Line,
    /// How many of the first moves are a fair start.
    pub given: usize,
    /// The sowing whose stones are in the air.
    pub in_flight: Option<Sowing>,
    /// The stones as they are drawn now.
    pub piles: Piles,
    pub marks: Vec<Mark>,
    /// The capture or sweep that is being shown.
    pub taken: Option<CaptureOrSweep>,
    /// How the game ended, once that has been shown.
    pub result: Option<GameResult>,
    pub seats: Seats,
    pub names: Names,
    pub rows: PlayableRows,
    /// The side whose row is nearest the player.
    pub near: Side,
    pub orientation: Orientation,
    /// The side that the six buttons stand for.
    pub button_side: Side,
    /// The pits that may be sown now, or the cells that may be pointed at.
    pub playable: Vec<Cell>,
    pub has_previews: bool,
    /// The board's one Tab stop.
    pub cursor: Cell,
    pub pit_note: Option<PitNote>,
    pub thinking: Option<Thinking>,
    pub speed: Speed,
}

/// A word on the pit that the player is attending to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PitNote {
    Preview(Sowing),
    Refusal(Obstacle),
}
