//! The few moves of a game that are worth a beginner's time.

use kalah::{Line, Side, Sowing};

use crate::{Facts, Known, Query, outlook::HORIZONS};

const MOMENTS: usize = 3;
/// The visible cost, in stones, that is assumed for a move that no short line refutes.
const UNSEEN_STONES: i8 = 4;
/// The least weight of any moment but the first: the weight of a 4-stone slip that takes three
/// turns to show. A move that changes the result always weighs as much.
const LEAST_WEIGHT: i16 = 16;

/// Which of a game's moves are the player's own choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judged {
    /// The player's side; `None` if the player plays both sides.
    pub side: Option<Side>,
    /// How many moves at the start, such as a fair start, were not chosen by a player.
    pub after: usize,
}

impl Judged {
    /// The player's moves that had an alternative, each with its index in the line.
    pub fn choices(self, line: &Line) -> Vec<(usize, Sowing)> {
        let is_choice = |(_, it): &(usize, Sowing)| {
            self.side.is_none_or(|side| side == it.side()) && it.before().sowings().nth(1).is_some()
        };
        line.sowings().iter().copied().enumerate().skip(self.after).filter(is_choice).collect()
    }
}

/// The moves that the coach points out in a game, by index from 0. Further proofs add moves but
/// never remove any.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Story {
    /// The slips and mistakes with most to teach, the weightiest first.
    pub moments: Vec<usize>,
    /// The best move that stands out most from the other pits.
    pub best: Option<usize>,
    /// What must be proven before more can be added; `None` once the story is whole.
    pub next: Option<Query>,
}

impl Facts {
    /// A game's story, as far as it is proven.
    pub fn story(&self, line: &Line, judged: Judged) -> Story {
        let (choices, mut story) = (judged.choices(line), Story::default());
        let told = self.find_moments(&choices, MOMENTS, &mut story.moments).and_then(|()| {
            story.best = self.finest_move(&choices)?;
            Ok(())
        });
        Story { next: told.err(), ..story }
    }

    /// The first of a story's moments, for which far less needs proving.
    pub fn first_moment(&self, line: &Line, judged: Judged) -> Known<Option<usize>> {
        let mut moments = Vec::new();
        self.find_moments(&judged.choices(line), 1, &mut moments)?;
        Ok(moments.pop())
    }

    /// Finds the moments in order of weight. The rules alone give an upper bound on each move's
    /// weight, so most moves need no proof: the heaviest proven move is the next moment once no
    /// other move's bound exceeds its weight.
    fn find_moments(
        &self,
        choices: &[(usize, Sowing)],
        wanted: usize,
        moments: &mut Vec<usize>,
    ) -> Known<()> {
        let mut queue: Vec<_> =
            choices.iter().map(|&(index, it)| (self.most_weight(it), false, index, it)).collect();
        while moments.len() < wanted
            && let Some(top) = queue.iter_mut().max_by_key(|it| (it.0, it.1))
            && top.0 >= if moments.is_empty() { 1 } else { LEAST_WEIGHT }
        {
            let (weight, is_weighed, index, sowing) = top;
            if *is_weighed {
                moments.push(*index);
                *weight = 0;
            } else {
                (*weight, *is_weighed) = (self.weight(*sowing)?, true);
            }
        }
        Ok(())
    }

    fn weight(&self, sowing: Sowing) -> Known<i16> {
        let (cost, contrast) = (self.cost(sowing)?, self.contrast(sowing)?);
        let shown = contrast.map_or(UNSEEN_STONES, |it| it.gain);
        Ok(weight(cost.min(shown), contrast.map(|it| it.turns), self.changes_result(sowing)?))
    }

    fn most_weight(&self, sowing: Sowing) -> i16 {
        let outlook = self.outlook(sowing.before());
        let shown = HORIZONS.map(|it| weight(outlook.shortfall(sowing, it), Some(it), true));
        shown.into_iter().fold(weight(UNSEEN_STONES, None, true), i16::max)
    }

    fn finest_move(&self, choices: &[(usize, Sowing)]) -> Known<Option<usize>> {
        let edge = |sowing: Sowing| {
            let outlook = self.outlook(sowing.before());
            -outlook.shortfall(sowing, 2) - outlook.shortfall(sowing, 3)
        };
        let mut queue: Vec<_> = choices.iter().map(|&(index, it)| (edge(it), index, it)).collect();
        while let Some((edge, index, sowing)) = queue.iter_mut().max_by_key(|it| it.0)
            && *edge > 0
        {
            let pits = sowing.before().sowings().count();
            if self.cost(*sowing)? == 0 && self.best_pits(sowing.before().position())?.len() < pits
            {
                return Ok(Some(*index));
            }
            *edge = 0;
        }
        Ok(None)
    }
}

/// How much a move has to teach: its visible cost in stones, scaled up when the cost shows sooner,
/// and by half again if the move changes the result.
const fn weight(stones: i8, turns: Option<u8>, changes_result: bool) -> i16 {
    let plainness = match turns {
        Some(turns) => 5 - turns as i16,
        None => 1,
    };
    let weight = stones as i16 * plainness * if changes_result { 3 } else { 2 };
    if changes_result && weight < LEAST_WEIGHT { LEAST_WEIGHT } else { weight }
}
