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
            div #analyse { (self.button("Analyse this board", Look::Plain, Message::Analysis(AnalysisStep::Open))) }
            p .note {
                (text::review::graph_caption(self.app.near_side(), seats)) " "
                (text::review::graph_key(judged.progress.margins < judged.progress.positions))
            }
        };
        html! {
            (self.selected_move(review))
            (Self::panel("Review", &body))
            (self.judged_moves(&judged, review.selected))
        }
    }

    /// Right below the board, so that it stays in view: the steps, and the graph.
    pub fn review_controls(&self, review: &Review) -> Markup {
        let facts = &self.app.facts;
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
        let line_goes_on = review.selected.is_some()
            && matches!(facts.best_pit(review.line.board().position()), Ok(Some(_)));
        html! {
            div #actions .row.compact {
                (go("Previous", earlier))
                (go("Next", later))
                (self.step("Line back", Look::plain_if(!review.stepped().is_empty()), ReviewStep::LineBack))
                (self.step("Line forward", Look::plain_if(line_goes_on), ReviewStep::LineForward))
            }
            (self.graph(&facts.review(&review.saved.game).moves, self.app.near_side(), review.selected))
        }
    }

    fn selected_move(&self, review: &Review) -> Markup {
        let (Some(index), Some(sowing)) = (review.selected, review.selected_move()) else {
            return html! {};
        };
        let (facts, seats) = (&self.app.facts, self.app.seats());
        let one = facts.judge(sowing);
        let ahead = facts.best_line(review.line.board(), LINE_MOVES).0;
        html! {
            div #selected .card {
                @match text::review::judged(index, one, facts, seats) {
                    Some(sentence) => p { (sentence) " " (text::review::equals(one, facts).unwrap_or_default()) },
                    None => p { (text::review::partly_judged(index, one, facts, seats)) },
                }
                @if !ahead.sowings().is_empty() { p .note { (text::coach::line(ahead.sowings(), seats)) } }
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
            @if self.app.is_broken(worker::WorkerKind::Solver) { (self.working()) }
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

    /// The list is one Tab stop; "Previous" and "Next" go through it.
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
                                tabindex=(if selected.unwrap_or(0) == index { "0" } else { "-1" })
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
