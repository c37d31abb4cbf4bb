//! Why a move is worse than another: a short line finds the lesson, and proofs confirm it.

mod cause;
mod claim;
mod long;
mod short;
mod theme;

use std::rc::Rc;

use engine::{Margin, turns};
use kalah::{Sowing, Then};

pub use self::{
    claim::{Cause, Claim, Defence, Loss, Sweep},
    theme::Theme,
};
use crate::{Facts, Known, Turn, outlook::HORIZONS};

/// The least difference in the stores that a short line must show.
const PLAIN_GAIN: i8 = 2;
/// A move that keeps the result is worth a warning if it costs this much margin.
const WARNING_COST: i8 = 4;

/// A played move, compared with a move that is proven to be better.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The kind of error.
    pub theme: Theme,
    /// What to say, in order.
    pub claims: Vec<Claim>,
    /// The move, and what follows it.
    pub played: Vec<Sowing>,
    /// The better pit, and what follows it.
    pub better: Vec<Sowing>,
    /// How many turns the lines look ahead; `None` if they are best play to the end.
    pub turns: Option<u8>,
    /// The mover's margin after the move, and after the better pit.
    pub margins: [Margin; 2],
}

impl Explanation {
    /// The sowings of the better turn that the claims describe. A last sowing that gains nothing is
    /// left out, unless the turn is a defence.
    pub fn key_sowings(&self) -> &[Sowing] {
        let side = self.better[0].side();
        let turn = self.better.iter().take_while(|it| it.side() == side);
        let is_telling = |it: &&Sowing| it.then() != Then::Pass || it.capture().is_some();
        let told = match self.claims.last() {
            Some(Claim::Takes(_)) => turn.take_while(is_telling).count(),
            Some(
                Claim::Guards { turn, .. }
                | Claim::Denies { turn, .. }
                | Claim::Hinders { turn, .. },
            ) => turn.len(),
            _ => 1,
        };
        &self.better[..told.max(1)]
    }

    /// The reply that punishes the move, if that is the point.
    pub fn punishment(&self) -> Option<&Turn> {
        self.claims.iter().find_map(|claim| match claim {
            Claim::LeavesOpen { reply, .. }
            | Claim::GivesChain { reply, .. }
            | Claim::LosesLater { turn: reply, later: 0 } => Some(reply),
            _ => None,
        })
    }

    /// The start of `line` (the played line or the better line), as far as the claims describe it.
    pub fn told_part(&self, line: &[Sowing]) -> Vec<Sowing> {
        let turns = match self.claims.last() {
            Some(Claim::WinsLater { later, .. }) => 2 * later + 1,
            Some(Claim::LosesLater { later, .. }) => 2 * later + 2,
            Some(Claim::Costs(_)) if self.claims.len() > 1 => 2,
            _ => usize::MAX,
        };
        line.chunk_by(|one, next| one.side() == next.side())
            .take(turns)
            .flatten()
            .copied()
            .collect()
    }
}

/// A pit that is proven to be better than the played move, and whose gain is visible within
/// `turns`.
#[derive(Clone, Copy)]
pub(crate) struct Contrast {
    pub better: Sowing,
    pub turns: u8,
    pub gain: i8,
}

impl Facts {
    /// Why a move is not the best; `None` if it is.
    pub fn explain(&self, sowing: Sowing) -> Known<Option<Rc<Explanation>>> {
        self.explanations.get_or_try(sowing, || {
            if self.cost(sowing)? == 0 {
                return Ok(None);
            }
            let contrast = self.contrast(sowing)?;
            let (played, better) = match contrast {
                Some(Contrast { better, turns, .. }) => {
                    (turns::line_from(sowing, turns), turns::line_from(better, turns))
                }
                None => (self.best_play_from(sowing)?, self.best_play(sowing.before())?),
            };
            let margins = [self.margin_of(sowing)?, self.margin_of(better[0])?];
            let (theme, claims) = match contrast {
                Some(_) => short::tell(&played, &better),
                None => long::tell(&played, &better, margins[1].get() - margins[0].get()),
            };
            let turns = contrast.map(|it| it.turns);
            Ok(Some(Rc::new(Explanation { theme, claims, played, better, turns, margins })))
        })
    }

    /// The explanation of a costly move that a short line refutes. A move that no short line casts
    /// doubt on needs no proof.
    pub fn refutation(&self, sowing: Sowing) -> Known<Option<Rc<Explanation>>> {
        let outlook = self.outlook(sowing.before());
        let is_refuted = HORIZONS.iter().any(|&it| outlook.shortfall(sowing, it) >= PLAIN_GAIN)
            && (self.cost(sowing)? >= WARNING_COST || self.changes_result(sowing)?)
            && self.contrast(sowing)?.is_some();
        if is_refuted { self.explain(sowing) } else { Ok(None) }
    }

    /// The better pit whose gain is visible in the fewest turns. A pit that wins back under half of
    /// the move's cost would teach a minor lesson, so such a pit is the last resort.
    pub(crate) fn contrast(&self, sowing: Sowing) -> Known<Option<Contrast>> {
        let (played, cost) = (self.margin_of(sowing)?.get(), self.cost(sowing)?);
        let outlook = self.outlook(sowing.before());
        let half = (cost + 2) / 4 * 2;
        for recoveries in [&[cost, half][..], &[2]] {
            for turns in HORIZONS {
                for wanted in recoveries.iter().filter_map(|it| Margin::new(played + it)) {
                    let mut found: Option<Contrast> = None;
                    for better in sowing.before().sowings() {
                        let gain = outlook.gain(better, sowing, turns);
                        if gain >= found.map_or(PLAIN_GAIN, |it| it.gain)
                            && cost > 0
                            && self.sowing_reaches(better, wanted)?
                            && self.turn_beats(better, turns, self.margin_of(sowing)?)?
                        {
                            found = Some(Contrast { better, turns, gain });
                        }
                    }
                    if found.is_some() {
                        return Ok(found);
                    }
                }
            }
        }
        Ok(None)
    }

    /// Whether the whole turn that begins with `opening`, and not only its first sowing, is proven
    /// to beat `margin`. The player must never be taught a chain that gives the gain away.
    fn turn_beats(&self, opening: Sowing, turns: u8, margin: Margin) -> Known<bool> {
        let line = turns::line_from(opening, turns);
        let turn = line.iter().take_while(|it| it.side() == opening.side());
        // When the lookahead is one turn, a last sowing that captures nothing is not part of the
        // lesson.
        let told = turn.filter(|it| turns > 1 || it.then() != Then::Pass || it.capture().is_some());
        told.last().map_or(Ok(true), |&last| self.sowing_reaches(last, margin.above()))
    }
}
