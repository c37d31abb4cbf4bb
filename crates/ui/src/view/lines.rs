//! A moment's lines as rows of chips, and the later board on which its point is made.

use app::screens::story::{Action, Branch};
use coach::Explanation;
use kalah::{Cell, Pit, Side, Sowing};
use maud::{Markup, html};
use words::{key, pits, t};

use super::View;

impl View<'_> {
    /// Each press sows one more of the line, which is `done` sowings in if it is on the board.
    pub fn line_row(&self, line: &[Sowing], branch: Branch, done: Option<usize>) -> Markup {
        let (Some(first), Some(last)) = (line.first(), line.last()) else { return html! {} };
        let wording = self.wording;
        let label = if branch == Branch::Better { key!(story_better) } else { key!(story_played) };
        let stored = |side: Side| last.after().store(side) - first.before().store(side);
        html! {
            button type="button" .line.better[branch == Branch::Better] aria-current=(done.is_some()) data-on=(self.on(Action::Step(branch).into())) {
                small { (wording.get(label)) }
                span .unseen { " " (wording.turns(line)) " " }
                span .chips aria-hidden="true" {
                    @for (index, it) in line.iter().enumerate() {
                        span .ahead[done.is_some_and(|done| index >= done)] { (pits::marked(it.side(), it.pit())) }
                    }
                    @if last.sweep().is_some() { small { (t!(wording, story_swept)) } }
                }
                span .stored {
                    @for side in [first.side(), first.side().other()] {
                        @if side == first.side() || stored(side) > 0 { span { (wording.name(side)) " " b dir="ltr" { "+" (stored(side)) } " " } }
                    }
                }
                span .unseen { (t!(wording, story_step)) }
            }
        }
    }

    /// Some sowings as a row of chips. A screen reader needs them in words besides.
    pub fn chips(line: &[Sowing]) -> Markup {
        html! { span .chips aria-hidden="true" { @for it in line { (pits::marked(it.side(), it.pit())) } } }
    }

    /// The pits just before the sowing that makes the point, with where it starts, where it ends and what it takes.
    pub fn payoff_board(&self, why: &Explanation) -> Markup {
        let Some(sowing) = why.payoff() else { return html! {} };
        let first =
            if sowing.side() == why.played[0].side() { why.better[0] } else { why.played[0] }
                .origin();
        let (wording, near) = (self.wording, self.model.table.near);
        let taken = sowing.capture().map(|it| Cell::Pit(sowing.side().other(), it.pit.facing()));
        let far = Pit::ALL.into_iter().rev().map(|it| Cell::Pit(near.other(), it));
        let cells = far.chain(Pit::ALL.map(|it| Cell::Pit(near, it)));
        let (pit, who) = (sowing.origin(), wording.name(sowing.side()));
        let caption = match sowing.capture() {
            Some(capture) => {
                t!(wording, story_then_captures, first, who, pit, total = capture.total)
            }
            None => t!(wording, story_then_again, first, who, pit),
        };
        // A sowing that goes round adds a stone to the pit that it then takes.
        let topped_up = taken.filter(|&cell| sowing.path().any(|it| it == cell));
        html! {
            div #payoff {
                p { (caption) }
                div .pits aria-hidden="true" {
                    @for cell in cells {
                        span .sown[cell == pit] .far[cell.side() != near] .ends[cell == sowing.landing()] .taken[Some(cell) == taken] {
                            (sowing.before().stones(cell))
                            @if Some(cell) == topped_up { "+1" }
                        }
                    }
                }
            }
        }
    }
}
