//! Games and positions in a URL's fragment, as described in `docs/formats.md`.

mod envelope;
mod error;
mod fields;
mod v1;
mod v2;

use envelope::Kind;
pub use error::LinkError;

use crate::{Board, GameRecord};

/// The most bytes that a link's fragment may have.
pub const MAX_FRAGMENT_BYTES: usize = 4096;

/// What a link holds.
///
/// ```
/// use kalah::{GameId, GameRecord, Shared};
///
/// let mut record = GameRecord::default();
/// record.id = Some(GameId::from_entropy(48));
/// let shared = Shared::Game(record);
/// let url = format!("https://example.org/#{}", shared.fragment());
/// assert_eq!(Shared::read(&url), Ok(shared));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    /// A game and its players.
    Game(GameRecord),
    /// A board with no history.
    Position(Board),
}

impl Shared {
    /// Reads a URL or its `#fragment`, replaying any moves under the rules. Words around the link
    /// are passed over.
    ///
    /// # Errors
    /// If the link is absent, incomplete, altered or made by a later release.
    pub fn read(text: &str) -> Result<Self, LinkError> {
        let digits = envelope::fragment_digits(text)?;
        let (kind, body) = envelope::unwrap(&digits)?;
        Ok(match kind {
            Kind::Game => Self::Game(v1::read_game(body).ok_or(LinkError::Damaged)?),
            Kind::Position => Self::Position(v1::read_board(body).ok_or(LinkError::Damaged)?),
            Kind::IdentifiedGame => Self::Game(v2::read_game(body)?),
        })
    }

    /// The part of the link after `#`: version 2 for a game with an id, and otherwise version 1.
    ///
    /// A change of opponent or strength that is waiting for the next game is left out.
    pub fn fragment(&self) -> String {
        match self {
            Self::Game(record) => match record.id {
                Some(id) => v2::game_fragment(id, record),
                None => v1::game_fragment(record),
            },
            Self::Position(board) => v1::board_fragment(*board),
        }
    }
}
