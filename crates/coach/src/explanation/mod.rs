//! Why a move is worse than another: a short line finds the lesson, and proofs confirm it.

mod claim;
mod contrast;
mod telling;
mod theme;

use std::rc::Rc;

use engine::Margin;
use kalah::{Cell, Sowing, Then};

pub(crate) use self::contrast::{Contrast, ENDING_STONES, PLAIN_GAIN};
pub use self::{
    claim::{Claim, Defence, Sweep},
    theme::Theme,
};
use crate::{Facts, Known, Turn, openings::Repertoire, outlook::HORIZONS};

/// A move that keeps the result is worth a warning if it costs this much margin.
const WARNING_COST: i8 = 4;

/// A played move, compared with a better one that is proven to keep the best result.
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
    /// The sowings of the better turn that a player must find. A last sowing that gains nothing is
    /// left out, unless the turn is a defence.
    pub fn key_sowings(&self) -> &[Sowing] {
        let side = self.better[0].side();
        let turn = self.better.iter().take_while(|it| it.side() == side);
        let is_telling = |it: &&Sowing| it.then() != Then::Pass || it.capture().is_some();
        let told = match self.claims.last() {
            Some(Claim::Takes(_)) => turn.take_while(is_telling).count(),
            Some(Claim::Guards { turn, .. } | Claim::Denies { turn, .. }) => turn.len(),
            _ => 1,
        };
        &self.better[..told.max(1)]
    }

    /// The reply that punishes the move, if that is the point.
    pub fn punishment(&self) -> Option<&Turn> {
        self.claims.iter().find_map(|claim| match claim {
            Claim::LeavesOpen { reply, .. } | Claim::GivesChain { reply, .. } => Some(reply),
            _ => None,
        })
    }

    /// The pit whose capture the move is blamed for.
    pub fn victim(&self) -> Option<Cell> {
        if let Claim::LeavesOpen { reply, .. } = &self.claims[0] { reply.victim() } else { None }
    }

    /// The sowing that the claims speak of, if it is made on a later turn's board.
    pub fn payoff(&self) -> Option<Sowing> {
        match &self.claims[..] {
            [Claim::LeavesOpen { reply, .. }, ..] => Some(reply.closing()),
            [Claim::GivesChain { reply, .. }, ..] => Some(reply.opening()),
            [cause, Claim::SetsUp([.., next])] if cause.is_preparation() => Some(next.opening()),
            [.., Claim::SetsUp([.., next])] => Some(next.key()),
            _ => None,
        }
    }

    /// Whether the first claim names the fault and leaves the better pit to be found.
    pub fn has_plain_fault(&self) -> bool {
        matches!(
            self.claims[0],
            Claim::StoresAtMost(_)
                | Claim::CapturesOnly(_)
                | Claim::LeavesOpen { .. }
                | Claim::GivesChain { .. }
                | Claim::Grabs(_)
                | Claim::Ends(_)
        )
    }

    /// Whether the lines are short enough to show.
    pub fn can_be_shown(&self) -> bool {
        self.claims != [Claim::TooFar]
    }

    pub(crate) fn is_hard_to_picture(&self) -> bool {
        match self.turns {
            Some(_) => telling::is_hard_to_picture(self.theme, &self.claims),
            None => self.played.len().max(self.better.len()) > 2 * telling::EASY_SOWINGS,
        }
    }
}

impl Facts {
    /// Why a move is not the best; `None` if it is.
    pub fn explain(&self, sowing: Sowing) -> Known<Option<Rc<Explanation>>> {
        self.explanations.get_or_try(sowing, || {
            if self.cost(sowing)? == 0 {
                return Ok(None);
            }
            let ((theme, claims), lines) = if let Some(lines) = self.contrast(sowing)? {
                (telling::tell(&lines.played, &lines.better), lines)
            } else {
                let lines = self.contrast_to_the_end(sowing)?;
                (telling::too_far(&lines.played, &lines.better), lines)
            };
            let Contrast { played, better, turns, .. } = lines;
            let margins = [self.margin_of(sowing)?, self.margin_of(better[0])?];
            Ok(Some(Rc::new(Explanation { theme, claims, played, better, turns, margins })))
        })
    }

    /// The explanation of a costly move that a short line refutes. A move that no short line casts
    /// doubt on needs no proof.
    pub fn refutation(&self, sowing: Sowing) -> Known<Option<Rc<Explanation>>> {
        let outlook = self.outlook(sowing.before());
        let is_refuted = !Repertoire::shipped().teaches(sowing)
            && HORIZONS.iter().any(|&it| outlook.shortfall(sowing, it) >= PLAIN_GAIN)
            && (self.cost(sowing)? >= WARNING_COST || self.changes_result(sowing)?)
            && self.contrast(sowing)?.is_some();
        if is_refuted { self.explain(sowing) } else { Ok(None) }
    }
}
