//! The end of a game, laid over the pits, which are all empty by then.

use app::{Message, model::Mood, screens::Panel};
use kalah::{Players, Strength};
use maud::{Markup, html};
use words::t;

use super::View;
use crate::pictures::face;

const CONFETTI: usize = 21;

impl View<'_> {
    pub fn ending(&self) -> Markup {
        let table = &self.model.table;
        let (mood, players) = match (table.mood, &self.model.panel) {
            (Some(mood), Panel::Play(panel)) => (mood, panel.players),
            (Some(mood), Panel::SideGame(panel)) => (mood, Players::Computer(panel.level)),
            _ => return html! {},
        };
        let board = table.line.board();
        let verdict = match players.strength().filter(|_| mood == Mood::Won) {
            Some(level) => t!(self.voice, ending_beaten, level = self.voice.level(level)),
            None => self.voice.verdict(board),
        };
        let [far, near] = [table.near.other(), table.near].map(|side| board.store(side));
        html! {
            div #ending .won[mood == Mood::Won] {
                @if mood == Mood::Won { div .confetti { @for _ in 0..CONFETTI { i {} } } }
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
                    p .remark { (self.voice.ending(board)) }
                    @if let (Panel::Play(_), Some(level)) = (&self.model.panel, next_opponent(players, mood)) {
                        (self.link_saying(&t!(self.voice, ending_next, level = self.voice.level(level)), Message::Challenge(level)))
                    }
                }
            }
        }
    }
}

/// One step up after a win, and one down after a loss.
fn next_opponent(players: Players, mood: Mood) -> Option<Strength> {
    let place = Strength::ALL.iter().position(|&it| Some(it) == players.strength())?;
    let next = match mood {
        Mood::Won => place + 1,
        Mood::Lost => place.checked_sub(1)?,
        Mood::Drawn => return None,
    };
    Strength::ALL.get(next).copied()
}
