//! The positions that games are likely to reach, found by playing a crowd of them side by side.

use std::collections::HashMap;

use anyhow::Result;
use engine::{Book, Glance, Lookahead, Opponent, PerfectMove, Seed, Seeds};
use kalah::{Board, Game, Pit, Position, Side, Strength};

use super::maker::Maker;

/// One game in this many has a fair start. Half of those are against Perfect.
const FAIR_ODDS: u64 = 5;
/// The seed of the first simulated game. The benchmarks use lower seeds, so the book is not fitted
/// to their games.
const FIRST_SEED: u64 = 1 << 32;

#[derive(Clone, Copy)]
enum Player {
    Person(Glance),
    Computer(Strength),
}

/// The simulated players. A player who is listed more often plays more games.
const PLAYERS: [Player; 16] = {
    use Player::{Computer, Person};
    use Strength::{Casual, Easy, Expert, Hard, Medium, Novice, Steady};
    let casual = Person(Glance::CASUAL);
    [
        casual,
        casual,
        casual,
        casual,
        Person(Glance::seeing(2)),
        Computer(Novice),
        Computer(Easy),
        Computer(Easy),
        Computer(Casual),
        Computer(Casual),
        Computer(Steady),
        Computer(Medium),
        Computer(Medium),
        Computer(Hard),
        Computer(Hard),
        Computer(Expert),
    ]
};

struct Table {
    board: Board,
    /// The bottom player, then the top player.
    players: [Player; 2],
    seeds: Seeds,
}

pub fn add_likely_positions(maker: &mut Maker, games: u64) -> Result<()> {
    let fair_starts: Vec<_> = engine::fair_starts(Side::Bottom).map(|it| it.board()).collect();
    let mut tables: Vec<_> = (0..games).map(|game| Table::new(game, &fair_starts)).collect();
    let mut hard_pits = HashMap::new();
    while !tables.is_empty() {
        let mut visits = HashMap::new();
        for table in &tables {
            *visits.entry(table.board.position()).or_insert(0) += 1;
        }
        visits.retain(|&position, &mut count| least_visits(position).is_some_and(|it| count >= it));
        let mut positions: Vec<_> = visits.keys().copied().collect();
        positions.sort();
        maker.report(&format!(
            "{} games are in {} likely positions",
            visits.values().sum::<u32>(),
            positions.len()
        ));
        maker.add(&positions, false)?;
        tables.retain_mut(|table| {
            visits.contains_key(&table.board.position())
                && table.sow(&maker.book, &mut hard_pits).is_some()
        });
    }
    Ok(())
}

/// How many games must reach a position with the same sowing for it to join the book. The more stones
/// it has, the more its proof costs. With few, the proof is too quick to be worth an entry.
fn least_visits(position: Position) -> Option<u32> {
    match position.stones_in_pits() {
        _ if position.is_finished() => None,
        42.. => Some(4),
        40.. => Some(5),
        38.. => Some(8),
        36.. => Some(20),
        _ => None,
    }
}

impl Table {
    fn new(game: u64, fair_starts: &[Board]) -> Self {
        let mut seeds = Seeds::new(FIRST_SEED + game);
        let mut players = [(); 2].map(|()| pick(&PLAYERS, seeds.draw()));
        let mut board = Game::new(Side::Bottom).board();
        if game.is_multiple_of(FAIR_ODDS) {
            board = pick(fair_starts, seeds.draw());
        }
        if game.is_multiple_of(2 * FAIR_ODDS) {
            // People who choose to play Perfect are often strong.
            players[0] = pick(&[players[0], Player::Computer(Strength::Expert)], seeds.draw());
            players[1] = Player::Computer(Strength::Perfect);
            players.rotate_left(pick(&[0, 1], seeds.draw()));
        }
        Self { board, players, seeds }
    }

    /// Hard's search is slow, so its best pits are remembered.
    fn sow(&mut self, book: &Book, hard_pits: &mut HashMap<Position, Vec<Pit>>) -> Option<()> {
        let (position, seed) = (self.board.position(), self.seeds.draw());
        let pit = match self.players[usize::from(self.board.mover() == Side::Top)] {
            Player::Person(glance) => glance.choose(self.board, seed)?,
            Player::Computer(Strength::Hard) => pick(
                hard_pits.entry(position).or_insert_with(|| Lookahead::HARD.best_pits(position)),
                seed,
            ),
            Player::Computer(level) => {
                Opponent::of(level).choose(position, seed).or_else(|| {
                    let pits = PerfectMove::book_pits(book, position);
                    pits.map(|it| pick(&it, self.seeds.draw()))
                        .or(book.get(position)?.pits().next())
                })?
            }
        };
        self.board = self.board.sow(pit).ok()?.after();
        Some(())
    }
}

fn pick<T: Copy>(items: &[T], seed: Seed) -> T {
    items[(seed.0 >> 32) as usize % items.len()]
}
