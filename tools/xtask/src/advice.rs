//! `cargo xtask advice`: what the page's rules of thumb are worth, by the solver and in games.

use std::cmp::Ordering;

use anyhow::{Context, Result};
use engine::{Glance, Goal, Proof, Seeds, Sizes, Solver, turns};
use kalah::{Board, Cell, Line, Position, Side, Sowing, Then};

use crate::workers;

const SIZES: Sizes = Sizes { endgame_stones: 16, cache_bytes: 64 << 20 };
/// With more stones in the pits, proofs take too long.
const MOST_STONES: u8 = 30;
/// A game between two players starts with this many random sowings, so that games differ.
const RANDOM_SOWINGS: usize = 4;

/// The sowings that a rule of thumb allows; none where it does not apply.
type Rule = fn(Board) -> Vec<Sowing>;

const RULES: [(&str, Rule); 12] = [
    ("Take the extra turn nearest your store", |board| {
        extra_turns(board).pop().into_iter().collect()
    }),
    ("Of several extra turns, take the furthest instead", |board| match extra_turns(board)[..] {
        [furthest, _, ..] => vec![furthest],
        _ => Vec::new(),
    }),
    ("Store the most in this turn", |board| best_by(board, |it| turns::lead_after(it, 1))),
    ("Do best after their reply", |board| best_by(board, |it| turns::lead_after(it, 2))),
    ("No extra turn: capture 5 or more", |board| plain(board, |it| taken(it) >= 5)),
    ("No extra turn: capture 2 or 3, leaving no bigger capture", |board| {
        plain(board, |it| (2..=3).contains(&taken(it)) && risked(it) <= taken(it))
    }),
    ("No extra turn: capture 2 or 3, leaving a bigger capture", |board| {
        plain(board, |it| (2..=3).contains(&taken(it)) && risked(it) > taken(it))
    }),
    ("No extra turn, 4 or more under threat: sow that pit", |board| {
        let capture = threat(board).and_then(Sowing::capture).filter(|it| it.total > 4);
        plain(board, |it| capture.is_some_and(|capture| capture.pit.facing() == it.pit()))
    }),
    ("No extra turn, 4 or more under threat: leave no capture", |board| {
        let is_threatened = threat(board).is_some_and(|it| taken(it) > 4);
        plain(board, |it| is_threatened && risked(it) == 0)
    }),
    ("Quiet: any move that stays in your row", spare_moves),
    ("Quiet: the move nearest your store that stays in your row", |board| {
        spare_moves(board).pop().into_iter().collect()
    }),
    ("The same, when their row has at most 3 stones", |board| {
        let is_starving = board.pits(board.mover().other()).iter().sum::<u8>() <= 3;
        spare_moves(board).pop().into_iter().filter(|_| is_starving).collect()
    }),
];

#[derive(clap::Args)]
pub struct AdviceArgs {
    /// How many games to take positions from, and to play in each seat
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,
    /// Seeds all the games
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

/// A board, and how much margin each of its sowings gives away.
struct Solved {
    board: Board,
    costs: [i8; 6],
}

/// Totals over many positions, in each of which a sowing is picked at random from a given set.
#[derive(Default)]
struct Tally {
    positions: u32,
    best: f64,
    cost: f64,
}

impl Tally {
    fn add(&mut self, solved: &Solved, sowings: &[Sowing]) {
        let count: f64 = sowings.iter().map(|_| 1.0).sum();
        self.positions += 1;
        for cost in sowings.iter().map(|it| solved.costs[it.pit().index()]) {
            self.best += f64::from(cost == 0) / count;
            self.cost += f64::from(cost) / count;
        }
    }

