//! Face to face, the far player's own words and buttons, turned to face them.

use app::screens::{Panel, hint::Hint, play::Action};
use kalah::Side;
use maud::{Markup, html};
use words::{Key, key};

use super::View;

impl View<'_> {
    /// It repeats what is below the board, so screen readers and the Tab key pass over it.
    pub fn far_seat(&self) -> Markup {
        let Panel::Play(panel) = &self.model.panel else { return html! {} };
        let (table, wording) = (&self.model.table, self.wording);
        let button = |label: Key, is_available: bool, action: Action| {
            html! {
                button type="button" tabindex="-1" aria-disabled=[(!is_available).then_some("true")] data-on=(self.on(action.into())) { (wording.get(label)) }
            }
        };
        let is_their_turn = table.seen.board().to_move() == Some(Side::Top);
        html! {
            div #far-seat aria-hidden="true" {
                p {
                    @if let Some(note) = self.pit_note() { b { (note) } }
                    @else if is_their_turn && panel.hint.step != Hint::Hidden { (wording.remarks(&panel.hint.remarks[..panel.hint.remarks.len().min(1)])) }
                    @else { b { (self.state_of_play()) } }
                }
                (button(key!(undo), panel.can_undo, Action::Undo))
                @if table.result.is_some() { (button(key!(play_again), true, Action::PlayAgain)) }
                @else if self.model.preferences.allows_help(panel.players) {
                    (button(if panel.hint.step == Hint::Question { key!(hint_show_pit) } else { key!(hint) }, panel.hint.is_available, Action::Hint))
                }
            }
        }
    }
}
