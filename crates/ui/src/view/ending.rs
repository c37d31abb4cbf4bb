//! The end of a game, laid over the pits, which are all empty by then.

use app::{Message, model::GameResult, screens::Panel};
use kalah::{Players, Strength};
use maud::{Markup, html};
use words::t;

use super::View;
use crate::pictures::face;

const CONFETTI: usize = 21;

impl View<'_> {
    pub fn ending(&self) -> Markup {
        let table = &self.model.table;
        let (result, players) = match (table.result, &self.model.panel) {
            (Some(result), Panel::Play(panel)) => (result, panel.players),
            (Some(result), Panel::SideGame(panel)) => (result, Players::Computer(panel.level)),
            _ => return html! {},
        };
        let board = table.line.board();
        let verdict = match players.strength().filter(|_| result == GameResult::Won) {
            Some(level) => t!(self.wording, ending_beaten, level = self.wording.level(level)),
            None => self.wording.verdict(board),
        };
        let [far, near] = [table.near.other(), table.near].map(|side| board.store(side));
        html! {
            div #ending .won[result == GameResult::Won] {
                @if result == GameResult::Won { div .confetti { @for _ in 0..CONFETTI { i {} } } }
                div .card {
                    (face(players))
                    p .verdict { (verdict) }
                    // Each store's stones in a row, from its own end. The longer row passes the middle.
                    div .tally aria-hidden="true" {
                        b { (far) }
                        span .pips {
                            @for (class, stones) in [("far", far), ("near", near)] { span .(class) { @for _ in 0..stones { i {} } } }
                        }
                        b { (near) }
                    }
                    p .remark { (self.wording.ending(board)) }
                    @if let (Panel::Play(_), Some(level)) = (&self.model.panel, next_opponent(players, result)) {
                        (self.link_saying(&t!(self.wording, ending_next, level = self.wording.level(level)), Message::Challenge(level)))
                    }
                }
            }
        }
    }
}

/// The next stronger opponent after a win, and the next weaker after a loss.
fn next_opponent(players: Players, result: GameResult) -> Option<Strength> {
    let place = Strength::ALL.iter().position(|&it| Some(it) == players.strength())?;
    let next = match result {
        GameResult::Won => place + 1,
        GameResult::Lost => place.checked_sub(1)?,
        GameResult::Drawn => return None,
    };
    Strength::ALL.get(next).copied()
}
