//! Plain data that screens, services and views share.

mod cue;
mod effect;
mod event;
pub mod lessons;
mod mark;
mod notice;
mod piles;
mod preferences;
mod puzzle;
mod remark;
mod route;
mod seats;
mod slot;
mod standing;
mod table;

pub use cue::{COUNT_MILLIS, Cue, GameResult};
pub use effect::{Effect, Export, FileKind, HistoryStep, Target};
pub use event::Event;
pub use mark::{Mark, MarkKind, Tone};
pub use notice::{Arrival, LoadFault, Notice, Offer, PositionFault, WorkerFault};
pub use piles::{CaptureOrSweep, Piles, Step, Stone};
pub use preferences::{ColourScheme, Names, Preference, Preferences, Speed, Switch};
pub use puzzle::{Day, Overview, PuzzleId, PuzzleRoute, PuzzleSet};
pub use remark::{Attempt, PuzzleNote, Remark};
pub use route::{Draft, Overlay, RetryRoute, Route, StoryRoute};
pub use seats::Seats;
pub use slot::Slot;
pub use standing::{Standing, Tally};
pub(crate) use table::Table;
pub use table::{Arrow, Obstacle, PlayableRows};
