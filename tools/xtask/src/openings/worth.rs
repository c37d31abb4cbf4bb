//! What the repertoire adds to a learner's score.

use anyhow::Result;
use coach::openings::{Repertoire, Seat};
use kalah::{Line, Strength};

use super::games::{FRIENDS, LEVELS, Pairing, Purpose, Rival, play_all};
use crate::tally::Tally;

/// A first round of "Test me" teaches this many positions.
const FIRST_ROUND: usize = 10;

pub fn report(repertoire: &Repertoire, games: u32) -> Result<()> {
    println!(
        "| Seat | Positions known | Casual | Steady | Medium | Strong | Hard | Mean | Expert | Friends |"
    );
    for seat in Seat::BOTH {
        for size in [0, FIRST_ROUND, repertoire.of(seat).count()] {
            let known =
                repertoire.of(seat).take(size).map(|it| (it.position(), it.sowing.pit())).collect();
            let against = |rival| {
                let pairings: Vec<_> =
                    (0..games).map(|it| Pairing::new(rival, Purpose::Measuring, it)).collect();
                play_all(&Line::new(seat.start()), &known, &pairings)
            };
            let played = LEVELS.into_iter().map(against).collect::<Result<Vec<_>>>()?;
            let mut scores: Vec<_> = played.iter().map(|it| Tally::of(it).score()).collect();
            let friends = FRIENDS.into_iter().map(against).collect::<Result<Vec<_>>>()?;
            let others =
                [played.concat(), against(Rival::Level(Strength::Expert))?, friends.concat()];
            scores.extend(others.iter().map(|it| Tally::of(it).score()));
            let cells: Vec<_> = scores.iter().map(|it| format!("{it:.1}%")).collect();
            println!("| {} | {size} | {} |", seat.word(), cells.join(" | "));
        }
    }
    Ok(())
}
