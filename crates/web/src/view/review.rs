//! The review's panel and its list of moves.

use engine::coach::{self, Verdict};
use kalah::Side;
use maud::{Markup, html};

use super::{Look, View};
use crate::{
    app::{AnalysisStep, Message, ReviewStep, coach::LINE_MOVES, review::Review},
    text::{self, Name},
};

impl View<'_> {
    pub fn review(&self, review: &Review) -> Markup {
        let (judged, seats) = (self.app.facts.review(&review.saved.game), self.app.seats());
        let body = html! {
            @if let Some(sentence) = text::review::turning_point(&judged, seats) {
                div #turning-point .row {
                    p { b { (sentence) } }
                    @if let Some(index) = judged.turning_move() { (self.step("Show it", Look::Plain, ReviewStep::Show(index))) }
                }
            }
            (self.review_progress(review, judged.progress))
            div #tallies { @for side in Side::BOTH { (self.tally(&judged, side)) } }
            p .note {
                (text::review::graph_caption(self.app.near_side(), seats)) " "
                (text::review::graph_key(judged.progress.margins < judged.progress.positions))
            }
        };
        html! { (Self::panel("Review", &body)) (self.judged_moves(&judged, review.selected)) }
    }

    /// Below the board: the selected move, and the way through the game and the best line.
    pub fn review_controls(&self, review: &Review) -> Markup {
        let (facts, seats) = (&self.app.facts, self.app.seats());
        let moves = review.saved.game.sowings().len();
        let earlier = review.selected.unwrap_or(moves).checked_sub(1);
        let later =
            Some(review.selected.map_or(0, |index| index + 1)).filter(|&index| index < moves);
        let go = |label, index: Option<usize>| {
            self.step(
                label,
                Look::plain_if(index.is_some()),
                ReviewStep::Select(index.unwrap_or(moves)),
            )
        };
        html! {
            (self.graph(&facts.review(&review.saved.game).moves, self.app.near_side(), review.selected))
            div #actions .row {
                (go("Previous", earlier))
                (go("Next", later))
                (self.button("Analyse", Look::Plain, Message::Analysis(AnalysisStep::Open)))
            }
            @if let (Some(index), Some(sowing)) = (review.selected, review.selected_move()) {
                @let one = facts.judge(sowing);
                @let ahead = facts.best_line(review.line.board(), LINE_MOVES).0;
                div #selected .card {
                    @match text::review::judged(index, one, facts, seats) {
                        Some(sentence) => p { (sentence) " " (text::review::equals(one, facts).unwrap_or_default()) },
                        None => p { (text::review::unjudged(index, one, seats)) },
                    }
                    @let line = [review.stepped(), ahead.sowings()].concat();
                    @if !line.is_empty() { p .note { (text::coach::line(&line, seats)) } }
                    div #steps .row {
                        (self.step("Line back", Look::plain_if(!review.stepped().is_empty()), ReviewStep::LineBack))
                        (self.step("Line forward", Look::plain_if(!ahead.sowings().is_empty()), ReviewStep::LineForward))
                    }
                }
            }
        }
    }

    fn step(&self, label: &str, look: Look, step: ReviewStep) -> Markup {
        self.button(label, look, Message::Review(step))
    }

    fn review_progress(&self, review: &Review, progress: coach::Progress) -> Markup {
        html! {
            @if progress.margins < progress.positions || review.paused {
                div #progress .row {
                    p .note {
                        label { (text::review::progress(progress)) progress value=(progress.results + progress.margins) max=(2 * progress.positions) {} }
                    }
                    (self.step(if review.paused { "Continue" } else { "Cancel" }, Look::Quiet, ReviewStep::Pause(!review.paused)))
                }
            }
            @if self.app.is_broken(worker::Module::Solver) { (self.working()) }
        }
    }

    fn tally(&self, judged: &coach::Review, side: Side) -> Markup {
        let (seats, name) = (self.app.seats(), Name::of(side, self.app.seats()));
        let can_retry =
            seats.own_side().is_none_or(|own| own == side) && !judged.to_retry(side).is_empty();
        html! {
            div .row {
                p { b { (name) ": " } (text::review::tally(judged, side)) }
                @if can_retry { (self.step(&format!("Retry {} moves", name.whose()), Look::Primary, ReviewStep::Retry(side))) }
            }
        }
    }

    fn judged_moves(&self, judged: &coach::Review, selected: Option<usize>) -> Markup {
        html! {
            section #log .card aria-label="Move log" {
                h2 { "Moves" }
                p .note { (text::review::CHOOSE) }
                ol .moves {
                    @for (index, one) in judged.moves.iter().enumerate() {
                        @let verdict = one.verdict().map_or("", Verdict::word);
                        li {
                            button type="button" .move aria-current=(selected == Some(index))
                                data-on=(self.on(Message::Review(ReviewStep::Show(index)))) {
                                (self.log_entry(index, one.sowing))
                                span .verdict.(verdict) { (verdict) " " span .figure { (text::coach::figure(one.margin_for(self.app.near_side()))) } }
                            }
                        }
                    }
                }
            }
        }
    }
}
