//! The opening explorer.

use app::{
    Message, SolverState,
    screens::explorer::{Action, Panel, Row},
};
use coach::openings::Seat;
use engine::Simulated;
use maud::{Markup, html};
use words::{key, pits, t};

use crate::{
    pictures::Icon,
    view::{Content, View, controls::Look},
};

impl Content for Panel {
    fn title(&self, view: &View) -> String {
        t!(view.wording, openings)
    }

    fn headline(&self, view: &View) -> Option<String> {
        if !self.first_turns.is_empty() {
            return Some(t!(view.wording, explorer_ask));
        }
        let advised = self.advised.filter(|_| view.model.table.in_flight.is_none())?;
        Some(t!(view.wording, story_sow, pit = advised.origin()))
    }

    fn messages(&self, view: &View) -> Markup {
        let wording = view.wording;
        html! {
            @if matches!(view.model.solver, SolverState::Withheld | SolverState::Unavailable) { (view.working()) }
            @if !self.first_turns.is_empty() {
                p #task { (t!(wording, explorer_choose)) }
                div #lines .first-turns {
                    @for (place, turn) in self.first_turns.iter().enumerate() {
                        (view.button_of(&html! { span .unseen { (wording.turns(turn)) } (View::chips(turn)) }, Look::Plain, Action::Open(place).into()))
                    }
                }
            } @else if view.model.solver != SolverState::Withheld && !self.rows.is_empty() {
                p #why {
                    @match (self.opening, self.advised) {
                        (Some(opening), _) => (wording.rule_behind(opening)),
                        (None, Some(_)) => (t!(wording, explorer_best)),
                        (None, None) if view.model.table.line.board().mover() == view.model.table.near => (t!(wording, working)),
                        (None, None) => (t!(wording, explorer_theirs)),
                    }
                }
                div #lines .results {
                    p .note aria-hidden="true" { span { (t!(wording, explorer_proven)) } span { (t!(wording, explorer_simulated)) } }
                    @for it in &self.rows { (row(view, it, self.advised == Some(it.sowing))) }
                }
            }
        }
    }

    fn actions(&self, view: &View) -> Markup {
        let line = &view.model.table.line;
        html! {
            (view.action(Icon::UNDO, key!(undo), Look::plain_if(!line.sowings().is_empty()), Action::StepBack.into()))
            (view.action(Icon::PLAY, key!(analysis_play), Look::plain_if(line.board().winner().is_none()), Action::PlayFromHere.into()))
            (view.action(Icon::PUZZLE, key!(repertoire_test), Look::Primary, Action::Test.into()))
        }
    }

    fn more(&self, view: &View) -> Markup {
        let (wording, line) = (view.wording, &view.model.table.line);
        html! {
            section #about-openings .card {
                @if !line.sowings().is_empty() { p { (t!(wording, explorer_so_far, turns = wording.turns(line.sowings()))) } }
                div .row {
                    (view.button_of(&html! { (wording.repertoire_title(self.seat)) }, Look::Plain, Action::Repertoire.into()))
                    (view.button(key!(openings_first), Action::Restart(Seat::First).into()))
                    (view.button(key!(openings_second), Action::Restart(Seat::Second).into()))
                }
                p .note { (t!(wording, explorer_note, games = Simulated::GAMES)) }
            }
        }
    }
}

/// Pressing a row sows its pit.
fn row(view: &View, &Row { sowing, bounds, simulated }: &Row, is_advised: bool) -> Markup {
    let wording = view.wording;
    let shares = simulated.map(|it| [it.won, it.drawn].map(Simulated::percent));
    html! {
        button type="button" .line.better[is_advised] data-on=(view.on(Message::Sow(sowing.side(), sowing.pit()))) {
            span .unseen {
                (wording.value(sowing.origin(), bounds))
                @if let Some([won, drawn]) = shares { " " (t!(wording, explorer_shares, won, drawn)) }
            }
            span aria-hidden="true" { (pits::marked(sowing.side(), sowing.pit())) }
            span .proven aria-hidden="true" { @if bounds.outcome().is_some() { (wording.result(bounds)) } @else { "…" } }
            @let [won, drawn] = shares.unwrap_or_default();
            svg .share viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true" {
                rect .drawn width=(won + drawn) height="10" {}
                rect .won width=(won) height="10" {}
            }
            b aria-hidden="true" { @if shares.is_some() { (t!(wording, percent, share = won)) } @else { "…" } }
        }
    }
}
