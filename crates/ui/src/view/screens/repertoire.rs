//! A seat's repertoire: first the rules that give most of it, and then every position.

use app::screens::repertoire::{Action, Panel};
use coach::openings::{Opening, Rule, Seat};
use maud::{Markup, html};
use words::{key, t};

use crate::{
    pictures::Icon,
    view::{Page, View, controls::Look},
};

impl Page for Panel {
    fn title(&self, view: &View) -> String {
        view.wording.repertoire_title(self.seat)
    }

    fn body(&self, view: &View) -> Markup {
        let (wording, all) = (view.wording, self.openings.len());
        let by_rule = self.openings.iter().filter(|it| it.0.rule().is_some()).count();
        let known = self.openings.iter().filter(|it| it.1 == Some(true)).count();
        let other = if self.seat == Seat::First { Seat::Second } else { Seat::First };
        html! {
            section #opening-rules .card.lead {
                p { (t!(wording, repertoire_rules, by_rule, all)) }
                ol { @for rule in Rule::ALL { li { (wording.rule(rule)) } } }
                (view.action(Icon::PUZZLE, key!(repertoire_test), Look::Primary, Action::Test.into()))
            }
            h3 { (t!(wording, repertoire_known, known, all)) }
            p .note { (t!(wording, repertoire_note)) }
            ul #positions .entries { @for &(opening, is_known) in &self.openings { li { (position(view, opening, is_known)) } } }
            div { (view.link_saying(&wording.repertoire_title(other), Action::Switch(other).into())) }
        }
    }
}

fn position(view: &View, opening: &'static Opening, is_known: Option<bool>) -> Markup {
    let (wording, line) = (view.wording, opening.line.sowings());
    html! {
        button type="button" .entry data-on=(view.on(Action::Explore(opening).into())) {
            span .badge.done[is_known == Some(true)] {
                @match is_known {
                    Some(true) => { (Icon::DONE) span .unseen { (t!(wording, lesson_done)) } }
                    Some(false) => { (Icon::AGAIN) span .unseen { (t!(wording, puzzle_missed)) } }
                    None => {}
                }
            }
            span .who {
                @if line.is_empty() { small { (t!(wording, repertoire_start)) } }
                @else { small aria-hidden="true" { (t!(wording, repertoire_after)) } span .unseen { " " (t!(wording, explorer_so_far, turns = wording.turns(line))) } (View::chips(line)) }
                " " strong { (t!(wording, story_sow, pit = opening.sowing.origin())) }
                @if opening.rule().is_none() { " " small { (t!(wording, repertoire_by_heart)) } }
            }
            (Icon::NEXT)
        }
    }
}