    fn cells(&self) -> String {
        let positions = f64::from(self.positions.max(1));
        format!("{:.0}% | {:.1}", 100.0 * self.best / positions, self.cost / positions)
    }
}

pub fn run(args: &AdviceArgs) -> Result<()> {
    let mut seeds = Seeds::new(args.seed);
    let mut boards: Vec<_> = (0..args.games).flat_map(|_| casual_game(&mut seeds)).collect();
    boards.retain(|it| it.position().stones_in_pits() <= MOST_STONES && it.sowings().count() > 1);

    let solvers = (0..workers::cores().get().min(4)).map(|_| workers::warm_solver(SIZES));
    let mut positions = Vec::new();
    workers::run(&mut solvers.collect::<Result<Vec<_>>>()?, boards, solve, |solved| {
        positions.push(solved?);
        Ok(())
    })?;
    positions.retain(|solved| solved.costs != [0; 6]);

    print_rules(&positions);
    print_matches(args.games, &mut seeds);
    Ok(())
}

fn print_rules(positions: &[Solved]) {
    println!("{} positions in which the choice matters\n", positions.len());
    println!("| Rule of thumb | Positions | Best pit | Cost | Random: best pit | Random: cost |");
    println!("|---|---|---|---|---|---|");
    for (name, rule) in RULES {
        let (mut followed, mut random) = (Tally::default(), Tally::default());
        for solved in positions {
            let allowed = rule(solved.board);
            if !allowed.is_empty() {
                followed.add(solved, &allowed);
                random.add(solved, &solved.board.sowings().collect::<Vec<_>>());
            }
        }
        println!("| {name} | {} | {} | {} |", followed.positions, followed.cells(), random.cells());
    }
}

fn print_matches(games: u16, seeds: &mut Seeds) {
    println!("\n| Turns seen | Against | Won | Drawn | Lost |\n|---|---|---|---|---|");
    for further in 1..=3 {
        let results: Vec<_> =
            (0..games).flat_map(|_| Side::BOTH).map(|side| play(side, further, seeds)).collect();
        let [won, drawn, lost] = [Ordering::Greater, Ordering::Equal, Ordering::Less]
            .map(|wanted| results.iter().filter(|&&result| result == wanted).count());
        println!("| {further} | {} | {won} | {drawn} | {lost} |", further - 1);
    }
}

fn solve(solver: &mut Solver, board: Board) -> Result<Solved> {
    let mut margins = [None; 6];
    for pit in board.position().legal_pits() {
        let played = board.position().play(pit).context("a legal pit was refused")?;
        let mut proof = Proof::new(played.next(), Goal::Margin);
        proof.advance(solver, u64::MAX);
        margins[pit.index()] = Some(proof.bounds().across(played).lower().get());
    }
    let best = margins.into_iter().flatten().max().context("the game is over")?;
    Ok(Solved { board, costs: margins.map(|margin| margin.map_or(0, |margin| best - margin)) })
}

/// The boards of a game between two casual players.
fn casual_game(seeds: &mut Seeds) -> Vec<Board> {
    let game = engine::play(start(), seeds, |board, seed| Glance::CASUAL.choose(board, seed));
    game.sowings().iter().map(|it| it.before()).collect()
}

/// The result for `side` when it looks `turns` ahead, and the other side looks one turn less far.
fn play(side: Side, turns: u8, seeds: &mut Seeds) -> Ordering {
    let mut random = 0..RANDOM_SOWINGS;
    let game = engine::play(start(), seeds, |board, seed| {
        let seen = random.next().map_or(turns - u8::from(board.mover() != side), |_| 0);
        Glance::seeing(seen).choose(board, seed)
    });
    game.board().store(side).cmp(&game.board().store(side.other()))
}

fn start() -> Line {
    Line::new(Board::new(Position::START, Side::Bottom))
}

fn best_by(board: Board, worth: impl Fn(Sowing) -> i8) -> Vec<Sowing> {
    let most = board.sowings().map(&worth).max();
    board.sowings().filter(|&it| Some(worth(it)) == most).collect()
}

fn extra_turns(board: Board) -> Vec<Sowing> {
    board.sowings().filter(|it| it.then() == Then::Again).collect()
}

/// The sowings for which `fits` holds, on a board with no extra turn.
fn plain(board: Board, fits: impl Fn(Sowing) -> bool) -> Vec<Sowing> {
    let applies = extra_turns(board).is_empty();
    board.sowings().filter(|&it| applies && fits(it)).collect()
}

/// The sowings that stay in the mover's row, on a board with no extra turn, capture or threat.
fn spare_moves(board: Board) -> Vec<Sowing> {
    let is_quiet = threat(board).is_none() && board.sowings().all(|it| taken(it) == 0);
    let is_own = |cell| matches!(cell, Cell::Pit(side, _) if side == board.mover());
    plain(board, |it| is_quiet && it.path().all(is_own))
}

/// The other side's biggest capture, if it were their turn.
fn threat(board: Board) -> Option<Sowing> {
    turns::biggest_capture(Board::new(board.position().flipped(), board.mover().other())).pop()
}

fn taken(sowing: Sowing) -> u8 {
    sowing.capture().map_or(0, |capture| capture.total)
}

/// The biggest capture that this sowing leaves to the other side.
fn risked(sowing: Sowing) -> u8 {
    turns::biggest_capture(sowing.after()).pop().map_or(0, taken)
}
