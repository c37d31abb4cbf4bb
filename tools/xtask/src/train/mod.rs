//! `cargo xtask train`: makes the weights of the learned evaluation, from noisy games against itself.
//!
//! Each position is aimed at its value in the endgame table, or else at the best of its children's
//! estimates. So what the table proves spreads back to the opening.

mod model;

use anyhow::Result;
use engine::{
    Estimate, Seeds, Sizes, Solver,
    network::{Network, PARTS},
};
use kalah::{Played, Position};
use xshell::Shell;
use zerocopy::IntoBytes;

use self::model::{Model, Trainer};
use crate::workers;

const PATH: &str = "crates/engine/weights.bin";
const TABLE: Sizes = Sizes { endgame_stones: 20, cache_bytes: 0 };
/// Games are played side by side, so that the positions of one batch are unrelated.
const BATCH: u16 = 512;
/// The children's estimates come from a copy of the weights that is renewed this often.
const BATCHES_PER_COPY: u32 = 40;
const LEARNING_RATE: f32 = 0.004;
/// Games sow at random up to this often, in per cent. A proof meets bad moves as well as good ones.
const MOST_NOISE: u64 = 60;

#[derive(clap::Args)]
pub struct TrainArgs {
    /// How many millions of positions to learn from
    #[arg(long, default_value_t = 120, value_parser = clap::value_parser!(u32).range(1..=4000))]
    millions: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Game {
    position: Position,
    /// In per cent of moves.
    noise: u64,
}

#[expect(clippy::cast_precision_loss, reason = "the counts are far below 2^24")]
pub fn run(shell: &Shell, args: &TrainArgs) -> Result<()> {
    let (solver, mut seeds) = (workers::warm_solver(TABLE)?, Seeds::new(args.seed));
    let mut trainer = Trainer::new(Model::random(&mut seeds));
    let mut games: Vec<_> = (0..BATCH).map(|_| Game::new(&mut seeds)).collect();
    let copies = args.millions * 1_000_000 / (BATCHES_PER_COPY * u32::from(BATCH));
    for copy in 0..copies {
        let (network, mut error) = (trainer.model.rounded(), 0.0);
        for _ in 0..BATCHES_PER_COPY {
            for game in &mut games {
                let position = game.position;
                let rest =
                    game.advance(&network, &solver, &mut seeds).parts() as f32 / PARTS as f32;
                error += trainer.learn(position, rest - f32::from(position.lead())).abs();
            }
            trainer.step(LEARNING_RATE * (1.0 - copy as f32 / copies as f32));
        }
        if (copy + 1).is_multiple_of((copies / 10).max(1)) {
            let error = error / (BATCHES_PER_COPY as f32 * f32::from(BATCH));
            eprintln!(
                "{:>3}%: {error:.2} stones from its aim",
                (100 * (copy + 1)).div_ceil(copies)
            );
        }
    }
    Ok(shell.write_file(PATH, trainer.model.rounded().as_bytes())?)
}

impl Game {
    fn new(seeds: &mut Seeds) -> Self {
        Self { position: Position::START, noise: seeds.draw().0 % MOST_NOISE }
    }

    /// Makes a move, and returns what the position before it should be estimated at.
    fn advance(&mut self, network: &Network, solver: &Solver, seeds: &mut Seeds) -> Estimate {
        let position = self.position;
        let moves = || position.legal_pits().filter_map(|pit| position.play(pit));
        let value = |played: Played| {
            let known = solver.look_up(played.next());
            let guess = || Estimate::by(network, played.next()).within(known);
            known.exact().map_or_else(guess, Estimate::from).across(played)
        };
        let valued = moves().map(|played| (value(played), played));
        let (best, mut played) = valued.max_by_key(|it| it.0).expect("the game is not over");
        if seeds.draw().0 % 100 < self.noise {
            played = moves().cycle().nth((seeds.draw().0 % 60) as usize).unwrap_or(played);
        }
        self.position = played.next();
        if self.position.is_finished() {
            *self = Self::new(seeds);
        }
        best
    }
}
