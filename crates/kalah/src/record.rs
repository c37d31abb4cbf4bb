//! A game with its identity and its players, and how that maps to a [`SavedGame`].

use crate::{Game, GameId, Opponent, Players, SavedGame, Series, Settings, Setup, Side, Strength};

/// A game, its identity, its own players, and the choices for the game after it.
///
/// It has the same file format as [`SavedGame`], which drops the id and any change of opponent or
/// strength that is waiting for the next game.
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
    /// `None` if the game was never given one, as in a version 1 link.
    pub id: Option<GameId>,
    /// The moves so far.
    pub game: Game,
    /// Who plays this game.
    pub players: Players,
    /// The choices for the next game.
    pub next: Setup,
    /// The match that it is part of, if two friends play it at one device.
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

    /// This game's players, with the next game's strength if no computer plays in this one.
    pub(crate) fn settings(&self) -> Settings {
        let opponent = match self.players {
            Players::Computer(_) => Opponent::Computer,
            Players::Friends => Opponent::Friend,
            Players::ByLink { seat } => Opponent::ByLink { seat },
        };
        Settings { opponent, level: self.strength().nearest_level(), first: self.next.first }
    }

    /// This game's strength, or the next game's if no computer plays in this one.
    pub(crate) fn strength(&self) -> Strength {
        self.players.strength().unwrap_or(self.next.strength)
    }

    /// Gives [`strength`](Self::strength) in full, where a [`Level`](crate::Level) stood for it.
    pub(crate) const fn refine(&mut self, strength: Strength) {
        self.next.strength = strength;
        if let Players::Computer(own) = &mut self.players {
            *own = strength;
        }
    }

    /// The choices for the next game, if [`settings`](Self::settings) alone would lose them.
    pub(crate) fn pending_change(&self) -> Option<Setup> {
        let unchanged = Setup { strength: self.strength(), ..self.settings().next_setup() };
        Some(self.next).filter(|&next| next != unchanged)
    }
}

impl Settings {
    fn players(self) -> Players {
        match self.opponent {
            Opponent::Computer => Players::Computer(self.level.into()),
            Opponent::Friend => Players::Friends,
            Opponent::ByLink { seat } => Players::ByLink { seat },
        }
    }

    fn next_setup(self) -> Setup {
        Setup { opponent: self.players().kind(), strength: self.level.into(), first: self.first }
    }
}

impl Default for GameRecord {
    fn default() -> Self {
        let setup = Setup::default();
        Self::new(Game::new(setup.first), setup.players(Side::Bottom))
    }
}

impl From<SavedGame> for GameRecord {
    fn from(SavedGame { game, settings }: SavedGame) -> Self {
        Self { next: settings.next_setup(), ..Self::new(game, settings.players()) }
    }
}

impl From<GameRecord> for SavedGame {
    fn from(record: GameRecord) -> Self {
        Self { settings: record.settings(), game: record.game }
    }
}
