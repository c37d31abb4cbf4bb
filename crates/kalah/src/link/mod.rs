//! Games and positions in a URL's fragment, as described in `docs/formats.md`.

mod envelope;
mod error;
mod fields;
mod v1;
mod v2;

use envelope::{Kind, MARK};
pub use error::LinkError;

use crate::{Board, GameRecord, SavedGame};

/// The most bytes that a link's fragment may have.
pub const MAX_FRAGMENT_BYTES: usize = 4096;

/// What a link holds, with a game's id.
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
            Kind::Game => Self::Game(v1::read_game(body).ok_or(LinkError::Damaged)?.into()),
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
                None => v1::game_fragment(&record.game, record.settings()),
            },
            Self::Position(board) => v1::board_fragment(*board),
        }
    }
}

/// What a link holds, without a game's id. [`Shared`] keeps the id.
///
/// ```
/// use kalah::{Link, SavedGame};
///
/// let link = Link::Game(SavedGame::default());
/// let url = format!("https://example.org/#{}", link.fragment());
/// assert_eq!(Link::read(&url), Ok(link));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// A game and its settings.
    Game(SavedGame),
    /// A board with no history.
    Position(Board),
}

impl Link {
    /// Whether `text` is meant as a link rather than as a saved game.
    pub fn is_meant_by(text: &str) -> bool {
        !text.contains('{') && (text.contains("://") || text.contains(&format!("#{MARK}")))
    }

    /// As [`Shared::read`], dropping a game's id.
    ///
    /// # Errors
    /// If the link is absent, incomplete, altered or made by a later release.
    pub fn read(text: &str) -> Result<Self, LinkError> {
        Ok(match Shared::read(text)? {
            Shared::Game(record) => Self::Game(record.into()),
            Shared::Position(board) => Self::Position(board),
        })
    }

    /// The part of the link after `#`, in version 1.
    pub fn fragment(&self) -> String {
        match self {
            Self::Game(saved) => v1::game_fragment(&saved.game, saved.settings),
            Self::Position(board) => v1::board_fragment(*board),
        }
    }
}
