//! The headline below the board, and the last turns in words.

use app::{
    Message, PitNote, Thinking,
    model::{PlayableRows, Target},
};
use kalah::Then;
use maud::{Markup, html};
use words::{key, t};

use super::View;
use crate::{ids::element_id, pictures::Icon};

impl View<'_> {
    pub fn status(&self, headline: Option<String>) -> Markup {
        let table = &self.model.table;
        let pit_note = self.pit_note();
        let headline = html! {
            h2 .unseen[pit_note.is_some()] { (headline.unwrap_or_else(|| self.state_of_play())) }
            @if let Some(pit_note) = pit_note { p #pit-note { (pit_note) } }
        };
        let repeat = html! {
            @if !table.line.sowings().is_empty() && table.rows != PlayableRows::Neither {
                (self.icon_button(Icon::AGAIN, key!(repeat_turn), Message::RepeatTurn))
            }
        };
        html! {
            div id=(element_id(Target::Status)) .over[table.result.is_some()] tabindex="-1" {
                @if self.players().is_some() { (self.near_plate(&headline, &repeat)) } @else { (headline) (repeat) }
            }
        }
    }

    /// So many of the last turns whose stones have landed.
    pub fn last_turns(&self, count: usize) -> Markup {
        let turns = self.model.table.seen.sowings().chunk_by(|one, next| one.side() == next.side());
        let turns: Vec<_> = turns.collect();
        html! {
            div #last-turn { @for turn in &turns[turns.len().saturating_sub(count)..] { p { (self.wording.turn_in_brief(turn)) } } }
        }
    }

    pub fn pit_note(&self) -> Option<String> {
        self.model.table.pit_note.map(|pit_note| match pit_note {
            PitNote::Refusal(obstacle) => self.wording.obstacle(obstacle),
            PitNote::Preview(sowing) => self.wording.preview(sowing),
        })
    }

    pub fn state_of_play(&self) -> String {
        let (table, wording) = (&self.model.table, self.wording);
        let board = table.line.board();
        match (table.in_flight, table.thinking, table.line.sowings().last()) {
            (Some(it), ..) => {
                t!(wording, sowing_now, who = wording.name(it.side()), pit = it.origin())
            }
            (_, Some(Thinking::Normally), _) => t!(wording, thinking),
            (_, Some(Thinking::Longer), _) => t!(wording, thinking_longer),
            (.., Some(it))
                if table.rows == PlayableRows::AttemptOver && board.winner().is_none() =>
            {
                t!(wording, sowed, who = wording.name(it.side()), pit = it.origin())
            }
            (.., Some(it)) if it.then() == Then::Again => {
                t!(wording, turn_again, who = wording.name(it.side()))
            }
            _ => wording.turn(board),
        }
    }
}
