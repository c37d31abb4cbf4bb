//! The margin through a game, as a bar for each move.

use app::screens::review::Action;
use coach::{Judgement, Review, Verdict};
use maud::{Markup, html};
use words::t;

use super::View;

/// Half the height, and the tallest bar. The rest is for the marks.
const MIDDLE: i32 = 50;
const REACH: i32 = 34;

impl View<'_> {
    /// Each side's slips and mistakes are marked along the edge where its row is on the board.
    pub fn graph(&self, judged @ Review { moves, .. }: &Review, selected: Option<usize>) -> Markup {
        let side = self.model.table.near;
        // A bound is drawn at its end nearest to a draw: the bar is at least this long.
        let proven = |one: &Judgement| {
            let bounds = one.margin_for(side);
            i32::from(0.clamp(bounds.lower().get(), bounds.upper().get()))
        };
        let scale = moves.iter().map(|one| proven(one).abs()).fold(8, i32::max);
        html! {
            div #graph role="img" aria-label=(t!(self.wording, graph_caption, who = self.wording.name(side))) {
                @for (index, one) in moves.iter().enumerate() {
                    @let height = proven(one) * REACH / scale;
                    svg .selected[selected == Some(index)].theirs[one.sowing.side() != side] data-on=(self.on(Action::Select(index).into())) {
                        rect .bar.behind[height < 0].bound[one.margin.exact().is_none()] width="100%"
                            y={ (MIDDLE - height.max(0)) "%" } height={ (height.abs()) "%" } {}
                        svg x="50%" y=(if one.sowing.side() == side { "86%" } else { "14%" }) {
                            @match judged.verdict(index) {
                                Some(Verdict::Mistake) => path .mistake d="M-4-4l8 8m0-8-8 8" {},
                                Some(Verdict::Slip) => circle .slip r="2.5" {},
                                _ => {}
                            }
                        }
                    }
                }
            }
        }
    }
}
