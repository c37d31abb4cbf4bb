//! A game against the computer from any position.

use app::screens::{
    hint::Hint,
    side_game::{Action, Panel},
};
use maud::{Markup, html};
use words::{key, t};

use crate::pictures::Icon;
use crate::view::{Content, View, controls::Look, log::LogOf};

impl Content for Panel {
    fn title(&self, view: &View) -> String {
        let level = view.players().and_then(kalah::Players::strength).unwrap_or(self.level);
        t!(view.wording, side_game, level = view.wording.level(level))
    }

    fn messages(&self, view: &View) -> Markup {
        html! {
            @if self.hint.step != Hint::Hidden { (view.hint(&self.hint)) }
            @else if view.model.table.seen.sowings().is_empty() { p .note { (t!(view.wording, side_game_note)) } }
            @else { (view.last_turns(2)) }
        }
    }

    fn actions(&self, view: &View) -> Markup {
        html! {
            (view.action(Icon::UNDO, key!(undo), Look::plain_if(self.can_undo), Action::Undo.into()))
            (view.hint_button(&self.hint, Action::Hint.into()))
        }
    }

    fn more(&self, view: &View) -> Markup {
        html! { (view.hint_details(&self.hint)) (view.log(LogOf::OtherLine)) }
    }
}
