//! What is proven about positions, and what follows from it.

use std::{collections::HashMap, rc::Rc};

use engine::{Bounds, Goal, Margin, Outcome, Proof};
use kalah::{Board, Line, Pit, Played, Position, Sowing};
use serde::{Deserialize, Serialize};

use crate::{Explanation, Reason, explanation::Contrast, memo::Memo, outlook::Outlook};

/// Something for a solver to prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Query {
    /// The position.
    pub position: Position,
    /// What must be proven: the outcome, the exact margin, or a bound on the margin.
    pub goal: Goal,
}

/// A proven answer, or the next thing to prove on the way to it.
pub type Known<T> = Result<T, Query>;

/// What a solver found out about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// The limits on the mover's margin.
    pub bounds: Bounds,
    /// A pit that forces the lower bound.
    pub pit: Option<Pit>,
}

impl From<&Proof> for Finding {
    fn from(proof: &Proof) -> Self {
        Self { bounds: proof.bounds(), pit: proof.pit() }
    }
}

/// Everything proven so far. Margins are always those of the position's mover.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    findings: HashMap<Position, Finding>,
    are_withheld: bool,
    pub(crate) outlooks: Memo<Board, Outlook>,
    pub(crate) contrasts: Memo<Sowing, Option<Contrast>>,
    pub(crate) explanations: Memo<Sowing, Option<Rc<Explanation>>>,
    pub(crate) reasons: Memo<Sowing, Reason>,
}

impl Facts {
    /// What stands in for the facts while a player may not be helped. It knows nothing.
    pub fn withheld() -> Self {
        Self { are_withheld: true, ..Self::default() }
    }

    /// Whether these are the [`withheld`](Self::withheld) facts.
    pub const fn are_withheld(&self) -> bool {
        self.are_withheld
    }

    /// Adds a finding, and the bounds that it implies after each move.
    pub fn learn(&mut self, position: Position, Finding { bounds, pit }: Finding) {
        let entry = self.narrow(position, bounds);
        entry.pit = pit.filter(|_| bounds.lower() == entry.bounds.lower()).or(entry.pit);
        for (sown, played) in moves(position) {
            let lower = if pit == Some(sown) { bounds.lower() } else { Margin::MIN };
            if let Some(of_pit) = Bounds::new(lower, bounds.upper()) {
                self.narrow(played.next(), of_pit.across(played));
            }
        }
    }

    /// How many positions something is known about.
    pub fn positions(&self) -> usize {
        self.findings.len()
    }

    /// The limits on a position's margin.
    pub fn bounds(&self, position: Position) -> Bounds {
        let own = self.stored(position);
        let of_pits = moves(position).map(|(_, played)| self.stored(played.next()).across(played));
        let best = of_pits
            .map(|pit| (pit.lower(), pit.upper()))
            .reduce(|a, b| (a.0.max(b.0), a.1.max(b.1)));
        best.and_then(|(lower, upper)| own.intersect(Bounds::new(lower, upper)?)).unwrap_or(own)
    }

    /// The limits on the mover's margin after sowing a pit; `None` if it cannot be sown.
    pub fn pit_bounds(&self, position: Position, pit: Pit) -> Option<Bounds> {
        position.play(pit).map(|played| self.after(played))
    }

    /// Win, draw or loss.
    pub fn outcome(&self, position: Position) -> Known<Outcome> {
        self.bounds(position).outcome().ok_or(Query { position, goal: Goal::Outcome })
    }

    /// The exact margin.
    pub fn margin(&self, position: Position) -> Known<Margin> {
        self.bounds(position).exact().ok_or(Query { position, goal: Goal::Margin })
    }

    /// The exact margin after each legal pit. All the outcomes are asked for first, being cheaper.
    pub fn pit_margins(&self, position: Position) -> Known<Vec<(Pit, Margin)>> {
        for (_, played) in moves(position) {
            self.outcome(played.next())?;
        }
        moves(position).map(|(pit, played)| Ok((pit, self.margin_after(played)?))).collect()
    }

    /// The sower's exact margin after a move.
    pub(crate) fn margin_after(&self, played: Played) -> Known<Margin> {
        self.after(played).exact().ok_or(Query { position: played.next(), goal: Goal::Margin })
    }

    /// Every pit that no other beats, in ascending order.
    pub fn best_pits(&self, position: Position) -> Known<Vec<Pit>> {
        let best = self.margin(position)?;
        let mut pits = Vec::new();
        for (pit, played) in moves(position) {
            pits.extend(self.reaches(played, best)?.then_some(pit));
        }
        Ok(pits)
    }

