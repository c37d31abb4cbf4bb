//! Questions that train a player to see one turn further. Their boards come from simulated games, and
//! trying every turn that the rules allow proves each answer.

use std::ops::RangeInclusive;

use engine::{Glance, Seed, Seeds, play};
use kalah::{Board, Cell, Game, Side, Sowing, Then};

use crate::{
    Turn,
    turn::{can_capture, most_extra_turns},
};

/// For each level of a drill, how many stones are sown in a question on landing.
const STONES_SOWN: [RangeInclusive<u8>; LEVELS] = [2..=3, 3..=5, 4..=7, 5..=9, 9..=13];
/// For each level, how many extra turns the longest chain has.
const CHAIN_LENGTHS: [usize; LEVELS] = [2, 3, 3, 4, 5];
/// From this many stones on, a pit's sowing can come back into its own row.
const LAP: u8 = 8;
/// The level at which it is the opponent's stones that must be counted.
const THEIR_LANDING: usize = 3;

/// How many levels of difficulty a drill has.
pub const LEVELS: usize = 5;

/// A kind of question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    /// Where does the last stone land?
    Landing,
    /// Which order makes the longest chain?
    Chain,
    /// What can they capture next?
    Threat,
}

/// A question for the player of the bottom row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sight {
    /// Where does this sowing end?
    Landing(Sowing),
    /// Which is the longest chain of extra turns? This is one, and some other order falls short.
    Chain(Vec<Sowing>),
    /// Which of the player's pits can the opponent capture? There is only one.
    Threat {
        /// The player's sowing that must be pictured first, unless it is the opponent's turn already.
        after: Option<Sowing>,
        /// The opponent's turn that takes the pit.
        capture: Turn,
    },
}

impl Drill {
    /// Every drill.
    pub const ALL: [Self; 3] = [Self::Landing, Self::Chain, Self::Threat];

    /// The drill's name in addresses and storage.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Landing => "landing",
            Self::Chain => "chain",
            Self::Threat => "threat",
        }
    }

    /// A question of a level, counted from 0. The same seed gives the same question.
    pub fn question(self, level: usize, seed: Seed) -> Sight {
        let (level, mut seeds) = (level.min(LEVELS - 1), Seeds::new(seed.0));
        loop {
            let start = (*Game::new(Side::Bottom)).clone();
            let game = play(start, &mut seeds, |board, seed| Glance::CASUAL.choose(board, seed));
            // Games all start alike, so each is entered at a move of its own.
            let skipped = 2 + (seeds.draw().0 % 20) as usize;
            let mut sowings = game.sowings().iter().skip(skipped);
            if let Some(question) = sowings.find_map(|&it| self.about(it, level)) {
                return question;
            }
        }
    }

    fn about(self, sowing: Sowing, level: usize) -> Option<Sight> {
        let (board, is_own) = (sowing.before(), sowing.side() == Side::Bottom);
        match self {
            Self::Landing => {
                let fits = STONES_SOWN[level].contains(&board.stones(sowing.origin()))
                    && is_own != (level == THEIR_LANDING)
                    // Players favour extra turns, so the answer would otherwise mostly be the store.
                    && (sowing.then() != Then::Again || level % 2 == 1);
                // A capture or a sweep would take the last stone away before it could be seen.
                (fits && sowing.capture().is_none() && sowing.then() != Then::Over)
                    .then_some(Sight::Landing(sowing))
            }
            Self::Chain => {
                let chain = longest_chain(board);
                // A pile that comes all the way round can spoil the rule that the drill teaches: nearest first.
                let has_lap = board.pits(Side::Bottom).iter().any(|&stones| stones >= LAP);
                let falls_short = |it: Sowing| it.then() == Then::Again && !keeps_longest_chain(it);
                (is_own
                    && !has_lap
                    && chain.len() == CHAIN_LENGTHS[level]
                    && board.sowings().any(falls_short))
                .then_some(Sight::Chain(chain))
            }
            Self::Threat => threat(sowing, level),
        }
    }
}

/// The first levels ask for a plain capture, the next for one after extra turns, and the last for a
/// reply to a move that has yet to be made.
fn threat(sowing: Sowing, level: usize) -> Option<Sight> {
    let after = (level > 2).then_some(sowing);
    let board = after.map_or(sowing.before(), Sowing::after);
    let capture = Turn::biggest_capture(board).filter(|_| board.mover() == Side::Top)?;
    let victim = capture.victim()?;
    let is_quiet = |it: Sowing| it.side() == Side::Bottom && it.capture().is_none();
    let fits = after.is_none_or(is_quiet)
        && (capture.extra_turns() > 0) == (level == 2)
        && sowing.before().stones(victim) >= 2
        && Cell::all().all(|it| it == victim || !can_capture(board, it));
    fits.then_some(Sight::Threat { after, capture })
}

fn longest_chain(board: Board) -> Vec<Sowing> {
    let chains = board.sowings().filter(|it| it.then() == Then::Again);
    chains
        .map(|it| [vec![it], longest_chain(it.after())].concat())
        .max_by_key(Vec::len)
        .unwrap_or_default()
}

/// Whether a sowing earns an extra turn, and leaves the longest chain there is still to be had.
pub fn keeps_longest_chain(sowing: Sowing) -> bool {
    sowing.then() == Then::Again
        && 1 + most_extra_turns(sowing.after()) == most_extra_turns(sowing.before())
}

impl Sight {
    /// The sowings that show the answer, from the board on which the question is put. There is at least one.
    pub fn solution(&self) -> Vec<Sowing> {
        match self {
            Self::Landing(sowing) => vec![*sowing],
            Self::Chain(chain) => chain.clone(),
            Self::Threat { after, capture } => {
                after.iter().chain(capture.iter()).copied().collect()
            }
        }
    }

    /// The hollow that answers the question; `None` if it is answered by sowing.
    pub fn cell(&self) -> Option<Cell> {
        match self {
            Self::Landing(sowing) => Some(sowing.landing()),
            Self::Chain(_) => None,
            Self::Threat { capture, .. } => capture.victim(),
        }
    }
}
