//! A game with its identity and its players.

use crate::{Game, GameId, Players, Series, Setup, Side, Strength};

/// A game, its identity, its own players, and the choices for the game after it.
///
/// ```
/// use kalah::{Game, GameId, GameRecord, OpponentKind, Players, Side};
///
/// let mut record = GameRecord::new(Game::new(Side::Top), Players::Friends);
/// record.id = Some(GameId::from_entropy(48));
/// record.next.opponent = OpponentKind::Computer;
/// assert_eq!(GameRecord::from_json(&record.to_json()), Ok(record));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    /// The game's id; `None` if the game has none, as in a version 1 link.
    pub id: Option<GameId>,
    /// The moves so far.
    pub game: Game,
    /// Who plays this game.
    pub players: Players,
    /// The choices for the next game.
    pub next: Setup,
    /// The match that the game is part of, if two friends play at one device.
    pub series: Series,
    /// How many moves at the start were made for the players, to give a fair start.
    pub fair_start: u8,
}

impl GameRecord {
    /// A record with no id, whose next game has the same players and the same opener.
    pub fn new(game: Game, players: Players) -> Self {
        let strength = players.strength().unwrap_or(Setup::default().strength);
        let next = Setup { opponent: players.kind(), strength, first: game.first() };
        Self { id: None, game, players, next, series: Series::default(), fair_start: 0 }
    }

    /// This game's strength, or the next game's if no computer plays in this one.
    pub(crate) fn strength(&self) -> Strength {
        self.players.strength().unwrap_or(self.next.strength)
    }

    /// A record whose game was begun with the same choices as the next game will be.
    pub(crate) fn with_setup(game: Game, setup: Setup, link_seat: Side) -> Self {
        Self { next: setup, ..Self::new(game, setup.players(link_seat)) }
    }
}

impl Default for GameRecord {
    fn default() -> Self {
        let setup = Setup::default();
        Self::new(Game::new(setup.first), setup.players(Side::Bottom))
    }
}
