//! The rules of Kalah with six pits and four stones, its notation and its saved games.
//!
//! Input is validated once, into types that cannot be illegal: every [`Position`] holds 48
//! stones, and every [`Game`] was played under the rules. Nothing here does I/O.
//!
//! ```
//! use kalah::{Game, Pit, Side, Then};
//!
//! let mut game = Game::new(Side::Bottom);
//! let sowing = game.sow(Pit::try_from(3)?)?;
//! assert_eq!(sowing.then(), Then::Again);
//! assert_eq!(game.board().store(Side::Bottom), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod base62;
mod board;
mod game;
mod game_id;
mod link;
mod notation;
mod place;
mod players;
mod position;
mod quoted;
mod record;
mod save;
mod series;
mod sowing;
mod stored_level;
mod strength;

pub use board::{Board, IllegalMove, Winner};
pub use game::{Game, Line};
pub use game_id::GameId;
pub use link::{LinkError, MAX_FRAGMENT_BYTES, Shared};
pub use notation::PositionError;
pub use place::{Cell, NoSuchPit, Pit, Side};
pub use players::{OpponentKind, Players, Setup};
pub use position::{Played, Position, STONES, Then};
pub use quoted::Quoted;
pub use record::GameRecord;
pub use save::{Expected, LoadError, MAX_SAVE_BYTES, SyntaxFault};
pub use series::{MAX_NAME_CHARS, PlayerName, Series};
pub use sowing::{Capture, Sowing};
pub use strength::Strength;
