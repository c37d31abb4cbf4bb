//! What the page knows of a game besides its moves.

use kalah::{Board, GameId, GameRecord, Players, Side, Winner};

use super::preferences::Names;

/// Names a stored game through all its moves, in storage and in backups. No link or save holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(pub(crate) u64);

impl Slot {
    /// Where a line that has branched off goes, if that is free.
    pub(crate) const fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

/// What a game's id says about the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Identity {
    /// The game has no id.
    Anonymous,
    /// The game began with a version 1 link that had no moves. It takes no id, as the friend's
    /// copy has none, but it must not be taken for a game that has not begun.
    InvitedAnonymously,
    /// Every copy of the game has this id.
    Shared(GameId),
}

impl Identity {
    /// How [`Self::InvitedAnonymously`] is stored.
    const ZEROS: GameId = GameId::from_entropy(0);

    pub fn of(record: &GameRecord) -> Self {
        match record.id {
            None => Self::Anonymous,
            Some(Self::ZEROS) => Self::InvitedAnonymously,
            Some(id) => Self::Shared(id),
        }
    }

    /// The value of `id` in a stored game.
    pub const fn stored(self) -> Option<GameId> {
        match self {
            Self::InvitedAnonymously => Some(Self::ZEROS),
            Self::Anonymous | Self::Shared(_) => self.shared(),
        }
    }

    /// The id that a friend's copy of the game has.
    pub const fn shared(self) -> Option<GameId> {
        match self {
            Self::Shared(id) => Some(id),
            Self::Anonymous | Self::InvitedAnonymously => None,
        }
    }
}

/// Whether a move has been made or a friend invited, so that the players are settled.
pub fn has_begun(record: &GameRecord) -> bool {
    record.game.sowings().len() > record.fair_start.into()
        || (record.players.link_seat().is_some() && Identity::of(record) != Identity::Anonymous)
}

/// How a game ended for those at this device. Between two friends, somebody has always won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GameResult {
    Won,
    Drawn,
    Lost,
}

impl GameResult {
    /// `own` is the side that is called "you", if one is.
    pub(crate) fn of(board: Board, own: Option<Side>) -> Option<Self> {
        Some(match board.winner()? {
            Winner::Draw => Self::Drawn,
            Winner::Side(side) if own == Some(side.other()) => Self::Lost,
            Winner::Side(_) => Self::Won,
        })
    }
}

/// A game in the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameSummary {
    pub slot: Slot,
    pub players: Players,
    pub names: Names,
    pub board: Board,
    pub moves: usize,
    /// When the game was last played; `None` if it lasts only until the page is closed.
    pub date: Option<u64>,
}

impl GameSummary {
    pub(crate) fn of(slot: Slot, record: &GameRecord, date: Option<u64>) -> Self {
        Self {
            slot,
            players: record.players,
            names: record.series.names.clone(),
            board: record.game.board(),
            moves: record.game.sowings().len(),
            date,
        }
    }
}

/// The start of the list of games.
#[derive(Clone, Debug)]
pub struct GamesView {
    /// The newest first.
    pub listed: Vec<GameSummary>,
    /// The games by link in which the player has a turn to make or to send.
    pub waiting: Vec<GameSummary>,
    pub total: usize,
    /// The game on the board.
    pub current: Slot,
    /// How many stored values cannot be read as games.
    pub unreadable: usize,
}
