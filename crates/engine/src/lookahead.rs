//! Easy, Medium and Hard: alpha-beta to a fixed depth.

use kalah::{Pit, Played, Position, Then};

use crate::seed::{Dice, Seed};

/// The most sowings tried for one move, over all depths.
const NODE_LIMIT: u32 = 200_000;
/// Added to a won ending's margin, so that it outranks every lead.
const WON: i16 = 100;
const UNBOUNDED: i16 = 2 * WON;

/// A player that looks a fixed number of sowings ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lookahead {
    depth: u8,
    /// Plays at random once in this many moves.
    lapses: Option<u32>,
}

impl Lookahead {
    /// One sowing ahead, and a random pit a third of the time.
    pub const EASY: Self = Self { depth: 1, lapses: Some(3) };
    /// Four sowings ahead.
    pub const MEDIUM: Self = Self { depth: 4, lapses: None };
    /// Eight sowings ahead.
    pub const HARD: Self = Self { depth: 8, lapses: None };

    /// The pit to sow; `None` if the game is over.
    pub fn choose(self, position: Position, seed: Seed) -> Option<Pit> {
        let mut dice = Dice::new(seed);
        if self.lapses.is_some_and(|odds| dice.one_in(odds)) {
            dice.pick(&position.legal_pits().collect::<Vec<_>>())
        } else {
            dice.pick(&self.best_pits(position))
        }
    }

    /// Every pit that looks best at this depth, in ascending order.
    pub fn best_pits(self, position: Position) -> Vec<Pit> {
        deepen(position, self.depth, NODE_LIMIT).best
    }
}

/// The result of the deepest completed step of iterative deepening.
#[derive(Debug, PartialEq, Eq)]
struct Deepest {
    depth: u8,
    best: Vec<Pit>,
}

fn deepen(position: Position, max_depth: u8, node_limit: u32) -> Deepest {
    let mut search = Search { nodes_left: node_limit };
    let mut deepest = Deepest { depth: 0, best: position.legal_pits().collect() };
    for depth in 1..=max_depth {
        match search.best_pits(position, depth) {
            Ok(best) => deepest = Deepest { depth, best },
            Err(OutOfNodes) => break,
        }
    }
    deepest
}

struct OutOfNodes;

struct Search {
    nodes_left: u32,
}

impl Search {
    fn best_pits(&mut self, position: Position, depth: u8) -> Result<Vec<Pit>, OutOfNodes> {
        let (mut scores, mut best_score) = ([-UNBOUNDED; 6], -UNBOUNDED);
        for (pit, played) in in_search_order(position) {
            // Alpha is one below the best score, so that a tie gets an exact score.
            let score = self.score(played, depth, best_score - 1, UNBOUNDED)?;
            scores[pit.index()] = score;
            best_score = best_score.max(score);
        }
        Ok(position.legal_pits().filter(|pit| scores[pit.index()] == best_score).collect())
    }

    /// What a sowing is worth to its sower, looking `depth` sowings ahead with it as the first.
    fn score(
        &mut self,
        played: Played,
        depth: u8,
        alpha: i16,
        beta: i16,
    ) -> Result<i16, OutOfNodes> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(OutOfNodes)?;
        let lead = i16::from(played.after().lead());
        Ok(match played.then() {
            Then::Over => lead + WON * lead.signum(),
            _ if depth == 1 => lead,
            Then::Again => self.best_score(played.next(), depth - 1, alpha, beta)?,
            Then::Pass => -self.best_score(played.next(), depth - 1, -beta, -alpha)?,
        })
    }

    fn best_score(
        &mut self,
        position: Position,
        depth: u8,
        alpha: i16,
        beta: i16,
    ) -> Result<i16, OutOfNodes> {
        let mut best = -UNBOUNDED;
        for (_, played) in in_search_order(position) {
            best = best.max(self.score(played, depth, alpha.max(best), beta)?);
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }
}

/// Extra turns first, then the rest, each from the store backwards: likely cut-offs come early.
pub(crate) fn in_search_order(position: Position) -> impl Iterator<Item = (Pit, Played)> {
    let pits = position.pits();
    let reaches_store = move |pit: &Pit| pits[pit.index()] + pit.number() == 7;
    let backwards = position.legal_pits().rev();
    let rest = backwards.clone().filter(move |pit| !reaches_store(pit));
    let ordered = backwards.filter(reaches_store).chain(rest);
    ordered.filter_map(move |pit| Some((pit, position.play(pit)?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_cut_short_answers_from_its_deepest_completed_step() {
        let full = deepen(Position::START, 8, NODE_LIMIT);
        let cut = deepen(Position::START, 8, 60);
        assert_eq!((full.depth, cut.depth), (8, 3));
        assert_eq!(cut, deepen(Position::START, 3, NODE_LIMIT));
    }

    #[test]
    fn the_limit_counts_every_sowing_at_every_depth() {
        let mut search = Search { nodes_left: NODE_LIMIT };
        for depth in 1..=3 {
            assert!(search.best_pits(Position::START, depth).is_ok());
        }
        let needed = NODE_LIMIT - search.nodes_left;
        assert_eq!(deepen(Position::START, 3, needed).depth, 3);
        assert_eq!(deepen(Position::START, 3, needed - 1).depth, 2);
        assert_eq!(deepen(Position::START, 3, 6).depth, 1);
        assert_eq!(deepen(Position::START, 3, 5).depth, 0);
    }
}
