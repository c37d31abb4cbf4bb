//! The stones that the player gave away in their latest reviewed games.

use maud::{Markup, html};
use words::t;

use super::View;

const WIDTH: usize = 300;
const HEIGHT: usize = 80;
const MARGIN: usize = 5;
/// The line is the mean of up to this many games on each side, with the game itself.
const NEIGHBOURS: usize = 3;

impl View<'_> {
    pub fn trend(&self) -> Markup {
        let costs = &self.model.standing.costs;
        let Some(&most) = costs.iter().max() else { return html! {} };
        let x = |index: usize| MARGIN + (WIDTH - 2 * MARGIN) * (2 * index + 1) / (2 * costs.len());
        let y = |stones: usize| {
            HEIGHT - MARGIN - (HEIGHT - 2 * MARGIN) * stones / usize::from(most.max(1))
        };
        // With few games, a wide mean would take in all of them, and be flat.
        let reach = NEIGHBOURS.min(costs.len() / 5);
        let around =
            |index: usize| &costs[index.saturating_sub(reach)..costs.len().min(index + reach + 1)];
        let line: Vec<_> =
            (0..costs.len()).map(|it| format!("{},{}", x(it), y(mean(around(it))))).collect();
        let (earlier, later) = costs.split_at(costs.len() / 2);
        let caption = match earlier {
            [] => t!(self.wording, story_given_away, stones = most),
            _ => t!(
                self.wording,
                trend_change,
                games = costs.len(),
                earlier = mean(earlier),
                later = mean(later)
            ),
        };
        html! {
            section #trend .card {
                h3 { (t!(self.wording, trend)) }
                p .note { (caption) }
                svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } aria-hidden="true" {
                    path d={ "M0 " (y(0)) "H" (WIDTH) } {}
                    @for (index, &stones) in costs.iter().enumerate() { circle cx=(x(index)) cy=(y(stones.into())) r="3" {} }
                    polyline points=(line.join(" ")) {}
                }
            }
        }
    }
}

fn mean(costs: &[u16]) -> usize {
    (costs.iter().copied().map(usize::from).sum::<usize>() + costs.len() / 2) / costs.len()
}
