//! The move log, and the list of recent games.

use app::{
    Message, RECENT_GAMES,
    model::Offer,
    screens::play::{Action, Panel, RecentGame},
};
use kalah::Sowing;
use maud::{Markup, html};
use words::{key, t};

use super::{View, controls::Look};

impl View<'_> {
    pub fn log(&self, review: Option<Message>) -> Markup {
        let sowings = self.model.table.line.sowings();
        html! {
            section #log .card aria-label=(t!(self.voice, log)) {
                h2 { (t!(self.voice, log_heading)) }
                @if sowings.is_empty() {
                    p .note { (t!(self.voice, log_empty)) }
                } @else {
                    @if let Some(review) = review {
                        button #open-review type="button" .quiet data-on=(self.on(review)) { (t!(self.voice, review)) }
                    }
                    div .moves.latest tabindex="0" role="group" aria-label=(t!(self.voice, log_moves)) {
                        ol { @for (index, &sowing) in sowings.iter().enumerate() { li .move { (self.log_entry(index, sowing)) } } }
                    }
                }
            }
        }
    }

    pub fn log_entry(&self, index: usize, sowing: Sowing) -> Markup {
        html! {
            span .ordinal { (index + 1) ". " }
            span .player { (self.voice.name(sowing.side())) " " }
            b { (t!(self.voice, pit_label, pit = sowing.pit())) " " }
            span .events { (self.voice.outcome(sowing)) }
        }
    }

    pub fn recent_games(&self, panel: &Panel) -> Markup {
        html! {
            details #recent .card {
                @if panel.recent.is_empty() {
                    summary { (t!(self.voice, recent_games)) }
                    p .note { (t!(self.voice, recent_none, count = RECENT_GAMES)) }
                } @else {
                    summary { (t!(self.voice, recent_games_count, count = panel.recent.len())) }
                    ul { @for game in &panel.recent { (self.recent_game(game)) } }
                    (self.button(key!(recent_clear), Look::Quiet, Action::AskToClearRecent.into()))
                }
                @if panel.unreadable > 0 {
                    div #unreadable .row {
                        p .note { (t!(self.voice, unreadable_values, count = panel.unreadable)) }
                        (self.button(key!(offer_save_unreadable), Look::Quiet, Message::Accept(Offer::SaveUnreadable)))
                        (self.button(key!(unreadable_clear), Look::Quiet, Action::AskToClearUnreadable.into()))
                    }
                }
            }
        }
    }

    fn recent_game(&self, game: &RecentGame) -> Markup {
        let open =
            if game.board.winner().is_some() { key!(recent_open) } else { key!(recent_resume) };
        let date =
            game.date.map_or_else(|| t!(self.voice, recent_unstored), |it| self.voice.date(it));
        html! {
            li .row {
                p { (self.voice.summary(game)) " " small .note { (date) } }
                (self.button(open, Look::Plain, Action::Resume(game.slot).into()))
                @if game.moves > 0 { (self.button(key!(review), Look::Quiet, Action::Review(game.slot).into())) }
            }
        }
    }
}
