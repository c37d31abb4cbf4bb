//! Plain data that screens, services and views share.

mod archive;
mod cue;
mod effect;
mod event;
mod game;
pub mod lessons;
mod mark;
mod notice;
mod orientation;
mod overlay;
mod piles;
mod preferences;
mod puzzle;
mod remark;
mod seats;
mod standing;
mod table;

pub use archive::{ArchiveReply, ArchiveRequest, ArchiveState, PageId};
pub use cue::{COUNT_MILLIS, Cue};
pub use effect::{Download, Effect, Export, FileKind, HistoryStep, SentTurn, Target};
pub use event::Event;
pub use game::{GameResult, GameSummary, GamesView, Slot};
pub(crate) use game::{Identity, has_begun};
pub use mark::{Mark, MarkKind, Tone};
pub use notice::{Arrival, Imported, LoadFault, Notice, Offer, WorkerFault};
pub use orientation::Orientation;
pub use overlay::Overlay;
pub use piles::{CaptureOrSweep, Landing, Piles, Step, Stone};
pub use preferences::{ColourScheme, Names, Preference, Preferences, Speed, Switch};
pub use puzzle::{Day, Overview, PuzzleChoice, PuzzleId, PuzzleSet};
pub use remark::{Attempt, PuzzleNote, Remark};
pub use seats::Seats;
pub use standing::{Feat, Outcome, Rung, Standing, Tally};
pub(crate) use table::Table;
pub use table::{Arrow, Draft, Obstacle, PlayableRows};
