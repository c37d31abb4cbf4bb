//! The Puzzles tab.

use app::{
    model::{Overview, PuzzleChoice, PuzzleId, PuzzleSet},
    screens::puzzles::{Action, Panel},
};
use coach::puzzles::THEMES;
use maud::{Markup, html};
use words::{key, t};

use crate::{
    pictures::Icon,
    view::{Page, View, controls::Look},
};

impl Page for Panel {
    fn title(&self, view: &View) -> String {
        t!(view.wording, puzzles)
    }

    fn body(&self, view: &View) -> Markup {
        html! {
            @match &self.overview {
                Some(overview) => (sets(view, overview)),
                None if self.is_unavailable => {
                    p #feedback role="alert" { (t!(view.wording, puzzles_unavailable)) }
                    (view.action(Icon::UNDO, key!(try_again), Look::Primary, Action::FetchAgain.into()))
                }
                None => p #working .note { (t!(view.wording, puzzle_coming)) },
            }
        }
    }
}

fn sets(view: &View, overview: &Overview) -> Markup {
    let (wording, &Overview { today, rating, solved, mistakes, .. }) = (view.wording, overview);
    let open = |set: PuzzleSet| Action::Open(set.into()).into();
    let badge = |icon: Icon, is_done: bool| html! { span .badge.done[is_done] { (if is_done { Icon::DONE } else { icon }) } };
    let daily = |&(day, is_solved): &(u32, bool)| {
        let title = if day == today { t!(wording, puzzle_today) } else { wording.day(day) };
        let detail = if is_solved { t!(wording, puzzle_day_solved) } else { String::new() };
        html! { li { (view.entry(&badge(Icon::PUZZLE, is_solved), &title, &detail, open(PuzzleSet::Daily(day)))) } }
    };
    html! {
        section #rating .card.lead {
            p { (t!(wording, puzzle_standing, rating = u32::from(rating.points), solved)) }
            (view.action(Icon::PLAY, key!(puzzle_rated), Look::Primary, open(PuzzleSet::Rated)))
        }
        ul #puzzle-sets .entries {
            @for day in overview.days.iter().filter(|it| it.0 == today) { (daily(day)) }
            @if mistakes > 0 { li { (view.entry(&badge(Icon::REVIEW, false), &t!(wording, puzzle_mistakes, mistakes), "", open(PuzzleSet::Mistakes))) } }
        }
        h3 { (t!(wording, puzzle_practise)) }
        div .tiles {
            @for theme in THEMES {
                (view.button_of(&html! { (t!(wording, puzzle_theme, theme = theme.word())) }, Look::Plain, open(PuzzleSet::Theme(theme))))
            }
        }
        @if !overview.missed.is_empty() {
            h3 { (t!(wording, puzzle_missed)) }
            ul #missed .entries {
                @for &(day, id) in &overview.missed {
                    @let title = match id {
                        PuzzleId::Listed(number) => t!(wording, puzzle_heading, id = number.to_string()),
                        PuzzleId::Own(_) => t!(wording, puzzle_own),
                    };
                    @let detail = if day == today { t!(wording, puzzle_due) } else { t!(wording, puzzle_returns, date = wording.day(day)) };
                    li { (view.entry(&badge(Icon::AGAIN, false), &title, &detail, Action::Open(PuzzleChoice { id: Some(id), ..PuzzleSet::Rated.into() }).into())) }
                }
            }
        }
        h3 { (t!(wording, puzzle_daily)) }
        ul #days .entries { @for day in overview.days.iter().filter(|it| it.0 != today) { (daily(day)) } }
        div {
            @if let Some(earlier) = overview.days.last().and_then(|it| it.0.checked_sub(1)) { (view.link(key!(puzzle_earlier), Action::ListUpTo(earlier).into())) }
            @if overview.days.first().is_some_and(|it| it.0 < today) { (view.link(key!(puzzle_latest), Action::ListUpTo(u32::MAX).into())) }
        }
        p .note { (t!(wording, puzzle_note)) }
    }
}
