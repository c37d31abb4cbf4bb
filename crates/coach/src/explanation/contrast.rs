//! The pair of lines that shows a move to be worse than another. All that is said comes from them.

use engine::{Margin, Outcome, turns};
use kalah::{Sowing, Then};

use crate::{Facts, Known, Turn, outlook::HORIZONS};

/// The least difference in the stores that a short line must show.
pub const PLAIN_GAIN: i8 = 2;
/// With more stones in the pits, the end of the game is not looked for.
pub const ENDING_STONES: u8 = 16;
/// An ending can be followed if it has no more turns than this.
const ENDING_TURNS: usize = 6;

/// A line of so many turns is much easier to show than a longer one.
const EASY_TURNS: u8 = 2;

#[derive(Clone, Debug)]
pub struct Contrast {
    pub played: Vec<Sowing>,
    /// Each sowing of its first turn is proven to keep the best result.
    pub better: Vec<Sowing>,
    /// `None` if the lines are best play to the end.
    pub turns: Option<u8>,
    /// How much better the stores stand at the end of the better line.
    pub gain: i8,
}

impl Facts {
    /// The shortest lines that show the difference; `None` if a best pit was played, or if no
    /// short lines do. Another pit is advised instead of a best one only if it shows much more easily,
    /// keeps the best result, and wins back half the cost.
    pub(crate) fn contrast(&self, sowing: Sowing) -> Known<Option<Contrast>> {
        self.contrasts.get_or_try(sowing, || self.find_contrast(sowing))
    }

    fn find_contrast(&self, sowing: Sowing) -> Known<Option<Contrast>> {
        let (best, cost) = (self.margin(sowing.before().position())?, self.cost(sowing)?);
        if cost == 0 {
            return Ok(None);
        }
        let result = match best.outcome() {
            Outcome::Win => Margin::NARROW_WIN,
            Outcome::Draw => Margin::DRAW,
            Outcome::Loss => Margin::MIN,
        };
        let half = Margin::new(best.get() - cost / 4 * 2).unwrap_or(best);
        for turns in HORIZONS {
            for wanted in [best, if turns <= EASY_TURNS { half.max(result) } else { best }] {
                if let Some(contrast) = self.contrast_within(sowing, turns, wanted)? {
                    return Ok(Some(contrast));
                }
            }
        }
        if sowing.before().position().stones_in_pits() > ENDING_STONES {
            return Ok(None);
        }
        let ending = self.contrast_to_the_end(sowing)?;
        let is_short = |line: &[Sowing]| Turn::all_in(line).len() <= ENDING_TURNS;
        Ok((is_short(&ending.played) && is_short(&ending.better)).then_some(ending))
    }

    pub(super) fn contrast_to_the_end(&self, sowing: Sowing) -> Known<Contrast> {
        let (played, better) = (self.best_play_from(sowing)?, self.best_play(sowing.before())?);
        Ok(Contrast { played, better, turns: None, gain: self.cost(sowing)? })
    }

    fn contrast_within(
        &self,
        sowing: Sowing,
        turns: u8,
        wanted: Margin,
    ) -> Known<Option<Contrast>> {
        let outlook = self.outlook(sowing.before());
        let gain = |it: Sowing| outlook.gain(it, sowing, turns);
        let mut openings: Vec<_> =
            sowing.before().sowings().filter(|&it| gain(it) >= PLAIN_GAIN).collect();
        while let Some(opening) = self.take_plainest(&mut openings, wanted, gain)? {
            let (mut better, mut last) = (Vec::new(), opening);
            while last.then() == Then::Again {
                better.push(last);
                let mut next = last.after().sowings().collect();
                let next =
                    self.take_plainest(&mut next, wanted, |it| turns::lead_after(it, turns))?;
                last = next.expect("some pit keeps what the pit before it kept");
            }
            let gain = turns::lead_after(last, turns) - turns::lead_after(sowing, turns);
            if gain >= PLAIN_GAIN {
                better.extend(turns::line_from(last, turns));
                let played = turns::line_from(sowing, turns);
                if !self.ends_falsely(&played)? && !self.ends_falsely(&better)? {
                    return Ok(Some(Contrast { played, better, turns: Some(turns), gain }));
                }
            }
        }
        Ok(None)
    }

    /// Whether a line ends the game with another score than best play would. A player takes a final
    /// score for the move's worth, so such a line could show a draw for a move that loses.
    fn ends_falsely(&self, line: &[Sowing]) -> Known<bool> {
        let (first, end) = (line[0], line[line.len() - 1].after());
        Ok(end.winner().is_some()
            && end.seen_by(first.side()).lead() != self.margin_of(first)?.get())
    }

    /// Takes sowings out, from the one that looks best, until one is proven to reach `wanted`.
    fn take_plainest(
        &self,
        sowings: &mut Vec<Sowing>,
        wanted: Margin,
        looks: impl Fn(Sowing) -> i8,
    ) -> Known<Option<Sowing>> {
        while let Some(at) = (0..sowings.len()).max_by_key(|&at| looks(sowings[at])) {
            let sowing = sowings.remove(at);
            if self.sowing_reaches(sowing, wanted)? {
                return Ok(Some(sowing));
            }
        }
        Ok(None)
    }
}
