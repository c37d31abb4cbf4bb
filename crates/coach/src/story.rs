//! The few moves of a game that are worth a beginner's time.

use kalah::{Line, STONES, Side, Sowing};

use crate::{
    Facts, Known, Query,
    explanation::{ENDING_STONES, PLAIN_GAIN},
    openings::Repertoire,
    outlook::HORIZONS,
};

const MOMENTS: usize = 3;
/// The least weight of any moment but the first: 4 stones, just out of reach, in a close game.
const LEAST_WEIGHT: i16 = 16;
/// A game is close if best play ends within this margin.
const CLOSE_MARGIN: i8 = 8;
/// A player sees so many turns if they overlook what those show in at most one move of this many.
const OVERSIGHTS: usize = 10;

/// How much a move mattered to the game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stakes {
    Lopsided = 1,
    Close = 2,
    /// The move changed the result.
    Decisive = 6,
}

/// A move that may be a moment. Its weight is an upper bound until it is weighed.
struct Candidate {
    weight: i16,
    proven: Proven,
    index: usize,
    sowing: Sowing,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Proven {
    Nothing,
    Result,
    Weight,
}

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

    /// How many more stones best play would have stored than the player's moves, each taken alone.
    pub fn stones_given_away(&self, line: &Line, judged: Judged) -> Known<u16> {
        let costs = judged.choices(line).into_iter().rev().map(|it| self.cost(it.1));
        costs.map(|cost| Ok(u16::from(cost?.unsigned_abs() / 2))).sum()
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
        let sight = self.sight(choices);
        let candidate = |&(index, sowing): &(usize, Sowing)| {
            let weight = self.most_weight(sowing, sight, Stakes::Decisive);
            Candidate { weight, proven: Proven::Nothing, index, sowing }
        };
        let may_be_moment =
            |it: &&(usize, Sowing)| is_undecided(it.1) && !Repertoire::shipped().teaches(it.1);
        let mut queue: Vec<_> = choices.iter().filter(may_be_moment).map(candidate).collect();
        while moments.len() < wanted
            && let Some(top) = queue.iter_mut().max_by_key(|it| (it.weight, it.proven))
            && top.weight >= if moments.is_empty() { 1 } else { LEAST_WEIGHT }
        {
            match top.proven {
                // A result is far cheaper to prove than a margin.
                Proven::Nothing => {
                    if !self.changes_result(top.sowing)? {
                        top.weight = self.most_weight(top.sowing, sight, Stakes::Close);
                    }
                    top.proven = Proven::Result;
                }
                Proven::Result => {
                    (top.weight, top.proven) = (self.weight(top.sowing, sight)?, Proven::Weight);
                }
                Proven::Weight => {
                    moments.push(top.index);
                    top.weight = 0;
                }
            }
        }
        Ok(())
    }

    /// How many turns ahead the player reliably sees, from 0 to 2, by the rules alone.
    fn sight(&self, choices: &[(usize, Sowing)]) -> u8 {
        let overlooks = |sowing: Sowing, turns: u8| {
            // A sacrifice that a deeper look justifies is no oversight.
            let outlook = self.outlook(sowing.before());
            (turns..=3).all(|it| outlook.shortfall(sowing, it) >= PLAIN_GAIN)
        };
        let sees = |&turns: &u8| {
            OVERSIGHTS * choices.iter().filter(|it| overlooks(it.1, turns)).count() <= choices.len()
        };
        (1..=2).take_while(sees).last().unwrap_or(0)
    }

    fn weight(&self, sowing: Sowing, sight: u8) -> Known<i16> {
        let Some(contrast) = self.contrast(sowing)? else { return Ok(0) };
        let Some(why) = self.explain(sowing)? else { return Ok(0) };
        let stakes = match () {
            () if self.changes_result(sowing)? => Stakes::Decisive,
            () if why.margins.iter().any(|it| it.get().abs() <= CLOSE_MARGIN) => Stakes::Close,
            () => Stakes::Lopsided,
        };
        // Such a move is a moment only as the last resort.
        if why.is_hard_to_picture() {
            return Ok(1);
        }
        Ok(weight(
            self.cost(sowing)?.min(contrast.gain),
            contrast.turns.unwrap_or(3),
            sight,
            stakes,
        ))
    }

    fn most_weight(&self, sowing: Sowing, sight: u8, stakes: Stakes) -> i16 {
        // An ending is quickly proven, so it is simply weighed.
        if sowing.before().position().stones_in_pits() <= ENDING_STONES {
            return i16::MAX;
        }
        let outlook = self.outlook(sowing.before());
        let shown = HORIZONS.map(|it| weight(outlook.shortfall(sowing, it), it, sight, stakes));
        shown.into_iter().fold(0, i16::max)
    }

    fn finest_move(&self, choices: &[(usize, Sowing)]) -> Known<Option<usize>> {
        let edge = |sowing: Sowing| {
            let outlook = self.outlook(sowing.before());
            -outlook.shortfall(sowing, 2) - outlook.shortfall(sowing, 3)
        };
        let mut queue: Vec<_> = choices
            .iter()
            .filter(|it| is_undecided(it.1))
            .map(|&(index, it)| (edge(it), index, it))
            .collect();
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

/// Whether neither side had stored enough to win before the move.
fn is_undecided(sowing: Sowing) -> bool {
    Side::BOTH.iter().all(|&side| sowing.before().store(side) <= STONES / 2)
}

/// How much a move has to teach: the stones that `turns` turns show it to cost, how much it
/// mattered, and most of all if those turns are just one more than the player sees.
fn weight(stones: i8, turns: u8, sight: u8, stakes: Stakes) -> i16 {
    if stones < PLAIN_GAIN {
        return 0;
    }
    let reach = match turns.saturating_sub(sight) {
        0 => 3,
        1 => 4,
        2 => 2,
        _ => 1,
    };
    let least = if stakes == Stakes::Decisive { 4 } else { PLAIN_GAIN };
    i16::from(stones.clamp(least, 12)) * reach * stakes as i16
}
