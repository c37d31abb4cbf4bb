//! The move log, and the list of recent games.

use kalah::{SavedGame, Sowing};
use maud::{Markup, html};

use super::{Look, View};
use crate::{
    app::{Effect, Message, Mode},
    text::{Name, notices, play},
};

impl View<'_> {
    pub fn log(&self) -> Markup {
        let sowings = self.app.line().sowings();
        html! {
            section #log .card aria-label="Move log" {
                h2 { "Moves" }
                @if matches!(self.app.mode, Mode::Play) && !sowings.is_empty() {
                    button #open-review type="button" .quiet data-on=(self.on(Message::OpenReview(None))) { "Review" }
                }
                @if sowings.is_empty() {
                    p .note { (play::NO_MOVES) }
                } @else {
                    div .moves.latest tabindex="0" role="group" aria-label="Moves so far" {
                        ol { @for (index, &sowing) in sowings.iter().enumerate() { li .move { (self.log_entry(index, sowing)) } } }
                    }
                }
            }
        }
    }

    pub fn log_entry(&self, index: usize, sowing: Sowing) -> Markup {
        let seats = self.app.seats();
        html! {
            span .ordinal { (index + 1) ". " }
            span .player { (Name::of(sowing.side(), seats)) " " }
            b { "pit " (sowing.pit()) " " }
            span .events { (play::events(sowing, seats)) }
        }
    }

    pub fn recent_games(&self) -> Markup {
        let unkept = self.app.unkept.iter().map(|saved| (notices::THIS_VISIT, saved));
        let kept = self.app.recent.iter().map(|recent| (recent.date.as_str(), &recent.saved));
        let games: Vec<_> = unkept.chain(kept).collect();
        html! {
            details #recent .card {
                summary { "Recent games" @if !games.is_empty() { " (" (games.len()) ")" } }
                @if games.is_empty() {
                    p .note { (play::NO_RECENT) }
                } @else {
                    ul { @for (date, saved) in games { (self.recent_game(date, saved)) } }
                    (self.button("Clear recent games", Look::Quiet, Message::AskToClearRecent))
                }
                @for text in &self.app.set_aside {
                    div .row {
                        p .note { (notices::SET_ASIDE) }
                        (self.button(notices::SAVE_UNREADABLE, Look::Quiet, Effect::Download(text.clone()).into()))
                    }
                }
            }
        }
    }

    fn recent_game(&self, date: &str, saved: &SavedGame) -> Markup {
        let open = if saved.game.board().winner().is_some() { "Open" } else { "Resume" };
        html! {
            li .row {
                p { (play::summary(saved)) " " small .note { (date) } }
                (self.button(open, Look::Plain, Message::Resume(saved.clone())))
                (self.button("Review", Look::Quiet, Message::OpenReview(Some(saved.clone()))))
            }
        }
    }
}
