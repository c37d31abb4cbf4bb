//! A seat's repertoire: first the rules that give most of it, and then its turns as a tree.

use app::screens::repertoire::{Action, Panel, Turn};
use coach::openings::{Rule, Seat};
use kalah::{Side, Then};
use maud::{Markup, html};
use words::{key, pits, t};

use crate::{
    pictures::Icon,
    view::{Page, View, controls::Look},
};

impl Page for Panel {
    fn title(&self, view: &View) -> String {
        view.wording.repertoire_title(self.seat)
    }

    fn body(&self, view: &View) -> Markup {
        let (wording, openings) = (view.wording, || self.turns.iter().flat_map(|it| &it.openings));
        let (all, by_rule) =
            (openings().count(), openings().filter(|it| it.rule().is_some()).count());
        let known: usize = self.turns.iter().map(|it| it.known).sum();
        let other = if self.seat == Seat::First { Seat::Second } else { Seat::First };
        html! {
            section #opening-rules .card.lead {
                p { (t!(wording, repertoire_rules, by_rule, all)) }
                ol { @for rule in Rule::ALL { li { (wording.rule(rule)) } } }
                (view.action(Icon::PUZZLE, key!(repertoire_test), Look::Primary, Action::Test.into()))
            }
            h3 { (t!(wording, repertoire_known, known, all)) }
            p .note { (t!(wording, repertoire_note)) }
            ul #positions .entries { @for turn in &self.turns { (row(view, turn)) } }
            div { (view.link_saying(&wording.repertoire_title(other), Action::Switch(other).into())) }
        }
    }
}

/// Shows only the opponent's last turn, and is indented for each of the player's earlier turns.
fn row(view: &View, turn: &Turn) -> Markup {
    let (wording, first) = (view.wording, turn.openings[0]);
    let (line, is_known) = (first.line.sowings(), turn.known == turn.openings.len());
    let pits: String =
        turn.openings.iter().map(|it| pits::marked(Side::Bottom, it.sowing.pit()) + " ").collect();
    html! {
        li {
            @for _ in line.iter().filter(|it| (it.side(), it.then()) == (Side::Bottom, Then::Pass)) { i .indent {} }
            button type="button" .entry data-on=(view.on(Action::Explore(first).into())) {
                span .who {
                    @if line.is_empty() { small { (t!(wording, repertoire_start)) } } @else {
                        span .unseen { (t!(wording, explorer_so_far, turns = wording.turns(line))) }
                        small aria-hidden="true" { (t!(wording, repertoire_after)) }
                        (View::chips(first.line.last_turn()))
                    }
                    " " strong { (t!(wording, story_sow, pit = pits.trim_end())) }
                    @if turn.openings.iter().any(|it| it.rule().is_none()) { " " small { (t!(wording, repertoire_by_heart)) } }
                }
                @if is_known { (Icon::DONE) span .unseen { " " (t!(wording, lesson_done)) } }
                @else if turn.has_miss { (Icon::AGAIN) span .unseen { " " (t!(wording, puzzle_missed)) } }
                (Icon::NEXT)
            }
        }
    }
}
