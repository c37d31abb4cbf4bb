//! The review, and its list of moves.

use app::{
    SolverState,
    model::Target,
    screens::review::{Action, Panel},
};
use coach::{Judgement, Progress, Verdict};
use kalah::Side;
use maud::{Markup, html};
use words::{key, t};

use crate::view::{Content, View, controls::Look};
use crate::{ids::element_id, pictures::Icon};

impl Content for Panel {
    fn title(&self, view: &View) -> String {
        t!(view.wording, story_all_moves)
    }

    fn headline(&self, view: &View) -> Option<String> {
        let number = self.selected? + 1;
        Some(match self.stepped {
            0 => t!(view.wording, review_before, number),
            step => t!(view.wording, review_step, number, step),
        })
    }

    fn figure(&self, view: &View) -> Option<Markup> {
        Some(view.graph(&self.judged, self.selected))
    }

    fn messages(&self, view: &View) -> Markup {
        let wording = view.wording;
        html! {
            @if self.selected.is_some() {
                div #selected {
                    p { (wording.remarks(&self.about_selected)) }
                    @if self.selected.and_then(|it| self.judged.verdict(it)).is_some() {
                        (view.link(key!(story_why), Action::Why.into()))
                    }
                    (view.link(key!(review_line_forward), Action::LineForward.into()))
                    @if self.stepped > 0 { (view.link(key!(review_line_back), Action::LineBack.into())) }
                }
            } @else {
                (view.overview(self))
            }
        }
    }

    fn actions(&self, view: &View) -> Markup {
        let end = self.judged.moves.len();
        let at = self.selected.unwrap_or(end);
        let retrier = Side::BOTH.into_iter().find(|&side| view.can_retry(self, side));
        let retry = Action::Retry(retrier.unwrap_or(view.model.table.near));
        html! {
            (view.action(Icon::BACK, key!(review_previous), Look::plain_if(at > 0), Action::Select(at.saturating_sub(1)).into()))
            (view.action(Icon::NEXT, key!(next), Look::plain_if(at < end), Action::Select(at + 1).into()))
            (view.action(Icon::ANALYSIS, key!(review_analyse), Look::Plain, Action::Analyse.into()))
            (view.action(Icon::UNDO, key!(retry), if retrier.is_some() { Look::Primary } else { Look::Unavailable }, retry.into()))
        }
    }

    fn more(&self, view: &View) -> Markup {
        let (wording, progress) = (view.wording, self.judged.progress);
        html! {
            @if self.selected.is_some() { div #overview .card { (view.overview(self)) } }
            @if let Some(line) = &self.best_line { p #best-line .card.note { (wording.remark(line)) } }
            (view.judged_moves(self))
            section #tallies .card {
                @for side in Side::BOTH { (view.tally(self, side)) }
                p .note {
                    (t!(wording, graph_caption, who = wording.name(view.model.table.near))) " " (t!(wording, graph_key))
                    @if progress.margins < progress.positions { " " (t!(wording, graph_bounds)) }
                }
            }
        }
    }
}

impl View<'_> {
    fn can_retry(&self, panel: &Panel, side: Side) -> bool {
        self.wording.seats.own_side().is_none_or(|own| own == side)
            && !panel.judged.to_retry(side).is_empty()
    }

    /// Where the game turned, and how much is proven.
    fn overview(&self, panel: &Panel) -> Markup {
        html! {
            @if let Some(remark) = &panel.turning_point {
                p #turning-point {
                    (self.wording.remark(remark)) " "
                    @if let Some(index) = panel.judged.turning_move() { (self.link(key!(review_show), Action::Show(index).into())) }
                }
            }
            (self.review_progress(panel))
        }
    }

    /// What an error cost, as in "−24". Until both margins are exact, it may be more.
    fn cost(&self, error: Judgement) -> String {
        let is_exact = error.margin.exact().and(error.best_margin.exact()).is_some();
        [if is_exact { "−" } else { "≤−" }, &self.wording.number(error.cost().into())].concat()
    }

    fn review_progress(&self, panel: &Panel) -> Markup {
        let Progress { positions: all, results, margins } = panel.judged.progress;
        let label = if results < all {
            t!(self.wording, review_proving_results, done = results, all)
        } else {
            t!(self.wording, review_proving_margins, done = margins, all)
        };
        let toggle = if panel.is_paused { key!(review_continue) } else { key!(cancel) };
        html! {
            @if (margins < all || panel.is_paused) && self.model.solver != SolverState::Withheld {
                div #progress {
                    p .note { label { (label) progress value=(results + margins) max=(2 * all) {} } }
                    (self.link(toggle, Action::Pause(!panel.is_paused).into()))
                }
            }
            @if matches!(self.model.solver, SolverState::Unavailable | SolverState::Withheld) { (self.working()) }
        }
    }

    fn tally(&self, panel @ Panel { judged, .. }: &Panel, side: Side) -> Markup {
        let who = self.wording.name(side);
        let [best, slips, mistakes] = Verdict::ALL.map(|it| judged.with_verdict(side, it).count());
        let open = judged
            .moves
            .iter()
            .skip(judged.given)
            .filter(|one| one.sowing.side() == side && one.verdict().is_none())
            .count();

        html! {
            div {
                p { (t!(self.wording, review_tally, who, best, slips, mistakes, open)) }
                @if self.can_retry(panel, side) { (self.link_saying(&t!(self.wording, review_retry, who), Action::Retry(side).into())) }
            }
        }
    }

    /// The list is one Tab stop; "Previous" and "Next" go through it.
    fn judged_moves(&self, Panel { judged, selected, .. }: &Panel) -> Markup {
        let wording = self.wording;
        html! {
            section #log .card aria-label=(t!(wording, log)) {
                h2 { (t!(wording, log_heading)) }
                p .note { (t!(wording, review_choose)) }
                ol .moves {
                    @for (index, one) in judged.moves.iter().enumerate() {
                        @let (class, verdict) = match judged.verdict(index) {
                            Some(Verdict::Best) => ("best", t!(wording, verdict_best)),
                            Some(Verdict::Slip) => ("slip", t!(wording, verdict_slip)),
                            Some(Verdict::Mistake) => ("mistake", t!(wording, verdict_mistake)),
                            None if index < judged.given => ("", t!(wording, log_given)),
                            None => ("", String::new()),
                        };
                        li {
                            @if *selected == Some(index) { span id=(element_id(Target::CurrentMove)) {} }
                            button type="button" .move aria-current=(*selected == Some(index))
                                tabindex=(if selected.unwrap_or(0) == index { "0" } else { "-1" })
                                data-on=(self.on(Action::Show(index).into())) {
                                (self.log_entry(index, one.sowing))
                                @let margin = wording.figure(one.margin_for(self.model.table.near));
                                span .verdict.(class) {
                                    (verdict) " "
                                    span .figure {
                                        @if matches!(judged.verdict(index), Some(Verdict::Slip | Verdict::Mistake)) {
                                            (self.cost(*one)) " " small { "(" (margin) ")" }
                                        } @else { (margin) }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
