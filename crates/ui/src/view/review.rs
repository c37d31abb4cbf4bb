//! The review's panel and its list of moves.

use app::{
    SolverState,
    screens::review::{Action, Panel},
};
use engine::coach::{Progress, Verdict};
use kalah::Side;
use maud::{Markup, html};
use words::{key, t};

use super::{View, controls::Look};

impl View<'_> {
    pub fn review(&self, panel: &Panel) -> Markup {
        let (voice, progress) = (self.voice, panel.judged.progress);
        let body = html! {
            @if let Some(remark) = &panel.turning_point {
                div #turning-point .row {
                    p { b { (voice.remark(remark)) } }
                    @if let Some(index) = panel.judged.turning_move() { (self.button(key!(review_show), Look::Plain, Action::Show(index).into())) }
                }
            }
            (self.review_progress(panel))
            div #tallies { @for side in Side::BOTH { (self.tally(panel, side)) } }
            div #analyse { (self.button(key!(review_analyse), Look::Plain, Action::Analyse.into())) }
            p .note {
                (t!(voice, graph_caption, who = voice.name(self.model.table.near))) " " (t!(voice, graph_key))
                @if progress.margins < progress.positions { " " (t!(voice, graph_bounds)) }
            }
        };
        html! {
            @if panel.selected.is_some() {
                div #selected .card {
                    p { (voice.remarks(&panel.about_selected)) }
                    @if let Some(line) = &panel.best_line { p .note { (voice.remark(line)) } }
                }
            }
            (Self::panel(&t!(voice, review), &body))
            (self.judged_moves(panel))
        }
    }

    /// Which board of a review is on show, unless it is the last.
    pub fn review_headline(&self, panel: &Panel) -> Option<String> {
        let number = panel.selected? + 1;
        Some(match panel.stepped {
            0 => t!(self.voice, review_before, number),
            step => t!(self.voice, review_step, number, step),
        })
    }

    /// Right below the board, so that it stays in view: the steps, and the graph.
    pub fn review_controls(&self, panel: &Panel) -> Markup {
        let moves = panel.judged.moves.len();
        let earlier = panel.selected.unwrap_or(moves).checked_sub(1);
        let later =
            Some(panel.selected.map_or(0, |index| index + 1)).filter(|&index| index < moves);
        let go = |label, index: Option<usize>| {
            self.button(
                label,
                Look::plain_if(index.is_some()),
                Action::Select(index.unwrap_or(moves)).into(),
            )
        };
        html! {
            div #actions .row.compact {
                (go(key!(review_previous), earlier))
                (go(key!(next), later))
                (self.button(key!(review_line_back), Look::plain_if(panel.stepped > 0), Action::LineBack.into()))
                (self.button(key!(review_line_forward), Look::plain_if(panel.best_line.is_some()), Action::LineForward.into()))
            }
            (self.graph(&panel.judged.moves, self.model.table.near, panel.selected))
            (self.notice())
        }
    }

    fn review_progress(&self, panel: &Panel) -> Markup {
        let Progress { positions: all, results, margins } = panel.judged.progress;
        let label = if results < all {
            t!(self.voice, review_proving_results, done = results, all)
        } else {
            t!(self.voice, review_proving_margins, done = margins, all)
        };
        let toggle = if panel.is_paused { key!(review_continue) } else { key!(cancel) };
        html! {
            @if margins < all || panel.is_paused {
                div #progress .row {
                    p .note { label { (label) progress value=(results + margins) max=(2 * all) {} } }
                    (self.button(toggle, Look::Quiet, Action::Pause(!panel.is_paused).into()))
                }
            }
            @if self.model.solver == SolverState::Unavailable { (self.working()) }
        }
    }

    fn tally(&self, Panel { judged, .. }: &Panel, side: Side) -> Markup {
        let who = self.voice.name(side);
        let [best, slips, mistakes] = Verdict::ALL.map(|it| judged.with_verdict(side, it).count());
        let open = judged
            .moves
            .iter()
            .filter(|one| one.sowing.side() == side && one.verdict().is_none())
            .count();
        let can_retry = self.voice.seats.own_side().is_none_or(|own| own == side)
            && !judged.to_retry(side).is_empty();
        html! {
            div .row {
                p { (t!(self.voice, review_tally, who, best, slips, mistakes, open)) }
                @if can_retry { (self.button_saying(&t!(self.voice, review_retry, who), Look::Primary, Action::Retry(side).into())) }
            }
        }
    }

    /// The list is one Tab stop; "Previous" and "Next" go through it.
    fn judged_moves(&self, Panel { judged, selected, .. }: &Panel) -> Markup {
        let voice = self.voice;
        html! {
            section #log .card aria-label=(t!(voice, log)) {
                h2 { (t!(voice, log_heading)) }
                p .note { (t!(voice, review_choose)) }
                ol .moves {
                    @for (index, one) in judged.moves.iter().enumerate() {
                        @let (class, verdict) = match one.verdict() {
                            Some(Verdict::Best) => ("best", t!(voice, verdict_best)),
                            Some(Verdict::Slip) => ("slip", t!(voice, verdict_slip)),
                            Some(Verdict::Mistake) => ("mistake", t!(voice, verdict_mistake)),
                            None => ("", String::new()),
                        };
                        li {
                            button type="button" .move aria-current=(*selected == Some(index))
                                tabindex=(if selected.unwrap_or(0) == index { "0" } else { "-1" })
                                data-on=(self.on(Action::Show(index).into())) {
                                (self.log_entry(index, one.sowing))
                                span .verdict.(class) { (verdict) " " span .figure { (voice.figure(one.margin_for(self.model.table.near))) } }
                            }
                        }
                    }
                }
            }
        }
    }
}
