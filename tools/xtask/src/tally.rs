//! Counting the results of games.

use std::cmp::Ordering;

use kalah::{Line, Side};

/// The bottom side's results.
#[derive(Clone, Copy)]
pub struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Tally {
    pub fn of(games: &[Line]) -> Self {
        let [won, drawn, lost] = [Ordering::Greater, Ordering::Equal, Ordering::Less]
            .map(|wanted| games.iter().map(|it| u32::from(result(it) == wanted)).sum());
        Self { won, drawn, lost }
    }

    /// The wins, in per cent.
    pub fn wins(self) -> f64 {
        self.percent(self.won.into())
    }

    /// The score, in per cent. A draw counts half.
    pub fn score(self) -> f64 {
        self.percent(self.points())
    }

    /// How far the score is above that of another tally of as many games, in points of per cent.
    pub fn lead_over(self, other: Self) -> f64 {
        self.percent(self.points() - other.points())
    }

    fn points(self) -> f64 {
        f64::from(self.won) + f64::from(self.drawn) / 2.0
    }

    fn percent(self, games: f64) -> f64 {
        100.0 * games / f64::from(self.won + self.drawn + self.lost)
    }
}

/// The game's result for the bottom side.
pub fn result(game: &Line) -> Ordering {
    game.board().store(Side::Bottom).cmp(&game.board().store(Side::Top))
}
