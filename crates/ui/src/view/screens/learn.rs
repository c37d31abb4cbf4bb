//! The Learn tab, and the rules.

use app::{
    GamesAction, Message,
    model::path::{Next, Practice, StageProgress, Step},
    screens::{
        learn::{Action, Panel},
        rules,
    },
};
use coach::openings::{Repertoire, Seat};
use kalah::Players;
use maud::{Markup, html};
use words::{key, t};

use crate::{
    pictures::{Icon, face},
    view::{Page, View, controls::Look},
};

impl Page for Panel {
    fn title(&self, view: &View) -> String {
        t!(view.wording, learn)
    }

    fn body(&self, view: &View) -> Markup {
        let wording = view.wording;
        let Some(next) = self.next else {
            return html! { p #working .note { (t!(wording, puzzle_coming)) } };
        };
        let reached = self.stages.iter().find(|it| it.next_step().is_some()).map(|it| it.stage);
        html! {
            (advice(view, next))
            ol #stages {
                @for (number, it) in (1..).zip(&self.stages) {
                    li .reached[reached == Some(it.stage)] { (stage(view, number, it, self.open == Some(it.stage))) }
                }
            }
            h3 { (t!(wording, openings)) }
            div .tiles {
                (view.button(key!(openings_first), Action::Explore(Seat::First).into()))
                (view.button(key!(openings_second), Action::Explore(Seat::Second).into()))
            }
            @for (seat, known) in Seat::BOTH.into_iter().zip(self.known) {
                @let detail = t!(wording, repertoire_known, known, all = Repertoire::shipped().of(seat).count());
                (view.entry(&html! { span .badge { (Icon::EYE) } }, &wording.repertoire_title(seat), &detail, Action::Repertoire(seat).into()))
            }
            (view.entry(&html! { span .badge { (Icon::RULES) } }, &t!(wording, rules), &t!(wording, rules_detail), Action::Rules.into()))
        }
    }
}

fn advice(view: &View, next: Next) -> Markup {
    let wording = view.wording;
    html! {
        section #next .card.lead aria-labelledby="next-label" {
            div {
                p #next-label .note { (t!(wording, next_for_you)) }
                h3 { (wording.step_title(next.step)) }
                p { (wording.next_reason(next)) }
            }
            (view.action(Icon::PLAY, key!(next_start), Look::Primary, take(next.step)))
        }
    }
}

/// A ring that fills as the steps are done, and the steps themselves while the stage is open.
fn stage(view: &View, number: u8, progress: &StageProgress, is_open: bool) -> Markup {
    let (wording, stage) = (view.wording, progress.stage);
    let (done, all) = (progress.steps.iter().filter(|it| it.1).count(), progress.steps.len());
    let (is_passed, level) = (progress.next_step().is_none(), wording.level(stage.opponent()));
    let detail = match is_passed {
        true if done < all => t!(wording, stage_outgrown),
        true => t!(wording, stage_finished, level),
        false => t!(wording, stage_detail, done, all, level),
    };
    html! {
        button type="button" .entry aria-expanded=(is_open) data-on=(view.on(Action::Toggle(stage).into())) {
            span .badge.done[is_passed] aria-hidden="true" {
                @if is_passed { (Icon::DONE) } @else {
                    svg .ring viewBox="0 0 40 40" { circle cx="20" cy="20" r="18.5" pathLength=(all) stroke-dasharray={ (done) " " (all) } {} }
                    (number)
                }
            }
            span .who { b { (wording.stage_title(stage)) } " " small { (detail) } }
            (Icon::DOWN)
        }
        @if is_open {
            ol .entries {
                @for &(step, is_done) in &progress.steps {
                    @let detail = if is_done { t!(wording, lesson_done) } else { String::new() };
                    li { (view.entry(&picture(step, is_done), &wording.step_title(step), &detail, take(step))) }
                }
            }
        }
    }
}

fn take(step: Step) -> Message {
    match step {
        Step::Lesson(lesson) => Action::Lesson(lesson).into(),
        Step::Practice(practice) => Action::Practise(practice).into(),
        Step::Game(level) => Message::ChallengeOnPath(level),
        Step::Review(slot) => Message::Games(GamesAction::Review(slot)),
    }
}

fn picture(step: Step, is_done: bool) -> Markup {
    let icon = match step {
        _ if is_done => Icon::DONE,
        Step::Game(level) => return face(Players::Computer(level)),
        Step::Lesson(_) => Icon::LEARN,
        Step::Practice(Practice::Quiz(_)) => Icon::EYE,
        Step::Practice(_) => Icon::PUZZLE,
        Step::Review(_) => Icon::REVIEW,
    };
    html! { span .badge.done[is_done] { (icon) } }
}

impl Page for rules::Panel {
    fn title(&self, view: &View) -> String {
        t!(view.wording, rules)
    }

    fn body(&self, _: &View) -> Markup {
        Markup::default()
    }
}
