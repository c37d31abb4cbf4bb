//! The ladder from the usual start, which most games are played from.

use std::{collections::BTreeMap, fmt, num::NonZeroU32};

use anyhow::Result;
use engine::{Glance, play};
use kalah::{Board, Side, Strength};

use super::{
    games::{BaseSeed, usual_start},
    table::Table,
};
use crate::{tally::Tally, workers};

/// How many points better a player may score against the next opponent up.
const MAX_RISE: f64 = 5.0;

/// Who plays the bottom side against each opponent: a column of the table.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Player {
    Seeing { turns: u8, sows_first: bool },
    HardFirst,
}

type Cells = BTreeMap<(Player, Strength), Tally>;

impl Player {
    fn all() -> impl Iterator<Item = Self> {
        let seeing = |sows_first| (1..=3).map(move |turns| Self::Seeing { turns, sows_first });
        seeing(true).chain(seeing(false)).chain([Self::HardFirst])
    }

    fn meets(self, opponent: Strength) -> bool {
        self != Self::HardFirst || opponent > Strength::Hard
    }

    const fn first(self) -> Side {
        if matches!(self, Self::Seeing { sows_first: false, .. }) {
            Side::Top
        } else {
            Side::Bottom
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seat = if self.first() == Side::Bottom { "first" } else { "second" };
        match self {
            Self::Seeing { turns, .. } => write!(f, "Sees {turns}, {seat}"),
            Self::HardFirst => write!(f, "Hard, {seat}"),
        }
    }
}

/// Prints the table a row at a time, and returns whether the targets are met.
pub fn run(
    tables: &mut [Table],
    ladder: &[Strength],
    base: BaseSeed,
    games: NonZeroU32,
) -> Result<bool> {
    println!("The player's wins / score, in per cent of {games} games from the usual start:\n");
    let heads: Vec<_> = Player::all().map(|it| it.to_string()).collect();
    println!("| Opponent | {} |\n|---|{}", heads.join(" | "), "---|".repeat(heads.len()));
    let mut cells = Cells::new();
    for &opponent in ladder {
        let mut row = Vec::new();
        for player in Player::all() {
            row.push(if player.meets(opponent) {
                let tally = play_cell(tables, player, opponent, base, games)?;
                cells.insert((player, opponent), tally);
                format!("{:.0} / {:.0}", tally.wins(), tally.score())
            } else {
                String::new()
            });
        }
        println!("| {opponent:?} | {} |", row.join(" | "));
    }
    println!();
    let misses = missed_targets(&cells);
    for miss in &misses {
        println!("Missed: {miss}");
    }
    Ok(misses.is_empty())
}

fn play_cell(
    tables: &mut [Table],
    player: Player,
    opponent: Strength,
    base: BaseSeed,
    games: NonZeroU32,
) -> Result<Tally> {
    let games = workers::in_order(tables, 0..games.get(), |table, number| {
        play(usual_start(player.first()), &mut base.seeds(number), |board, seed| {
            match (board.mover(), player) {
                _ if is_decided(board) => None,
                (Side::Top, _) => table.choose(opponent, board, seed),
                (Side::Bottom, Player::HardFirst) => table.choose(Strength::Hard, board, seed),
                (Side::Bottom, Player::Seeing { turns, .. }) => {
                    Glance::seeing(turns).choose(board, seed)
                }
            }
        })
    })?;
    Ok(Tally::of(&games))
}

/// Whether one store leads by more than all the stones still in play.
fn is_decided(board: Board) -> bool {
    board.store(Side::Bottom).abs_diff(board.store(Side::Top)) > board.position().stones_in_pits()
}

/// A target is checked only if its cells were played.
fn missed_targets(cells: &Cells) -> Vec<String> {
    let mut misses = Vec::new();
    for (&(player, opponent), &tally) in cells {
        let mut check = |measure: &str, value: f64, most: f64| {
            if value > most {
                misses.push(format!(
                    "{player}, against {opponent:?}: {measure} {value:.1}, over {most}"
                ));
            }
        };
        match (player, opponent) {
            (Player::Seeing { turns: 1, sows_first: true }, Strength::Expert) => {
                check("wins", tally.wins(), 15.0);
            }
            (Player::Seeing { turns: 1, sows_first: true }, Strength::Perfect) => {
                check("wins", tally.wins(), 10.0);
            }
            (Player::HardFirst, Strength::Perfect) => check("score", tally.score(), 70.0),
            _ => {}
        }
        if player != Player::HardFirst
            && let Some(&lower) = Strength::ALL.iter().rfind(|&&it| it < opponent)
            && let Some(&below) = cells.get(&(player, lower))
        {
            check(&format!("rise from {lower:?}"), tally.lead_over(below), MAX_RISE);
        }
    }
    misses
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_target_is_met_at_its_limit_and_missed_by_one_game_more() {
        use Strength::{Easy, Expert, Novice, Perfect};
        let grabber = Player::Seeing { turns: 1, sows_first: true };
        let second = Player::Seeing { turns: 3, sows_first: false };
        let limits = [
            (grabber, Expert, 45, 30),
            (grabber, Perfect, 30, 30),
            (Player::HardFirst, Perfect, 200, 20),
            (second, Easy, 110, 10),
        ];
        for (player, opponent, limit, drawn) in limits {
            let misses = [limit, limit + 1].map(|won| {
                missed_targets(&Cells::from([
                    ((second, Novice), Tally { won: 100, drawn: 0, lost: 200 }),
                    ((player, opponent), Tally { won, drawn, lost: 300 - won - drawn }),
                ]))
                .len()
            });
            assert_eq!(misses, [0, 1], "{player}, against {opponent:?}");
        }
    }
}
