//! One game of Perfect's, with each of its moves judged by a second solver.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use engine::{
    Book, Bounds, Choice, Goal, Lookahead, Outcome, PerfectMove, Proof, Seed, Seeds, Solver,
};
use kalah::{Pit, Position, Then};

/// The nearly perfect opponent plays at random once in this many moves.
const LAPSE_ODDS: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Challenger {
    Random,
    Easy,
    Medium,
    Hard,
    NearlyPerfect,
}

impl Challenger {
    pub const ALL: [Self; 5] =
        [Self::Random, Self::Easy, Self::Medium, Self::Hard, Self::NearlyPerfect];
}

/// Who plays, who starts, and the game's seed.
#[derive(Clone, Copy)]
pub struct Pairing {
    pub opponent: Challenger,
    pub perfect_starts: bool,
    pub seed: Seed,
}

/// One of Perfect's moves.
pub struct Move {
    pub position: Position,
    pub seed: Seed,
    pub choice: Choice,
    pub nodes: u64,
    pub time: Duration,
    /// Whether the referee finds the same outcome after the move as before.
    pub keeps_outcome: bool,
}

pub struct PlayedGame {
    pub pairing: Pairing,
    pub moves: Vec<Move>,
    /// The game's outcome for Perfect.
    pub outcome: Outcome,
}

/// What one thread needs to play games.
pub struct MatchRunner<'a> {
    pub book: &'a Book,
    pub player: Solver,
    pub referee: Solver,
}

impl MatchRunner<'_> {
    pub fn play(&mut self, pairing: Pairing) -> Result<PlayedGame> {
        let mut seeds = Seeds::new(pairing.seed.0);
        let (mut position, mut perfect_moves) = (Position::START, pairing.perfect_starts);
        let mut moves = Vec::new();
        while !position.is_finished() {
            let pit = if perfect_moves {
                let made =
                    self.perfect_move(position, seeds.draw()).context("Perfect gave no move")?;
                moves.push_mut(made).choice.pit
            } else {
                self.reply(pairing.opponent, position, seeds.draw()).context("no reply")?
            };
            let played = position.play(pit).context("an empty pit was sown")?;
            perfect_moves ^= played.then() == Then::Pass;
            position = played.next();
        }
        let outcome = Bounds::of(position).lower().outcome();
        Ok(PlayedGame { pairing, moves, outcome: if perfect_moves { outcome } else { -outcome } })
    }

    fn perfect_move(&mut self, position: Position, seed: Seed) -> Option<Move> {
        let started = Instant::now();
        let mut thinking = PerfectMove::new(position, seed, Some(self.book))?;
        let choice = thinking.advance(&mut self.player, u64::MAX)?;
        let (nodes, time) = (thinking.nodes(), started.elapsed());

        // The referee does without the book, so that it judges the book's moves too.
        let played = position.play(choice.pit)?;
        let after = self.judge(Proof::new(played.next(), Goal::Outcome)).bounds().across(played);
        let before = Proof::new(position, Goal::Outcome);
        let keeps_outcome = after.outcome() == Some(Outcome::Win)
            || after.outcome() == self.judge(before).bounds().outcome();
        Some(Move { position, seed, choice, nodes, time, keeps_outcome })
    }

    fn reply(&mut self, opponent: Challenger, position: Position, seed: Seed) -> Option<Pit> {
        match opponent {
            Challenger::Easy => Lookahead::EASY.choose(position, seed),
            Challenger::Medium => Lookahead::MEDIUM.choose(position, seed),
            Challenger::Hard => Lookahead::HARD.choose(position, seed),
            Challenger::NearlyPerfect if !seed.0.is_multiple_of(LAPSE_ODDS) => {
                self.judge(Proof::new(position, Goal::Margin).consulting(self.book)).pit()
            }
            Challenger::Random | Challenger::NearlyPerfect => {
                let legal: Vec<_> = position.legal_pits().collect();
                legal.get((seed.0 >> 32) as usize % legal.len()).copied()
            }
        }
    }

    fn judge(&mut self, mut proof: Proof) -> Proof {
        proof.advance(&mut self.referee, u64::MAX);
        proof
    }
}
