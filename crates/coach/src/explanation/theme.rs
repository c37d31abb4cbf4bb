//! The kinds of error, each of which a player can learn to avoid.

/// What kind of error a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Theme {
    /// The mover missed an immediate capture.
    MissedCapture,
    /// The mover missed a chain of extra turns.
    MissedChain,
    /// The mover missed extra turns that led to a capture.
    ChainCapture,
    /// The move lets the reply capture.
    LeftOpen,
    /// The move takes a quick gain and loses more later.
    Bait,
    /// The move lets the reply earn extra turns.
    ChainGiven,
    /// Another pit prepared the next turn.
    SetUp,
    /// The move sows stones into the other row, which helps the other side.
    Feeding,
    /// The mover runs out of moves.
    RanOut,
    /// The move ends the game to the other side's profit.
    EndedTooSoon,
    /// The game could have been ended with profit.
    MissedEnding,
    /// The difference is many small gains, or a distant one.
    LongGame,
}

impl Theme {
    /// Every theme.
    pub const ALL: [Self; 12] = [
        Self::MissedCapture,
        Self::MissedChain,
        Self::ChainCapture,
        Self::LeftOpen,
        Self::Bait,
        Self::ChainGiven,
        Self::SetUp,
        Self::Feeding,
        Self::RanOut,
        Self::EndedTooSoon,
        Self::MissedEnding,
        Self::LongGame,
    ];

    /// The theme with this [`word`](Self::word).
    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.word() == word)
    }

    /// The theme's name in JSON and in storage. Stored names must never change.
    pub const fn word(self) -> &'static str {
        match self {
            Self::MissedCapture => "missed_capture",
            Self::MissedChain => "missed_chain",
            Self::ChainCapture => "chain_capture",
            Self::LeftOpen => "left_open",
            Self::Bait => "bait",
            Self::ChainGiven => "chain_given",
            Self::SetUp => "set_up",
            Self::Feeding => "feeding",
            Self::RanOut => "ran_out",
            Self::EndedTooSoon => "ended_too_soon",
            Self::MissedEnding => "missed_ending",
            Self::LongGame => "long_game",
        }
    }
}
