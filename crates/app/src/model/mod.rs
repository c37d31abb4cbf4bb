//! Plain data that screens, services and views share.

mod effect;
mod event;
pub mod lessons;
mod mark;
mod notice;
mod piles;
mod preferences;
mod remark;
mod route;
mod seats;
mod slot;
mod table;

pub use effect::{Effect, Export, HistoryStep, Target};
pub use event::Event;
pub use mark::{Mark, MarkKind};
pub use notice::{Arrival, LoadFault, Notice, Offer, PositionFault, WorkerFault};
pub use piles::{Piles, Step, Stone};
pub use preferences::{Preference, Preferences, Speed};
pub use remark::{Attempt, Remark};
pub use route::{Draft, Overlay, RetryRoute, Route};
pub use seats::Seats;
pub use slot::Slot;
pub(crate) use table::Table;
pub use table::{Arrow, Hands, Obstacle};
