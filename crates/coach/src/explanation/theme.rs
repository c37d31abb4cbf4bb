//! The kinds of error, each of which a player can learn to avoid.

/// What kind of error a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Theme {
    /// A capture was there at once.
    MissedCapture,
    /// Extra turns were there.
    MissedChain,
    /// Extra turns led to a capture.
    ChainCapture,
    /// The reply captures.
    LeftOpen,
    /// A quick gain costs more.
    Bait,
    /// The reply earns extra turns.
    ChainGiven,
    /// Another pit prepared the next turn.
    SetUp,
    /// Stones sown into the other row help that side.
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

    /// Names it in JSON and in storage, so it never changes.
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
