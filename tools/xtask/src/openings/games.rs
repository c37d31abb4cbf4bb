//! Games of a learner who knows a repertoire, against the computer or a simulated friend.

use std::collections::BTreeMap;

use anyhow::Result;
use engine::{Glance, Opponent, Seeds, play};
use kalah::{Line, Pit, Position, Side, Strength};

use crate::workers;

/// The levels that the repertoire is chosen against. Expert is left out, to be a check on it.
pub const LEVELS: [Rival; 5] = [
    Rival::Level(Strength::Casual),
    Rival::Level(Strength::Steady),
    Rival::Level(Strength::Medium),
    Rival::Level(Strength::Strong),
    Rival::Level(Strength::Hard),
];
/// Medium and Hard nearly always answer alike. People do not, so it is chosen against these too.
pub const FRIENDS: [Rival; 2] = [Rival::Friend(Glance::CASUAL), Rival::Friend(Glance::LEARNER)];

#[derive(Clone, Copy)]
pub enum Rival {
    Level(Strength),
    Friend(Glance),
}

/// The pits that the learner has by heart.
pub type Learnt = BTreeMap<Position, Pit>;

/// What games are played for. No two purposes share a seed.
#[derive(Clone, Copy)]
pub enum Purpose {
    FindingPositions,
    ChoosingPits,
    Measuring,
}

/// A game to be played.
#[derive(Clone, Copy)]
pub struct Pairing {
    pub rival: Rival,
    seed: u64,
}

impl Pairing {
    pub fn new(rival: Rival, purpose: Purpose, number: u32) -> Self {
        Self { rival, seed: (purpose as u64) << 32 | u64::from(number) }
    }
}

/// Plays each game on from `start`. The learner has the bottom row, and never forgets what is learnt.
pub fn play_all(start: &Line, learnt: &Learnt, pairings: &[Pairing]) -> Result<Vec<Line>> {
    workers::in_order(&mut vec![(); workers::cores().get()], pairings, |(), pairing| {
        play(start.clone(), &mut Seeds::new(pairing.seed), |board, seed| match board.to_move()? {
            Side::Top => match pairing.rival {
                Rival::Level(level) => Opponent::of(level).choose(board.position(), seed),
                Rival::Friend(friend) => friend.choose(board, seed),
            },
            Side::Bottom => learnt
                .get(&board.position())
                .copied()
                .or_else(|| Glance::LEARNER.choose(board, seed)),
        })
    })
}
