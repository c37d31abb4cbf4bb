//! The headline below the board, and the last turns in words.

use app::{
    Aside, Message, Thinking,
    model::{Hands, Target},
};
use kalah::{Side, Then};
use maud::{Markup, html};
use words::{key, t};

use super::View;
use crate::{ids::element_id, pictures::Icon};

impl View<'_> {
    pub fn status(&self, headline: Option<String>) -> Markup {
        let (table, voice) = (&self.model.table, self.voice);
        let aside = table.aside.map(|aside| match aside {
            Aside::Refusal(obstacle) => voice.obstacle(obstacle),
            Aside::Preview(sowing) => voice.preview(sowing),
        });
        html! {
            div id=(element_id(Target::Status)) .over[table.mood.is_some()] tabindex="-1" {
                h2 .unseen[aside.is_some() || self.is_face_to_face()] { (headline.unwrap_or_else(|| self.state_of_play())) }
                @if let Some(aside) = aside { p #aside { (aside) } }
                @else if self.is_face_to_face() { (self.seat("near-seat", Side::Bottom)) }
                @if !table.line.sowings().is_empty() && table.hands != Hands::Neither {
                    (self.icon_button(Icon::AGAIN, key!(repeat_turn), Message::RepeatTurn))
                }
            }
        }
    }

    /// So many of the last turns whose stones have landed.
    pub fn last_turns(&self, count: usize) -> Markup {
        let turns = self.model.table.seen.sowings().chunk_by(|one, next| one.side() == next.side());
        let turns: Vec<_> = turns.collect();
        html! {
            div #last-turn { @for turn in &turns[turns.len().saturating_sub(count)..] { p { (self.voice.turn_in_brief(turn)) } } }
        }
    }

    fn state_of_play(&self) -> String {
        let (table, voice) = (&self.model.table, self.voice);
        let board = table.line.board();
        match (table.in_flight, table.thinking, table.line.sowings().last()) {
            (Some(it), ..) => t!(voice, sowing_now, who = voice.name(it.side()), pit = it.pit()),
            (_, Some(Thinking::Normally), _) => t!(voice, thinking),
            (_, Some(Thinking::Longer), _) => t!(voice, thinking_longer),
            (.., Some(it)) if table.hands == Hands::Done && board.winner().is_none() => {
                t!(voice, sowed, who = voice.name(it.side()), pit = it.pit())
            }
            (.., Some(it)) if it.then() == Then::Again => {
                t!(voice, turn_again, who = voice.name(it.side()))
            }
            _ => voice.turn(board),
        }
    }
}
