//! The end of a game, laid over the pits, which are all empty by then.

use app::{model::Mood, screens::Panel};
use maud::{Markup, html};

use super::View;

const CONFETTI: usize = 21;

impl View<'_> {
    pub fn ending(&self) -> Markup {
        let table = &self.model.table;
        let is_game = matches!(self.model.panel, Panel::Play(_) | Panel::SideGame(_));
        let Some(mood) = table.mood.filter(|_| is_game) else { return html! {} };
        let board = table.line.board();
        let [far, near] = [table.near.other(), table.near].map(|side| board.store(side));
        html! {
            div #ending .won[mood == Mood::Won] {
                @if mood == Mood::Won { div .confetti { @for _ in 0..CONFETTI { i {} } } }
                div .card {
                    p .verdict { (self.voice.verdict(board)) }
                    // Each store's stones in a row, from its own end. The longer row passes the middle.
                    div .tally aria-hidden="true" {
                        b { (far) }
                        span .pips {
                            @for (class, stones) in [("far", far), ("near", near)] { span .(class) { @for _ in 0..stones { i {} } } }
                        }
                        b { (near) }
                    }
                    p .remark { (self.voice.ending(board)) }
                }
            }
        }
    }
}
