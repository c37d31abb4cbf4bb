//! Which pit of a lost position gives fallible players the most chances to go wrong.
//!
//! Each pit is played out against players who look only so far ahead. A play-out is worth the best
//! estimate that Perfect reaches in it, since Perfect never gives back what it has been given.

use std::{cmp::Reverse, collections::HashMap};

use kalah::{Pit, Played, Position, Then};

use crate::{
    Estimate, Lookahead, Margin, Seeds,
    judgement::pit_estimates,
    network::PARTS,
    seed::{Dice, Seed},
    turns,
};

/// The players, and how much each counts. Only a strong player keeps a win for long, so Hard counts most.
const PLAYERS: [(Fallible, i32); 4] =
    [(Fallible::Sees(1), 1), (Fallible::Sees(2), 1), (Fallible::Sees(3), 1), (Fallible::Hard, 3)];
/// Against each player. They differ only in how the player breaks ties.
const PLAY_OUTS: u32 = 6;
const MOST_SOWINGS: u32 = 30;
/// The sowings that Perfect searches for each of its moves in a play-out.
const OWN_DEPTH: u8 = 3;
/// With this estimate the game has turned, and a play-out ends.
const WON: i32 = 3 * PARTS;
/// Above this estimate the result may change, so each stone counts [`TURNING_WEIGHT`] times more.
const TURNING: i32 = -2 * PARTS;
const TURNING_WEIGHT: i32 = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Fallible {
    /// Sees this many whole turns.
    Sees(u8),
    Hard,
}

/// Orders pits by how well they do in play-outs, the best first.
pub fn rank(position: Position, pits: &mut [Pit], seed: Seed) {
    if pits.len() < 2 {
        return;
    }
    let mut play_outs = PlayOuts::default();
    pits.sort_by_cached_key(|&pit| {
        Reverse(position.play(pit).map(|played| play_outs.total(played, seed)))
    });
}

/// Remembers each choice, as play-outs meet the same positions again and again.
#[derive(Default)]
struct PlayOuts {
    their_pits: HashMap<(Fallible, Position), Vec<Pit>>,
    own_pits: HashMap<Position, (Pit, Estimate)>,
}

impl PlayOuts {
    /// Every pit gets the same dice, so that luck cancels out.
    fn total(&mut self, first: Played, seed: Seed) -> i32 {
        let mut seeds = Seeds::new(seed.0);
        let mut total = 0;
        for (fallible, weight) in PLAYERS {
            for _ in 0..PLAY_OUTS {
                total +=
                    weight * worth(self.play_out(first, fallible, &mut Dice::new(seeds.draw())));
            }
        }
        total
    }

    fn play_out(&mut self, first: Played, fallible: Fallible, dice: &mut Dice) -> Estimate {
        let (mut played, mut is_own, mut best) = (first, true, Estimate::from(Margin::MIN));
        for _ in 0..MOST_SOWINGS {
            is_own ^= played.then() == Then::Pass;
            let position = played.next();
            let pit = if played.then() == Then::Over {
                return best.max(if is_own {
                    Estimate::of(position)
                } else {
                    -Estimate::of(position)
                });
            } else if is_own {
                let (pit, estimate) = *self
                    .own_pits
                    .entry(position)
                    .or_insert_with(|| pit_estimates(position, OWN_DEPTH)[0]);
                best = best.max(estimate);
                Some(pit).filter(|_| best.parts() < WON)
            } else {
                dice.pick(
                    self.their_pits
                        .entry((fallible, position))
                        .or_insert_with(|| fallible.best_pits(position)),
                )
            };
            let Some(next) = pit.and_then(|pit| position.play(pit)) else { break };
            played = next;
        }
        best
    }
}

impl Fallible {
    fn best_pits(self, position: Position) -> Vec<Pit> {
        match self {
            Self::Sees(turns) => turns::best_pits(position, turns),
            Self::Hard => Lookahead::HARD.best_pits(position),
        }
    }
}

fn worth(estimate: Estimate) -> i32 {
    let parts = estimate.parts().min(WON);
    parts + TURNING_WEIGHT * parts.max(TURNING)
}
