//! A puzzle.

use app::{
    Message,
    model::{PuzzleId, PuzzleSet, path::Round},
    screens::{
        hint::Hint,
        puzzle::{Action, Panel, Stage},
    },
};
use coach::puzzles::{GRADES, practice_for};
use maud::{Markup, html};
use words::{key, t};

use crate::pictures::Icon;
use crate::view::{Content, View, controls::Look};

impl Content for Panel {
    fn title(&self, view: &View) -> String {
        let wording = view.wording;
        let title = match (self.choice.set, self.choice.id) {
            (_, None) => t!(wording, puzzles),
            (PuzzleSet::Daily(day), _) if day == self.today => t!(wording, puzzle_today),
            (PuzzleSet::Daily(day), _) => wording.day(day),
            (PuzzleSet::Due, _) => t!(wording, step_missed),
            (PuzzleSet::Theme(theme), _) => {
                t!(wording, puzzle_theme, theme = practice_for(theme).word())
            }
            (_, Some(PuzzleId::Listed(number))) => {
                t!(wording, puzzle_heading, id = number.to_string())
            }
            (_, Some(PuzzleId::Own(_))) => t!(wording, puzzle_own),
        };
        if let Some(round) = self.choice.round { wording.in_round(&title, round) } else { title }
    }

    fn headline(&self, view: &View) -> Option<String> {
        let (wording, table) = (view.wording, &view.model.table);
        Some(match (self.stage, self.grade) {
            (None, _) if self.is_unavailable => t!(wording, puzzles_none),
            (None, _) => t!(wording, puzzle_coming),
            _ if table.in_flight.is_some() => return None,
            (Some(Stage::Open), _) if table.playable.is_empty() => return None,
            (Some(Stage::Open), Some(grade)) => t!(wording, puzzle_goal, grade, grades = GRADES),
            (Some(Stage::Open), None) => t!(wording, puzzle_own_goal),
            (Some(Stage::Missed), _) => return None,
            (Some(Stage::Solved), _) => t!(wording, puzzle_solved),
            (Some(Stage::Shown), _) => t!(wording, puzzle_answer),
        })
    }

    fn messages(&self, view: &View) -> Markup {
        let remarks = view.wording.remarks(&self.remarks);
        html! {
            @match self.stage {
                None if self.is_unavailable => p #feedback role="alert" { (t!(view.wording, puzzles_unavailable)) },
                Some(Stage::Shown) | None if remarks.is_empty() => (view.working()),
                Some(Stage::Shown) => p #why { (remarks) },
                _ if view.model.table.in_flight.is_some() && self.stage != Some(Stage::Missed) => {}
                Some(Stage::Open) | None => p #task { (remarks) },
                Some(stage) => p #feedback .met[stage == Stage::Solved] { (remarks) },
            }
        }
    }

    /// Each button keeps its place whatever the stage, so that a verdict never takes the focus away.
    fn actions(&self, view: &View) -> Markup {
        let action =
            |icon, label, look, action: Action| view.action(icon, label, look, action.into());
        let Some(stage) = self.stage else {
            let look = if self.is_unavailable { Look::Primary } else { Look::Unavailable };
            return action(Icon::UNDO, key!(try_again), look, Action::TryAgain);
        };
        let is_over = stage.is_over();
        let ends_round = is_over && self.choice.round.is_some_and(Round::is_last);
        let hint = if self.hint == Hint::Question { key!(hint_show_pit) } else { key!(hint) };
        let may_play_on = view.model.table.line.board().winner().is_none();
        html! {
            @match stage {
                Stage::Open => (action(Icon::HINT, hint, Look::Plain, Action::Hint)),
                Stage::Missed => (action(Icon::UNDO, key!(try_again), Look::Primary, Action::TryAgain)),
                _ => (action(Icon::ANALYSIS, key!(review_analyse), Look::Plain, Action::Analyse)),
            }
            @if is_over { (view.action(Icon::PLAY, key!(retry_play_on), Look::plain_if(may_play_on), Message::PlayOn)) }
            @else { (action(Icon::EYE, key!(retry_reveal), Look::Plain, Action::Reveal)) }
            (action(Icon::LINK, key!(share), Look::Plain, Action::Share))
            @if ends_round { (view.next_for_you(Look::Primary)) }
            @else if is_over { (action(Icon::NEXT, key!(next), Look::Primary, Action::Next)) }
            @else if self.choice.round.is_some() { (action(Icon::NEXT, key!(next), Look::Unavailable, Action::Next)) }
            @else { (action(Icon::NEXT, key!(skip), Look::Plain, Action::Next)) }
        }
    }
}
