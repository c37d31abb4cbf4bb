//! The margin through a game, as a bar for each move.

use app::screens::review::Action;
use engine::coach::{Judgement, Verdict};
use kalah::Side;
use maud::{Markup, html};
use words::t;

use super::View;

const WIDTH: i32 = 720;
const HEIGHT: i32 = 200;
const MIDDLE: i32 = HEIGHT / 2;
/// The tallest bar, leaving room for the labels.
const REACH: i32 = 70;

impl View<'_> {
    pub fn graph(&self, moves: &[Judgement], side: Side, selected: Option<usize>) -> Markup {
        let voice = self.voice;
        // A bound is drawn at its end nearest to a draw: the bar is at least this long.
        let proven = |one: &Judgement| {
            let bounds = one.margin_for(side);
            i32::from(0.clamp(bounds.lower().get(), bounds.upper().get()))
        };
        let scale = moves.iter().map(|one| proven(one).abs()).fold(8, i32::max);
        let count = i32::try_from(moves.len()).unwrap_or(i32::MAX).max(16);
        let caption = t!(voice, graph_caption, who = voice.name(side));
        html! {
            div #graph {
                svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img" aria-label=(caption) {
                    @for (column, (index, one)) in (0..).zip(moves.iter().enumerate()) {
                        @let (x, width) = (column * WIDTH / count, WIDTH / count);
                        @let height = proven(one) * REACH / scale;
                        g .selected[selected == Some(index)] data-on=(self.on(Action::Select(index).into())) {
                            rect .column x=(x) width=(width + 1) height=(HEIGHT) {}
                            rect .bar.behind[height < 0].bound[one.margin.exact().is_none()] x=(x + 1)
                                y=(MIDDLE - height.max(0)) width=((width - 2).max(1)) height=(height.abs()) {}
                            (verdict_mark(one.verdict(), x + width / 2, MIDDLE + if height < 0 { -16 } else { 16 }))
                        }
                    }
                    path .axis d={ "M0 " (MIDDLE) "H" (WIDTH) } {}
                    text x="14" y="24" { "↑ " (t!(voice, graph_ahead, who = voice.name(side))) }
                    text x=(WIDTH - 60) y="24" { "+" (scale) }
                    text x="14" y=(HEIGHT - 8) { "↓ " (t!(voice, graph_ahead, who = voice.name(side.other()))) }
                    text x=(WIDTH - 60) y=(HEIGHT - 8) { "−" (scale) }
                }
            }
        }
    }
}

fn verdict_mark(verdict: Option<Verdict>, x: i32, y: i32) -> Markup {
    html! {
        @match verdict {
            Some(Verdict::Mistake) => path .mistake d={ "M" (x - 7) " " (y - 7) "l14 14m0-14l-14 14" } {},
            Some(Verdict::Slip) => circle .slip cx=(x) cy=(y) r="4" {},
            _ => {}
        }
    }
}