    /// One best pit; `None` if the game is over. Later findings never change which pit is returned.
    pub fn best_pit(&self, position: Position) -> Known<Option<Pit>> {
        self.pit_reaching(position, self.margin(position)?)
    }

    /// Best play by both sides, as far as it is proven, up to `moves` moves. If the line is cut
    /// short, the query that would extend it comes with it.
    pub fn best_line(&self, board: Board, moves: usize) -> (Line, Option<Query>) {
        let mut line = Line::new(board);
        while line.sowings().len() < moves {
            match self.best_pit(line.board().position()) {
                Ok(Some(pit)) if line.sow(pit).is_ok() => {}
                stopped => return (line, stopped.err()),
            }
        }
        (line, None)
    }

    /// One best sowing; `None` if the game is over.
    pub fn best_sowing(&self, board: Board) -> Known<Option<Sowing>> {
        Ok(self.best_pit(board.position())?.and_then(|pit| board.sow(pit).ok()))
    }

    /// Best play by both sides, to the end of the game.
    pub(crate) fn best_play(&self, board: Board) -> Known<Vec<Sowing>> {
        let (line, query) = self.best_line(board, usize::MAX);
        query.map_or_else(|| Ok(line.sowings().to_vec()), Err)
    }

    pub(crate) fn best_play_from(&self, sowing: Sowing) -> Known<Vec<Sowing>> {
        let mut line = self.best_play(sowing.after())?;
        line.insert(0, sowing);
        Ok(line)
    }

    /// The sower's exact margin after a move.
    pub fn margin_of(&self, sowing: Sowing) -> Known<Margin> {
        let margin = self.margin(sowing.after().position())?;
        Ok(if sowing.after().mover() == sowing.side() { margin } else { -margin })
    }

    /// How much margin a move gives away.
    pub fn cost(&self, sowing: Sowing) -> Known<i8> {
        let kept = self.margin_of(sowing)?;
        Ok(self.margin(sowing.before().position())?.get() - kept.get())
    }

    /// Whether a move gives up a win or a draw.
    pub fn changes_result(&self, sowing: Sowing) -> Known<bool> {
        let (before, after) = (self.outcome(sowing.before().position())?, sowing.after());
        if before == Outcome::Loss {
            return Ok(false);
        }
        self.outcome(after.position())?;
        Ok(self.bounds_for(after, sowing.side()).outcome() != Some(before))
    }

    pub(crate) fn sowing_reaches(&self, sowing: Sowing, margin: Margin) -> Known<bool> {
        let played = sowing.before().position().play(sowing.pit());
        played.map_or(Ok(false), |played| self.reaches(played, margin))
    }

    /// A pit that forces `margin`. The pit that the solver found is tried first.
    pub(crate) fn pit_reaching(&self, position: Position, margin: Margin) -> Known<Option<Pit>> {
        let named = self.finding(position).and_then(|finding| finding.pit);
        let named = named.and_then(|pit| Some((pit, position.play(pit)?)));
        for (pit, played) in named.into_iter().chain(moves(position).rev()) {
            if self.reaches(played, margin)? {
                return Ok(Some(pit));
            }
        }
        Ok(None)
    }

    fn after(&self, played: Played) -> Bounds {
        self.bounds(played.next()).across(played)
    }

    fn reaches(&self, played: Played, margin: Margin) -> Known<bool> {
        let bounds = self.after(played);
        if Goal::AtLeast(margin).is_met_by(bounds) {
            return Ok(bounds.lower() >= margin);
        }
        Err(Query { position: played.next(), goal: Goal::after(played, margin) })
    }

    fn stored(&self, position: Position) -> Bounds {
        self.finding(position).map_or_else(|| Bounds::of(position), |finding| finding.bounds)
    }

    fn finding(&self, position: Position) -> Option<Finding> {
        self.findings.get(&position).copied()
    }

    fn narrow(&mut self, position: Position, bounds: Bounds) -> &mut Finding {
        let unproven = || Finding { bounds: Bounds::of(position), pit: None };
        let entry = self.findings.entry(position).or_insert_with(unproven);
        entry.bounds = entry.bounds.intersect(bounds).unwrap_or(entry.bounds);
        entry
    }
}

fn moves(position: Position) -> impl DoubleEndedIterator<Item = (Pit, Played)> {
    position.legal_pits().filter_map(move |pit| Some((pit, position.play(pit)?)))
}
